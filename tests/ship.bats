#!/usr/bin/env bats
# Installing, the tarball, and other shells.

load helpers

@test "the tarball is reproducible and builds without git; installed under a prefix with a space, it plays in Chinese with the source gone" {
    make -s -C "$ROOT" BUILD="$PWD/first" dist
    tar -xzf first/dx-*.tar.gz
    touch dx-*/README.md
    make -s -C dx-*/ dist
    cmp first/dx-*.tar.gz dx-*/build/dx-*.tar.gz
    make -s -j2 -C dx-*/ CFLAGS=-O0 install PREFIX="$PWD/my games"
    rm -rf dx-*/
    mkdir elsewhere && cd elsewhere
    printf 'wait\nstatus\n' | PATH=/usr/bin:/bin LANGUAGE=zh_CN '../my games/bin/dx-play' --plain --new | grep -q '第 1 层，第 1 回合'
    ls '../my games'/share/{man/{.,zh_CN}/man6/dx-game.6,dx/schemas/state.schema.json,dx/rules/{expedition,delve/zh_CN/items}.json,zsh/site-functions/_dx}
    PATH='../my games/bin' PYTHONPATH='../my games/lib/python3/dist-packages' PYTHONDONTWRITEBYTECODE='' \
        "$PYTHON" -c 'import dungeon_explorer; dungeon_explorer.Batch(2, "task_key").reset()'
    make -s -C "$ROOT" uninstall DESTDIR="$BATS_TEST_TMPDIR" PREFIX='/my games'
    assert_equal "$(find '../my games' -type f)" ''
}

@test "dx-play runs under dash and busybox sh" {
    for shell in dash 'busybox sh'; do
        # shellcheck disable=SC2086
        commands n fire quit c status quit q | $shell "$BUILD/bin/dx-play" --plain --slot "$shell" | grep -q 'Floor 1, turn 1'
    done
}

# completes WORD...: what bash is offered for the last one, when it has parted the line into these.
completes() {
    # shellcheck disable=SC2016
    bash -c '. ./completions; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) typed=${!#}
        _dx "$1" "${typed#=}" "${COMP_WORDS[COMP_CWORD - 1]}"; IFS=,; echo "${COMPREPLY[*]}"' bash "$@"
}

@test "bash completes flags, actions, choices and names, and leaves files to readline" {
    sh "$ROOT/cmd/tools/completions.sh" bash "$BUILD"/bin/dx-* >completions
    mkdir -p home/rules
    touch 'home/rules/zz mod.json' zz.json
    assert_equal "$(completes dx-play --con)" --continue
    assert_equal "$(completes dx-save exp)" export
    assert_equal "$(completes dx-bot --policy ru)" rush
    assert_equal "$(completes dx-sim --without = fo)" food
    assert_equal "$(completes dx-bot --without te),$(completes dx-tui --depth 2)" terrain,256
    assert_equal "$(completes dx-gen --format =)" json,text
    assert_equal "$(completes dx-gen --format=t)" --format=text
    assert_equal "$(completes dx-gen --rules = zz)" 'zz mod,zz.json'
    assert_equal "$(completes dx-engine --load=z)" --load=zz.json
    assert_equal "$(completes dx-engine --load '')$(completes dx-replay '')$(completes dx-save import '')$(completes dx-save import l)" ''
    run -1 sh "$ROOT/cmd/tools/completions.sh" bash false
}
