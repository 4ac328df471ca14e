#!/usr/bin/env bats
# The habits that a game of position calls for.

load helpers

# habit TURNS [POLICY]: plays the story, and keeps the commands in `moves`, the states in `states` and the line in `run`.
habit() {
    local flags=(--seeds 1 --rules "$RULES" --floors floors.json --max-turns "$1" --max-floor 1)
    [ ! -f player.json ] || flags+=(--player player.json)
    dx-sim "${flags[@]}" --bot "dx-bot --policy ${2:-habit} | tee moves" >run
    engine <moves >states
}

@test "habit unlocks a gate, takes the best of the treasures behind it, touches an altar, and shops" {
    rules '{pack: {size: 9}, enemies: {elite: {flags: ["inert"], on: {bump: [{give: {gold: 7}, who: "player"}, "vanish"]}}},
        items: {key: {glyph: "-", carried: true}, band: {glyph: "=", carried: true, slot: "ring", traits: {power: 50}},
            bead: {glyph: "=", carried: true, slot: "amulet", traits: {power: 5}},
            cape: {glyph: "[", carried: true, slot: "cloak", traits: {power: 90}}},
        wares: {cape: {place: "shop", price: 7, item: "cape"}},
        tiles: {gate: {glyph: "G", opens_to: "ground", key: "key"},
            stand: {glyph: "_", is: ["deliberate"], on: {step: {area: {burst: 6}, do: {clear: true}}}}}}'
    KINDS+=' -=items:key a=items:bead b=items:band'
    floor 'E.@-.G.a' 'S.>..#.b'
    amend '.tiles |= map(.[:7] + "_")'
    habit 60
    assert_jq '["floor_limit",["band","cape"]]' -c '[.outcome, .gear]' run
}

@test "habit pushes a foe into a pit that lies behind it, and otherwise strikes" {
    rules '{combat: {least_shot_cost: 1000}, skills: {shove: {range: 1, cooldown: 9, do: {push: 2}}},
        tiles: {pit: {glyph: "_", is: ["perilous"], on: {step: {kill: true}}}}}'
    FIGURES='"hp":90,"attack":7,"defense":3'
    player '{"skills":[{"id":"shove"}]}'
    floor '@e._'
    habit 1
    assert_state .enemy_count 0
    floor '@e.._'
    habit 1
    assert_equal "$(head -n 1 moves)" 'move east'
}

@test "habit does not wait for a foe that shoots by a move and will not come" {
    rules '{combat: {least_shot_cost: 1000}, moves: {sling: {range: 6, do: {damage: 1}}}, enemies: {grunt: {behavior: [{cast: "sling"}]}}}'
    floor '@...e'
    habit 7
    assert_state .enemy_count 0
}

@test "habit kills one who has marked its tile, rather than step off" {
    rules '{combat: {least_shot_cost: 1000}, moves: {chop: {range: 1, windup: 1, do: {damage: 9}}}, enemies: {grunt: {behavior: [{cast: "chop"}]}}}'
    floor '...' '.@e'
    habit 2
    assert_equal "$(head -n 2 moves)" $'move east\nmove east'
    assert_state .enemy_count 0
}
