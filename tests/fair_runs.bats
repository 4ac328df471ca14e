#!/usr/bin/env bats
# dx-sim --fair and --floors, guesses under dx-sim, and the fields of a run's line.

load helpers

# scripted COMMAND...: a bot that gives these and quits, and keeps the states that it was shown.
scripted() {
    commands "$@" quit >script
    cat >bot.sh <<'END'
: >states
while read -r command <&4 && read -r state; do
    printf '%s\n' "$state" >>states
    echo "$command"
done 4<script
END
}

sim() {
    local flags=(--seeds 1 --rules "$RULES" --bot 'sh bot.sh')
    [ ! -f floors.json ] || flags+=(--floors floors.json)
    [ ! -f player.json ] || flags+=(--player player.json)
    dx-sim "${flags[@]}" "$@"
}

@test "a fair bot gets no seed, hash or snapshot, and goes back only inside a guess" {
    scripted snapshot 'keep 0' 'restore 0' 'imagine 1' 'keep 0' wait 'restore 0' snapshot wake 'restore 0'
    sim --fair >run
    assert_each code '["unfair","unfair","unfair",null,null,null,null,"unfair",null,"unfair"]'
    assert_equal "$(jq -s 'any(has("seed") or has("hash") or has("snapshot"))' states)" false
    run grep -cF -e "$(jq -r .salt run)" -e "$(jq -r .game_seed run)" states
    assert_output 0
    assert_schema run run
    assert_schema state states
    sim >run
    assert_equal "$(jq -sc '[.[0].seed, (.[1] | has("snapshot"))]' states) $(jq -c '[.fair, has("salt")]' run)" '["1",true] [false,false]'
}

@test "the salt is fresh unless given, and repeats the runs with any number of jobs" {
    flags=(--fair --seeds 1-20 --policy rush)
    dx-sim "${flags[@]}" >first
    dx-sim "${flags[@]}" >second
    assert_equal "$(jq -r .seed first)" "$(seq 20)"
    assert_equal "$(jq -sc '[(map(.salt), map(.game_seed) | unique | length), all(.fair)]' first second)" '[2,40,true]'
    # One 64-bit number in 18 million has 12 digits or fewer.
    assert_equal "$(jq -s 'all(.game_seed | length > 12)' first)" true
    dx-sim "${flags[@]}" --salt "$(jq -rs '.[0].salt' first)" --jobs 3 | cmp - first
}

@test "a fair run replays in the engine from its game_seed, and its floor is not its number's" {
    dx-sim --fair --seeds 5 --max-turns 100 --bot 'tee states | dx-bot --policy rush | tee moves' >run
    assert_schema state states
    assert_equal "$(jq '.turns > 10' run)" true
    assert_equal "$(dx-engine --seed "$(jq -r .game_seed run)" --emit last <moves | jq .hash)" "$(jq .hash run)"
    [ "$(dx-engine --seed 5 </dev/null | jq -c '[.tiles, .player]')" != "$(head -n 1 states | jq -c '[.tiles, .player]')" ]
}

# shellcheck disable=SC2016
@test "neither the bot's environment nor dx-sim's arguments show the salt" {
    dx-sim --fair --salt pepper --seeds 1 --bot 'env >seen; ps -ww -o args= -p $$ -p $PPID >>seen; echo quit' >run
    grep -F -- '--salt ******' seen
    run grep -c -e pepper -e "$(jq -r .game_seed run)" seen
    assert_output 0
    assert_equal "$(jq -r .salt run)" pepper
}

@test "a policy plays the same fair game through pipes as inside dx-sim" {
    for policy in careful random habit planner; do
        flags=(--rules expedition --fair --salt s --seeds 1-2 --max-turns 300)
        assert_equal "$(dx-sim "${flags[@]}" --bot "dx-bot --policy $policy" | jq -c 'del(.policy)')" \
            "$(dx-sim "${flags[@]}" --policy $policy | jq -c 'del(.policy, .effort)')"
    done
}

@test "imagined steps are no turns or commands, reach no limit, and a death there is none" {
    floor '>@^'
    player '{"hp":1}'
    scripted 'imagine 1' '120*wait' a y wake 'imagine 2' d wake wait state dance 'preview move east' wait
    sim --max-turns 50 --max-floor 1 >run
    assert_equal "$(jq -sc 'map(select(.imagined)) | [any(.floor == 2), any(.mode == "dead")]' states)" '[true,true]'
    assert_equal "$(jq -c '[.outcome, .floor, .turns, .commands, .lowest_hp_by_floor]' run)" '["quit",1,2,2,[1]]'
}

@test "guesses have a budget of their own, which each real turn renews" {
    floor '@.'
    scripted 'imagine 1' '3*wait' wake wait 'imagine 1' '3*wait' wake wait
    assert_equal "$(sim --max-imagined 5 | jq -c '[.outcome, .turns]')" '["quit",2]'
    sim --max-imagined 3 >run
    assert_equal "$(jq -c '[.cause, .turns]' run)" '["the bot gave over 3 replies in guesses without a real turn",0]'
    assert_equal "$(jq .hash run)" "$(engine </dev/null | jq .hash)"
}

@test "--floors serves every run from its first floor, as the engine would, and reads a pipe only as needed" {
    FIGURES='' DEPTH=''
    floor '@.e>'
    next_floor '@>'
    flags=(--rules "$RULES" --policy rush --seeds 1-9 --max-floor 2)
    dx-sim "${flags[@]}" --floors floors.json >runs
    assert_equal "$(jq -sc 'map([.outcome, .floor, .standard]) | unique' runs)" '[["floor_limit",3,false]]'
    dx-sim "${flags[@]}" --floors - --jobs 4 <floors.json | cmp - runs
    dx-sim --rules "$RULES" --seeds 4 --max-floor 2 --floors floors.json --bot 'dx-bot --policy rush | tee moves' >run
    assert_equal "$(SEED=4 engine --emit last <moves | jq .hash)" "$(jq .hash run)"
    assert_equal "$(yes "$(tail -n 1 floors.json)" | dx-sim "${flags[@]}" --floors - | jq -sc 'map(.turns) | unique')" '[2]'
}

@test "a bad floor, and flags that do not go together, are named" {
    floor '@>'
    printf '\n{"tiles": [".."],\n "start": {"x": 5, "y": 0}}\n' >>floors.json
    assert_refused 2 'seed 1: floors.json:4: .start' dx-sim --seeds 1-3 --policy rush --floors floors.json --jobs 2
    echo '{"tiles": [' >broken.json
    assert_refused 2 'broken.json:' dx-sim --seeds 1-3 --floors broken.json --jobs 2
    assert_refused 0 'there is no floor here' dx-sim --seeds 1-3 --max-turns 1 --floors /dev/null
    assert_refused 2 '--salt is for --fair' dx-sim --seeds 1 --salt x
    assert_refused 2 '--salt: expected 1 to 64 characters' dx-sim --seeds 1 --fair --salt ''
    assert_refused 2 '--effort' dx-sim --seeds 1 --effort 0
    assert_refused 2 'a duel has a floor of its own' dx-sim duel --enemies grunt --floors floors.json
}

@test "a line tells the kit, the gear, the pack, the offers and the lowest HP" {
    RULES=mod.json
    cat >mod.json <<'END'
{"extends": "expedition", "floors": {"victory_floor": 10, "trap_percent": {"base": 30, "per_floor": 0, "most": 30}},
 "items": {"idol": {"glyph": "*", "carried": true, "passive": true, "traits": {"dodge": 1}}},
 "kits": {"pious": {"pack": [{"kind": "club", "worn": true}, {"kind": "knife"}, {"kind": "idol"}, {"kind": "meat", "count": 3}]}}}
END
    floor '@^>'
    DEPTH=10 next_floor '@>'
    scripted d d y d leave 'choose 2'
    sim --kit pious >run
    assert_schema run run
    assert_equal "$(jq -c '[.outcome, .kit, .gear, .pack, .commands, .lowest_hp_by_floor[0]]' run)" \
        '["won","pious",["club","idol"],{"club":1,"idol":1,"knife":1,"meat":3},6,70]'
    assert_equal "$(jq -c '.skill_offers | [map(.id), map(select(.taken == 1).id)]' run)" \
        "$(tail -n 1 states | jq -c '.offers | map(.id) | [sort, [.[1]]]')"
    assert_equal "$(jq -c '.skills | map(.at_victory)' run)" '[true]'
    assert_equal "$(dx-sim --seeds 1 --max-turns 1 | jq -c '[.kit, .gear]')" '[null,[]]'
}

@test "a line counts the commands given with a foe in sight, and the plain ones among them" {
    FIGURES='"hp":1,"attack":1,"defense":0'
    floor '.@...e'
    scripted a wait wait wait d d
    sim >run
    assert_jq '[6,5,4]' -c '[.commands, .fight_commands, .plain_commands]' run
}

@test "a run's line names the system that its policy did without, and only then" {
    dx-sim --seeds 1 --rules expedition --max-turns 5 --without food >runs
    dx-sim --seeds 2 --rules expedition --max-turns 5 >>runs
    assert_schema run runs
    assert_equal "$(jq -cs 'map(.without)' runs)" '["food",null]'
}
