#!/usr/bin/env bats
# The games and files that release 2 recorded, in tests/samples/v2.

load helpers

SAMPLES=$BATS_FILE_TMPDIR

setup_file() {
    for archive in "$ROOT"/tests/samples/v2/*.tar.xz; do
        tar -xJf "$archive" -C "$SAMPLES"
    done
}

plays_as_recorded() {
    run "$PYTHON" "$ROOT/tests/compat/check.py" "$BUILD/bin" "$SAMPLES/$1"
    assert_success
}

@test "release 2's delves, with their floors, journals, saves and packs, play as they did" {
    plays_as_recorded delve
}

@test "so do rules composed from its vocabulary, and its installed mods" {
    plays_as_recorded vocabulary
    plays_as_recorded mods
}

@test "so do the corrections of revision 2" {
    plays_as_recorded revision-2
}

@test "its records, settings, golden folders and lines of runs open, and dx-env gives the same bytes" {
    plays_as_recorded formats
}

@test "the samples bring every entry of delve into play" {
    run "$PYTHON" "$ROOT/tests/compat/exercised_delve.py" "$BUILD/bin" "$SAMPLES"
    assert_success
    run "$PYTHON" "$ROOT/tests/compat/exercised_delve.py" "$BUILD/bin" .
    assert_failure
    assert_line 'delve: no sample uses skills.shove'
}
