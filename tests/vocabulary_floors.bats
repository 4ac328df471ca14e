#!/usr/bin/env bats
# What the generator places, campaigns, and runs under such rules that are saved and replayed.
# shellcheck disable=SC2016

load sandbox

PLACES='"tiles": {
        "moss": {"scatter": {"count": [2, 4], "size": 12, "from": 2, "to": 3}},
        "lava": {"scatter": {"count": 8, "size": 20, "in": "rooms"}},
        "door": {"glyph": "+", "is": ["blocks_sight"], "opens_to": "ground", "scatter": {"count": 3, "in": "doorways"}},
        "lock": {"glyph": "&", "opens_to": "ground", "key": "thing", "scatter": {"count": 1, "in": "doorways"}},
        "gate": {"scatter": {"count": 2, "in": "walls"}}},
    "layouts": {"rooms": {"vault_chance": 100}},
    "affixes": {"keen": {"slots": ["weapon"], "traits": {"attack": 3}}},
    "vaults": {"cell": {"spawn": [{"weight": 1}], "rotates": true, "rows": ["#####", "#/n.+", "#,..#", "#####"], "legend": [
        {"glyph": "+", "tile": "lock"}, {"glyph": "n", "enemy": "newt", "asleep": true},
        {"glyph": "/", "item": "sword", "enchant": 2, "affix": "keen"}]}}'

@test "scattered tiles, vaults and locks keep the floors' guarantees" {
    mod "$PLACES"
    run --separate-stderr -0 dx-gen --rules "$RULES" --seeds 1-60 --floor 1-10 --verify-map
    assert_output '600 floors checked, 0 breaches'
}

@test "scatter keeps to its floors and its sites, and every lock has a key" {
    mod "$PLACES"
    dx-gen --rules "$RULES" --seeds 1-6 --floor 1-4 >floors
    run -0 jq -sc 'def count(c): .tiles | add | indices(c) | length;
        def sides(c): .tiles as $t | $t | keys[] as $y | $t[$y] | indices(c)[] as $x |
            [$t[$y][$x - 1:$x], $t[$y][$x + 1:$x + 2], $t[$y - 1][$x:$x + 1], $t[$y + 1][$x:$x + 1] | . == "#" or . == "="];
        [(map(select(count(",") > 1).floor) | unique), (map(count("=")) | unique), (map(count("+")) | max),
         all(count("!") > 0), all(.[] | sides("+"); .[0] and .[1] or .[2] and .[3]),
         all(count("&") == ([.items[] | select(.kind == "thing").count] | add))]' floors
    assert_output '[[2,3],[2],3,true,true,true]'
}

@test "a vault is turned all eight ways, with what its legend names" {
    mod "$PLACES"
    dx-gen --rules "$RULES" --seeds 1-60 >floors
    run -0 jq -sc 'map(select(.vault) | .vault as $v | (.items[] | select(.kind == "sword")) as $s |
        (.enemies[] | select(.kind == "newt")) as $n |
        {way: [$v.w, $s.x - $v.x, $s.y - $v.y], holds: [$s.enchant, $s.affix, $n.state, ($s.x - $n.x | fabs) + ($s.y - $n.y | fabs)]}) |
        [(map(.way) | unique | length), (map(.holds) | unique)]' floors
    assert_output '[8,[[2,"keen","sleep",1]]]'
}

@test "--verify-map finds a lock without a key" {
    mod "$PLACES"
    dx-gen --rules "$RULES" --seed 1 | jq -c 'del(.items[] | select(.kind == "thing"))' >floors
    run -1 dx-gen --rules "$RULES" --verify-map floors
    assert_output --partial key
}

@test "the generator puts monsters to sleep, and gives gear affixes and enchantments" {
    mod '"enemies": {"grunt": {"sleep_chance": 100}}, "loot": {"affix_chance": 100, "enchant_chance": 50},
        "items": {"sword": {"spawn": [{"weight": 9}]}, "ring": {"spawn": [{"weight": 9}]}},
        "affixes": {"keen": {"slots": ["weapon"], "spawn": [{"weight": 1}], "traits": {"attack": 3}}}'
    dx-gen --rules "$RULES" --seeds 1-10 >floors
    run -0 jq -sc '[([.[].enemies[] | [.kind, .state]] | unique),
        ([.[].items[] | select(.kind == "sword" or .kind == "ring") | [.kind, .affix, .enchant > 0]] | unique)]' floors
    assert_output '[[["archer",null],["grunt","sleep"]],[["ring",null,false],["sword","keen",false],["sword","keen",true]]]'
}

@test "a campaign is played floor by floor to its way out, and its record is its own" {
    mod '"id": "tale", "campaign": {"legend": [{"glyph": "x", "enemy": "dummy"}, {"glyph": "k", "item": "thing", "count": 2}],
        "floors": [{"rows": ["@k>x"]},
            {"rows": ["x@>%"], "legend": [{"glyph": "x", "enemy": "newt", "ally": true}, {"glyph": "%", "hazard": "mist", "tile": "moss"}]}]}'
    sit d d leave descend
    assert_each '[code, picture]' '[[null,".@>d"],[null,"..@d"],["no_victory","..@d"],[null,"n@>,"]]'
    assert_state '[carried, .enemies[0].side, .hazards[0].kind]' '[[["thing",2]],"ally","mist"]'
    resume d descend leave
    assert_each '[code, .mode]' '[[null,"play"],["way_out","play"],[null,"won"]]'
    assert_regex "$(dx-records show --json)" '"tale-[0-9a-f]{8}"'
    dx-replay --verify "$DX_HOME"/saves/*.jsonl
}

@test "a run with all of it keeps its hash when saved on any turn, replays, and fits the schemas" {
    local steps=(wait 'skill 1 at 3 0' 'use 1 east' s 'skill 1 at 2 1' d wait 'fire east' d wait wait) before
    floor '@..m,,,.' '...n.!.d' '>.......'
    player '{"pack": [{"kind": "thing"}]}'
    spell '"range": 4, "area": {"blast": 1}, "do": [{"push": 1}, {"damage": {"base": 1, "roll": 3}, "type": "fire"},
        {"tile": "gate", "turns": 3, "if": "empty", "chance": 30}, {"summon": "dummy", "turns": 4}]' \
        '"hazards": {"mist": {"burns": true}}, "tiles": {"moss": {"is": ["flammable"]}}, "items": {"thing": {"charges": 2, "use": {"like": "ray"}}},
        "moves": {"ray": {"area": {"line": 5}, "windup": 2, "cooldown": 2, "do": [{"damage": 2}, {"steal": "gold"}, {"count": "mark", "add": 1}]}},
        "enemies": {"monster": {"behavior": [{"cast": "ray"}, "attack", "approach"], "bonuses": {"if": "faces", "traits": {"armor": 1}}},
            "newt": {"on": {"hurt": "split", "low_hp": {"become": "fleeing"}}}}'
    look "${steps[@]}"
    mv states whole
    assert_schema state whole
    sit "${steps[0]}"
    for before in "${steps[@]:1}"; do
        resume "$before"
    done
    assert_state '[.turn, .hash]' "$(tail -n 1 whole | jq -c '[.turn, .hash]')"
    dx-save export >save.json
    assert_schema save save.json
    dx-replay --verify "$DX_HOME"/saves/*.jsonl
}

@test "allies near the stairs follow, and the run replays" {
    FIGURES='"side":"ally"' floor 'd@>#...n'
    DEPTH=2 next_floor '@..'
    sit d descend wait
    assert_state '[.floor, [.enemies[] | .kind, .side]]' '[2,["dummy","ally"]]'
    dx-replay --verify "$DX_HOME"/saves/*.jsonl
}

@test "an arena is a drawn floor among generated ones" {
    mod '"arenas": {"pit": {"spawn": [{"from": 2, "to": 2}], "rows": ["#####", "#@n>#", "#####"],
        "legend": {"glyph": "n", "enemy": "newt", "facing": "east"}}}'
    dx-gen --rules "$RULES" --seed 1 --floor 1-3 >floors
    run -0 jq -sc '[map(.arena), (.[1] | .tiles[1], (.enemies[] | .kind, .facing))]' floors
    assert_output '[[null,"pit",null],"#..>#","newt","east"]'
}

@test "escorts, lean floors and kinds that only some runs have" {
    mod '"layouts": {"rooms": {"safe_room": false, "shop_chance": 0, "item_percent": 0}},
        "enemies": {"grunt": {"escorts": ["newt"]}, "archer": {"run_chance": 50}}'
    dx-gen --rules "$RULES" --seeds 1-12 --floor 1-6 >floors
    run -0 jq -sc '[(map([(.rooms | length), (.items | length), (.tiles | add | contains("S"))]) | unique),
        any(.[].enemies[]; .kind == "newt"), (group_by(.seed) | map(any(.[].enemies[]; .kind == "archer")) | unique)]' floors
    assert_output '[[[0,0,false]],true,[false,true]]'
}

@test "a second way down leads to a floor of its layout, and the run replays" {
    mod '"layouts": {"den": {"width": 30, "height": 20, "rooms": 3, "room_side": 4}}, "tiles": {"moss": {"leads_to": "den"}}'
    floor '@,>'
    sit d descend wait
    assert_state '[.floor, (.tiles | length)]' '[2,20]'
    dx-replay --verify "$DX_HOME"/saves/*.jsonl
}

@test "more_vaults gives a floor up to so many more, and an item with a run_chance is in only some runs" {
    mod '"layouts": {"rooms": {"vault_chance": 100, "more_vaults": 2}}, "items": {"ring": {"spawn": [{"weight": 50}], "run_chance": 50}},
        "vaults": {"cell": {"spawn": [{"weight": 1}], "rotates": true, "rows": ["###", "#,+", "###"]}}'
    dx-gen --rules "$RULES" --seeds 1-12 --floor 1-3 >floors
    run -0 jq -sc '[(map(.tiles | add | indices(",") | length) | max),
        (group_by(.seed) | map(map(any(.items[]; .kind == "ring")) | unique) | unique)]' floors
    assert_output '[3,[[false],[true]]]'
}
