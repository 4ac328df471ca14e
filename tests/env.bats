#!/usr/bin/env bats
# dx-env and its Python package. tests/properties checks its masks and observations under composed rules.

load helpers

python_tests() {
    PYTHONPATH=$ROOT/lib/python:$ROOT/tests/env SANITIZED_ENV=$BUILD/sanitize/bin/dx-env OPENBLAS_NUM_THREADS=1 "$PYTHON" -m unittest "$@"
}

@test "observations, masks, rewards and aim, on floors drawn by hand" {
    python_tests test_observations
}

@test "a batch plays as the engine does, and its episodes are runs" {
    python_tests test_batches.AgainstTheEngine
}

@test "seeds, restarts, jobs and memory" {
    python_tests test_batches.Episodes
}

@test "errors are clear, and leave no process behind" {
    python_tests test_batches.Errors
}

@test "the Gymnasium layer, with GYM_PYTHON set to a Python that has Gymnasium" {
    [ -n "${GYM_PYTHON:-}" ] || skip 'GYM_PYTHON is not set'
    PYTHON=$GYM_PYTHON python_tests gym_checks
}

@test "each game's description fits its schema, and starts with the same actions" {
    for rules in classic expedition delve hardship task_boss; do dx-env --describe --rules $rules; done >described
    assert_schema env described
    assert_equal "$(jq -c '.actions[:14]' described | uniq)" \
        '["move north","move south","move west","move east","wait","descend","leave","explore","rest","fire","fire north","fire south","fire west","fire east"]'
    assert_equal "$(jq -c '.vocabulary.tiles[32, 35, 62]' described | sort -u | xargs)" 'stairs unseen wall'
    grep -qx "version = \"$(dx-env --version | cut -d ' ' -f 2)\"" "$ROOT/lib/python/pyproject.toml"
}

@test "wrong flags are refused, and a shared file that holds something is left alone" {
    assert_refused 2 'give --envs N, or --describe' dx-env
    assert_refused 2 '--window: the player is at its centre, so it must be odd' dx-env --envs 1 --window 8
    assert_refused 2 '--rules cannot be "-"' dx-env --envs 1 --rules -
    assert_refused 2 '--shared: cannot map' dx-env --envs 1 --shared 99
    echo precious >notes
    assert_refused 2 '--shared: the file must be empty' dx-env --envs 1 --shared 7 7<>notes
    assert_equal "$(cat notes)" precious
}

@test "each task can be won, differs by seed, and is seldom won by chance" {
    for task in stairs key fight dodge boss; do
        # The bots would fight the sentries, which cannot be hurt. test_tasks.py crosses that hall.
        [ $task = dodge ] || dx-sim --rules task_$task --policy habit --seeds 1-3 --max-turns 100 | grep -q '"outcome":"won"'
        [ "$(dx-gen --rules task_$task --seeds 1-6 | jq -c '[.enemies, .items]' | sort -u | wc -l)" -ge 3 ]
        [ "$(dx-sim --rules task_$task --policy random --seeds 1-50 --max-turns 100 | grep -c '"outcome":"won"')" -le 5 ]
    done
    python_tests test_tasks
}

@test "an episode's run can be watched" {
    PYTHONPATH=$ROOT/lib/python "$PYTHON" -c 'import dungeon_explorer
batch = dungeon_explorer.Batch(1, "task_boss", seed=1)
batch.reset()
batch.step([batch.actions.index("move east")])
batch.save_run(0, "my episode.jsonl")'
    run -0 dx-play --plain --replay 'my episode.jsonl' <<<$'next\nstatus'
    assert_output --partial 'Floor 1, turn 1'
}
