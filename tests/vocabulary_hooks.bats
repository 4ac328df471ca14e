#!/usr/bin/env bats
# Each trigger, the order of hooks, and the bounds of a chain.

load sandbox

# marking TRIGGER...: hooks that each mark their own place in the list.
marking() {
    local trigger place=0
    ON=''
    for trigger; do
        ON+="${ON:+, }$trigger: {\"count\": \"mark\", \"add\": $((++place)), \"who\": \"player\"}"
    done
    ON="\"on\": {$ON}"
}

@test "the triggers of the player's own acts" {
    floor '@.>'
    DEPTH=2 next_floor '@'
    player '{"pack": [{"kind": "thing"}]}'
    marking '"turn"' '"wait"' '"step"' '"cast"' '"use"' '"level"' '"floor"'
    spell '"do": [{"give": {"levels": 1}}]' '"player": {'"$ON"'}, "items": {"thing": {"gives": {"gold": 1}}}'
    play wait d 'skill 1' 'use 1' d descend
    assert_each marks '[[2,1],[3,1],[6,4,1],[5,1],[3,1],[7]]'
}

@test "the triggers of a blow, for the one who strikes and the one who is struck" {
    floor '@d'
    marking '"attack"' '"hit"' '"miss"' '"kill"' '"hurt"' '"dodge"' '"low_hp"' '"dying"' '"death"' '"notice"'
    mod '"player": {'"$ON"'}, "enemies": {"dummy": {"hp": 25, '"$ON"'}}'
    play d d d
    assert_each marks '[[1,5,10,2],[1,5,7,2],[1,8,9,4,2]]'
    mod '"player": {'"$ON"'}, "enemies": {"dummy": {"traits": {"dodge": 99}, '"$ON"'}}, "hits": {"dice": 1, "sides": 2}'
    play d
    assert_state marks '[1,10,3,6]'
}

@test "a hook knows the other party and the amount" {
    floor '@m'
    monster '"on": {"hurt": {"damage": {"of": "amount", "percent": 30}}, "hit": {"heal": {"of": "amount"}},
        "death": {"effect": "glow"}}'
    play d d d
    assert_each '[hurts, hps, [.player.effects[].id]]' '[[[3,4],[14],[]],[[3,4],[8],[]],[[],[],["glow"]]]'
}

@test "the player's hooks change a monster's mind, and a kill's effect is the killer's" {
    floor '@d.'
    mod '"player": {"on": {"hit": {"become": "asleep"}, "kill": {"effect": "glow"}}}'
    play d d
    assert_each '[.enemies[].state, .player.effects[].id]' '[["sleep"],["glow"]]'
}

@test "dying can save a life, once if it spends what it needs" {
    floor '@m'
    player '{"hp": 3, "pack": [{"kind": "thing"}]}'
    mod '"items": {"thing": {"passive": true, "on": {"dying": [{"heal": 2}, {"take_item": "thing"}]}}}'
    play wait wait
    assert_each '[.mode, .player.hp]' '[["play",2],["dead",0]]'
    rm player.json
    monster '"hp": 10, "on": {"dying": [{"heal": 10}, {"transform": "newt"}]}'
    play d
    assert_state '[picture, hps, .player.xp]' '["@n",[40],0]'
}

@test "push, pushed and collide fire for both parties, and for what was hit" {
    floor '@d..='
    marking '"push"' '"pushed"' '"collide"'
    zap '{"push": 3}' '"player": {"on": {"push": {"count": "mark", "add": {"of": "amount", "percent": 1000}}}},
        "enemies": {"dummy": {'"$ON"'}}, "tiles": {"gate": {"on": {"collide": {"tile": "moss"}}}}'
    assert_state '[marks, picture]' '[[3,20,2],"@..d,"]'
}

@test "a push's hook can tell whether it ended in a collision" {
    floor '@d.'
    spell '"range": 2, "do": [{"push": 1}]' '"player": {"on": {"push": {"effect": "glow", "if": "collided"}}}'
    play '2*skill 1'
    assert_each '.enemies[0] | held' '[[],[["glow",4]]]'
}

@test "an effect's start and end fire once, and a cure is no end" {
    floor '@'
    marking '"start"' '"end"' '"turn"'
    base '"effects": {"glow": {"turns": 2, '"$ON"'}}'
    spell '"do": [{"effect": "glow"}]'
    play '2*skill 1' '3*wait'
    assert_each marks '[[1,3],[3],[3],[2],[]]'
    chant '{"effect": "glow"}, {"cure": "glow"}'
    assert_state marks '[1]'
}

@test "shatter fires where a flask breaks" {
    floor '@..d.'
    player '{"pack": [{"kind": "thing", "count": 2}]}'
    mod '"items": {"thing": {"fragile": true, "on": {"shatter": [{"tile": "moss"}, {"heal": 1}, {"damage": 5}]}}}'
    play 'throw 1 at 1 0' 'throw 1 east'
    assert_each '[.tiles[0], hps, .items, .player.hp]' '[[".,...",[20],[],100],[".,.,.",[15],[],100]]'
}

@test "the triggers of a tile" {
    floor '@,.='
    marking '"step"' '"turn"' '"leave"' '"exposed"' '"tick"' '"bump"'
    spell '"range": 3, "do": [{"damage": 1, "type": "cold"}]' \
        '"tiles": {"moss": {'"$ON"'}, "gate": {"on": {"bump": {"count": "mark", "add": 6}}}}'
    play d d 'skill 1 at 1 0' d
    assert_each '[.turn, marks]' '[[1,[1,5,2]],[2,[3,5]],[3,[4,5]],[4,[6,5]]]'
}

@test "hooks run in order: the player's own, skills, items with their affixes, and effects" {
    floor '@'
    player '{"skills": [{"id": "knack"}], "effects": [{"id": "glow", "turns": 5}],
        "pack": [{"kind": "ring", "worn": true, "affix": "odd"}, {"kind": "sword"}, {"kind": "thing"}]}'
    mark() { echo "\"on\": {\"wait\": {\"count\": \"mark\", \"add\": $1}}"; }
    mod '"player": {'"$(mark 1)"'}, "skills": {"knack": {'"$(mark 2)"'}}, "effects": {"glow": {'"$(mark 6)"'}},
        "affixes": {"odd": {"slots": ["ring"], '"$(mark 4)"'}},
        "items": {"ring": {'"$(mark 3)"'}, "sword": {'"$(mark 9)"'}, "thing": {"passive": true, '"$(mark 5)"'}}'
    play wait
    assert_state marks '[1,2,3,4,5,6]'
    rm player.json
    floor '@d'
    mod '"monsters": {"on": {"hurt": {"damage": 1}}}, "enemies": {"dummy": {"on": {"hurt": {"damage": 2}}}}'
    play d
    assert_state hurts '[1,2]'
}

@test "a hook never runs inside itself, so thorns against thorns end" {
    floor '@d'
    mod '"player": {"on": {"hurt": {"damage": 1}}}, "enemies": {"dummy": {"on": {"hurt": {"damage": 2}}}}'
    play d
    assert_state '[hits, hurts]' '[[10,1],[2]]'
}

@test "a chain is at most 12 deep, and a wide one ends too" {
    floor '@n'
    zap '{"cast": "echo"}' '"moves": {"echo": {"range": 1, "do": [{"damage": 1}, {"cast": "echo"}]}}'
    assert_state hps '[29]'
    chant '{"cast": "echo"}' '"counters": {"mark": {"hidden": true}}, "moves": {"echo": {"do": [{"count": "mark", "add": 1},
        {"cast": "echo"}, {"cast": "echo"}, {"cast": "echo"}, {"cast": "echo"}, {"cast": "echo"}, {"cast": "echo"}]}}'
    assert_state '[.turn, .player.counters.mark > 12, .player.counters.mark < 20000]' '[1,true,true]'
}

@test "one death sets off the next" {
    floor '@.ddd.n'
    mod '"enemies": {"dummy": {"hp": 5, "on": {"death": {"area": {"burst": 2}, "affects": "all", "do": {"damage": 5}}}}}'
    play fire
    assert_state '[picture, hps, hurts]' '["@.....n",[35],[5]]'
}

@test "damage, inflict, healed, pickup and friend_death, and a bump into a bystander" {
    floor '@idn'
    player '{"hp": 50}'
    marking '"damage"' '"inflict"' '"healed"' '"pickup"' '"friend_death"' '"bump"'
    spell '"range": 1, "do": [{"damage": 1}, {"effect": "glow"}, {"heal": 1, "who": "self"}, "kill"]' \
        '"player": {'"$ON"'}, "enemies": {"newt": {'"$ON"'}}'
    play d 'skill 1'
    assert_each marks '[[4],[1,2,3,5]]'
    floor '@d'
    mod '"factions": {"folk": {"stance": "neutral"}}, "enemies": {"dummy": {"faction": "folk", "on": {"bump": {"become": "ally"}}}}'
    play d
    assert_state '[picture, hps, .enemies[0].side]' '["@d",[20],"ally"]'
}

@test "the player is the killer of what burns, and of what a barrel of the player's bursting kills" {
    base '"player": {"on": {"kill": {"count": "mark", "add": 1}}}'
    floor '@dn'
    mod '"enemies": {"dummy": {"flags": ["inert"], "on": {"death": {"area": {"blast": 1}, "affects": "all",
        "do": {"damage": 40, "if": {"kind": "newt"}}}}}}'
    play d d
    assert_state '[hps, .player.xp, marks]' '[[],10,[1,1]]'
    floor '@d'
    spell '"range": 1, "do": {"tile": "lava"}' '"tiles": {"lava": {"on": {"turn": {"damage": 20}}}}'
    play 'skill 1' wait
    assert_state '[hps, .player.xp, .player.counters.mark]' '[[],10,1]'
}

@test "a monster that dies of its own effect's hook rewards the player" {
    floor '@....m'
    zap '{"effect": "glow"}' '"effects": {"glow": {"on": {"step": {"damage": 20}}}}'
    assert_state '[hps, .player.gold]' '[[],35]'
}

@test "what a thing does when the player pushes it is the player's doing" {
    floor '@d.m'
    spell '"area": {"bolt": 1}, "do": {"push": 1}' \
        '"enemies": {"dummy": {"flags": ["inert"], "on": {"pushed": {"area": {"burst": 1}, "who": "self", "affects": "others", "do": "kill"}}}}'
    play 'skill 1 east'
    assert_state '[picture, .player.gold]' '["@.d.",35]'
}

@test "a summoned thing intends nothing" {
    mod '"enemies": {"monster": {"behavior": {"do": {"summon": "dummy", "most": 1}}}, "dummy": {"flags": ["inert"]}}'
    floor '@..m'
    play wait wait
    assert_state '[.enemies[] | select(.kind == "dummy") | .intent]' '[null]'
}

@test "low_hp fires on the way below half, and not again while below it" {
    floor '@.'
    spell '"do": {"damage": 10}' '"player": {"on": {"low_hp": {"count": "mark", "add": 1}}}'
    player '{"hp": 60}'
    play '3*skill 1'
    assert_each '[.player.hp, marks]' '[[50,[]],[40,[1]],[30,[]]]'
}

@test "a hazard's end fires once, where it lay, and the turn before it is told as a risk" {
    floor '.@.d'
    spell '"range": 2, "do": {"hazard": "fuse"}' \
        '"hazards": {"fuse": {"glyph": "*", "turns": 3, "on": {"end": {"area": {"blast": 1}, "do": {"damage": 8}}}}}'
    play 'skill 1 at 2 0' wait wait wait
    assert_each '[.player.hp, hps]' '[[100,[20]],[100,[20]],[92,[12]],[92,[12]]]'
    assert_each '[.risks[]? | select(.command == "wait" or .command == "move west") | [.command, .hazard, .damage]]' \
        '[[],[["wait","fuse",8]],[],[]]'
}

@test "equip and unequip fire on that piece alone, however it comes off" {
    floor '@..'
    player '{"pack": [{"kind": "sword", "affix": "keen"}, {"kind": "sword"}, {"kind": "ring"}]}'
    marking '"equip"' '"unequip"'
    mod '"items": {"sword": {'"$ON"'}}, "affixes": {"keen": {"slots": ["weapon"], "on": {"equip": {"count": "mark", "add": 9}}}}'
    play 'equip 1' 'equip 3' 'equip 2' 'equip 2' 'equip 2' 'drop 2' 'equip 1' 'throw 1 east'
    assert_each marks '[[1,9],[],[2,1],[2],[1],[2],[1,9],[2]]'
}

@test "taking off what would kill is known to be deadly" {
    floor '@'
    player '{"hp": 5, "pack": [{"kind": "ring", "worn": true}]}'
    mod '"items": {"ring": {"on": {"unequip": {"damage": 5}}}}'
    play state 'equip 1'
    assert_each '[.mode, any(.deadly[]?; . == "equip 1")]' '[["play",true],["dead",false]]'
}

@test "a shot that only its blast lands has the risk of the victim's hook" {
    floor '@..' '..m'
    player '{"pack": [{"kind": "bomb", "worn": true}]}'
    monster '"on": {"hurt": {"damage": 7}}' '"items": {"bomb": {"glyph": "*", "carried": true, "slot": "ammo", "blow": {"blast": 1}}}'
    play state
    assert_state '[.risks[]? | select(.command == "fire east").damage]' '[7]'
}
