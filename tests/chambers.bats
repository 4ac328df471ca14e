#!/usr/bin/env bats
# Floors that are made of drawn rooms, and the ways down from them.
# shellcheck disable=SC2016

load sandbox

CHAMBERS='"floors": {"enemies": {"base": 3, "per_floor": 0}, "traps": 0, "items": 0, "library_chance": 0,
        "legend": [{"glyph": "n", "enemy": "newt"}, {"glyph": "h", "item": "thing", "chance": 50}]},
    "pools": {"gear": {"items": {"sword": 1, "ring": 1}}},
    "layouts": {"rooms": null,
        "halls": {"mechanism": "chambers", "spawn": [{"weight": 1}], "width": 40, "height": 30, "rooms": 4, "shop_chance": 0, "features": ["cell"]},
        "cellar": {"mechanism": "chambers", "spawn": [{"from": 2}], "width": 41, "height": 30, "rooms": 3, "shop_chance": 0}},
    "arenas": {"pit": {"spawn": [{"from": 3, "to": 3}], "rows": ["@.>"]}, "den": {"spawn": [{"from": 3, "to": 3}], "rows": ["@..>"]}},
    "tiles": {"to_halls": {"glyph": "H", "leads_to": "halls"}, "to_cellar": {"glyph": "C", "leads_to": "cellar"},
        "to_pit": {"glyph": "P", "leads_to_arena": "pit"}, "to_den": {"glyph": "D", "leads_to_arena": "den"}},
    "vaults": {
        "porch": {"role": "entrance", "spawn": [{"weight": 1}], "rotates": true, "rows": ["#####", "#.@h#", "#...#", "#####"]},
        "hall": {"role": "room", "spawn": [{"weight": 1}], "rotates": true, "rows": ["#######", "#.....#", "#..,..#", "#.....#", "#######"]},
        "landing": {"role": "exit", "spawn": [{"weight": 1}], "rotates": true, "rows": ["#######", "#>...>#", "#.....#", "#.....#", "#######"]},
        "cell": {"rotates": true, "rows": ["#####", "#pnp#", "#.S.#", "##+##"], "legend": [{"glyph": "p", "pool": "gear"}]}}'

@test "floors of chambers keep the guarantees" {
    mod "$CHAMBERS"
    run --separate-stderr -0 dx-gen --rules "$RULES" --seeds 1-100 --floor 1-10 --verify-map
    assert_output '1000 floors checked, 0 breaches'
}

@test "a floor has its rooms, its feature, and a group of monsters in each room but the entrance" {
    mod "$CHAMBERS"
    dx-gen --rules "$RULES" --seeds 1-60 >floors
    run -0 jq -sc 'def count(c): .tiles | add | indices(c) | length;
        def inside(r): .x >= r.x and .x < r.x + r.w and .y >= r.y and .y < r.y + r.h;
        [(map([count(","), count("S"), ([.items[].kind | select(. != "thing")] | sort)]) | unique),
         (map([.rooms[] as $r | [.enemies[] | select(inside($r))] | length]) | unique),
         (map(select(any(.items[]; .kind == "thing"))) | length | . > 18 and . < 42)]' floors
    assert_output '[[[2,1,["ring","sword"]]],[[0,1,1,1]],true]'
}

@test "no room comes twice on a floor while there is another" {
    mod "$CHAMBERS"
    rules '{vaults: {nook: (.vaults.hall | .rows[2] = "#.....#")}}'
    run -0 jq -sc 'map(.set_pieces | sort) | unique' <(dx-gen --rules "$RULES" --seeds 1-20)
    assert_output '[["cell","hall","landing","nook","porch"]]'
}

@test "least_group fills one chamber before the next, from the exit back" {
    mod "$CHAMBERS"
    jq '.floors.least_group = 2' "$RULES" >grouped.json
    run -0 jq -sc 'def inside(r): .x >= r.x and .x < r.x + r.w and .y >= r.y and .y < r.y + r.h;
        map([.rooms[] as $r | [.enemies[] | select(inside($r))] | length]) | unique' <(dx-gen --rules grouped.json --seeds 1-20)
    assert_output '[[0,0,1,2]]'
}

@test "an exit's stairs all differ, and lead to what spawns below: only to arenas, where there are any" {
    mod "$CHAMBERS"
    dx-gen --rules "$RULES" --seeds 1-20 --floor 1-2 >floors
    run -0 jq -sc 'map([.floor, ([.tiles | add | scan("[>CDHP]")] | sort | add)]) | unique' floors
    assert_output '[[1,"CH"],[2,"DP"]]'
}

@test "the stairs taken decide the arena, and the run replays" {
    mod "$CHAMBERS"
    DEPTH=2
    for way in P:3 D:4; do
        floor "@${way%:*}"
        rm -rf home
        sit d descend
        assert_state '.tiles[0] | length' "${way#*:}"
        dx-replay --verify home/saves/*.jsonl
    done
}

@test "a chamber's drawing is checked for its role" {
    base "$CHAMBERS"
    mod '"vaults": {"porch": {"rows": ["###", "#.#", "###"]}, "hall": {"rows": ["###", "#..", "###"]},
        "landing": {"rows": ["###", "#.#", "###"]}, "cell": {"rows": ["###", "#>+", "###"]}}'
    run -2 dx-engine --rules "$RULES" --check
    assert_line --partial '.vaults.porch.rows: an entrance has one @'
    assert_line --partial '.vaults.hall.rows: a chamber is walled all round'
    assert_line --partial '.vaults.landing.rows: an exit has a >'
    assert_line --partial '.vaults.cell.rows[1]: the tile at x=1'
    mod '"vaults": {"porch": null}'
    assert_refused 2 'chambers need a vault with a spawn and the role entrance' dx-engine --rules "$RULES" --check
}

@test "a scattered trap never leaves a thing as the only way on" {
    base "$CHAMBERS"
    mod '"enemies": {"newt": {"flags": ["inert"]}}, "tiles": {"snare": {"scatter": {"count": 60}}}, "layouts": {"halls": {"features": null}},
        "floors": {"enemies": {"base": 0}}, "vaults": {"hall": {"rows": ["#######", "#.....#", "#.n.n.#", "#.....#", "#######"]}}'
    for seed in 1 2 3 4 5 6; do
        SEED=$seed look '9*explore'
        assert_state '[code == "blocked", (.tiles | add | test("H"))]' '[false,true]'
    done
}
