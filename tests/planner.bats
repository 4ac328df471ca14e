#!/usr/bin/env bats
# The planner policy: it wins by looking ahead, and from nothing but what the player knows.

load helpers

# passes POLICY [FLAG...]: how many of eight runs of the story get past its floor.
passes() {
    dx-sim --rules "$RULES" --floors floors.json --player player.json --seeds 1-8 --max-floor 1 --max-turns 300 \
        --policy "$@" | jq -s 'map(select(.floor == 2)) | length'
}

TRICKSTER='"hp":100,"max_hp":100,"attack":10,"defense":0'

@test "it steps round a brute to push it into lava, which habit does not" {
    rules '{"pack":{"size":4},"attributes":{"bare_hands":"hands"},
        "items":{"hands":{"name":"hands","glyph":")","carried":true,"slot":"weapon","melee":{"do":[{"push":1}]}}},
        "enemies":{"boss":{"traits":{"speed":-75}}},
        "tiles":{"lava":{"name":"lava","glyph":"_","is":["perilous"],"on":{"step":{"kill":true}}}}}'
    FIGURES='"hp":9000,"attack":40,"defense":0'
    floor '####_###' '#.@.B..#' '#......#' '########'
    player "{$TRICKSTER}"
    assert_equal "$(passes habit) $(passes planner)" '0 8'
}

@test "it kills the healer first, which habit does not" {
    rules '{"moves":{"mend":{"name":"mend","range":6,"affects":"friends","if":{"hp_below":100,"who":"target"},"do":{"heal":50}}},
        "enemies":{"archer":{"shot_range":0,"behavior":[{"cast":"mend"},"wait"]}},"combat":{"shot_percent":1}}'
    FIGURES='"hp":30,"attack":9,"defense":0'
    floor '#######' '#.@B..#' '#.....#' '#...r.#' '#######'
    player "{$TRICKSTER}"
    assert_equal "$(passes habit) $(passes planner)" '0 8'
}

@test "it burns the grass under a foe that blows cannot hurt, which habit does not" {
    rules '{"pack":{"size":4},
        "hazards":{"fire":{"name":"fire","glyph":"&","turns":4,"burns":true,"on":{"turn":{"damage":200,"type":"fire"}}}},
        "tiles":{"grass":{"name":"grass","glyph":";","is":["flammable"]}},
        "skills":{"spark":{"name":"spark","mechanism":"steps","range":2,"cooldown":50,"area":{"blast":0},"do":{"hazard":"fire"}}},
        "enemies":{"boss":{"shot_range":8,"flags":["rooted"]}}}'
    FIGURES='"hp":300,"attack":15,"defense":900'
    floor '#########' '#.@.;;B.#' '#########'
    amend '.tiles[1] = "#...;;;.#"'
    player "{$TRICKSTER,\"skills\":[{\"id\":\"spark\"}]}"
    assert_equal "$(passes habit) $(passes planner) $(passes planner --without skills)" '0 8 0'
}

@test "more effort finds a trick that lies deeper, but not --without terrain" {
    rules '{"pack":{"size":4},"attributes":{"bare_hands":"hands"},"combat":{"least_shot_cost":1000},
        "items":{"hands":{"name":"hands","glyph":")","carried":true,"slot":"weapon","melee":{"do":[{"push":1}]}}},
        "enemies":{"boss":{"flags":["rooted"],"shot_range":9}},
        "tiles":{"lava":{"name":"lava","glyph":"_","is":["perilous"],"on":{"step":{"kill":true}}}}}'
    FIGURES='"hp":9000,"attack":17,"defense":0'
    floor '#######' '#..._.#' '#.@.B.#' '#.....#' '#######'
    player "{$TRICKSTER}"
    foes_left() {
        dx-sim --rules "$RULES" --floors floors.json --player player.json --seeds 1 --max-turns 4 \
            --bot "dx-bot --policy planner --effort $* | tee moves" >/dev/null
        engine <moves | jq -s '.[-1].enemy_count'
    }
    assert_equal "$(foes_left 1) $(foes_left 4) $(foes_left 4 --without terrain)" '1 0 1'
}

@test "--without skills it uses none, and so does habit" {
    skilled firestorm 1 '"hp":60'
    for policy in habit planner; do
        for without in nothing skills; do
            dx-sim duel --seeds 1 --enemies elite,grunt --floor 2 --rules "$RULES" --player player.json \
                --bot "dx-bot --policy $policy --without $without | tee $without" >/dev/null
        done
        assert_equal "$policy $(grep -c -m 1 ^skill nothing) $(grep -c ^skill skills)" "$policy 1 0"
    done
}

@test "it fights, shops and chooses under the sanitizers" {
    for rules in expedition hardship; do
        "$BUILD/sanitize/bin/dx-sim" --rules $rules --policy planner --effort 1 --seeds 1 --max-turns 250 >run
        assert_equal "$(jq -r .outcome run)" turn_limit
    done
}

@test "it finishes the example campaign" {
    assert_equal "$(dx-sim --rules puzzle --policy planner --seeds 1 | jq -c '[.outcome, .floor]')" '["won",3]'
}

@test "it plays hardship and every example mod" {
    for mod in "$ROOT"/lib/rules/mods/*.json; do
        dx-sim --rules "$mod" --policy planner --effort 1 --seeds 1 --max-floor 1 >run
        assert_equal "$mod $(jq '.floor == 2 or .outcome == "dead" or .outcome == "won"' run)" "$mod true"
    done
}

@test "it plays the same game through pipes as inside dx-sim, with any number of jobs" {
    player '{"hp":45,"max_hp":45}'
    for rules in expedition hardship; do
        flags=(--rules "$rules" --player player.json --seeds 1-2 --max-turns 400)
        dx-sim "${flags[@]}" --policy planner --effort 3 --jobs 1 >inside
        dx-sim "${flags[@]}" --policy planner --effort 3 --jobs 2 | cmp - inside
        assert_equal "$(dx-sim "${flags[@]}" --bot 'dx-bot --policy planner --effort 3' | jq .hash)" "$(jq .hash inside)"
        refute [ "$(dx-sim "${flags[@]}" --policy habit | jq .hash)" = "$(jq .hash inside)" ]
    done
}

@test "games that differ only in what is hidden get the same move" {
    RULES=expedition KINDS='e=enemies:slime' FIGURES='"hp":90,"attack":30,"defense":3'
    move() { engine </dev/null | dx-bot --policy planner --seed 7; }
    floor '...#.' '.@e#.' '..e#.'
    one=$(move)
    floor '...#e' '.@e#.' '..e#.'
    amend '.enemies |= (.[1:] + .[:1])'
    for SEED in 2 3 4; do assert_equal "$(move)" "$one"; done
    assert [ -n "$one" ]
}

@test "dx-bot refuses an effort out of range" {
    assert_refused 2 --effort dx-bot --policy planner --effort 0
}
