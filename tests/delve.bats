#!/usr/bin/env bats
# What each entry of delve does: short stories in tests/delve, which delve/story.py describes.

load helpers

stories() {
    "$PYTHON" "$ROOT/tests/delve/story.py" "$1"
}

@test "each monster of the first act does what it says" {
    stories garden_monsters
}

@test "each monster of the second act does what it says" {
    stories mine_monsters
}

@test "each monster of the third act does what it says" {
    stories foundry_monsters
}

@test "each monster that is called or freed does what it says" {
    stories summoned
}

@test "each boss has an answer, a second phase, a reward and a way on" {
    stories bosses
}

@test "each thing does what it says" {
    stories things
}

@test "each class skill does what it says" {
    stories class_skills
}

@test "each talent does what it says" {
    stories talents
}

@test "each weapon, bow and armour does what it says" {
    stories gear
}

@test "each affix does what it says" {
    stories affixes
}

@test "each wand does what it says" {
    stories wands
}

@test "each relic does what it says" {
    stories relics
}

@test "each potion and scroll does what it says" {
    stories supplies
}

@test "each bargain takes its price, and a shrine grants only one" {
    stories bargains
}

@test "each terrain and trap does what it says" {
    stories terrain
}

@test "there is enough of everything, harm is foretold, and each announced move can be walked out of" {
    stories general
}
