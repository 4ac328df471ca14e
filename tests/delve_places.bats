#!/usr/bin/env bats
# Delve's rooms, the things in them, and its set pieces, which are played as they are drawn.
# shellcheck disable=SC2016

load sandbox

DELVE=$ROOT/lib/rules/delve
JQ_WORDS+='def kinds: [.enemies[].kind]; def means: .player | [.hp, .max_hp, .gold]; def effects: [.player.effects[].id];
    def tile(x; y): .tiles[y][x:x + 1]; def allies: [.enemies[] | select(.side == "ally").kind];
    def pack: [.player.pack[]?.kind]; def gifts: events("receive") | length;'

# hero [FIELDS]: by default 20 of 30 HP, 3 attack, 50 gold, nothing in the pack, and only a shove.
hero() {
    gojq -n "{hp: 20, max_hp: 30, attack: 3, gold: 50, pack: [], skills: [{id: \"shove\", level: 1}]} + {${1-}}" >player.json
}

# lay DRAWING: floor 1 is this drawing, with stairs in a corner, and two bare floors lie below it.
# A pool gives its first item, and the ordinary monsters (e) are left out.
lay() {
    gojq -sc 'reduce .[] as $file ({}; . * $file) | . as $rules | ('"$1"') as {$rows, $legend} |
        ([$rules.floors.legend, $legend // []] | flatten | INDEX(.glyph)) as $symbols |
        [$rows | to_entries[] | .key as $y | .value | split("") | to_entries[] | {x: .key, $y, glyph: .value} | . + $symbols[.glyph]] as $cells |
        def glyph: if .tile then $rules.tiles[.tile].glyph elif $symbols[.glyph] or .glyph == "@" or .glyph == "e" then "." else .glyph end;
        {tiles: ($cells | group_by(.y) | map(map(glyph) | add) | .[0] |= ">" + .[1:]),
         start: ($cells[] | select(.glyph == "@") | {x, y}),
         enemies: [$cells[] | select(.enemy) | {kind: .enemy, x, y} + (.figures // {})],
         items: [$cells[] | select(.item or .pool) | {kind: (.item // ($rules.pools[.pool].items | keys[0])), count: (.count // 1), x, y}]},
        ({floor: (2, 3), tiles: ["..>", "..."], start: {x: 1, y: 0}})' \
        "$DELVE"/{legend,tiles,pools,set_piece_tiles,set_piece_pools,features,set_pieces}.json >floors.json
    [ "$RULES" = "$PWD/mod.json" ] || RULES=delve
    [ -f player.json ] || hero
}

# visit PIECE: the player stands in its doorway.
visit() {
    lay "(.vaults.$1 | .rows |= map(sub(\"[+]\"; \"@\")))"
}

# scene KIND ROW...: `a` is of this kind, and `T` a target with 50 HP: a statue, or the kind in TARGET.
scene() {
    local rows
    printf -v rows '"%s",' "${@:2}"
    lay "{rows: [${rows%,}], legend: [{glyph: \"a\", enemy: \"$1\"}, {glyph: \"T\", enemy: \"${TARGET-statue}\", figures: {hp: 50}}]}"
}

# posts: the targets are foes, which only stand there.
posts() {
    BASE=delve TARGET=post
    mod '"enemies": {"post": {"glyph": "e", "hp": 50, "behavior": "wait"}}'
}

# touch_twice KIND: what it gives must come only once.
touch_twice() {
    scene "$1" '#@a#'
    play d d
}

@test "every floor keeps the guarantees, and the rules draw no warning" {
    run -0 dx-gen --rules delve --seeds 1-40 --floor 1-12 --verify-map
    assert_output '480 floors checked, 0 breaches'
}

@test "a pit prop that a push breaks brings the roof down" {
    scene pit_prop '#@T.a#'
    play 'skill 1 at 2 0'
    # A collision of 3, and a roof of 3.
    assert_state '[kinds, hps]' '[["statue"],[44]]'
}

@test "an ore cart rolls to the end of the line, and hurts whoever is there" {
    scene ore_cart '#@a......T#'
    play 'skill 1 at 2 0'
    assert_state '[.enemies[0].x, .enemies[1].hp]' '[8,46]'
}

@test "a crucible spills lava for a while, but not under the player or over a pedestal" {
    scene crucible '#.-.#' '#@a##' '#...#'
    play 'skill 1 at 2 1' 3*wait
    assert_each '.tiles | join(" ")' '[">.-.# #.&## #.&.#",">.-.# #.&## #.&.#",">.-.# #..## #...#",">.-.# #..## #...#"]'
}

@test "altars take their price, and give once" {
    touch_twice blood_altar
    assert_state '[means, carried, kinds]' '[[8,30,50],[["rune",1]],[]]'
    touch_twice bone_altar
    assert_each '[means, gifts]' '[[[20,24,50],1],[[20,24,50],0]]'
    touch_twice misers_idol
    assert_each '[.player.gold, gifts]' '[[0,1],[0,0]]'
    hero 'pack: [{kind: "healing", count: 2}]'
    touch_twice thirst_altar
    assert_state '[means, carried]' '[[25,35,50],[["healing",1]]]'
    hero 'pack: [{kind: "rune", count: 1}]'
    touch_twice erasure_altar
    assert_state carried '[["healing",2]]'
}

@test "whatever has a price does nothing for one who cannot pay it" {
    hero 'hp: 4, gold: 14'
    for kind in blood_altar misers_idol thirst_altar erasure_altar hot_spring wishing_well scrying_pool \
        caged_poacher chained_mastiff fevered_witch quench_valve; do
        touch_twice $kind
        assert_state '[means, pack, kinds]' "[[4,30,14],[],[\"$kind\"]]"
    done
}

@test "an omen is a curse for the next floor, and only that one" {
    for kind in glass night lead; do
        scene ${kind}_altar '#@a#'
        play d a descend 'choose 1' d descend 'choose 1'
        assert_replies "[.[0, 3, 6] | effects | map(select(startswith(\"$kind\")))]" "[[\"${kind}_omen\"],[\"${kind}_curse\"],[]]"
        case $kind in
        glass) assert_replies .[0].player.attack 4 ;;
        night) assert_replies '[(first | gifts), .[1].player.sight - .[3].player.sight]' '[1,6]' ;;
        lead) assert_replies .[0].player.gold 90 ;;
        esac
    done
}

@test "fountains take their price, and give once" {
    hero 'hp: 10, max_hp: 33'
    touch_twice bitter_spring
    assert_state means '[25,30,50]'
    hero
    touch_twice hot_spring
    assert_state means '[29,30,30]'
    touch_twice wishing_well
    assert_state '[means, (pack | length)]' '[[20,30,35],1]'
    scene scrying_pool '#@a#.#'
    look d
    assert_state '[means, tile(4; 0), kinds]' '[[16,30,50],".",[]]'
}

@test "a murky fountain and a chest go either way" {
    scene murky_fountain '#@a#'
    for SEED in {1..8}; do commands d | engine --emit last; done >drinks
    assert_jq '[[20,27,50],[24,34,50]]' -sc "$JQ_WORDS map(means) | unique" drinks
    scene chest '#@a#'
    for SEED in {1..8}; do commands d | engine --emit last; done >chests
    assert_jq '[[0,["mimic"]],[1,[]]]' -sc "$JQ_WORDS map([gifts, kinds]) | unique" chests
}

@test "captives join for their price, and come down the stairs" {
    hero 'pack: [{kind: "healing", count: 1}]'
    while read -r kind expected; do
        scene "$kind" '#@a#'
        play d a descend 'choose 1'
        assert_replies '[(first | means, (pack | length)), (last | allies)]' "$expected"
    done <<'END'
caged_squire [[20,30,50],1,["squire"]]
caged_poacher [[20,30,25],1,["poacher"]]
chained_mastiff [[14,30,50],1,["mastiff"]]
fevered_witch [[20,30,50],0,["witch"]]
cold_automaton [[20,26,50],1,["automaton"]]
END
}

@test "a squire stays caged while a monster is near" {
    posts
    scene caged_squire '#T..@a#'
    play d
    assert_state allies '[]'
}

@test "each freed captive fights in its own way" {
    hero 'pack: [{kind: "healing", count: 1}]'
    posts
    scene chained_mastiff '#@a.T#'
    play d wait
    assert_state '.enemies[1] | [.hp < 50, .effects[0].id]' '[true,"caught"]'
    scene fevered_witch '#@a...T#'
    play d
    assert_state '.enemies[1] | [.hp, .effects[0].id]' '[50,"exposed"]'
    scene caged_poacher '#@a...T#'
    play d 2*wait
    assert_state '[.enemies[0].x, .enemies[1].hp < 50]' '[2,true]'
    scene caged_squire '#@a.....T..#'
    play d 7*wait
    assert_state '.enemies[1] | [.x, .hp < 50]' '[9,true]'
}

@test "gates open for gold or for blood, and for nothing less" {
    visit pawnshop
    play w w
    assert_state '[means, .player.y]' '[[20,30,25],3]'
    visit vestry
    play w w
    assert_state '[means, .player.y]' '[[12,30,50],3]'
    hero 'hp: 8, gold: 24'
    for piece in pawnshop vestry; do
        visit $piece
        play w w
        assert_state '[means, .player.y]' '[[8,30,24],4]'
    done
}

@test "from every pedestal and watched plinth, the others are in sight and so are lost, and every sentinel wakes" {
    hero 'hp: 500, max_hp: 500'
    for piece in $(gojq -r '.vaults | to_entries[] | select(.value | (tojson | test("pedestal|watched_plinth")) or
        (.rows | add | gsub("[^()/\\[]"; "") | length > 1)).key' "$DELVE"/{features,set_pieces}.json); do
        lay "(.vaults.$piece | .rows |= map(sub(\"[+]\"; \"@\") | sub(\"[tb]\"; \".\")))"
        gojq -rn 'input | "keep 0", (. as $floor | .items[] | select($floor.tiles[.y][.x:.x + 1] | test("[-j]")) |
            "restore 0", (range(9) as $_ | "travel \(.x) \(.y)"), "state")' floors.json | engine --reveal >states
        assert_replies "[\"$piece\"] + (map(select(.command == \"state\") |
            [(.tiles | add | test(\"[-j]\")), any(kinds[]; . == \"still_sentinel\")]) | unique)" \
            "[\"$piece\",[false,false]]"
    done
}

@test "a watched plinth takes the other treasures, wakes the sentinels and shuts the door for a while" {
    hero 'hp: 500, max_hp: 500'
    lay '(.vaults.three_gifts | .rows += ["###@###"])'
    play 4*w a w w d w
    assert_state '[.player.gold, .items, kinds, tile(3; 5)]' '[85,[],["sentinel","sentinel"],"s"]'
}

@test "a wired plinth and a lever open every slab" {
    visit barracks
    play w w
    assert_each '[(.tiles | add | indices("s") | length), pack]' '[[3,[]],[0,["healing"]]]'
    visit gatehouse_lever
    play 3*w
    assert_state '.tiles | add | indices("s")' '[]'
}

@test "a grave raises two shades, once" {
    visit graveyard
    hero 'attack: 99'
    play 3*w s s w w
    assert_replies '[(map(events("summon")[].kind)), (last | [.player.y, (pack | length)])]' '[["shade","shade"],[1,1]]'
}

@test "the magazine spares one who runs at once, and not one who lingers" {
    visit magazine
    play 6*a 6*d
    assert_state 'means' '[20,30,75]'
    play 6*a 5*wait
    assert_state '.player.hp < 20' true
}

@test "the gong calls a champion, who leaves a piece of gear" {
    hero 'attack: 99'
    scene gong '#@a#'
    play d d
    assert_each '[kinds, (.items | length), .player.hp]' '[[["champion"],0,20],[[],1,20]]'
}

@test "a censer puts the unaware to sleep" {
    posts
    scene censer '#@#a.T#'
    play wait
    assert_state '.enemies[1].state' '"sleep"'
}

@test "a statue on the plate raises the portcullis, and the player on it does not" {
    visit weigh_house
    play w d d
    assert_state 'tile(6; 2)' '"g"'
    play w a w w 'skill 1 at 2 2' w 3*d 'skill 1 at 4 2' s 3*d w
    assert_state .player.gold 68
}

@test "a double portcullis takes both plates" {
    visit twin_plates
    play w d 'skill 1 at 5 5' a 3*w 'skill 1 at 5 3' s 'skill 1 at 3 4' s s 3*a w 'skill 1 at 1 4'
    assert_each 'tile(4; 2)' '["h","h","h","h","h","h","h","g","g","g","g","g","g","g","g","g","."]'
}

@test "the cart can be shunted onto its plate" {
    visit shunting_yard
    play w a w w 'skill 1 at 2 2' w 4*d 'skill 1 at 5 2'
    assert_state 'tile(7; 3)' '"."'
}

@test "thickets give way to blood or to the brazier, and a wall of ice only to the brazier" {
    visit briar_patch
    play w a w 5*a
    assert_state '[.player.hp, pack]' '[12,["healing"]]'
    play w d w 'skill 1 at 5 2' 3*wait
    assert_state '[.player.hp, .tiles[2]]' '[20,"#......#"]'
    visit ice_house
    play a w 'skill 1 at 5 2' 3*wait
    assert_state 'tile(2; 2)' '"~"'
}

@test "the sluice drains the vault, and two shades rise" {
    visit drowned_vault
    play w w
    assert_state '[.tiles[1:3], kinds]' '[["#~~~~~#","#~~~~~#"],["shade","shade"]]'
}

@test "one walk over the thin ice takes both purses, and going back is a ducking" {
    visit thin_pond
    play w a w w a w w d d s d d w
    assert_state '[.player.hp, .player.gold]' '[20,68]'
    play w a w w s
    assert_state '.player.hp < 20' true
}

@test "the valve gives time for one prize, and not for both" {
    visit quench_pit
    play w a w d w w s s
    assert_state '[.player.hp, pack, .tiles[2]]' '[16,["healing"],"##&&&##"]'
    hero 'hp: 100, max_hp: 100'
    play w a w d w w d d s s
    assert_state '.player.hp < 96' true
}

@test "no key lies under a monster or a thing" {
    dx-gen --rules delve --seeds 1-40 --floor 1-12 >floors
    assert_equal "$(jq -sc '[.[] | .enemies as $bodies | .items[] | select(.kind == "key") as $key |
        $bodies | any(.x == $key.x and .y == $key.y)] | unique' floors)" '[false]'
}
