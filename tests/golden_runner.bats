#!/usr/bin/env bats
# dx-test as a runner of golden folders, and the bats library as a modder gets it.

load helpers

# golden FOLDER FILTER COMMAND...
golden() {
    mkdir -p "$1"
    echo "$2" >"$1/filter"
    commands "${@:3}" >"$1/commands"
}

@test "folders are found at any depth, in order, and one that differs fails with its diff" {
    golden 'suite/b #skip/deep' .turn wait
    golden suite/a .turn wait wait
    golden suite/.old .turn wait
    ln -s .. suite/loop
    commands 0 1 2 >suite/a/expected
    commands 0 2 >'suite/b #skip/deep/expected'
    run -1 dx-test suite/
    assert_output '1..2
ok 1 - suite/a
not ok 2 - suite/b \#skip/deep
# --- expected
# +++ actual
# @@ -1,2 +1,2 @@
#  0
# -2
# +1
# 1 of 2 failed'
    run -0 dx-test --bless suite
    assert_line '# +1'
    assert_equal "$(grep -c blessed <<<"$output") $(xargs <'suite/b #skip/deep/expected')" '1 0 1'
    run -0 dx-test suite/a/commands suite/b*
    assert_line --index 0 1..2
}

@test "files saved on Windows, or with no last newline, give the same result" {
    mkdir g
    printf '\xef\xbb\xbfwait\r\nwait' >g/commands
    printf '\xef\xbb\xbf--seed\r\n9' >g/flags
    printf '\xef\xbb\xbf# mine\r\n[.seed,\r\n.turn]' >g/filter
    printf '\xef\xbb\xbf["9",0]\r\n["9",1]\r\n["9",2]' >g/expected
    dx-test g
    cp -r "$ROOT/tests/golden/screen-look" s
    printf '\xef\xbb\xbf%s\r\n\r\n' "$(cat s/screen)" >screen && mv screen s/
    LANGUAGE=zh_CN dx-test s
}

@test "spaces at the ends of lines, and blank lines at the end, give the same result" {
    golden g .turn wait
    printf '0 \n1\t\n \n\n' >g/expected
    dx-test g
    printf '0\n\n1\n' >g/expected
    run -1 dx-test g
    cp -r "$ROOT/tests/golden/screen-look" s
    printf '%s \n  \n' "$(cat s/screen)" >screen && mv screen s/
    dx-test s
}

@test "the default filter, an expected error and an expected warning are as release 1 had them" {
    mkdir g
    echo '{"tiles": ["."], "start": {"x": 0, "y": 0}}' >g/floors.json
    echo '{"extends": "classic", "start": {"hp": 7, "gold": 0}, "effects": {"idle": {}}}' >g/rules.json
    echo --strict >g/flags
    echo 'move east' >g/commands
    cat >g/expected <<'END'
dx-engine: rules.json: warning: .effects.idle: nothing uses this
dx-engine: stdin:1: move east: blocked: the way is blocked
{"turn":0,"floor":1,"mode":"play","command":null,"error":null,"player":{"x":0,"y":0,"hp":7,"level":1,"gold":0}}
{"turn":0,"floor":1,"mode":"play","command":"move east","error":"blocked","player":{"x":0,"y":0,"hp":7,"level":1,"gold":0}}
END
    dx-test g
    mv g/expected before
    dx-test --bless g
    diff <(sed 1d before) g/expected
}

@test "a folder that does not play is not blessed, and nothing passes for want of files" {
    golden suite/filter 'if .turn == 0 then error("no") else 1 end' wait
    golden suite/rules .turn wait
    echo '{"extends": "nowhere"}' >suite/rules/rules.json
    echo kept >suite/rules/expected
    mkdir suite/lost empty
    touch suite/lost/expected
    run -1 dx-test --bless suite
    assert_line '# 3 of 3 failed'
    assert_line --partial 'nowhere: cannot open'
    assert_line --partial 'suite/lost/commands: cannot open'
    assert_equal "$(cat suite/*/expected)" kept
    run -1 dx-test suite/rules
    assert_line --index 2 --partial 'nowhere: cannot open'
    assert_line --index 3 '# it does not play'
    golden suite/new .turn wait
    run -1 dx-test suite/new
    assert_line --partial 'dx-test --bless writes one'
    assert_refused 2 'empty: no golden folder is here' dx-test suite empty
    assert_refused 2 'nowhere: cannot open' dx-test nowhere
    assert_refused 2 'name a folder' dx-test
    assert_refused 2 '--turn is for new and shrink' dx-test --turn 3 suite
}

@test "blessing warns of a misspelt command that the filter hides, and of a misnamed file" {
    golden g .turn 'mvoe east' wait
    touch g/floor.json g/flags.txt g/filter.orig g/base.json
    run -0 dx-test --bless g
    assert_output '1..1
ok 1 - g
# warning: flags.txt is not read; did you mean "flags"?
# warning: floor.json is not read; did you mean "floors.json"?
# warning: "mvoe east" is refused: unknown_command
# blessed'
    run -0 dx-test g
    refute_output --partial warning
}

@test "flags are words, and never commands" {
    golden g .seed
    # shellcheck disable=SC2016
    echo '--seed $(>made);x' >g/flags
    dx-test --bless g
    # shellcheck disable=SC2016
    assert_equal "$(cat g/expected) $(cd g && echo *)" '"$(>made);x" commands expected filter flags'
}

@test "in a repository of its own, a mod's goldens and stories run under prove and bats, and an unrelated monster breaks none" {
    mkdir -p 'my prefix' 'my mod/tests'
    cp -r "$BUILD"/{bin,lib} 'my prefix/'
    export PATH=$PWD/my\ prefix/bin:/usr/bin:/bin BATS_LIB_PATH=$PWD/my\ prefix/lib/bats
    cd 'my mod' && git init -q
    echo '{"extends": "classic", "start": {"attack": 10, "gold": 50}}' >base.json
    echo '{"extends": "base.json", "id": "leech", "enemies": {"leech": {"glyph": "l", "hp": 30, "attack": 1, "notice": 8,
        "on": {"hit": [{"heal": 3, "who": "self"}]}}}}' >leech.json
    KINDS=l=enemies:leech FIGURES='"defense":0'
    floor '@l'
    for name in fight wait; do
        mkdir tests/$name && cp floors.json tests/$name/
        echo '{"extends": "../../leech.json"}' >tests/$name/rules.json
    done
    golden tests/fight '.enemies[0].hp' 'move east'
    golden tests/wait .player.hp wait
    RULES=leech.json sit '3*move east'
    dx-test new tests/run "$(dx-save find)" --turn 1
    dx-test --bless tests
    # 30, less a blow of 10, and 3 healed.
    assert_equal "$(xargs <tests/fight/expected)" '30 23'
    sed 's/^ *//; s/^test/@test/' >tests/leech.bats <<'END'
        bats_load_library dx
        setup() { dx_setup; RULES=$BATS_TEST_DIRNAME/../leech.json KINDS=l=enemies:leech FIGURES='"defense":0'; }
        test "goldens" { dx-test "$BATS_TEST_DIRNAME"; }
        test "it feeds" {
            floor @l && rules '{"start": {"attack": 20}}' && play d
            assert_state '.enemies[0] | {x, hp}' '{"hp": 13, "x": 1}'
        }
END
    git add .
    gojq '.enemies += {aardvark: {glyph: "a", hp: 5, spawn: [{from: 1, weight: 50}]}, zebu: {glyph: "z", hp: 5}}' leech.json >more.json
    mv more.json leech.json
    run -0 prove --exec dx-test tests/*/commands
    assert_line --partial 'Files=3, Tests=3'
    run -0 env -i PATH="$PATH" BATS_LIB_PATH="$BATS_LIB_PATH" bats --tap tests
    assert_line 'ok 2 it feeds'
    git checkout -q leech.json
    sed -i 's/"heal": 3/"heal": 4/' leech.json
    run -1 prove --exec dx-test tests/*/commands
    assert_line --regexp '^tests/wait/commands \.+ ok$'
    run -1 env -i PATH="$PATH" BATS_LIB_PATH="$BATS_LIB_PATH" bats --tap tests
    assert_line '# # -23'
    assert_line '# # +24'
    assert_line '# # 2 of 3 failed'
    assert_line '# actual   : {"x":1,"hp":14}'
}
