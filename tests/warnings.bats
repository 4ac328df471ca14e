#!/usr/bin/env bats
# Rules that are accepted, but in which something would be lost without a word.

load helpers

# assert_warned GAME FIELDS WARNING...: exactly these, in this order, each by its start.
assert_warned() {
    echo "{\"extends\":\"$1\",$2}" >rules.json
    shift 2
    run -0 dx-engine --rules rules.json --check
    assert_equal "${#lines[@]}: $output" "$#: $output"
    local index=0 warning
    for warning; do assert_line --index $((index++)) --partial ": warning: $warning"; done
}

@test "a field that the mechanism of its skill or move never reads is named" {
    assert_warned classic '"skills":{"heal":{"range":3,"blow":{"percent":5,"time":50}},"pierce":{"mp":1},"dash":{"amount":2}}' \
        '.skills.dash.amount: this does nothing on a dash' '.skills.heal.range: this does nothing on a skill that heals' \
        '.skills.heal.blow: this does nothing' '.skills.pierce.mp: this does nothing on a passive skill'
    assert_warned classic '"enemies":{"grunt":{"moves":["curse"]}},
        "moves":{"curse":{"mechanism":"hex","range":2,"cooldown":2,"radius":1,"blow":{"effect":"shield","percent":50}}}' \
        '.moves.curse.radius: this does nothing on a hex' '.moves.curse.blow.percent: this does nothing on a hex'
}

@test "so is a field that needs another, in its entry or elsewhere" {
    local item='"glyph":"!","carried":true,"spawn":[{}]'
    assert_warned expedition '"items":{"axe2":{'"$item"',"slot":"weapon","blow":{"blast":1}},"tonic2":{'"$item"',"cure_turns":3,"traits":{"speed":5}}}' \
        '.items.axe2.blow.blast: this does nothing unless the item is shot' '.items.tonic2.traits: this does nothing on an item with no slot' \
        '.items.tonic2.cure_turns: this does nothing without cures'
    assert_warned classic '"items":{"hat":{'"$item"',"slot":"head"}},"shots":{"aim_accuracy":5,"most_aim":2}' \
        '.items.hat.carried: this does nothing without pack.size' '.items.hat.slot: this does nothing without pack.size' \
        '.shots.aim_accuracy: this does nothing without hits.dice'
    assert_warned classic '"enemies":{"grunt":{"traits":{"speed":5,"dodge":5},"resist":{"pure":5},"drops":[{"count":2}]}}' \
        '.enemies.grunt.traits.dodge: this does nothing without hits.dice' '.enemies.grunt.resist.pure: this does nothing at all' \
        '.enemies.grunt.drops[0].count: this does nothing without an item'
}

@test "turning a mechanism off says nothing of the fields that were inherited" {
    assert_warned expedition '"hits":{"dice":0}'
}

vault() {
    printf '"vaults":{"cell":{"spawn":[{%s}],"rows":[%s]}}' "$2" "$1"
}

@test "a vault that can never be placed is named, with the cause" {
    local never='this vault can never be placed:' sound='"###","+*#","###"'
    local small='"layouts":{"rooms":{"vault_chance":50,"width":8,"height":8,"room_side":3}}'
    assert_warned expedition "$(vault "$sound")"
    assert_warned expedition "$(vault '"#####","+.#.#","#####"')" ".vaults.cell.rows[1]: $never the tile at x=3 is walled off"
    assert_warned expedition "$(vault '"####","+^*#","####"')" ".vaults.cell.rows[1]: $never the tile at x=2 can be reached only over a trap"
    assert_warned classic "$(vault "$sound")" ".vaults.cell: $never no layout has a vault_chance"
    assert_warned classic "$small,$(vault "$sound" '"from":10,"to":10')" ".vaults.cell.spawn: $never each of its floors is a boss floor"
    assert_warned classic "$small,$(vault "$sound" '"from":10,"to":11')"
    assert_warned classic "$small,$(vault '"#########","+.......#","#########"')" ".vaults.cell.rows: $never at 9x3 it is too large"
}

NOTHING='this does nothing'

# grunt FIELDS, and so on: an entry that turns up in a game of classic.
grunt() {
    printf '"enemies":{"grunt":{%s}}' "$1"
}

tile() {
    printf '"tiles":{"moss":{"glyph":";","scatter":{},%s}}' "$1"
}

item() {
    printf '"pack":{"size":9,"throw_range":5},"items":{"thing":{"glyph":"!","carried":true,"spawn":[{}],%s}}' "$1"
}

@test "a hook that its bearer never fires is named, once" {
    assert_warned classic "$(grunt '"on":{"bump":[{"heal":1},{"enchant":1}],"death":"map","level":"map","hit":"map"}')" \
        ".enemies.grunt.on.level: $NOTHING here: it fires only on the player" \
        ".enemies.grunt.on.bump: $NOTHING here: it fires only on a tile that blocks a step"
    assert_warned classic "$(tile '"on":{"hit":"map","step":"map","bump":"map","tick":"map"}')" \
        ".tiles.moss.on.hit: $NOTHING on a tile or a hazard" ".tiles.moss.on.bump: $NOTHING here"
    assert_warned classic "$(tile '"is":"blocks_step","on":{"step":"map","bump":"map","collide":"map"}')" \
        ".tiles.moss.on.step: $NOTHING on a tile that blocks a step"
    assert_warned classic "$(item '"slot":"ring","on":{"start":"map","kill":"map","shatter":"map"}')" \
        ".items.thing.on.start: $NOTHING here: it fires only on an effect" ".items.thing.on.shatter: $NOTHING here"
    assert_warned classic "$(item '"fragile":true,"on":{"kill":"map","use":"map","shatter":"map"}')" \
        ".items.thing.on.kill: $NOTHING on an item that is neither gear nor passive" \
        ".items.thing.on.use: $NOTHING on an item that is neither gear nor passive: its own steps go in use.do"
    assert_warned classic '"player":{"on":{"death":"map","wait":"map"}},"monsters":{"on":{"death":"map","wait":"map"}}' \
        ".player.on.death: $NOTHING here: it fires only on a monster" ".monsters.on.wait: $NOTHING here"
    assert_warned classic '"effects":{"shield":{"on":{"start":"map","death":"map","level":"map"}}}'
}

@test "a step or an area that cannot work where it stands is named" {
    assert_warned classic '"player":{"on":{"floor":[{"heal":1},{"do":[{"damage":1}]},{"area":{"burst":1},"do":"kill"}]}}' \
        ".player.on.floor[1].do[0]: $NOTHING in a floor hook" ".player.on.floor[2]: $NOTHING in a floor hook"
    assert_warned classic "$(tile '"on":{"step":[{"damage":1},{"strike":100}]}')" \
        ".tiles.moss.on.step[1]: $NOTHING on a tile or a hazard, which has no attack"
    assert_warned classic "$(item '"slot":"ring","use":{"do":{"enchant":1}},"on":{"kill":[{"recharge":1}]}')" \
        ".items.thing.on.kill[0]: $NOTHING outside an item's use"
    assert_warned classic "$(item '"use":{"like":"hone"}')"',"moves":{"hone":{"do":{"enchant":1}}}'
    assert_warned classic "$(item '"use":{"area":{"line":0},"do":"kill"}')" ".items.thing.use.area[0]: $NOTHING at size 0"
    assert_warned classic "$(item '"use":{"area":{"blast":0},"range":3,"do":"kill"}')"
    assert_warned classic "$(item '"use":{"area":{"line":[0,1]},"do":"kill"}')"
}

@test "a windup counts only in a move that a monster has" {
    local gust='"moves":{"gust":{"area":{"line":3},"windup":1,"do":{"push":1}}}'
    assert_warned classic "$gust,$(item '"use":{"like":"gust","windup":1}')" \
        ".items.thing.use.windup: $NOTHING here: only a monster's move is announced" \
        ".moves.gust.windup: $NOTHING while no monster has this move"
    assert_warned classic "$gust,$(item '"use":{"like":"gust"}'),$(grunt '"behavior":[{"cast":"gust"}]')"
    assert_warned classic '"skills":{"zap":{"windup":2,"do":"map"},"calm":{"cooldown":2,"flags":"wary"}}' \
        ".skills.calm.cooldown: $NOTHING on a passive skill" ".skills.zap.windup: $NOTHING here"
}

@test "a behaviour is held against the kind's moves and blows" {
    assert_warned classic "$(grunt '"behavior":["special","attack"]')" ".enemies.grunt.behavior[0]: $NOTHING while the kind has no moves"
    assert_warned classic '"moves":{"rest":{"do":{"heal":1}}},'"$(grunt '"moves":["rest"],"shot_range":3,"behavior":["wait","approach"]')" \
        ".enemies.grunt.shot_range: $NOTHING while the behavior has no attack" \
        ".enemies.grunt.moves: $NOTHING while the behavior has no special" \
        ".enemies.grunt.behavior[1]: $NOTHING after a tactic that is always taken"
}

@test "a tile, counter, faction, affix, skill or story that nothing brings in is named" {
    local entries='"tiles":{"moss":{"glyph":";","on":{"tick":{"tile":"moss"}}}},"counters":{"rage":{}},"factions":{"clan":{}},
        "affixes":{"keen":{"slots":"weapon"}},"skills":{"secret":{"offered":false}},"story":{"aside":{"by_step":true}}'
    echo "{\"extends\":\"classic\",$entries}" >rules.json
    run -0 dx-engine --rules rules.json --check
    assert_equal "$(sed -n 's/.*warning: \(.*\): nothing uses this/\1/p' <<<"$output" | sort | xargs)" \
        '.affixes.keen .counters.rage .factions.clan .skills.secret .story.aside .tiles.moss'
    assert_warned classic "$entries,$(grunt '"faction":"clan","on":{"death":[{"tile":"moss"},{"learn":"secret"},{"tell":"aside"}]}'),
        $(item '"use":{"cost":{"counter":"rage"},"do":{"affix":"keen"}}')"
    assert_warned expedition '"tiles":{"moss":{"glyph":";"}},"enemies":{"mole":{"glyph":"m","notice":1,"patience":1}},
        "vaults":{"cell":{"spawn":[{}],"rows":["####","+;m#","####"],"legend":{"glyph":"m","enemy":"mole"}}}'
}

@test "tiles, keys and affixes are held against the rest of the rules" {
    assert_warned classic '"tiles":{"fern":{"glyph":";","scatter":{}},"moss":{"glyph":";","scatter":{}},"bog":{"glyph":"~"}}' \
        '.tiles.moss.glyph: "fern" has the glyph ; too'
    assert_warned classic '"affixes":{"keen":{"slots":"weapon","spawn":[{}]}}' ".affixes.keen.spawn: $NOTHING without loot.affix_chance"
    assert_warned classic '"affixes":{"keen":{"slots":"weapon","spawn":[{}]}},"loot":{"affix_chance":10}'
    assert_warned classic "$(tile '"opens_to":"ground","key":"key"')"',"items":{"key":{"glyph":"-","carried":true}}' \
        ".tiles.moss.key: $NOTHING without pack.size" ".items.key.carried: $NOTHING without pack.size"
}

@test "what the vocabulary has given a use is no longer called idle" {
    assert_warned classic "$(item '"passive":true,"traits":{"speed":5},"on":{"kill":"map"}')"
    assert_warned classic "$(item '"slot":"ring","gives":{"heal":1},"use":{"do":"map"}')"
    assert_warned classic "$(grunt '"rank":3,"on":{"hit":{"damage":{"of":"level"}}}')"
}

@test "a vault is judged by the tiles that its glyphs stand for" {
    local never='this vault can never be placed:'
    cell() {
        printf '"tiles":{"odd":{"glyph":"|",%s}},"vaults":{"cell":{"spawn":[{}],"rows":["####","+%s*#","####"]%s}}' "$@"
    }
    assert_warned expedition "$(cell '"is":"blocks_step"' '|' '')" ".vaults.cell.rows[1]: $never the tile at x=2 is walled off"
    assert_warned expedition "$(cell '"is":"perilous"' o ',"legend":{"glyph":"o","tile":"odd"}')" \
        ".vaults.cell.rows[1]: $never the tile at x=2 can be reached only over a trap or a peril"
    assert_warned expedition "$(cell '"opens_to":"ground"' '|' '')"
    assert_warned expedition "$(cell '"is":"perilous"' '^' ',"legend":[{"glyph":"^"},{"glyph":"o","tile":"odd"}]')"
}

# campaign ROW...: a floor of one row for each.
campaign() {
    printf '"pack":{"size":9},"items":{"key":{"glyph":"-","carried":true}},"tiles":{"door":{"glyph":"=","opens_to":"ground","key":"key"}},
        "campaign":{"legend":[{"glyph":"-","item":"key"},{"glyph":"B","enemy":"boss"},{"glyph":"D","tile":"door"}],"floors":%s}' \
        "$(jq -nc '$ARGS.positional | map({rows: [.]})' --args "$@")"
}

@test "a campaign's floor that cannot be left is named, with the cause" {
    local floor='.campaign.floors'
    assert_warned classic "$(campaign '@.>' '@..' '@.B' '@#>' '@>#.')" \
        "${floor}[1].rows: this floor has no way out" "${floor}[3].rows[0]: the way out at x=2 is walled off"
    assert_warned classic "$(campaign '@=->')" "${floor}[0].rows[0]: the lock at x=1 can never be opened: no \"key\" can be brought to it"
    assert_warned classic "$(campaign '-@==>')" "${floor}[0].rows[0]: the lock at x=3 can never be opened"
    assert_warned classic "$(campaign '-@=-=>' '.=-@=>')"
    assert_warned classic "$(campaign '@->' '@=>')"
    assert_warned classic "$(campaign '@=>'),$(grunt '"drops":[{"item":"key"}]')"
    assert_warned classic "$(campaign '@.'),$(grunt '"on":{"death":"win"}')"
}

@test "an error elsewhere hides no warning about a drawing" {
    echo "{\"extends\":\"classic\",\"start\":{\"hp\":0},$(campaign '@#>')}" >rules.json
    run -2 dx-engine --rules rules.json --check
    assert_line --partial '.start.hp: '
    assert_line --partial 'the way out at x=2 is walled off'
}

# assert_refused FIELDS ERROR: the one error, from its path to its end.
assert_refused() {
    echo "{\"extends\":\"classic\",$1}" >rules.json
    run -2 dx-engine --rules rules.json --check
    assert_equal "$(grep -v ': warning: ' <<<"$output" | cut -d ' ' -f 3-)" "$2"
}

@test "a key one level too high or too low is shown its place" {
    assert_refused "$(grunt '"hit":{"heal":1}')" '.enemies.grunt.hit: unknown field; it belongs inside "on"'
    assert_refused "$(grunt '"steal":"gold"')" '.enemies.grunt.steal: unknown field; it belongs inside "on.TRIGGER"'
    assert_refused "$(grunt '"on":{"steal":"gold"}')" \
        '.enemies.grunt.on.steal: this is a key of a step, and no trigger: write {"TRIGGER": {"steal": ...}}'
    assert_refused "$(item '"use":{"do":"map","teleport":true}')" '.items.thing.use.teleport: unknown field; it belongs inside "do"'
    assert_refused "$(item '"use":{"do":{"damage":{"base":1,"type":"fire"}}}')" \
        '.items.thing.use.do.damage.type: unknown field; it belongs one level up, outside these braces'
    assert_refused "$(item '"use":{"do":"map","area":{"line":2,"teleport":true}}')" \
        '.items.thing.use.area.teleport: unknown field; it belongs one level up, inside "do"'
    assert_refused "$(item '"use":{"do":{"heal":1,"hp_below":50}}')" '.items.thing.use.do.hp_below: unknown field; it belongs inside "if"'
}

@test "what a tile burns to is no fault without a hazard that burns, for fire damage does it too" {
    assert_warned classic '"tiles":{"reeds":{"glyph":",","is":["flammable"],"burns_to":"trap","scatter":[{}]}}'
}

@test "a word that is three slips from any key gets no suggestion" {
    echo '{"extends":"classic","talents":{},"palets":{}}' >rules.json
    run -2 dx-engine --rules rules.json --check
    assert_line --regexp '\.talents: unknown field$'
    assert_line --partial '.palets: unknown field; did you mean "palettes"?'
}

@test "a misspelt step, condition or trigger gets a suggestion, though it be a right key elsewhere" {
    assert_refused "$(grunt '"on":{"hit":{"damge":1}}')" '.enemies.grunt.on.hit: "damge" is no step; did you mean "damage"?'
    assert_refused "$(grunt '"on":{"hit":{"heal":1,"if":"colided"}}')" \
        '.enemies.grunt.on.hit.if: "colided" is no condition; did you mean "collided"?'
    assert_refused "$(grunt '"on":{"deth":"map"}')" '.enemies.grunt.on.deth: "deth" is not among the choices; did you mean "death"?'
    assert_refused "$(grunt '"drop":[]')" '.enemies.grunt.drop: unknown field; did you mean "drops"? Or it belongs inside "on.TRIGGER"'
}

@test "an arena is judged as a campaign's floor is, and a harmless monster may be bumped" {
    assert_warned classic '"tiles":{"moss":{"glyph":";"},"chute":{"glyph":"v","leads_to":"rooms"}},
        "arenas":{"pit":{"spawn":[{}],"rows":["@;#>"]},"slide":{"spawn":[{}],"rows":["@v"]},"spare":{"rows":["@>"]}}' \
        '.arenas.spare: nothing uses this' '.arenas.pit.rows[0]: the way out at x=3 is walled off'
    assert_warned classic "$(grunt '"flags":"inert","on":{"bump":"map"}')"
}

@test "a neutral monster may be bumped, and a skill may be used on an item" {
    assert_warned classic "$(grunt '"faction":"meek","on":{"bump":"map"}')"',"factions":{"meek":{"stance":"neutral"}}'
    assert_warned expedition '"skills":{"hone":{"do":{"enchant":1}}}'
    assert_warned expedition '"skills":{"hone":{"on":{"kill":{"enchant":1,"item":"spear"}}}}'
    assert_warned expedition '"skills":{"hone":{"like":"whet"}},"moves":{"whet":{"do":{"enchant":1}}}'
    assert_warned expedition '"skills":{"hone":{"on":{"kill":{"enchant":1}}}}' \
        ".skills.hone.on.kill[0]: $NOTHING outside an item's use or a skill's"
}
