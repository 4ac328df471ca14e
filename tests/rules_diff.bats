#!/usr/bin/env bats
# dx-replay --diff: a run under other rules.

load helpers
load sharing

SAMPLE=$ROOT/tests/samples/v2/classic.jsonl

# differs STATUS PATCH RUN FILTER JSON: under classic with that patch, or under BASE.
differs() {
    gojq -n "{extends: \"${BASE:-classic}\"} + $2" >mod.json
    run "-$1" --separate-stderr dx-replay --diff mod.json "$3"
    echo "$output" | tee -a diffs >diff.json
    assert_jq "$5" -c "$4" diff.json
}

@test "rules that play the run alike differ nowhere, whatever else they add or rename" {
    differs 0 '{name: "Mine", score: {kill: 999}, enemies: {aardvark: {glyph: "a", like: "grunt"}}}' "$SAMPLE" .differs false
    bot_run run 60 --seed 1 --rules expedition
    BASE=expedition differs 0 '{items: {abacus: {glyph: "(", name: "abacus"}}}' run.jsonl .differs false
    assert_schema diff diffs
}

@test "it names the first turn, and only the fields that made it" {
    typed_run run wait,wait,fire,wait --seed 7
    differs 1 '{name: "Mine", start: {gold: 0}, score: {kill: 9}, combat: {shot_cost_percent: 7}, skills: {pierce: {name: "x"}}}' run.jsonl \
        '[.turn, .command, (.fields[] | .path), .minimal, (.effects[] | select(.path == ".player.hp") | .from, .to)]' \
        '[3,"fire",".combat.shot_cost_percent",true,98,93]'
    differs 1 '{start: {gold: 5, attack: 11}, score: {kill: 9}}' run.jsonl '[.turn, .command, ([.fields[].path] | sort)[]]' \
        '[0,null,".start.attack",".start.gold"]'
    assert_schema diff diffs
}

@test "floors are generated anew, so a change to deeper ones shows on arrival" {
    arrival=$(gojq -s 'map(select(.floor == 2))[0].turn' "$SAMPLE")
    differs 1 '{enemies: {imp: {glyph: "i", like: "grunt", spawn: [{from: 2, weight: 999}]}}, score: {kill: 9}}' "${SAMPLE%jsonl}pack" \
        '[.turn, .floor, .fields[].path]' "[$arrival,2,\".enemies.imp\"]"
}

@test "a start and floors by hand are kept, and a command that the other rules refuse is told" {
    RULES=classic
    floor '@>'
    DEPTH=2 next_floor '@.e'
    player '{"hp":5}'
    sit d y fire
    differs 0 '{start: {hp: 50}, floors: {enemies: 1}}' "$(dx-save find)" .differs false
    differs 1 '{combat: {shot_cost_percent: 5}}' "$(dx-save find)" '[.floor, .command, (.effects[] | select(.path == ".error").to)]' '[2,"fire","low_hp"]'
    assert_refused 2 nowhere dx-replay --diff nowhere "$(dx-save find)"
    sed '2s/move east/wait/' "$(dx-save find)" >changed
    assert_refused 2 'turn 1 differs' dx-replay --diff classic changed
}
