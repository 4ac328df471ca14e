#!/usr/bin/env bats
# Charges, enchantments, affixes, counters, and where skills come from.

load sandbox

GEAR='"affixes": {"keen": {"slots": ["weapon"], "traits": {"attack": 3}, "on": {"hit": {"count": "mark", "add": {"base": [1, 2, 3]}}}}},
    "moves": {"ray": {"area": {"line": 3}, "windup": 1, "do": {"damage": {"base": [2, 5]}}}},
    "items": {"wand": {"glyph": "-", "carried": true, "charges": 2, "use": {"like": "ray"}}}'

@test "a wand casts a monster's move at once, until its own charges are spent" {
    mod "$GEAR"
    floor '@.n'
    player '{"pack": [{"kind": "wand"}, {"kind": "wand", "enchant": 1}]}'
    play '3*use 1 east' 'use 2 east'
    assert_each '[code // hits, [.player.pack[].charges]]' '[[[2],[1,2]],[[2],[0,2]],["no_charges",[0,2]],[[5],[0,1]]]'
}

@test "enchant, recharge and affix work on the chosen item, if it can take them" {
    base "$GEAR"
    floor '@n'
    player '{"pack": [{"kind": "thing", "count": 2}, {"kind": "sword", "worn": true}, {"kind": "wand", "empty": true}, {"kind": "ring"}]}'
    mod '"items": {"thing": {"use": {"do": {"enchant": 1}}}}'
    play 'use 1' 'use 1 on 1' '2*use 1 on 2' d
    assert_each 'code // hits' '["wrong_item","wrong_item",[],[],[14]]'
    mod '"items": {"thing": {"use": {"do": {"recharge": 1}}}}'
    play 'use 1 on 2' 'use 1 on 3' '2*use 3'
    assert_each 'code // hits' '["wrong_item",[],[2],"no_charges"]'
    mod '"items": {"thing": {"use": {"do": {"affix": "keen"}}}}'
    play 'use 1 on 4' 'use 1 on 2' d
    assert_each 'code // hits + marks' '["wrong_item",[],[13,1]]'
    assert_schema state states
}

@test "an enchantment is not wasted on gear that gains nothing by it" {
    floor '@'
    player '{"pack": [{"kind": "thing"}, {"kind": "ring"}]}'
    mod '"items": {"thing": {"use": {"do": {"enchant": 1}}}}'
    play 'use 1 on 2'
    assert_state code '"wrong_item"'
}

@test "one of a stack is enchanted, and not all" {
    floor '@'
    player '{"pack": [{"kind": "thing"}, {"kind": "sword", "count": 2}]}'
    mod '"items": {"thing": {"use": {"do": {"enchant": 1}}}}'
    play 'use 1 on 2'
    assert_state '[.player.pack[] | [.count, .enchant]] | sort' '[[1,null],[1,1]]'
}

@test "an item keeps its marks through drop, pickup, throw and a save, and merges only with its like" {
    mod "$GEAR"
    floor '@/.'
    player '{"pack": [{"kind": "sword", "enchant": 2, "affix": "keen"}, {"kind": "wand", "charges": 1}]}'
    sit 'throw 1 at 1 0' 'drop 1'
    assert_state '[.items[] | [.kind, .x, .enchant, .affix, .charges]] | sort' \
        '[["sword",1,null,null,null],["sword",1,2,"keen",null],["wand",0,null,null,1]]'
    resume pickup d pickup
    assert_state '[.player.pack[] | [.kind, .count, .enchant, .affix, .charges]]' \
        '[["wand",1,null,null,1],["sword",1,null,null,null],["sword",1,2,"keen",null]]'
    assert_schema save save.json
}

@test "an enchantment is the level of an item's hooks and of its affix's" {
    mod "$GEAR"
    floor '@n'
    player '{"pack": [{"kind": "sword", "enchant": 2, "affix": "keen", "worn": true}]}'
    play d 'equip 1' d
    assert_each 'hits + marks' '[[17,3],[],[10]]'
}

@test "with reach, step and travel close in where move strikes" {
    floor '@.d'
    mod '"items": {"pike": {"glyph": "/", "carried": true, "slot": "weapon", "melee": {"area": {"line": 2}}}}'
    player '{"pack": [{"kind": "pike", "worn": true}]}'
    play state
    assert_state '[.actions[] | select(test("^(move|step)"))]' '["move east","step east"]'
    for command in 'move east' 'travel 2 0'; do
        play "$command"
        assert_state '[picture, (events("hit") | length)]' '["@.d",1]'
    done
    for command in 'step east' 'travel 1 0'; do
        play "$command"
        assert_state '[picture, hps]' '[".@d",[20]]'
    done
    play 'preview step east' 'step east' 'step east'
    assert_each '[.preview.landing.x, .error.code, .turn]' '[[1,null,0],[null,null,1],[null,"blocked",1]]'
}

@test "a weapon's shape: reach, cleave, and a cost" {
    floor '.d.' '@.n' '.d.'
    player '{"pack": [{"kind": "sword", "worn": true}]}'
    mod '"items": {"sword": {"melee": {"area": {"line": 2}}}}'
    play d
    assert_state '[.player.x, hps]' '[0,[20,30,20]]'
    floor '.d' '@n' '.d'
    mod '"counters": {"mark": {"start": 1}}, "items": {"sword": {"melee": {"area": {"arc": 1}, "cost": {"counter": "mark"}}}}'
    play d d
    assert_each 'code // hps' '[[10,30,10],"cost"]'
}

@test "an item that is not carried acts when stepped on, and a fragile one on whom it hits" {
    floor '@i.d'
    mod '"items": {"thing": {"carried": false, "use": {"do": {"damage": 3}}}}'
    play d
    assert_state '[hurts, .items]' '[[3],[]]'
    mod '"items": {"thing": {"fragile": true, "use": {"do": {"damage": 3}}}}'
    play d 'throw 1 east'
    assert_state '[hurts, hits, .items]' '[[],[3],[]]'
}

@test "a counter keeps within its bounds, mends by turns and by rest, and may reset on each floor" {
    floor '@>'
    DEPTH=2 next_floor '@'
    spell '"do": [{"count": "wind", "add": -99}, {"count": "mark", "add": 4, "reset": true}, {"count": "tally", "add": 9}]' \
        '"counters": {"wind": {"start": 9, "most": 9, "each_turn": 1, "each_rest": 2},
        "mark": {"start": 1, "resets": true}, "tally": {"most": 5, "hidden": true}}'
    play 'skill 1' d wait rest descend
    assert_each '[.turn, (.player.counters | .wind, .mark, .tally), [events("count")[].counter]]' \
        '[[1,1,4,5,["wind","mark"]],[2,2,4,5,[]],[3,5,4,5,[]],[5,9,4,5,[]],[5,9,1,5,[]]]'
}

@test "skills come from the kit, from a level, and from an item while it is worn" {
    floor '@'
    player '{"pack": [{"kind": "ring"}]}'
    spell '"do": [{"give": {"levels": 1}}]}, "blink": {"at_level": 2' '"items": {"ring": {"skill": "dash"}}'
    play state 'equip 1' 'skill 1' 'equip 1'
    assert_each '[.player.skills[] | "\(.slot) \(.id) \(.cooldown)"]' \
        '[["1 spell 0"],["1 spell 0","2 dash 3"],["1 spell 0","2 dash 2","3 blink 0"],["1 spell 0","2 blink 0"]]'
}

@test "only skills that are offered turn up, on every floor if the rules say so" {
    floor '@>'
    mod '"learning": {"every_floor": true, "offers": 9, "active": 1, "passive": 1}, "skills": {"spell": {"offered": false}}'
    play d descend
    assert_state '[.mode, (.offers | length), any(.offers[]; .id == "spell")]' '["choose",7,false]'
}

@test "gear may change max HP while it is worn, and a ware may take steps, once a floor" {
    floor '@S'
    player '{"pack": [{"kind": "ring"}]}'
    mod '"items": {"ring": {"traits": {"max_hp": -30}}},
        "wares": {"gift": {"place": "shop", "price": 5, "once": true, "do": {"give_item": "thing"}}}'
    play 'equip 1' 'equip 1' d '2*buy gift'
    assert_each '[code != null, (.player | .max_hp, .gold), (carried | length)]' \
        '[[false,70,30,1],[false,100,30,1],[false,100,30,1],[false,100,25,2],[true,100,25,2]]'
}

@test "a skill is offered only while its conditions hold" {
    floor '@>'
    mod '"learning": {"every_floor": true, "offers": 9, "active": 1},
        "skills": {"pierce": {"offer_if": {"gold": 31}}, "lifesteal": {"offer_if": {"gold": 30}}}'
    play d descend
    assert_state '[.offers[].id | select(. == "pierce" or . == "lifesteal")]' '["lifesteal"]'
}

@test "a choice begins with one skill that is offered first, and holds more only for lack of others" {
    local first='{"offered_first": true, "traits": {"armor": 1}}'
    floor '@>'
    mod '"learning": {"every_floor": true, "offers": 2}, "skills": {"z1": '"$first"', "z2": '"$first"'}'
    play d descend
    assert_state '[.offers[].id | startswith("z")]' '[true,false]'
    dx-engine --rules "$RULES" --print-rules | jq '.skills |= with_entries(.value.offered = (.key | startswith("z")))' >few.json
    RULES=$PWD/few.json
    play d descend
    assert_state '[.offers[].id] | sort' '["z1","z2"]'
}

@test "under no_repeats what one choice passed over is left out of the next alone, even after a save" {
    floor '@>'
    DEPTH=2 next_floor '@>'
    DEPTH=3 next_floor '@>'
    mod '"learning": {"every_floor": true, "offers": 2, "no_repeats": true},
        "skills": {"z1": {"offered_first": true, "traits": {"armor": 1}}}'
    play d descend 'choose 2' d descend 'choose 1' d descend
    assert_each '.offers[0].id == "z1"' '[false,true,false,false,false,false,false,true]'
    sit d descend 'choose 2'
    resume d descend
    assert_state '[.mode, .offers[0].id == "z1"]' '["choose",false]'
    assert_schema save save.json
}

@test "a skill can be used on an item, and a floor sells only some of the wares that spawn" {
    floor '@S'
    player '{"pack": [{"kind": "sword"}]}'
    spell '"do": [{"enchant": 1}]' '"floors": {"wares": 1}, "wares": {
        "x1": {"place": "shop", "price": 1, "spawn": [{"weight": 1}], "do": "map"},
        "x2": {"place": "shop", "price": 1, "spawn": [{"weight": 1}], "do": "map"}}'
    play 'skill 1 on 1' d
    assert_state '[.player.pack[0].enchant, ([.offers[].id | select(startswith("x"))] | length)]' '[1,1]'
}

@test "give_loot draws from its pool by weight" {
    spell '"do": [{"give_loot": "bag"}]' '"pools": {"bag": {"items": {"thing": 3, "ring": 1, "sword": 0}}}'
    floor '@'
    play '200*skill 1'
    assert_state '[(carried | sort | map(.[0])), (carried[] | select(.[0] == "thing")[1] | . > 130 and . < 170)]' '[["ring","thing"],true]'
}

@test "a drop comes from its pool" {
    monster '"hp": 1, "drops": [{"pool": "bag"}]' '"pools": {"bag": {"items": {"ring": 1}}}'
    floor '@m'
    play d
    assert_state '[.items[].kind]' '["ring"]'
}

@test "an item's hook can name the item, to recharge or enchant it" {
    mod '"enemies": {"dummy": {"hp": 1}}, "items": {"thing": {"passive": true, "charges": 2, "use": {"do": {"count": "mark", "add": 1}},
        "on": {"kill": [{"recharge": 3, "item": "thing"}, {"enchant": 1, "item": "sword"}]}}}'
    floor '@d'
    player '{"pack":[{"kind":"thing"},{"kind":"sword"}]}'
    play d
    assert_state '[.player.pack[] | [.charges, .enchant]]' '[[5,null],[null,1]]'
}

@test "a second item that fuses enchants the first, even with a full pack" {
    mod '"pack": {"size": 1}, "items": {"thing": {"passive": true, "fuses": true, "per_enchant": {"traits": {"attack": 5}}}}'
    floor '@iid'
    play d d d
    assert_state '[carried, .player.pack[0].enchant, hits]' '[[["thing",1]],1,[15]]'
}

@test "what is past an item's carry limit stays on the floor, whether found or given" {
    floor '@ii.'
    spell '"do": {"give_item": "thing", "count": 4}' '"items": {"thing": {"carry_limit": 3}}'
    play d 'skill 1' d pickup
    assert_each '[code, carried[0][1], ([.items[].count] | add)]' '[[null,1,1],[null,3,3],[null,3,3],["pack_full",3,3]]'
    play 'skill 1' 'drop 1' pickup
    assert_state '[carried, [.items[] | select(.x == 0).count]]' '[[["thing",3]],[1]]'
}

@test "a ware may be an item, whose texts it takes, and be sold only while its conditions hold" {
    mod '"items": {"ring": {"name": "band"}}, "wares": {"ring": {"place": "shop", "item": "ring", "price": 7, "if": {"carries": "ring", "not": true}}}'
    floor '@S'
    play d 'buy ring' 'buy ring'
    assert_each '[code, .player.gold, carried, any(.offers[]; .id == "ring")]' '[[null,30,[],true],[null,23,[["ring",1]],false],["not_sold_here",23,[["ring",1]],false]]'
    assert_equal "$(head -n 1 states | jq -r .legend.wares.ring.name)" band
}

@test "a monster rusts what is worn in a slot, as far as plain, and its hook earns no warning" {
    floor '@m'
    player '{"pack": [{"kind": "sword", "enchant": 3}, {"kind": "sword", "enchant": 3, "worn": true}]}'
    monster '"on": {"hit": {"enchant": -2, "slot": "weapon"}}'
    play wait wait wait
    assert_each '[[.player.pack[].enchant], (events("improve") | length)]' '[[[3,1],1],[[3,null],1],[[3,null],0]]'
    monster '"on": {"hit": [{"enchant": -2, "slot": "weapon"}, {"enchant": 1, "item": "sword"}]}'
    run dx-engine --rules mod.json --check
    refute_output --partial enemies.monster.on
}

@test "an enchantment is taken only off a chosen item that has one" {
    floor '@'
    player '{"pack": [{"kind": "thing"}, {"kind": "sword"}, {"kind": "sword", "enchant": 2}]}'
    mod '"items": {"thing": {"use": {"do": {"enchant": -1}}}}'
    play 'use 1 on 2' 'use 1 on 3'
    assert_each 'code // [.player.pack[].enchant]' '["wrong_item",[null,1]]'
}

@test "an unknown scroll that enchants works on the weapon in hand" {
    floor '@i'
    mod '"items": {"thing": {"unknown_as": "scroll", "use": {"do": {"enchant": 2}}},
        "leaf": {"glyph": "?", "carried": true, "look_of": "scroll"}}'
    player '{"pack": [{"kind": "sword", "worn": true}]}'
    play d 'use 2'
    assert_each '[.player.pack[] | [.kind, .enchant]]' '[[["sword",null],["leaf",null]],[["sword",2]]]'
}

@test "a forecast counts the plain damage steps of a weapon's blow" {
    floor '@n'
    mod '"items": {"sword": {"melee": {"do": [{"strike": 100, "weapon": true}, {"damage": 4}]}}}'
    player '{"pack": [{"kind": "sword", "worn": true}]}'
    play state d
    assert_each '.enemies[0] | [.hp, .forecast.melee, .forecast.blows]' '[[40,14,3],[26,14,2]]'
}
