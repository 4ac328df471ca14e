#!/usr/bin/env bats
# The journal, the slots, the history and the records.

load helpers

JOURNAL=home/saves/default.jsonl

@test "track passes the states on as the engine would print them without snapshots" {
    SEED=$'q"\\\t\x01é'
    sit explore nonsense fire quit
    commands explore nonsense fire quit | engine | cmp - states
    assert_schema journal $JOURNAL
}

@test "a game saved in a fight, or while choosing, goes on with the same hashes" {
    DEPTH=10
    floor '@.B'
    skilled missile 1
    amend '.enemies[0].hp = 70'
    local story=(fire 1 d d y 'choose 2' explore) cut
    look "${story[@]}"
    assert_state .floor 11
    last=$(tail -n 1 states | jq .hash)
    for cut in 1 2 5; do
        rm -rf home
        sit "${story[@]:0:cut}"
        resume "${story[@]:cut}"
        assert_state .hash "$last"
    done
}

@test "death deletes the save, moves the run to the history and keeps the records" {
    floor '@ee'
    amend '.enemies[1].attack = 500'
    player '{"attack":50}'
    sit d wait wait
    assert_refused 1 'slot "default" has no save' dx-save export
    assert_equal "$(dx-save history)" "$DX_HOME/history/000001-default.jsonl"
    dx-records show --json >records
    assert_schema records records
    assert_equal "$(jq -c '.rules[] | [.deepest_floor, .highest_level, .most_kills, (.runs[] | .outcome, .cause, .score)]' records)" '[1,1,{"grunt":1},"dead","grunt",112]'
}

@test "victory keeps the save, and continuing starts on the next floor" {
    DEPTH=10
    floor '@>'
    sit d leave 'choose 1'
    assert_equal "$(dx-records show --json | jq -c '[.rules[].runs[].outcome]')" '["won"]'
    resume wait
    assert_state '[.floor, .mode]' '[11,"play"]'
    dx-save verify
}

@test "records keep the best of each figure, once for each run, apart for each rules file" {
    DEPTH=5
    floor '@e^'
    player '{"attack":50,"hp":1}'
    look d d d
    dx-records track <states | cmp - states
    before=$(dx-records show --json)
    dx-records track <states >/dev/null
    assert_equal "$(dx-records show --json)" "$before"
    dx-engine --seed 1 --rules "$RULES" </dev/null | dx-records track >/dev/null
    rules '{id: "easy", start: {hp: 500}}'
    dx-engine --seed 1 --rules rules.json </dev/null | dx-records track >/dev/null
    assert_equal "$(dx-records show --json | jq -c '[.rules[] | [.deepest_floor, .highest_level]]')" '[[5,2],[1,1]]'
}

@test "track takes only a new game in an empty slot, or the slot's own continuation" {
    sit wait
    dx-save export >old.json
    resume wait
    cp $JOURNAL before
    track() { dx-engine --snapshots "$@" </dev/null | dx-save track; }
    assert_refused 1 'holds a live run' track --seed 2
    assert_refused 1 'does not continue the save' track --load old.json
    assert_output ''
    cmp before $JOURNAL
    dx-engine --seed 2 --snapshots </dev/null | dx-save track --replace >/dev/null
    cmp before "$(dx-save history)"
    dx-save delete
    assert_refused 1 'which is empty' track --load old.json
    assert_refused 2 'run dx-engine with --snapshots' sh -c 'dx-engine </dev/null | dx-save track'
}

@test "a second game on a slot is refused, and a killed one leaves no lock" {
    mkfifo held
    dx-save track <held >states 3>&- &
    holder=$!
    exec 7>held
    engine --snapshots </dev/null >&7
    until [ -s states ]; do sleep 0.02; done
    assert_refused 1 'slot "default" is in use' dx-save track --replace </dev/null
    assert_refused 1 'in use' dx-save delete
    kill -9 $holder
    wait $holder || true
    resume wait
    assert_state .turn 1
}

@test "games on different slots that end together all reach the records and the history" {
    floor '@^'
    player '{"hp":1}'
    for SEED in $(seq 12); do
        commands d | engine --snapshots | dx-save track --slot "s$SEED" | dx-records track >/dev/null 3>&- &
    done
    wait
    assert_equal "$(dx-records show --json | jq '.rules[].runs | length')" 12
    assert_equal "$(dx-save history | sed 's,.*/,,; s/-.*//' | sort -u | wc -l)" 12
}

@test "any slot name works, and nothing is written outside the data folder" {
    for name in ../x 'a b' 存档 .. -rf %41; do
        engine --snapshots </dev/null | dx-save track --slot="$name" >/dev/null
        dx-save export --slot="$name" >/dev/null
    done
    assert_equal "$(dx-save list --json | jq -sc 'map(.slot) | sort')" '["%41","-rf","..","../x","a b","存档"]'
    assert_equal "$(find . -type f ! -path './home/saves/*' ! -path './home/locks/*')" ''
    assert_equal "$(find home/saves -mindepth 1 | wc -l)" 6
    assert_refused 2 "a slot's name is 1 to 64 bytes" dx-save show --slot ''
}

@test "the data folder is DX_HOME, else under XDG_DATA_HOME, else under HOME" {
    assert_equal "$(DX_HOME=/a XDG_DATA_HOME=/b dx-save home)" /a
    assert_equal "$(DX_HOME='' XDG_DATA_HOME=/b dx-save home)" /b/dx
    assert_equal "$(DX_HOME='' XDG_DATA_HOME='' HOME=/c dx-save home)" /c/.local/share/dx
}

@test "a torn last line is passed over, and play goes on from the turn before" {
    sit '3*wait'
    truncate -s -20 $JOURNAL
    resume fire
    assert_state .turn 3
    dx-save verify
}

@test "killing the game as it dies undoes neither the death nor its record" {
    floor '@^'
    player '{"hp":1}'
    sit d
    mv home/history/* $JOURNAL
    rm home/records.json
    assert_refused 1 'has no save' dx-play --plain --continue </dev/null
    assert_equal "$(dx-save history | wc -l)" 1
    assert_equal "$(dx-records show --json | jq -c '[.rules[].runs[].outcome]')" '["dead"]'
}

@test "a failed write stops the game with its cause, and the save holds every turn shown" {
    sit wait
    blocks=$(($(wc -c <$JOURNAL) * 2 / 1024 + 2))
    dx-save export >save.json
    fill() {
        set -o pipefail
        commands '500*wait' | dx-engine --load save.json --snapshots | (ulimit -f "$blocks" && exec dx-save track) | cat >states
    }
    assert_refused 1 'default.jsonl: cannot write: File too large' fill
    assert_state '.turn > 1 and .turn < 500' true
    assert_state .hash "$(dx-save export | jq .hash)"
    dx-save verify
}

@test "dx-play tells of a failed write at once, with the failed member's status" {
    fill() { ulimit -f 64 && yes wait | dx-play --plain --new --seed 1 | cat >/dev/null; return "${PIPESTATUS[1]}"; }
    assert_refused 1 'cannot write: File too large' fill
    dx-save verify
}

@test "a data folder that cannot be written is named before any turn is played" {
    touch home
    assert_refused 1 'Not a directory' dx-play --plain --new </dev/null
    assert_output ''
}

@test "a damaged save is named and left as it is, and its last good floor is offered" {
    floor '@>'
    sit d y '3*wait'
    sed -i '5s/"wait"/"fire"/' $JOURNAL
    cp $JOURNAL damaged
    assert_refused 1 'default.jsonl:5: turn 3 differs' dx-play --plain --continue </dev/null
    [[ $stderr == *'goes back to floor 2, turn 1'* ]]
    assert_refused 1 'turn 3 differs' sh -c 'dx-engine --snapshots </dev/null | dx-save track'
    dx-save list --json >slots
    assert_schema slot slots
    cmp damaged $JOURNAL
    commands c y quit q | dx-play --plain >shown
    grep -q 'Go back to floor 2, turn 1' shown
    assert_equal "$(dx-save export | jq -c '[.floor, .turn]')" '[2,1]'
    cmp damaged "$(dx-save history)"
}

@test "a save or records from a newer release are refused, and left as they are" {
    sit wait quit
    sed -i '$s/"version":2/"version":3/' $JOURNAL
    sed -i 's/"version":1/"version":2/' home/records.json
    cat $JOURNAL home/records.json >before
    assert_refused 2 'this journal is from a newer release' dx-save export
    assert_refused 1 'no earlier point' dx-save recover
    assert_refused 2 'this records is from a newer release' dx-records track <states
    cat $JOURNAL home/records.json | cmp - before
}

@test "export and import move a save to another machine" {
    sit explore
    dx-save export >moved.json
    assert_schema save moved.json
    dx-save verify moved.json
    export DX_HOME=$PWD/other
    dx-save import - <moved.json
    dx-save export | cmp - moved.json
    assert_refused 1 'holds a live run' dx-save import moved.json
    dx-save show --json >summary
    assert_schema slot summary
    resume wait
    dx-save verify
}

@test "a run that is known to be dead comes back only as a practice game" {
    floor '@.^'
    player '{"hp":1}'
    sit d
    dx-save export >alive.json
    resume d
    assert_refused 0 'comes back as a practice game' dx-save import alive.json
    assert_refused 1 'has no save' dx-save export
    echo status | dx-play --plain --practice --continue | grep -q 'turn 1'
}

@test "a practice game touches none of the player's own data" {
    floor '@^'
    player '{"hp":1}'
    commands east yes | dx-play --plain --new --floors floors.json --player player.json | grep -q 'You die'
    assert_equal "$(ls home)" practice
}

@test "the samples of format version 1 still open, whole" {
    local samples=$ROOT/tests/samples/v1 run
    mkdir -p home/saves config/dx
    cp "$samples/records.json" home/
    cp "$samples/config.json" config/dx/
    assert_equal "$(dx-records show --json)" "$(cat "$samples/records.json")"
    for run in "$samples"/*.jsonl; do
        dx-replay --verify "$run"
        cp "$run" $JOURNAL
        assert_equal "$(dx-save export | jq .hash)" "$(tail -n 1 "$run" | jq .hash)"
    done
    for save in "$samples"/*-save.json; do
        dx-engine --load "$save" </dev/null >states
        assert_state .hash "$(jq .hash "$save")"
    done
    dx-tui --dump <states | grep -q 攻击
    dx-engine --rules "$samples/rules.json" --floors "$samples/floor.json" --player "$samples/player.json" </dev/null >states
    assert_state '[.player.attack, .enemies[0].kind]' '[40,"rat"]'
}

@test "damage before the last snapshot is named too, and recovering from it loses no turn" {
    floor '@>'
    sit wait d y '3*wait'
    sed -i '2s/"hash":"./"hash": "0/; 2s/$/ /' $JOURNAL
    dx-save export >/dev/null
    sed -i '2s/"turn":1/"turn":@/' $JOURNAL
    cp $JOURNAL damaged
    assert_refused 2 'default.jsonl:2: bad JSON' dx-play --plain --continue </dev/null
    cmp damaged $JOURNAL
    dx-save recover
    assert_equal "$(dx-save export | jq -c '[.floor, .turn]')" '[2,5]'
}

@test "history and list keep to --slot when it is given" {
    for slot in a b-a; do
        for _ in 1 2; do dx-engine --seed 1 --snapshots </dev/null | dx-save track --replace --slot $slot >/dev/null; done
    done
    assert_equal "$(dx-save history | wc -l) $(dx-save history --slot a)" "2 $DX_HOME/history/000001-a.jsonl"
    assert_equal "$(dx-save list --slot b-a --json | jq .slot)" '"b-a"'
}

@test "a continued practice game goes on through its unnumbered floors" {
    DEPTH=''
    floor '@>'
    next_floor '@.>'
    next_floor '@..>'
    commands d y | dx-play --plain --new --floors floors.json >/dev/null
    commands d d y | dx-play --plain --continue --floors floors.json >/dev/null
    assert_equal "$(DX_HOME=home/practice dx-save export | jq -c '[.floor, .tiles]')" '[3,["...>"]]'
}

@test "dx-play takes its files from pipes" {
    DEPTH=7
    floor '@>'
    dx-play --plain --new --floors <(cat floors.json) --player <(echo '{"attack":77}') \
        --rules <(echo '{"extends":"classic","start":{"gold":5}}') </dev/null >shown
    assert_equal "$(DX_HOME=home/practice dx-save export | jq -c '[.floor, .player.attack, .player.gold]')" '[7,77,5]'
    dx-play --plain --new --floors /dev/stdin <floors.json | grep -q 'You enter floor 7'
    dx-play --plain --replay - <home/practice/saves/default.jsonl | grep -q 'You enter floor 7'
    assert_refused 2 'dx-engine: --floors:1: .tiles: expected a list' dx-play --plain --new --floors <(echo '{"tiles":3}')
    assert_refused 2 'only one file can be "-"' dx-play --floors - --player -
}

@test "dx-play --new moves no run aside when the screen cannot open, and names a bot that fails" {
    sit wait
    cp $JOURNAL before
    assert_refused 1 '/dev/tty' setsid -w dx-play --new </dev/null
    cmp before $JOURNAL
    assert_refused 3 'the bot exited with status 3' dx-play --bot 'exit 3'
}
