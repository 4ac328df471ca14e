#!/usr/bin/env bats
# Pushes, pulls, swaps, leaps and collisions.

load sandbox

@test "a push goes its length, or ends in a collision that hurts both" {
    floor '@d....'
    zap '{"push": 2}'
    assert_state '[picture, hps]' '["@..d..",[20]]'
    zap '{"push": 2}' '"player": {"traits": {"push": 1}}'
    assert_picture '@...d.'
    zap '{"push": 9}'
    assert_state '[picture, hps]' '["@....d",[17]]'
    floor '@d.n.'
    zap '{"push": 3}' '"enemies": {"newt": {"resist": {"blunt": -100}}}'
    assert_state '[picture, hps, events("collide")[0].other_kind]' '["@.dn.",[17,34],"newt"]'
    zap '{"push": 3}' '"enemies": {"dummy": {"hp": 3}}'
    assert_state '[picture, .player.xp]' '["@..n.",10]'
}

@test "a blast pushes away from its centre, and pulls toward it" {
    floor '.....' '..d..' '.d.d.' '@....'
    spell '"area": {"blast": 1}, "range": 5, "do": [{"push": 1}]'
    play 'skill 1 at 2 2'
    assert_picture '..d..' '.....' 'd...d' '@....'
    spell '"area": {"blast": 1}, "range": 5, "do": [{"pull": 1}]'
    play 'skill 1 at 2 2'
    assert_state '[picture, hps]' '["..... ..... .ddd. @....",[14,17,17]]'
}

@test "a line of enemies is pushed as one" {
    floor '@dd...'
    spell '"area": {"line": 3}, "do": [{"push": 2}]'
    play 'skill 1 east'
    assert_state '[picture, hps]' '["@..dd.",[20,20]]'
}

@test "a pull stops beside the user, and the user can be pushed or pulled too" {
    floor '..@...d'
    zap '{"pull": 9}'
    assert_state '[picture, hps]' '["..@d...",[20]]'
    zap '{"pull": 9, "who": "self"}'
    assert_state '[picture, hurts]' '[".....@d",[]]'
    zap '{"push": 9, "who": "self"}'
    assert_state '[picture, hurts]' '["@.....d",[]]'
}

@test "a push ends on a peril or a trap, unless the pushed floats" {
    floor '@d!..'
    zap '{"push": 3}'
    assert_state '[events("push")[0].x, hps]' '[2,[13]]'
    zap '{"push": 3}' '"enemies": {"dummy": {"flags": ["floats"]}}'
    assert_state '[picture, hps]' '["@.!.d",[20]]'
    floor '@d;..'
    zap '{"push": 3}'
    assert_state '[picture, hps]' '["@.d..",[18]]'
}

@test "a kill by the ground is the pusher's" {
    floor '@d!'
    zap '{"push": 1}' '"enemies": {"dummy": {"hp": 7}}, "player": {"on": {"kill": {"count": "mark", "add": 1}}}'
    assert_state '[.player.xp, marks]' '[10,[1]]'
}

@test "a swap puts each on the other's ground, and the steadfast do not budge" {
    floor '@.!d.'
    amend '.enemies[0] += {x: 2}'
    zap '"swap"' '"enemies": {"dummy": {"flags": ["floats"]}}'
    assert_state '[picture, hurts]' '["d.@..",[7]]'
    floor '@.d.'
    zap '"swap", {"push": 1}, {"pull": 1}' '"enemies": {"dummy": {"flags": ["steadfast"]}}'
    assert_state '[picture, hps]' '["@.d.",[20]]'
}

@test "no monster is pushed into the start room" {
    ROOMS='{"x":0,"y":0,"w":2,"h":1}' floor '@..d.'
    player '{"x": 4, "y": 0}'
    zap '{"push": 3}'
    assert_state '[picture, hps]' '["..d.@",[17]]'
}

@test "leap, advance and face move the user" {
    floor '@..#.d.'
    spell '"area": {"run": 5}, "do": ["leap"]'
    play 'skill 1 east' 'skill 1 east'
    assert_each '[code, .player.x]' '[[null,2],["blocked",2]]'
    spell '"area": {"jump": 5}, "do": ["leap"]'
    play 'skill 1 east'
    assert_picture '...#@d.'
    floor '@...d.'
    zap '"leap"'
    assert_picture '...@d.'
    spell '"area": {"line": 5}, "do": ["advance", {"strike": 100, "if": {"within": 1}}]'
    play 'skill 1 east'
    assert_state '[picture, hps]' '["...@d.",[10]]'
    floor '@.m'
    monster '"behavior": {"do": ["face", {"damage": 1, "if": {"faces": true, "who": "self"}}]}'
    play wait
    assert_state hurts '[1]'
}

@test "a lunge takes the place of what it has killed" {
    floor '@d.'
    zap '"kill", "advance"'
    assert_picture '.@.'
}

@test "teleport goes out of sight, and descend to the next floor" {
    base '"tiles": {"moss": {"is": ["blocks_sight"]}}'
    floor '@d,.'
    DEPTH=2 next_floor '.@'
    zap '"teleport"'
    assert_picture '@.,d'
    chant '"teleport"'
    assert_picture '.d,@'
    zap '"descend"'
    assert_state '[picture, .floor]' '["@.,.",1]'
    chant '"descend"'
    assert_state '[picture, .floor]' '[".@",2]'
}

@test "an announced line moves with its caster, and a move aimed at a tile stays" {
    local caster='"enemies": {"monster": {"behavior": [{"cast": "ray"}]}}'
    floor '......' '@..m.n' '......'
    spell '"area": {"blast": 1}, "range": 8, "do": [{"push": 1}]' \
        "$caster"', "moves": {"ray": {"area": {"line": 3}, "windup": 2, "cooldown": 9, "do": {"damage": 5}}}'
    play wait 'skill 1 at 3 2' wait
    assert_each '[[.threats[] | at], hurts]' '[[[[2,1],[1,1],[0,1]],[]],[[[2,0],[1,0],[0,0]],[]],[[],[]]]'
    spell '"range": 8, "do": ["swap"]' "$caster"', "moves": {"ray":
        {"range": 4, "area": {"blast": 0}, "affects": "all", "windup": 1, "cooldown": 9, "do": {"damage": 5}}}'
    play wait 'skill 1'
    assert_state '[hurts, hps]' '[[],[15,40]]'
}

@test "ice slides whoever steps on it to the far side" {
    floor '@,,,..'
    mod '"tiles": {"moss": {"on": {"step": {"push": 1}}}}'
    play 'preview d' d
    assert_each '.preview.landing.x // .player.x' '[4,4]'
}

@test "teleport never shuts the player in" {
    floor '@.&.'
    chant '"teleport"' '"tiles": {"lock": {"glyph": "&", "is": ["blocks_sight"], "opens_to": "moss", "key": "thing"}}'
    assert_state '.player.x < 2' true
    floor '@d#.'
    zap '"teleport", "swap"'
    assert_picture '@.#d'
    zap '{"damage": 1}' '"enemies": {"dummy": {"on": {"hurt": [{"teleport": true, "who": "self"}, "swap"]}}}'
    assert_picture '@.#d'
}

@test "nobody falls past the floor that leads out" {
    chant '"descend"' '"campaign": {"floors": [{"rows": ["@>"]}]}'
    assert_state .floor 1
    floor '@>'
    chant '"descend"' '"floors": {"victory_floor": 1}'
    assert_state .floor 1
}

@test "a caster that is teleported leaves no line behind" {
    floor '@.m#.'
    spell '"range": 3, "do": ["teleport"]' '"enemies": {"monster": {"behavior": {"cast": "ray"}}},
        "moves": {"ray": {"area": {"line": 2}, "windup": 1, "do": {"damage": 5}}}'
    play wait 'skill 1'
    assert_state '[picture, hurts]' '["@..#m",[]]'
}

@test "a leap at somebody lands clear of peril" {
    spell '"range": 3, "do": ["leap"]'
    floor '@!d' '###'
    play 'skill 1'
    assert_picture '@!d' '###'
    floor '@!d' '...'
    play 'skill 1'
    assert_picture '.!d' '..@'
}

@test "a pull toward a blast's centre collides with whoever stands there" {
    spell '"area": {"blast": 2}, "range": 5, "do": {"pull": 2}'
    floor '@.d.n'
    play 'skill 1 at 4 0'
    assert_state '[picture, hps]' '["@..dn",[17,37]]'
}

@test "a collision is the pusher's damage, to both of those in it" {
    floor '@dn'
    zap '{"push": 1}' '"player": {"traits": {"damage": 100}, "on": {"damage": {"count": "mark", "add": {"of": "amount"}}}}'
    assert_state '[hps, marks]' '[[14,34],[6,6]]'
}

@test "a monster that is pushed over an edge counts as a kill for the story" {
    floor '@d,'
    zap '{"push": 1}' '"tiles": {"moss": {"on": {"step": "descend"}}}, "story": {"splash": {"kill": "dummy"}}'
    assert_state '[hps, .story]' '[[],["splash"]]'
}

@test "a push with a direction goes that way, whoever is where, and takes the foremost first" {
    mod '"tiles": {"current": {"glyph": "}", "on": {"turn": {"push": 1, "direction": "east"}}}}'
    floor '@...' '}}..'
    play s wait wait
    assert_each '[.player.x, .player.y]' '[[1,1],[2,1],[2,1]]'
    floor '@..dn'
    spell '"area": {"line": 4}, "do": {"push": 2, "direction": "west"}'
    play 'skill 1 east'
    assert_picture '@dn..'
}

@test "a teleport to a kind of tile takes the nearest that is free, and a pair of portals does not send anyone back" {
    mod '"tiles": {"portal": {"glyph": "O", "on": {"step": {"teleport": true, "to": "portal"}}}}'
    floor '@O#O.#O'
    play d d a
    assert_each .player.x '[3,4,1]'
    floor '@O.'
    play d
    assert_state .player.x 1
    floor '@dn.~'
    spell '"area": {"line": 2}, "do": {"teleport": true, "to": "pond"}' '"tiles": {"pond": {"glyph": "~"}}'
    play 'skill 1 east'
    assert_picture '@.n.d'
}
