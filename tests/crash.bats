#!/usr/bin/env bats

load helpers

@test "200 kills at random moments lose no shown turn, and leave no process or lock" {
    TMPDIR=$PWD run "$PYTHON" "$ROOT/tests/tools/kill_at_random.py" 1 200
    assert_output '200 kills of 6 programs'
    assert_equal "$(find . -name 'dx-play.*')" ''
}
