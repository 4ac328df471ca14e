#!/usr/bin/env bats
# What the screen and plain mode tell before a step that cannot be taken back.

load helpers
load tmux

setup() {
    isolate
    cat >mod.json <<'END'
{"extends": "classic", "pack": {"size": 4},
 "enemies": {
   "altar": {"glyph": "Y", "name": "altar", "description": "It takes six of your years.", "flags": ["inert", "invulnerable"],
     "on": {"bump": {"raise": "max_hp", "add": -6, "who": "player"}}},
   "keg": {"glyph": "0", "name": "keg", "flags": ["inert"], "on": {"death": {"area": {"blast": 1}, "affects": "all", "do": {"damage": 16}}}},
   "burr": {"glyph": "o", "name": "burr", "flags": ["inert"], "on": {"death": {"area": {"blast": 1}, "affects": "all", "do": {"damage": 15}}}},
   "statue": {"glyph": "I", "name": "statue", "flags": ["inert"]},
   "ram": {"glyph": "m", "name": "ram", "behavior": [{"cast": "butt"}, "wait"]}},
 "moves": {"butt": {"area": {"bolt": 5, "straight": true}, "affects": "others", "windup": 1, "do": {"damage": 9}}},
 "items": {"orb": {"glyph": "(", "name": "orb", "carried": true, "passive": true, "traits": {"armor": 2}}},
 "wares": {"orb": {"place": "shop", "item": "orb", "price": 1, "once": true}},
 "tiles": {"stand": {"glyph": "-", "name": "stand", "description": "The others vanish.", "is": ["deliberate"]}}}
END
    RULES=mod.json KINDS='Y=enemies:altar 0=enemies:keg o=enemies:burr I=enemies:statue m=enemies:ram' FIGURES='"hp":1,"defense":0'
}

@test "touching an altar tells what it does, and waits for a yes" {
    floor '@Y'
    type_in east no east yes
    assert_sent 'move east'
    assert_equal "$(grep -c 'six of your years' shown)" 2
    look
    last_screen --keys d | grep -A2 'about to touch the altar' | grep -q 'six of your years'
}

@test "stepping up to a treasure tells it, and its stand" {
    floor '@-'
    amend '.items = [{kind: "orb", x: 1, y: 0}]'
    type_in east no
    assert_sent ''
    grep -q '2 less damage' shown
    grep -q 'stand: The others vanish' shown
    last_screen | grep -qF 'orb  (stand)'
}

@test "a blow asks first if it would cost over 15% of max HP" {
    floor 'o@0'
    type_in east no west
    assert_sent 'move west'
    grep -q 'That would hurt you too, for about 16 HP' shown
}

@test "a shop tells what an item does, though it has no description" {
    floor '@S'
    look 'move east'
    last_screen | grep -qE 'orb .*(Works from your pack|2 less damage)'
}

@test "a mark behind a body is told from one in the open" {
    floor '@..m' '.I..'
    look wait
    last_screen | grep -q 'You are on a marked tile!'
    floor '@I.m' '....'
    look wait
    assert_state '[.enemies[].intent | select(.turns) | [.covered, .damage]]' '[[true,0]]'
    last_screen | grep -q 'but behind cover'
}

@test "plain mode gives things of one kind a line together, once, and previews a blow by its direction" {
    floor '@...I' '...I.' '0....'
    type_in wait south 'preview south'
    assert_equal "$(grep ^statue shown)" 'statue, 4 east; 3 east, 1 south'
    assert_sent 'wait,move south,preview move south'
}

@test "an enemy far below stays on the map when the rows under it are taken" {
    KINDS='e=enemies:grunt'
    mapfile -t rows < <(yes ... | head -n 40)
    rows[12]=.@. rows[22]=.e.
    floor "${rows[@]}"
    player '{"skills": [{"id": "heal"}], "effects": [{"id": "shield", "turns": 9, "amount": 5}]}'
    look
    last_screen | grep -q '^·e·'
}

@test "a preview tells that the act would leave the player on a mark" {
    FIGURES='"hp":500,"defense":0'
    floor '@..m'
    look wait 'preview fire east'
    last_screen | grep -q 'left on a marked tile: butt, about 9 damage'
}

@test "a sale shifts no key of the shop" {
    jq '.wares.orb.number = 1' mod.json >first.json
    RULES=first.json
    floor '@S'
    player '{"gold": 99}'
    look 'move east'
    before=$(last_screen | grep -oE '\[[0-9]\] [a-z]+' | grep -v orb)
    look 'move east' 'buy orb'
    assert_equal "$(last_screen | grep -oE '\[[0-9]\] [a-z]+')" "$before"
}

@test "a trap asks first only in a game of position, and so does a skill with no aim that would set off a keg" {
    floor '^@0'
    type_in west
    assert_sent 'move west'
    jq '.shots.at_tiles = true | .skills.spin = {area: {burst: 1}, affects: "others", do: {damage: 5}}' mod.json >aimed.json
    RULES=aimed.json
    player '{"skills": [{"id": "spin"}]}'
    type_in west no 1 no
    assert_sent ''
    grep -q 'That trap would cost you about 5 HP' shown
    grep -q 'That would hurt you too, for about 16 HP' shown
}
