#!/usr/bin/env bats
# Items, levels, the shop, the library, the stairs and the skill choice.

load helpers

@test "a potion heals 10% of max HP, rounded down, plus 15, for each in the stack" {
    floor '@++'
    amend '.items[0].count = 2'
    player '{"hp":60,"max_hp":129}'
    play d d
    assert_each '[.player.hp, (.items | length)]' '[[114,1],[129,0]]'
}

@test "boosts and gold are taken by the whole stack, and stacks on one tile merge" {
    floor '@AD$'
    amend '.items[1].count = 3 | .items[2].count = 9 | .items += [.items[2]]'
    play state d d d
    assert_each '[.items[] | select(.kind == "gold").count]' '[[18],[18],[18],[]]'
    assert_state '.player | [.attack, .defense, .gold]' '[11,5,18]'
}

@test "a kill gives 16 + 2F experience, times 3 for an elite and 10 for a boss" {
    DEPTH=4
    floor 'eE' '@B'
    amend '.enemies[] += {hp: 1, attack: 0} | .enemies[1] += {x: 0, y: 0} | .enemies[0] += {x: 1, y: 0}'
    play w d w fire 'fire east' d w
    assert_equal "$(jq -sc "$JQ_WORDS"'[.[] | events("kill")[] | [.kind, .xp]] | sort' states)" '[["boss",240],["elite",72],["grunt",24]]'
    assert_state .kills '{"archer":0,"boss":1,"elite":1,"grunt":1}'
}

@test "a kill gives 6 to 9 gold, and 1 more for every ten floors" {
    local depth_gold
    for depth_gold in 'e 9 [6,7,8,9]' 'e 21 [8,9,10,11]' 'E 1 [18,21,24,27]' 'B 10 [70,80,90,100]'; do
        read -r kind DEPTH gold <<<"$depth_gold"
        floor "@$(printf "$kind%.0s" {1..40})"
        player '{"attack":1000,"defense":1000}'
        play '80*d'
        assert_equal "$(jq -sc "$JQ_WORDS"'[.[] | events("kill")[].gold] | unique' states)" "$gold"
    done
}

@test "the next level needs (20 + 5L) × 2^(L/50)" {
    floor '@'
    for level_need in 1:25 49:265 50:540 100:2080; do
        player "{\"level\":${level_need%:*}}"
        play
        assert_state '.player | [.xp_next, .max_hp]' "[${level_need#*:},100]"
    done
}

@test "levels carry the rest over, raise the figures, fill HP and leave MP" {
    floor '@B'
    player '{"attack":50,"hp":10,"mp":5}'
    play d
    # 180 = 25 + 30 + 35 + 40 + 45, and 5 over
    assert_state '.player | [.level, .xp, .hp, .max_hp, .attack, .defense, .mp, .max_mp]' '[6,5,130,130,65,7,6,65]'
}

@test "the shop sells its five wares in order, and buying takes no turn" {
    floor '@S'
    player '{"gold":1000,"hp":10,"max_hp":101}'
    play d 'buy potion' 'buy attack' 'buy defense' 'buy melee' 'buy melee' 'buy ranged'
    assert_each '.player.gold' '[1000,985,960,935,895,825,785]'
    assert_state '[.turn, (.player | .hp, .attack, .defense, .melee_bonus, .ranged_bonus)]' '[1,60,13,4,60,20]'
    assert_state '[.offers[] | [.id, .price]]' '[["potion",15],["attack",25],["defense",25],["melee",100],["ranged",70]]'
    assert_state '.offers[0].changes' '[{"figure":"hp","before":60,"after":101}]'
}

@test "the shop refuses a potion at full HP, a ware without its gold, and what it does not sell" {
    floor '@S'
    player '{"gold":25}'
    play 'buy attack' d 'buy potion' 'buy level' 'buy hat' 'buy melee' 'buy attack' 'buy attack'
    assert_each code '["not_sold_here",null,"full_hp","not_sold_here","not_sold_here","low_gold",null,"low_gold"]'
}

@test "the library's price runs 30, 45, 67, 100 and starts again, but the shop's does not" {
    floor '@LS>'
    DEPTH=2 next_floor '@LS'
    player '{"gold":500,"xp":7,"hp":1}'
    play d '3*buy level' d 'buy melee' d y d d
    assert_each '.offers[-2:][0].price' '[30,45,67,100,40,70,null,null,30,70]'
    assert_state '.player | [.level, .xp, .hp, .attack]' '[4,7,118,19]'
}

@test "10,000 upgrades saturate, and nothing wraps" {
    floor '@SL'
    player '{"gold":9007199254740991,"melee_bonus":9007199254740000}'
    { echo d; yes 'buy melee' | head -n 10000; echo d; yes 'buy level' | head -n 200; } | engine --emit last >states
    assert_state '[.player.melee_bonus, .player.gold >= 0, .offers[0].price > .player.gold, code]' '[9007199254740991,true,true,"low_gold"]'
}

@test "on the stairs, y goes down and n stays, neither takes a turn, and the player keeps everything" {
    floor '@>.'
    DEPTH='' next_floor '..@'
    player '{"gold":7,"hp":40}'
    play d n leave d a y
    assert_each '[.floor, .turn, .seq, code]' '[[1,1,1,null],[1,1,1,null],[1,1,1,"no_victory"],[1,2,2,null],[1,3,3,null],[2,3,4,null]]'
    assert_state '.player | [.x, .facing, .gold, .hp]' '[2,"west",7,40]'
}

@test "the last boss's death makes stairs where it fell, or on the nearest plain tile" {
    DEPTH=10
    player '{"attack":100}'
    floor 'B@B'
    play a d
    assert_each '.tiles' '[["..."],["..>"]]'
    floor '@L^.'
    amend '.enemies = [{kind: "boss", x: 2, y: 0, hp: 1}]'
    play fire
    assert_state .tiles '[".L^>"]'
}

@test "leaving a boss floor offers three different skills, and choosing completes the descent" {
    DEPTH=10
    floor '@>'
    play d y wait 'choose 4' 'choose 2'
    assert_each '[.mode, .floor, code, (.offers | map(.id) | unique | length)]' \
        '[["play",10,null,0],["choose",10,null,3],["choose",10,"must_choose",3],["choose",10,"no_choice",3],["play",11,null,0]]'
    assert_state '.player.skills | map([.id, .level])' "$(sed -n 3p states | jq -c '[[.offers[1].id, 1]]')"
}

@test "on a boss's stairs q leaves in victory, quit does not, and a won game loads on the next floor" {
    DEPTH=20
    floor '@>'
    play d quit
    assert_state '[.mode, .command]' '["quit","quit"]'
    commands d q 'choose 1' wait | engine --snapshots >states
    assert_each '[.command, .mode, .floor]' '[["move east","play",20],["leave","choose",20],["choose 1","won",20]]'
    tail -n 1 states | jq .snapshot >save.json
    dx-engine --load save.json </dev/null >states
    assert_state '[.mode, .floor, (.player.skills | length)]' '["play",21,1]'
}

@test "only what the player could take is offered, and there is no choice if there is none" {
    local full='{"id":"dash","level":3},{"id":"heal","level":3},{"id":"blink","level":3},{"id":"shield","level":3},
        {"id":"freeze","level":3},{"id":"xp_bonus","level":3},{"id":"gold_bonus","level":3},{"id":"lifesteal","level":3},
        {"id":"mana_regen","level":3}'
    DEPTH=10
    floor '@>'
    player "{\"skills\":[$full,{\"id\":\"pierce\",\"level\":2}]}"
    play d y
    assert_state .offers '[{"id":"pierce","level":3}]'
    player "{\"skills\":[$full,{\"id\":\"pierce\",\"level\":3}]}"
    play d y
    assert_state '[.mode, .floor]' '["play",11]'
}

@test "auto-lock and pierce exclude each other, and active skills take the keys in the order learned" {
    DEPTH=10
    floor '@>'
    rules '{skills: {xp_bonus: null, gold_bonus: null, mana_regen: null, lifesteal: null, ranged_mastery: null, firestorm: null,
        heal: null, shield: null, berserk: null, iron_wall: null, freeze: null, missile: null, lava_breath: null}}'
    for held in auto_lock pierce; do
        player "{\"skills\":[{\"id\":\"$held\",\"level\":3},{\"id\":\"dash\",\"level\":3}]}"
        play d y 'choose 1'
        assert_each '[.offers[].id]' '[[],["blink"],[]]'
        assert_state '[.player.skills[].slot]' '[null,1,2]'
    done
}

@test "what was seen stays on the map, enemies show only in sight, and a switch reveals the map" {
    floor '@$.#e' '.####' '.#+..'
    look state s s
    assert_each '[.tiles[0], .visible[0], [.items[].kind], .enemies]' \
        '[["...# ","11110",["gold"],[]],["...# ","11100",["gold"],[]],["...# ","11000",["gold"],[]]]'
    rules '{floors: {reveal_map: true}}'
    look
    assert_state '[.tiles, [.items[].kind], .enemies, .enemy_count]' '[["...#.",".####",".#..."],["gold","potion"],[],1]'
}

@test "the nearest plain tile for a boss's stairs is by distance, not by the walk" {
    DEPTH=10
    floor '@^^^B#.' '.#####.' '.......'
    amend '.tiles[0] = ".^^^L#." | .tiles[2] = "^^^^^^." | .enemies[0].hp = 1'
    play fire
    assert_state '.tiles[0]' '".^^^L#>"'
}

@test "a boss's stairs never appear in the start room" {
    DEPTH=10 ROOMS='{"x":3,"y":0,"w":1,"h":1}'
    floor '@^B.'
    amend '.tiles = [".^^."] | .enemies[0].hp = 1'
    play fire
    assert_state .tiles '[">^^."]'
}
