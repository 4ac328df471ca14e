#!/usr/bin/env bats
# Each skill at each of its three levels.

load helpers

# by_level SKILL FIELDS FILTER FIRST SECOND THIRD COMMAND...: the last state at each level.
by_level() {
    local skill=$1 fields=$2 filter=$3 expected=("$4" "$5" "$6") level
    shift 6
    for level in 1 2 3; do
        skilled "$skill" "$level" "$fields"
        play "$@"
        assert_state "$filter" "${expected[level - 1]}"
    done
}

dots() {
    printf '.%.0s' $(seq "$1")
}

@test "auto-lock reaches 12, 18 and 24, and does not turn the player" {
    local level
    for level in 1 2 3; do
        skilled auto_lock $level
        floor "e$(dots $((5 + 6 * level)))@"
        play fire
        assert_state '[hits, .player.facing]' '[[7],"east"]'
        floor "e$(dots $((6 + 6 * level)))@"
        play fire
        assert_state '[hits, .turn]' '[[],1]'
    done
}

@test "auto-lock takes the nearest in sight, the lowest id on a tie, and yields to fire DIR" {
    floor 'e...@..e' '####.###' '###e#...'
    amend '.enemies += [{kind: "grunt", x: 1, y: 0, hp: 18}]'
    skilled auto_lock 1
    play fire
    assert_state '[events("hit")[].enemy]' '[2]'
    play 'fire west'
    assert_state '[events("hit")[].enemy]' '[4]'
}

@test "pierce passes 1, 2 and 3 walls or enemies, at full damage" {
    floor '@ee#ee'
    by_level pierce '' hits '[7,7]' '[7,7]' '[7,7,7]' fire
    floor '@#eeee'
    by_level pierce '' hits '[7]' '[7,7]' '[7,7,7]' fire
}

@test "the experience bonus adds 20, 40 and 60%" {
    floor '@e'
    # of 18
    by_level xp_bonus '"attack":99' '[events("kill")[].xp]' '[21]' '[25]' '[28]' d
}

@test "the gold bonus adds 20, 40 and 60%, on the ground and from kills" {
    rules '{growth: {kill_gold: {base: 9, roll: 0}}}'
    floor '@e$'
    amend '.items[0].count = 11'
    # 10 + 13, 12 + 15, 14 + 17
    by_level gold_bonus '"attack":99' .player.gold 23 27 31 d d d
}

@test "mana regeneration adds 1, 2 and 3 MP a turn" {
    floor '@'
    for level in 1 2 3; do
        player "{\"mp\":0,\"skills\":[{\"id\":\"mana_regen\",\"level\":$level}]}"
        play wait
        assert_state .player.mp $((1 + level))
    done
}

@test "lifesteal heals 10, 15 and 20% of a melee blow, overkill included, and nothing of a shot" {
    floor '@e'
    # 100 × 80/83 = 96
    by_level lifesteal '"attack":100,"hp":10' .player.hp 19 24 29 d
    by_level lifesteal '"attack":100,"hp":10' .player.hp 8 8 8 fire
}

@test "ranged mastery cuts a shot's cost by 50, 75 and 100%, and only level 3 makes it free" {
    floor '@.'
    by_level ranged_mastery '"hp":1000,"max_hp":1000' .player.hp 990 995 1000 fire
    by_level ranged_mastery '"hp":50,"max_hp":50' .player.hp 49 49 50 fire
}

@test "every active skill has its MP cost and its cooldown" {
    floor '..@e..'
    amend '.enemies[0].hp = 9999'
    for row in dash:15:3 firestorm:40:4 heal:100:15 shield:70:11 berserk:50:8 iron_wall:50:8 freeze:80:11 blink:40:8 missile:60:6 lava_breath:50:6; do
        IFS=: read -r skill mp cooldown <<<"$row"
        cost="[$((500 - mp + 1)),$cooldown]"
        by_level "$skill" "\"hp\":50,\"facing\":\"$([ "$skill" = dash ] && echo west || echo east)\"" \
            '.player | [.mp, .skills[0].cooldown]' "$cost" "$cost" "$cost" 1
    done
}

@test "a cooldown of N takes N other turns, and a skill needs its MP" {
    floor "@$(dots 20)"
    player '{"mp":30,"skills":[{"id":"dash"}]}'
    play 1 wait wait 1 wait 1 '3*wait' 1
    assert_each code '[null,null,null,"cooldown",null,null,null,null,null,"low_mp"]'
}

@test "dash runs 4, 5 and 6 tiles, and only the last takes effect" {
    floor '@^$......'
    by_level dash '' '.player | [.x, .hp, .gold]' '[4,100,0]' '[5,100,0]' '[6,100,0]' 1
}

@test "dash stops before a wall or an enemy, turns the player, and is refused with nowhere to go" {
    floor 'e..@.^#.'
    skilled dash 3
    play 'skill 1 west'
    assert_state '.player | [.x, .facing]' '[1,"west"]'
    play '1 north' 1
    assert_each '[code, .player.x, .player.hp]' '[["blocked",3,100],[null,5,95]]'
}

@test "firestorm deals 3, 5 and 7 times attack to all within 7, walls or not" {
    floor 'e......@#.....ee'
    amend '.enemies[].hp = 500'
    # × 80/83
    by_level firestorm '' hits '[28,28]' '[48,48]' '[67,67]' 1
}

@test "heal restores 20, 30 and 40% of max HP" {
    floor '@'
    by_level heal '"hp":10,"max_hp":199' .player.hp 49 69 89 1
}

@test "the shield is 40, 55 and 70% of max HP, and absorbs first" {
    floor '@e'
    by_level shield '' '.player | [.hp, .effects[0].amount]' '[100,35]' '[100,50]' '[100,65]' 1
    amend '.enemies[0].attack = 80'
    # 80 × 30/40 = 60
    by_level shield '' '.player | [.hp, .effects[].amount]' '[80]' '[95]' '[100,10]' 1
}

@test "an effect of 6 turns covers 6 enemy phases, this turn's first" {
    floor '@e'
    skilled shield 3
    play 1 '6*wait'
    assert_each '[.player.hp, .player.effects[].turns]' '[[100,6],[100,5],[100,4],[100,3],[100,2],[100,1],[95]]'
}

@test "berserk adds 30, 40 and 50% of attack to melee, and not to shots" {
    floor '@e'
    amend '.enemies[0] += {hp: 9999, defense: 0}'
    by_level berserk '"attack":99' hits '[128]' '[138]' '[148]' 1 d
    by_level berserk '"attack":100' hits '[80]' '[80]' '[80]' 1 fire
}

@test "berserk covers the next 6 actions, and is fixed when cast" {
    floor '@Ae'
    amend '.enemies[0] += {hp: 9999, defense: 0, x: 1, y: 1} | .tiles += ["#.#"] | .items[0].count = 100 | .items[0].x = 0 | .items[0].y = 0 | .start.x = 1'
    skilled berserk 1 '"attack":100'
    play 1 a '6*d'
    assert_each 'hits[]' '[230,230,230,230,230,200]'
}

@test "iron wall adds 30, 40 and 50% of defence" {
    floor '@e'
    amend '.enemies[0].attack = 400'
    # 12000 / (38 + 130, 140, 150)
    by_level iron_wall '"defense":100' hurts '[71]' '[67]' '[63]' 1
}

@test "freeze makes every enemy skip 4, 5 and 6 turns" {
    floor 'e@e'
    by_level freeze '' .player.hp 70 80 90 1 '6*wait'
}

@test "freeze ends at the stairs, and other effects and cooldowns carry over" {
    floor '@>#e'
    player '{"mp":500,"max_mp":500,"skills":[{"id":"freeze"},{"id":"shield"}]}'
    play 1 2 d y
    assert_state '.player | [[.effects[] | .id, .turns], [.skills[].cooldown]]' '[["shield",5],[9,10]]'
}

@test "blink jumps to the farthest free tile within 9, 12 and 15, through walls" {
    floor "@##$(dots 20)"
    by_level blink '' .player.x 9 12 15 1
    floor '#e$#####^.@'
    by_level blink '' '.player | [.x, .gold, .facing]' '[2,1,"west"]' '[2,1,"west"]' '[2,1,"west"]' '1 west'
}

@test "missile strike deals 6, 9 and 12 times attack, and at least 30, 40 and 50% of max HP" {
    floor '@.........e'
    amend '.enemies[0].hp = 100'
    by_level missile '' hits '[57]' '[86]' '[115]' 1
    amend '.enemies[0].hp = 1001'
    by_level missile '' hits '[300]' '[400]' '[500]' 1
}

@test "missile strike picks one enemy at random, of those in sight within 10" {
    floor 'e.........e@e' '#############' '...........e.'
    skilled missile 1
    for SEED in $(seq 12); do
        play 1
        tail -n 1 states
    done >all
    assert_equal "$(jq -sc "$JQ_WORDS"'map([events("hit")[].enemy]) | unique' all)" '[[2],[3]]'
}

@test "lava breath deals 2, 3 and 4 times attack, then leaves 90, 80 and 70% of the defence" {
    floor '@.e'
    amend '.enemies[0] += {hp: 999, defense: 45}'
    # × 80/125
    by_level lava_breath '' '[hits[], (.enemies[0] | .defense, .armor_break)]' '[12,40,1]' '[19,36,1]' '[25,31,1]' 1
}

@test "lava breath covers rows of 1, 3 and 5 tiles that are in sight" {
    floor 'eeeeeee' 'eeeeeee' 'eeeeeee' 'eeeeeee' '...@...'
    skilled lava_breath 1
    play '1 north'
    assert_state '[events("hit")[] | at] | sort' '[[1,1],[2,1],[2,2],[3,1],[3,2],[3,3],[4,1],[4,2],[5,1]]'
    floor '@#e'
    play 1
    assert_state code '"no_target"'
}

@test "a skill that could do nothing is refused" {
    floor '@#.......e' '##########'
    player '{"mp":500,"max_mp":500,"skills":[{"id":"firestorm"},{"id":"missile"},{"id":"heal"},{"id":"blink"},{"id":"freeze"}]}'
    play 1 2 3 '4 south'
    assert_each code '["no_target","no_target","full_hp","blocked"]'
    floor '@'
    play 5
    assert_state code '"no_target"'
}

@test "berserk adds nothing to a skill's damage" {
    floor '@.....e'
    amend '.enemies[0] += {hp: 999, defense: 0}'
    skilled firestorm 1 '"effects":[{"id":"berserk","amount":50,"turns":5}]'
    play 1
    assert_state hits '[30]'
}
