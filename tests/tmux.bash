# Plays as a person does: in a real terminal, or in plain mode. Load it after helpers.
# shellcheck shell=bash

terminal() {
    tmux -u -S "$BATS_TEST_TMPDIR/tmux" -f /dev/null "$@"
}

teardown() {
    terminal kill-server 2>/dev/null || true
}

# open_terminal COMMAND [WIDTH HEIGHT]: runs it from a shell, which then prints its status.
open_terminal() {
    terminal new-session -d -x "${2:-80}" -y "${3:-24}" env PS1='ready$ ' HISTFILE=/dev/null bash --norc --noprofile 3>&-
    terminal set status off \; resize-window -x "${2:-80}" -y "${3:-24}"
    see 'ready$'
    type_line "$1"'; echo "status=$?"'
}

type_line() {
    terminal send-keys -l -- "$1" \; send-keys Enter
}

press() {
    terminal send-keys "$@"
}

# Sends bytes, as a terminal would for a special key or a click.
press_bytes() {
    # shellcheck disable=SC2046,SC2059
    terminal send-keys -H $(printf "$1" | od -An -tx1)
}

screen() {
    terminal capture-pane -p "$@"
}

eventually() {
    local tries
    for ((tries = 0; tries < 400; tries++)); do
        "$@" && return
        sleep 0.025
    done
    screen 2>/dev/null
    fail "never true: $*"
}

shows() {
    [[ $(screen) == *"$1"* ]]
}

lacks() {
    ! shows "$1"
}

see() {
    eventually shows "$1"
}

saved() {
    [ "$(dx-save export 2>/dev/null | gojq -c "$1")" = "$2" ]
}

# A practice game on the floor drawn, whose save the tests can see.
open_story() {
    [ -f player.json ] || player '{}'
    open_terminal "${1:-} dx-play --new --seed 1 --rules $RULES --floors floors.json --player player.json" "${@:2}"
    DX_HOME=$DX_HOME/practice
    see 'Enemies left'
}

# The programs of the game in the terminal, which all share its session.
members() {
    pgrep -s "$1" 'dx-' || true
}

none_running() {
    [ "$(ps -o stat= -s "$1" | grep -vc Z)" -le "${2:-0}" ]
}

# Longer than the gap between the repeats of a held key.
lift_finger() {
    sleep 0.2
}

settings() {
    mkdir -p config/dx
    echo "$1" >config/dx/config.json
}

# The commands played, once a last key has shown that all before it were read.
assert_played() {
    press c
    see Character
    assert_jq "$1" -sc 'map(.command // empty) - ["quit"]' "$(dx-save find)"
}

# type_in LINE...: plays the story in plain mode. What it tells is in `shown`, and the commands that it sent in `sent`.
type_in() {
    commands "$@" >typed
    rm -f replies && mkfifo replies
    # shellcheck disable=SC2094,SC2086 # a FIFO; one word a flag
    engine ${FLAGS:-} <replies | tee states | dx-tui --plain --input 4 --output 5 4<typed 5>shown | tee sent >replies
}

assert_sent() {
    assert_equal "$(grep -vx quit sent | paste -sd ,)" "$1"
}

# command_in FILTER LINE: edits the story's first state with jq, and prints the command that a typed line gives in it.
command_in() {
    look
    rm -f replies && mkfifo replies
    # shellcheck disable=SC2094 # a FIFO
    { jq -c "$1" states && head -n 1 >sent; } <replies | dx-tui --plain --input 4 --output 5 4<<<"$2" 5>shown >replies
    cat sent
}

last_screen() {
    dx-tui --dump "$@" <states | tail -n 24
}

# The story is an expedition, with rats that are slow to die and do little harm.
expedition() {
    # shellcheck disable=SC2034 # helpers.bash reads them
    RULES=expedition DEPTH=2 KINDS='r=enemies:rat O=enemies:ogre' FIGURES='"hp":500,"attack":1'
}

# hazard KIND X Y
hazard() {
    amend ".hazards += [{kind: \"$1\", x: $2, y: $3, turns: 5}]"
}
