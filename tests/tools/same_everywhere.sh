#!/bin/sh
# same_everywhere.sh HOME_BIN BIN [RUNNER...]: the build in BIN has the signature, and trades saves with that in HOME_BIN.
set -eu
home=$1 bin=$2
shift 2
tools=$(dirname "$0")

signature=$(sh "$tools/signature.sh" "$bin" "$@")
echo "$signature $bin"
[ "$signature" = "$(cat "$tools/../signature")" ]

script() {
    printf 'explore\nfire\nd\nd\ns\nexplore\nsnapshot\n'
}

for rules in classic expedition delve; do
    straight=$({ script && script && script; } | "$home/dx-engine" --rules $rules --seed 7 --emit last --fields hash)
    first=$(script | "$home/dx-engine" --rules $rules --seed 7 --emit last | jq .snapshot)
    second=$(script | { printf %s "$first" | "$@" "$bin/dx-engine" --load - --commands /dev/fd/3 --emit last; } 3<&0 | jq .snapshot)
    [ "$(script | { printf %s "$second" | "$home/dx-engine" --load - --commands /dev/fd/3 --emit last --fields hash; } 3<&0)" = "$straight" ]
done
