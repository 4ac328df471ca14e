#!/usr/bin/env bats
# Seeded random play under AddressSanitizer and UBSan, and the unit tests.

load helpers

wander() {
    "$PYTHON" "$ROOT/tests/tools/wander.py" "$1" "$2" "$BUILD/sanitize/bin/dx-engine" "${@:3}"
}

@test "random commands keep the invariants and the schemas, past a boss, with no sanitizer report" {
    player '{"attack":600,"hp":90000,"max_hp":90000,"mp":900,"max_mp":900,"gold":300,"skills":[{"id":"dash"},
        {"id":"blink"},{"id":"missile"},{"id":"lava_breath"},{"id":"pierce"},{"id":"mana_regen","level":3}]}'
    run wander 1 1500 --player player.json
    assert_success
    assert_equal "${output% *}" 1500
    ((${output#* } > 10))
}

@test "so do random commands for ordinary players, to their deaths" {
    for seed in 2 3 4; do
        run wander $seed 400
        assert_success
    done
}

@test "so do random commands in an expedition" {
    player '{"attack":900,"hp":90000,"max_hp":90000,"food":90000,"pack":[{"kind":"gel","count":90},{"kind":"flame","count":30}]}'
    run wander 5 1200 --rules expedition --player player.json
    assert_success
    "$BUILD/sanitize/bin/dx-sim" --rules expedition --seeds 1-4 >/dev/null
    "$BUILD/sanitize/bin/dx-sim" --rules expedition --seeds 1-40 --policy random >/dev/null
}

@test "so do random commands in delve, and every class's runs through it" {
    player '{"attack":30,"hp":90000,"max_hp":90000}'
    run wander 6 500 --rules delve --kit mage --player player.json
    assert_success
    for kit in binder brawler mage ranger sneak; do
        "$BUILD/sanitize/bin/dx-sim" --rules delve --kit $kit --seeds 1-6 --policy random >/dev/null
    done
    "$BUILD/sanitize/bin/dx-sim" --rules delve --kit binder --seeds 1 --policy habit --player player.json >/dev/null
}

@test "the other programs run clean under the sanitizers too" {
    set -o pipefail
    PATH=$BUILD/sanitize/bin:$PATH
    dx-gen --seeds 1-5 --floor 9-10 | dx-gen --verify-map -
    sit '4*explore' 'preview fire' '6*d' quit
    dx-tui --dump --keys 'x tab escape c p ? = escape m' <states >/dev/null
    resume explore
    { dx-save list --json && dx-records show --json; } | dx-tui --menu --dump --keys 'd escape r escape e x enter y' >/dev/null
    dx-replay --report "$(dx-save find)" >/dev/null
    commands last previous first | dx-replay --serve "$(dx-save find)" >/dev/null
    commands c help look status map explore quit q | dx-play --plain >/dev/null
    dx-save import --slot b save.json
    dx-save verify
}

@test "unit: exact arithmetic, text and the JSON writer" {
    "$BUILD/unit/test_base"
}

@test "unit: sight is symmetric, paths are shortest, and floors look like dungeons" {
    "$BUILD/unit/test_grid"
}

@test "unit: saving at any turn, forecasts, previews and many-turn commands agree with plain play" {
    "$BUILD/unit/test_play"
}

@test "unit: random runs replay, and a journal may be cut anywhere" {
    "$BUILD/unit/test_journal"
}
