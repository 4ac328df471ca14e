#!/usr/bin/env bats
# A program and its schema take the same files. MUTANTS=0 tries every change, and not a sample of them.

load helpers

agree() {
    "$PYTHON" "$ROOT/tests/tools/schema_agreement.py" "$1" sample.json "${MUTANTS:-120}" "${@:2}"
}

@test "every schema is valid by its draft" {
    "$PYTHON" -c 'import json, jsonschema, sys
for path in sys.argv[1:]:
    jsonschema.Draft202012Validator.check_schema(json.load(open(path)))' "$ROOT"/schemas/*.schema.json
}

@test "a wrong member or element is found among documents that are otherwise alike" {
    floor '@.e'
    look wait
    assert_schema state states
    for change in '.player.hp = "1"' '.enemies += [.enemies[0] | .x = true]' '.enemies[0].bogus = 1' '.tiles += [1]'; do
        { cat states && tail -n 1 states | jq -c "$change"; } >changed
        run -1 assert_schema state changed
        assert_output --regexp "^\['(player|enemies|tiles)'"
    done
}

@test "rules" {
    cat >sample.json <<'END'
{"type": "rules", "version": 1, "extends": "classic", "id": "mine", "name": "Mine", "start": {"hp": 9},
 "floors": {"traps": [1, 2], "enemies": {"base": 2.5}, "reveal_map": true},
 "enemies": {"grunt": {"glyph": "g", "color": "red", "resist": {"cut": 5}, "immune": ["shield"], "drops": [{"item": "gold"}],
  "translations": {"zh_CN": {"name": "兵"}}}},
 "skills": {"dash": {"mechanism": "blink", "range": [1, 2]}}}
END
    agree rules dx-engine --check --rules -
}

@test "floors" {
    echo '{"type":"floor","version":1,"seed":"s","floor":2,"tiles":["...."],"start":{"x":0,"y":0},"rooms":[{"x":0,"y":0,"w":1,"h":1}],
        "enemies":[{"kind":"grunt","x":2,"y":0,"hp":3}],"items":[{"kind":"gold","x":3,"y":0,"count":2}]}' >sample.json
    agree floor dx-engine --fields turn --floors -
}

@test "players" {
    echo '{"type":"player","facing":"west","hp":5,"skills":[{"id":"dash","level":2}],"pack":[{"kind":"buckler","worn":true}],
        "uses":{"longbow":1}}' >sample.json
    agree player dx-engine --seed 1 --rules expedition --fields turn --player -
}

@test "saves" {
    floor '@.e$'
    look snapshot
    tail -n 1 states | jq '.snapshot | del(.hash)' >sample.json
    agree save dx-engine --fields turn --load -
}
