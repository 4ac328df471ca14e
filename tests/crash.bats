#!/usr/bin/env bats

load helpers

@test "kills at random moments lose no shown turn, and leave no process or lock" {
    local kills=20
    [ "${FULL-}" != 1 ] || kills=200
    TMPDIR=$PWD run "$PYTHON" "$ROOT/tests/tools/kill_at_random.py" 1 $kills
    assert_output "$kills kills of 6 programs"
    assert_equal "$(find . -name 'dx-play.*')" ''
}
