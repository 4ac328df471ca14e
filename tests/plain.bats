#!/usr/bin/env bats
# Plain mode tells all that the screen shows.

load helpers
load tmux

# What was told after the first prompt.
replies() {
    sed '1,/^> /d' shown
}

@test "look and map tell of every hazard, and a turn of those that are near or new" {
    expedition
    floor '@.......'
    hazard fire 2 0
    hazard gas 5 0
    hazard gas 6 0
    type_in look map
    run replies
    assert_line 'fire, 2 east'
    assert_line 'poison gas, 5 east; 6 east'
    assert_line 'Open: 1 east then fire.'
    assert_line '@.&.."".'
    type_in wait
    replies | grep -qx 'fire, 2 east'
    refute grep -q gas <(replies)
    LANGUAGE=zh_CN type_in look
    replies | grep -q '毒气.*5.*；.*6'
}

@test "marked tiles are told with the move that marks them, and with the ways off" {
    expedition
    floor '.^..' '.@O.' '....'
    type_in '3*wait' look
    run replies
    assert_line --regexp '^ogre, 1 east: .*preparing smash, hits you for 1$'
    assert_line --regexp '^marked tiles, .*1 east, 1 north; here; 2 east; 1 east, 1 south$'
    assert_line 'You are on a marked tile. Unmarked: north (a trap), south, west.'
}

@test "look tells the player's effects, facing and safety" {
    expedition
    ROOMS='{"x":0,"y":0,"w":2,"h":1}'
    floor '@..'
    player '{"hp":9,"max_hp":20,"mp":1,"max_mp":2,"facing":"west","effects":[{"id":"poison","turns":4}]}'
    type_in look
    replies | grep -qx 'HP 9/20, MP 1/2, poison.* (3 left), Facing west, Enemies left 0, Safe, The Well'
}

@test "a drop is told even where another item lies" {
    floor '@.+'
    look wait
    jq -c 'if .turn == 1 then .items = [{kind: "gold", x: 2, y: 0, count: 7}] + .items else . end' states |
        dx-tui --plain --watch --input 0 --output 5 5>shown >/dev/null
    assert_equal "$(grep ', 2 east$' shown)" $'potion, 2 east\ngold x7, 2 east'
}

@test "the blow that killed is told, whatever dealt it" {
    expedition
    floor '@.'
    player '{"hp":1,"effects":[{"id":"burning","turns":4}]}'
    type_in wait
    run replies
    assert_line --regexp '^You burn for [0-9]+\.$'
    assert_line 'killed by: burning'
}

@test "time passes only with a turn" {
    floor '@.'
    type_in state snapshot wait
    assert_equal "$(replies | grep -v '^> ' | cut -c1-20)" $'Open: 1 east.\nHP 100/100, MP 50/50\nNothing has changed.\nTime passes.\nThe game is saved.'
}

@test "a replay answers questions, says where it ends, and ends" {
    floor '@..'
    sit d d
    { commands dance status && yes ''; } | timeout 20 dx-play --plain --replay "$(dx-save find)" >shown
    assert_equal "$(grep -c 'Enter steps on' shown)" 2
    grep -q 'Floor 1, turn 0' shown
    assert_equal "$(grep -c 'The replay is at its end' shown)" 1
}

@test "output that is lost is an error, and a closed pipe is not" {
    [ -w /dev/full ] || skip 'this system has no /dev/full'
    look
    assert_refused 1 'the output: ' bash -c 'dx-tui --plain --input 4 --output 5 4</dev/null 5>/dev/full <states'
    assert_refused 1 'the output: ' bash -c 'dx-tui --menu --plain --input 4 --output 5 4</dev/null 5>/dev/full </dev/null'
    yes look | dx-play --plain --new --seed 1 2>errors | head -n 1
    assert_equal "$(cat errors)" ''
}

@test "the longest description is told whole" {
    floor '@.e'
    command_in '.legend.enemies.grunt.description = "𠀀" * 999 + "!"' 'look 2 east'
    grep -qE '^grunt \(idle\): (𠀀){999}!$' shown
}

@test "with a weapon that has reach, go and step close in where a move strikes" {
    rules '{pack: {size: 5}, items: {pike: {glyph: "/", carried: true, slot: "weapon", melee: {area: {line: 2}}}}}'
    player '{"pack": [{"kind": "pike", "worn": true}]}'
    floor '@.e'
    for case in 'east:0' 'go 1 east:1' 'step east:1'; do
        type_in "${case%:*}"
        assert_state .player.x "${case#*:}"
    done
}
