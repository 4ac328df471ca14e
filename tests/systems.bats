#!/usr/bin/env bats
# Each mechanism of deep combat, turned on alone on top of classic.

load helpers

# One enemy that never dies, beside a player who never does.
spar() {
    floor '@e'
    amend '.enemies[0] += {hp: 90000000, attack: 100, defense: 0}'
    player "{\"attack\":1000,\"hp\":90000000,\"max_hp\":90000000${1:+,$1}}"
}

# rounds N COMMAND: leaves every event of N such commands in one list.
rounds() {
    yes "$2" | head -n "$1" | engine --fields events | jq -sc '{events: map(.events[])}' >states
}

# assert_rate FILTER LOW HIGH
assert_rate() {
    assert_state "$1 | if . >= $2 and . <= $3 then true else . end" true
}

@test "speed 150 acts three times to two, on either side" {
    spar
    rules '{enemies: {grunt: {traits: {speed: 50}}}}'
    play '4*wait'
    assert_each 'hurts | length' '[2,1,2,1]'
    rules '{enemies: {grunt: {traits: {speed: 0}}}, effects: {shield: {mechanism: "plain", traits: {speed: 50}}}}'
    spar '"effects":[{"id":"shield","turns":99}]'
    play '6*wait'
    assert_each 'hurts | length' '[1,1,0,1,1,0]'
}

@test "a heavy weapon, water and rubble take longer" {
    rules '{pack: {size: 1}, items: {maul: {glyph: ")", carried: true, slot: "weapon", blow: {time: 200}}}, terrain: {water: {time: 200}, rubble: {time: 300}}}'
    spar '"pack":[{"kind":"maul","worn":true}]'
    play d
    assert_state 'hurts | length' 2
    floor '..:~@.e'
    play a a
    assert_each '[.enemies[0].x, (hurts | length)]' '[[4,0],[3,1]]'
}

@test "the hit roll is a bell, and 0% and 100% are exact" {
    spar
    # Two dice of 0 to 4, less 4. A margin of -1 needs a total of 5: 10 ways in 25.
    rules '{hits: {dice: 2, sides: 4, accuracy: -1, enemy_accuracy: 4}}'
    play
    assert_state '.enemies[0].forecast | [.melee_chance, .hurt_chance // 100]' '[40,100]'
    rounds 3000 d
    assert_rate 'hits | length' 1090 1310
    assert_state 'hurts | length' 3000
    rules '{hits: {accuracy: -5}}'
    rounds 1000 d
    assert_state '[hits, (events("dodge") | length)]' '[[],1000]'
}

@test "the margin grades a blow, and the log tells the grade before the damage and the resistance" {
    spar
    rules '{hits: {dice: 1, sides: 4, accuracy: 1, normal_margin: 1, good_margin: 2, critical_margin: 3, graze_percent: 50,
        good_percent: 150, critical_percent: 200}, items: {hands: {glyph: ")", blow: {parts: {cut: 1}}}}, attributes: {bare_hands: "hands"},
        enemies: {grunt: {resist: {cut: 10}}}}'
    rounds 200 d
    assert_state 'hits | unique' '[450,900,1350,1800]'
    assert_state '[.events[] | select(.on_player | not) | .type + (if .type == "grade" then .by else "" end)] | join(" ") | contains("gradecritical hit resist")' true
}

@test "a shield blocks at its rate, and stun and bad ground lower dodge" {
    rules '{hits: {block_percent: 60}, pack: {size: 1}, items: {disc: {glyph: "]", carried: true, slot: "shield", traits: {block: 25}}}}'
    spar '"pack":[{"kind":"disc","worn":true}]'
    rounds 2000 wait
    assert_state 'hurts | unique' '[30,75]'
    assert_rate 'events("block") | length' 425 575
    RULES=expedition KINDS=''
    floor '@~'
    player '{"effects":[{"id":"stun","turns":1}]}'
    play d wait d
    assert_equal "$(jq -sc '.[2].player.dodge as $dry | map([.player.x, .player.dodge - $dry])' states)" '[[0,-15],[0,-15],[0,0],[1,-6]]'
}

@test "attributes grow with level, practice with use, and experience has a squared term" {
    rules '{growth: {xp_squared: 0.5}, hits: {dice: 1, sides: 2, accuracy: 50}, items: {hands: {glyph: ")"}},
        attributes: {dexterity: {base: 3, per_floor: 0.5}, perception: {per_floor: 2}, bare_hands: "hands", practice_uses: 2, most_practice: 2, practice_accuracy: 5}}'
    spar '"level":10'
    play '20*d'
    assert_state '.player | [.dexterity, .dodge, .perception, .accuracy, .xp_next]' '[8,8,20,80,120]'
    assert_equal "$(jq -sc "$JQ_WORDS"'map(select(events("practice") != []).turn)' states)" '[2,8]'
}

@test "three chances always make a critical, and two or one do by a wide margin" {
    rules '{hits: {dice: 1, sides: 0, critical_percent: 200}, criticals: {two_margin: 10, one_margin: 20},
        items: {hands: {glyph: ")", blow: {critical: 100}}}, attributes: {bare_hands: "hands", dexterity: 1, most_practice: 1}}'
    spar '"uses":{"hands":1}'
    for row in 0:0:19:1000 0:0:20:2000 100:0:9:1000 100:0:10:2000 100:100:0:2000; do
        IFS=: read -r attribute practice margin damage <<<"$row"
        rules "{criticals: {attribute_chance: $attribute, practice_chance: $practice}, hits: {accuracy: $margin}}"
        rounds 20 d
        assert_state 'hits | unique' "[$damage]"
    done
}

@test "damage varies by ±10%, as the forecast says" {
    spar
    rules '{damage: {variance: 10}}'
    rounds 500 d
    assert_state 'hits | [min, max, (unique | length)]' '[900,1100,21]'
    play
    assert_state '.enemies[0].forecast | [.melee_least, .melee, .melee_most]' '[900,1000,1100]'
}

@test "typed parts meet resistances, which a multiplier and penetration cut, never below zero; and rank adds" {
    spar
    rules '{items: {hands: {glyph: ")", blow: {parts: {cut: 2, fire: 1, pure: 1}}}}, attributes: {bare_hands: "hands"},
        enemies: {grunt: {rank: 2, resist: {cut: 60, fire: -40, pure: 100}}}, damage: {rank_percent: 10}}'
    play d
    # (2 × 40 + 140 + 100) / 4 = 80%; its 75 is 20% up for two ranks
    assert_state '[hits, hurts]' '[[800],[90]]'
    rules '{items: {hands: {blow: {resist_percent: 50, penetration: 10}}}}'
    play d
    assert_state hits '[1000]'
    rules '{items: {hands: {blow: {penetration: 90}}}}'
    play d
    assert_state hits '[1100]'
}

@test "blows land by the parts' weights, and armour covers only its part" {
    rules '{body: {head: {weight: 1, percent: 200}, torso: {weight: 3}}, pack: {size: 1}, items: {mail: {glyph: "[", carried: true, slot: "torso", traits: {defense: 60}}}}'
    spar '"pack":[{"kind":"mail","worn":true}]'
    rounds 2000 wait
    assert_state 'events("hurt") | map([.part, .damage]) | unique' '[["head",150],["torso",30]]'
    assert_rate 'events("hurt") | map(select(.part == "head")) | length' 425 575
}

@test "only a hard blow breaks a limb" {
    rules '{body: {arms: {weight: 1, wound: "sore"}, hard_percent: 20, wound_chance: 100}, effects: {sore: {turns: 50, traits: {power: -50}}}}'
    floor '@e'
    amend '.enemies[0] += {hp: 9000, attack: 26, defense: 0}'
    play wait d
    assert_state '[hits, .player.effects]' '[[10],[]]'
    amend '.enemies[0].attack = 27'
    play wait d
    assert_state '[hits, .player.effects[0].id]' '[[5],"sore"]'
}

@test "wounds mend with rest, faster with a splint, and an infection worsens unless salved" {
    RULES=expedition
    floor '@.'
    player '{"effects":[{"id":"broken_leg","turns":200},{"id":"infection","turns":3}],"pack":[{"kind":"splint"},{"kind":"salve"}]}'
    play d wait 'use 1'
    assert_each '[.player.speed, (.player.effects[] | .id[:5], .turns)]' '[[75,"broke",199,"infec",2],[75,"broke",194,"infec",1],[75,"broke",13,"fever",200]]'
    play 'use 2' '5*wait'
    assert_state '[.player.effects[].id]' '["broken_leg"]'
}

@test "spread grows with distance and shrinks with aim, which firing or moving spoils" {
    rules '{hits: {dice: 1, sides: 99, accuracy: 0}, shots: {spread: 4, aim_accuracy: 10, most_aim: 2}, enemies: {grunt: {notice: 1, traits: {speed: -90}}}}'
    floor '@....e'
    play state aim aim aim 'fire west' aim d
    # The die needs 49 less the margin: 51% at margin 0.
    assert_each '.enemies[0].forecast.shot_chance' '[31,41,51,51,31,41,35]'
    assert_equal "$(sed -n 5p states | jq .error.code)" '"aimed"'
}

@test "ammunition is used up, and some of it explodes or burns" {
    RULES=expedition KINDS='e=enemies:stock' FIGURES='"hp":900'
    floor '@..e.' '...e.' '.....' '...e.'
    for ammo_result in 'blast_arrow:[[1,2],false]' 'fire_arrow:[[1],true]'; do
        player "{\"level\":9000,\"pack\":[{\"kind\":\"longbow\",\"worn\":true},{\"kind\":\"${ammo_result%%:*}\",\"worn\":true}]}"
        play fire fire
        assert_state code '"no_ammunition"'
        assert_equal "$(sed -n 2p states | jq -c "$JQ_WORDS"'[([.events[] | select(.type == "hit" or .type == "dodge").enemy] | unique), .hazards != []]')" "${ammo_result#*:}"
    done
}

@test "an effect ticks at the start of its bearer's turn, and a second dose refreshes or stacks to a cap" {
    rules '{effects: {venom: {damage: 2, turns: 3, stacks: 2}, ache: {damage: 1, turns: 3}}, enemies: {grunt: {blow: {effect: "venom"}}},
        items: {hands: {glyph: ")", blow: {effect: "ache"}}}, attributes: {bare_hands: "hands"}}'
    spar
    play d d wait wait wait
    assert_each '[events("suffer")[].damage]' '[[1,2],[1,4],[1,4],[1,4],[4]]'
}

@test "HP returns slowly, faster at rest, fastest in the start room, and effects change the rate" {
    rules '{recovery: {moving: 0.5, resting: 2, safe: 5}, effects: {shield: {mechanism: "plain", traits: {recovery: 100}}}}'
    ROOMS='{"x":0,"y":0,"w":1,"h":1}'
    floor '@..'
    player '{"hp":10}'
    play wait d d wait
    assert_each .player.hp '[15,15,16,18]'
    player '{"hp":10,"effects":[{"id":"shield","turns":9}]}'
    play wait
    assert_state .player.hp 20
}

@test "monsters patrol, flee when badly hurt, and fight when cornered" {
    rules '{enemies: {grunt: {flees_below: 60}, archer: {patrols: true}}}'
    floor '@e..#r....'
    play d d wait wait d wait wait
    assert_each '.enemies[0].x' '[2,2,2,3,3,3,3]'
    assert_state '.enemies[0].state' '"flee"'
    assert_state '[hurts, .enemies[1].state]' '[[5],"patrol"]'
    play '30*wait'
    assert_equal "$(jq -s 'any(.enemies[1].x > 5)' states)" true
}

@test "a strong monster shoves weaker ones, in a chain of bounded length" {
    rules '{enemies: {elite: {strength: 5}, grunt: {notice: 1}}, chase: {shove_chain: 2}}'
    floor '@...eeE'
    play wait
    assert_state '[.enemies[].x]' '[3,4,5]'
    floor '@..eeeE'
    play wait
    assert_state '[.enemies[].x]' '[3,4,5,6]'
}

@test "pack hunters alert each other, and take the far side" {
    rules '{enemies: {grunt: {notice: 1, pack_call: 9}}}'
    floor '.......' '.......' '..@e.e.' '.......' '.......'
    play '12*wait'
    assert_state '[.enemies[] | at]' '[[3,2],[1,2]]'
}

@test "a slime notices within 5, steps sideways first, and finds no path" {
    RULES=expedition KINDS='j=enemies:slime'
    floor '@.....' '......' '....j.'
    play wait d wait wait
    assert_each '.enemies[0] | at' '[[4,2],[3,2],[2,2],[1,2]]'
    floor '@.j' '...'
    look wait snapshot
    tail -n 1 states | jq '.snapshot | del(.hash) | .enemies[0].x = 2 | .tiles[0] = ".#." | .known = .tiles' >save.json
    commands '4*wait' | dx-engine --load save.json --reveal >states
    assert_state '.enemies[0] | [at, .state]' '[[2,0],"chase"]'
}

@test "a caster slows, and summons only so many, who give nothing" {
    RULES=expedition KINDS='h=enemies:hexer'
    floor '.....' '@...h' '.....'
    player '{"hp":90000,"max_hp":90000}'
    rounds 200 wait
    assert_state '[events("unleash")[].move] | [(map(select(. == "call_bats")) | length), any(. == "chill")]' '[2,true]'
}

@test "each boss announces its move a turn ahead, marks it on the map, and can be dodged" {
    RULES=expedition
    player '{"hp":90000,"max_hp":90000}'
    for boss in gel_mother warden moth; do
        KINDS="B=enemies:$boss"
        floor '.......' '.......' '...@B..' '.......' '.......'
        play '40*wait'
        turn=$(jq -s 'map(select(.threats != []))[0].turn' states)
        assert_equal "$(jq -s "$JQ_WORDS"".[$turn:$turn + 2] | map([events(\"hurt\")[] | select(.move)] | length) | . == [0, 1]" states)" true
        head -n $((turn + 1)) states | dx-tui --dump | tail -n 24 | grep -q 'You are on a marked tile'
        way=$(sed -n "$((turn + 1))p" states | jq -r '[.threats[], .enemies[] | [.x, .y]] as $bad
            | first({w: [3, 1], s: [3, 3], a: [2, 2]} | to_entries[] | select(.value as $at | $bad | all(. != $at)).key)')
        play "$turn*wait" "$way"
        assert_state '[(events("unleash") | length), [events("hurt")[] | select(.move)]]' '[1,[]]'
    done
}

@test "no boss is beaten without risk by circling a pillar, or by ducking into the start room" {
    RULES=expedition FIGURES='"hp":900,"attack":7'
    player '{"level":50,"hp":9000,"max_hp":9000}'
    for boss in gel_mother warden moth; do
        KINDS="B=enemies:$boss"
        ROOMS='' floor '@....' '.###.' '.###.' '.###.' 'B....'
        # shellcheck disable=SC2046
        play $(printf '4xd 4xs 4xa 4xw %.0s' 1 2 3 4 5 | tr ' ' '\n' | sed 's/4x\(.\)/\1 \1 \1 \1/')
        assert_equal "$(jq -s "$JQ_WORDS"'map(hurts[]) | length > 0' states)" true
        ROOMS='{"x":0,"y":0,"w":1,"h":1}' floor '.@.....B'
        play '3*fire' a
        assert_equal "$(jq -sc 'map(.enemies[0].hp) | [min < 900, last]' states)" '[true,900]'
    done
}

@test "rules that could hang the game are refused or bounded" {
    for patch_cause in '{terrain: {water: {time: 0}}}|.terrain.water.time: 0 is out of range' \
        '{enemies: {grunt: {blow: {time: 0}}}}|.enemies.grunt.blow.time: 0 is out of range' \
        '{chase: {shove_chain: 99}}|.chase.shove_chain: 99 is out of range' \
        '{moves: {m: {mechanism: "summon", range: 1, cooldown: 1, summons: "grunt", most: 9999}}}|.moves.m.most: 9999 is out of range'; do
        jq ". * ${patch_cause%|*}" "$RULES" >bad.json
        assert_refused 2 "${patch_cause#*|}" dx-engine --rules bad.json </dev/null
    done
    rules '{moves: {m: {mechanism: "summon", range: 9, cooldown: 1, summons: "grunt", count: 4, most: 3}},
        enemies: {grunt: {moves: ["m"]}, elite: {traits: {speed: -100}}}}'
    floor '.......' '@....e.' 'E......'
    player '{"hp":90000,"max_hp":90000}'
    play '60*wait'
    assert_state '[.enemy_count, .enemies[1].speed]' '[5,10]'
}

@test "a fleeing step and a rain take their figures from the rules" {
    floor '@e.............'
    amend '.enemies[0].hp = 100'
    rules '{enemies: {grunt: {flees_below: 100}}}'
    play d '5*wait'
    assert_state '.enemies[0].x' 3
    rules '{chase: {flee_percent: 100}}'
    play d '5*wait'
    assert_state '.enemies[0].x' 7

    floor '.......' '...@..e' '.......'
    rules '{enemies: {grunt: {moves: ["hail"]}}, moves: {hail: {mechanism: "rain", range: 8, radius: 1, cooldown: 9, cover_percent: 100}}}'
    play wait
    assert_state '.threats | length' 4
    rules '{moves: {hail: {cover_percent: 0}}}'
    play wait
    assert_state '[.threats[] | at]' '[[3,1]]'
}

@test "a second bite does not put off the fever" {
    spar
    rules '{enemies: {grunt: {blow: {effect: "infection"}}}, effects: {infection: {turns: 3, becomes: "fever"}, fever: {turns: 99}}}'
    play '4*wait'
    assert_each '.player.effects[0] | [.id, .turns]' '[["infection",3],["infection",2],["infection",1],["fever",99]]'
}

@test "an enemy that acts twice in a turn still waits for the player before its announced move lands" {
    spar
    rules '{enemies: {grunt: {traits: {speed: 100}, moves: ["smash"]}}, moves: {smash: {mechanism: "slam", range: 1, radius: 1, cooldown: 9}}}'
    play wait wait
    assert_each '[.events[].type | select(IN("announce", "unleash"))]' '[["announce"],["unleash"]]'
}
