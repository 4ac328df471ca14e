#!/usr/bin/env bats
# imagine and wake: a guess holds only what the player knows, and leaves no trace.

load helpers

guess_states() {
    look "$@"
    jq -c 'select(.imagined)' states
}

@test "a guess plays on from what is in sight, and wake returns to the game unchanged" {
    floor '@e.#e'
    look 'imagine 1' d wake wake
    assert_each '[.imagined, .turn, .enemy_count, .enemies[0].hp < 18, code]' \
        '[[true,0,1,false,null],[true,1,1,true,null],[null,0,2,false,null],[null,0,2,false,"not_imagining"]]'
    assert_equal "$(jq 'select(.imagined | not).hash' states | sort -u | wc -l)" 1
    assert_schema state states
}

@test "games that differ only in hidden enemies, dice and what a potion is give the same guess" {
    RULES=expedition FIGURES='"hp":90,"attack":7,"defense":3'
    story=('imagine 5' snapshot a 'use 5' d d d d snapshot)
    KINDS='e=enemies:slime h=enemies:ogre !=items:healing'
    floor '!@e.#h..'
    one=$(guess_states "${story[@]}")
    look_of() { head -n 1 states | jq -r '.items[0].kind'; }
    look=$(look_of)
    KINDS='e=enemies:slime h=enemies:rat !=items:flame'
    floor '!@e.#~hh'
    for SEED in {2..99}; do
        look
        [ "$(look_of)" != "$look" ] || break
    done
    assert_equal "$(guess_states "${story[@]}")" "$one"
    assert_equal "$(wc -l <<<"$one")" ${#story[@]}
}

@test "the number draws the dice, the unknown items and the floors below" {
    RULES=expedition KINDS='!=items:healing'
    floor '@!>'
    outcome() { guess_states d "imagine $1" 'use 5' d y | jq -sc '[(.[1] | .events[] | select(.type == "identify").item), .[-1].tiles]'; }
    assert_equal "$(outcome 1)" "$(outcome 1)"
    for n in 1 2 3 4 5 6; do outcome $n; done >outcomes
    assert [ "$(jq '.[0]' outcomes | sort -u | wc -l)" -gt 1 ]
    assert_equal "$(jq -c '.[1]' outcomes | sort -u | wc -l)" 6
    look d d y
    refute grep -qF "$(tail -n 1 states | jq -c .tiles)" outcomes
}

@test "a guess takes no floor from the supply" {
    floor '@>'
    DEPTH=2 next_floor '@..>'
    look 'imagine 1' d y wake d y
    assert_each '.tiles == ["...>"]' '[false,false,false,false,false,true]'
}

@test "a death in a guess is no death, and its marks are its own" {
    floor '@e'
    player '{"hp":1}'
    look 'keep 0' 'imagine 1' 'restore 0' 'keep 1' wait wait 'restore 1' wait 'imagine 2' wake 'restore 1' 'restore 0'
    assert_each 'code // .mode' \
        '["play","play","no_mark","play","dead","game_over","play","dead","play","play","no_mark","play"]'
}

@test "an announced move lands in a guess as it would in the game" {
    RULES=expedition KINDS='e=enemies:ogre' FIGURES='"hp":90,"attack":20,"defense":3'
    floor '.@e'
    look wait 'imagine 1' wait 'imagine 1' a
    assert_each '[(events("unleash") | length), (hurts | length)]' '[[0,0],[0,0],[1,1],[0,0],[1,0]]'
}

@test "a guess keeps the count of a move that is part way through its windup" {
    rules '{moves: {ray: {area: {line: 3}, windup: 3, cooldown: 9, do: {damage: 5}}}, enemies: {grunt: {behavior: {cast: "ray"}}}}'
    floor '@.e'
    look wait wait 'imagine 1' wait wait
    assert_each '[.enemies[0].intent.turns, hurts]' '[[3,[]],[2,[]],[2,[]],[1,[]],[null,[5]]]'
}

@test "nothing in a guess is journalled or recorded, and quit there ends the real sitting" {
    floor '@>e'
    player '{"hp":1}'
    sit 'imagine 1' 'keep 0' d 'restore 0' 9*wait quit
    assert_equal "$(jq -s 'any(.mode == "dead")' states)" true
    assert_state '[.imagined, .mode, .turn]' '[null,"quit",0]'
    assert_equal "$(dx-save export | jq -c '[.turn, .player.hp]')" '[0,1]'
    assert_equal "$(dx-records show --json | jq -c '[.rules[].runs[]]')" '[]'
}

@test "--fields cannot hide that a state is imagined, and --onward goes on only from a real victory" {
    DEPTH=10 floor '@>'
    commands 'imagine 1' d leave 'choose 1' state | engine --onward --fields mode,floor >states
    assert_state . '{"imagined":true,"floor":10,"mode":"won"}'
}

@test "a fair session tells of no hidden enemy, and goes back only inside a guess" {
    "$BUILD/unit/test_fair_session"
}

@test "a guess remembers a monster that has gone out of sight, but not one that was killed" {
    rules '{enemies: {grunt: {notice: 1}}}'
    floor '@...e' '.####' '.....'
    look s s 'imagine 1' w w
    assert_each '[.enemy_count, (.enemies | map(at))]' '[[1,[]],[1,[]],[1,[]],[1,[]],[1,[[4,0]]]]'
    FIGURES='"hp":1,"attack":1,"defense":0' floor '@e...' '.####' '.....'
    look d s s 'imagine 1'
    assert_state .enemy_count 0
}

@test "a guess never takes an unknown potion for a kind that has been identified" {
    rules '{pack: {size: 5}, items: {
        red: {glyph: "!", carried: true, look_of: "potion"}, blue: {glyph: "!", carried: true, look_of: "potion"},
        might: {glyph: "!", carried: true, unknown_as: "potion", gives: {attack: 1}},
        vigour: {glyph: "!", carried: true, unknown_as: "potion", gives: {max_hp: 1}}}}'
    KINDS='m=items:might v=items:vigour' floor '@mv'
    story=(d 'use 1' d)
    for n in 1 2 3 4 5 6; do story+=("imagine $n" 'use 1'); done
    assert_equal "$(guess_states "${story[@]}" | jq -sc "$JQ_WORDS"' map(events("identify")[].item) | [unique, length]')" '[["vigour"],6]'
}

@test "in a guess a move that was seen in use comes back when it would in the game" {
    rules '{moves: {spit: {range: 5, cooldown: 3, do: {damage: 1}}}, enemies: {grunt: {behavior: [{cast: "spit"}, "wait"]}}}'
    floor '@..e'
    look 2*wait 'imagine 1' 3*wait wake 3*wait
    assert_each 'events("unleash") | length' '[1,0,0,0,0,1,0,0,0,1]'
}

@test "a guess has on offer the wares that the game has, though they were drawn by the seed" {
    rules '{floors: {wares: 2}, wares: ([range(20) | {key: "w\(.)", value: {place: "shop", price: 0, gives: {gold: 1}, spawn: [{}]}}] | from_entries)}'
    floor '@S'
    look d 'imagine 1' 'imagine 2'
    assert_equal "$(jq -sc '.[1:] | map([.offers[].id | select(startswith("w"))]) | unique | map(length)' states)" '[2]'
}

@test "a monster that has changed sides is still an ally in a guess" {
    floor '@e.'
    amend '.enemies[0].side = "ally"'
    look 'imagine 1' d
    assert_state '[.imagined, .player.x, .enemies[0].side]' '[true,1,"ally"]'
}
