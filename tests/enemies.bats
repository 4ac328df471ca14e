#!/usr/bin/env bats
# What enemies roll, and what they do.

load helpers

# Every figure that sixty enemies of one kind roll on a floor.
rolls() {
    DEPTH=$2 FIGURES=''
    floor "@#$(printf "$1%.0s" {1..60})"
    play
    jq -c '[.enemies | map(.hp), map(.attack), map(.defense) | unique]' states
}

@test "a grunt's figures" {
    # (12 or 13) × 1.5; (5 or 6) × 1.5; (2.5 or 3.5) × 1.5
    assert_equal "$(rolls e 1)" '[[18,19],[7,9],[3,5]]'
    assert_equal "$(rolls e 7)" '[[72,73],[34,36],[17,18]]'
}

@test "an archer's figures start from a grunt's, already rounded" {
    assert_equal "$(rolls r 1)" '[[14,15],[8,10],[3,5]]'
}

@test "an elite's figures" {
    # (72 or 73) × 3.75; (34 or 36) × 1.65 + 14; (17 or 18) × 1.24 + 1.4
    assert_equal "$(rolls E 7)" '[[270,273],[70,73],[22,23]]'
}

@test "a floor-10 boss has 793, 799 or 806 HP" {
    # (122 to 124) × 6.5; (56 or 57) × 2.9; (34 or 35) × 1.8
    assert_equal "$(rolls B 10)" '[[793,799,806],[162,165],[61,63]]'
}

@test "floor 9,999 has exact figures, and no way down" {
    # (110001 to 110003) × 3003.2; (50001 or 50002) × 702.13; (30001 or 30002) × 401.36
    assert_equal "$(rolls B 9999)" '[[330355003,330358006,330361009],[35107202,35107904],[12041201,12041602]]'
    DEPTH=9999 floor '@>'
    play d y
    assert_state code '"last_floor"'
}

@test "an enemy wakes on sight within 8, and acts on that turn" {
    floor '@.........e'
    play wait d d
    assert_each '.enemies[0] | [.x, .state]' '[[10,"idle"],[10,"idle"],[9,"chase"]]'
}

@test "an enemy out of sight sleeps until it is hurt" {
    floor '@#e' '...'
    skilled pierce 1
    play wait fire
    assert_each '.enemies[0] | [at, .state]' '[[[2,0],"idle"],[[2,1],"chase"]]'
}

@test "an enemy moves or attacks, never both, and kiting works" {
    floor '...@.e'
    play wait a a wait
    assert_each '[.enemies[0].x, hurts]' '[[4,[]],[3,[]],[2,[]],[2,[5]]]'
}

@test "an archer shoots within 5 instead of moving, and strikes when adjacent" {
    floor '@......r'
    play '3*wait' '4*d'
    assert_each '[.enemies[0].x, events("hurt")[].by]' '[[6],[5],[5,"shot"],[5,"shot"],[5,"shot"],[5,"shot"],[5,"melee"]]'
}

@test "a chaser goes round another enemy where it can, and queues where it cannot" {
    floor '@ee' '...'
    play '4*wait'
    assert_state '[[.enemies[] | at], hurts]' '[[[1,0],[0,1]],[5,5]]'
    floor '@e..e'
    play '4*wait'
    assert_state '[.enemies[].x]' '[1,2]'
}

@test "a chaser gives up after ten turns without sight" {
    floor "@#e$(printf '.%.0s' {1..20})" ".$(printf '#%.0s' {1..21})." "$(printf '.%.0s' {1..23})"
    skilled pierce 1
    play fire '11*wait'
    assert_each '.enemies[0].x' '[3,4,5,6,7,8,9,10,11,12,12,12]'
    assert_state '.enemies[0].state' '"idle"'
}

@test "enemies ignore traps" {
    floor '@.^e'
    play wait
    assert_state '.enemies[0] | [.x, .hp]' '[2,18]'
}

@test "in the start room the player is safe, and enemies walk home and heal" {
    ROOMS='{"x":0,"y":0,"w":2,"h":1}'
    floor '..@....r'
    play fire wait a wait
    assert_each '[.enemies[0].x, .enemies[0].hp, (hurts | length)]' '[[7,11,1],[7,11,1],[7,18,0],[7,18,0]]'
    floor '..@...e'
    play fire wait wait a wait wait
    assert_each '.enemies[0] | [.x, .hp]' '[[5,11],[4,11],[3,11],[4,11],[5,11],[6,18]]'
}

@test "no enemy crosses the start room" {
    ROOMS='{"x":2,"y":0,"w":2,"h":1}'
    floor '@....e'
    play '5*wait'
    assert_state '[.enemies[0].x, .player.hp]' '[5,100]'
}

@test "from the start room no blow, shot or skill harms an enemy" {
    ROOMS='{"x":0,"y":0,"w":2,"h":1}'
    floor '.@e'
    player '{"mp":500,"max_mp":500,"skills":[{"id":"firestorm"},{"id":"missile"},{"id":"lava_breath"}]}'
    play d fire 1 2 3 wait 'fire west'
    assert_each code '["safe_room","safe_room","safe_room","safe_room","safe_room",null,null]'
    assert_state '[.enemies[0].hp, .player.hp]' '[18,98]'
    floor '.@#e'
    skilled pierce 1
    play fire
    assert_state '[code, .enemies[0].hp]' '[null,18]'
}

@test "enemies that meet on their way home get past each other" {
    ROOMS='{"x":0,"y":2,"w":1,"h":1}'
    floor 'e.....e' '#######' '@######'
    play snapshot
    tail -n 1 states | jq '.snapshot | del(.hash) | .enemies[0].x = 4 | .enemies[1].x = 2' >save.json
    commands '6*wait' | dx-engine --load save.json --reveal >states
    assert_state '[.enemies[] | [.x, .state]]' '[[0,"idle"],[6,"idle"]]'
}

@test "a boss heals on its way home, so ducking into the start room wins nothing" {
    ROOMS='{"x":0,"y":0,"w":2,"h":1}'
    floor '..@......B'
    amend '.enemies[0].hp = 100'
    player '{"attack":50}'
    play fire wait wait a wait
    # 40 × 80/83 = 38, then 25% of 100 a turn
    assert_each '.enemies[0] | [.x, .hp]' '[[8,62],[7,62],[6,62],[7,87],[8,100]]'
}

@test "an enemy that is squeezed past moves only one tile in that turn" {
    ROOMS='{"x":0,"y":0,"w":1,"h":1}'
    floor '@...#' '...ee'
    play d wait wait a '6*wait'
    assert_each '[events("enemy_move")[].enemy] | length == (unique | length)' '[true,true,true,true,true,true,true,true,true,true]'
    assert_state '[.enemies[] | at]' '[[3,1],[4,1]]'
}

@test "enemies act in order of id" {
    floor '.e.' 'e@e'
    play wait
    assert_state '[events("hurt")[].enemy]' '[1,2,3]'
}

@test "an enemy next to the player attacks, however little it notices" {
    rules '{enemies: {grunt: {notice: 0}}}'
    floor 'e@.e'
    play wait
    assert_state '[hurts, .enemies[1].state]' '[[5],"idle"]'
}

@test "an archer that is awake does not shoot through a wall" {
    floor '@#.r'
    skilled firestorm 1 '"attack":1'
    play 1 wait
    assert_each '[hurts, .enemies[0].state]' '[[[],"chase"],[[],"chase"]]'
}

@test "passing over resting monsters changes no hash: --explain gives each its turn" {
    player '{"hp":9000,"max_hp":9000}'
    for _ in $(seq 40); do printf '%s\n' explore w d 'skill 1' s a wait; done >commands
    for flags in '--rules delve --kit binder --seed 2' '--rules delve --kit sneak --seed 2' '--rules expedition --seed 3'; do
        # shellcheck disable=SC2086 # several flags
        hashes() { dx-engine $flags --player player.json --fields hash "$@" <commands; }
        hashes >passed_over
        hashes --explain | cmp - passed_over
        (($(sort -u passed_over | wc -l) > 100))
    done
}
