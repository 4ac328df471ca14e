#!/usr/bin/env bats
# Turns, blows and shots. Every expected value is worked out from dx-game(6), as the comments show.

load helpers

@test "attack 10 against defence 3 deals 9, and a grunt's 7 against defence 2 deals 5" {
    floor '#@e#'
    play d
    # 10 × 80/83 = 9.6; 7 × 30/(2 + 8 + 30) = 5.25
    assert_state '[.enemies[0].hp, .player.hp, (.player | at), .turn]' '[9,95,[1,0],1]'
}

@test "the melee bonus multiplies, and the formula rounds down only once" {
    floor '#@e#'
    amend '.enemies[0] += {hp: 100, defense: 1}'
    player '{"attack":13,"melee_bonus":30}'
    play d
    # 16.9 × 80/81 = 16.7, where 16 × 80/81 would give 15
    assert_state hits '[16]'
}

@test "at least 15% of the power lands, and at least 1" {
    floor '#@e#'
    amend '.enemies[0] += {hp: 500, attack: 0, defense: 100000}'
    player '{"attack":100}'
    play fire d
    assert_each '[hits, hurts]' '[[[15],[1]],[[15],[1]]]'
    player '{"attack":0}'
    play d
    assert_state hits '[1]'
}

@test "each hit breaks 15% of the armour, up to four stacks, and a turn without one clears them" {
    floor '#@e#'
    amend '.enemies[0] += {hp: 9000, defense: 99}'
    player '{"attack":1000}'
    play d fire d d d d wait d
    # d = 99, 84, 69, 54, 39, 39, then 99 again; the shot is 80%
    assert_each 'hits[]' '[446,390,536,597,672,672,446]'
    assert_each '.enemies[0].armor_break' '[1,2,3,4,4,4,0,1]'
    assert_state '.enemies[0].defense' 99
}

@test "hitting one enemy lets another's armour mend" {
    floor '#e@e#'
    play a d
    assert_state '[.enemies[].armor_break]' '[0,1]'
}

@test "a shot stops at the first enemy" {
    floor '#######' \
          '#@.ee.#' \
          '#######'
    play fire
    # 8 × 80/83 = 7.7, for 2% of 100 HP
    assert_state '[[.enemies[].hp], .player.hp]' '[[11,18],98]'
}

@test "the ranged bonus adds to the shot's 80%" {
    floor '#@..e#'
    player '{"ranged_bonus":40,"melee_bonus":90}'
    play fire
    # 12 × 80/83
    assert_state hits '[11]'
}

@test "a shot flies ten tiles and no farther, and not through a wall" {
    floor '#e..........@.........e#'
    play 'fire west' 'fire east'
    assert_each hits '[[],[7]]'
    floor '@.#e'
    play fire
    assert_state '[hits, .player.hp, .turn]' '[[],98,1]'
}

@test "a shot goes the way of the last step or blow, and fire DIR turns the player" {
    floor '.e.' '...' '...' '.@.'
    play w fire 'fire west' fire
    assert_each '[.player.facing, hits]' '[["north",[]],["north",[7]],["west",[]],["west",[]]]'
}

@test "a shot costs at least 1 HP, and is refused if it would kill" {
    floor '@..'
    player '{"hp":2,"max_hp":20}'
    play fire fire
    assert_each '[.player.hp, code]' '[[1,null],[1,"low_hp"]]'
}

@test "a refused command takes no turn and changes nothing, facing included" {
    floor '###' '@.e'
    play state w 1 'buy attack' y 'choose 1' nonsense
    assert_each code '[null,"blocked","no_skill","not_sold_here","no_stairs","no_choice","unknown_command"]'
    assert_equal "$(jq -c '[.hash, .turn, .seq, .player]' states | sort -u | wc -l)" 1
}

@test "MP returns by 1 a turn up to its maximum, and HP does not" {
    floor '@.'
    player '{"hp":50,"mp":48}'
    play '3*wait'
    assert_each '[.player.hp, .player.mp]' '[[50,49],[50,50],[50,50]]'
}

@test "death ends the run, and no later enemy acts" {
    floor 'e@e'
    player '{"hp":5}'
    play wait wait
    assert_each '[.mode, .player.hp, .cause, hurts, .actions]' '[["dead",0,"grunt",[5],[]]]'
}

@test "a trap costs (4+F)% of max HP, at most 30% and at least 1, and stays" {
    local depth_hp_damage
    for depth_hp_damage in '1 100 5' '7 250 27' '26 100 30' '41 100 30' '1 10 1'; do
        read -r DEPTH hp damage <<<"$depth_hp_damage"
        floor '@^.'
        player "{\"hp\":$hp,\"max_hp\":$hp,\"defense\":500}"
        play d d a
        assert_each '.player.hp' "[$((hp - damage)),$((hp - damage)),$((hp - 2 * damage))]"
    done
}

@test "a trap ignores the shield, can kill, and is listed as deadly first" {
    floor '@^.'
    skilled shield 1 '"hp":5'
    play 1 d
    assert_each '[.mode, .deadly, .cause]' '[["play",["move east"],null],["dead",[],"trap"]]'
}

@test "figures saturate at 2^53-1" {
    local most=9007199254740991
    floor '@A$.e'
    rules '{enemies: {grunt: {notice: 1}}}'
    amend ".enemies[0] += {hp: $most, attack: 0, defense: 0} | .items[].count = $most"
    player "{\"attack\":$most,\"gold\":5,\"melee_bonus\":$most,\"xp\":$most,\"level\":9000}"
    play d d d d
    assert_state '[hits[], .player.attack, .player.gold, .player.xp_next, .player.level]' "[$most,$most,$most,$most,9001]"
}

@test "a trap that kills does so before the potion on it can heal" {
    floor '@^'
    amend '.items = [{kind: "potion", x: 1, y: 0}]'
    player '{"hp":5}'
    play d
    assert_state '[.mode, .player.hp, (.items | length)]' '["dead",0,1]'
}
