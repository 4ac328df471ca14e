#!/usr/bin/env bats
# The installed mod hardship. Its skills take their slots in order of id: 1 is the heavy blow, 2 the shove, 3 sleep.

load helpers
load examples

STILL='"monsters":{"flags":["wary","rooted","disarmed"]}'

setup() {
    isolate
    KINDS='m=enemies:stock O=enemies:ogre'
    JQ_WORDS+=' def stamina: .player.counters.stamina // 0; def turns(id): [.player.effects[]? | select(.id == id).turns][0];'
}

@test "a club's blow spends 10 stamina, and without it does 70%; a knife spends none" {
    example hardship "$STILL"
    floor '@m'
    amend '.enemies[0].hp = 100'
    player '{"counters":{"stamina":15},"pack":[{"kind":"club","worn":true}]}'
    play d d
    # 135% of 10, and of 7. Each turn gives 2 back.
    assert_each '[hits[0], stamina]' '[[13,7],[9,2]]'
    player '{"counters":{"stamina":15}}'
    play d wait
    assert_each stamina '[17,25]'
}

@test "a heavy blow does 220% for 40 stamina, and is refused without it" {
    example hardship "$STILL"
    floor '@m'
    amend '.enemies[0].hp = 100'
    play '3*skill 1 east'
    assert_each '[hits[0], stamina, .turn]' '[[18,62,1],[18,24,2],[null,24,2]]'
}

@test "a shield resists only while its bearer has 60 stamina" {
    example hardship '"items":{"buckler":{"traits":null}},"enemies":{"stock":{"blow":{"parts":{"cut":1}}}}'
    floor '@m'
    amend '.enemies[0].attack = 40'
    player '{"counters":{"stamina":52},"pack":[{"kind":"buckler","worn":true}]}'
    play 2*wait
    # 30, and then 85% of it.
    assert_each 'hurts[0]' '[30,25]'
}

@test "each blow of over 8% of max HP adds a stack of pain, up to three, and a lighter one none" {
    example hardship
    floor '@m'
    amend '.enemies[0].attack = 12'
    play 4*wait
    assert_each '[hurts[0], .player.effects[0].amount]' '[[9,1],[9,2],[9,3],[9,3]]'
    amend '.enemies[0].attack = 11'
    play wait
    assert_state '[hurts, .player.effects]' '[[8],[]]'
}

@test "a painkiller ends pain, and keeps it off" {
    example hardship
    floor '@m'
    amend '.enemies[0].attack = 12'
    holding painkiller
    play wait 'use 1' wait
    assert_each '[.player.effects[].id]' '[["pain"],["numb"],["numb"]]'
}

@test "sleep heals three times as fast as rest, mends a bone twice as fast, and ends when all is well" {
    example hardship
    jq -c 'del(.recovery) | .effects.asleep.turns = 10' rules.json >short.json && RULES=$PWD/short.json
    floor '@.'
    player '{"hp":50,"effects":[{"id":"broken_arm","turns":200}]}'
    play 10*wait
    assert_state '[.player.hp, turns("broken_arm")]' '[55,150]'
    play 'skill 3'
    # Lying down, ten turns asleep, and the last ends before it heals: 0.18 + 9 × 1.5 + 0.5, and 1 + 10 × 10.
    assert_state '[.turn, .player.hp, turns("broken_arm")]' '[11,64,99]'
    player '{"hp":97}'
    play 'skill 3'
    assert_state '[.turn, .player.hp, .player.effects]' '[4,100,[]]'
}

@test "a sleeper takes half as much again and wakes, and nobody lies down with a foe in sight" {
    example hardship '"floors":{"sight":2},"enemies":{"stock":{"sight":9}}'
    floor '@....m'
    player '{"hp":50}'
    play 'skill 3' 'skill 3'
    assert_each '[.turn, hurts, turns("asleep"), .error != null]' '[[5,[9],null,false],[5,[],null,true]]'
}

@test "brandy and tobacco each halve the mending of a bone, afoot or at rest" {
    example hardship
    floor '@..........'
    for item in ration brandy tobacco; do
        player "{\"pack\":[{\"kind\":\"$item\"}],\"effects\":[{\"id\":\"broken_leg\",\"turns\":201}]}"
        play 'use 1' 10*d 10*wait
        jq -sc "$JQ_WORDS"'[.[11, 21] | turns("broken_leg")]' states
    done >mended
    assert_equal "$(xargs <mended)" '[190,140] [195,170] [195,170]'
}

@test "brandy adds 15% to a blow and dulls pain, and tobacco gives 4 stamina a turn" {
    example hardship "$STILL"
    floor '@m'
    amend '.enemies[0].hp = 100'
    player '{"attack":40,"counters":{"stamina":0},"effects":[{"id":"pain","turns":50}],
        "pack":[{"kind":"brandy"},{"kind":"tobacco"},{"kind":"knife","worn":true}]}'
    play 'use 1' d 'use 1'
    # 85% of 46.
    assert_each '[hits[0], turns("pain"), stamina]' '[[null,null,2],[39,null,4],[null,null,10]]'
}

@test "an infection turns to fever after 150 turns and to sepsis after 200 more, which kills unless a salve cures it" {
    example hardship
    floor '@.'
    player '{"pack":[{"kind":"salve"}],"effects":[{"id":"infection","turns":150}]}'
    play 449*wait
    assert_equal "$(jq -sc '[.[149, 150, 349, 350].player.effects[0].id]' states)" '["infection","fever","fever","sepsis"]'
    # 1% a turn, from turn 350.
    assert_state '[.mode, .turn, events("death")[0].effect]' '["dead",449,"sepsis"]'
    play 359*wait 'use 1' wait
    assert_state '[.player.effects, .player.hp]' '[[],100]'
}

@test "a shove is a roll of 0 to 60 and stamina, against 70 and 12 for each rank" {
    example hardship "$STILL"
    for case in 'm 100' 'm 60' 'm 30' 'O 60'; do
        floor "@${case% *}..."
        player "{\"counters\":{\"stamina\":${case#* }}}"
        for SEED in {1..20}; do echo 'skill 2 east' | engine --emit last; done | jq -s 'map(select(.enemies[0].x == 3)) | length'
    done >moved
    mapfile -t moved <moved
    # After paying 20: always, 30 times in 61, never, and against rank 3 never.
    assert_equal "${moved[0]} ${moved[2]} ${moved[3]}" '20 0 0'
    ((moved[1] >= 4 && moved[1] <= 16))
}

@test "a shove into a wall hurts and stuns" {
    example hardship
    floor '@m#'
    play 'skill 2 east'
    assert_state '[hits, hurts]' '[[5],[]]'
}

@test "a monster goes round a trap, and loses half of its HP when it is shoved onto one" {
    example hardship
    floor '@.^m' '....'
    play 3*wait
    assert_each '.enemies[0] | [.x, .y, .hp]' '[[3,1,20],[2,1,20],[1,1,20]]'
    floor '@m^.'
    play 'skill 2 east'
    assert_state '.enemies[0].hp' 10
}
