#!/usr/bin/env bats
# The vocabulary_*.bats files leave no word of the vocabulary out.

load helpers

# unused PREFIX HEADER FILE...: the words of that list which no rules in those files use. Assertions do not count.
unused() {
    local prefix=$1 header=$ROOT/lib/model/$2
    shift 2
    (cd "$ROOT/tests" && grep -hvE '^ *(assert_|@test|#|'"'"'\[)' "$@") >used
    grep -oE "X\(${prefix}_[A-Z_]+, \"[a-z_]+\"" "$header" | cut -d '"' -f 2 >words
    [ -s words ] || echo "no list of $prefix"
    grep -oE '"[a-z_]+"' used | tr -d '"' | grep -vxFf - words | sed "s/^/$prefix /"
}

every_unused() {
    unused STEP steps.h vocabulary_{steps,movement,items,terrain}.bats
    unused MOOD steps.h vocabulary_steps.bats
    unused SPOIL steps.h vocabulary_steps.bats
    unused STAT steps.h vocabulary_steps.bats
    unused BASIS vocabulary.h vocabulary_steps.bats
    unused IF conditions.h vocabulary_conditions.bats
    unused ON vocabulary.h vocabulary_hooks.bats
    unused AREA vocabulary.h vocabulary_{aim,movement}.bats
    unused SIDE vocabulary.h vocabulary_aim.bats
    unused PICK vocabulary.h vocabulary_aim.bats
    unused COST vocabulary.h vocabulary_aim.bats
    unused TACTIC vocabulary.h vocabulary_monsters.bats
    unused FLAG vocabulary.h vocabulary_{flags,movement,terrain}.bats
    unused TERRAIN terrain.h vocabulary_terrain.bats
    unused SITE terrain.h vocabulary_floors.bats
}

@test "every word of the vocabulary is in a story" {
    run every_unused
    assert_output ''
}
