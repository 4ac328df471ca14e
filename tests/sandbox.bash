# Stories under samples/sandbox-rules.json. The player has 100 HP, 10 attack, 30 gold and the skill `spell`.
# A dummy (d) and a newt (n) only stand there, with 20 and 40 HP. A monster (m) has 20 HP, and strikes for 4.
# shellcheck shell=bash disable=SC2034

load helpers

KINDS='d=enemies:dummy n=enemies:newt m=enemies:monster i=items:thing /=items:sword'

# `picture` is the map with everyone on it, and `marks` what the player's counter gained, in order.
# shellcheck disable=SC2016
JQ_WORDS+='def hps: [.enemies[].hp]; def types: [.events[].type]; def held: [.effects[]? | [.id, .turns]];
    def marks: [events("count")[] | select(.enemy | not).change]; def carried: [.player.pack[]? | [.kind, .count]];
    def drawn(things): reduce things as $t (.tiles; .[$t.y] |= .[:$t.x] + $t.kind[:1] + .[$t.x + 1:]) | join(" ");
    def picture: drawn(.enemies[], .player + {kind: "@"});'

setup() {
    isolate
    RULES=$ROOT/tests/samples/sandbox-rules.json
    BASE=$RULES FIGURES=''
    FILTERS='' WANTED=''
}

# Here assertions on states are noted, and one query tries them all.
teardown() {
    local query=(-nr "$JQ_WORDS empty $FILTERS" replies)
    if [ -z "$WANTED" ] || gojq_prints "${WANTED%$'\n'}" "${query[@]}"; then return; fi
    diff -U 0 --label expected --label actual <(printf %s "$WANTED") <(jq "${query[@]}")
}

# assert_replies FILTER JSON: of the list of the replies to the commands.
assert_replies() {
    local replies line=${BASH_LINENO[0]} frame=1 IFS=,
    while [[ ${FUNCNAME[frame]} == assert_* ]]; do line=${BASH_LINENO[frame++]}; done
    mapfile -t -s 1 replies <states
    echo "[${replies[*]}]" >>replies
    FILTERS+=", \"line $line: \" + (input | $1 | tojson)"
    WANTED+="line $line: $2"$'\n'
}

assert_state() {
    assert_replies "last | $1" "$2"
}

assert_each() {
    assert_replies "map($1)" "$2"
}

# mod FIELDS: these rules on top of the sandbox, in place of the last mod. `base` gives what all later mods build on.
mod() {
    RULES=$PWD/mod.json
    echo "{\"extends\": \"$BASE\", $1}" >"$RULES"
}

base() {
    RULES=$PWD/base.json BASE=$PWD/base.json
    echo "{\"extends\": \"$ROOT/tests/samples/sandbox-rules.json\", $1}" >"$BASE"
}

# spell FIELDS [RULES]: what the player's first skill is.
spell() {
    mod "\"skills\": {\"spell\": {$1}}${2:+, $2}"
}

# zap STEPS [RULES]: takes the steps on the nearest enemy, and `chant` takes them on the player.
zap() {
    spell "\"range\": 8, \"do\": [$1]" "${2-}"
    play 'skill 1'
}

chant() {
    spell "\"do\": [$1]" "${2-}"
    play 'skill 1'
}

# monster FIELDS [RULES]: what m is.
monster() {
    mod "\"enemies\": {\"monster\": {$1}}${2:+, $2}"
}

# assert_picture ROW...: of the last state.
assert_picture() {
    assert_state picture "\"$*\""
}
