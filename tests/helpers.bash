# Shared by every test file: a clean environment, and a way to tell a story on a floor drawn by hand.
# shellcheck shell=bash disable=SC2034,SC2154

bats_require_minimum_version 1.5.0
# Part by part, for the libraries' own loaders start a process for each, in every test.
for part in support/src/{output,error,lang} assert/src/{assert,refute}{,_output,_line,_regex} assert/src/assert_{equal,not_equal,success,failure}; do
    bats_load_library "bats-$part.bash"
done

ROOT=${BATS_TEST_DIRNAME%/*}
BUILD=${DX_BUILD:-$ROOT/build}
# Debian's Python is the one that has Debian's jsonschema.
PYTHON=$(PATH=/usr/bin:$PATH command -v python3)

isolate() {
    cd "$BATS_TEST_TMPDIR" || return
    export PATH=$BUILD/bin:$PATH DX_HOME=$PWD/home XDG_CONFIG_HOME=$PWD/config LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1
    unset LANGUAGE NO_COLOR TMUX MAKEFLAGS MFLAGS MAKELEVEL
    # The open values are pinned, so that balancing the game changes no test of a rule.
    RULES=$ROOT/tests/samples/pinned-rules.json
    # What a grunt may roll on floor 1. Any kind drawn on a floor gets these figures.
    FIGURES='"hp":18,"attack":7,"defense":3'
    DEPTH=1 ROOMS='' SEED=1
}

setup() {
    isolate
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
    gojq -c "$1" floors.json >amended.json && mv amended.json floors.json
}

player() {
    echo "$1" >player.json
}

# skilled ID LEVEL [FIELDS]: a player with one skill and MP to spare.
skilled() {
    player "{\"mp\":500,\"max_mp\":500,\"skills\":[{\"id\":\"$1\",\"level\":$2}]${3:+,$3}}"
}

# rules PATCH: changes the rules for this story.
rules() {
    gojq ". * $1" "$RULES" >rules.new && mv rules.new rules.json
    RULES=$PWD/rules.json
}

engine() {
    local flags=(--seed "$SEED" --rules "$RULES")
    [ ! -f floors.json ] || flags+=(--floors floors.json)
    [ ! -f player.json ] || flags+=(--player player.json)
    dx-engine "${flags[@]}" "$@"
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

# sit COMMAND...: plays a sitting that is saved in the slot, and `resume` continues it.
sit() {
    commands "$@" | engine --snapshots | dx-save track | dx-records track >states
}

resume() {
    dx-save export >save.json
    commands "$@" | dx-engine --load save.json --snapshots | dx-save track | dx-records track >states
}

JQ_WORDS='def at: [.x, .y]; def events(t): [.events[] | select(.type == t)]; def hits: [events("hit")[].damage];
    def hurts: [events("hurt")[].damage]; def code: .error.code;'

# gojq_prints EXPECTED ARGUMENT...: spares a start of jq 1.6, which takes ten times as long. Where this fails, jq decides,
# and so it does for any object, whose keys gojq would sort.
gojq_prints() {
    [[ $1 != *'{'* && $(gojq "${@:2}" 2>&1) == "$1" ]]
}

# assert_jq EXPECTED ARGUMENT...
assert_jq() {
    gojq_prints "$@" || assert_equal "$(jq "${@:2}")" "$1"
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

# assert_refused STATUS MESSAGE COMMAND...: it exits so, and says so on stderr.
assert_refused() {
    local expected=$1 message=$2
    shift 2
    run --separate-stderr "$@"
    assert_equal "$status: $stderr" "$expected: $stderr"
    [[ $stderr == *"$message"* ]] || fail "expected \"$message\" in: $stderr"
}

# assert_schema NAME FILE...: every document in the files fits.
assert_schema() {
    "$PYTHON" "$ROOT/tests/tools/validate.py" "$@"
}
