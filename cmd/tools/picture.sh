#!/bin/sh
# picture.sh SEED KIT: prints the README's picture, which is the most crowded fight of a bot's delve.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME="$work" LC_ALL=C.UTF-8 LANGUAGE=en

mkfifo "$work/commands"
# shellcheck disable=SC2094 # a FIFO
dx-engine --rules delve --seed "$1" --kit "$2" <"$work/commands" | tee "$work/states" |
    dx-bot --policy planner >"$work/commands"
line=$(jq -n '[foreach inputs as $state (0; . + 1; {line: ., worth: ($state | select(.mode == "play" and .threats != []) |
    3 * ([.enemies[].kind] | unique | length) + ([.threats | length, 6] | min) + ([.hazards | length, 4] | min))})] |
    max_by(.worth).line' "$work/states")
head -n "$line" "$work/states" | dx-tui --dump --svg --size 120x32
