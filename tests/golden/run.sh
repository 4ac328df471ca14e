#!/bin/sh
# run.sh [--rewrite] FOLDER...: runs golden tests, or rewrites what they expect.
#
# A folder holds `commands` and `expected`. It may also hold:
#   floors.json, player.json, rules.json, save.json   given to dx-engine
#   flags    more flags for dx-engine
#   filter   a jq filter that picks what the test cares about from each state
#   screen   flags for dx-tui --dump, one a line: the last screen is then what is expected
set -eu
export LC_ALL=C.UTF-8 XDG_CONFIG_HOME=/nonexistent
unset LANGUAGE

states() {
    set --
    for name in floors player rules; do
        [ ! -f $name.json ] || set -- "$@" --$name $name.json
    done
    if [ -f save.json ]; then set -- "$@" --load save.json --onward; else set -- "$@" --seed 1; fi
    # shellcheck disable=SC2046 # one word a flag
    dx-engine "$@" $([ ! -f flags ] || tr -d '\r' <flags) <commands
}

screens() {
    set --
    while IFS= read -r flag; do set -- "$@" "$flag"; done <screen
    states >"$scratch"
    for language in en zh_CN; do
        for size in 80x24 120x40; do
            echo "=== $language $size"
            LANGUAGE=$language dx-tui --dump --size $size "$@" <"$scratch" | tail -n "${size#*x}"
        done
    done
}

output() {
    if [ -f screen ]; then
        screens
    elif [ -f filter ]; then
        states | jq -c -f filter
    else
        states | jq -c '{turn, floor, mode, command, error: .error.code, player: (.player | {x, y, hp, level, gold})}'
    fi
}

rewrite='' failed=0
[ "$1" != --rewrite ] || { rewrite=yes && shift; }
scratch=$(mktemp)
trap 'rm -f "$scratch"' EXIT
for folder; do
    if [ -n "$rewrite" ]; then
        (cd "$folder" && output >expected)
    else
        (cd "$folder" && output 2>&1 | diff -u --strip-trailing-cr expected -) || { echo "$folder differs" && failed=1; }
    fi
done
exit $failed
