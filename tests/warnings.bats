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
