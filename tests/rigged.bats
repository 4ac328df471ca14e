#!/usr/bin/env bats
# dx-engine --rigged, and force.

load sandbox

rig() {
    commands "$@" | engine --rigged >states
}

DICE='"combat": {"melee_percent": 100}, "hits": {"dice": 1, "sides": 2, "graze_percent": 50, "critical_percent": 300, "block_percent": 50'

@test "force is refused unless the game is rigged, takes no turn, and names its outcomes" {
    floor '@'
    look 'force hit'
    assert_state '[code, .rigged, .forced, .seq]' '["not_rigged",null,null,0]'
    rig 'FORCE  No_Drop' 'force luck' force
    assert_each '[code, .turn, .seq, .forced]' '[[null,0,1,["no_drop"]],["bad_argument",0,1,["no_drop"]],["bad_argument",0,1,["no_drop"]]]'
    assert_state '.error.message | split(": ")[1]' '"force miss|graze|hit|critical|block|effect|drop|no_drop"'
    assert_schema state states
    rig '17*force hit'
    assert_replies '.[-2:] | map([code, (.forced | length)])' '[[null,16],["forced_full",16]]'
}

@test "forced grades go to the next blows in order, whatever the dice say" {
    floor '@m'
    amend '.enemies[0].hp = 99'
    # Without force, the player could never hit, and the monster never miss.
    mod "$DICE"', "accuracy": -99, "enemy_accuracy": 99}'
    rig 'force critical' 'force miss' 'force graze' 'force critical' 'force hit' '4*move east'
    assert_replies '.[5:] | map([hits, hurts])' '[[[30],[]],[[5],[12]],[[10],[4]],[[],[4]]]'
    assert_state .forced null
}

@test "a block, an effect and a drop wait for a roll that could give them" {
    SEED=2
    floor '@m'
    monster '"blow": {"effect": "glow", "effect_chance": 1}, "drops": [{"item": "thing", "chance": 1}, {"item": "ring", "chance": 1}]' \
        "$DICE"', "accuracy": 9, "enemy_accuracy": 9}, "player": {"traits": {"block": 1}}'
    rig '2*move east'
    assert_each '[hits, hurts, [.player.effects[].id], [.items[].kind]]' '[[[10],[4],[],[]],[[10],[],[],[]]]'
    rig 'force drop' 'force effect' 'force block' '2*move east'
    assert_replies '.[3:] | map([hits, hurts, [.player.effects[].id], [.items[].kind], .forced])' \
        '[[[10],[2],["glow"],[],["drop"]],[[10],[],["glow"],["thing","ring"],null]]'
    monster '"hp": 1, "drops": [{"item": "thing", "chance": 100}]'
    rig 'force no_drop' 'move east'
    assert_state '[.kills.monster, .items]' '[1,[]]'
    spell '"do": [{"count": "mark", "add": 1, "chance": 1}, {"effect": "glow", "chance": 1}]'
    rig 'force effect' 'skill 1'
    assert_state '[marks, [.player.effects[].id]]' '[[],["glow"]]'
}

@test "a rigged game has the hashes of an honest one until it forces, and an explanation says what was forced" {
    assert_equal "$(commands fire wait | engine --rigged --fields hash)" "$(commands fire wait | engine --fields hash)"
    floor '@m'
    commands 'keep 1' 'force miss' 'move east' 'restore 1' | engine --rigged --explain >states
    assert_replies '[(.[2] | events("dodge")[0].why | .grade, .rolls[-1].roll), .[0].hash == .[1].hash, .[0].hash == .[3].hash]' \
        '["miss","forced",false,true]'
}

@test "a run that is rigged from its second sitting replays, and is not standard in its states, save or record" {
    RULES=classic
    sit wait quit
    dx-save export >save.json
    commands 'force miss' wait quit | dx-engine --load save.json --rigged --snapshots | dx-save track >states
    assert_equal "$(dx-save export | jq -c '[.standard, .rigged, .forced]')" '[false,true,["miss"]]'
    resume 'force hit' '200*fire' quit
    assert_replies 'first | [code, .standard, .forced]' '["not_rigged",false,["miss"]]'
    dx-replay --verify "$(dx-save find)"
    assert_equal "$(dx-replay --fields standard "$(dx-save find)" | uniq | xargs)" '{standard:true} {standard:false}'
    dx-save delete
    mod '"start": {"hp": 1}, "skills": {"spell": {"do": {"damage": 5}}}'
    commands 'force hit' 'skill 1' | engine --rigged --snapshots | dx-save track | dx-records track >states
    assert_equal "$(jq -c '[.rules[].runs[] | [.outcome, .standard]]' "$DX_HOME/records.json")" '[["dead",false]]'
}
