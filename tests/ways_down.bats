#!/usr/bin/env bats
# What the rules may ask of stairs.

load sandbox

@test "stairs cannot be taken while a hunter in sight is within the clearance" {
    mod '"floors": {"stairs_clearance": 2}, "enemies": {"dummy": {"hp": 1}}'
    floor '@>.d'
    play d descend 'fire east' descend
    assert_each '[code, .floor]' '[[null,1],["pursued",1],[null,1],[null,2]]'
    floor '@>..d'
    play d descend
    assert_state '[code, .floor]' '[null,2]'
}

@test "where the game ends at its victory floor, the stairs there lead only out, and offer no skill" {
    mod '"floors": {"victory_floor": 2, "end_at_victory": true}, "learning": {"every_floor": true}'
    floor '@>'
    DEPTH=2 next_floor '@>'
    play d descend 'choose 1' d descend leave
    assert_each '[code, .mode]' '[[null,"play"],[null,"choose"],[null,"play"],[null,"play"],["way_out","play"],[null,"won"]]'
}

@test "a boss's death makes no stairs where its hook has opened others" {
    monster '"hp": 1, "boss": true, "on": {"death": {"area": {"floor": true}, "do": {"tile": "chute", "from": "moss"}}}' \
        '"tiles": {"chute": {"glyph": "C", "leads_to": "rooms"}}'
    floor ',@m'
    play d
    assert_picture 'C@.'
}

@test "an achievement may ask for a kit" {
    mod '"kits": {"other": {}}, "achievements": {"mine": {"floor": 1, "kit": "tester"}, "theirs": {"floor": 1, "kit": "other"}}'
    play wait
    assert_state .achievements '["mine"]'
}

@test "a boss that changes sides or vanishes makes the stairs, as its death would" {
    floor '@d'
    zap '{"become": "ally"}' '"enemies": {"dummy": {"boss": true}}'
    assert_state .tiles '[".>"]'
    zap '"vanish"' '"enemies": {"dummy": {"boss": true}}'
    assert_picture '@>'
}
