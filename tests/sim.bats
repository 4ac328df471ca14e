#!/usr/bin/env bats
# The bots, the simulator, and marks.

load helpers

@test "each policy plays the same game through pipes as inside dx-sim" {
    for file in "$ROOT"/lib/rules/*.json; do
        for policy in careful rush random habit; do
            flags=(--rules "$(basename "$file" .json)" --seeds 3-4 --max-turns 4000)
            assert_equal "$(dx-sim "${flags[@]}" --bot "dx-bot --policy $policy" | jq -c 'del(.policy)')" \
                "$(dx-sim "${flags[@]}" --policy $policy | jq -c 'del(.policy)')"
        done
    done
}

@test "a run's hash is that of the engine after the same commands" {
    dx-sim --seeds 5 --max-turns 300 --bot 'dx-bot | tee moves' >run
    assert_equal "$(dx-engine --seed 5 --emit last <moves | jq -c '[.hash, .turn]')" "$(jq -c '[.hash, .turns]' run)"
}

@test "any number of jobs gives the same bytes, in seed order" {
    dx-sim --seeds 1-700 --policy rush >runs
    dx-sim --seeds 1-700 --policy rush --jobs 7 | cmp - runs
    assert_equal "$(jq -r .seed runs)" "$(seq 700)"
    assert_equal "$(dx-sim --seeds 18446744073709551614-18446744073709551615 --max-turns 1 --jobs 3 | wc -l)" 2
    "$BUILD/sanitize/bin/dx-sim" --seeds 1-12 --max-floor 12 --jobs 2 >runs
    assert_schema run runs
}

@test "--max-floor and --max-turns stop a run" {
    player '{"attack":500}'
    assert_equal "$(dx-sim --seeds 1 --player player.json --max-floor 2 | jq -c '[.outcome, .floor]')" '["floor_limit",3]'
    assert_equal "$(dx-sim --seeds 1 --bot 'yes wait & cat >/dev/null' --max-turns 9 | jq -c '[.outcome, .turns]')" '["turn_limit",9]'
}

@test "a bot that hangs, dies or talks nonsense costs only its own run, with the cause" {
    cat >bot.sh <<'END'
read -r state
case $state in
*'"seed":"1"'*) sleep 600 & echo $! >sleeper; wait ;;
*'"seed":"2"'*) exit 3 ;;
*'"seed":"3"'*) echo dance; while read -r state; do echo dance; done ;;
*'"seed":"4"'*) yes wait ;;
*'"seed":"5"'*) tr '\0' x </dev/zero ;;
*'"seed":"6"'*) yes '' ;;
*) echo quit ;;
esac
END
    dx-sim --seeds 1-7 --jobs 4 --timeout 1.5 --bot 'exec sh bot.sh' >runs
    run jq -r '.outcome + ": " + .cause' runs
    assert_output - <<'END'
error: the bot was silent for 1500 ms
error: the bot exited with status 3
error: the bot gave 100 replies without a turn; the last, "dance", was refused: unknown_command
error: the bot read nothing for 1500 ms
error: the bot wrote a line of over 4 KiB
error: the bot was silent for 1500 ms
quit: 
END
    [[ $(ps -o stat= -p "$(cat sleeper)") != [RS]* ]]
}

@test "the careful bot uses every active skill" {
    for skill in dash firestorm heal shield berserk iron_wall freeze blink missile lava_breath; do
        skilled $skill 1 '"hp":60,"defense":10'
        dx-sim duel --seeds 1-2 --enemies elite --floor 2 --player player.json --bot 'dx-bot | tee -a commands' >/dev/null
        grep -q '^skill 1' commands || fail "$skill was never used"
        rm commands
    done
}

@test "careful does far better than rush, and random never passes floor 5" {
    dx-sim --seeds 1-60 --max-floor 10 >careful
    dx-sim --seeds 1-60 --max-floor 10 --policy rush >rush
    dx-sim compare --json rush careful >comparison
    assert_schema comparison comparison
    assert_equal "$(jq '.mattered and .difference.low > 3' comparison)" true
    assert_equal "$(dx-sim --seeds 1-1000 --policy random | jq -s 'map(.floor) | max <= 5')" true
}

runs() {
    local seed=0 floor
    for floor; do
        echo "{\"seed\":\"$((++seed))\",\"outcome\":\"dead\",\"floor\":$floor,\"cause\":\"grunt\",\"skills\":[{\"id\":\"dash\",\"floor\":1}]}"
    done
}

@test "a report's figures and intervals are those of the textbook" {
    runs 1 1 2 2 2 3 3 3 3 10 | dx-sim report --json >states
    assert_schema report states
    # Wilson's interval for 8 of 10. The floors have mean 3 and variance 60/9, and t is 2.262 for 9 degrees.
    assert_state '.floors[0].passed' '{"value":0.8,"low":0.4902,"high":0.9433}'
    assert_state '[.floor, .skills[0].floors_after | .value, (.high * 100 | round)]' '[3,485,2,385]'
    runs 1 1 2 2 2 3 3 3 3 10 | dx-sim report | grep -E '^ +2  #{8}  +50.0% '
}

@test "compare pairs by seed, and tells a steady small gain from noise" {
    runs 1 9 4 20 7 13 >a
    runs 2 10 5 21 9 14 >b
    runs 2 8 5 19 8 12 >c
    dx-sim compare a b | grep 'The change mattered: B goes deeper'
    tac c | dx-sim compare a - | grep 'no difference'
}

@test "shards from GNU parallel merge into the same report" {
    parallel --will-cite 'dx-sim --policy rush --seeds {}01-{}99 >shard{}; dx-sim --policy rush --seeds {}00 >>shard{}' ::: 3 1 2
    assert_equal "$(dx-sim report --seeds 100-399 shard*)" "$(dx-sim --policy rush --seeds 100-399 | dx-sim report)"
}

@test "a report notices missing and repeated seeds, and mixed rules" {
    dx-sim --policy rush --seeds 1-5 >a
    dx-sim --policy rush --seeds 9-12 >b
    dx-sim --policy rush --seeds 5-8 --rules "$RULES" >c
    assert_refused 1 'missing seeds: 6-8' dx-sim report a b
    assert_line --partial '9 runs'
    assert_refused 1 'missing seeds: 1-8, 13' dx-sim report --seeds 1-13 b
    assert_refused 1 'repeated seeds, each counted once: 5' dx-sim report a c b
    [[ $stderr == *'mixed rules or policies: 9 of classic ('*'; 4 of classic-'* ]]
    echo '{"seed":"1","floor":"x"}' >>a
    assert_refused 2 'a:6: .outcome: is missing' dx-sim report a
}

@test "a duel reports wins, turns and damage" {
    rules '{enemies: {grunt: {hp: 18, attack: 7, defense: 3}}}'
    dx-sim duel --rules rules.json --enemies grunt --distance 1 --policy rush --seeds 1-5 --json >states
    assert_schema duel states
    # Two blows of 9, and one of 5 between them.
    assert_state '[.duels, (.wins, .turns, .damage_dealt, .damage_taken | .value)]' '[5,1,2,18,5]'
    assert_equal "$(dx-sim duel --enemies boss,boss --floor 10 --seeds 1-5 --json | jq .wins.value)" 0
    assert_refused 2 '"ogre" is not among the enemies' dx-sim duel --enemies grunt,ogre
}

@test "restore returns to a kept game, even from death and across floors" {
    floor '@>^'
    DEPTH=5 next_floor '.@.'
    player '{"hp":1}'
    look 'restore 0' d 'keep 0' y 'keep 7' 'restore 0' d wait 'restore 0' y 'restore 7' 'keep 1000'
    assert_each '[.floor, .mode, code] | join(" ")' \
        '["1 play no_mark","1 play ","1 play ","5 play ","5 play ","1 play ","1 dead ","1 dead game_over","1 play ","5 play ","5 play ","5 play no_mark"]'
    assert_equal "$(jq -sc 'map(.hash) | [.[2] == .[6], .[2] == .[9], .[4] == .[10], .[4] == .[11]]' states)" '[true,true,true,true]'
}

@test "a game with --snapshots refuses keep and restore" {
    commands 'keep 0' 'restore 0' | engine --snapshots >states
    assert_each code '["saved_game","saved_game"]'
}

@test "dx-play --bot plays a practice game to its end" {
    run dx-play --bot 'dx-bot --policy rush' --seed 1
    assert_line --regexp 'dead .* seed 1, killed by'
    assert_equal "$(ls home)" practice
}

@test "a run's line tells its revision and whether it is standard, and a report notices mixed revisions" {
    player '{"attack":500}'
    dx-sim --seeds 1 --max-turns 1 --revision 1 >old
    dx-sim --seeds 2 --max-turns 1 --revision 2 >new
    dx-sim --seeds 3 --max-turns 1 --revision 1 --player player.json >changed
    assert_equal "$(jq -sc 'map([.revision, .standard])' old new changed)" '[[1,true],[2,true],[1,false]]'
    assert_refused 1 'policy careful, revision 2' dx-sim report old new
    dx-sim --seeds 2 --max-turns 1 --revision 1 | jq -c 'del(.revision, .standard)' | dx-sim report old -
    dx-sim duel --enemies grunt --seeds 1 --revision 1 --bot 'head -n 1 >states; echo quit'
    assert_state .revision 1
}

@test "a bot that kept a mark and died has died, however it stops, unless it went back" {
    player '{"hp":2,"food":0}'
    outcome() {
        echo "read -r s; echo 'keep 0'; while read -r s; do case \$s in *'\"mode\":\"dead\"'*) $1 ;; *) echo wait ;; esac; done" >bot.sh
        dx-sim --rules expedition --player player.json --seeds 1 --bot 'sh bot.sh' | jq -r .outcome
    }
    assert_equal "$(outcome 'echo quit') $(outcome exit) $(outcome 'echo wait')" 'dead dead dead'
    assert_equal "$(outcome 'echo restore 0; echo quit')" quit
}

is_running() {
    [[ $(ps -o stat= -p "$1") == [RSD]* ]]
}

@test "no signal that ends dx-sim leaves a bot, or a bot's child, running" {
    for signal in HUP TERM USR1 KILL; do
        rm -f child
        dx-sim --seeds 1 --timeout 60 --bot 'sleep 60 & echo $! >child; wait' 3>&- &
        until [ -s child ]; do sleep 0.02; done
        kill -s $signal $!
        for _ in $(seq 500); do is_running "$(cat child)" || continue 2; sleep 0.02; done
        fail "SIG$signal left the bot running"
    done
}

@test "careful and rush take staircases that are not the plain ones" {
    cat >ways.json <<'END'
{"extends": "expedition", "tiles": {"hatch": {"glyph": "V", "leads_to": "burrow"}},
 "layouts": {"burrow": {"width": 30, "height": 20, "rooms": 3, "room_side": [4, 6]}}}
END
    echo '{"tiles": ["....V"], "start": {"x": 0, "y": 0}}' >hall.json
    for policy in careful rush; do
        dx-sim --rules ways.json --floors hall.json --policy $policy --seeds 1-1 --max-floor 1 --max-turns 50 >line
        assert_equal "$(jq -r .outcome line)" floor_limit
    done
}
