#!/usr/bin/env bats
# Rules whose fields are each right, but contradict one another.

load helpers

# assert_errors FIELDS ERROR...: over expedition, the check gives these errors and no others, each by its start.
assert_errors() {
    echo "{\"extends\": \"expedition\", $1}" >rules.json
    shift
    run -2 dx-engine --rules rules.json --check
    assert_equal "$(grep -vc ': warning: ' <<<"$output"): $output" "$#: $output"
    local error
    for error; do assert_line --partial ": $error"; done
}

@test "a move or a skill has a mechanism or steps, and never both" {
    assert_errors '"moves": {"a": {"mechanism": "slam", "range": 2}, "b": {"mechanism": "slam", "range": 2, "cooldown": 2, "do": "map"}},
        "skills": {"c": {"mechanism": "heal", "do": "map"}, "d": {"amount": 5, "do": "map"}, "e": {"area": {"line": 2}}}' \
        '.moves.a.cooldown: is missing' '.moves.b.mechanism: give either' '.skills.c.mechanism: give either' \
        '.skills.d.mechanism: is missing' '.skills.e.do: is missing'
}

@test "an item's use needs steps, and its charges a place in the pack and a known kind" {
    assert_errors '"items": {"a": {"glyph": "a", "carried": true, "use": {"area": {"line": 2}}}, "b": {"glyph": "b", "charges": 2},
        "c": {"glyph": "c", "carried": true, "look_of": "potion", "charges": 2},
        "d": {"glyph": "d", "carried": true, "look_of": "potion", "use": {"do": "map"}}}' \
        '.items.a.use.do: is missing' '.items.b.carried: must be true' '.items.c: an unknown item or a look cannot have charges' \
        '.items.d.use: a look has no use'
}

@test "a tile cannot be a lock with no door, two ways down, or a built-in tile remade" {
    assert_errors '"arenas": {"pit": {"rows": ["@>"]}}, "tiles": {"a": {"glyph": "1", "key": "gel"},
        "b": {"glyph": ".", "is": ["flammable"]}, "c": {"glyph": "3", "leads_to": "rooms", "leads_to_arena": "pit"},
        "d": {"glyph": ">", "scatter": {}}}' \
        '.tiles.a.key: a key needs opens_to' '.tiles.b.glyph: the built-in tile . cannot' '.tiles.c.leads_to_arena: give this or' \
        '.tiles.d.scatter: > cannot be scattered'
}

@test "a drawing has one start, and each of its glyphs one meaning that can stand there" {
    assert_errors '"arenas": {"a": {"rows": ["@?>"]}, "b": {"rows": ["@@>"]},
        "c": {"rows": ["@x>"], "legend": [{"glyph": "x"}, {"glyph": "x"}]}, "d": {"rows": ["@>"], "legend": {"glyph": "#"}},
        "e": {"rows": ["@>x"], "legend": {"glyph": "x", "tile": "wall", "item": "gel"}}},
        "campaign": {"floors": [{"rows": ["@>"]}, {"rows": [".>"]}]}' \
        '.arenas.a.rows[0]: ? at x=1 is neither' '.arenas.b.rows: a floor has one @' '.arenas.c.legend[1]: x is in the legend twice' \
        '.arenas.d.legend[0]: # and @ keep' '.arenas.e.legend[0]: nothing can be put' '.campaign.floors[1].rows: a floor has one @'
}

@test "a kit lists a plain kind once, and wears only gear" {
    assert_errors '"kits": {"a": {"pack": [{"kind": "gel"}, {"kind": "gel"}]}, "b": {"pack": [{"kind": "gel", "worn": true}]}}' \
        '.kits.a.pack[1]: this kind is not carried, or is listed twice' '.kits.b.pack[0].worn: this cannot be worn'
}

@test "there are at most 16 counters" {
    assert_errors "\"counters\": {$(seq -s , -f '"c%g": {}' 17)}" '.counters: there may be at most 16, and these are 17'
}
