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
