#!/usr/bin/env bats
# Rules made of several files, rules by name, and --check.

load helpers

setup() {
    isolate
    export XDG_DATA_HOME=$PWD/data
    mkdir -p data/dx/rules mods/parts
}

# assert_rules FILE FILTER JSON
assert_rules() {
    assert_equal "$(dx-engine --rules "$1" --print-rules | jq -c "$2")" "$3"
}

@test "mods apply in order, and each survives another that extends the same game" {
    echo '{"extends":"expedition","start":{"hp":11,"gold":1}}' >mods/a.json
    echo '{"extends":"expedition","start":{"attack":22,"gold":2}}' >mods/parts/b.json
    echo '{"extends":"classic","start":{"defense":33}}' >mods/old.json
    echo '{"extends":["a.json","parts/b.json"],"start":{"mp":44}}' >mods/both.json
    assert_rules mods/both.json '.start | [.hp, .attack, .gold, .mp]' '[11,22,2,44]'
    echo '{"extends":["parts/b.json","a.json"]}' >mods/turned.json
    assert_rules mods/turned.json .start.gold 1
    for order in '"old.json","a.json"' '"a.json","old.json"'; do
        echo "{\"extends\":[$order]}" >mods/mixed.json
        assert_rules mods/mixed.json '[.id, .start.hp, .start.defense, .hits.dice > 0]' '["expedition",11,33,true]'
    done
}

@test "a file that two others extend applies once, before both" {
    echo '{"extends":"classic","start":{"hp":1,"gold":1}}' >mods/base.json
    echo '{"extends":"base.json","start":{"hp":2}}' >mods/left.json
    echo '{"extends":"../base.json","start":{"gold":3}}' >mods/parts/right.json
    ln -s mods/parts/right.json link.json
    echo '{"extends":["mods/left.json","link.json"]}' >top.json
    assert_rules top.json '.start | [.hp, .gold]' '[2,3]'
}

@test "a stack is the same game as the one file that says the same" {
    echo '{"enemies":{"grunt":{"hp":44}}}' >mods/enemies.json
    echo '{"start":{"hp":7}}' >mods/start.json
    echo '{"extends":["classic","mods/enemies.json","mods/start.json"]}' >stack.json
    echo '{"extends":"classic","enemies":{"grunt":{"hp":44}},"start":{"hp":7}}' >one.json
    cmp <(commands explore snapshot | dx-engine --seed 1 --rules stack.json) <(commands explore snapshot | dx-engine --seed 1 --rules one.json)
}

@test "a mistake is blamed on the file and the line that the value came from" {
    printf '{"extends":"classic",\n"start":{"hp":5,\n"gold":-1},\n"enemies":{"grunt":{"spawn":[{},\n{"to":0}]}}}' >mods/a.json
    printf '{"extends":"a.json",\n\n\n"start":{"hp":6},"enemies":{"grunt":{"spawn":[{}]}}}' >mods/b.json
    assert_refused 2 'mods/a.json:3: .start.gold: -1 is out of range' dx-engine --rules mods/b.json
    printf '{"extends":"b.json",\n"start":{"gold":-2}}' >mods/c.json
    assert_refused 2 'mods/c.json:2: .start.gold: -2 is out of range' dx-engine --rules mods/c.json
    printf '{"extends":"b.json","start":{"gold":0}}' >mods/c.json
    dx-engine --rules mods/c.json --check
    printf '{"extends":["classic",\n"gone.json"]}' >mods/c.json
    assert_refused 2 'mods/c.json:2: .extends[1]: mods/gone.json: cannot open' dx-engine --rules mods/c.json
    printf '{\n"start":}' >mods/gone.json
    assert_refused 2 'mods/gone.json:2: bad JSON' dx-engine --rules mods/c.json
}

@test "a circle, a pipe and too long a chain are refused" {
    echo '{"extends":"b.json"}' >a.json
    printf '{\n"extends":["classic","./a.json"]}' >b.json
    assert_refused 2 'b.json:2: .extends[1]: these files extend each other in a circle: a.json, b.json, a.json' dx-engine --rules a.json
    rm b.json && mkfifo b.json
    assert_refused 2 'b.json: only a regular file can be extended' dx-engine --rules a.json
    for link in {1..129}; do echo "{\"extends\":\"$((link + 1)).json\"}" >"$link.json"; done
    assert_refused 2 '128.json:1: .extends: rules are made of at most 128 files' dx-engine --rules 1.json
}

@test "mods of two unrelated games are refused where they meet" {
    echo '{"extends":"expedition"}' >a.json
    echo '{"extends":["delve","a.json"]}' >b.json
    assert_refused 2 'a.json:1: .extends: a mod of expedition does not stack with delve, which is another game' dx-engine --rules b.json
}

@test "a name finds a mod in the data folder, then among those installed" {
    mkdir -p prefix/bin prefix/share/dx/rules gentle
    cp "$BUILD/bin/dx-engine" prefix/bin
    PATH=$PWD/prefix/bin:$PATH
    echo '{"extends":"classic","start":{"hp":1}}' | tee prefix/share/dx/rules/{gentle,brutal,classic}.json
    echo '{"extends":"Brutal","start":{"gold":9}}' >data/dx/rules/gentle.json
    touch data/dx/rules/{notes.txt,.hidden.json}
    assert_equal "$(dx-engine --list-rules | sed -n '1p; /[lt]$/p; /gentle/p; /notes/p; /hidden/p' | xargs)" 'classic brutal gentle'
    assert_equal "$(dx-engine --list-rules | grep -c classic)" 1
    assert_rules gentle '.start | [.hp, .gold]' '[1,9]'
    assert_rules CLASSIC .start.hp 100
    assert_refused 2 'did you mean "gentle"?' dx-engine --rules gentel
    echo '{"extends":"classic","start":{"hp":2}}' >brutal
    assert_rules brutal .start.hp 2
}

@test "--check reports every error and warning once, and prints no state" {
    cat >rules.json <<'END'
{"extends": "classic",
 "start": {"hp": 0, "atack": 3},
 "enemies": {
  "rat": {"glyph": "q", "notise": 3, "patience": 3, "like": "gurnt"},
  "grunt": {"spawn": [{"from": 5, "to": 2}]},
  "archr": null},
 "items": {"relic": {"glyph": "*"}},
 "skills": {"dash": {"mechanism": "blnk"}, "heal": {"excludes": "heal"}}}
END
    run -2 --separate-stderr dx-engine --rules rules.json --check
    assert_output ''
    # shellcheck disable=SC2154 # run sets it
    sed 's/^dx-engine: rules.json://; s/\(range\|one of\):[^;]*/\1/' <<<"$stderr" | sort | diff - <(sort <<'END'
2: .start.atack: unknown field; did you mean "attack"?
2: .start.hp: 0 is out of range
4: .enemies.rat.notise: unknown field; did you mean "notice"?
4: .enemies.rat.like: "gurnt" is not among the enemies; did you mean "grunt"?
5: .enemies.grunt.spawn[0]: it ends on floor 2, before it begins
6: warning: .enemies.archr: there is nothing here for null to remove; did you mean "archer"?
7: warning: .items.relic: nothing uses this
8: .skills.dash.mechanism: "blnk" is not one of; did you mean "blink"?
8: .skills.heal.excludes: a skill cannot exclude itself
END
    )
    assert_refused 2 'there are more errors: dx-engine --check' dx-gen --rules rules.json
    echo '{"extends":"classic","items":{"relic":{"glyph":"*"}}}' >rules.json
    assert_refused 0 'rules.json:1: warning' dx-engine --rules rules.json --check
}

@test "--check stops listing after 1,000" {
    jq -n '{extends: "classic", start: ([range(50000) | {key: "k\(.)", value: 1}] | from_entries)}' >rules.json
    run -2 dx-engine --rules rules.json --check
    assert_equal "${#lines[@]}" 1001
    assert_line --index 1000 --partial 'only the first 1000 are listed'
}

@test "each built-in game is what its file says, and it and each installed mod is free of warnings" {
    for file in "$ROOT"/lib/rules/*.json; do
        cmp <(commands explore snapshot | dx-engine --seed 1 --rules "$file" 2>&1) \
            <(commands explore snapshot | dx-engine --seed 1 --rules "$(basename "$file" .json)")
    done
    for name in $(dx-engine --list-rules); do
        run -0 dx-engine --rules "$name" --check
        assert_output ''
    done
}

@test "a save whose figures were edited loses the name of its rules" {
    echo '{"extends":"classic","id":"mine","start":{"gold":5}}' >mine.json
    for rules in classic mine.json; do
        echo snapshot | dx-engine --seed 1 --rules $rules --emit last | jq '.snapshot | del(.hash)' >save.json
        assert_equal "$(jq '.rulebook.name = "Other"' save.json | dx-engine --load - | jq .rules)" "$(jq .rules save.json)"
        jq '.rulebook.score.kill = 999' save.json >edited.json
        assert_equal "$(dx-engine --load edited.json </dev/null | jq .rules)" "$(jq .rulebook edited.json | dx-engine --rules - | jq .rules)"
        refute [ "$(dx-engine --load edited.json </dev/null | jq .rules)" = "$(jq .rules save.json)" ]
    done
}
