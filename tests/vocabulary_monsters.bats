#!/usr/bin/env bats
# Tactics, sides and senses.

load sandbox

@test "the first tactic that applies is taken" {
    floor '@..m...'
    monster '"shot_range": 5, "behavior": [{"keep_away": 5}, "attack", "approach"]'
    play '3*wait' '2*d'
    assert_each '[.enemies[0].x, hurts]' '[[4,[]],[5,[]],[5,[4]],[6,[]],[6,[4]]]'
    floor '@.m'
    monster '"behavior": [{"wait": true, "if": {"hp_below": 100, "not": true}}, {"do": {"damage": 9}, "chance": 0},
        {"do": {"damage": 1}, "if": {"within": 1}}, "approach"]'
    play wait fire wait
    assert_each '[.enemies[0].x, hurts]' '[[2,[]],[1,[]],[1,[1]]]'
}

@test "line_up, follow, go_home and wander" {
    floor '@....' '.....' '....m'
    monster '"behavior": "line_up"'
    play '3*wait'
    assert_picture '@...m' '.....' '.....'
    floor '@.m....d'
    monster '"behavior": {"follow": 2}'
    play '5*wait'
    assert_picture '@....m.d'
    floor '@m...'
    spell '"range": 1, "do": [{"push": 3}]' '"enemies": {"monster": {"behavior": "go_home"}}'
    play 'skill 1' '3*wait'
    assert_each '.enemies[0].x' '[3,2,1,1]'
    monster '"behavior": "wander"'
    play '12*wait'
    assert_replies '[(map(.enemies[0].x) | unique | length > 1), last.player.hp]' '[true,100]'
}

@test "each cast has its own cooldown, special moves share one, and a monster pays in HP and counters" {
    base '"moves": {"a": {"range": 3, "cooldown": 2, "do": {"damage": 1}}, "b": {"range": 3, "cooldown": 2, "do": {"damage": 2}},
        "c": {"range": 3, "cost": [{"hp": 8}, {"mp": 99}], "do": {"damage": 3}}}'
    floor '@.m'
    monster '"behavior": [{"cast": "a"}, {"cast": "b"}, {"cast": "c"}]'
    play '9*wait'
    assert_each 'hurts[0]' '[1,2,3,1,2,3,1,2,null]'
    monster '"behavior": "special", "moves": ["a", "b"]'
    play '4*wait'
    assert_each 'hurts | length' '[1,0,0,1]'
}

@test "a healer mends the most hurt of its friends" {
    floor '@.mdn'
    amend '.enemies[].state = "chase"'
    spell '"area": {"line": 4}, "do": [{"damage": 4}]' '"enemies": {"monster": {"behavior": [{"cast": "mend"}, "approach"]}},
        "moves": {"mend": {"range": 3, "affects": "friends", "do": {"heal": 4}}}'
    play 'skill 1 east'
    assert_state '[hps[1:], .player.hp]' '[[20,36],100]'
}

@test "a healer with nobody to mend gets on with the fight" {
    floor '@md'
    monster '"behavior": [{"cast": "mend"}, "attack"]' '"moves": {"mend": {"range": 3, "affects": "friends", "do": {"heal": 4}}}'
    play wait
    assert_state hurts '[4]'
}

@test "a melee ability with only a range gives a monster reach" {
    floor '@.m'
    monster '"melee": {"range": 2}'
    play wait
    assert_state '[picture, hurts]' '["@.m",[4]]'
}

@test "a melee ability replaces a monster's blow, and a move may hurt its own side" {
    floor '.@.m'
    monster '"melee": {"area": {"line": 2}, "do": [{"strike": 200, "weapon": true}, {"push": 1}]}'
    play wait
    assert_state '[picture, hurts]' '["@..m",[8]]'
    floor '@dm'
    monster '"behavior": {"cast": "ray"}' '"moves": {"ray": {"area": {"line": 3}, "affects": "others", "do": {"damage": 20}}}'
    play wait
    assert_state '[picture, hurts, .player.xp]' '["@.m",[20],0]'
}

@test "factions that hate each other fight, and the player gains nothing by it" {
    floor '@....md'
    mod '"factions": {"cats": {}, "dogs": {"hates": ["cats"]}},
        "enemies": {"monster": {"faction": "cats", "attack": 10}, "dummy": {"faction": "dogs"}}'
    play '3*wait'
    assert_each '[picture, [events("hit")[] | .other_kind], .player.xp]' \
        '[["@....md",["monster"],0],["@....m.",["monster"],0],["@...m..",[],0]]'
    assert_schema state states
}

@test "an ally fights for the player, follows, and changes places instead of being struck" {
    floor '@m.d....'
    mod '"factions": {"pets": {"stance": "ally"}}, "enemies": {"monster": {"faction": "pets", "attack": 20}}'
    play wait wait d d 'travel 7 0' '2*wait'
    assert_each '[picture, .player.xp]' \
        '[["@.md....",0],["@.m.....",10],[".@m.....",10],[".m@.....",10],[".....m.@",10],[".....m.@",10],[".....m.@",10]]'
    floor '@.d.m'
    RULES=$BASE
    amend '.enemies[0] += {side: "ally", hp: 4}'
    play wait wait
    assert_state '[picture, .player.xp, .player.gold]' '["@..m.",0,30]'
}

@test "a neutral minds its own business until the player strikes it" {
    floor '@m' '..'
    monster '"faction": "folk"' '"factions": {"folk": {"stance": "neutral"}}'
    play wait 'travel 1 1' w
    assert_each '[code, .enemies[0].side, hurts]' '[[null,"neutral",[]],[null,"neutral",[]],[null,null,[4]]]'
}

@test "what a monster summons is on its side" {
    floor '@..m'
    mod '"factions": {"folk": {"stance": "neutral"}}, "enemies": {"dummy": {"faction": "folk"},
        "monster": {"behavior": {"do": {"summon": "dummy"}}}}'
    play wait
    assert_state '[.enemies[].side]' '[null,null]'
}

@test "a monster sees by its own sight, and stealth shortens its notice" {
    floor '@....m'
    monster '"sight": 3'
    play '3*d'
    assert_each '.enemies[0].state' '["idle","chase","attack"]'
    monster '"notice": 5' '"player": {"traits": {"stealth": 2}}'
    play wait d d
    assert_each '.enemies[0].state' '["idle","idle","chase"]'
}

@test "a sleeper wakes to noise, by its hearing less the player's stealth, or to harm" {
    FIGURES='"state":"sleep"' floor '@....d.n'
    base '"noise": {"step": 2, "blow": 4, "shot": 5, "cast": 7}'
    play d d d
    assert_each '[.enemies[].state == "sleep"]' '[[true,true],[true,true],[false,true]]'
    play 'fire north' 'skill 1'
    assert_each '[.enemies[].state == "sleep"]' '[[false,true],[false,false]]'
    mod '"player": {"traits": {"stealth": 2}}, "enemies": {"newt": {"hearing": 1}}'
    play '5*d'
    assert_each '[.enemies[].state == "sleep"]' '[[true,true],[true,true],[true,true],[true,true],[false,false]]'
    mod '"noise": {"wake_percent": 100}, "enemies": {"newt": {"notice": 6}}'
    play wait
    assert_state '[.enemies[].state == "sleep"]' '[false,true]'
}

@test "a blow from surprise hits hard, and the forecast says so" {
    FIGURES='"state":"sleep"' floor '@n'
    mod '"player": {"bonuses": {"if": {"unaware": true, "who": "target"}, "traits": {"damage": 100}}}'
    play state d d
    assert_each '[hits, .enemies[0].forecast.melee]' '[[[],20],[[20],10],[[10],10]]'
}

@test "a bonus to attack may depend on the target" {
    floor '@n'
    mod '"player": {"bonuses": {"if": {"kind": "newt", "who": "target"}, "traits": {"attack": 5}}}'
    play d
    assert_state hits '[15]'
}

@test "a thrown thing lures a monster to where it lands" {
    FIGURES='"state":"sleep"' floor '@.......m'
    player '{"pack": [{"kind": "thing"}]}'
    monster '"notice": 1' '"noise": {"shot": 4}'
    play 'throw 1 east' '3*wait'
    assert_state '[.enemies[0].x < 6, .enemies[0].x >= 4, .enemies[0].state == "chase"]' '[true,true,false]'
}

@test "a kind that gives no notice sees 8 tiles" {
    mod '"enemies": {"monster": null, "mole": {"glyph": "m", "hp": 5, "attack": 1, "behavior": ["wait"]}}'
    KINDS='m=enemies:mole' floor '@........m'
    play wait d
    assert_each '.enemies[0].state' '["idle","chase"]'
}

@test "the cooldown of an announced move starts once it has landed" {
    floor '@.m'
    monster '"behavior": [{"cast": "ray"}, "wait"]' '"moves": {"ray": {"area": {"line": 3}, "windup": 2, "cooldown": 2, "do": {"damage": 5}}}'
    play 6*wait
    assert_each '[types[] | select(. == "announce" or . == "unleash")] | add' '["announce",null,"unleash",null,null,"announce"]'
}

@test "an announced bolt stops at the first who stands on its marks" {
    floor '@.dm'
    monster '"behavior": {"cast": "dart"}' \
        '"moves": {"dart": {"area": {"bolt": 3}, "affects": "others", "windup": 1, "cooldown": 9, "do": {"damage": 5}}}'
    play wait wait
    assert_each '[([.threats[]?] | length), hurts, hps]' '[[3,[],[20,20]],[0,[],[15,20]]]'
}

@test "a neutral monster that another monster hurts does not turn on the player" {
    floor '@.dm'
    monster '"behavior": {"cast": "ray"}' '"factions": {"folk": {"stance": "neutral"}},
        "moves": {"ray": {"area": {"line": 3}, "affects": "others", "do": {"damage": 5}}}'
    rules '{enemies: {dummy: {faction: "folk"}}}'
    play wait
    assert_state '.enemies[0] | [.hp, .side]' '[15,"neutral"]'
}

@test "an announced move with no area and no range lands on its user" {
    floor '@.m'
    monster '"behavior": {"cast": "brace"}' '"moves": {"brace": {"windup": 1, "cooldown": 9, "do": {"raise": "attack", "add": 3}}}'
    play wait wait
    assert_each '[.enemies[0].attack, .player.attack]' '[[4,10],[7,10]]'
}
