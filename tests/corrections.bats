#!/usr/bin/env bats
# Each correction: the right result, and that revision 1 keeps the old one.

load helpers

setup() {
    isolate
    echo '{"extends":"expedition"}' >rules.json
    RULES=$PWD/rules.json
    FIGURES='"hp":900,"attack":7,"defense":0'
    KINDS='j=enemies:slime q=enemies:rat r=enemies:slinger O=enemies:ogre k=enemies:ember_slime *=items:gel %=items:ration $=items:gold'
}

# hazards KIND X,Y...
hazards() {
    local kind=$1
    shift
    amend ".hazards += [$(printf '[%s]\n' "$@" | paste -sd,) | {kind: \"$kind\", x: .[0], y: .[1], turns: 9}]"
}

# differs FILTER OLD NEW COMMAND...: of the last state that the player sees, in revision 1 and in the latest.
differs() {
    local filter=$1 old=$2 new=$3
    shift 3
    commands "$@" | engine --revision 1 >states
    assert_state "$filter" "$old"
    look "$@"
    assert_state "$filter" "$new"
}

@test "a wall stops an arrow's blast" {
    floor '@..j#j'
    rules '{items: {blast_arrow: {blow: {blast: 2}}}, hits: {dice: 0}}'
    player '{"pack":[{"kind":"sling_bow","worn":true},{"kind":"blast_arrow","worn":true}]}'
    differs '[events("hit")[].enemy]' '[1,2]' '[1]' 'fire east'
}

@test "a meal that ends a dimming hunger widens the view at once" {
    floor '@S...j'
    rules '{floors: {sight: 5}, effects: {hungry: {traits: {sight: -3}}}}'
    player '{"food":200,"gold":20}'
    differs '[.turn, .player.food, (.enemies | length)]' '[1,799,0]' '[1,799,1]' d 'buy meal'
}

@test "a floor that is full of unseen items has room for a drop and a throw" {
    jq -nc '{tiles: ["..#" + "." * 61, "#" * 64, (range(64) | "." * 64)], start: {x: 0, y: 0},
        items: [range(4096) | {kind: "gel", x: (. % 64), y: (2 + (. / 64 | floor))}]}' >floors.json
    player '{"pack":[{"kind":"ration"}]}'
    differs '[code, (.items | map(at))]' '["blocked",[]]' '[null,[[0,0]]]' 'drop 1'
    differs '[code, (.items | map(at))]' '["blocked",[]]' '[null,[[1,0]]]' 'throw 1 east'
}

@test "an enemy wakes when a hazard hurts it" {
    floor '@......j'
    hazards fire 7,0
    differs '.enemies[0].state' '"idle"' '"chase"' wait
}

@test "the frozen still burn" {
    floor '@......j'
    hazards fire 7,0
    player '{"effects":[{"id":"freeze","turns":5}]}'
    # 3.3 a turn rounds down to 3, and a slime takes half as much again.
    differs '.enemies[0] | [.x, .hp]' '[7,900]' '[7,896]' wait
}

@test "fire deters the greedy and the fleeing, but not one that is immune" {
    floor '@..j'
    hazards fire 2,0
    differs '.enemies[0].x' 2 3 wait
    floor '@..k'
    hazards fire 2,0
    differs '.enemies[0].x' 2 2 wait
    floor '....' '@q..' '....'
    hazards fire 2,1
    rules '{enemies: {rat: {flees_below: 100}}, hits: {dice: 0}}'
    differs '.enemies[0] | [.state, .x]' '["flee",2]' '["flee",1]' d
}

@test "an archer steps out of the gas before it shoots" {
    floor '@..r.'
    hazards gas 3,0
    differs '.enemies[0].x' 3 2 wait
}

@test "fleeing cancels an announced move" {
    floor '@O...'
    rules '{enemies: {ogre: {flees_below: 100}}, hits: {dice: 0}}'
    differs '[.enemies[0].state, .enemies[0].move, (.threats | length)]' '["flee","smash",2]' '["flee",null,0]' wait d
}

@test "what burns out of sight stays on the map until its tile is seen again" {
    floor '*...@' '####.' '####.'
    hazards fire 3,0
    hazards gas 2,0 1,0 0,0
    differs '[.items[].kind]' '[]' '["gel"]' s s 2*wait
    play s s 2*wait
    assert_state .items '[]'
    look s s 20*wait w w
    assert_state .items '[]'
}

@test "a stack that grows out of sight keeps the count last seen" {
    floor 'j......@' '#######.'
    amend '.items = [{kind: "gel", x: 0, y: 0, count: 2}] | .enemies[0].hp = 1'
    rules '{enemies: {slime: {drops: [{item: "gel", count: 3}]}}, items: {gel: {fuel: false}}}'
    hazards fire 0,0
    differs '[.enemy_count, .items[].count]' '[0,5]' '[0,2]' s
    look s w
    assert_state '[.items[].count]' '[5]'
}

@test "a flask that breaks out of sight is not identified" {
    floor '@..........'
    hazards smoke 2,0
    amend '.items = [{kind: "flame", x: 1, y: 0}]'
    differs '[events("identify")[].item]' '["flame"]' '[]' d 'throw 5 east'
}

@test "a supply left for want of room is taken once there is room, and what was dropped is not" {
    floor '@%.'
    rules '{pack: {size: 5}}'
    player "$(jq -nc '{pack: [{kind: ("knife", "club", "sword", "spear", "salve")}]}')"
    differs '[.player.pack[-1].kind, .items[].kind]' '["spear","ration","salve"]' '["ration","salve"]' d d 'drop 5' a
    differs '[code, .player.pack[-1].kind]' '["explored","spear"]' '[null,"ration"]' d d 'drop 5' explore
}

@test "nothing is sold or crafted that would do nothing" {
    floor '@.'
    amend '.tiles = ["S."]'
    rules '{recipes: {snack: {needs: {gel: 1}, gives: {food: 50}}}}'
    player '{"gold":50,"food":2000,"pack":[{"kind":"gel"}]}'
    differs '[code, .player.gold]' '[null,30]' '["no_use",50]' 'buy meal'
    differs code null '"no_use"' 'craft snack'
    differs '[code, .player.gold]' '[null,30]' '[null,30]' wait 'buy meal'
}

@test "the shop of a long start room is known on arrival" {
    ROOMS='{"x":0,"y":0,"w":12,"h":1}'
    floor '@..........S'
    differs '[code, .place]' '["no_path",null]' '[null,"shop"]' 'travel 11 0'
}

@test "travel does not step onto a marked tile" {
    rules '{hits: {dice: 0}, moves: {smash: {range: 2}}, enemies: {ogre: {notice: 9}}}'
    floor '@..' '.O.' '...'
    differs '.player | at' '[1,0]' '[0,0]' wait 'travel 2 0'
    floor '.@O.'
    rules '{moves: {smash: {radius: 2}}}'
    differs '[code, .player.x]' '[null,0]' '["hazard",1]' wait 'travel 0 0'
}

@test "travel does not lead out of gas into fire" {
    floor '@...'
    hazards gas 0,0
    hazards fire 1,0
    differs code null '"hazard"' 'travel 3 0'
}

@test "travel heads for an enemy seen through a gap" {
    floor '.@#.' '.#j.' '.##.' '....'
    differs '[code, .player.x]' '["no_path",1]' '[null,0]' 'travel 2 1'
}

@test "explore goes on after a scroll of mapping, to the ground that was never in sight" {
    floor '@..............$'
    player '{"pack":[{"kind":"mapping"}]}'
    differs '[code, .player.gold]' '["explored",0]' '[null,1]' 'use 1' explore
    commands 'use 1' snapshot | engine --emit last | jq .snapshot >save.json
    assert_equal "$(echo explore | dx-engine --load save.json --emit last | jq .player.gold)" 1
}

@test "explore says when a trap is in the way" {
    floor '@.^............'
    differs code '"explored"' '"trap_in_way"' explore
    floor '@..........^..........'
    differs 'events("stop")[0].by' '"done"' '"trap"' explore
}

@test "the ticks of a known effect stop a walk only near death" {
    floor '@........'
    player '{"effects":[{"id":"poison","amount":1,"turns":9}]}'
    differs '[.player.x, .player.hp]' '[1,99]' '[8,92]' 'travel 8 0'
    player '{"hp":28,"effects":[{"id":"poison","amount":1,"turns":9}]}'
    differs '[.player.x, events("stop")[0].by]' '[1,"damage"]' '[3,"damage"]' 'travel 8 0'
}

@test "a preview, and the deadly list, know of a stun" {
    floor '@^'
    player '{"hp":1,"effects":[{"id":"stun","turns":1}]}'
    differs '[.preview.landing.x, .preview.stunned, .deadly]' '[1,true,["move east"]]' '[null,true,[]]' 'preview d'
}

@test "a shot that would set the shooter alight is a risk, and deadly at low HP" {
    floor '@#'
    player '{"hp":12,"pack":[{"kind":"sling_bow","worn":true},{"kind":"fire_arrow","worn":true}]}'
    # Burning does 3 a turn on floor 1, for 4 turns.
    differs '[.risks[0], .deadly[0]]' '[{"command":"fire","by":"hazard","hazard":"fire","damage":12,"deadly":true},null]' \
        '[{"command":"fire","by":"hazard","hazard":"fire","damage":12,"deadly":true},"fire"]' state
    player '{"hp":13,"pack":[{"kind":"flame"}]}'
    look state
    assert_state '[.risks[] | select(.command == "use 1") | .deadly]' '[false]'
}

@test "staying on a marked tile is a risk, and stepping off is none" {
    floor '.@O'
    player '{"hp":2}'
    look wait
    assert_state '[.risks[] | select(.command == ("wait", "move west")) | [.command, .move, .deadly]]' '[["wait","smash",true]]'
}

@test "a long rest in a crowd keeps the player's own events, and counts the rest" {
    rules '{enemies: {rat: {patrols: true}}, floors: {sight: 0}}'
    player '{"mp":0,"max_mp":500}'
    jq -nc '{tiles: [range(30) | "." * 30], start: {x: 0, y: 0}, rooms: [{x: 0, y: 0, w: 2, h: 2}],
        enemies: [range(100) | {kind: "rat", x: (4 + . % 10 * 2), y: (4 + (. / 10 | floor) * 2)}]}' >floors.json
    look rest
    assert_state '[(events("wait") | length), .events[-1].type, (.events | length) < 10600, .events_omitted > 10000]' '[500,"stop",true,true]'
}
