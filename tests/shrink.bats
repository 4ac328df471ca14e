#!/usr/bin/env bats
# dx-test new, and dx-test shrink.

load sandbox

# record COMMAND...: plays the story, as the run $RUN.
record() {
    commands "$@" | engine --snapshots | dx-save track --replace --few-syncs | tail -n 1 >states
    RUN=$(dx-save find "$(gojq -r .hash states)")
}

# shrink_for TEXT [FLAG...]: makes the folder g, while the states hold this text.
shrink_for() {
    # shellcheck disable=SC2016
    TEXT=$1 dx-test shrink g "$RUN" --while 'grep -qF "$TEXT"' "${@:2}"
    dx-test g
}

files() {
    (cd "$1" && echo *)
}

@test "new ends in the run's hash in each game, from its start or from a turn, and holds no rules" {
    for RULES in classic expedition delve; do
        rm -f replies && mkfifo replies
        # shellcheck disable=SC2094 # it is a loop
        SEED='a seed' engine --snapshots <replies | dx-save track --replace --few-syncs | dx-bot --policy habit |
            sed -u 60q >replies || true
        RUN=$(dx-save find || dx-save history | tail -n 1)
        run -0 dx-test new "$RULES/all" "$RUN" --filter .hash
        assert_output --regexp "^$RULES/all: [0-9]{2} commands$"
        dx-test new "$RULES/late" "$RUN" --turn 9 --filter .hash
        assert_equal "$(files "$RULES/all")" 'commands expected filter flags floors.json'
        assert_equal "$(gojq -c '[.turn >= 9, .rulebook]' "$RULES/late/save.json")" '[true,null]'
        for made in all late; do
            assert_equal "$(tail -n 1 "$RULES/$made/expected")" "$(dx-replay --emit last --fields hash "$RUN" | gojq .hash)"
        done
    done
    rm replies
}

@test "new keeps a changed player, later floors, an ally that follows, a rigged roll, and play after a victory" {
    mod '"chase": {"follow_range": 3}'
    floor 'n@>'
    amend '.enemies[0].side = "ally"'
    DEPTH=2 next_floor '..@m'
    player '{"gold": 7, "hp": 100}'
    ENGINE_FLAGS=--rigged record 'move east' descend 'force miss' 'move east' quit
    dx-test new g "$RUN" --filter '[.player.gold, [.enemies[].kind], (.events | any(.type == "dodge"))]'
    assert_equal "$(gojq -c . g/player.json g/rules.json | xargs)" '{gold:7} {extends:../mod.json}'
    assert_equal "$(tail -n 1 g/expected)" '[7,["monster","newt"],true]'
    rm player.json
    RULES=classic DEPTH=10
    floor '@>'
    record 'move east' leave 'choose 1'
    resume wait
    dx-test new won "$(dx-save find)" --filter '[.floor, .mode]'
    assert_equal "$(tail -n 2 won/expected | xargs)" '[10,won] [11,play]'
}

@test "a mod is found by its name, its figures or its id, and is otherwise asked for" {
    RULES=thief
    record wait
    dx-test new named "$RUN"
    assert_equal "$(head -n 1 named/flags)" '--rules thief'
    mkdir -p 'my mods' far/a/b
    RULES='my mods/it.json'
    echo '{"extends": "classic", "id": "it", "start": {"hp": 70}}' >"$RULES"
    record wait
    dx-test new t/same "$RUN" --turn 1
    assert_equal "$(gojq -r .extends t/same/rules.json)" '../../my mods/it.json'
    sed -i s/70/80/ "$RULES"
    run -0 dx-test new t/mended "$RUN" --filter .player.hp
    assert_line --partial 'has other figures than the run'
    assert_equal "$(xargs <t/mended/expected)" '80 80'
    mv "$RULES" far/a/b/
    assert_refused 2 'name their file with --rules' dx-test new lost "$RUN"
    dx-test new told "$RUN" --rules far/a/b/it.json
    assert_refused 2 'takes the seed, the rules and the player from the save' dx-engine --load <(dx-save export) --rules classic
}

@test "a pack does as a run, under its own rules or under others" {
    RULES=classic
    record fire wait
    dx-test new journal "$RUN"
    dx-test new pasted "$(dx-replay --pack "$RUN")"
    diff -r journal pasted
    dx-replay --pack "$RUN" >pack
    echo '{"extends": "classic", "id": "frail", "start": {"hp": 50}}' >frail.json
    dx-test new other pack --rules frail.json --filter .player.max_hp
    assert_equal "$(xargs <other/expected)" '50 50 50'
    RULES=frail.json
    record wait
    dx-replay --pack "$RUN" >pack
    dx-test new own - --rules frail.json <pack
    assert_refused 2 'name it with --rules' dx-test new g pack
    assert_refused 2 'whose figures are others' dx-test new g pack --rules classic
}

@test "new and shrink refuse what they cannot do, and write nothing then" {
    floor '@m'
    player '{"hp": 5}'
    record wait wait
    mkdir full && touch full/notes
    assert_refused 2 'full: the folder is not empty' dx-test new full "$RUN"
    assert_refused 1 'the run is dead at turn 2' dx-test new g "$RUN" --turn 2
    assert_refused 1 'the run ends at turn 2' dx-test new g "$RUN" --turn 3
    assert_refused 2 'nothing: cannot open' dx-test new g nothing
    assert_refused 2 'shrink and --while go together' dx-test shrink g "$RUN"
    assert_refused 2 'takes a folder to make and a run' dx-test new g
    assert_refused 1 'exits 3 on the whole run, so there is nothing to keep: why' \
        dx-test shrink g "$RUN" --rules "$RULES" --while 'echo why >&2; exit 3'
    assert_refused 2 'exits 127' dx-test shrink g "$RUN" --rules "$RULES" --while no-such-program
    [ ! -e g ]
}

@test "a fault late in 3,000 commands shrinks to the one that shows it, on a floor that a person can read" {
    mod '"items": {"thing": {"use": {"range": 3, "do": {"damage": 13}}}}'
    floor '########' '#@.>..,#' '#.,....#' '########'
    DEPTH=2 next_floor '#########' '#d..,..i#' '#.@.....#' '#/....n.#' '#########'
    player '{"gold": 99, "pack": [{"kind": "sword"}, {"kind": "ring"}, {"kind": "thing", "count": 2}]}'
    record "$(yes $'move south\nmove north' | head -n 2940)" '2*move east' descend '4*move east' '20*wait' 'use 3 at 6 3' '32*wait'
    run -0 shrink_for '"kind":"newt","by":"item","item":"thing","damage":13'
    assert_line --regexp '^g: 1 command of 3000, after [0-9]+ trials$'
    assert_equal "$(files g)" 'commands expected filter floors.json player.json rules.json'
    assert_equal "$(cat g/commands)" 'use 1 at 0 1'
    assert_equal "$(gojq -c '[keys, [.pack[].kind]]' g/player.json)" '[["pack"],["thing"]]'
    assert_equal "$(gojq -c '[keys, .tiles, [.enemies[].kind]]' g/floors.json)" '[["enemies","start","tiles"],[".","."],["newt"]]'
}

@test "a rare roll is found again under another seed" {
    monster '"hp": 9999' '"player": {"on": {"hit": {"count": "mark", "add": 77, "chance": 4, "who": "self"}}}, "start": {"hp": 999}'
    floor '@m'
    record '100*move east'
    shrink_for '"change":77'
    assert_equal "$(cat g/commands)" 'move east'
    [ ! -e g/save.json ]
}

@test "what a drawing cannot hold is played up to, with the skills renumbered, or else kept in a save" {
    mod '"skills": {"spell": {"do": {"heal": 1}}, "shine": {"range": 8, "do": {"effect": "glow"}}},
        "enemies": {"newt": {"hp": 900, "on": {"hurt": {"count": "mark", "add": 77, "if": {"has": "glow"}}}}}'
    floor 'd..@n'
    player '{"skills": [{"id": "spell"}, {"id": "shine"}]}'
    record '9*move east' 'skill 2' wait wait 'move east' '9*wait'
    shrink_for '"change":77'
    assert_equal "$(xargs <g/commands) $(gojq -c '[.skills[].id]' g/player.json)" 'skill 1 move east ["shine"]'
    rm -r g
    floor 'd.,@..i'
    record '30*wait'
    run -0 shrink_for '"turn":29,"seq":29,"floor":1,"mode":"play","command":"wait"'
    assert_line --partial 'it starts from save.json'
    assert_equal "$(cat g/commands) $(gojq -c '[.turn, .tiles, .enemies, .items]' g/save.json)" 'wait [28,["."],null,null]'
}
