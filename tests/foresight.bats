#!/usr/bin/env bats
# What the screen and plain mode tell before an act: summons, blows that move, explore's obstacles, statuses and numbers.

load helpers
load tmux

setup() {
    isolate
    RULES=$ROOT/tests/golden/screen-tile-aim/rules.json FIGURES='"hp":30,"attack":7,"defense":3'
    # shellcheck disable=SC2034 # helpers.bash reads it
    KINDS='s=enemies:spitter e=enemies:grunt b=enemies:blower c=enemies:cow 0=enemies:keg i=items:whetstone'
}

summoner() {
    rules '{skills: {call: {range: 3, do: {summon: "cow", who: "target", most: 2}}}}'
    player '{"skills": [{"id": "call"}]}'
}

# wield STEPS
wield() {
    rules "{items: {stick: {glyph: \")\", carried: true, slot: \"weapon\", melee: $1}}}"
    player '{"hp": 30, "max_hp": 30, "pack": [{"kind": "stick", "worn": true}]}'
}

@test "a summons tells and shows where it would appear, and claims no hit" {
    summoner
    floor '@.e' '###'
    type_in 'preview 1 at 2 east'
    grep -q 'The cow would appear 1 east\.' shown
    refute grep -q 'would hit' shown
    look 'preview skill 1 at 2 0'
    last_screen | grep -q '^@ce'
    LANGUAGE=zh_CN type_in 'preview 1 at 2 east'
    grep -q '将出现在东 1 格。' shown
}

@test "a summons opens toward the nearest foe, and never on a trap" {
    summoner
    floor '.......' '@..^..e'
    open_story
    press 1
    see 'Aiming call: 2 east '
    see 'The cow would appear 2 east.'
}

@test "an ally round a corner is shown, and a foe there is not" {
    summoner
    rules '{enemies: {cow: {flags: ["rooted"]}}}'
    floor '@...#e' '.#####' '.#####'
    type_in '1 at 3 east' south south
    assert_schema state states
    assert_state '[.enemies, (.distant_enemies | map([.kind, .x, .side]))]' '[[],[["cow",3,"ally"]]]'
    grep -q '^cow (ally, out of sight, HP .*), 3 east, 2 north' shown
    last_screen >screen
    grep -q '^...c' screen
    grep -q 'out of sight, 3E 2N' screen
}

@test "a swap, a lunge and a knock back are told before the blow" {
    wield '{do: [{strike: 100}, "swap"]}'
    floor '@e..'
    type_in
    assert_schema state states
    assert_state '.displacements | map([.direction, .to_x, .enemy_to_x])' '[["east",1,0]]'
    grep -q 'your blow swaps places' shown
    last_screen | grep -q 'your blow swaps places'
    wield '{do: [{strike: 100}, {push: 2}]}'
    type_in
    grep -q 'your blow moves it 2 east' shown
    wield '{range: 2, do: ["leap", {strike: 100}]}'
    floor '@.e.'
    type_in
    grep -q 'your blow moves you 1 east' shown
    wield '{do: {strike: 100}}'
    floor '@e..'
    type_in
    assert_state .displacements '[]'
}

@test "a blow that would carry the player among more foes asks first" {
    wield '{do: [{strike: 100}, "swap"]}'
    FIGURES='"hp":30,"attack":9,"defense":3,"state":"chase"'
    floor '#e#' '@ee' '#e#'
    rules '{enemies: {grunt: {notice: 8}}}'
    type_in attack no
    grep -q 'That blow would move you 1 east, into about [0-9]* damage' shown
    assert_sent ''
    floor '@e.'
    type_in attack
    assert_sent 'move east'
}

@test "the aim panel leaves the player, the target and the foes beside them in view" {
    rules '{skills: {bomb: {range: 9}}, floors: {sight: 12}}'
    player '{"skills": [{"id": "bomb"}]}'
    floor ... ... ... ... .b. ... ... ... ... ... ... ... ... .@. .e. ... ... ... ...
    amend '.enemies += [{kind: "spitter", x: 1, y: 3}]'
    look 'preview skill 1' 'preview skill 1 at 1 4'
    dx-tui --dump --size 80x20 <states | tail -n 20 >screen
    assert_equal "$(cut -b 1-12 screen | sed '/──/,$d' | tail -n +3 | tr -cd 'sb@e')" 'sb@e'
}

@test "explore walks to a lock whose key is held, and spends nothing" {
    floor '@....V..'
    rules '{tiles: {vault: {is: ["blocks_sight"]}}}'
    player '{"pack": [{"kind": "whetstone"}]}'
    type_in explore explore
    grep -q 'You head for the vault' shown
    grep -q 'The vault is 1 east. Walk into it to spend your key.' shown
    assert_state '[.player.x, [.player.pack[].kind]]' '[4,["whetstone"]]'
    open_story
    press e
    see '····@V'
}

@test "explore without the key stays where it is" {
    floor '@....V..'
    rules '{tiles: {vault: {is: ["blocks_sight"]}}}'
    type_in explore explore
    refute grep -q travel sent
    grep -q 'A locked door bars the way' shown
}

@test "explore names the item that it leaves, and the trap" {
    floor '@._.i'
    type_in explore
    grep -qF 'Left for you to fetch by hand: whetstone (4 east), past the acid (2 east).' shown
    floor '@._'
    amend '.items = [{kind: "whetstone", x: 2, y: 0}]'
    LANGUAGE=zh_CN type_in explore
    grep -qF '（东 2 格）落在酸池上' shown
    floor '@._.' '###.' '....'
    type_in explore
    grep -q 'The acid (. east) bars the way' shown
}

@test "a status is listed once, and one that the place renews has no count" {
    rules '{effects: {held: {turns: 5, flags: ["rooted"]}, damp: {turns: 4}, glowing: {turns: 2}},
        tiles: {acid: {is: [], on: null, effect: "damp"}}, skills: {mend: {do: {effect: "held"}}},
        enemies: {keg: {on: {turn: {effect: "glowing", who: "player", if: {near: 2, who: "self"}}}}}}'
    player '{"skills": [{"id": "mend"}]}'
    floor '.@_.0'
    type_in east wait 1 look
    grep '^HP.*held' shown >row
    grep -qF 'damp (while here)' row
    grep -qF 'glowing (while here)' row
    refute grep -q rooted row
    type_in east wait west look
    grep -q '^HP.*damp ([0-9] left)' shown
}

@test "a chaser counts down to its rage" {
    rules '{effects: {angry: {turns: 5}}, monsters: {on: {step: [{count: "steps", add: 1},
        {if: {counter: "steps", at_least: 4}, do: {effect: "angry"}}]}}, counters: {steps: {hidden: true}},
        enemies: {grunt: {notice: 9}}}'
    FIGURES='"hp":30,"attack":7,"defense":3,"state":"chase"'
    floor '@......e'
    type_in wait wait wait wait
    assert_equal "$(grep -oE 'angry (if you run . more steps?|\(. left\))' shown | head -n 3 | paste -sd ,)" \
        'angry if you run 3 more steps,angry if you run 2 more steps,angry if you run 1 more step'
    look wait
    last_screen | grep -q 'angry if you run 3'
    rules '{monsters: {on: {step: [{count: "steps", add: 1}, {if: {counter: "steps", at_least: 9}, do: {effect: "angry"}}]}}}'
    floor '@......e'
    type_in wait wait look
    refute grep -q angry shown
}

@test "cover that would be knocked into the player is not called cover" {
    rules '{collisions: {damage: 3}, moves: {blow: {area: [{bolt: 4, straight: true}]}}}'
    floor '@0.b'
    type_in wait wait
    grep -qF "would stop at your cover, but still reach you for 3." shown
    grep -qF "The blower's blow would knock your cover into you, for 3." shown
    refute grep -q 'behind cover' shown
    floor '@...0b'
    rules '{moves: {blow: {area: [{bolt: 6, straight: true}]}}}'
    type_in wait
    grep -qF "behind cover from the blower's blow." shown
}

@test "plain mode tells each change of the pack's numbers" {
    floor '@.'
    player '{"pack": [{"kind": "whetstone"}, {"kind": "rod"}, {"kind": "band"}]}'
    type_in pack 'drop 2' wait
    grep -q 'Type the number that stands before an item' shown
    assert_equal "$(grep -o 'New numbers.*' shown)" 'New numbers in the pack: 2) band'
}

@test "bought gear can be put on at once" {
    rules '{wares: {band: {number: 9, place: "shop", price: 1, item: "band"}}}'
    player '{"gold": 50}'
    floor '@S'
    type_in east 'buy band'
    grep -q 'To put it on, type: equip 1' shown
    look 'move east' 'buy band'
    last_screen | grep -qF '[y] equips the band'
}

@test "an aim is not drawn as fire" {
    rules '{hazards: {fire: {glyph: "*", turns: 5}}}'
    player '{"skills": [{"id": "jolt"}]}'
    floor '@...' '....'
    hazard fire 1 1
    look 'preview skill 1 at 3 0'
    last_screen >screen
    grep -q '^@¤¤¤' screen
    grep -q '^·\*' screen
}

@test "a shield counts against a deadly sum" {
    player '{"hp": 2, "mp": 99, "max_mp": 99, "skills": [{"id": "shield"}]}'
    floor '@..s'
    type_in 1
    grep -qF "If you stay: about 2 damage (spitter's spit 2)" shown
}

@test "a preview tells what the rest of the turn would do" {
    player '{"skills": [{"id": "bomb"}]}'
    floor '@..s' '....' '....' '0...'
    amend '.enemies[0].hp = 1'
    type_in wait 'preview 1 at 3 east' 'preview 1 at 3 south'
    assert_schema state states
    grep -qF 'After this: no damage (2 if you stay)' shown
    grep -qF 'After this: about 2 damage (2 if you stay)' shown
    look wait 'preview skill 1 at 3 0'
    last_screen | grep -qF 'After this: no damage (2 if you stay)'
}

@test "in plain mode an act with no aim goes for a foe, and is not wasted on the air" {
    player '{"facing": "south", "skills": [{"id": "jolt"}]}'
    floor '@..e' '....'
    type_in 1
    assert_sent 'skill 1 at 3 0'
    rules '{skills: {jolt: {do: [{damage: 3}, {tile: "acid"}]}}}'
    floor '@......e' '........'
    type_in 1
    assert_sent ''
    grep -q 'No enemy is in reach. To do it all the same' shown
}

@test "plain mode tells of a thing in the way of a bolt, and of a walk" {
    player '{"skills": [{"id": "jolt"}]}'
    floor '@.0.e'
    type_in 'preview 1' '1 at 4 east' no
    grep -q 'In reach: .*4 east, but behind the keg' shown
    grep -q 'The keg is in the way of the' shown
    grep -qx 'Open: 1 east then keg.' shown
    assert_sent 'preview 1,preview skill 1 at 4 0'
}

@test "a name stands for the nearest such place" {
    player '{"skills": [{"id": "jolt"}]}'
    floor '@..0.0' '......' '.....V'
    type_in 'preview 1 at keg' 'look acid' 'go vault'
    assert_sent 'preview 1 at 3 0,travel 5 1'
    floor '@.._'
    LANGUAGE=zh_CN type_in '查看酸池' '去 酸池'
    assert_sent 'travel 3 0'
}

@test "a roll opens away from the foe, and a cooling skill tells its turns" {
    rules '{skills: {roll: {area: {run: 3}, cooldown: 6, do: ["leap"]}}}'
    player '{"skills": [{"id": "roll"}]}'
    floor '.....@.e'
    open_story
    press 1
    see 'Aiming roll: 3 west'
    press Left
    see 'Aiming roll: 2 west'
    type_in '1 west' '1 west'
    grep -q "roll is ready in $(tail -n 1 states | jq '.player.skills[0].cooldown')\." shown
}

@test "plain mode tells a long mark as a line" {
    rules '{moves: {blow: {area: [{line: 6}]}}}'
    floor '.######' '.@....b'
    type_in wait
    grep -qx 'marked tiles, a line from 4 east to 1 west' shown
}

@test "plain mode takes an item by its name, and has one line for HP and cooldowns" {
    floor '@.'
    player '{"skills": [{"id": "jolt"}], "pack": [{"kind": "whetstone"}, {"kind": "band"}, {"kind": "band", "enchant": 1}]}'
    type_in 'drop band' 'throw whetstone east' 简况
    grep -q 'Several things in your pack have that name: 2) band.*, 3) ' shown
    assert_sent 'throw 1 east'
    grep -q '^HP 100/100, .*jolt ready' shown
}

@test "plain mode tells the nearest foe first, and of a far one that has only moved its place" {
    rules '{enemies: {grunt: {notice: 9}}}'
    floor 'e.....@e'
    type_in wait wait
    assert_equal "$(grep '^grunt' shown | tail -n 2 | cut -d : -f 1 | paste -sd '|')" 'grunt, 1 east|grunt, 4 west'
    grep -qx 'grunt, 4 west' shown
}

@test "the fight key finishes off the weaker neighbour" {
    floor 'e@e'
    amend '.enemies[1].hp = 2'
    type_in attack
    assert_sent 'move east'
}

@test "travel onto a pedestal asks as a step does" {
    rules '{tiles: {acid: {is: ["deliberate"], on: null}}}'
    floor '@.._'
    amend '.items = [{kind: "band", x: 3, y: 0}]'
    type_in 'go 3 east' no
    grep -q 'You are about to choose: band' shown
    assert_sent ''
}

@test "the tiles on which a monster would notice the player are stated, marked and told" {
    rules '{enemies: {grunt: {notice: 3}}}'
    floor '@....e' '..####'
    look wait
    assert_schema state states
    assert_state '.watched' '[{"enemy":1,"x":2,"y":0}]'
    look 'move east'
    assert_state '.watched | map(.x)' '[2,3]'
    LC_ALL=C.UTF-8 dx-tui --dump <states >shown
    grep -q '@ *¿ *¿' shown
    type_in east look
    grep -q 'would notice a step east' shown
    look 'move east' 'move east'
    assert_state '[.enemies[0].state, .watched]' '["chase",[]]'
}

gas() {
    rules '{effects: {sick: {turns: 3, damage: 1}}, hazards: {gas: {glyph: ";", turns: 9, effect: "sick", on: {step: {effect: "sick"}}}}}'
}

@test "a step into a hazard asks first" {
    gas
    floor '@...'
    amend '.hazards = [{kind: "gas", x: 1, y: 0, turns: 9}]'
    type_in east no
    grep -q 'The gas would cost you about 3 HP' shown
    assert_sent ''
}

@test "from inside a cloud that doses at each step, travel goes no deeper" {
    gas
    floor '@...'
    amend '.hazards = [{kind: "gas", x: (0, 1), y: 0, turns: 9}]'
    look 'travel 3 0'
    assert_state '[.player.x, .error.code]' '[0,"hazard"]'
}

@test "a blow that leaves the player on a heavy mark asks, unless no step is better" {
    rules '{moves: {blow: {windup: 1, do: {damage: 9}}}}'
    player '{"hp": 30, "max_hp": 30}'
    floor '@b' '..'
    type_in wait east no
    grep -q 'The blow on the marked tile would cost you about 9 HP' shown
    floor '@b'
    type_in wait east
    refute grep -q 'would cost you' shown
}

@test "a blast opens where it catches most foes, though they are out of reach" {
    player '{"skills": [{"id": "bomb"}]}'
    rules '{enemies: {grunt: {flags: ["rooted"]}}}'
    floor '@....e'
    open_story
    press 1
    see 'Aiming bomb: 4 east '
}

@test "with no foe in reach, the aim opens on a barrel beside one" {
    player '{"skills": [{"id": "jolt"}]}'
    rules '{enemies: {keg: {on: {death: {area: {burst: 1}, do: {damage: 5}}}}}}'
    floor '@....0' '.....e'
    open_story
    press 1
    see 'Aiming jolt: 5 east '
}

@test "a summoned ally's row counts its turns" {
    rules '{skills: {call: {range: 3, do: {summon: "cow", who: "target", turns: 8}}}}'
    player '{"skills": [{"id": "call"}]}'
    floor '@...'
    look 'skill 1 at 2 0'
    last_screen | grep -qE 'ally.* \([78] left\)'
}

@test "gear chosen from a pedestal is taken at one question, and the screen puts it on" {
    rules '{tiles: {acid: {is: ["deliberate"], on: null}}}'
    floor '@_.'
    amend '.items = [{kind: "band", x: 1, y: 0}]'
    type_in east yes
    assert_state '[.items, [.player.pack[].kind]]' '[[],["band"]]'
    open_story
    press d
    see 'You are about to choose'
    press y
    eventually saved '.player.pack[0].worn' true
}

@test "a deadly blow at a barrel names it" {
    rules '{enemies: {keg: {on: {death: {area: {blast: 1}, affects: "all", do: {damage: 500}}}}}}'
    FIGURES='"hp":1'
    floor '.@0'
    type_in east no
    grep -q 'Striking the keg would kill you' shown
}
