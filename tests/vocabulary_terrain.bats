#!/usr/bin/env bats
# The flags of terrain, tiles that change, and doors.

load sandbox

DOORS='"door": {"glyph": "+", "is": ["blocks_sight", "blocks_shot"], "opens_to": "moss"},
    "lock": {"glyph": "&", "is": ["blocks_sight"], "opens_to": "moss", "key": "thing"}'

@test "a tile blocks a step, sight and a shot, each by itself" {
    local flag
    floor '@,d'
    for flag in '"blocks_step" [1,"blocked",[8]]' '"blocks_sight" [0,null,[8]]' '"blocks_shot" [1,null,[]]'; do
        mod '"tiles": {"moss": {"is": ['"${flag% *}"']}}'
        look 'preview d' 'fire east'
        assert_replies '[(.[0].enemies | length), (.[0] | code), (.[1] | hits)]' "${flag#* }"
    done
}

@test "terrain does nothing to one who floats, unless it is tall" {
    floor '@!,'
    base '"player": {"flags": ["floats"]}, "tiles": {"moss": {"effect": "glow", "traits": {"dodge": 3}}}'
    play d d
    assert_each '[hurts, (.player | held)]' '[[[],[]],[[],[]]]'
    mod '"tiles": {"lava": {"is": ["perilous", "tall"]}, "moss": {"is": ["tall"]}}'
    play d d
    assert_each '[hurts, (.player | held)]' '[[[7],[]],[[],[["glow",5]]]]'
}

@test "travel goes round what is perilous or a trap, and a death names its tile" {
    floor '@!;.' '....'
    mod '"tiles": {"lava": {"is": ["perilous"]}, "snare": {"is": ["trap"]}}'
    player '{"hp": 7}'
    play 'travel 1 0' 'travel 3 0' 'travel 0 0' d
    assert_each '[code, .turn, .cause]' '[["no_path",0,null],[null,5,null],[null,10,null],[null,11,"lava"]]'
}

@test "the tile step spares stairs, the start room, and what a wall would close on" {
    ROOMS='{"x":0,"y":0,"w":1,"h":1}' floor '@.>di.=#.'
    player '{"x": 1, "y": 0}'
    spell '"area": {"floor": true}, "do": [{"tile": "gate"}]'
    play 'skill 1'
    assert_state .tiles '["..>..==#="]'
    spell '"area": {"floor": true}, "do": [{"tile": "moss", "from": "gate"}]'
    play 'skill 1'
    assert_state .tiles '["..>...,#."]'
    floor '@.##.#'
    spell '"area": {"line": 3}, "do": [{"tile": "moss", "from": "wall"}]'
    play 'skill 1 east'
    assert_state .tiles '["..,,.#"]'
}

@test "a tile changes back after its turns, and waits for whoever is in its way" {
    floor '@=.'
    spell '"range": 1, "do": [{"tile": "moss", "from": "gate", "turns": 3}]'
    play 'skill 1 east' wait wait 'skill 1 east' d '2*wait' d
    assert_each '.tiles[0][1:2]' '[",",",","=",",",",",",",",","="]'
}

@test "a tile that changes under someone acts on them" {
    floor '@.d'
    zap '{"tile": "lava"}' '"enemies": {"dummy": {"flags": ["rooted"]}}'
    assert_state hps '[13]'
}

@test "a tile that changes out of sight is remembered as it was, through a save too" {
    floor '@.=' '.##' '...'
    spell '"area": {"floor": true}, "do": [{"tile": "moss", "from": "gate"}]'
    sit s s 'skill 1'
    assert_state '[.tiles[0], events("tile")]' '["..=",[]]'
    resume state 'travel 0 0'
    assert_each '.tiles[0]' '["..=","..,"]'
}

@test "a tick spreads a tile by one a turn, seen or not" {
    floor '@#,...'
    mod '"tiles": {"moss": {"on": {"tick": {"area": {"burst": 1}, "do": {"tile": "moss"}}}}}'
    play wait wait
    assert_each '.tiles[0]' '[".#,,..",".#,,,."]'
    look wait wait
    assert_state '[.tiles[0], types]' '[".#    ",["wait"]]'
}

@test "a tile's summons are bounded" {
    floor '.....' '@#.,.' '.....'
    mod '"tiles": {"moss": {"on": {"tick": {"summon": "dummy", "most": 2}}}}'
    play '5*wait'
    assert_state hps '[20,20]'
}

@test "a monster that the player's step raises strikes only after the player's next action" {
    floor '@,.'
    mod '"tiles": {"moss": {"on": {"step": {"summon": "monster", "if": "player"}}}}'
    play 'move east' wait
    assert_each hurts '[[],[4]]'
}

@test "fire runs through what is flammable, cold freezes water, and lightning runs through it" {
    base '"hazards": {"fire": {"glyph": "f", "turns": 2, "burns": true}}, "tiles": {
        "moss": {"is": ["flammable"], "burns_to": "ash"}, "ash": {"glyph": "_"}, "ice": {"glyph": "-"},
        "water": {"glyph": "~", "on": {"exposed": [{"tile": "ice", "turns": 2, "if": {"type": ["cold"]}},
            {"area": {"connected": 9}, "if": {"type": ["lightning"]}, "do": {"damage": 5, "type": "lightning"}}]}}}'
    floor '@.,,,,.,'
    spell '"range": 3, "do": [{"damage": 1, "type": "fire"}]'
    play 'skill 1 at 2 0' '3*wait'
    assert_each '.tiles[0]' '["..__,,.,","..___,.,","..____.,","..____.,"]'
    floor '@.~~~.~'
    amend '.enemies = [{kind: "dummy", x: (4, 6), y: 0}]'
    spell '"range": 3, "do": [{"damage": 1, "type": "cold"}]'
    play 'skill 1 at 2 0' wait
    assert_each '.tiles[0]' '["..-~~.~","..~~~.~"]'
    spell '"range": 3, "do": [{"damage": 1, "type": "lightning"}]'
    play 'skill 1 at 2 0'
    assert_state hps '[15,20]'
}

@test "a hazard has hooks of its own" {
    floor '@..'
    spell '"range": 1, "do": [{"hazard": "mist"}]' '"hazards": {"mist": {"on": {"step": {"damage": 2}, "turn": {"damage": 1}}}}'
    play 'skill 1 east' d wait
    assert_each '[events("hurt")[] | [.hazard, .damage]]' '[[],[["mist",2],["mist",1]],[]]'
}

@test "a door takes a turn to open, and a lock takes its key" {
    mod "\"tiles\": {$DOORS}"
    floor '@+&i' 'i###'
    look d d d a s w d d d
    assert_each '[code, .turn, .tiles[0]]' \
        '[[null,1,".,& "],[null,2,".,& "],["locked",2,".,& "],[null,3,".,& "],[null,4,".,& "],[null,5,".,& "],[null,6,".,& "],[null,7,".,,."],[null,8,".,,."]]'
    assert_state carried '[]'
    assert_schema state states
}

@test "explore and travel open doors, and never spend a key" {
    mod "\"tiles\": {$DOORS}"
    floor '@.+..&..'
    player '{"pack": [{"kind": "thing"}]}'
    look explore explore 'travel 5 0'
    assert_each '[code, .tiles[0], carried]' \
        '[[null,"..,..&  ",[["thing",1]]],["lock_in_way","..,..&  ",[["thing",1]]],["no_path","..,..&  ",[["thing",1]]]]'
    spell '"do": ["map"]' "\"tiles\": {$DOORS}"
    look 'skill 1' 'travel 4 0' 'travel 7 0'
    assert_each '[code, .turn, .player.x]' '[[null,1,0],[null,6,4],["no_path",6,4]]'
}

@test "a monster opens a door, unless it is handless or the door is locked" {
    base "\"tiles\": {$DOORS}"
    FIGURES='"state":"chase"' floor '@.+m'
    play wait wait
    assert_each picture '["@.,m","@.m."]'
    monster '"flags": ["handless"]'
    play wait wait
    assert_picture '@.+m'
    RULES=$BASE
    FIGURES='"state":"chase"' floor '@.&m'
    play wait wait
    assert_picture '@.&m'
}

@test "fire damage burns what is flammable, even where no hazard is a fire" {
    floor '@,'
    spell '"range": 3, "do": [{"damage": 1, "type": "fire"}]' '"tiles": {"moss": {"is": ["flammable"]}}'
    play 'skill 1 at 1 0'
    assert_state .tiles '[".."]'
}

@test "an altar tells its price, in the preview too, and changes its own tile once it is paid" {
    mod '"tiles": {"gate": {"on": {"bump": {"pay": [{"hp": 20}, {"gold": 5}], "do": {"tile": "moss"}}}}}'
    floor '@='
    look 'preview d' d
    assert_each '[.preview.hp_cost, [events("pay")[] | [.figure, .cost]], .player.hp, .tiles[0]]' \
        '[[20,[],100,".="],[null,[["hp",20],["gold",5]],80,".,"]]'
}

@test "explore keeps off a deliberate tile and what lies on it, and travel only ends there" {
    mod '"tiles": {"moss": {"is": ["deliberate"]}}'
    floor '@,.' '...'
    amend '.items = [{"kind": "thing", "x": 1, "y": 0}]'
    play explore 'travel 2 0' 'travel 1 0'
    assert_each '[code, .turn, carried]' '[["explored",0,[]],[null,4,[]],[null,5,[["thing",1]]]]'
}
