#!/bin/sh
# signature.sh BIN [RUNNER...]: prints one checksum that any change in play moves, from the programs in BIN.
set -eu
bin=$1
shift

scratch=$(mktemp)
trap 'rm -f "$scratch"' EXIT
for rules in classic expedition; do
    "$@" "$bin/dx-gen" --rules $rules --seeds 1-20 --floor 1-30
    "$@" "$bin/dx-sim" --rules $rules --seeds 1-12 --max-turns 6000
    "$@" "$bin/dx-sim" --rules $rules --seeds 1-40 --max-turns 2000 --policy random
    printf 'explore\nfire\nd\ns\nexplore\nsnapshot\n' | "$@" "$bin/dx-engine" --rules $rules --seed 地牢
done >"$scratch"
{
    "$@" "$bin/dx-gen" --rules delve --seeds 1-8 --floor 1-12
    "$@" "$bin/dx-sim" --rules delve --seeds 1-40 --max-turns 2000 --policy random
    for kit in binder brawler mage ranger sneak; do
        "$@" "$bin/dx-sim" --rules delve --kit $kit --seeds 1-2 --policy habit
    done
    "$@" "$bin/dx-sim" --rules delve --seeds 1 --max-turns 200 --policy planner
} >>"$scratch"
cksum <"$scratch" | tr ' ' -
