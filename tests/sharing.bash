# Runs to share: a bot's, and forged ones.
# shellcheck shell=bash

# bot_run NAME COMMANDS FLAG...: the journal NAME.jsonl of a bot's first commands, and its states in NAME.states.
bot_run() {
    local name=$1 count=$2
    shift 2
    rm -f fifo && mkfifo fifo
    # shellcheck disable=SC2094 # a FIFO
    dx-engine --snapshots "$@" <fifo | DX_HOME=$name.home dx-save track --few-syncs | tee "$name.states" |
        dx-bot --policy "${POLICY:-habit}" | sed -u "${count}q" >fifo
    mv "$name".home/*/*.jsonl "$name.jsonl"
}

# typed_run NAME 'COMMAND,...' FLAG...
typed_run() {
    local name=$1 typed=$2
    shift 2
    tr , '\n' <<<"$typed" | dx-engine --snapshots "$@" | DX_HOME=$name.home dx-save track --few-syncs >"$name.states"
    mv "$name".home/*/*.jsonl "$name.jsonl"
}

# Both follow dx-replay(1), and share no code with the programs.
unpacked() {
    cut -d : -f 2 "$1" | "$PYTHON" -c 'import base64, bz2, sys
sys.stdout.buffer.write(bz2.decompress(base64.b64decode(sys.stdin.read() + "==")))'
}

packed() {
    local line
    line=dxpack1:$(bzip2 | base64 -w 0 | tr -d =)
    echo "$line:$(printf %s "$line" | xxhsum -H3 | grep -oE '[0-9a-f]{16}' | cut -c 1-8)"
}
