#!/usr/bin/env bats
# dx-replay. tests/unit/test_journal.c replays 1,000 random runs, and cuts a journal at every byte.

load helpers

# Two hand-written floors under a rules file, ending in death. Only the journal is left.
setup() {
    isolate
    rules '{start: {attack: 40}}'
    DEPTH=10 floor '@.B'
    DEPTH=11 next_floor '@...e'
    amend 'if .floor == 11 then .enemies[0] += {hp: 999, attack: 200} else . end'
    sit fire d d y 'choose 1' '4*wait' '9*d'
    rm floors.json rules.json
    RUN=$(dx-save history)
}

@test "a run replays byte for byte from its one file" {
    assert_state .mode '"dead"'
    dx-replay "$RUN" | cmp - states
    dx-replay - <"$RUN" | cmp - states
    assert_equal "$(dx-replay --emit last "$RUN" | jq -c 'del(.legend)')" "$(tail -n 1 states)"
}

@test "--turn gives the first state at or after that turn" {
    for turn in 0 3 4 6; do
        assert_equal "$(dx-replay --turn $turn "$RUN" | jq -c .)" \
            "$(jq -sc "map(select(.turn >= $turn))[0] + (.[0] | {legend})" states)"
    done
    assert_refused 1 'the run ends at turn' dx-replay --turn 99 "$RUN"
}

@test "seeking starts from the nearest snapshot" {
    sed '2s/"fire"/"wait"/' "$RUN" >changed
    assert_equal "$(dx-replay --turn 5 changed)" "$(dx-replay --turn 5 "$RUN")"
}

@test "--verify names the turn of a changed command" {
    dx-replay --verify "$RUN"
    sed '8s/"wait"/"fire"/' "$RUN" >changed
    assert_refused 1 'changed:8: turn 5 differs' dx-replay --verify changed
}

@test "--commands, --floors and --save turn a run into a golden test" {
    mkdir golden
    dx-replay --commands "$RUN" >golden/commands
    dx-replay --floors "$RUN" >golden/floors.json
    dx-replay --save --turn 0 "$RUN" >golden/save.json
    echo .hash >golden/filter
    jq .hash states >golden/expected
    dx-test golden
}

@test "a run of several sittings, with a victory between, replays and plays again" {
    RULES=classic DEPTH=10
    floor '@>'
    sit d quit
    resume leave 'choose 1'
    resume wait
    RUN=$(dx-save find)
    assert_equal "$(dx-replay "$RUN" | jq -sc 'map(.mode)')" '["play","play","quit","play","choose","won","play","play"]'
    dx-replay --save --turn 0 "$RUN" >save.json
    assert_state .hash "$(dx-replay --commands "$RUN" | dx-engine --load save.json --onward --emit last | jq .hash)"
}

@test "--report tells the character, the cause, the last screen and blows, and the milestones" {
    run dx-replay --report "$RUN"
    assert_line 'killed by: grunt'
    assert_line --regexp '^attack: [0-9]+$'
    assert_line '@e...'
    assert_line --regexp '^turn [0-9]+: The grunt hits you for [0-9]+\.$'
    assert_line --regexp '^turn 1: The boss dies'
    assert_line 'turn 3: You enter floor 11.'
}

@test "--serve steps either way and jumps by floor" {
    commands previous next next previous next-floor next next previous-floor previous-floor last next first | dx-replay --serve "$RUN" >served
    last=$(($(wc -l <states) - 1))
    for line in 0 0 1 2 1 5 6 7 5 0 $last $last 0; do sed -n "$((line + 1))p" states; done | cmp - served
}

@test "a lone state draws as it does in the whole game" {
    RULES=expedition FIGURES='' KINDS='j=enemies:slime' DEPTH=2
    floor '@..j'
    sit wait
    for flag in --emit=last --turn=1; do
        dx-replay $flag "$(dx-save find)" | dx-tui --dump | grep '@.*j'
    done
}

@test "--mark-last marks the final state alone, even before a torn line" {
    printf '{"type":"jou' >>"$RUN"
    commands next ' LAST ' next Previous next | dx-replay --serve --mark-last "$RUN" >served
    assert_equal "$(jq -sc 'map(.last)' served)" '[null,null,true,true,null,true]'
}

@test "--report tells the damage of an effect that killed, and of a trap" {
    RULES=expedition DEPTH=2
    floor '@^'
    amend '.hazards = [{kind: "gas", x: 0, y: 0, turns: 9}]'
    player '{"hp":3}'
    last_blows() { dx-replay --report "$(dx-save history | tail -n 1)" | sed -n '/^The last blows/,/^$/p'; }
    sit '9*wait'
    last_blows | grep -B 1 'You die' | grep -E 'You take [0-9]+ from poison'
    sit d
    last_blows | grep -B 1 'You die' | grep 'Spikes pierce you'
}

@test "--commands prints only what was played, as the game understood it" {
    jq -c 'if .seq == 0 then .command = "leave" elif .seq == 1 then .command = " F" else . end' "$RUN" >edited
    assert_equal "$(dx-replay --commands edited)" "$(dx-replay --commands "$RUN")"
    jq -c 'if .seq == 0 then .command = "\u001b[2J\nwait" else . end' "$RUN" >edited
    assert_refused 1 'edited:1: .command: a command holds no control characters' dx-replay --verify edited
}

@test "a journal keeps its revision, and is standard until it meets a floor that is not the seed's" {
    DEPTH=2 floor '@.'
    RULES=$ROOT/tests/samples/pinned-rules.json
    rules '{start: {attack: 500, defense: 500}}'
    dx-gen --seed 1 --rules rules.json | cat - floors.json >both.json
    dx-sim --seeds 1 --rules rules.json --revision 1 --max-floor 1 --bot 'dx-bot | tee moves' >/dev/null
    dx-engine --seed 1 --rules rules.json --revision 1 --floors both.json --snapshots <moves | dx-save track >states
    assert_equal "$(jq -c '[.floor, .revision, .standard]' states | uniq | jq -sc .)" '[[1,1,true],[2,1,false]]'
    dx-replay "$(dx-save find)" | cmp - <(jq -c 'select(.error == null)' states)
    resume wait
    assert_state '[.revision, .standard]' '[1,false]'
}
