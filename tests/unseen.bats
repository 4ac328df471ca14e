#!/usr/bin/env bats
# What the player cannot see decides no refusal, no listed action and no certain preview.

load sandbox

@test "alone counts the unseen in a preview, as the state's count of enemies does" {
    spell '"do": {"count": "mark", "add": 1, "if": "alone", "else": {"count": "mark", "add": 2}}'
    floor '@#d'
    look 'preview skill 1' 'skill 1'
    assert_each '[.enemy_count, (.preview.outcome // .events | map(.change // empty))]' '[[1,[2]],[1,[2]]]'
    floor '@#.'
    look 'preview skill 1' 'skill 1'
    assert_each '[.enemy_count, (.preview.outcome // .events | map(.change // empty))]' '[[0,[1]],[0,[1]]]'
}

@test "a burst through walls may be used whether or not anyone is behind them" {
    spell '"area": {"burst": 2, "through_walls": true}, "do": {"damage": 3}'
    floor '@#d'
    look state 'skill 1'
    assert_each '[any(.actions[]; . == "skill 1"), .turn, hits]' '[[true,0,[]],[true,1,[3]]]'
    floor '@#.'
    look state 'skill 1'
    assert_each '[any(.actions[]; . == "skill 1"), .turn, hits]' '[[true,0,[]],[true,1,[]]]'
}

@test "a jump into the unseen is listed whether or not it can land, and fails at a price" {
    spell '"area": {"jump": 2}, "mp": 5, "do": ["leap"]'
    floor '@#.'
    look state 'skill 1 east'
    assert_each '[(.actions | map(select(startswith("skill 1 ")))), .player.x]' '[[["skill 1 east"],0],[["skill 1 west"],2]]'
    floor '@##'
    look state 'skill 1 east'
    assert_each '[(.actions | map(select(startswith("skill 1 ")))), .player.x, .player.mp, types]' \
        '[[["skill 1 east"],0,50,[]],[["skill 1 east"],0,45,["skill","collide"]]]'
}

@test "a preview is not certain of a step onto what a kill may drop" {
    base '"enemies": {"dummy": {"drops": [{"item": "thing", "chance": 50}]}}'
    floor '@d'
    spell '"range": 1, "do": [{"damage": 20}]'
    look 'preview skill 1'
    assert_state .preview.certain true
    spell '"range": 1, "do": [{"damage": 20}, "leap"]'
    look 'preview skill 1'
    assert_state '[.preview.certain == true, .preview.outcome[-1].type]' '[false,"move"]'
}

@test "sight that depends on who is seen is the same in a loaded game" {
    mod '"floors": {"sight": 2}, "player": {"bonuses": {"if": {"near": 1}, "traits": {"sight": 3}}}'
    floor '@d...n'
    sit wait quit
    assert_state '[.enemies[].kind]' '["dummy","newt"]'
    resume state
    assert_state '[.enemies[].kind]' '["dummy","newt"]'
}
