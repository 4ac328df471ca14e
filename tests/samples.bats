#!/usr/bin/env bats
# The games that release 1 recorded, in tests/samples/v1, and the comparison that make compat shares with them.

load helpers

SAMPLES=$BATS_FILE_TMPDIR/samples

setup_file() {
    mkdir "$SAMPLES"
    for archive in "$ROOT"/tests/samples/v1/*.tar.xz; do
        tar -xJf "$archive" -C "$SAMPLES"
    done
}

@test "release 1's games, journals and saves play as they did" {
    run "$PYTHON" "$ROOT/tests/compat/check.py" "$BUILD/bin" "$SAMPLES"
    assert_success
}

@test "the samples use every entry of both games, and every skill at each level" {
    run "$PYTHON" "$ROOT/tests/compat/exercised.py" "$BUILD/bin" "$SAMPLES"
    assert_success
    run "$PYTHON" "$ROOT/tests/compat/exercised.py" "$BUILD/bin" .
    assert_failure
    assert_line 'classic: no sample uses skills.blink level 3'
    assert_line 'expedition: no sample uses moves.ember_rain'
}

# compared OLD NEW: checks a case that printed the line OLD in release 1, and prints NEW now.
compared() {
    mkdir -p case
    printf '%s\n' "$1" '{"exit_status":0}' >case/expected
    echo "echo '$2'" >case/script
    echo '.events(hit).x' >fields
    run "$PYTHON" "$ROOT/tests/compat/check.py" "$BUILD/bin" .
}

@test "the comparison passes over new fields, and zeros that release 1 left out" {
    compared '{"events":[{"type":"hit"}]}' '{"new":1,"events":[{"type":"hit","x":0,"why":[1]}]}'
    assert_success
}

@test "the comparison lets a translation be reworded, but not lost" {
    compared '{"translations":{"zh_CN":{"name":"a"}}}' '{"translations":{"zh_CN":{"name":"b"}}}'
    assert_success
    compared '{"translations":{"zh_CN":{"name":"a"}}}' '{"translations":{"zh_CN":{"other":"a"}}}'
    assert_failure
}

@test "the comparison names a field that is changed, lost, or no longer left out" {
    local old='{"events":[{"type":"hit","damage":0}]}' new path
    while read -r new path; do
        compared "$old" "$new"
        assert_failure
        assert_line "  field:     $path"
    done <<'END'
{"events":[{"type":"hit","damage":1}]} .events[0].damage
{"events":[{"type":"hit"}]} .events[0].damage
{"events":[{"type":"hit","damage":0,"x":3}]} .events[0].x
{"events":[{"type":"hit","damage":0},{"type":"kill"}]} .events[1]
{"events":[]} .events[0]
END
    run sh -c "$(sed -n 's/^  reproduce: //p' <<<"$output")"
    assert_output '{"events":[]}'
}
