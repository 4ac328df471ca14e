#!/usr/bin/env bats
# What a sitting does when its files go away, what it refuses to write, and what it keeps for the next one.

load helpers

JOURNAL=home/saves/default.jsonl

# interfere SCRIPT [COMMAND]: plays a turn, runs the script, and plays two more, or COMMAND.
interfere() {
    rm -f states
    set -o pipefail
    {
        echo wait
        until [ "$(grep -sc . states)" = 2 ]; do sleep 0.02; done
        sh -c "$1"
        commands "${2:-2*wait}"
    } | engine --snapshots | dx-save track >states
}

saved_turn() {
    dx-replay --emit last "$1" | jq .turn
}

@test "a journal or a data folder that goes away in play is written again, whole" {
    for damage in 'rm -r home' "rm $JOURNAL" 'mv home moved'; do
        rm -rf home
        assert_refused 0 'default.jsonl went away during play, and has been written again' interfere "$damage"
        dx-replay $JOURNAL | cmp - states
        assert_state .turn 3
    done
}

@test "a death after the data folder has gone still reaches the history" {
    floor '@^'
    player '{"hp":1}'
    assert_refused 0 'written again' interfere 'rm -r home' d
    assert_equal "$(dx-replay --emit last "$(dx-save history)" | jq .mode)" '"dead"'
}

@test "a slot that something else has taken stops the game, and both runs are kept" {
    dx-engine --seed 9 --snapshots </dev/null | DX_HOME=other dx-save track >/dev/null
    for damage in "rm $JOURNAL; cp other/saves/* $JOURNAL" "cat other/saves/* >$JOURNAL"; do
        rm -rf home
        assert_refused 1 'the run is now the last in the history' interfere "$damage"
        assert_state .turn 1
        assert_equal "$(saved_turn "$(dx-save history)")" 1
        cmp other/saves/* $JOURNAL
    done
}

@test "under --rules-once only the first snapshot has the rules, and the journal is the same" {
    floor '@>'
    commands d y wait snapshot | engine --snapshots | dx-save track --slot whole >/dev/null
    commands d y wait snapshot | engine --snapshots --rules-once | tee lean | dx-save track >/dev/null
    assert_equal "$(jq -sc 'map(.snapshot | values | has("rulebook"))' lean)" '[true,false,true]'
    cmp home/saves/whole.jsonl $JOURNAL
    assert_refused 2 'goes with --snapshots' engine --rules-once </dev/null
}

@test "a journal that is overwritten on a later floor is kept with its rules, though its last snapshot had none" {
    floor '@>'
    {
        commands d y
        until [ "$(grep -sc . states)" = 3 ]; do sleep 0.02; done
        : >$JOURNAL
        echo wait
    } | engine --snapshots --rules-once | dx-save track >states 2>errors || true
    grep -q 'the run is now the last in the history' errors
    assert_equal "$(dx-replay --emit last "$(dx-save history)" | jq .floor)" 2
}

@test "a run with no data folder left is kept in a file that is named" {
    TMPDIR=$PWD assert_refused 1 "the run is kept in $PWD/dx-run." interfere 'rm -r home; touch home'
    assert_equal "$(saved_turn dx-run.*)" 1
}

@test "track writes no line that a replay would refuse" {
    floor '@>'
    commands wait d y wait | engine --snapshots >honest
    track() { jq -c "$1" honest | dx-save track --replace >states; }
    assert_refused 1 'stdin:2: turn 1 differs' track 'if .seq == 1 then .command = "fire" else . end'
    dx-save verify
    assert_refused 1 'a floor that the journal does not hold' track 'if .seq > 0 then del(.snapshot) else . end'
    assert_state .turn 2
    dx-save verify
    assert_refused 2 'stdin:1: .snapshot: it is of another game' track '.hash = "0000000000000000"'
    assert_equal "$(saved_turn $JOURNAL)" 2
}

@test "a run cannot be continued under another revision, or as standard once it is not" {
    player '{"attack":77}'
    sit wait
    track() { dx-save export | jq "$1" >save.json && dx-engine --load save.json --snapshots </dev/null | dx-save track; }
    assert_refused 2 '.snapshot.revision: the run is of revision' track 'del(.revision)'
    assert_refused 2 'a run that was not standard cannot become so' track 'del(.standard)'
    dx-save verify
}

@test "edited rules earn nothing in the built-in game's records, and an edited save is not standard" {
    floor '@^'
    RULES=expedition
    echo snapshot | engine --emit last | jq '.snapshot | del(.hash) | .player.hp = 1 | .rulebook.start.gold = 99' | dx-save import -
    resume d
    assert_equal "$(dx-records show --json | jq -c '.rules | [has("expedition"), .[].runs[].standard]')" '[false,false]'
}

@test "each turn is synced before it is passed on, and a batch shares its syncs" {
    strace -o /dev/null true || skip 'strace cannot run here'
    syncs_and_states() { grep -oE '^(fsync|write\(1,)' calls | uniq | tr -d '\n'; }
    coproc GAME { engine --snapshots | strace -o calls -e trace=write,fsync dx-save track; } 3>&-
    read -r _ <&"${GAME[0]}"
    for command in wait wait quit; do
        echo $command >&"${GAME[1]}"
        read -r _ <&"${GAME[0]}" || true
    done
    wait
    assert_equal "$(syncs_and_states)" 'fsyncwrite(1,fsyncwrite(1,fsyncwrite(1,fsyncwrite(1,fsync'
    yes wait | head -n 1000 | engine --snapshots >many
    strace -o calls -e trace=fsync dx-save track --slot batch <many >/dev/null
    [ "$(grep -c ^fsync calls)" -lt 20 ]
}

@test "a continued game goes on through the floors kept with it, and a new one forgets them" {
    DEPTH=''
    floor '@>'
    next_floor '@.>'
    commands d | dx-play --plain --new --floors floors.json >/dev/null
    rm floors.json
    commands c y quit n y quit q | dx-play --plain --practice >/dev/null
    export DX_HOME=home/practice
    assert_equal "$(dx-replay --emit last "$(dx-save history)" | jq -c '[.floor, .tiles]')" '[2,["..>"]]'
    run dx-save floors
    assert_output ''
    dx-replay --save "$(dx-save history)" | dx-save import --replace -
    assert_refused 0 'no floors are kept with it' dx-play --plain --continue </dev/null
}

@test "a floor that cannot be made fails no sitting that ends before it" {
    echo '{"extends":"classic","floors":{"enemies":{"per_floor":150,"every":1,"most":4096}}}' >crowded.json
    run -2 dx-gen --seed 1 --rules crowded.json --floor 1-
    run --separate-stderr -0 dx-play --plain --new --seed 1 --rules crowded.json <<<quit
    assert_equal "$stderr" ''
}

@test "list --others covers the slot and the first few of the rest" {
    sit wait
    for slot in a b c z; do cp $JOURNAL home/saves/$slot.jsonl; done
    assert_equal "$(dx-save list --json --slot z --others 2 | jq -sc 'map(.slot)')" '["a","b","z"]'
}

@test "the history stays in order past six digits, and find takes a hash in capitals, but not a seed" {
    SEED=0123456789abcdef
    sit wait
    mkdir home/history
    cp $JOURNAL home/history/999999-old.jsonl
    dx-save delete
    assert_equal "$(dx-save history | tail -n 1)" "$DX_HOME/history/1000000-default.jsonl"
    assert_refused 1 'no run passes through' dx-save find $SEED
    dx-save find "$(tail -n 1 states | jq -r '.hash | ascii_upcase')"
}

@test "a seed with a line end passes through the menu whole" {
    commands n quit q | dx-play --plain --seed $'a\nb' >/dev/null
    assert_equal "$(dx-save export | jq .seed)" '"a\nb"'
}

@test "relative XDG paths are ignored" {
    assert_equal "$(DX_HOME='' XDG_DATA_HOME=data HOME=/c dx-save home)" /c/.local/share/dx
    mkdir -p relative/dx
    echo nonsense >relative/dx/config.json
    XDG_CONFIG_HOME=relative HOME=$PWD dx-tui --dump </dev/null
}

@test "dx-play runs under mksh, and with POSIXLY_CORRECT" {
    commands n wait quit c wait quit q | POSIXLY_CORRECT=1 dx-play --plain >/dev/null
    commands c wait quit q | mksh "$BUILD/bin/dx-play" --plain >/dev/null
    assert_equal "$(saved_turn $JOURNAL)" 3
}

@test "the menu offers the player's mods, and tells the fault of one that does not load" {
    mkdir -p home/rules
    echo '{"extends":"classic","start":{"gold":77}}' >'home/rules/a rich.json'
    echo '{"extends":' >home/rules/a-broken.json
    place() { dx-engine --list-rules | grep -nx "$1" | cut -d : -f 1; }
    for practice in '' --practice; do
        commands m "$(place a-broken)" '' m "$(place 'a rich')" n quit q | dx-play --plain $practice >shown
        grep -q 'a-broken.json:2: bad JSON' shown
        assert_equal "$(DX_HOME=home/${practice#--} dx-save export | jq .player.gold)" 77
    done
}

@test "a journal holds its rules once, and again only where a continued save has other words in them" {
    floor '@>'
    sit d y quit
    resume wait quit
    with_rules() { jq -sc 'map(select(.snapshot).snapshot | has("rulebook"))' $JOURNAL; }
    assert_equal "$(with_rules)" '[true,false,false,false,false]'
    assert_schema journal $JOURNAL
    dx-save export | jq '.rulebook.name = "Renamed"' >save.json
    dx-engine --load save.json --snapshots </dev/null | dx-save track >/dev/null
    assert_equal "$(with_rules) $(dx-save export | jq .rulebook.name)" '[true,false,false,false,false,true] "Renamed"'
    dx-save verify
}

@test "a journal of version 1 goes on in version 2, without its rules, and one of version 2 stays open" {
    mkdir -p home/saves
    cp "$ROOT/tests/samples/v1/expedition.jsonl" $JOURNAL
    turn=$(saved_turn $JOURNAL)
    resume wait quit
    assert_equal "$(tail -n 4 $JOURNAL | jq -sc 'map([.version, .snapshot.rulebook != null])[1:]')" '[[2,false],[2,false],[2,false]]'
    assert_equal "$(dx-save export | jq .turn)" $((turn + 1))
    dx-save verify
    cp "$ROOT/tests/samples/v2/classic.jsonl" $JOURNAL
    assert_equal "$(dx-save export | jq .hash)" "$(tail -n 1 $JOURNAL | jq .hash)"
    resume wait
    dx-save verify
}

@test "a journal of a built-in game opens whole and goes on, though the game has had other figures since" {
    echo '{"extends": "classic", "start": {"hp": 77}}' >earlier.json
    printf 'wait\nquit\n' | dx-engine --rules earlier.json --seed 1 --snapshots | dx-save track >/dev/null
    sed -E 's/"rules":"classic-[0-9a-f]{8}"/"rules":"classic"/' $JOURNAL >journal && mv journal $JOURNAL
    assert_equal "$(jq -sc '[.[].snapshot.rules // empty]' $JOURNAL)" '["classic","classic"]'
    dx-save export >save.json
    printf 'wait\nquit\n' | dx-engine --load save.json --snapshots | dx-save track >/dev/null
    dx-replay --verify $JOURNAL
    assert_equal "$(dx-save export | jq -c '[.turn, .player.max_hp, .rules != "classic"]')" '[2,77,true]'
}

@test "a damaged first line costs no turn, unless it held the only copy of a mod's rules" {
    floor '@>'
    mends() {
        rm -rf home
        sit d y '3*wait'
        sed -i "1$1" $JOURNAL
        assert_refused 2 "the journal's first line should hold these rules" dx-save export
        dx-save recover && assert_equal "$(dx-save export | jq -c '[.floor, .turn]')" '[2,4]'
    }
    mends 's/"player":/"player"?/'
    assert_refused 1 'no earlier point' mends 's/"combat":{/"combat"?{/'
    RULES=classic
    mends 's/"combat":{/"combat"?{/'
}
