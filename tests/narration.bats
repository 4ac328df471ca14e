#!/usr/bin/env bats
# What the log says of chains, terrain, sides and being held.

load sandbox

# told LANGUAGE COMMAND...: what plain mode says once it has had the first of them.
told() {
    local flags=(--seed 1 --rules "$RULES" --floors floors.json)
    commands "${@:2}" | LANGUAGE=$1 dx-play --plain "${flags[@]}" | sed '1,/^> /d'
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
