#!/usr/bin/env bats
# Each step, and the quantities that steps take. Those that move an actor are in vocabulary_movement.bats.

load sandbox

@test "damage ignores defence but not resistance or a shield, and a strike is a share of attack" {
    FIGURES='"defense":10' floor '@.d'
    zap '{"damage": 6}, {"damage": 6, "type": "fire"}, {"strike": 120}, {"strike": 1, "least_percent": 10}' \
        '"enemies": {"dummy": {"resist": {"fire": 50}}}'
    assert_state '[hits, hps]' '[[6,3,6,2],[3]]'
    player '{"pack": [{"kind": "sword", "worn": true}], "melee_bonus": 100}'
    zap '{"strike": 100, "weapon": true}, {"strike": 100}'
    assert_state '[events("hit")[] | [.by, .damage]]' '[["melee",10],["skill",5]]'
    player '{"effects": [{"id": "shield", "amount": 50, "turns": 9}]}'
    chant '{"damage": 8}, "trap"'
    assert_state '[.player.hp, .player.effects[0].amount]' '[90,42]'
}

@test "kill, heal, give, raise and corrode change figures" {
    FIGURES='"defense":10' floor '@.d'
    zap '"kill"'
    assert_state '[hps, .player.xp, .player.gold]' '[[],10,35]'
    zap '{"damage": 9}, {"heal": 2}, {"give": {"heal": 3, "gold": 7}}, {"corrode": 30}, {"raise": "attack", "add": -9}'
    assert_state '[.player.gold, (.enemies[0] | .hp, .defense, .attack)]' '[30,16,3,0]'
    player '{"hp": 95}'
    chant '{"heal": 20}, {"give": {"gold": 7}}, {"raise": "max_hp", "add": -40}, {"raise": "defense", "add": 2}'
    assert_state '[events("heal")[0].amount, (.player | .gold, .hp, .max_hp, .defense)]' '[5,37,60,60,2]'
}

@test "effect, cure and prolong" {
    floor '@.d'
    chant '{"effect": "glow"}, {"prolong": "glow", "turns": 3}, {"prolong": "glow"}, {"cure": "glow", "turns": 2}'
    assert_state '.player | held' '[["glow",7]]'
    chant '{"effect": "glow"}, {"cure": "glow"}, {"prolong": "glow"}, {"effect": "shield", "turns": 2, "amount": 9}'
    assert_state .player.effects '[{"id":"shield","amount":9,"turns":2}]'
    chant '{"effect": "rot", "amount": 4}' '"effects": {"rot": {"turns": 3, "stacks": 5}}'
    assert_state .player.effects '[{"id":"rot","amount":4,"turns":3}]'
    zap '{"effect": "glow"}, {"effect": "rot"}, {"effect": "rot"}, {"effect": "shield", "turns": 4, "amount": 1}' \
        '"effects": {"rot": {"turns": 3, "stacks": 5, "damage": 2}}, "enemies": {"dummy": {"immune": ["glow", "shield"]}}'
    assert_state '.enemies[0] | [.hp, held]' '[16,[["rot",2]]]'
}

@test "a quantity adds a base, a share of a figure, and so much a floor" {
    local steps='' quantity
    DEPTH=4 floor '@..n'
    player '{"hp": 70, "defense": 3, "level": 2}'
    for quantity in '"base": 1, "of": "none"' '"base": 1, "per_floor": 1.5' '"of": "hp"' '"of": "max_hp", "percent": 10' \
        '"of": "lost_hp"' '"of": "attack"' '"of": "attack", "whose": "target"' '"of": "defense"' '"of": "level"' \
        '"of": "gold", "percent": 50' '"of": "distance"' '"of": "amount"' '"of": "hp", "whose": "target"' \
        '"counter": "mark", "percent": -100'; do
        steps+=", {\"count\": \"mark\", \"add\": {$quantity}}"
    done
    zap "{\"damage\": 9}$steps"
    assert_state marks '[1,7,70,10,30,10,6,3,2,15,3,9,31,-197]'
    spell '"do": [{"count": "mark", "add": {"base": 10, "roll": 2}}]'
    play '30*skill 1'
    assert_replies 'map(marks[]) | unique' '[10,11,12]'
    player '{"skills": [{"id": "spell", "level": 3}]}'
    chant '{"count": "mark", "add": {"base": [1, 2, 4]}}, {"count": "mark", "add": {"base": [8, 16]}}'
    assert_state marks '[4,16]'
}

@test "who, if, chance, else, do and roll choose what happens to whom" {
    floor '@dn'
    spell '"area": {"line": 2}, "do": [
        {"damage": 1, "who": "self"}, {"damage": 2, "who": "player"}, {"damage": 1, "who": "target"},
        {"damage": 2, "if": {"kind": "newt"}, "else": {"damage": 3}}, {"damage": 9, "chance": 0, "else": {"damage": 4}}]'
    play 'skill 1'
    assert_state '[hurts, hits]' '[[1,2],[1,1,3,2,4,4]]'
    spell '"area": {"line": 2}, "do": [{"do": [{"damage": 1}, {"damage": 2}]},
        {"roll": {"of": "hp"}, "against": 17, "do": {"damage": 5}, "else": {"damage": 6}}]'
    play 'skill 1'
    assert_state hits '[1,2,1,2,6,5]'
}

@test "area, each_tile and cast take steps somewhere else" {
    floor '@.dn.d'
    zap '{"damage": 1}, {"area": {"blast": 1}, "do": {"damage": 2}}'
    assert_state hps '[17,38,20]'
    zap '{"area": {"burst": 2}, "who": "target", "affects": "all", "do": {"damage": 2}}'
    assert_state '[.player.hp, hps]' '[98,[20,38,20]]'
    zap '{"cast": "ray"}' '"moves": {"ray": {"area": {"line": 3}, "cost": {"hp": 50}, "do": {"damage": 4}}}'
    assert_state '[.player.hp, hps]' '[100,[16,36,20]]'
    spell '"area": {"line": 4}, "do": [{"each_tile": {"tile": "moss", "if": "empty", "else": {"damage": 1}}}]'
    play 'skill 1'
    assert_state '[.tiles[0], hps]' '[".,..,.",[19,39,20]]'
}

@test "delay and interrupt cost a monster its turn and its move" {
    floor '@m'
    spell '"range": 1, "do": [{"delay": 200}]'
    play 'skill 1' wait wait
    assert_each hurts '[[],[],[4]]'
    spell '"range": 1, "do": ["interrupt"]' '"enemies": {"monster": {"behavior": {"cast": "stamp"}}},
        "moves": {"stamp": {"area": {"burst": 1}, "windup": 1, "cooldown": 9, "do": {"damage": 9}}}'
    play wait 'skill 1' wait
    assert_each '[(.threats | length), events("interrupt")[].move, .player.hp]' '[[1,100],[0,"stamp",100],[0,100]]'
}

@test "become changes a monster's mind or side, transform its kind, and vanish removes it" {
    floor '@.m..'
    zap '{"become": "asleep"}'
    assert_state '[picture, .enemies[0].state]' '["@.m..","sleep"]'
    zap '{"become": "fleeing"}'
    assert_state '[picture, .enemies[0].state]' '["@..m.","flee"]'
    zap '{"become": "ally"}'
    assert_state '[.enemies[0].side, types]' '["ally",["skill","join"]]'
    zap '{"become": "ally"}, {"become": "hostile"}'
    assert_state '[picture, .enemies[0].side]' '["@m...",null]'
    zap '{"become": "awake"}' '"enemies": {"monster": {"notice": 1}}'
    assert_picture '@m...'
    zap '{"become": "awake"}, {"become": "idle"}' '"enemies": {"monster": {"notice": 1}}'
    assert_picture '@.m..'
    zap '{"damage": 5}, {"transform": "newt"}'
    assert_state '.enemies[0] | [.id, .kind, .hp, .max_hp, .attack]' '[1,"newt",30,40,6]'
    zap '"vanish"'
    assert_state '[hps, .player.xp, types]' '[[],0,["skill","vanish"]]'
}

@test "the summoned are bounded in number and in time, and are worth nothing" {
    floor '...' '.@.' '...'
    spell '"do": [{"summon": "dummy", "count": 2, "most": 3, "turns": 4}]'
    play '3*skill 1' wait wait wait
    assert_each '[code, (.enemies | map(select(.side == "ally")) | length)]' \
        '[[null,2],[null,3],["blocked",3],[null,3],[null,1],[null,0]]'
    floor '@.m...'
    monster '"behavior": {"do": {"summon": "monster", "most": 1}}, "hp": 1'
    play wait wait d d
    assert_each '[picture, .player.xp]' '[["@mm...",0],["@mm...",0],["@.m...",0],[".@m...",0]]'
}

@test "split halves a monster, and its halves never outgrow it" {
    floor '@m..'
    monster '"hp": 31, "behavior": "wait", "on": {"hurt": "split"}'
    play d
    assert_state '[picture, hps, ([.enemies[].max_hp] | add)]' '["@mm.",[11,10],31]'
}

@test "what a thief steals comes back with its death, unless it has vanished" {
    floor '@m'
    player '{"pack": [{"kind": "sword", "worn": true}, {"kind": "thing", "count": 3}]}'
    monster '"on": {"hit": [{"steal": "gold", "amount": 12}, {"steal": "item"}]}'
    play d d d
    assert_each '[.player.gold, carried, [.items[].count]]' \
        '[[18,[["sword",1]],[]],[35,[["sword",1]],[3]],[35,[["sword",1],["thing",3]],[]]]'
    monster '"on": {"hit": [{"steal": "gold"}, "vanish"]}'
    play wait
    assert_state '[.player.gold, hps]' '[0,[]]'
}

@test "a share of gold that comes to nothing steals nothing" {
    floor '@m'
    player '{"gold": 5}'
    monster '"on": {"hit": {"steal": "gold", "amount": {"of": "gold", "percent": 10}}}'
    play wait
    assert_state .player.gold 5
}

@test "give_item, take_item and drop" {
    floor '@.d'
    zap '{"give_item": "thing", "count": 5}, {"take_item": "thing", "count": 2}, {"take_item": "ring"}, {"drop": "ring", "count": 2}'
    assert_state '[carried, [.items[] | [.kind, .count, .x]]]' '[[["thing",3]],[["ring",2,2]]]'
    chant '{"give_item": "thing"}, {"give_item": "ring"}' '"pack": {"size": 1}'
    assert_state '[carried, [.items[] | [.kind, .x]]]' '[[["thing",1]],[["ring",0]]]'
}

@test "identify, map, learn, refresh, tell and win" {
    floor '@#..'
    spell '"do": [{"give_item": "tonic"}, "identify", "map"]' '"items": {
        "tonic": {"glyph": "t", "carried": true, "unknown_as": "potion", "gives": {"heal": 1}},
        "murky": {"glyph": "t", "carried": true, "look_of": "potion"}}'
    look 'skill 1'
    assert_state '[events("receive")[0].item, carried, .tiles]' '["murky",[["tonic",1]],[".#.."]]'
    chant '{"learn": "dash"}, {"learn": "dash"}, {"learn": "pierce"}, {"learn": "auto_lock"}'
    assert_state '[.player.skills[] | [.id, .level]]' '[["spell",1],["dash",2],["pierce",1]]'
    player '{"skills": [{"id": "spell"}, {"id": "dash", "cooldown": 9}, {"id": "blink", "cooldown": 9}]}'
    chant '{"refresh": 2}, {"refresh": 3, "skill": "dash"}'
    assert_state '[.player.skills[].cooldown]' '[0,3,6]'
    chant '{"tell": "end"}, {"tell": "end"}, "win", {"damage": 999}' '"story": {"end": {"by_step": true}}'
    assert_state '[.mode, .player.hp, types]' '["won",100,["skill","story","victory"]]'
}

@test "hazard and noise act on a place" {
    floor '@..d...'
    zap '{"hazard": "mist", "radius": 1}'
    assert_state 'drawn(.hazards[])' '"..mmm.."'
    FIGURES='"state":"sleep"' floor '@..d.d.d'
    zap '{"noise": 2}'
    assert_state '[.enemies[].state]' '["chase","chase","sleep"]'
}

@test "pay takes its steps only if the price is paid, and clear takes the items off a tile" {
    floor '@ii'
    spell '"range": 1, "do": [{"pay": {"gold": 20}, "who": "self", "do": "clear", "else": {"damage": 1, "who": "self"}}, {"tile": "moss"}]'
    play '2*skill 1 at 1 0'
    assert_each '[.player.gold, hurts, [.items[].x]]' '[[10,[],[2]],[10,[1],[2]]]'
}

@test "a hostile summons is the player's foe though the player calls it, and keeps to its most" {
    floor '.@.'
    spell '"do": {"summon": "monster", "hostile": true, "most": 1}'
    play 'skill 1' 'skill 1' wait
    assert_state '[.enemy_count, [.enemies[].side], hurts]' '[1,[null],[4]]'
}
