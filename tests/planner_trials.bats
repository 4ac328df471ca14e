#!/usr/bin/env bats
# What planner weighs by trial fights. In each story the figures mislead, and so habit chooses otherwise.

load helpers

# ending POLICY FILTER: of the line of one run through the story's floor.
ending() {
    dx-sim --rules "$RULES" --floors floors.json --player player.json --seeds 1 --max-floor 1 --max-turns 60 --policy "$1" |
        jq -c "$2"
}

# Every monster to come is a grunt that deals only fire, so a little proof against fire beats much against blades.
fiery() {
    rules '{pack: {size: 9}, combat: {least_shot_cost: 1000},
        enemies: {grunt: {blow: {parts: {fire: 1}}, attack: {base: 14}}, archer: {spawn: [{from: 99}]}, elite: {chance: {most: 0}}},
        items: {mail: {glyph: "[", carried: true, slot: "cloak", resist: {cut: 90, pierce: 90}},
                shawl: {glyph: "[", carried: true, slot: "cloak", resist: {fire: 80}}}}'
    player '{}'
}

@test "it wears the gear that wins fights, from the pack or from the floor" {
    fiery
    floor '@..>'
    player '{"pack":[{"kind":"mail"},{"kind":"shawl"}]}'
    assert_equal "$(ending habit .gear) $(ending planner .gear)" '["mail"] ["shawl"]'
    KINDS='s=items:shawl' floor '@s.>'
    player '{"pack":[{"kind":"mail","worn":true}]}'
    assert_equal "$(ending habit .gear) $(ending planner .gear)" '["mail"] ["shawl"]'
}

@test "it takes the talent that wins fights" {
    fiery
    unoffered=$(jq -c '.skills | map_values({offered: false})' "$ROOT/lib/rules/classic.json")
    rules '{learning: {every_floor: true}, skills: ('"$unoffered"' + {
        hide: {resist: {cut: 90, pierce: 90}}, damp: {resist: {fire: 80}}})}'
    floor '@>'
    assert_equal "$(ending habit '.skills | map(.id)') $(ending planner '.skills | map(.id)')" '["hide"] ["damp"]'
}

@test "it buys the ware that wins fights" {
    fiery
    rules '{wares: {mail: {place: "shop", number: 8, price: 2, do: {give_item: "mail"}},
        shawl: {place: "shop", number: 9, price: 2, do: {give_item: "shawl"}}}}'
    ROOMS='{"x":0,"y":0,"w":2,"h":1}' floor '@S.>'
    player '{"gold":2}'
    assert_equal "$(ending habit .gear) $(ending planner .gear)" '["mail"] ["shawl"]'
}

@test "it enchants the piece that wins fights" {
    fiery
    rules '{items: {blade: {glyph: ")", carried: true, slot: "weapon", per_enchant: {traits: {power: 1}}},
        shawl: {resist: {fire: 0}, per_enchant: {resist: {fire: 80}}}, stone: {glyph: "?", carried: true, use: {do: {enchant: 1}}}}}'
    floor '@..>'
    player '{"pack":[{"kind":"blade","worn":true},{"kind":"shawl","worn":true},{"kind":"stone"}]}'
    first_move() { engine </dev/null | dx-bot --policy "$1"; }
    assert_equal "$(first_move habit), $(first_move planner)" 'use 3 on 1, use 3 on 2'
}

@test "it takes the stairs to the rich floor only if its fights come cheap" {
    fiery
    rules '{layouts: {den: {mechanism: "rooms", width: 60, height: 30, rooms: 8, room_side: [5, 9], enemy_percent: 150, item_percent: 160}},
        items: {gem: {glyph: "*", carried: true, spawn: [{weight: 1000}]}},
        tiles: {hatch: {glyph: "H", leads_to: "den"}}}'
    floor '>.@.H'
    taken() {
        dx-sim --rules "$RULES" --floors floors.json --player player.json --seeds 1 --max-floor 1 \
            --bot "dx-bot --policy $1 | tee moves" >/dev/null
        grep travel moves
    }
    player '{"attack":2,"hp":20,"max_hp":20}'
    assert_equal "$(taken habit), $(taken planner)" 'travel 4 0, travel 0 0'
    player '{"attack":600}'
    assert_equal "$(taken planner)" 'travel 4 0'
}
