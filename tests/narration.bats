#!/usr/bin/env bats
# What the log says of chains, terrain, sides and being held.

load sandbox
load tmux

# told LANGUAGE COMMAND...: what plain mode says after its first prompt.
told() {
    # The sandbox and type_in each have a file named replies.
    mkdir -p plain && cp floors.json plain/
    (cd plain && LANGUAGE=$1 type_in "${@:2}" 2>/dev/null && sed '1,/^> /d' shown)
}

@test "a rooted player is told of no open ways" {
    floor '@..'
    spell '"do": {"effect": "glow"}' '"effects": {"glow": {"flags": ["rooted"]}}'
    run told en look
    assert_line 'Open: 2 east.'
    run told en 'skill 1' look
    assert_line 'You cannot move.'
    refute_output --partial Open:
    run told zh_CN 'skill 1' look
    assert_line '你无法移动。'
}

@test "a chain that meets a limit says so once, and only where it is seen" {
    floor '@n'
    zap '{"cast": "echo"}' '"moves": {"echo": {"range": 1, "do": [{"cast": "echo"}, {"cast": "echo"}]}}'
    assert_state 'events("cut_short") | map([.limit, .x])' '[[12,0]]'
    run told en 'skill 1'
    assert_line 'The chain reaction dies out.'
    run told zh_CN 'skill 1'
    assert_line '连锁反应就此平息。'
    floor '@#m'
    monster '"on": {"turn": {"cast": "echo"}}' '"moves": {"echo": {"do": {"cast": "echo"}}}'
    play wait
    assert_state 'events("cut_short") | map([.limit, .x])' '[[12,2]]'
    look wait
    assert_state types '["wait"]'
}

@test "so does one that runs out of steps" {
    floor '@'
    # 150 casts of 150 steps are only two deep, but over 20,000.
    chant "$(jq -nr '[range(150) | {cast: "many"}] | tojson[1:-1]')" \
        "\"moves\": {\"many\": {\"do\": $(jq -nc '[range(150) | {heal: 1}]')}}"
    assert_state 'events("cut_short") | map(.limit)' '[20000]'
}

@test "a change of terrain is told by what it was and what it is" {
    base '"tiles": {"ground": {"glyph": "."}, "door": {"glyph": "+", "is": ["blocks_step"], "opens_to": "arch"}, "arch": {"glyph": "_"}}'
    floor '@=,+_'
    spell '"area": {"burst": 4, "through_walls": true}, "do": [{"tile": "ground", "from": "gate"}, {"tile": "lava", "from": "moss"},
        {"tile": "door", "from": "arch"}, {"tile": "arch", "from": "door"}]'
    run told en 'skill 1'
    assert_output --partial $'The gate is gone.\nThe moss turns to lava.\nThe door closes.\nThe door opens.'
    run told zh_CN 'skill 1'
    assert_line 'moss变成了lava。'
    floor '@+'
    run told en d
    assert_line 'You open the door.'
    refute_line 'The door opens.'
}

@test "an ally is told from a foe of its kind, even as it dies" {
    floor '@.mm'
    amend '.enemies[0] += {side: "ally", hp: 4}'
    look wait
    assert_state 'events("hit") | map([.enemy, .ally, .other_ally])' '[[2,null,true],[1,true,null]]'
    run told en wait
    assert_output --partial $'The allied monster hits the monster for 4.'
    assert_output --partial $'The monster hits the allied monster for 4.\nThe allied monster dies.'
    run told zh_CN wait
    assert_output --partial '友方monster'
    floor '@.d'
    spell '"range": 3, "do": {"become": "ally"}'
    run told en 'skill 1'
    assert_line 'The dummy joins your side.'
}
