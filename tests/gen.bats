#!/usr/bin/env bats
# dx-gen, and the guarantees of a floor.

load helpers

@test "20,000 floors keep every guarantee" {
    run dx-gen --seeds 1-1000 --floor 1-20 --verify-map
    assert_success
    assert_output '20000 floors checked, 0 breaches'
}

sound_floor() {
    ROOMS='{"x":1,"y":1,"w":3,"h":2},{"x":7,"y":1,"w":3,"h":2}'
    floor '###########' \
          '#@.S.....e#' \
          '#...###^.>#' \
          '###########'
}

breaks() {
    sound_floor
    amend "$1"
    assert_refused 1 "$2" dx-gen --verify-map floors.json
}

@test "a hand-written floor fails each guarantee that it breaks" {
    sound_floor
    dx-gen --verify-map floors.json
    breaks '.tiles[0] = "#.#########"' 'floors.json:1: .tiles[0]: (1,0) is a gap in the outer wall'
    breaks '.tiles[1] = "#..S.#....#"' '(6,1) cannot be reached from the start'
    breaks '.tiles[1] = "#..S.^....#"' '(6,1) cannot be reached without stepping on a trap'
    breaks '.tiles[2] = "#....##^.>#"' 'corridor two tiles wide'
    breaks '.tiles[2] = "#^..###^.>#"' 'is a trap or the stairs, in the start room'
    breaks '.tiles[2] = "#>..###^..#"' 'is a trap or the stairs, in the start room'
    breaks '.tiles[1] = "#.........#"' 'the start room has no shop'
    breaks '.tiles[2] = "#...###^..#"' 'stairs: 0, where the rules give 1'
    breaks '.start.x = 5' 'the start is outside the start room'
    breaks '.start.x = 0' '.start: (0,1) is in a wall'
    breaks '.enemies[0].x = 2' 'in the start room, where no enemy may be'
    breaks '.enemies += .enemies' 'two stand on the one tile (9,1)'
    breaks '.rooms += [{x: 4, y: 1, w: 1, h: 1}]' 'no wall lies between it and room 0'
    breaks '.rooms[1] += {x: 6, w: 4}' 'is a wall inside a room'
    breaks '.floor = 10' 'the boss must be the only enemy'
    breaks '.floor = 10 | .enemies[0].kind = "boss"' 'stairs: 1, where the rules give 0'
    breaks '.enemies[0].kind = "boss"' 'bosses: 1, where the rules give 0'
}

@test "a floor with a seed is held to the generator's sizes and counts too" {
    breaks '.seed = "1"' 'room width: 3, where the rules give 4 to 12'
    dx-gen --seed 3 >floors.json
    dx-gen --verify-map - <floors.json
    amend '.enemies |= .[1:]'
    assert_refused 1 'enemies: 7, where the rules give 8' dx-gen --verify-map floors.json
}

@test "libraries, elites, archers and enemy counts follow the rules" {
    dx-gen --rules "$RULES" --seeds 1-400 --floor 1-13 | jq -c '{floor, kinds: [.enemies[].kind], library: (.tiles | add | contains("L"))}' >floors
    share() { jq -s "$1 | (map(select($2)) | length) / length | . > $3 and . < $4" floors; }
    assert_equal "$(jq -sc 'group_by(.floor) | map(map(.kinds | length) | unique[])' floors)" '[8,8,9,9,9,10,10,10,11,1,11,12,12]'
    # Each band is about four standard errors wide.
    assert_equal "$(share . .library 0.275 0.325)" true
    assert_equal "$(share 'map(select(.floor == 1).kinds[])' '. == "elite"' -1 0.0001)" true
    assert_equal "$(share 'map(select(.floor == 4).kinds[])' '. == "elite"' 0.044 0.076)" true
    assert_equal "$(share 'map(select(.floor > 10).kinds[])' '. == "elite"' 0.138 0.162)" true
    assert_equal "$(share 'map(.kinds[] | select(. == "grunt" or . == "archer"))' '. == "archer"' 0.24 0.26)" true
}

@test "a floor depends on the seed, the rules and its number alone" {
    assert_equal "$(dx-gen --seed x --floor 1-5 | tail -n 1)" "$(dx-gen --seed x --floor 5)"
    assert_equal "$(dx-gen --seed 007)" "$(dx-gen --seeds 7)"
    assert_not_equal "$(dx-gen --seed 7 | jq .tiles)" "$(dx-gen --seed 8 | jq .tiles)"
}

@test "--format text draws the map, the player, the enemies and the items" {
    dx-gen --seed 7 --format text >map
    assert_equal "$(head -n 1 map)" 'seed 7, floor 1'
    assert_equal "$(tail -n +2 map | tr -cd '@erE+AD$' | wc -c)" "$(dx-gen --seed 7 | jq '1 + (.enemies + .items | length)')"
}

@test "--after gives the floors that a save has yet to reach" {
    DEPTH=4 SEED=abc
    floor '@'
    play snapshot
    tail -n 1 states | jq .snapshot >save.json
    assert_equal "$(dx-gen --after save.json | head -n 2)" "$(dx-gen --seed abc --rules "$RULES" --floor 5-6)"
}

@test "rules that no floor can fit are refused after a bounded number of tries" {
    rules '{layouts: {rooms: {rooms: [60, 64], room_side: [10, 12]}}}'
    assert_refused 2 'no floor 1 fits the rules in 200 tries' dx-gen --rules rules.json
}

@test "floors fit their schema, and an endless stream ends quietly with its reader" {
    run --separate-stderr bash -o pipefail -c 'dx-gen --seed 1 --floor 1- | head -n 12 >floors'
    assert_equal "$status$stderr" 0
    assert_schema floor floors
}

@test "a floor names the set pieces that were drawn into it, and the names change no hash" {
    dx-gen --rules expedition --seeds 1-40 --floor 2 >all
    dx-engine --rules expedition --print-rules >book.json
    # Each lies where the floor says that its vault does, so it has that size, turned or not.
    # shellcheck disable=SC2016 # jq's variable
    assert_jq true -s --slurpfile book book.json 'any(.set_pieces) and all(
        [.set_pieces[]? | $book[0].vaults[.].rows | [length, (.[0] | length)] | sort] == [.vault | select(.) | [.w, .h] | sort])' all
    jq -sc 'map(select(.set_pieces))[0]' all >named.json
    jq -c 'del(.set_pieces)' named.json >bare.json
    hash_on() { dx-engine --rules expedition --floors "$1" --fields hash </dev/null; }
    assert_equal "$(hash_on named.json)" "$(hash_on bare.json)"
    dx-gen --rules delve --seeds 1-5 >all
    assert_jq true -s 'all((.set_pieces | length) >= 2)' all
}
