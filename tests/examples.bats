#!/usr/bin/env bats
# The installed examples of the rules' vocabulary.

load helpers
load examples

STACKABLE=(archer charm grass harpoon healer lava lever locks phases ring spear splitter thief wand)
FULL_SPEED='"enemies":{"thief":{"traits":null}}'

@test "each installed mod is listed, is in the manual, and has no warning" {
    for file in "$ROOT"/lib/rules/mods/*.json; do
        name=$(basename "$file" .json)
        dx-engine --list-rules | grep -qx "$name"
        sed -n '/^\.Sh INSTALLED MODS/,/^\.Sh TRIGGERS/p' "$ROOT/man/dx-rules.5" | grep -qE "^\.(It $name Ta|Li $name$)"
        run -0 dx-engine --rules "$name" --check
        assert_output ''
    done
}

@test "the examples on expedition stack without a warning, and their floors are sound" {
    jq -n '{extends: $ARGS.positional, id: "all"}' --args "${STACKABLE[@]}" >all.json
    run -0 dx-engine --rules all.json --check
    assert_output ''
    run -0 dx-gen --rules all.json --seeds 1-10 --floor 1-4 --verify-map
    assert_output '40 floors checked, 0 breaches'
}

@test "each example's novelty is on most first floors" {
    for pair in archer:skirmisher charm:charm 'grass:"' harpoon:harpooner healer:healer lava:_ lava:wisp lever:Y locks:D \
        locks:key ring:pyre_ring spear:spear splitter:splitter thief:thief wand:gale_imp wand:gust_wand; do
        dx-gen --rules "${pair%:*}" --seeds 1-20 --floor 1 >floors
        count=$(jq -s --arg it "${pair#*:}" 'map(select(any(.enemies[], .items[]; .kind == $it) or
            any(.tiles[]; contains($it)))) | length' floors)
        ((count > 10)) || fail "$pair: $count of 20"
    done
    assert_equal "$(dx-gen --rules phases --seeds 1-5 --floor 3 | jq -sc '[.[].enemies[].kind] | unique')" '["golem"]'
}

@test "the thief takes the gold and runs, and its death gives the gold back" {
    example thief "$FULL_SPEED"
    KINDS='t=enemies:thief' floor '@t......'
    amend '.enemies[0].hp = 5'
    player '{"gold":40}'
    play wait wait 'fire east'
    assert_each '[.player.gold > 39, .enemies[0].x]' '[[false,1],[false,2],[true,null]]'
    assert_state '[events("recover")[].gold]' '[40]'
}

@test "the thief takes from a player with no gold the one thing that is not worn" {
    example thief "$FULL_SPEED"
    KINDS='t=enemies:thief' floor '@t......'
    play wait wait
    assert_state '[[.player.pack[].kind], .enemies[0].x]' '[["knife","sling_bow","arrow"],2]'
}

@test "a cut splits the slime in halves, and a club does not" {
    example splitter
    KINDS='u=enemies:splitter' floor '@u.' '...'
    play d
    assert_state '[.enemies[] | [.kind, .hp]]' '[["splitter",6],["splitter",6]]'
    holding club '"worn":true'
    play d
    assert_state '[.enemies[].hp]' '[7]'
}

@test "the healer gives a hurt friend 30% of its HP, and nothing to one that is whole" {
    example healer
    KINDS='m=enemies:stock p=enemies:healer' floor '@mp'
    play wait d d
    assert_each '[.enemies[0].hp, (events("unleash") | length)]' '[[20,0],[18,1],[10,0]]'
}

@test "the archer backs away to three tiles and shoots from there, or from a corner" {
    example archer '"enemies":{"skirmisher":{"traits":null}}'
    KINDS='b=enemies:skirmisher' floor '@b...'
    play 3*wait 3*d
    assert_each '[.enemies[0].x, hurts]' '[[2,[]],[3,[]],[3,[6]],[4,[]],[4,[6]],[4,[6]]]'
}

@test "the harpoon is announced, and pulls in a player who stays in its line" {
    example harpoon
    KINDS='H=enemies:harpooner' floor '@....H' '......'
    play wait wait
    assert_each '[.player.x, hurts]' '[[0,[]],[4,[5]]]'
    play wait s
    assert_state '[(.player | at), .player.hp]' '[[0,1],100]'
}

@test "lava takes a quarter of max HP; the wisp floats over it, and a walker stays behind it" {
    example lava
    KINDS='w=enemies:wisp m=enemies:stock' floor '@._w' '.._m'
    play 2*wait
    assert_state '[.enemies[] | [.x, .hp]]' '[[1,20],[3,20]]'
    floor '@_'
    play d
    assert_state '[hurts, [.player.effects[].id]]' '[[25],["burning"]]'
}

@test "a locked door refuses a player with no key, and uses the key up" {
    example locks
    KINDS='-=items:key' floor '-@D.'
    play d a d d d
    assert_each '[code, .player.x]' '[["locked",1],[null,0],[null,1],[null,1],[null,2]]'
    assert_state '[.tiles[0][2:3], any(.player.pack[]; .kind == "key")]' "[\"'\",false]"
}

@test "fire runs through grass a tile a turn, stops at bare ground, and leaves ash" {
    example grass '"tiles":{"grass":{"on":null}}'
    floor '@..GGGG.G'
    amend '.tiles[0] |= gsub("G"; "\"") | .hazards = [{kind: "fire", x: 2, y: 0, turns: 5}]'
    play 6*wait
    assert_each '.tiles[0] | indices(",")' '[[3],[3,4],[3,4,5],[3,4,5,6],[3,4,5,6],[3,4,5,6]]'
}

@test "grass spreads over ground, and never over ash" {
    jq '.tiles.grass.on.tick |= (.chance = 100 | .do.chance = 100)' "$ROOT/lib/rules/mods/grass.json" >eager.json
    example eager.json
    floor '@.,G...'
    amend '.tiles[0] |= gsub("G"; "\"")'
    play 2*wait
    assert_each '.tiles[0] | indices("\"")' '[[3,4],[3,4,5]]'
}

@test "the lever opens the gate, though a wall is between them" {
    example lever
    floor 'Y#.' '@|.'
    play d w d d
    assert_each '[code, .player.x]' '[["blocked",0],[null,0],[null,1],[null,2]]'
}

@test "the wand casts the imp's gust three times: two tiles of push, and 12 damage against a wall" {
    example wand '"enemies":{"stock":{"flags":["rooted"]}}'
    KINDS='m=enemies:stock' floor '@m...'
    amend '.enemies[0].hp = 30'
    holding gust_wand
    play '4*use 1 east'
    assert_each '[code, .enemies[0].x, .enemies[0].hp]' '[[null,3,30],[null,4,18],[null,4,6],["no_charges",4,6]]'
    KINDS='i=enemies:gale_imp' floor '.@.i'
    play 2*wait
    assert_each '[.player.x, hurts]' '[[1,[]],[0,[12]]]'
}

@test "on a kill the ring heals 3, and burns those beside the dead for half of the attack" {
    example ring '"monsters":{"flags":["rooted"]}'
    KINDS='m=enemies:stock' floor '@mmm'
    amend '.enemies[0].hp = 1'
    player '{"hp":50,"pack":[{"kind":"pyre_ring","worn":true}]}'
    play d
    assert_state '[.player.hp, [.enemies[].hp]]' '[53,[15,20]]'
}

@test "a charmed monster fights its fellows, and a boss cannot be charmed" {
    example charm
    KINDS='m=enemies:stock' floor '@.mm'
    holding charm
    play 'use 1 at 2 0'
    assert_state '[.player.hp, [.enemies[].hp], (.player.pack | length)]' '[100,[12,12],0]'
    KINDS='J=enemies:gel_mother' floor '@.J'
    play 'use 1 at 2 0'
    assert_state '[.turn, (.player.pack | length)]' '[0,1]'
}

@test "the spear strikes two tiles ahead for 120%, and at three the player steps" {
    example spear '"monsters":{"flags":["rooted"]}'
    KINDS='m=enemies:stock' floor '@..m'
    holding spear '"worn":true'
    play d d
    assert_each '[.player.x, hits]' '[[1,[]],[1,[12]]]'
}

@test "below half of its HP the golem throws the player back and turns molten, and its death makes the stairs" {
    example phases '"enemies":{"molten_golem":{"like":null,"hp":40,"attack":10,"defense":0}}'
    KINDS='G=enemies:golem' floor '...@G'
    play d d
    assert_each '[.player.x, .enemies[0].kind, .enemies[0].hp]' '[[3,"golem",12],[1,"molten_golem",8]]'
    play d d 'fire east'
    assert_state '[.enemies, (.tiles[0] | contains(">"))]' '[[],true]'
}

# puzzle KEYS...: one command for each character, where . waits, > takes the stairs and q leaves by them.
puzzle() {
    tr -d ' ' <<<"$*" | fold -w 1 | sed 's/^\.$/wait/; s/^>$/descend/' |
        dx-engine --seed 1 --rules puzzle --snapshots | dx-records track >states
}

CRATES='sssdd w dd aaawwd s as dddd ddd aaaaaaa ssss >'
FIRE='dd wd s ass ........ d w aw dd dddd aaaa ss ddddd >'
GATES='wwdd s as ddd wwaa w ddss ddddd ........ www sss dddd q'

@test "the puzzle is won unhurt, and keeps records of its own" {
    puzzle "$CRATES" "$FIRE" "$GATES"
    assert_equal "$(jq -c 'select(.error).error' states)" ''
    assert_state '[.mode, .floor, .player.hp]' '["won",3,100]'
    assert_equal "$(dx-records show --json | jq -c '.rules | map_values([.runs[].outcome]) | with_entries(.key |= .[:7])')" \
        '{"puzzle-":["won"]}'
}

@test "the puzzle's plain ways fail: two crates in a row, a pit, thorns without fire, a gate without a prop" {
    puzzle ssd dd
    assert_state '[.player.x, [.enemies[].x]]' '[2,[3,4]]'
    puzzle ddddss d
    assert_state .mode '"dead"'
    puzzle "$CRATES" dddd dddd aaaa ss dd
    assert_state '[code, .player.x]' '["blocked",6]'
    puzzle "$CRATES" "$FIRE" wwdd w ddss d
    assert_state '[code, .player.x]' '["blocked",5]'
}
