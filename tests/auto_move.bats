#!/usr/bin/env bats
# explore, travel, rest and preview. tests/unit/test_play.c checks them against single steps on generated floors.

load helpers

@test "explore uncovers the floor, takes the loot, steps on no trap, and ends" {
    floor '#########' \
          '#@.^..#$#' \
          '#.###.#.#' \
          '#.......#' \
          '#########'
    look explore explore
    assert_each '[code, .player.hp, .player.gold]' '[[null,100,1],["explored",100,1]]'
}

@test "explore leaves a potion alone at full HP" {
    floor '@.+'
    look explore
    assert_state code '"explored"'
    player '{"hp":50}'
    look explore
    assert_state .player.hp 75
}

@test "explore and rest stop for an enemy, and are refused while it is in sight" {
    floor '@...#' '###.#' '###.#' '###.#' '###e#'
    player '{"mp":0}'
    look explore explore rest
    assert_each '[code, events("stop")[].by]' '[[null,"enemy"],["enemy_in_sight"],["enemy_in_sight"]]'
}

@test "travel goes round a trap, and refuses a trap, a wall, an unseen tile and what lies past a trap" {
    floor '@^.^.#.' '...####'
    look 'travel 1 0' 'travel 3 1' 'travel 6 0' 'travel 4 0' 'travel 300 300' 'travel 2 0'
    assert_each code '["no_path","no_path","no_path","no_path","no_path",null]'
    assert_state '[.turn, .seq, .player.hp]' '[4,1,100]'
}

@test "with an enemy in sight, travel takes one step" {
    floor '.....@..........e'
    look 'travel 0 0'
    assert_state .player.x 4
}

@test "rest waits for MP and cooldowns, and for 1,000 turns at most" {
    floor '@'
    player '{"mp":45,"skills":[{"id":"dash","cooldown":7}]}'
    look rest rest
    assert_each '[.turn, code]' '[[7,null],[7,"rested"]]'
    player '{"mp":0,"max_mp":5000}'
    look rest
    assert_state '[.turn, events("stop")[].by]' '[1000,"limit"]'
}

@test "a preview gives the tiles and the damage, and changes nothing" {
    floor '@.ee.#'
    player '{"mp":500,"max_mp":500,"skills":[{"id":"blink"},{"id":"pierce"}]}'
    look 'preview fire' 'preview 1' 'preview wait'
    assert_each '.preview | [[.tiles[]?.x], [.targets[]?.damage], .landing.x]' '[[[1,2,3],[7,7],null],[[4],[],4],[[],[],null]]'
    assert_state code '"no_preview"'
    assert_equal "$(jq .hash states | sort -u | wc -l)" 1
}

@test "a preview does not give away an enemy out of sight" {
    skilled pierce 1
    floor '@#.e...'
    look 'preview fire'
    assert_state '.preview | [[.tiles[].x], .targets]' '[[1,2,3,4,5,6],[]]'
}

@test "travel can head for an enemy that stands on a trap" {
    floor '@.........^'
    amend '.enemies = [{kind: "grunt", x: 10, y: 0}]'
    look 'travel 10 0'
    assert_state '[code, .player.x]' '[null,1]'
}

@test "neither a shot's end nor a blink's preview gives away what is unseen" {
    floor '@#...e....#'
    skilled pierce 1
    look fire
    assert_state '[events("shot")[] | at]' '[[1,0]]'
    skilled blink 1
    look 'preview skill 1'
    assert_state '.preview | [.landing, .lands_unseen, [.tiles[].x]]' '[null,true,[9,8,7,6,5,4,3,2]]'
}
