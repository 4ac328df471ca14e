#!/usr/bin/env bats
# A fight at a glance, the ways down, and the figures that a game has no use for.

load helpers
load tmux

setup() {
    isolate
    RULES=$ROOT/tests/golden/screen-tile-aim/rules.json FIGURES='"hp":30,"attack":7,"defense":3'
    # shellcheck disable=SC2034 # helpers.bash reads it
    KINDS='e=enemies:grunt b=enemies:blower s=enemies:spitter 0=enemies:keg'
}

@test "each announced move has its own mark, and the list tells whose and how hard" {
    floor 'b..@.' '.....' '...b.'
    look wait wait
    last_screen >shown
    grep -q '^bxx@X ' shown
    grep -q '^···o· ' shown
    grep -q ' x blow, hits you for 4' shown
    # The first blow would push the player out of the second's line.
    grep -q ' o blow, for about 4' shown
    grep -qF 'If you stay: about 4 damage' shown
    type_in wait wait
    grep -qx 'marked by the blower (2 south), 1 south; here' shown
    grep -qxF "If you stay: about 4 damage (blower's blow 4)" shown
}

@test "a move that will miss tells what it does to whoever is there" {
    floor 'b..@' '....'
    look wait 'move south'
    last_screen >shown
    grep -q ' x blow, for about 4' shown
    refute grep -q 'If you stay' shown
    rules '{moves: {blow: {do: {tile: "trap"}}}}'
    look wait 'move south'
    last_screen | grep -q " x blow, for about $(tail -n 1 states | jq .player.trap_damage)"
}

@test "a move that comes unannounced counts toward the harm of staying, and a deadly sum says so" {
    floor '@..s'
    player '{"hp": 4}'
    look wait
    last_screen --size 100x24 | grep -qF "If you stay: about 2 damage, enough to kill (spitter's spit 2)"
}

@test "a monster that strikes after its move has the two figures, in the list and on the line alike" {
    rules '{moves: {jab: {area: {line: 2}, windup: 1, cooldown: 3, do: {damage: 4}}}, enemies: {blower: {
        behavior: [{cast: "jab"}, "attack"], bonuses: [{if: "announcing", traits: {speed: 100}}]}}}'
    floor '@b'
    player '{"hp": 99}'
    type_in wait
    blow=$(tail -n 1 states | jq '.enemies[0].forecast.hurts')
    grep -qF "preparing jab, hits you for 4, then acts again for $blow" shown
    look wait
    last_screen --size 100x24 | grep -qF "If you stay: about $((4 + blow)) damage (blower's jab 4 then $blow)"
}

@test "a step that would draw an unannounced move is marked, and so is where a pull would end" {
    rules '{moves: {spit: {range: null, area: {bolt: 2, straight: true}}}}'
    floor '.@..s' '.....'
    type_in wait 'look 1 east'
    assert_schema state states
    assert_state '.unannounced | map([.move, .x, .y, .damage])' '[["spit",2,0,2]]'
    last_screen >screen
    grep -q '^·@•·s' screen
    grep -q ' • if you step east: spit for 2' screen
    grep -qxF "With no warning, spitter's spit, hits you for 2, if you end your turn at: 1 east" shown
    rules '{moves: {tug: {area: {burst: 4}, do: {pull: 2}}}, enemies: {spitter: {behavior: [{cast: "tug"}]}}}'
    floor '@...s'
    type_in look
    assert_state '.unannounced | map([.x, .to_x, .damage])' '[[0,2,0],[1,3,0]]'
    last_screen | grep -q '^@→X·s'
    grep -qxF "With no warning, spitter's tug, moves you 2 east, if you end your turn at: here; 1 east" shown
}

@test "a move's damage has its name, and all that the ground and a weakness add" {
    rules '{moves: {zap: {range: 5, windup: 1, cooldown: 9, do: {damage: 20, type: "lightning"}}},
        effects: {soaked: {turns: 9, resist: {lightning: -50}}},
        tiles: {pool: {glyph: "w", on: {step: {effect: "soaked"},
            exposed: {if: {type: ["lightning"]}, area: {connected: 2}, do: {damage: 4, type: "lightning"}}}}},
        enemies: {blower: {behavior: [{cast: "zap", if: {within: 2}}, "wait"]}}}'
    floor '@ww.b'
    player '{"hp": 99}'
    type_in look east east wait
    grep -q 'kill in [0-9]*, zap for about 20' shown
    # Each of 20 and 4 is raised by half.
    grep -q 'preparing zap, hits you for 36' shown
    type_in east look
    grep -q 'If its zap hits you here, it deals about 36' shown
}

@test "a foe's rage is foretold by its dodged moves too, and its effects are explained" {
    RULES=delve KINDS='b=enemies:boar' FIGURES='"state":"chase"'
    floor '@...b'
    look
    with() { jq -c ".enemies[0] += $1" states | dx-tui --dump --keys "${2-}" | tail -n 24 | cut -c "${3:-49}"- | xargs -d '\n' | tr -s ' '; }
    # Rage comes at 14, and a miss adds 5.
    with '{counters: {chase: 9}}' | grep -q 'enraged if you dodge its move or run 5 steps'
    refute grep -q enraged <(with '{counters: {chase: 8}}')
    with '{effects: [{id: "steady", turns: 3}]}' | grep -qE 'steady \(3 left\): cannot be [a-z/ ]*stunned'
    with '{effects: [{id: "enraged", turns: 6}]}' | grep -qE 'boar [0-9/]+ [^a-z]*enraged \(6 left\)'
    with '{effects: [{id: "enraged", turns: 6}]}' 'x tab' 1 | grep -q 'enraged: It comes at double speed'
}

@test "Tab comes last to a foe that the shot would not get to" {
    floor '@ee' '...' '...' 'e..'
    open_story
    press f
    see 'Aiming a shot: 1 east'
    press Tab
    see 'Aiming a shot: 3 south'
    press Tab
    see 'Aiming a shot: 2 east'
}

@test "aiming opens on empty ground, and not on a thing, when no foe is in reach" {
    floor '@.0' '...'
    player '{"facing": "east"}'
    open_story
    press f
    see 'Aiming a shot: 1 south'
    press Tab
    see 'Aiming a shot: 2 east'
}

@test "aiming opens on a foe that is out of reach, says so, and spends nothing" {
    floor '@......e'
    player '{"skills": [{"id": "jolt"}]}'
    open_story
    press 1
    see 'Aiming jolt: 7 east'
    see 'That tile is out of reach'
    see 'it reaches 5, and that is 7 away'
}

@test "plain mode lists the skills, tells a walk that was cut short, and tells danger first" {
    floor '@....s'
    player '{"skills": [{"id": "jolt"}]}'
    type_in 技能 'go 3 east'
    grep -q '^jolt.*key 1' shown
    grep -q 'While an enemy is in sight, you go one step at a time.$' shown
    grep -qx 'You went 1 east.' shown
    grep -A 1 'one step at a time' shown | grep -q '^If you stay'
}

@test "the sheet gives the author's tips in place of the rules' hooks, which the reference keeps" {
    RULES=delve
    floor '@.'
    type_in status
    grep -q 'double to a foe' shown
    grep -q '^The reference has the exact rules' shown
    refute grep -q '34%' shown
    type_in 'reference your nature'
    grep -q '34%' shown
    LANGUAGE=zh_CN type_in 状态 '图鉴 治疗药水'
    grep -q '^确切的规则见图鉴' shown
    grep -q '恢复 12 HP' shown
}

@test "a preview says that a thing is destroyed, and not killed" {
    RULES=delve KINDS='0=enemies:barrel' FIGURES='"hp":1'
    floor '@0'
    type_in 'preview east'
    grep -q 'barrel for [0-9]* (destroys)' shown
}

@test "the race does not count on a chill that will wear off" {
    floor '@...e'
    player '{"hp": 20}'
    look
    jq -c '.enemies[0] += {speed: 50, effects: [{id: "chill", turns: 1}]}' states | dx-tui --dump | grep -q 'die in 4$'
}

@test "the way down is not offered while a pursuer forbids it" {
    RULES=delve KINDS='r=enemies:rat'
    floor '@>.r'
    type_in east
    look 'move east'
    assert_state '.actions | index("descend")' null
    last_screen >>shown
    assert_equal "$(grep -c 'An enemy is too close' shown)" 2
    refute grep -qi 'go down' shown
}

@test "the list tells what a blow at a thorny neighbour would cost, and which move will be announced first" {
    rules '{enemies: {grunt: {on: {hurt: {damage: 3}}}}}'
    floor '@e'
    type_in look
    grep -q 'a blow at it costs you 3' shown
    look
    last_screen | grep -q 'a blow at it costs you 3'
    rules '{enemies: {blower: {behavior: [{cast: "blow", if: {within: 2}}, "approach"]}}}'
    floor '@...b'
    type_in wait wait wait
    grep -q 'about to announce blow' shown
}

@test "two kinds of trap with one glyph say where each is, and a mark hides neither" {
    RULES=delve
    look
    jq -c '(.legend.tiles | map_values(.glyph)) as $glyphs | .player += {x: 0, y: 0} | .enemies = [] | .items = []
        | .tiles = [".." + $glyphs.snare + $glyphs.fire_trap + "."] | .visible = ["11111"]
        | .threats = [{enemy: 1, x: 3, y: 0}, {enemy: 1, x: 4, y: 0}]' states | dx-tui --dump >shown
    grep -q '^@·^^x' shown
    grep -q '\^ snare  2E$' shown
    grep -q '\^ fire trap  3E$' shown
}

@test "a step onto a trap asks first, even where its fire would be the worst of it" {
    echo '{"extends": "delve", "campaign": {"legend": [{"glyph": "1", "tile": "fire_trap"}], "floors": [{"rows": ["@1..>"]}]}}' >rules.json
    RULES=$PWD/rules.json
    look
    assert_state '.risks[0] | [.command, .by]' '["move east","hazard"]'
    last_screen --keys d | grep -q 'That trap would cost you'
}

# Where the player stands on the screen, counted from 1.
player_column() {
    last_screen "$@" | tr -d '\200-\277' | awk '/@/ { print index($0, "@"); exit }'
}

@test "delve's map holds still for a question and a look, and scrolls only the way that the player goes" {
    jq -n '("." * 80) as $row | {extends: "delve", campaign: {legend: [{glyph: "1", tile: "fire_trap"}],
        floors: [{rows: ([range(20) | $row] + [$row[:40] + "@" + $row[42:] + ">"]
            + [range(30) | $row[:43] + "1" + $row[44:]])}]}}' >rules.json
    RULES=$PWD/rules.json
    look
    start=$(player_column)
    # So low that a panel leaves less than the usual room below.
    walk=('move east' 'move east' 'move south' 'move south')
    look "${walk[@]}"
    assert_equal "$(player_column)" $((start + 2))
    last_screen --keys d | grep -q 'That trap would cost you'
    assert_equal "$(player_column --keys d)" $((start + 2))
    assert_equal "$(player_column --keys 'x d')" $((start + 2))
    assert_equal "$(last_screen --keys d | sed -n /@/=)" "$(last_screen | sed -n /@/=)"
    # Further than the screen is high.
    mapfile -t walk < <(yes 'move south' | head -n 24)
    look 'move east' 'move east' "${walk[@]}"
    assert_equal "$(player_column)" $((start + 2))
    # Further than the map's part of it is wide.
    mapfile -t walk < <(yes 'move west' | head -n 30)
    look "${walk[@]}"
    (($(player_column) > 4 && $(player_column) <= start))
}

@test "on a large screen a panel takes its rows from the log, and a build that does not fit says so" {
    RULES=delve
    look
    divider() { dx-tui --dump --size 140x45 "$@" <states | tail -n 45 | grep -n '^──' | sed -n '1s/:.*//p'; }
    assert_equal "$(divider --keys x)" "$(divider)"
    jq -c '.player.skills = [.legend.skills | keys[:40][] | {id: ., level: 1}]' states | dx-tui --dump --size 140x45 | grep -qE '^and [0-9]+ more'
}

@test "a foe that has gone out of sight is remembered for a few turns, and one that has died is not" {
    rules '{enemies: {grunt: {behavior: ["wait"]}}}'
    floor '.@..e' '#.###' '#.###' '#.#.e'
    type_in south south
    assert_equal "$(grep -c 'grunt, last seen' shown)" 1
    look 'move south' 'move south'
    last_screen >shown
    grep -q ' e grunt  last seen 3E 2N' shown
    grep -q '^....e' shown
    look 'move south' 'move south' '6*wait'
    refute grep -q 'last seen' <(last_screen)
    floor '@e#e'
    player '{"attack": 999}'
    look 'move east'
    assert_state .enemy_count 1
    refute grep -q 'last seen' <(last_screen)
}

@test "a skill that covers an area is shown first, although it takes no aim" {
    rules '{skills: {spin: {area: {burst: 1}, do: {damage: 2}}}}'
    floor '.@e' '...'
    player '{"skills": [{"id": "spin"}]}'
    open_story
    press 1
    see 'It would hit: grunt for 2'
    press 1
    see 'Your spin hits'
}

@test "the race counts a blow from the flank as it will be" {
    RULES=delve KINDS='r=enemies:rat'
    floor 'r.@r'
    player '{"hp": 90, "max_hp": 90}'
    look
    read -r hp plain flanked < <(tail -n 1 states | jq -r '[.player.hp, .enemies[1].forecast.hurts, .incoming[0].damage] | @tsv')
    [ "$flanked" -gt "$plain" ]
    last_screen | grep -q "die in $(((hp + flanked - 1) / flanked))\$"
}

@test "exploring names each treasure that it has left to the player, even where a lock ends it" {
    RULES=delve
    for tiles in '["..--"]' '["..--", "d###", "...."]'; do
        jq -n --argjson tiles "$tiles" '{$tiles, start: {x: 0, y: 0},
            items: [{kind: "axe", x: 2, y: 0}, {kind: "spear", x: 3, y: 0}]}' >floors.json
        type_in explore
        grep -qF 'Treasure still waits for you to choose it: axe (2 east), spear (3 east).' shown
    done
    grep -q '"lock_in_way"' states
}

@test "beside the map, dangers and loot come before stairs, and plain ground comes last" {
    RULES=delve KINDS='!=items:healing'
    # Delve's plain stairs are a sluice gate.
    floor 'qD~>:' '..@.!'
    look
    assert_equal "$(last_screen | grep -oE 'fuse|door|water|sluice|chasm|draught' | head -n 6 | xargs)" \
        'chasm draught sluice water fuse door'
}

@test "a real floor of delve has square tiles at 80x24, but not on the page of the whole floor" {
    dx-engine --rules delve --seed 1 </dev/null >states
    bare() { dx-tui --dump --color "$@" <states | tail -n 24 | sed 's/\x1b\[[0-9;]*m//g'; }
    bare | grep -q '· · '
    bare --keys m | grep -q '··'
}

@test "what the player suffers from counts toward the harm of staying" {
    RULES=delve
    floor '@.'
    player '{"effects": [{"id": "poisoned", "turns": 3}]}'
    look
    last_screen | grep -qF 'If you stay: about 1 damage (poisoned 1)'
}

@test "a look gives a written description alone where the steps would read as code" {
    RULES=delve
    floor '@-'
    type_in 'look 1 east'
    grep -qx 'pedestal: Step up to one of them, and the treasures on the others are gone. Exploring never steps on it.' shown
}

@test "the race counts the player's turns, at either one's speed" {
    floor '@...e'
    player '{"hp": 20}'
    for case in '0 4' '100 2' '-50 8'; do
        rules "{enemies: {grunt: {traits: {speed: ${case% *}}}}}"
        look
        assert_state '.enemies[0].forecast.blows_to_die' 4
        last_screen | grep -q "die in ${case#* }\$"
    done
}

@test "an effect's counter is the number of enemy turns that it still covers" {
    floor '@e'
    player '{"effects": [{"id": "freeze", "turns": 3}]}'
    look
    last_screen | grep -qF 'freeze (2 left)'
    look wait wait
    assert_each hurts '[[],[]]'
    last_screen | grep -qF 'freeze (ending)'
    look wait wait wait
    assert_state 'hurts | length' 1
}

@test "things share a row, and leave the others to the enemies" {
    floor '@00000' '000000' 'eeeeee'
    look
    last_screen >shown
    assert_equal "$(grep -c ' e grunt ' shown)" 6
    floor '@00000' '000000' '.....e'
    look
    last_screen | grep -q ' 0 keg x11$'
}

@test "the stairs key offers a choice of two known staircases, and goes straight to one" {
    rules '{tiles: {chute: {glyph: "v", drawn_as: ">", leads_to: "rooms", scatter: {}, description: "It is dark there."}}}'
    floor '@.v'
    type_in stairs
    assert_sent 'travel 2 0'
    grep -qx 'chute, 2 east: It is dark there.' shown
    floor '@.v>'
    type_in stairs 'stairs 3' 'stairs 1'
    assert_sent 'travel 3 0'
    grep -qx 'stairs 2) chute, 2 east: It is dark there.' shown
    grep -qx 'There is no such choice.' shown
    open_story
    see '> chute'
    press '>'
    see '[2] chute, 2 east: It is dark there.'
    press 2
    see 'Go down.'
    assert_played '["travel 2 0"]'
}

@test "delve shows none of the figures that it does not use, and names its act" {
    RULES=delve
    type_in status look
    dx-tui --dump --keys c <states >>shown
    grep -q 'Floor 1  The Sunken Garden' shown
    assert_equal "$(grep -cxE '(New in your story: I\.|You are in:) The Sunken Garden\.' shown)" 1
    refute grep -E '\b(MP|XP|Def|Food|Melee \+|[Ll]evel [0-9]|experience|defence|melee bonus|craft)\b' shown
}

@test "the longest three of delve's talents can be read whole at 80x24" {
    RULES=delve
    look
    jq -c '.mode = "choose" | .events = [] | .legend.skills as $all
        | .offers = ($all | to_entries | sort_by(-(.value.description | length))[:3] | map({id: .key, level: 1}))' states >choice
    for language in en zh_CN; do
        LANGUAGE=$language dx-tui --dump <choice | tr -d ' \n' >shown
        jq -r --arg language $language '.legend.skills[.offers[].id] | .translations[$language].description // .description' choice |
            tr -d ' ' >wanted
        while read -r text; do grep -qF "$text" shown || fail "cut: $text"; done <wanted
    done
}

@test "monsters of one kind say where each is, and a lone one does not" {
    RULES=classic KINDS='e=enemies:grunt r=enemies:archer'
    floor '....e' 'e.@..' '....r'
    look
    assert_equal "$(last_screen | grep -oE '(grunt|archer)( [0-9][NSEW])*' | sort | paste -sd ,)" 'archer,grunt 2E 1N,grunt 2W'
}
