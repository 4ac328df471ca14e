#!/usr/bin/env bats
# The menu, the settings file, and text from files on the screen.

load helpers
load tmux

menu() {
    dx-tui --menu --dump "$@" <documents
}

@test "the menu has a row for its own slot and nine others, however many there are" {
    sit wait
    dx-save list --json | jq -c '(range(30) as $n | .slot = "s\($n)"), .' >documents
    assert_equal "$(menu | grep -c Continue)" 10
    assert_equal "$(menu --keys 9 | tail -n 7 | head -n 2)" $'continue\ns8'
    assert_equal "$(menu --keys c | tail -n 7 | head -n 2)" $'continue\ndefault'
}

@test "many games are picked from a list that scrolls, and the choice gives the game's place" {
    dx-engine --seed 1 --fields rules,legend </dev/null | jq -c 'range(1; 41) as $n | .rules = "mod\($n)"' >documents
    menu --keys 'm end' | tail -n 24 | grep -q '> 40\. .* mod40 '
    assert_equal "$(menu --keys 'm end up enter n' | tail -n 5 | sed -n '1p;5p')" $'mod39\n39'
    assert_equal "$(dx-tui --menu --plain --input 4 --output 5 4<<<$'m\n12\nn' 5>shown <documents | tail -n 1)" 12
}

@test "the menu lists every game by its heading, and loads only the chosen one" {
    mkdir -p home/rules
    echo '{"extends": "delve", "id": "odd", "name": "Odd", "start": {"hp": "many"}, "translations": {"a\"b": {}}}' >home/rules/aaa.json
    dx-engine --list-rules --json >documents
    assert_schema game documents
    assert_equal "$(jq -r .name documents)" "$(dx-engine --list-rules)"
    assert_jq '["Odd","delve","classic","delve"]' -sc 'INDEX(.name) |
        [.aaa.legend.name, .delve_1.legend.follows, .no_fog.legend.variant_of, .tutorial.legend.teaches]' documents
    menu --keys z | tail -n 24 | grep -q 'Brawler'
    menu --keys 'm 4' | tail -n 24 >shown
    grep -q 'This game cannot be loaded' shown
    grep -q 'start.hp' shown
    assert_equal "$(menu --keys 'm 4 escape n' | tail -n 7 | sed -n 3p)" classic
    assert_refused 2 --list-rules dx-engine --json
}

@test "a run that is not standard is marked on the screen, in plain mode, in the menu and in the records" {
    RULES=classic
    type_in status
    refute grep -q standard shown <(last_screen)
    player '{"gold":999}'
    type_in status
    assert_equal "$(grep -c 'This run is not standard' shown)" 2
    last_screen | grep -q '─ not standard ─'
    jq -nc '{type: "slot", slot: "default", standard: false},
        {type: "records", rules: {classic: {runs: [{seed: "a", score: 2, standard: false}, {seed: "b", score: 1}]}}}' >documents
    menu | grep -q 'Continue .*not standard'
    assert_equal "$(menu --keys r | tail -n 24 | grep -oE ' [ab](, .*)?$')" $' a, not standard\n b'
}

@test "no text in a state, a slot or the records can drive the terminal, or fill a gap" {
    local spoil='def spoil: "\u001b]0;x\u0007\u009b2J\r\t\u202e{turn}" + .;'
    expedition
    floor '@.r'
    look 'move east' 'preview throw 1 east' 'move east'
    jq -c "$spoil"'walk(if type == "object" then with_entries(if (.key | IN("name", "description", "seed", "message"))
        and (.value | type == "string") then .value |= spoil else . end) else . end)' states >spoilt
    jq -c "$spoil"'select(.legend) | ., (.type = "slot" | .slot = ("default", ("s" | spoil))), {type: "slot", slot: "d", damage: ("d" | spoil)},
        {type: "records", rules: {(.rules): {runs: [{seed, cause: .seed, daily: .seed}]}}}' spoilt >documents
    {
        dx-tui --dump --size 100x60 --keys 'x escape ? c p v u escape i 1' <spoilt
        dx-tui --plain --watch --input 0 --output 5 5>&1 >/dev/null <spoilt
        menu --keys 'd escape r escape a escape 2'
        dx-tui --menu --plain --input 4 --output 1 4<<<$'d\n\nr\n\n2' <documents | head -n -1
    } >shown 2>/dev/null || true
    [ "$(grep -cF '\x1b]0;x\x07\x9b2J\x0d\x09' shown)" -gt 100 ]
    refute grep -qP '[\x00-\x1f\x7f-\x9f\x{202e}]' shown
    grep -qF '{turn}' shown
}

@test "the settings and their schema accept the same files" {
    look
    local count=0
    mkdir good bad
    # shellcheck disable=SC2016 # the name of a key
    for text in '{"$schema":"settings.schema.json"}' '{"language":"ZH_cn","theme":"Light","preset":"VI","symbols":"ASCII"}' \
        '{"keys":{"Fire":["F2","Ctrl-X","PageUp"," "],"comment":1,"WAIT":"é","help":[]}}' '{"animation":3.0,"version":1}'; do
        settings "$text"
        last_screen >shown
        [ -s shown ] || fail "refused: $text"
        cp config/dx/config.json "good/$((++count)).json"
    done
    assert_schema settings good/*
    for text in '{"theme":"pale"}' '{"keys":{"fire":"escape"}}' '{"keys":{"fire":"ctrl-c"}}' '{"keys":{"fire":"f13"}}' \
        '{"keys":{"fire":""}}' '{"keys":{"dance":"f"}}' '{"animation":501}' '{"Theme":"dark"}'; do
        settings "$text"
        assert_refused 2 config.json dx-tui --dump <states
        run ! assert_schema settings config/dx/config.json
    done
}

@test "settings in any letter case take effect, and a change keeps the file's \$schema" {
    # shellcheck disable=SC2016 # the name of a key
    settings '{"$schema":"s.json","symbols":"ASCII","keys":{"SHEET":"F2"}}'
    look
    last_screen --keys f2 | grep -q '^-- Character'
    last_screen --keys '= 2' | grep -q light
    assert_equal "$(jq -c '[."$schema", .theme]' config/dx/config.json)" '["s.json","light"]'
}

@test "a lone state draws as it does in the whole game, in both languages" {
    expedition
    floor '@..r'
    look wait wait
    commands wait wait | engine --emit last >lone
    for language in en zh_CN; do
        assert_equal "$(LANGUAGE=$language dx-tui --dump <lone | head -n 19)" "$(LANGUAGE=$language last_screen | head -n 19)"
    done
}
