#!/usr/bin/env bats
# dx-engine --explain, and the dotted paths of --fields.

load sandbox

# shellcheck disable=SC2016
JQ_WORDS+='def why(t): events(t)[0].why; def items: [.raw, (.modifiers[] | [.name, .source, .figure, .change])];
    def thoughts: [events("think")[] | [.state, .choice, .step]];'

explain() {
    commands "$@" | engine --explain >states
}

@test "every blow of the bots' runs adds up, and no hash changes" {
    "$BUILD/unit/test_explain"
}

@test "a blow names each modifier, its source, and what it changed" {
    floor '@m'
    amend '.enemies[0] += {hp: 99, defense: 5}'
    player '{"melee_bonus": 30, "pack": [{"kind": "sword", "worn": true, "enchant": 2}], "effects": [{"id": "glow", "turns": 9}]}'
    monster '"resist": {"cut": 25}, "traits": {"armor": 2}' '"combat": {"melee_percent": 120},
        "effects": {"glow": {"traits": {"power": 50}}}, "items": {"sword": {"blow": {"percent": 200, "parts": {"cut": 1}}}}'
    explain 'move east'
    # (10 + 4) x 1.5 = 21; x 1.2 = 25.2; x 1.5 = 31.5; x 2 = 63; x 10 / 15 = 42; x 0.75 = 31.5; less 2.
    assert_state 'why("hit") | items' '[10,["attack","items.sword",4,4],["power","effects.glow",50,7],["percent","combat.melee_percent",120,4],["melee_bonus","player",30,6],["percent","items.sword",200,32],["defense","enemies.monster",5,-21],["resist","enemies.monster",25,-11],["armor","enemies.monster",2,-2]]'
    assert_state '[hits[0], (why("hit").modifiers[6] | .of, .damage_type)]' '[29,"target","cut"]'
    assert_state 'why("hurt") | [.grade, items]' '["hit",[4]]'
}

@test "the least damage, invulnerability, and a power lost since the blow began are modifiers too" {
    floor '@d'
    amend '.enemies[0].defense = 990'
    mod '"combat": {"melee_percent": 100, "enemy": {"least_percent": 0}}'
    explain 'move east'
    assert_state 'why("hit") | items' '[10,["defense","enemies.dummy",990,-10],["least","combat",1,1]]'
    floor '@d'
    mod '"combat": {"melee_percent": 100}, "enemies": {"dummy": {"flags": ["invulnerable"]}}'
    explain 'move east'
    assert_state 'why("hit") | items' '[10,["invulnerable","enemies.dummy",100,-10]]'
    mod '"combat": {"melee_percent": 100}, "effects": {"glow": {"traits": {"attack": -3}}},
        "player": {"on": {"attack": {"effect": "glow", "who": "self"}}}'
    explain 'move east'
    assert_state '[hits[0], (why("hit") | items)]' '[10,[10,["attack","effects.glow",-3,-3],["as_begun","player",3,3]]]'
}

@test "flat damage tells its roll, and has no grade" {
    floor '@n'
    spell '"range": 8, "do": {"damage": {"base": 10, "roll": 1000}, "type": "fire"}' '"enemies": {"newt": {"resist": {"fire": 50}}}'
    explain 'skill 1'
    # shellcheck disable=SC2016
    assert_state 'hits[0] as $damage | why("hit") | .rolls[0].result as $roll |
        [.raw, .grade, .rolls[0].roll, $roll > 0, $damage == ((10 + $roll) / 2 | floor), [.modifiers[] | .name, .source]]' \
        '[10,null,"amount",true,true,["roll","skills.spell","resist","enemies.newt"]]'
}

@test "so do the tick of an effect, and a trap" {
    floor '@;'
    player '{"effects": [{"id": "glow", "turns": 9, "amount": 3}]}'
    mod '"effects": {"glow": {"damage": 4, "stacks": 5, "damage_type": "fire"}}, "player": {"resist": {"fire": 25}}'
    explain 'move east'
    assert_state '[events("suffer")[0].damage, (why("suffer"), why("trap") | items)]' \
        '[9,[4,["stacks","effects.glow",3,8],["resist","player",25,-3]],[10]]'
}

@test "the dice of expedition are shown with their modifiers, in states that fit the schema and the screen" {
    KINDS='e=enemies:stock' FIGURES='"hp":999,"attack":1' RULES=expedition
    floor '@e'
    explain '40*move east'
    assert_schema state states
    assert_equal "$(dx-tui --dump <states)" "$(commands '40*move east' | engine | dx-tui --dump)"
    # 3 dice of 20 need 30.
    # shellcheck disable=SC2016
    assert_replies '[.[].events[] | select(.why) | .why.rolls[0] as $roll | [($roll.dice | length), $roll.needs,
        ($roll.dice + [$roll.modifiers[].change] | add) - 30 == $roll.margin, ($roll.margin < 0) == (.type == "dodge"),
        .why.raw + ([.why.modifiers[].change] | add) == (.damage // 0)]] | [length > 40, unique]' '[true,[[3,30,true,true,true]]]'
    assert_replies '[.[].events[].why.rolls[]? | select(.drawn) | (.drawn < .chance) == .result] | unique' '[true]'
}

@test "a think event comes before each enemy's action, with the tactics that it passed over" {
    floor '@..m'
    explain 3*wait
    assert_each thoughts '[[["chase","approach","west"]],[["chase","approach","west"]],[["chase","attack",null]]]'
    assert_replies 'first | [types, (events("think")[0] | .was, .from.x, .x, [.passed[] | .tactic, .because])]' \
        '[["wait","think","notice","enemy_move"],"idle",3,2,["special","unable","attack","unable"]]'
    monster '"behavior": [{"attack": true, "if": {"has": "glow"}}, {"cast": "slam"}]' \
        '"moves": {"slam": {"range": 5, "windup": 2, "do": {"damage": 1}}}'
    explain 3*wait
    assert_each 'events("think")[0] | [.choice, .move, .passed[0].because]' \
        '[["cast","slam","condition"],["wind_up","slam",null],["unleash","slam",null]]'
}

@test "an enemy out of sight thinks only under --reveal, and none does without --explain" {
    floor '@#m'
    explain wait
    assert_state types '["wait"]'
    echo wait | engine --explain --reveal >states
    assert_state thoughts '[["idle","nothing",null]]'
    floor '@m'
    play 'move east'
    assert_state '[thoughts, why("hit")]' '[[],null]'
}

@test "--fields takes dotted paths, through lists too" {
    floor '@.mn'
    picked() { engine --fields "$1" </dev/null; }
    assert_equal "$(picked player.hp)" '{"player":{"hp":100}}'
    assert_equal "$(picked 'enemies.hp, Player.mp,turn,enemies.kind,player.hp')" \
        '{"turn":0,"player":{"hp":100,"mp":50},"enemies":[{"kind":"monster","hp":20},{"kind":"newt","hp":40}]}'
    assert_equal "$(picked error.code,kills.newt,legend.rulebook.start.gold)" \
        '{"error":null,"kills":{"newt":0},"legend":{"rulebook":{"start":{"gold":30}}}}'
    assert_equal "$(picked player.hp,player) $(picked player,player.hp)" "$(picked player) $(picked player)"
    assert_refused 2 'did you mean "max_hp"?' picked player.maxhp
    assert_refused 2 'player.hp has no field "x"' picked player.hp.x
    assert_refused 2 'player has no field ""' picked player.
    assert_refused 2 'a state has no field "hero"' picked hero.hp
}
