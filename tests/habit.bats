#!/usr/bin/env bats
# The habit policy, one habit at a time; and the other fixed policies among obstacles.

load helpers

# habit TURNS [POLICY]: plays the story, and keeps the commands in `moves`, the states in `states` and the line in `run`.
habit() {
    local flags=(--seeds 1 --rules "$RULES" --floors floors.json --max-turns "$1" --max-floor "$DEPTH")
    [ ! -f player.json ] || flags+=(--player player.json)
    dx-sim "${flags[@]}" --bot "dx-bot --policy ${2:-habit} | tee moves" >run
    engine <moves >states
}

assert_moves() {
    assert_equal "$(head -n $# moves)" "$(printf '%s\n' "$@")"
}

# Shots cost too much to be worth it.
no_shots() {
    rules '{combat: {least_shot_cost: 1000}}'
}

@test "habit waits for an enemy to step close, and so strikes first" {
    no_shots
    floor '@....e'
    habit 5
    assert_each '[hits[], hurts[]]' '[[],[],[],[9,5],[9]]'
    assert_moves 'travel 5 0' wait wait 'move east'
}

@test "habit backs into a corridor to meet a pack one at a time" {
    no_shots
    FIGURES='"hp":36,"attack":9,"defense":3'
    floor '####......e' '.....@....e' '####......e'
    habit 40
    assert_equal "$(jq -sc "$JQ_WORDS"' map(select(hits | length > 0).player.x < 4) | unique' states)" '[true]'
    assert_equal "$(jq -s "$JQ_WORDS map(hurts | length) | max" states)" 1
    assert_state .enemy_count 0
}

@test "habit steps off marks, and leaves a corridor to have room to" {
    no_shots
    rules '{moves: {ram: {mechanism: "charge", range: 3, cooldown: 2}}, enemies: {grunt: {moves: ["ram"]}}}'
    FIGURES='"hp":90,"attack":7,"defense":3'
    floor '.....########' '......@.....e' '.....########'
    habit 40
    assert_equal "$(jq -sc "$JQ_WORDS"' map(events("unleash")[]) | length > 1' states)" true
    assert_equal "$(jq -sc "$JQ_WORDS"' map(events("hurt")[] | select(.by == "move"))' states)" '[]'
    assert_state .enemy_count 0
}

@test "habit drinks when the next blow could kill, and not before" {
    no_shots
    rules '{pack: {size: 5}, items: {tonic: {glyph: "!", carried: true, gives: {heal: 60}}}}'
    FIGURES='"hp":90,"attack":7,"defense":3'
    floor '@e'
    player '{"hp":15,"pack":[{"kind":"tonic"}]}'
    habit 4
    assert_moves 'move east' 'move east' 'use 1' 'move east'
}

@test "habit wears the best gear, enchants its weapon, and changes it for an enemy that resists" {
    no_shots
    rules '{pack: {size: 9}, enemies: {grunt: {resist: {cut: 90}}}, items: {
        blade: {glyph: ")", carried: true, slot: "weapon", blow: {percent: 200, parts: {cut: 1}},
            per_enchant: {traits: {power: 5}}},
        stick: {glyph: ")", carried: true, slot: "weapon", blow: {percent: 120, parts: {blunt: 1}}},
        band: {glyph: "=", carried: true, slot: "ring", traits: {power: 10}},
        curse: {glyph: "=", carried: true, slot: "amulet", traits: {speed: -20}},
        stone: {glyph: "?", carried: true, use: {do: {enchant: 1}}}}}'
    floor '@.........#' '#########.#' 'e.........#'
    player '{"pack":[{"kind":"stick","worn":true},{"kind":"blade"},{"kind":"band"},{"kind":"curse"},{"kind":"stone"}]}'
    habit 3
    assert_state '.player.pack | map([.kind, .worn // false, .enchant // 0])' \
        '[["stick",false,0],["blade",true,1],["band",true,0],["curse",false,0]]'
    habit 40
    assert_equal "$(jq -sc "$JQ_WORDS"' map(select(hits | length > 0).player.pack[0].worn) | unique' states)" '[true]'
}

@test "habit aims a skill and a wand that it has never heard of, and spares its ally" {
    no_shots
    rules '{pack: {size: 5}, factions: {pets: {stance: "ally"}}, enemies: {archer: {faction: "pets", traits: {speed: -90}}},
        skills: {zap: {range: 6, cooldown: 50, area: {blast: 1}, affects: "others", do: {damage: 20}}},
        items: {rod: {glyph: "/", carried: true, charges: 2, use: {range: 6, do: {damage: 30}}}}}'
    FIGURES='"hp":200,"attack":30,"defense":3'
    floor '@.....' '......' '....e.'
    player '{"skills":[{"id":"zap"}],"pack":[{"kind":"rod"}]}'
    habit 3
    assert_each hits '[[30],[30],[20]]'
    floor '@.....' '......' '....er'
    player '{"skills":[{"id":"zap"}]}'
    habit 1
    assert_each 'events("skill")' '[[]]'
}

# assert_casts COUNT ROW...: on this floor, habit's first turn uses so many skills.
assert_casts() {
    floor "${@:2}"
    habit 1
    assert_state 'events("skill") | length' "$1"
}

@test "habit holds back a skill that would burst a barrel beside it, shock its own puddle or swap it into a trap" {
    no_shots
    FIGURES='"hp":200,"attack":30,"defense":3'
    rules '{enemies: {archer: {flags: ["inert"], on: {death: {area: {blast: 1}, affects: "all", do: {damage: 9}}}}},
        tiles: {water: {glyph: "~", on: {exposed: {if: {type: ["lightning"]}, area: {connected: 4}, do: {damage: 9}}}}},
        skills: {whirl: {cooldown: 9, area: {burst: 2}, do: {damage: 50}},
            shock: {cooldown: 9, range: 3, do: {damage: 50, type: "lightning"}},
            slip: {cooldown: 9, range: 3, do: ["swap", {damage: 50}]}}}'
    player '{"skills":[{"id":"whirl"}]}'
    assert_casts 1 'r.@.e'
    assert_casts 0 '.r@.e'
    for case in 'shock ... 1' 'shock ~~~ 0' 'slip ... 1' 'slip ..^ 0'; do
        read -r skill tiles casts <<<"$case"
        player "{\"skills\":[{\"id\":\"$skill\"}]}"
        floor '@.e'
        amend ".tiles = [\"$tiles\"]"
        habit 1
        assert_state 'events("skill") | length' "$casts"
    done
}

@test "habit buys the ware whose item is better than what it has, and only once" {
    rules '{pack: {size: 5}, items: {band: {glyph: "=", carried: true, slot: "ring", traits: {power: 90}},
            curse: {glyph: "=", carried: true, slot: "amulet", traits: {speed: -20}}},
        wares: {band: {place: "shop", number: 8, price: 5, do: {give_item: "band"}},
            curse: {place: "shop", number: 9, price: 1, do: {give_item: "curse"}}}}'
    ROOMS='{"x":0,"y":0,"w":2,"h":1}' floor '@S.>'
    player '{"gold":12}'
    habit 9
    assert_state '.player | [.gold, (.pack[] | .kind, .worn)]' '[7,"band",true]'
}

@test "habit uses every kind of skill of release 1 that harms, guards or heals" {
    for skill in firestorm heal shield berserk iron_wall freeze missile lava_breath; do
        skilled $skill 1 '"hp":60,"defense":10'
        dx-sim duel --seeds 1 --enemies elite --floor 2 --player player.json --bot 'dx-bot --policy habit | tee moves' >/dev/null
        grep -q '^skill 1' moves || fail "$skill was never used"
    done
}

@test "the fixed policies get past a trap, a locked door, a lever, a barrel, an ally and a foe out of reach" {
    no_shots
    rules '{pack: {size: 5}, items: {key: {glyph: "-", carried: true}}, factions: {pets: {stance: "ally"}},
        enemies: {elite: {flags: ["inert"]}, archer: {faction: "pets"}},
        tiles: {door: {glyph: "=", is: ["blocks_sight"], opens_to: "ground", key: "key"}, bars: {glyph: "/", is: ["blocks_step"]},
            gate: {glyph: "G", is: ["blocks_step", "blocks_sight"]},
            lever: {glyph: "Y", is: ["blocks_step"], on: {bump: {area: "floor", do: {tile: "ground", from: "gate"}}}}}}'
    KINDS+=' -=items:key'
    for rows in '@.^..# ####.# >....#' '-..@.=.>' 'Y..@.G.>' '@.E..>' '@r...>' 'e/.@..# #####.# >.....#'; do
        read -ra rows <<<"$rows"
        floor "${rows[@]}"
        for policy in habit careful rush; do
            outcome=$(dx-sim --seeds 1 --rules "$RULES" --floors floors.json --max-floor 1 --max-turns 900 --policy $policy | jq -r .outcome)
            assert_equal "$policy ${rows[*]} $outcome" "$policy ${rows[*]} floor_limit"
        done
    done
}

@test "a player who cannot step lets the turns pass" {
    rules '{player: {flags: ["rooted"]}}'
    floor '@..>'
    for policy in habit careful rush random planner; do
        assert_equal "$(dx-sim --seeds 1 --rules "$RULES" --floors floors.json --max-turns 150 --policy $policy | jq -r .outcome)" turn_limit
    done
}

@test "habit gives up a skill that does nothing to a foe out of reach" {
    no_shots
    rules '{skills: {zap: {range: 6, do: {damage: 20}}}, enemies: {grunt: {flags: ["invulnerable"]}},
        tiles: {bars: {glyph: "/", is: ["blocks_step"]}}}'
    floor 'e/@..>'
    player '{"skills":[{"id":"zap"}]}'
    habit 60
    assert_equal "$(jq -r .outcome run)" floor_limit
}

@test "careful takes a trap in the way for the end of exploring, once it knows the stairs" {
    floor '>@.^.#' '####.#' '####.#'
    habit 50 careful
    assert_equal "$(jq -r .outcome run)" floor_limit
    assert_equal "$(jq -sc "$JQ_WORDS"' [(map(code // empty) | unique), .[-1].turn < 10]' states)" '[["trap_in_way"],true]'
}

@test "habit leaves a campaign by its last stairs, and gives up a floor with no way on" {
    rules '{campaign: {floors: [{rows: ["@.>"]}, {rows: ["@..>"]}]}}'
    for policy in habit careful rush; do
        assert_equal "$(dx-sim --seeds 1 --rules "$RULES" --policy $policy | jq -c '[.outcome, .floor]')" '["won",2]'
    done
    floor '@..#>'
    assert_equal "$(dx-sim --seeds 1 --floors floors.json --policy habit | jq -r .outcome)" quit
}

@test "habit wades off an island when there is no other way on" {
    rules '{tiles: {deep: {name: "deep", glyph: "=", is: ["perilous"], on: {step: {damage: 5}}}}, campaign: {floors: [{rows: ["@=.>"]}]}}'
    assert_equal "$(dx-sim --seeds 1 --rules "$RULES" --policy habit | jq -c '[.outcome, .lowest_hp_by_floor]')" '["won",[95]]'
}

@test "under every example mod each fixed policy plays on, and habit the same through pipes" {
    for mod in "$ROOT"/lib/rules/mods/*.json; do
        flags=(--rules "$mod" --seeds 1 --max-turns 250)
        for policy in careful rush random; do
            assert_equal "$(dx-sim "${flags[@]}" --policy $policy | jq -c 'select(.outcome == "error")')" ''
        done
        "$BUILD/sanitize/bin/dx-sim" "${flags[@]}" --policy habit | jq -c 'select(.outcome != "error") | del(.policy)' >inside
        assert_equal "$(dx-sim "${flags[@]}" --bot 'dx-bot --policy habit' | jq -c 'del(.policy)')" "$(cat inside)"
    done
}

@test "habit passes the first boss of expedition more often than careful" {
    for policy in careful habit; do
        dx-sim --rules expedition --seeds 1-20 --max-floor 10 --policy $policy --jobs 2 | jq -s 'map(select(.floor == 11)) | length' >$policy
    done
    [ "$(cat habit)" -ge 18 ]
    [ "$(cat habit)" -gt "$(cat careful)" ]
}

@test "habit calls an ally to the tile beside a foe that is coming" {
    no_shots
    rules '{skills: {call: {range: 3, cooldown: 50, do: {summon: "archer", who: "target"}}}}'
    floor '@...e'
    amend '.enemies[0].state = "chase"'
    player '{"skills":[{"id":"call"}]}'
    habit 1
    assert_moves 'skill 1 at 3 0'
}
