#!/usr/bin/env bats
# Expedition's world: floors, items, hazards, hunger, the story and what lasts between runs.

load helpers

setup() {
    isolate
    RULES=expedition FIGURES='"hp":900,"attack":1'
    KINDS='m=enemies:stock j=enemies:slime *=items:gel )=items:sword %=items:ration !=items:healing'
}

carrying() {
    player "{\"pack\":$(jq -nc "[$1] | map(split(\":\") | {kind: .[0], count: (.[1] // 1 | tonumber)})")${2:+,$2}}"
}

# How many of each kind there are, in the pack and on the floor together.
STOCK='[.player.pack[]?, .items[]] | group_by(.kind) | map({(.[0].kind): map(.count) | add}) | add'

@test "30,000 floors keep the guarantees, in three layouts, with vaults" {
    run dx-gen --rules expedition --seeds 1-1000 --floor 1-30 --verify-map
    assert_output '30000 floors checked, 0 breaches'
    dx-gen --rules expedition --seeds 1-5 --floor 1-30 >floors
    assert_schema floor floors
    assert_equal "$(jq -sc '[(map(.layout) | unique), any(.vault)]' floors)" '[["caverns","great_halls","grotto","halls","rooms"],true]'
    dx-gen --rules expedition --seed 3 --floor 1- | dx-engine --rules expedition --floors - | cmp - <(dx-engine --rules expedition --seed 3 </dev/null)
}

@test "the rules fit their schema, have enough content, and use all of it" {
    run --separate-stderr dx-engine --rules expedition --print-rules
    assert_equal "$stderr" ''
    echo "$output" >states.json
    assert_schema rules states.json "$ROOT/lib/rules/expedition.json"
    assert_equal "$(jq -c '[([.enemies[] | select(.spawn and (.boss | not))] | length >= 12), ([.enemies[] | select(.boss)] | length), ([.items[] | select(.spawn)] | length >= 30)]' states.json)" '[true,3,true]'
}

@test "an id that is not defined is an error, and content that nothing uses gets a warning" {
    echo '{"extends":"expedition","recipes":{"x":{"needs":{"gell":1}}}}' >rules.json
    assert_refused 2 '.recipes.x.needs.gell: "gell" is not among the items' dx-gen --rules rules.json
    echo '{"extends":"expedition","items":{"relic":{"glyph":"*"}}}' >rules.json
    assert_refused 0 'rules.json: warning: .items.relic: nothing uses this' dx-gen --rules rules.json
    echo '{"extends":"expedition","vaults":{"cell":{"rows":["###","#*.","###"]}}}' >rules.json
    assert_refused 2 '.vaults.cell.rows: a vault is walled all round' dx-gen --rules rules.json
}

@test "sight has radius 8, and a light changes it" {
    floor '@...............'
    carrying '"torch"'
    look state 'equip 1' 'equip 1'
    assert_each '.visible[0] | index("0")' '[9,11,9]'
}

@test "supplies are taken by a step, gear only when asked, and what was dropped stays down" {
    floor '@%).'
    carrying ''
    look d d pickup 'equip 2' 'drop 1' d a pickup pickup
    assert_each '[.player.pack[]? | .kind[:1] + (if .worn then "!" else "" end)] | add' '["r","r","rs","rs!","s!","s!","s!","s!r","s!r"]'
    assert_state code '"nothing_here"'
}

@test "a full pack loses nothing" {
    echo '{"extends":"expedition","pack":{"size":5}}' >rules.json
    RULES=rules.json
    floor '@%'
    carrying '"gel:9","club","cap","salve","torch"'
    look d pickup 'craft gel_vest' 'drop 2' 'craft salve' pickup
    assert_each code '[null,"pack_full","pack_full",null,null,null]'
    assert_state "$STOCK" '{"cap":1,"club":1,"gel":7,"ration":1,"salve":2,"torch":1}'
}

@test "a failed craft takes nothing, and one that frees its own place fits" {
    floor '@'
    carrying '"gel:12","arrow:3"'
    look 'craft fire_arrows' 'craft cake' 'craft temper'
    assert_each "[code, ($STOCK | .gel), .player.attack]" '[["no_materials",12,10],["no_recipe",12,10],[null,null,12]]'
}

@test "a throw into a wall drops the item short of it, and a save in between changes nothing" {
    floor '#@..#'
    carrying '"sword:2","healing"'
    sit 'throw 1 east' 'throw 2 west'
    resume 'throw 1 west' pickup d d pickup
    assert_each "$STOCK | [.sword, .healing]" '[[2,1],[2,1],[2,1],[2,1],[2,1]]'
    assert_state .items '[]'
    dx-save verify
}

@test "80% of slimes leave 1 to 3 gel, and more deeper down" {
    FIGURES='"hp":1,"attack":0'
    skilled firestorm 1
    for depth_counts in '1 [1,2,3]' '21 [3,4,5]'; do
        DEPTH=${depth_counts% *}
        floor jjjjjjj jjjjjjj jjjjjjj jjj@jjj jjjjjjj jjjjjjj jjjjjjj
        for SEED in $(seq 20); do echo 1 | engine --reveal --emit last; done | jq -sc '{kills: map(.kills.slime), items: map(.items[])}' >states
        # 768 of 960, within four standard errors
        assert_state '[(.kills | add), (.items | (length | . >= 718 and . <= 818), (map(.count) | unique))]' "[960,true,${depth_counts#* }]"
    done
}

@test "loot follows its weights by depth and rarity" {
    dx-engine --rules expedition --print-rules >rules.json
    dx-gen --rules expedition --seeds 1-3000 --floor 10 | jq -c '[.items[].kind]' >found
    run jq -nc --slurpfile rules rules.json --slurpfile found found '$rules[0] as $r | ($found | add) as $all
        | ($r.items | map_values(([.spawn[]? | select((.from // 1) <= 10 and (.to // 9999) >= 10).weight][0] // 0) * $r.loot.floor[.rarity // "common"])) as $w
        | ($all | group_by(.) | map({(.[0]): length}) | add) as $seen
        | [$w | to_entries[] | (.value / ($w | add) * ($all | length)) as $mean | select((($seen[.key] // 0) - $mean | fabs) > 4.5 * ($mean | sqrt)).key]'
    assert_output '[]'
}

@test "two games that differ only in an unknown potion print the same states until it is identified" {
    local story=(state d 'preview throw 1 east' 'drop 1' pickup explore 'use 1')
    carrying ''
    for kind in healing miasma; do
        KINDS="!=items:$kind" floor '@!..'
        look "${story[@]}"
        jq -c 'del(.hash)' states >"$kind"
        assert_state 'events("identify")[0].item' "\"$kind\""
    done
    cmp <(head -n 7 healing) <(head -n 7 miasma)
    assert_equal "$(for SEED in 1 2 3 4 5 6; do engine </dev/null | jq .items[0].kind; done | sort -u | wc -l | sed 's/[2-6]/many/')" many
}

@test "hunger warns in stages, food mends it, and resting for ever starves" {
    floor '@'
    carrying '"ration"' '"food":301'
    play wait wait 'use 1'
    assert_each '[.player.food, .player.effects[].id]' '[[300],[299,"hungry"],[998]]'
    rm floors.json player.json
    yes wait | engine --emit last >states
    assert_state '[.mode, .cause]' '["dead","starving"]'
}

@test "water puts out fire on the ground and on the player" {
    floor '@.~~#'
    carrying '"firebomb"' '"effects":[{"id":"burning","turns":9}]'
    play 'throw 1 east' d d
    assert_each '[([.hazards[].kind] | unique), .player.effects[].id]' '[[["smoke"],"burning"],[["smoke"],"burning"],[["smoke"],"wet"]]'
}

@test "fire burns gel and flares, and runs through gas" {
    floor '@.....*...'
    carrying '"firebomb"'
    play 'throw 1 east'
    assert_state '[.items, (events("burn") | length)]' '[[],1]'
    floor '@#.....'
    amend '.hazards = [{kind: "fire", x: 2, y: 0, turns: 5}] + [range(3; 6) | {kind: "gas", x: ., y: 0, turns: 9}]'
    play '3*wait'
    assert_each '[.hazards[].kind[:1]] | add' '["ffgg","fffg","ffff"]'
}

@test "smoke blocks sight both ways and slows a step, gas poisons, and cold puts out flames" {
    KINDS='r=enemies:slinger'
    floor '@...r'
    amend '.hazards = [{kind: "smoke", x: 2, y: 0, turns: 9}, {kind: "gas", x: 1, y: 0, turns: 9}]'
    carrying '"torpor"' '"effects":[{"id":"burning","turns":9}]'
    look wait 'use 1' d d
    assert_each '[(.enemies | length), .player.effects[].id]' '[[0,"burning"],[0,"slow"],[0,"slow","poison"],[1,"slow","poison"]]'
}

@test "a thrown potion acts on whoever it hits" {
    floor '@..m'
    carrying '"torpor","hasting"'
    look 'throw 1 east' 'throw 1 east'
    assert_each '[.enemies[0].speed, .items]' '[[70,[]],[150,[]]]'
}

@test "the story comes at its milestones, once, and only floor 30 leads out" {
    KINDS='B=enemies:moth' FIGURES='"hp":1' DEPTH=20
    floor '@>'
    DEPTH=30 next_floor '@B'
    player '{"level":900}'
    look d leave y 'choose 1' d d leave 'choose 1'
    assert_each '[code, events("story")[].story]' '[[null],["no_victory"],[null],[null],[null,"moth"],[null],[null],[null,"home"]]'
    assert_state '[.mode, .story, .achievements]' '["won",["moth","home"],["deep","deeper","keeper"]]'
}

@test "an achievement is earned once, survives death and unlocks its kit; practice and replays earn none" {
    DEPTH=11
    floor '@^'
    player '{"hp":1}'
    commands east yes | dx-play --plain --new --rules expedition --floors floors.json --player player.json >/dev/null
    assert_equal "$(DX_HOME=home/practice dx-records show --json | jq -c '.rules.expedition | [.deepest_floor, .achievements]')" '[11,null]'
    assert_refused 1 'the kit "guard" is locked. To unlock it: Reach floor 11.' dx-play --plain --new --rules expedition --kit guard </dev/null
    sit d
    sit wait d
    assert_equal "$(dx-records show --json | jq -c .rules.expedition.achievements)" '["deep"]'
    commands pack wait | dx-play --plain --new --rules expedition --kit guard | grep -q 'buckler (equipped)'
    cp "$(dx-save find)" kit.jsonl
    cp "$(dx-save history | head -n 1)" deep.jsonl
    export DX_HOME=$PWD/other
    assert_equal "$(dx-replay --emit last kit.jsonl | jq -r .kit)" guard
    commands last | dx-play --plain --replay deep.jsonl | grep -q 'You died on floor 11'
    [ ! -e other ]
}

@test "the menu offers the second game, and only the kits that are unlocked" {
    DEPTH=11 floor '@'
    sit wait
    commands g i a '' i i n y pack quit q | dx-play --plain >shown
    assert_equal "$(grep -o 'Kit: [a-z]*' shown | head -n 5 | cut -c 6- | xargs)" 'wanderer guard guard wanderer guard'
    grep -q 'Past the cisterns: earned' shown
    grep -q 'spear (equipped)' shown
}

@test "plain mode has the pack, the comparison, crafting, throwing and the story" {
    floor '@..m'
    player '{"pack":[{"kind":"knife","worn":true},{"kind":"axe"},{"kind":"gel","count":3}]}'
    commands 'item 2' recipes 'craft firebomb' 'throw 3 east' story look |
        dx-play --plain --new --rules expedition --floors floors.json --player player.json >shown
    run cat shown
    assert_line 'damage %: 195 (better), 85'
    assert_line --partial 'craft firebomb (gel bomb): gel x3'
    assert_line 'Fire spreads.'
    assert_line 'I. The Well'
    assert_line --regexp '^Your blow deals [0-9]+-[0-9]+ at [0-9]+%'
}

# duel KIND FLOOR WEAPON FILTER: a player with the figures that the careful bot has at that depth.
duel() {
    jq -n --argjson f "$2" --arg weapon "$3" '{level: ($f * 1.2 | ceil), attack: (8 + 4.8 * $f | floor), defense: (2 + 1.3 * $f | floor),
        melee_bonus: (($f + 4) / 12 | floor * 30), max_hp: (100 + 13 * $f), pack: [{kind: $weapon, worn: true}]} | .hp = .max_hp' >player.json
    dx-sim duel --rules expedition --policy rush --player player.json --enemies "$1" --floor "$2" --distance 1 --seeds 1-200 --json | jq "$4"
}

@test "an ordinary monster at its own depth takes 3 to 5 turns" {
    for row in slime:2:sword rat:3:sword bat:6:sword jackal:8:sword slinger:8:sword frost_slime:10:sword spore:10:sword skeleton:12:mace \
        beetle:13:spear ember_slime:15:rapier spider:16:mace hexer:18:rapier ogre:20:ember_blade wraith:24:rime_pike; do
        IFS=: read -r kind depth weapon <<<"$row"
        echo "$row $(duel "$kind" "$depth" "$weapon" '.turns.value | if . >= 2.5 and . < 5.5 then "ok" else . end')"
    done >turns
    run grep -v ok turns
    assert_output ''
}

@test "no one weapon is best against them all" {
    for foe in slime:12 skeleton:12 beetle:12; do
        for weapon in club sword spear; do echo "$(duel "${foe%:*}" "${foe#*:}" $weapon .damage_taken.value) $weapon"; done | sort -n | head -n 1
    done >best
    assert_equal "$(cut -d ' ' -f 2 best | sed -n '2,3p' | xargs)" 'club spear'
    assert_not_equal "$(head -n 1 best | cut -d ' ' -f 2)" club
}

@test "the careful bot uses every system" {
    dx-sim --rules expedition --seeds 1-2 --max-floor 6 --bot 'dx-bot | tee -a commands' >/dev/null
    for verb in pickup equip use craft fire aim; do grep -q "^$verb" commands || fail "$verb"; done
}

@test "the blow that follows a lost action meets the lowered dodge, and cannot stun again" {
    echo '{"extends": "expedition", "enemies": {"stock": {"blow": {"effect": "stun"}}},
        "hits": {"sides": 0, "enemy_accuracy": 0}, "attributes": {"dexterity": 10}}' >rules.json
    RULES=rules.json
    floor '@m'
    # Dodge 10 beats accuracy 0, and 10 less 15 does not.
    player '{"effects":[{"id":"stun","turns":1}]}'
    play wait wait
    assert_each '[.events[].type | select(IN("stunned", "hurt", "dodge"))]' '[["stunned","hurt"],["dodge"]]'
}

@test "a light lets all but slimes notice the player from as much farther" {
    floor 'j......@........m'
    player '{"pack":[{"kind":"torch","worn":true}]}'
    play wait
    assert_state '[.enemies[].state]' '["idle","chase"]'
    floor 'j......@.........m'
    play wait
    assert_state '[.enemies[].state]' '["idle","idle"]'
}

@test "a supply that would do nothing is refused, and kept" {
    floor '@.'
    carrying '"splint", "salve", "ration", "healing"' '"food":2000'
    play 'use 1' 'use 2' 'use 3' 'use 4'
    assert_each code '["no_use","no_use","no_use","full_hp"]'
    carrying '"splint", "salve", "ration"' '"hp":50,"food":5,"effects":[{"id":"broken_arm","turns":9}]'
    play '3*use 1'
    assert_each code '[null,null,null]'
}

@test "nothing that is used in the start room harms an enemy outside it" {
    ROOMS='{"x":0,"y":0,"w":1,"h":1}'
    floor '@m'
    carrying '"flame"'
    play 'use 1'
    assert_state code '"no_use"'
    player '{"pack":[]}'
    amend '.items = [{kind: "flame", x: 0, y: 0}]'
    play pickup 'use 1' wait
    assert_state '[.hazards, .enemies[0].hp, .player.pack, .items]' '[[],900,null,[]]'
}

@test "a throw's preview shows the spill and warns the thrower" {
    floor '.....' '@...#' '.....'
    carrying '"firebomb"'
    look 'preview throw 1 east'
    assert_state '.preview | [([.tiles[] | at] | sort), .hazard, .catches_player]' '[[[1,1],[2,1],[3,0],[3,1],[3,2]],"fire",null]'
    look 'preview throw 1 west'
    assert_state .preview.catches_player true
    dx-tui --dump <states | grep -q 'The fire would catch you too!'
    amend '.tiles[1] = "~...#"'
    look 'preview throw 1 west'
    assert_state .preview.catches_player null
}

@test "a blast arrow's preview names each enemy that the blast would hit" {
    floor '...j.' '@..j.' '....j'
    player '{"pack":[{"kind":"sling_bow","worn":true},{"kind":"blast_arrow","worn":true}]}'
    look 'preview fire east'
    assert_state '[.preview.targets[].id]' '[2,1]'
}

@test "behind smoke, neither a dash's preview nor a throw gives an enemy away" {
    floor '@...j...'
    amend '.hazards = [{kind: "smoke", x: 1, y: 0, turns: 8}]'
    carrying '"gel"' '"skills":[{"id":"dash"}]'
    look 'preview skill 1 east' 'throw 1 east'
    assert_each '[.preview.landing, .preview.lands_unseen, events("throw")[].x]' '[[null,true],[null,null,1]]'
}

@test "explore and travel stop short of fire, but lead out of it" {
    floor '@.............'
    amend '.hazards = [{kind: "fire", x: 3, y: 0, turns: 9}, {kind: "fire", x: 4, y: 0, turns: 9}]'
    play 'travel 6 0' 'travel 6 0' explore d 'travel 6 0'
    assert_each '[.player.x, code, events("stop")[].by]' '[[2,null,"hazard"],[2,"hazard"],[2,"hazard"],[3,null],[4,null,"damage"]]'
}

@test "a rest that cannot heal says why" {
    floor '@.'
    player '{"hp":30,"food":0}'
    play rest
    assert_state code '"no_recovery"'
}

@test "the sheet shows armour by part and the chances of a critical, and a look tells weaknesses and no shot without a bow" {
    floor '@.j'
    player '{"pack":[{"kind":"gel_vest","worn":true},{"kind":"gel_wraps","worn":true}]}'
    look
    # At level 1 dexterity and perception are 5 each, at 0.8% a point.
    assert_state '.player | [.armor, .critical.attributes]' '[{"torso":20,"arms":18},8]'
    dx-tui --dump --size 80x50 --keys 'c c x' <states >shown
    grep -q 'armour  *torso 20, arms 18' shown
    grep -q 'resists blunt 40%, poison 100%, weak to fire 50%' shown
    grep -q 'Your blow deals .* to kill)\.$' shown
    run -1 grep 'your shot' shown
}

@test "every row of a full pack has a key" {
    floor '@.'
    carrying '"knife", "club", "sword", "spear", "mace", "axe", "rapier", "maul", "gel", "ration", "salve"'
    look
    dx-tui --dump --keys 'i b' <states | tail -n 24 | head -n 1 | grep -q salve
}

@test "the help gives each game its own tips, and only the commands that it has" {
    for rules in classic expedition; do
        commands help | dx-play --plain --practice --new --rules $rules >$rules
    done
    assert_equal "$(grep -cE 'Kite elites|On a boss.s stairs' classic) $(grep -cE 'recipes|floor 30' classic)" '2 0'
    assert_equal "$(grep -cE 'Kite elites|On a boss.s stairs' expedition) $(grep -cE 'recipes|floor 30' expedition)" '0 2'
}

@test "after an expedition, the menu still has it chosen" {
    commands g n quit q | dx-play --plain >shown
    assert_equal "$(grep -o 'Game: [A-Za-z]*' shown | tr '\n' ,)" 'Game: Classic,Game: Expedition,Game: Expedition,'
}

@test "a cloud stops at walls and at the start room" {
    echo '{"extends": "expedition", "items": {"miasma": {"blow": {"blast": 2}}}}' >rules.json
    RULES=rules.json ROOMS='{"x":0,"y":0,"w":1,"h":1}'
    floor '..@#.'
    carrying '"miasma"'
    play 'use 1'
    assert_state '[.hazards[].x]' '[1,2]'
}

@test "food past the most that the player can hold is lost" {
    floor '@.'
    carrying '"ration"' '"food":1900'
    play 'use 1'
    assert_state .player.food 1999
}

@test "plain mode tells of near hazards, and of the ways off a marked tile" {
    KINDS='O=enemies:ogre'
    floor '...' '.@O' '###'
    amend '.hazards = [{kind: "gas", x: 0, y: 0, turns: 9}]'
    commands wait 'look 1 west 1 north' 'look 1 south' 'look 9 south' | dx-play --plain --new --seed 1 --rules expedition --floors floors.json >shown
    grep -q '^poison gas, 1 west, 1 north$' shown
    grep -q '^You are on a marked tile. Unmarked: north, west.$' shown
    grep -q '^poison gas: Poisons whoever' shown
    grep -q '^You have not seen this place.$' shown
}
