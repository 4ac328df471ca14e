#!/bin/sh
# run.sh FOLDER COMPOSER TARGETS FLAG...: seeds each target's corpus from real documents, and runs it with libFuzzer's flags.
set -eu
folder=$1 composer=$2 targets=$3
shift 3
corpus=$folder/corpus
root=$(dirname "$0")/../..
samples=$root/tests/samples/v1
export DX_HOME="$folder/home"

for target in commands floor rules save journal pack state; do mkdir -p "$corpus/$target"; done
printf '%s\n' explore d 'fire north' 'skill 1 east' 'preview 2' 'travel 3 4' 'buy attack' y 'choose 1' rest \
    pickup 'use 1' 'equip 1' 'throw 1 west' 'drop 1' aim 'craft salve' 'fire at 3 4' 'use 1 on 2' snapshot q >"$corpus/commands/seed"
cp "$samples/rules.json" "$corpus/rules/"
echo '{"tiles":["#######","#..^>.#","#SL...#"],"start":{"x":1,"y":1},"rooms":[{"x":1,"y":1,"w":2,"h":2}],"floor":10,
    "enemies":[{"kind":"archer","x":5,"y":1,"hp":9}],"items":[{"kind":"gold","x":2,"y":1,"count":3}]}' >"$corpus/floor/seed"

for file in "$root"/lib/rules/*.json; do
    name=$(basename "$file" .json)
    # Without their prose, more of the mutations land on figures.
    dx-engine --rules "$name" --print-rules | jq -c 'del(.. | objects | .translations, .description)' >"$corpus/rules/$name"
    dx-gen --seed 1 --rules "$name" >"$corpus/floor/$name"
    dx-engine --seed 1 --rules "$corpus/rules/$name" --snapshots <"$corpus/commands/seed" |
        dx-save track --replace | sed -n '1,3p;6p' >"$corpus/state/$name"
    cp "$(dx-save find)" "$corpus/journal/$name"
    dx-engine --seed 1 --rules "$name" --snapshots <"$corpus/commands/seed" | dx-save track --replace --slot packed >/dev/null
    dx-replay --pack "$(dx-save find --slot packed)" >"$corpus/pack/$name"
    cut -d : -f 2 "$corpus/pack/$name" | base64 -d 2>/dev/null | bunzip2 >"$corpus/pack/$name-contents"
    dx-save export | jq -c 'del(.hash)' >"$corpus/save/$name"
done

# The vocabulary: rules composed from all of it, the installed mods, and every word of the schema.
(cd "$corpus/rules" && "$composer" write 1 12 && rm -- *.commands)
cp "$root"/lib/rules/mods/*.json "$corpus/rules/"
jq -r '[.. | objects | (.properties | objects | keys[] | "\"\(.)\":"), (.enum[]? | strings | "\"\(.)\"")] | unique[] | @json' \
    "$root/schemas/rules.schema.json" >"$folder/words"

for target in $targets; do
    echo "fuzzing $target"
    "$folder/fuzzers/$target" -timeout=20 -dict="$folder/words" -artifact_prefix="$folder/$target-" "$@" "$corpus/$target" \
        >"$folder/$target.log" 2>&1 || { tail -n 40 "$folder/$target.log" && exit 1; }
    tail -n 1 "$folder/$target.log"
done
