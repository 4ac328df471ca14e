#!/usr/bin/env bats
# Revisions, and what makes a run standard.

load helpers

@test "a new game takes the latest revision, a save keeps its own, and one without any is revision 1" {
    assert_equal "$(dx-engine --seed 7 --fields revision </dev/null)" '{"revision":2}'
    for revision in 1 2; do
        echo snapshot | dx-engine --seed 7 --revision $revision --emit last | jq .snapshot >save.json
        assert_equal "$(dx-engine --load save.json </dev/null | jq .revision)" $revision
    done
    assert_equal "$(dx-engine --load "$ROOT/tests/samples/v1/classic-save.json" </dev/null | jq .revision)" 1
    assert_refused 2 --revision dx-engine --revision 3
    assert_refused 2 'from the save' dx-engine --revision 1 --load save.json
}

@test "the revision is not hashed" {
    commands explore fire 3*d explore >script
    assert_equal "$(dx-engine --seed 7 --fields hash <script)" "$(dx-engine --seed 7 --revision 1 --fields hash <script)"
}

standard() {
    dx-engine --emit last "$@" </dev/null | jq .standard
}

@test "a run is standard until a player file, a floor or an edit changes it" {
    assert_equal "$(standard --seed 7)" true
    echo '{"hp":100}' >same.json
    echo '{"attack":11}' >other.json
    assert_equal "$(standard --seed 7 --player same.json) $(standard --seed 7 --player other.json)" 'true false'

    dx-gen --seed 7 >own.json
    jq -c '.enemies[0].hp = 1' own.json >eased.json
    dx-gen --seed 7 --floor 2 >deeper.json
    assert_equal "$(standard --floors own.json)" true
    assert_equal "$(standard --floors own.json --seed 8) $(standard --floors eased.json) $(standard --floors deeper.json)" 'false false false'

    echo snapshot | dx-engine --seed 7 --emit last | jq .snapshot >save.json
    jq 'del(.hash) | .player.gold = 99' save.json >edited.json
    assert_equal "$(standard --load save.json) $(standard --load edited.json)" 'true false'
    echo snapshot | dx-engine --floors eased.json --emit last | jq .snapshot >save.json
    assert_equal "$(standard --load save.json)" false
}

@test "a state printed alone has the legend" {
    assert_equal "$(commands wait wait | dx-engine --rules expedition --seed 7 --emit last | jq -r .legend.enemies.slime.glyph)" j
}

@test "dx-protocol(7) lists every correction" {
    assert_equal "$(sed -n '/^\.Sh REVISIONS/,$s/^\.It //p' "$ROOT/man/dx-protocol.7")" \
        "$(grep -oP 'X\(CORRECTION_\w+, "\K\w+' "$ROOT/lib/model/revision.h")"
}
