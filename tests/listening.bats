#!/usr/bin/env bats
# Plain mode for one who listens: danger first, nothing twice, and names for numbers.

load helpers
load tmux

setup() {
    isolate
    RULES=$ROOT/tests/golden/screen-tile-aim/rules.json FIGURES='"hp":30,"attack":7,"defense":3'
    # shellcheck disable=SC2034 # helpers.bash reads it
    KINDS='e=enemies:grunt b=enemies:blower c=enemies:cow 0=enemies:keg o=items:band'
}

# What was told after prompt number N.
reply() {
    awk -v n="$1" '/^> /{seen++; next} seen == n' shown
}

@test "danger is told first, with a way out of two steps only while there is time for it" {
    rules '{moves: {blow: {area: [{line: 6}]}}}'
    floor '.######' '.@....b'
    type_in wait wait look
    assert_equal "$(reply 1 | head -n 1)" 'You are on a marked tile, due in 2. Off it in 2 steps: west then north.'
    reply 2 | head -n 1 | grep -q '^If you stay'
    assert_equal "$(reply 2 | sed -n 2p)" 'You are on a marked tile. Unmarked: none.'
    assert_equal "$(reply 3 | head -n 2)" "$(reply 2 | head -n 2)"
    LANGUAGE=zh_CN type_in wait
    reply 1 | head -n 1 | grep -q '走 2 步可以躲开：西再北'
}

@test "figures are told again only when they change, and look has them all" {
    player '{"skills": [{"id": "jolt"}]}'
    floor 'c.@.0' '#...#'
    type_in wait south north '1 west' look
    reply 0 | grep -q '^cow, 2 west: .*HP 30/30'
    refute grep -qE '^(cow|keg)' <(reply 1)
    reply 2 | grep -qx 'cow, 2 west, 1 north'
    reply 4 | grep -qE '^cow, 1 west: attacking, HP 27/30'
    reply 3 | grep -qx 'Open: 1 south, 1 west then cow, 1 east then keg.'
    reply 5 | grep -qx 'keg, 2 east'
}

@test "a thing is not told again for a step beside it, and like ground shares a line" {
    floor '@.0' '==.'
    type_in east
    reply 0 | grep -qx 'bars, 1 south; 1 east, 1 south'
    assert_equal "$(reply 1 | grep keg)" 'Open: bars south, 1 west, keg east.'
}

@test "the preview of a skill with no place is of the aim that it would take" {
    player '{"skills": [{"id": "jolt"}]}'
    floor '@.' '0.' 'e.'
    type_in 'preview jolt'
    assert_sent 'preview skill 1,preview skill 1 at 0 2'
    reply 1 | grep -qx 'With no place given, it goes for: grunt, 2 south'
    reply 1 | grep -qx 'In the way: keg, 1 south'
    assert_equal "$(grep -c '^It would hit' shown)" 1
}

@test "skills and items go by their names wherever their numbers would" {
    player '{"skills": [{"id": "jolt"}], "pack": [{"kind": "band"}, {"kind": "whetstone"}]}'
    floor '@.e'
    # The grunt steps up while the stone is used.
    type_in 'use anvil' 'use whetstone on band' 'jolt at grunt' hp
    assert_sent 'use 2 on 1,skill 1 at 1 0'
    reply 1 | grep -q '^Nothing in your pack has that name'
    assert_equal "$(reply 4)" 'HP 100/100, MP 50/50, breath 4/9, 1) jolt needs 5 breath'
}

@test "a whole name comes before a part of one, in Chinese too" {
    rules '{items: {band: {name: "stone"}, whetstone: {name: "whet stone", translations: {zh_CN: {name: "磨刀石"}}}}}'
    player '{"pack": [{"kind": "whetstone"}, {"kind": "band"}]}'
    floor '@.'
    type_in 'drop stone'
    assert_sent 'drop 2'
    LANGUAGE=zh_CN type_in 丢下磨刀
    assert_sent 'drop 1'
}

@test "the pack is read in the order of its numbers, and gear says what to type" {
    player '{"pack": [{"kind": "band", "worn": true, "enchant": 1}, {"kind": "whetstone"}]}'
    floor '@o'
    type_in pack east look pickup
    assert_equal "$(reply 1 | grep -oE '^[0-9]\) [a-z]+( \+1)?( \(equipped\))?' | paste -sd ,)" '1) band +1 (equipped),2) whetstone'
    reply 2 | grep -qx 'To take it, type: pickup'
    reply 3 | grep -qx 'To take it, type: pickup'
    reply 4 | grep -qx 'To put it on, type: equip 3'
}

@test "a warning stands through a look, and gives way to another command" {
    floor '.@_'
    type_in east hp y yes
    assert_sent 'move east'
    assert_equal "$(grep -c '^The acid would cost' shown)" 3
    type_in east west
    assert_sent 'move west'
}

@test "a choice waits for its answer" {
    rules '{tiles: {stand: {glyph: "-", scatter: {}, is: ["deliberate"]}}}'
    floor '.@-'
    amend '.items = [{kind: "band", x: 2, y: 0}]'
    type_in east west 是
    reply 2 | grep -qx 'Answer first, with yes or no.'
    assert_sent 'move east'
}

@test "staircases are told with their numbers, and go by their names" {
    rules '{tiles: {chute: {glyph: "v", scatter: {}, leads_to: "rooms"}}}'
    floor '@.v>'
    type_in look 'stairs chute'
    reply 1 | grep -q '^stairs 1) .*, 3 east$'
    reply 1 | grep -q '^stairs 2) chute, 2 east'
    assert_sent 'travel 2 0'
}

@test "in the older games anything but yes declines, and is said to be dropped" {
    rules '{shots: {at_tiles: false}}'
    floor '.@_'
    type_in east west
    reply 2 | grep -q 'If that was a command, type it again'
    assert_sent ''
}

@test "where a foe would notice a step is told on every turn that it would" {
    rules '{enemies: {grunt: {notice: 3}}}'
    floor '@...e'
    type_in wait
    assert_equal "$(reply 1)" 'grunt, 4 east: would notice a step east'
}

@test "a blow, a shot or a skill goes for the nearest foe that it names, in both languages" {
    local case
    rules '{enemies: {grunt: {translations: {zh_CN: {name: "打手"}}}}, skills: {jolt: {translations: {zh_CN: {name: "电击"}}}}}'
    player '{"skills": [{"id": "jolt"}]}'
    floor 'e.@e' '..b.'
    for case in 'attack grunt:move east' 'attack the blower:move south' 'attack west:move west' 'fire grunt:fire at 3 0' \
        'shoot blower:fire at 2 1' 'shoot at 0 0:fire at 0 0' 'jolt grunt:skill 1 at 3 0' '1 blower:skill 1 at 2 1' \
        'preview attack grunt:preview move east' 'preview jolt blower:preview skill 1 at 2 1'; do
        type_in "${case%:*}"
        assert_equal "${case%:*}:$(grep -vx quit sent | tail -n 1)" "$case"
    done
    for case in '攻击打手:move east' '攻击 打手:move east' '射击 打手:fire at 3 0' '向打手射箭:fire at 3 0' '电击打手:skill 1 at 3 0' \
        '用电击打打手:skill 1 at 3 0' '对打手使用电击:skill 1 at 3 0' '1 打手:skill 1 at 3 0'; do
        LANGUAGE=zh_CN type_in "${case%:*}"
        assert_equal "${case%:*}:$(grep -vx quit sent | tail -n 1)" "$case"
    done
}

@test "a named foe that is not in sight or in reach costs no turn" {
    player '{"skills": [{"id": "jolt"}]}'
    floor '@......e'
    type_in 'attack blower' 'attack grunt' 'jolt grunt' 攻击软泥怪
    assert_equal "$(reply 1)" 'No enemy of that name is in sight.'
    assert_equal "$(reply 2)" 'The grunt is out of reach, 7 east. To close in, type: go grunt'
    reply 3 | grep -q 'out of reach'
    assert_equal "$(reply 4)" "$(reply 1)"
    assert_state .turn 0
}

@test "where shots go only in a direction, a named foe must be in line" {
    RULES=classic KINDS='e=enemies:grunt'
    floor '@.e'
    type_in 'shoot grunt'
    assert_sent 'fire east'
    floor '@..' '..e'
    type_in 'shoot grunt'
    assert_sent ''
    reply 1 | grep -q '^You have no straight, clear line to the grunt'
}

@test "everyday Chinese words do what their commands do" {
    RULES=delve KINDS=''
    floor '@..D.'
    type_in hp look pack pack 血量 看看 装备 查看装备 等一下 开门 开门 open
    assert_equal "$(reply 5; reply 6; reply 7; reply 8)" "$(reply 1; reply 2; reply 3; reply 4)"
    assert_sent 'wait,travel 2 0,move east'
    assert_equal "$(reply 12)" 'You know of no shut door.'
}

@test "the preview of a summons says what would come where, and no more" {
    RULES=delve
    player '{"skills": [{"id": "shape_hound"}], "pack": [{"kind": "potters_seal"}]}'
    floor '@..'
    type_in 'preview 1 at 1 east' '1 at 1 east'
    assert_equal "$(reply 1)" "The $(reply 2 | sed -n 's/^You summon a \(clay hound (.*)\)\.$/\1/p') would appear 1 east."
}

@test "no row of a terminal starts with Chinese punctuation, and a file's lines stay whole" {
    commands 帮助 状态 >typed
    LANGUAGE=zh_CN dx-play --plain --new --seed 1 --rules delve <typed >whole
    open_terminal 'clear; LANGUAGE=zh_CN dx-play --plain --new --seed 1 --rules delve <typed 2>errors' 40 300
    see status=0
    refute grep -E '^(，|。|、|：|；|！|？|）|」)' <(screen)
    assert_equal "$(screen | sed '/^status=0/,$d' | tr -d ' \n')" "$(tr -d ' \n' <whole)"
    grep -qx '一天早上，.*手脚。' whole
}
