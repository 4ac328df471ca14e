# Shared by every test file: the library of dx-bats(7), and what only the project needs.
# shellcheck shell=bash disable=SC2034,SC2154

bats_require_minimum_version 1.5.0
# Part by part, for the libraries' own loaders start a process for each, in every test.
for part in support/src/{output,error,lang} assert/src/{assert,refute}{,_output,_line,_regex} assert/src/assert_{equal,not_equal,success,failure}; do
    bats_load_library "bats-$part.bash"
done

ROOT=${BATS_TEST_DIRNAME%/*}
BUILD=${DX_BUILD:-$ROOT/build}
bats_load_library "$ROOT/cmd/dx-test/bats_library.bash"
DX_BIN=$BUILD/bin JQ=gojq
# Debian's Python is the one that has Debian's jsonschema.
PYTHON=$(PATH=/usr/bin:$PATH command -v python3)

isolate() {
    dx_setup
    export PYTHONDONTWRITEBYTECODE=1
    unset TMUX MAKEFLAGS MFLAGS MAKELEVEL
    # The open values are pinned, so that balancing the game changes no test of a rule.
    RULES=$ROOT/tests/samples/pinned-rules.json
    # What a grunt may roll on floor 1. Any kind drawn on a floor gets these figures.
    FIGURES='"hp":18,"attack":7,"defense":3'
}

setup() {
    isolate
}

# skilled ID LEVEL [FIELDS]: a player with one skill and MP to spare.
skilled() {
    player "{\"mp\":500,\"max_mp\":500,\"skills\":[{\"id\":\"$1\",\"level\":$2}]${3:+,$3}}"
}

# sit COMMAND...: plays a sitting that is saved in the slot, and `resume` continues it.
sit() {
    commands "$@" | engine --snapshots | dx-save track | dx-records track >states
}

resume() {
    dx-save export >save.json
    commands "$@" | dx-engine --load save.json --snapshots | dx-save track | dx-records track >states
}

# gojq_prints EXPECTED ARGUMENT...: spares a start of jq 1.6, which takes ten times as long. Where this fails, jq decides,
# and so it does for any object, whose keys gojq would sort.
gojq_prints() {
    [[ $1 != *'{'* && $(gojq "${@:2}" 2>&1) == "$1" ]]
}

# assert_jq EXPECTED ARGUMENT...: quicker than the library's, and to the letter.
assert_jq() {
    gojq_prints "$@" || assert_equal "$(jq "${@:2}")" "$1"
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
