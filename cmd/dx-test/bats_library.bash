# The bats library "dx": tells a story on a floor drawn by hand, and asserts its states. See dx-bats(7).
# shellcheck shell=bash disable=SC2034

# The programs that were installed with this file, and the jq that edits files.
DX_BIN=${BASH_SOURCE[0]%/lib/bats/*}/bin
JQ=jq

# dx_setup: gives a test a folder, saves and settings of its own, and the defaults of a story.
dx_setup() {
    cd "$BATS_TEST_TMPDIR" || return
    export PATH=$DX_BIN:$PATH DX_HOME=$PWD/home XDG_CONFIG_HOME=$PWD/config LC_ALL=C.UTF-8
    unset LANGUAGE NO_COLOR
    RULES=classic SEED=1 DEPTH=1 FIGURES='' ROOMS='' ENGINE_FLAGS=''
}

# floor ROW...: starts a story. @ is the player, and KINDS maps other characters to enemies and items.
KINDS='e=enemies:grunt r=enemies:archer E=enemies:elite B=enemies:boss +=items:potion A=items:attack D=items:defense $=items:gold'
floor() {
    : >floors.json
    next_floor "$@"
}

next_floor() {
    printf '%s\n' "$@" | awk -v kinds="$KINDS" -v figures="$FIGURES" -v depth="$DEPTH" -v rooms="$ROOMS" '
        BEGIN { for (n = split(kinds, pairs, " "); n; n--) kind[substr(pairs[n], 1, 1)] = substr(pairs[n], 3) }
        {
            row = ""
            for (x = 0; x < length($0); x++) {
                c = substr($0, x + 1, 1)
                at = "\"x\":" x ",\"y\":" NR - 1
                if (c == "@") start = at
                if (c in kind) {
                    split(kind[c], k, ":")
                    more = k[1] == "enemies" && figures ? "," figures : ""
                    list[k[1]] = list[k[1]] (list[k[1]] ? "," : "") "{\"kind\":\"" k[2] "\"," at more "}"
                }
                row = row (c == "@" || c in kind ? "." : c)
            }
            tiles = tiles (NR > 1 ? "," : "") "\"" row "\""
        }
        END {
            printf "{%s\"tiles\":[%s],\"start\":{%s},\"rooms\":[%s],\"enemies\":[%s],\"items\":[%s]}\n",
                depth ? "\"floor\":" depth "," : "", tiles, start, rooms, list["enemies"], list["items"]
        }' >>floors.json
}

# amend FILTER: changes the floors with jq.
amend() {
    "$JQ" -c "$1" floors.json >amended.json && mv amended.json floors.json
}

player() {
    echo "$1" >player.json
}

# rules PATCH: changes the rules for this story. The copy is in another folder, so the paths that it extends are made whole.
rules() {
    local folder=$PWD
    [[ $RULES != */* ]] || folder=${RULES%/*}
    if [ -f "$RULES" ]; then
        # shellcheck disable=SC2016
        "$JQ" --arg folder "$folder" 'def whole: if test("^/") or (test("[.]json$|/") | not) then . else "\($folder)/\(.)" end;
            if has("extends") then .extends |= if type == "array" then map(whole) else whole end else . end'" | . * $1" "$RULES"
    else
        "$JQ" -n --arg name "$RULES" "{extends: \$name} * $1"
    fi >rules.new && mv rules.new rules.json && RULES=$PWD/rules.json
}

engine() {
    local flags=(--seed "$SEED" --rules "$RULES")
    [ ! -f floors.json ] || flags+=(--floors floors.json)
    [ ! -f player.json ] || flags+=(--player player.json)
    # shellcheck disable=SC2086 # one word a flag
    dx-engine "${flags[@]}" $ENGINE_FLAGS "$@"
}

# commands WORD...: one a line, where 3*wait is three of them.
commands() {
    local word count
    for word; do
        count=1
        [[ ! $word =~ ^([0-9]+)\*(.*) ]] || count=${BASH_REMATCH[1]} word=${BASH_REMATCH[2]}
        for ((; count > 0; count--)); do printf '%s\n' "$word"; done
    done
}

# play COMMAND...: plays the story from its start, with hidden things shown. `look` plays it as the player sees it.
play() {
    commands "$@" | engine --reveal >states
}

look() {
    commands "$@" | engine >states
}

JQ_WORDS='def at: [.x, .y]; def events(t): [.events[] | select(.type == t)]; def hits: [events("hit")[].damage];
    def hurts: [events("hurt")[].damage]; def code: .error.code;'

# assert_jq EXPECTED ARGUMENT...: jq prints that, given these. Spacing and the order of keys may differ.
assert_jq() {
    local actual
    actual=$(jq "${@:2}") || return
    [[ $actual != "$1" ]] || return 0
    [[ $actual && $(jq -cS . <<<"$actual" 2>&1) == "$(jq -cS . <<<"$1" 2>/dev/null)" ]] && return
    printf 'expected : %s\nactual   : %s\n' "$1" "$actual" >&2
    return 1
}

# assert_state FILTER JSON: of the last state.
assert_state() {
    tail -n 1 states >"$BATS_TEST_TMPDIR.last"
    assert_jq "$2" -c "$JQ_WORDS $1" "$BATS_TEST_TMPDIR.last"
}

# assert_each FILTER JSON: of the reply to each command, as one list.
assert_each() {
    assert_jq "$2" -sc "$JQ_WORDS [.[1:][] | $1]" states
}
