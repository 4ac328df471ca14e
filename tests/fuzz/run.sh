#!/bin/sh
# run.sh FOLDER TARGETS FLAG...: seeds each target's corpus from real documents, and runs it with libFuzzer's flags.
set -eu
folder=$1 targets=$2
shift 2
corpus=$folder/corpus
samples=$(dirname "$0")/../samples/v1
export DX_HOME="$folder/home"

for target in commands floor rules save journal state; do mkdir -p "$corpus/$target"; done
printf '%s\n' explore d 'fire north' 'skill 1 east' 'preview 2' 'travel 3 4' 'buy attack' y 'choose 1' rest \
    pickup 'use 1' 'equip 1' 'throw 1 west' 'drop 1' aim 'craft salve' snapshot q >"$corpus/commands/seed"
cp "$samples/rules.json" "$corpus/rules/"
echo '{"tiles":["#######","#..^>.#","#SL...#"],"start":{"x":1,"y":1},"rooms":[{"x":1,"y":1,"w":2,"h":2}],"floor":10,
    "enemies":[{"kind":"archer","x":5,"y":1,"hp":9}],"items":[{"kind":"gold","x":2,"y":1,"count":3}]}' >"$corpus/floor/seed"

for file in "$(dirname "$0")"/../../lib/rules/*.json; do
    name=$(basename "$file" .json)
    # Without their prose, more of the mutations land on figures.
    jq -c 'del(.. | objects | .translations, .description)' "$file" >"$corpus/rules/$name"
    dx-gen --seed 1 --rules "$name" >"$corpus/floor/$name"
    dx-engine --seed 1 --rules "$corpus/rules/$name" --snapshots <"$corpus/commands/seed" |
        dx-save track --replace | sed -n '1,3p;6p' >"$corpus/state/$name"
    cp "$(dx-save find)" "$corpus/journal/$name"
    dx-save export | jq -c 'del(.hash)' >"$corpus/save/$name"
done

for target in $targets; do
    echo "fuzzing $target"
    "$folder/fuzzers/$target" -timeout=20 -artifact_prefix="$folder/$target-" "$@" "$corpus/$target" \
        >"$folder/$target.log" 2>&1 || { tail -n 40 "$folder/$target.log" && exit 1; }
    tail -n 1 "$folder/$target.log"
done
