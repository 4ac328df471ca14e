#!/usr/bin/env bats
# What dx-sim report and dx-sim duel tell a designer.

load helpers

# Each row: the outcome or the cause, the floor, the kit, the skills, the gear, the lowest HP by floor, the commands.
design_runs() {
    jq -Rc 'split(" ") as [$how, $floor, $kit, $skills, $gear, $hp, $commands] | {
        seed: (input_line_number | tostring), floor: ($floor | tonumber), kit: $kit, commands: ($commands | tonumber),
        outcome: (if $how == "won" then "won" else "dead" end), cause: (if $how == "won" then null else $how end),
        skills: ($skills / "," | map({id: ltrimstr("+"), floor: 1} + if startswith("+") then {at_victory: true} else {} end)),
        gear: ($gear / ","), lowest_hp_by_floor: ($hp / "," | map(tonumber)),
        skill_offers: [{id: "dash", offered: 2, taken: (if $skills | test("dash") then 1 else 0 end)}]}' <<'END'
won 2 mage dash,heal axe,cap 80,50 100
won 2 mage dash axe,mail 60,30 300
won 2 mage blink,+heal cap 100,40 800
won 2 thief dash axe 90,60 50
rat 1 thief dash knife 0 10
ogre 2 thief heal axe 70,0 20
ogre 2 mage heal cap 50,0 30
rat 2 thief heal knife 30,0 40
END
}

@test "a report gives deaths by floor and cause, and the lowest HP" {
    design_runs | dx-sim report --json >states
    assert_schema report states
    # Floor 1 kills 1 of 8 and floor 2 kills 3 of 7. The lowest HP sums to 480 and to 180.
    assert_state '.floors | map([.reached, .died.value, .lowest_hp.value, (.causes[] | .id, .runs)])' \
        '[[8,0.125,60,"rat",1],[7,0.4286,25.7143,"ogre",2,"rat",1]]'
    design_runs | dx-sim report | grep -E '^ +2 +7 +42.9% +26%  ogre 2, rat 1$'
}

@test "a report gives the pick rate and the win rate of each kit, skill and item" {
    design_runs | dx-sim report --json >states
    rates='map([.id, .share.value, .wins.value])'
    assert_state ".kits | $rates" '[["mage",0.5,0.75],["thief",0.5,0.25]]'
    assert_state ".items | $rates" '[["axe",0.5,0.75],["cap",0.375,0.6667],["knife",0.25,0],["mail",0.125,1]]'
    # One of the five runs with heal had it only as the prize of its victory.
    assert_state ".skills | $rates" '[["heal",0.625,0.25],["dash",0.5,0.75],["blink",0.125,1]]'
    assert_state '.skill_offers | map([.id, .offered, .taken.value])' '[["dash",16,0.25]]'
    design_runs | dx-sim report | grep -E '^ +3 +37.5% \(.*\) +66.7% \(.*\)  cap$'
}

@test "a report tells how alike each kit's winners are, in any order of the lines" {
    design_runs | dx-sim report --json >states
    # The three pairs of mages share 2 of 5, 1 of 5 and 0 of 5.
    assert_state '.winners | map([.kit, .runs, .likeness, .median_commands])' '[["mage",3,0.2,300],["thief",1,null,50]]'
    assert_state '.winners[0].gear | map([.id, .runs])' '[["axe",2],["cap",2],["mail",1]]'
    design_runs | tac | dx-sim report --json | cmp - states
    design_runs | dx-sim report | grep -F 'two of them share 20.0% of their skills and gear'
}

@test "lines of release 1 count toward the figures that they have" {
    design_runs | jq -c 'del(.kit, .gear, .commands, .lowest_hp_by_floor, .skill_offers)' >old
    dx-sim report --json old >states
    assert_schema report states
    assert_state '[.kits, .items, .commands, .floors[0].lowest_hp, .floors[1].died.value, (.winners[] | .kit, .runs)]' '[[],[],null,null,0.4286,null,4]'
    dx-sim report old | grep -E '^ +1 +8 +12.5% +-  rat 1$'
    { head -n 4 old; design_runs | tail -n 4; } | dx-sim report --json >states
    assert_state '.kits | map([.id, .share.value])' '[["thief",0.75],["mage",0.25]]'
}

@test "a report notices fair runs mixed with others, and mixed efforts" {
    design_runs | jq -c '.fair = (.seed == "1")' >runs
    assert_refused 1 ', fair; 7 of' dx-sim report runs
    design_runs | jq -c '.effort = .floor' >runs
    assert_refused 1 ', effort 2; 1 of' dx-sim report runs
}

@test "a duel's histogram, extremes, misses and criticals are those of its events" {
    echo '{"hp":900,"max_hp":900,"attack":20,"level":30}' >player.json
    flags=(duel --rules expedition --player player.json --enemies "ogre,rat" --floor 8 --seeds 1-12)
    dx-sim "${flags[@]}" --json --policy rush >states
    assert_schema duel states
    # The state after a duel's last blow goes to no bot, so these duels are cut short, and the last turn left out.
    dx-sim "${flags[@]}" --json --max-turns 9 --policy rush >states
    dx-sim "${flags[@]}" --max-turns 10 --bot 'tee -a seen | dx-bot --policy rush' >/dev/null
    for way in 'dealt hit null' 'taken hurt true'; do
        read -r name type on_player <<<"$way"
        assert_equal "$(jq -c ".blows_$name"' | [.landed, .least, .most, .criticals.value, .misses.value]' states)" \
            "$(jq -sc --arg type "$type" --argjson on "$on_player" '[.[].events[]] |
                def share(a; b): a / b * 10000 | round / 10000;
                map(select(.type == $type).damage) as $hits | map(select((.on_player // null) == $on)) |
                (map(select(.type == "dodge")) | length) as $misses | ($hits | length) as $landed |
                [$landed, ($hits | min, max), share(map(select(.by == "critical")) | length; $landed), share($misses; $misses + $landed)]' seen)"
    done
    assert_state '.blows_dealt | [.criticals.value > 0, (.histogram | map(.count) | add) == .landed, .histogram[0].from == .least, .histogram[-1].to == .most]' '[true,true,true,true]'
}

@test "a duel draws its histogram" {
    rules '{enemies: {grunt: {hp: 20, attack: 7, defense: 3}}}'
    # Three blows of 9 each duel, and two of 5 between them.
    run dx-sim duel --rules rules.json --enemies grunt --distance 1 --policy rush --seeds 1-5
    assert_line 'blows dealt: 15 landed, for 9 to 9 damage'
    assert_line --regexp '^ +5 to 5 +10  #{40}$'
}
