#!/usr/bin/env bats
# Games under rules that are composed at random from the whole vocabulary. tests/properties has the properties.
# SEEDS='1 5000' plays more of them. `build/properties shrink SEED FAULT` makes a failing game small.

load helpers

@test "composed rules keep every property, with no sanitizer report" {
    local first last name count
    read -r first last <<<"${SEEDS:-1 15}"
    run "$BUILD/sanitize/properties" check "$first" "$last"
    assert_success
    # A property that was never put to the test has shown nothing.
    while read -r name count; do
        ((count > 0)) || fail "no $name"
    done <<<"$output"
    assert_line --regexp '^games [0-9]{2,}$'
}

@test "so does delve, on any floor and with any belongings" {
    run "$BUILD/sanitize/properties" delve 1 3
    assert_success
    assert_line 'games 3'
}

@test "the screen, the bot and the schemas can read every state of such games" {
    local seed
    "$BUILD/properties" write 101 104
    for seed in $(basename -s .json ./*.json); do
        dx-engine --rules "$seed.json" --seed "$seed" <"$seed.commands" >"$seed.states"
        dx-tui --dump <"$seed.states" >/dev/null
        dx-bot <"$seed.states" >/dev/null
    done
    (($(cat ./*.states | wc -l) > 100))
    "$PYTHON" "$ROOT/tests/tools/validate.py" state ./*.states
    "$PYTHON" "$ROOT/tests/tools/validate.py" rules ./*.json
}
