#!/usr/bin/env bats
# The screen as text, plain mode, the translations and the golden tests.

load helpers
load tmux

@test "the golden tests" {
    dx-test "$ROOT/tests/golden"
}

@test "five skills, every effect and twelve-digit figures are all whole at 80×24, in both languages" {
    cp "$ROOT"/tests/golden/screen-crowded/{floors,player}.json .
    look d
    for language in en zh_CN; do
        LANGUAGE=$language last_screen >shown
        assert_equal "$(wc -L <shown)" 80
        for figure in $(tail -n 1 states | jq '.player | del(.shot_cost, .trap_damage) | .. | numbers | select(. > 99999999999)'); do
            grep -q "$figure" shown
        done
        assert_equal "$(grep -o '\[[1-5]\]' shown | tr -d '\n')" '[1][2][3][4][5]'
        grep -q @ shown
    done
}

@test "Chinese wraps by columns, loses nothing, and may reorder its arguments" {
    floor '@e'
    skilled firestorm 1
    look 1
    LANGUAGE=zh_CN last_screen | grep -q '你的「烈焰风暴」击中普通敌人，造成 28 点伤害'
    LANGUAGE=zh_CN dx-tui --dump --size 61x200 --keys '?' <states | tail -n 200 >shown
    assert_equal "$(wc -L <shown)" 61
    tr -d ' \n' <shown | grep -q '地图旁的「2回合胜，9回合败」是说：如果一直对打，你2回合能击杀它，它9回合能杀死你。'
    refute grep -qE '^ *(，|。)' shown
}

@test "a locale without Unicode gets pure ASCII" {
    SEED=地牢
    look explore
    LC_ALL=C LANGUAGE=zh_CN dx-tui --dump --keys 'c ? m' <states >shown
    grep -q '##' shown
    refute env LC_ALL=C grep -q '[^ -~]' shown
}

@test "the log folds repeats, and scrolls back" {
    floor '#@'
    look '30*a'
    last_screen | grep -qF 'The way is blocked. (x30)'
    # shellcheck disable=SC2046
    look $(printf 'a 1 %.0s' {1..20})
    refute grep -q 'You enter' <(last_screen --keys p)
    last_screen --keys 'p pageup pageup' | grep -q 'You enter floor 1'
}

@test "hints come only in a first game, once each, with the keys in force" {
    floor '@.........e'
    look wait wait
    refute grep -q Hint <(last_screen)
    mkdir -p config/dx
    echo '{"keys":{"explore":"z"}}' >config/dx/config.json
    assert_equal "$(last_screen --hints --keys p | grep -c 'Hint')" 2
    last_screen --hints --keys p | grep -qF 'press [z] to explore'
}

@test "the screen shows a modded monster, and passes over fields and events that it does not know" {
    rules '{enemies: {grunt: {glyph: "&", name: "imp", translations: {zh_CN: {name: "小鬼"}}}}}'
    floor '@.e'
    look wait
    jq -c '.novelty = 1 | .events += [{type: "eclipse"}]' states >newer
    assert_equal "$(dx-tui --dump <newer)" "$(dx-tui --dump <states)"
    last_screen | grep -q '@&'
    LANGUAGE=zh_CN last_screen | grep -q '& 小鬼'
}

@test "the menu prints its choice, one field a line" {
    sit wait
    { dx-save list --json && dx-records show --json; } >documents
    assert_equal "$(dx-tui --menu --dump --keys c <documents | tail -n 7 | head -n 2)" $'continue\ndefault'
    assert_equal "$(dx-tui --menu --dump --slot b --keys 'e 4 2 enter' <documents | tail -n 7 | head -n 4)" $'new\nb\n\n42'
}

@test "plain mode tells what changed and where things are, with no cursor movement" {
    floor '....r' '.@...' '.$^>S'
    player '{"gold":25,"attack":50}'
    commands look 'GO 1 south' '5*attack' 'look 1 west 1 south' shop 2 stairs y status >typed
    TERM=dumb dx-play --plain --new --rules "$RULES" --floors floors.json --player player.json <typed >shown
    run cat shown
    assert_line 'archer, 3 east, 1 north: idle, HP 18/18, kill in 1, die in 20'
    assert_line 'spike trap, 1 east, 1 south'
    assert_line 'You pick up 1 gold.'
    assert_line --partial 'You hit the archer for 48, killing it'
    assert_line 'You buy attack for 25 gold (+3 attack).'
    assert_line 'You enter floor 2.'
    assert_line 'The game is saved.'
    refute_output --partial $'\e'
}

@test "plain mode asks before a deadly trap" {
    floor '@^'
    player '{"hp":1}'
    commands east no wait east yes | dx-play --plain --new --floors floors.json --player player.json >shown
    grep -q 'You died on floor 1, at level 1, on turn 2' shown
}

@test "every message is translated, with the same gaps" {
    (cd "$ROOT" && xgettext -k_ -kN_ -kNC_:1c,2 --from-code=UTF-8 -o - lib/text/{,narration/,reference/}*.[ch] cmd/dx-{tui,replay}/*.[ch] cmd/dx-tui/*/*.[ch]) >messages.pot
    for catalog in "$ROOT"/lib/text/*.po; do
        run msgcmp "$catalog" messages.pot
        assert_success
        assert_output ''
        msgcat --no-wrap "$catalog" | sed -n 's/^msg\(id\|str\) //p' | tail -n +3 |
            jq -se 'map([scan("{.*?}")] | sort) | all(range(0; length; 2) as $i | .[$i] == .[$i + 1]; .)'
    done
}

# The screen never names a vault or a palette that has only an id.
@test "every name and description in the built-in rules is translated, with its figures filled in" {
    for file in "$ROOT"/lib/rules/*.json; do
        dx-engine --rules "$(basename "$file" .json)" --seed 1 </dev/null >states
        assert_state '[.legend | del(.rulebook) | (.palettes, .vaults | objects) |= with_entries(select(.key != .value.name)) | .. | objects | select(has("translations"))
            | select(.translations.zh_CN.name == null or (.description != "" and .translations.zh_CN.description == null)).name]' '[]'
        assert_state '[.legend | .. | strings | select(contains("{") and length > 1)]' '[]'
    done
}

@test "every refusal and every event has its words" {
    for code in $(jq -r '.properties.error.properties.code.examples[]' "$ROOT/schemas/state.schema.json"); do
        grep -qF "{\"$code\"," "$ROOT/lib/text/refusals.c" || fail "no words for $code"
    done
    for type in $(jq -r '."$defs".event.properties.type.examples - ["move", "wait", "enemy_move", "think"] | .[]' "$ROOT/schemas/state.schema.json"); do
        grep -qF "{\"$type\"," "$ROOT/lib/text/narration/sentences.c" || fail "no words for $type"
    done
}

@test "a panel that does not fit takes the place of the effects, and is whole" {
    RULES=expedition KINDS='M=enemies:moth' FIGURES='"hp":999999999999,"attack":999999999999,"defense":999999999999'
    floor '@.M'
    dx-engine --rules expedition --print-rules | jq --slurpfile crowded "$ROOT/tests/golden/screen-crowded/player.json" \
        '$crowded[0] + {effects: [.effects | keys[:16][] | {id: ., turns: 200}], skills: $crowded[0].skills[:5]}' >player.json
    look
    last_screen --keys x | grep -q 'to kill you'
}

@test "the help draws walls and ground as the map does" {
    floor '@.#'
    look
    dx-tui --dump --size 80x90 --keys '?' <states | grep -q '▒  *wall'
}
