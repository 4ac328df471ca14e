#!/usr/bin/env bats
# Areas, costs and aiming, and what a state or a preview says of them beforehand.

load sandbox

# paint AREA COMMAND ROW...: the ground that the area covers turns to moss.
paint() {
    spell "$1"', "do": [{"tile": "moss"}]'
    play "$2"
    shift 2
    assert_picture "$@"
}

@test "the shape of each area" {
    floor '.......' '.......' '..@..#.' '.......' '.......'
    paint '"area": {"line": 4}' 'skill 1 east' '.......' '.......' '..@,,#.' '.......' '.......'
    paint '"area": {"line": 4}' 'skill 1 at 3 3' '.......' '.......' '..@..#.' '...,...' '....,..'
    paint '"area": {"cone": 2}' 'skill 1 east' '.......' '....,..' '..@,,#.' '....,..' '.......'
    paint '"area": {"arc": 1}' 'skill 1 north' '.......' '.,,,...' '..@..#.' '.......' '.......'
    paint '"area": {"burst": 1}' 'skill 1' '.......' '..,....' '.,@,.#.' '..,....' '.......'
    paint '"area": {"blast": 2}, "range": 3' 'skill 1 at 4 2' '....,..' '...,,,.' '..@,,#.' '...,,,.' '....,..'
    paint '"area": {"blast": 2, "through_walls": true}, "range": 3' 'skill 1 at 4 2' \
        '....,..' '...,,,.' '..@,,#,' '...,,,.' '....,..'
    paint '"area": {"cross": 2}, "range": 3' 'skill 1 at 4 2' '....,..' '....,..' '..@,,#.' '....,..' '....,..'
    paint '"area": {"rain": 1, "cover_percent": 0}, "range": 3' 'skill 1 at 3 1' \
        '.......' '...,...' '..@..#.' '.......' '.......'
    paint '"area": {"floor": true}' 'skill 1' ',,,,,,,' ',,,,,,,' ',,@,,#,' ',,,,,,,' ',,,,,,,'
    floor '@~~~.~' '.~..~~'
    paint '"area": {"connected": 9}, "range": 3' 'skill 1 at 1 0' '@,,,.~' '.,..~~'
    floor '@.d...'
    paint '"area": {"bolt": 5}' 'skill 1 east' '@,d...'
    paint '"area": {"bolt": 5, "radius": 1}' 'skill 1 east' '@,d,..'
}

@test "affects and pick choose the targets in an area" {
    local case
    floor '@.n.dd'
    amend '.enemies[2].side = "ally" | .enemies[2].hp = 9 | .enemies[].state = "sleep"'
    for case in '"foes" "all" [[],[1,2]]' '"friends" "all" [[1],[3]]' '"others" "all" [[],[1,2,3]]' \
        '"all" "all" [[1],[1,2,3]]' '"foes" "nearest" [[],[1]]' '"foes" "weakest" [[],[2]]'; do
        read -r side pick hit <<<"$case"
        spell '"area": {"floor": true, "pick": '"$pick"'}, "affects": '"$side"', "do": [{"damage": 1}]'
        play 'skill 1'
        assert_state '[hurts, [events("hit")[].enemy]]' "$hit"
    done
    spell '"area": {"burst": 4, "pick": "random"}, "do": [{"damage": 1}]'
    play '12*skill 1'
    assert_replies 'map([events("hit")[].enemy]) | unique' '[[1],[2]]'
}

@test "each cost is paid in full, or the skill is refused and nothing is" {
    floor '@'
    player '{"pack": [{"kind": "thing", "count": 3}]}'
    spell '"cost": [{"hp": 20}, {"mp": 10}, {"gold": 12}, {"item": "thing"}, {"counter": "mark", "amount": 2}]' \
        '"counters": {"mark": {"start": 9}}'
    play '3*skill 1'
    assert_each '[code, (.player | .hp, .mp, .gold, .pack[0].count, .counters.mark)]' \
        '[[null,80,40,18,2,8],[null,60,30,6,1,7],["low_gold",60,30,6,1,7]]'
    player '{"skills": [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}, {"id": "e"}]}'
    mod '"skills": {"a": {"cost": {"hp": 100}, "do": "map"}, "b": {"cost": {"mp": 51}, "do": "map"},
        "c": {"cost": {"item": "thing"}, "do": "map"}, "d": {"cost": {"counter": "mark"}, "do": "map"},
        "e": {"if": {"hp_below": 50}, "do": "map"}}'
    play 1 2 3 4 5
    assert_each '[code, .turn]' '[["low_hp",0],["low_mp",0],["cost",0],["cost",0],["condition",0]]'
}

@test "two costs in one coin add up" {
    floor '@'
    spell '"cost": [{"gold": 20}, {"gold": 20}]'
    play 'skill 1'
    assert_state code '"low_gold"'
}

@test "an ability's time is what the monsters get" {
    floor '@m'
    spell '"time": 300'
    play 'skill 1'
    assert_state hurts '[4,4,4]'
}

@test "a shot, a skill, a throw and a use are aimed at a tile in sight and in range" {
    floor '@....n..' '.#.d....' '..#.....'
    player '{"pack": [{"kind": "sword", "count": 3}, {"kind": "thing"}]}'
    spell '"range": 4, "do": [{"damage": 1}]' \
        '"items": {"thing": {"reusable": true, "use": {"range": 5, "do": {"damage": 2}}}}'
    play 'fire at 5 0' 'skill 1 at 3 1' 'throw 1 at 3 1' 'use 2 at 5 0' \
        'fire at 7 0' 'skill 1 at 5 0' 'throw 1 at 5 0' 'use 2 at 6 0' 'skill 1 at 2 2' 'skill 1 at 99 99' 'skill 1 at 1 0'
    assert_each 'code // [events("hit")[] | .kind, .damage]' \
        '[["newt",8],["dummy",1],["dummy",10],["newt",2],"out_of_reach","out_of_reach","out_of_reach","out_of_reach","out_of_reach","out_of_reach","no_target"]'
    assert_state '[.actions[] | select(contains(" at "))]' \
        '["fire at 5 0","fire at 3 1","skill 1 at 3 1","throw 1 at 3 1","use 2 at 5 0","use 2 at 3 1","throw 2 at 3 1"]'
    assert_schema state states
}

@test "what takes no aim refuses one, and straight goes only four ways" {
    floor '@.d' '..n'
    play 'skill 1 at 2 0'
    assert_state code '"no_aim"'
    spell '"area": {"bolt": 4, "straight": true}, "do": [{"damage": 1}]' '"shots": {"at_tiles": false}'
    play 'skill 1 at 2 1' 'skill 1 at 2 0' 'fire at 2 0'
    assert_each 'code // hits' '["out_of_reach",[1],"no_aim"]'
}

@test "reach lists every tile that the command takes, and the range trait adds to it" {
    floor '@.#.' '....'
    spell '"range": 1, "do": [{"tile": "moss"}]' '"player": {"traits": {"range": 1}}, "combat": {"shot_range": 1}'
    play 'preview skill 1' 'preview skill 1 at 1 0'
    assert_each '.preview.reach | if . then map(at) else . end' '[[[0,0],[1,0],[0,1],[1,1]],null]'
}

@test "a preview's outcome is what then happens, and says when that is not certain" {
    floor '@d.!.'
    spell '"range": 1, "do": [{"damage": 2}, {"push": 3}]'
    look state 'preview skill 1' 'skill 1'
    assert_replies '.[1].preview | [.certain, .targets]' '[true,[{"id":1,"damage":9,"kills":false,"to_x":3,"to_y":0}]]'
    assert_replies '[.[1].preview.outcome == .[2].events[:.[1].preview.outcome | length], .[0].hash == .[1].hash]' '[true,true]'
    assert_schema state states
    spell '"range": 1, "do": [{"damage": 2, "chance": 50}]'
    look 'preview skill 1'
    assert_state .preview.certain false
}

@test "a preview tells nothing of what is unseen" {
    spell '"area": {"blast": 3, "through_walls": true}, "range": 1, "do": [{"damage": 2}, {"tile": "moss"}]'
    floor '@d#n'
    look 'preview skill 1'
    mv states with
    floor '@d#.'
    look 'preview skill 1'
    assert_equal "$(jq -c '[.preview, .actions, .risks]' with)" "$(jq -c '[.preview, .actions, .risks]' states)"
}

@test "risks name the terrain, the move or the player's own act, and deadly those that kill" {
    floor '!@.m' '....'
    player '{"hp": 7}'
    spell '"do": [{"damage": 2}]' '"moves": {"ray": {"area": {"line": 2}, "windup": 1, "do": {"damage": 4}}},
        "enemies": {"monster": {"behavior": {"cast": "ray"}}}'
    look state wait
    assert_each '[.deadly, [.risks[] | select(.command | test("move|wait|skill")) | [.command, .by, .damage]]]' \
        '[[["move west"],[["move west","terrain",7],["skill 1","own_act",2]]],[["move west"],[["move west","terrain",7],["move east","move",4],["wait","move",4],["skill 1","move",4]]]]'
}

@test "intent is the next tactic, and for an announced move its turns, damage and push" {
    floor '..@...m'
    monster '"behavior": [{"cast": "gust"}, "attack", "approach"]' \
        '"moves": {"gust": {"area": {"line": 2}, "windup": 2, "cooldown": 9, "do": [{"damage": 3}, {"push": 1}]}}'
    look '7*wait'
    assert_each '[.enemies[0].intent[]]' \
        '[["approach"],["cast","gust"],["cast","gust",2,3,1,0],["cast","gust",1,3,1,0],["approach"],["approach"],["attack"]]'
    assert_state '.player | [.x, .hp]' '[1,97]'
}

@test "risks count what the ground does when the next turn starts" {
    floor '@,'
    player '{"hp": 5}'
    spell '"do": ["map"]' '"tiles": {"moss": {"on": {"turn": {"damage": 5}}}}'
    look state
    assert_state .deadly '["move east"]'
    spell '"do": ["map"]' '"tiles": {"moss": {"effect": "glow"}}, "effects": {"glow": {"damage": 5}}'
    look state
    assert_state .deadly '["move east"]'
}

@test "risks go by where an action really leaves the player" {
    floor '@.m' 'd..'
    spell '"range": 1, "do": ["swap"]' '"enemies": {"monster": {"behavior": {"cast": "ray"}}},
        "moves": {"ray": {"area": {"line": 2}, "windup": 2, "do": {"damage": 5}}}'
    look wait state wait
    assert_state '[.risks[] | select(.command == "wait" or .command == "skill 1").command]' '["wait"]'
    look wait 'skill 1'
    assert_state '[.risks[] | select(.command == "wait" or .command == "skill 1").command]' '["skill 1"]'
}

@test "a forecast goes by a melee ability" {
    floor '@m'
    player '{"pack": [{"kind": "sword", "worn": true}]}'
    monster '"hp": 99, "melee": {"do": {"strike": 200, "weapon": true}}' \
        '"items": {"sword": {"melee": {"do": {"strike": 300, "weapon": true}}}}'
    play d
    assert_state '[hits, hurts, (.enemies[0].forecast | .melee, .hurts)]' '[[30],[8],30,8]'
}

@test "actions aim no harm at an ally" {
    FIGURES='"side":"ally"' floor '@.d'
    player '{"pack": [{"kind": "sword"}]}'
    look state
    assert_state '[.actions[] | select(contains(" at "))]' '[]'
}

@test "an area that picks one passes over things" {
    spell '"area": {"burst": 4, "pick": "nearest"}, "do": {"damage": 5}' '"enemies": {"dummy": {"flags": ["inert"]}}'
    floor 'd@..n'
    play 'skill 1'
    assert_state hps '[20,35]'
}

@test "a tile that is seen through glass cannot be aimed at" {
    floor '@.=d'
    spell '"range": 4, "do": {"damage": 5}' '"tiles": {"gate": {"is": ["blocks_step", "blocks_shot"]}}'
    look 'skill 1 at 3 0' 'fire at 3 0' 'skill 1'
    assert_each '[code, hps]' '[["out_of_reach",[20]],["out_of_reach",[20]],["no_target",[20]]]'
}
