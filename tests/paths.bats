#!/usr/bin/env bats
# The screen reads states by paths in strings, where a typo would read as 0.

load helpers

check_paths() {
    "$PYTHON" "$ROOT/tests/tools/check_paths.py" "$@"
}

@test "every path that the screen and the text read is in the schemas" {
    cd "$ROOT"
    run check_paths lib/text/{,narration/}*.[ch] lib/text/reference/*.[ch] cmd/dx-tui/*.[ch] cmd/dx-tui/*/*.[ch]
    assert_success
    [ "${output% look-ups}" -gt 400 ]
}

@test "a typo is found in a path, a gap, a table, a condition, a choice, a macro and a type" {
    while read -r file right wrong; do
        cp "$ROOT"/lib/text/{,narration/}*.[ch] .
        sed -i.bak "s/$right/$wrong/" "$file"
        run check_paths scene.h "$file" "$ROOT/cmd/dx-tui/ui.c"
        assert_failure
        assert_output --regexp '^[^ ]*\.c:[0-9]+: '
    done <<'END'
fight.c "forecast.blows" "forecast.blow"
fight.c (enemy,."speed") (enemy,"damage")
preview.c {hp_cost} {hp_cots}
preview.c "hits", "hit",
sheet.c {xp_next} {next_xp}
inventory.c traits.dodge traits.doge
sentences.c {figures} {figure_s}
sentences.c by=collision by=collide
fold.c "collide" "collision"
scene.c "dead" "died"
scene.h rulebook.pack rules.pack
scene.c json_is_false(json_at(scene->state,."standard")) json_amount(scene->state,"seed")
END
}
