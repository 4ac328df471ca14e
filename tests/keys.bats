#!/usr/bin/env bats
# Keys that could cost a run, or lead nowhere. Plain mode's "attack" is the fight key.

load helpers
load tmux

@test "the stairs key goes down, but never from stairs that lead out" {
    floor '@.>'
    DEPTH=10 next_floor '@.>'
    open_story
    press '>' '>'
    see 'Floor 10'
    press '>' '>' '>'
    see '[q] leaves in victory, and [y] goes down'
    assert_played '["travel 2 0","descend","travel 2 0"]'
}

@test "the fight key goes round a trap and a fire, and waits where there is no way round" {
    floor '@^.e' '....'
    type_in attack
    assert_each '.player | at' '[[0,1],[0,1]]'
    floor '@.^..e'
    rules '{enemies: {grunt: {notice: 1}}}'
    type_in '3*attack'
    assert_sent 'move east,wait,wait'
    grep -q 'No safe step leads to the enemy' shown
    expedition
    for FLAGS in '--revision 1' ''; do
        floor '@..r' '....'
        hazard fire 1 0
        type_in attack
        assert_sent 'move south'
        floor '@..r'
        hazard fire 1 0
        type_in attack
        assert_sent wait
    done
}

@test "the fight key walks through smoke, and out of gas" {
    expedition
    floor '@...r'
    assert_equal "$(command_in '.hazards = [{kind: "smoke", x: 1, y: 0, turns: 4}]' attack)" 'move east'
    floor '..@..r'
    assert_equal "$(command_in '.hazards = [range(1; 5) | {kind: "gas", x: ., y: 0, turns: 4}]' attack)" 'move west'
}

@test "the fight key steps off a mark and onto none, and travel in revision 1 onto none" {
    expedition
    floor '.@r'
    assert_equal "$(command_in '.threats = [{enemy: 1, x: 1, y: 0}]' attack)" 'move west'
    assert_equal "$(command_in '.threats = [{enemy: 1, x: (0, 1), y: 0}]' attack)" 'move east'
    floor '@.r'
    assert_equal "$(command_in '.threats = [{enemy: 1, x: 1, y: 0}]' attack)" wait
    assert_equal "$(command_in '.revision = 1 | .threats = [{enemy: 1, x: 1, y: 0}]' 'go 2 east')" quit
    grep -q 'a marked tile, is in the way' shown
}

@test "the fight key crosses unseen ground, leaves the start room to strike, and spares a potion" {
    floor '@...e'
    assert_equal "$(command_in '.tiles = ["..  ."]' attack)" 'move east'
    floor '@+.e' '....'
    type_in attack
    assert_state '.player | at' '[0,1]'
    ROOMS='{"x":0,"y":0,"w":1,"h":2}'
    floor '@e' '..'
    assert_equal "$(command_in . attack)" 'move south'
    floor '@e' '.#'
    assert_equal "$(command_in . attack)" wait
}

@test "the fight key goes on when its step loses sight of the enemy" {
    # The only way leads behind the wall, and the trap is no bar to sight.
    floor '@^^^^e' '.####.' '......'
    rules '{enemies: {grunt: {notice: 1}}, floors: {reveal_map: true}}'
    type_in attack
    assert_state '[.player.x > 3, .player.y, (.enemies | length)]' '[true,2,1]'
}

@test "the shop key walks on into a start room that is not all seen" {
    ROOMS='{"x":0,"y":0,"w":6,"h":1}'
    floor '@....S'
    assert_equal "$(command_in '.tiles = ["....  "]' shop)" 'travel 3 0'
    ROOMS='' floor '@..'
    assert_equal "$(command_in . shop)" quit
    grep -q 'not found a shop' shown
}

@test "a library does not take the keys in a fight, until Enter asks for it" {
    floor '@L.......e'
    skilled heal 1 '"gold":100,"hp":10'
    open_story
    lift_finger
    press d
    see 'Enter shows what is sold here'
    press 1 Space Enter
    see 'A number buys'
    press 1 f Tab
    assert_played '["move east","skill 1","wait","buy level","fire","travel 4 0"]'
}

@test "in plain mode a number in a fight is a skill, and offers past the ninth can be bought" {
    floor '@L.......e'
    skilled heal 1 '"gold":100,"hp":10'
    type_in east 1
    assert_sent 'move east,skill 1'
    grep -q '^buy level) ' shown
    rules '{wares: ([range(6; 13) | {key: "w\(.)", value: {place: "shop", number: ., price: 1, gives: {attack: 1}}}] | from_entries)}'
    floor '@S'
    type_in east 12
    assert_sent 'move east,buy w12'
}

@test "digits that move neither buy nor pick, and the rows get other keys" {
    settings '{"keys":{"north":"8","south":"2","west":"4","east":"6"}}'
    floor '@S..'
    player '{"gold":100}'
    open_story
    press 6
    see '[0] attack'
    press 2 0 6
    assert_played '["move east","buy attack","move east"]'
    look
    last_screen --keys '= 2 4 6' | grep -q '> \[0\] theme  *dark'
    assert_equal "$(jq -c keys config/dx/config.json)" '["keys"]'
}

@test "rebound keys keep their meanings in the pack and the menu" {
    settings '{"keys":{"north":"e","south":"d","quit":"t","yes":"j","fight":"k"}}'
    expedition
    floor '@.r' '..r'
    look
    last_screen --keys 'i 1 d' | grep -q '> \[.\] Throw one'
    last_screen --keys 'i 1 t' | grep -q 'Enemies left'
    last_screen --keys 'x k' | grep -q 'Looking: 2 east, 1 south'
    sit wait
    dx-save list --json >documents
    choice() { dx-tui --menu --dump --keys "$1" <documents | grep -xE 'new|quit|daily|continue'; }
    assert_equal "$(choice t)" quit
    assert_equal "$(choice 'q d d e enter y n n j')" new
    assert_equal "$(choice 'r t c')" continue
}

@test "an act that would kill asks first, however it is typed, unless nothing else would save the player" {
    expedition
    floor '@#'
    player '{"hp":3,"pack":[{"kind":"sling_bow","worn":true},{"kind":"fire_arrow","count":9,"worn":true}]}'
    type_in fire no f no 'F  East' no 'fire east' yes
    assert_sent 'fire east'
    assert_equal "$(grep -c 'The fire would kill you. Type yes' shown)" 4
    floor '@.'
    assert_equal "$(command_in '.deadly = ["wait"]' .)" quit
    assert_equal "$(command_in '.actions += ["skill 1"] | .deadly = ["skill 1"]' '01 east')" quit
    assert_equal "$(command_in '.deadly = .actions' .)" wait
}

@test "a throw that would spill on the player asks first, on the screen too, and a mere step into gas does not" {
    expedition
    floor '@.#'
    player '{"pack":[{"kind":"firebomb"}]}'
    look 'preview throw 1 east'
    last_screen --keys enter | grep -q 'The fire would catch you too, for about [0-9]* HP'
    LANGUAGE=zh_CN last_screen --keys enter | grep -q '也会波及你'
    hazard gas 1 0
    type_in 'throw 1 east' no east
    assert_sent 'move east'
}
