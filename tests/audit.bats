#!/usr/bin/env bats
# dx-replay --audit, and the board that ranks by it. AUDITS=100 plays that many honest runs of each game.

load helpers
load sharing

SAMPLE=$ROOT/tests/samples/v2/classic

# forged CODE FILE
forged() {
    run -1 dx-replay --audit "$2"
    echo "$output" >>audits
    assert_jq "[false,\"$1\"]" -c '[.standard, .code]' <(echo "$output")
}

# unmarked NAME: its journal, with every mark of a changed run edited out. It must still agree with itself.
unmarked() {
    gojq -c 'del(.snapshot.standard, .snapshot.rigged)' "$1.jsonl" >edited
    dx-replay --verify edited
}

@test "honest runs pass, with the figures of their last state" {
    local policies=(habit rush random careful) seed game
    for game in classic expedition delve; do
        for ((seed = 1; seed <= ${AUDITS:-1}; seed++)); do
            POLICY=${policies[seed % 4]} bot_run run "${AUDIT_COMMANDS:-200}" --seed $seed --rules $game --revision $((seed % 2 + 1))
            dx-replay --audit run.jsonl | tee -a audits >audit
            assert_equal "$(gojq -c '[.standard, .seed, .rules, .revision, .kit, .score, .floor, .turns, .cause, .hash]' audit)" \
                "$(tail -n 1 run.states | gojq -c '[true, .seed, .rules, .revision, .kit, .score, .floor, .turn, .cause, .hash]')"
            dx-replay --pack run.jsonl | dx-replay --audit - | cmp - audit
        done
    done
    assert_schema audit audits
}

@test "release 1's honest run passes, and so does one that was saved and imported before its first move" {
    tar -xJf "$ROOT/tests/samples/v1/expedition.tar.xz" --wildcards '*whole_run/journal.jsonl'
    assert_jq '[true,1,30]' -c '[.standard, .revision, .floor]' <(dx-replay --audit ./*/whole_run/journal.jsonl)
    echo snapshot | dx-engine --seed 1 --emit last | jq .snapshot | dx-save import -
    resume wait
    dx-replay --audit "$(dx-save find)"
}

@test "a changed player, floor or rules is found, even with its marks edited out" {
    player '{"attack":77}'
    typed_run player wait --seed daily-2026-01-01 --player player.json
    forged player player.jsonl
    unmarked player && forged player edited
    floor '@.>'
    typed_run first wait --seed 1 --floors floors.json
    unmarked first && forged floors edited
    dx-gen --seed 11 --floor 1-2 | jq -c 'if .floor == 2 then .enemies[0].hp = 1 else . end' >floors.json
    typed_run second "$(dx-replay --commands "$SAMPLE.jsonl" | paste -sd ,)" --floors floors.json
    unmarked second && forged floors edited
    assert_output --partial "floor 2 is not the seed's own"
    echo '{"extends":"classic","score":{"kill":999}}' >mod.json
    typed_run mod wait --seed 1 --rules mod.json
    forged rules mod.jsonl
    gojq -c 'if .snapshot then .snapshot.rules = "classic" else . end' mod.jsonl >edited
    forged rules edited
    dx-replay --pack mod.jsonl >pack
    forged rules pack
    assert_schema audit audits
}

@test "a changed kit, command, score or snapshot is found" {
    typed_run kit wait,quit --seed 1 --rules expedition --kit guard
    gojq -c 'if .snapshot then .snapshot.kit = "wanderer" else . end' kit.jsonl >edited
    dx-replay --verify edited
    forged player edited
    gojq -c 'if .mode == "quit" then .snapshot.kit = "wanderer" else . end' kit.jsonl >edited
    forged save edited
    edit() { gojq -c "$1" "$SAMPLE.jsonl" >edited; }
    edit 'if .seq == 5 then .command = "wait" else . end' && forged play edited
    edit 'select(.seq != 5)' && forged play edited
    edit 'if .seq == 5 then .score = 9999 else . end' && forged damaged edited
    edit 'if .snapshot and .seq > 0 then .snapshot.kills.grunt = 99 else . end' && forged damaged edited
    edit 'if .snapshot and .seq > 0 then del(.snapshot.hash) | .snapshot.player.gold = 999 else . end' && forged damaged edited
    edit 'if .snapshot and .seq > 0 then .snapshot.standard = false else . end' && forged marked edited
    unpacked "$SAMPLE.pack" | sed '3i wait' | packed >pack
    forged play pack
    # A whole save that is consistent, but was never played to.
    dx-replay --save --turn 0 "$SAMPLE.jsonl" | jq 'del(.hash) | .kills.grunt = 99' | dx-save import -
    cp "$(dx-save find)" boosted.jsonl
    unmarked boosted && forged save edited
    dx-replay --save "$SAMPLE.jsonl" | dx-save import --replace -
    forged save "$(dx-save find)"
}

@test "a rigged run is found, and so are moves in a guess" {
    typed_run rigged 'force critical,wait' --seed 1 --rigged
    forged rigged rigged.jsonl
    gojq -c 'del(.snapshot.standard, .snapshot.rigged)' rigged.jsonl >edited
    forged play edited
    commands 'imagine 1' wait | dx-engine --seed 1 --snapshots --fields turn,seq,floor,mode,hash,command,snapshot |
        gojq -c 'del(.imagined) + {type: "journal", version: 2}' >edited
    forged play edited
    assert_output --partial 'is no move of a run'
    assert_refused 2 'missing: cannot open' dx-replay --audit missing
}

@test "the board ranks by score and then turns, each game and revision apart, and says what it left out" {
    cp "$SAMPLE.jsonl" best
    cp "$SAMPLE.pack" 'same as best'
    typed_run slow wait,wait --seed 11
    typed_run quick wait --seed 11
    typed_run tied fire --seed 011
    typed_run elsewhere 'wait,wait,wait' --seed 12
    typed_run old wait --seed 11 --revision 1
    typed_run other wait --seed 11 --rules expedition
    player '{"gold":999}'
    typed_run $'che\eat' wait --seed 11 --player player.json
    runs=(other.jsonl old.jsonl slow.jsonl quick.jsonl tied.jsonl elsewhere.jsonl best 'same as best' $'che\eat.jsonl')
    dx-records board --json "${runs[@]}" >board
    assert_schema board board
    assert_jq '[["classic",2,"1 best","2 quick.jsonl","2 tied.jsonl","4 slow.jsonl","5 elsewhere.jsonl"],["classic",1,"1 old.jsonl"],["expedition",2,"1 other.jsonl"]]' \
        -c '.boards | map([.rules, .revision, (.runs[] | "\(.rank) \(.file)")])' board
    assert_jq '["seed","duplicate","player"]' -c '.left_out | map(.code)' <(dx-records board --json --seed 11 "${runs[@]}")
    LANGUAGE=zh_CN dx-records board --json "${runs[@]}" | cmp - board
    run -0 dx-records board "${runs[@]}"
    assert_line --index 0 'classic, revision 2'
    assert_line --index 1 --regexp "^ +1\. +$(dx-replay --emit last best | jq .score)  live  floor 2 .* best, seed 11$"
    assert_line --regexp '^left out, che.*at.jsonl: the player does not start'
    refute_output --partial $'\e'
    [ ! -e home ]
    assert_refused 2 'missing: cannot open' dx-records board best missing
    assert_refused 2 'name a run' dx-records board
    assert_refused 2 'unexpected argument "best"' dx-records show best
}
