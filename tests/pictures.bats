#!/usr/bin/env bats
# A run for people to see: its log, a recording and a picture.

load helpers
load sharing

SAMPLE=$ROOT/tests/samples/v2/classic.jsonl

# Prints the rows of a picture, each word in its column.
words_of() {
    "$PYTHON" - "$1" <<'END'
import sys, unicodedata, xml.etree.ElementTree as tree
rows = {}
for text in tree.parse(sys.argv[1]).iter("{http://www.w3.org/2000/svg}text"):
    assert not len(text)
    row = rows.get(int(text.get("y")) // 18, "")
    width = sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in row)
    rows[int(text.get("y")) // 18] = row + " " * (int(text.get("x")) // 9 - width) + text.text
print("\n".join(rows.get(y, "") for y in range(24)))
END
}

@test "--log tells every message after its turn, in either language" {
    RULES=classic
    floor '@.e'
    sit wait d
    run -0 dx-replay --log "$(dx-save find)"
    assert_line --index 0 'turn 0: You enter floor 1.'
    assert_line --regexp '^turn 2: You hit the grunt for [0-9]+\.$'
    assert_equal "$(dx-replay --log "$SAMPLE" | grep -cE '(hits|shoots) you')" "$(dx-replay "$SAMPLE" | gojq -s 'map(.events[] | select(.type == "hurt")) | length')"
    LANGUAGE=zh_CN dx-replay --log "$(dx-save find)" | head -n 1 | grep '^第 0 回合：'
}

@test "asciinema plays a recording, which leaves a terminal as the last dump shows it" {
    for LANGUAGE in en zh_CN; do
        export LANGUAGE
        dx-replay --cast "$SAMPLE" >run.cast
        assert_jq '[2,80,24,true]' -sc '[(.[0] | .version, .width, .height), (.[1:] | map(.[0]) | . == sort)]' run.cast
        tmux -S socket -u -f /dev/null new-session -d -x 80 -y 24 \
            "ASCIINEMA_CONFIG_HOME=$PWD asciinema play -s 1000 run.cast; echo \$? >status; tmux -S socket wait-for -S played; exec cat"
        timeout 60 tmux -S socket wait-for played || true
        dx-replay "$SAMPLE" | dx-tui --dump --color | tail -n 24 | sed 's/\x1b[^m]*m//g; s/ *$//' >expected
        for _ in {1..200}; do
            tmux -S socket capture-pane -p | sed 's/ *$//' >shown
            ! cmp -s expected shown || break
            sleep 0.05
        done
        tmux -S socket kill-server
        rm -f socket
        diff expected shown
        assert_equal "$(cat status)" 0
    done
}

@test "a recording of a damaged run, or with damaged settings, fails" {
    sed '5s/"hash":"./"hash":"x/' "$SAMPLE" >damaged
    assert_refused 2 'damaged:5: .hash' dx-replay --cast damaged
    mkdir -p config/dx && echo '{' >config/dx/config.json
    assert_refused 1 'config.json' dx-replay --cast "$SAMPLE"
}

@test "a picture is well-formed, and has the last screen's words in place, whatever a mod calls its monsters" {
    for name in '<g>&amp;]]>"' '</text><x y="' $'\\u001b\\u0007\\uffff\\ufffe' '哥布林<&'; do
        RULES=$ROOT/tests/samples/pinned-rules.json
        rules "{enemies: {grunt: {name: $(sed 's/"/\\"/g; s/.*/"&"/' <<<"$name"), glyph: \"<\"}}}"
        floor '@..e'
        look wait
        dx-tui --dump --svg <states >picture.svg
        assert_equal "$(grep -c '<svg' picture.svg)" 1
        words_of picture.svg >words
        assert_equal "$(grep -o 'The .* notices you' words)" "$(dx-tui --dump <states | tail -n 24 | grep -o 'The .* notices you')"
        grep -q 'notices you' words
        assert_equal "$(grep -n '@' words | cut -d @ -f 1 | wc -m)" "$(dx-tui --dump <states | tail -n 24 | grep -n '@' | cut -d @ -f 1 | wc -m)"
    done
}

@test "a picture has the colours of the dump, follows the theme, and is of a menu too" {
    floor '@..e'
    look
    ink=$(dx-tui --dump --color --depth direct <states | grep -oP '38;2;\K\d+;\d+;\d+(?=(;48[0-9;]+)?me)' | head -n 1 | tr ';' ' ')
    # shellcheck disable=SC2086 # three numbers
    dx-tui --dump --svg <states | grep -E "fill=\"#$(printf %02x $ink)\"[^>]*>e<"
    mkdir -p config/dx && echo '{"theme":"light"}' >config/dx/config.json
    dx-tui --dump --svg <states | grep -m 1 '<rect' | grep '#f4f4f0'
    dx-records show --json | cat - states | dx-tui --menu --dump --svg >picture.svg
    words_of picture.svg | grep -qi 'new game'
    assert_refused 2 'there is no state to draw' dx-tui --dump --svg </dev/null
    assert_refused 2 'forms of --dump' dx-tui --svg
}

@test "the README opens with a picture that is well-formed" {
    words_of "$ROOT/$(head -n 12 "$ROOT/README.md" | grep -oP '^!\[.*\]\(\K[^)]+')" | grep -q '@'
}
