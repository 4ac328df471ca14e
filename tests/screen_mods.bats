#!/usr/bin/env bats
# The screen and plain mode under rules that they have no code for.

load helpers
load tmux

setup() {
    isolate
    RULES=$ROOT/tests/golden/screen-tile-aim/rules.json FIGURES='"hp":30,"attack":7,"defense":3'
    # shellcheck disable=SC2034 # helpers.bash reads it
    KINDS='e=enemies:grunt a=enemies:grunt b=enemies:blower 0=enemies:keg c=enemies:cow'
}

# ally PLACE: that monster of the floor, from 0, fights for the player.
ally() {
    amend ".enemies[$1].side = \"ally\""
}

# told EVENT...: what plain mode says of these events.
told() {
    floor '@.e'
    look
    jq -c --argjson events "$(jq -nc "[$(IFS=, && echo "$*")]")" '.events = $events' states |
        dx-tui --plain --watch --input 4 --output 5 4</dev/null 5>shown >passed
    cat shown
}

@test "harm is told with its source, and a monster's blow is not the player's" {
    run told '{type: "hit", enemy: 1, kind: "grunt", by: "terrain", tile: "acid", damage: 1}' \
        '{type: "hit", enemy: 1, kind: "grunt", by: "collision", damage: 2}' \
        '{type: "hit", enemy: 1, kind: "grunt", by: "item", affix: "stout", damage: 3}' \
        '{type: "hit", enemy: 1, kind: "grunt", by: "melee", other: 2, other_kind: "cow", damage: 4}' \
        '{type: "grade", enemy: 1, kind: "grunt", by: "good", other: 2, other_kind: "cow"}' \
        '{type: "hit", enemy: 1, kind: "grunt", by: "melee", indirect: true, damage: 8}' \
        '{type: "trap", tile: "acid", damage: 9}' \
        '{type: "trap", enemy: 1, kind: "grunt", damage: 5}' '{type: "heal", enemy: 1, kind: "grunt", amount: 6}' \
        '{type: "hurt", by: "terrain", tile: "acid", damage: 7, absorbed: 0}' '{type: "death", by: "terrain", tile: "acid"}'
    assert_line 'The grunt takes 1 from the acid.'
    assert_line 'The grunt takes 2 from the collision (+3 from stout).'
    assert_line 'The cow hits the grunt for 4.'
    assert_line 'The grunt takes 8 from something unseen.'
    assert_line 'You take 9 from the acid.'
    refute_line --regexp '^You hit'
    assert_line 'A trap catches the grunt for 5.'
    assert_line 'The grunt regains 6 HP.'
    assert_line 'You take 7 from the acid.'
    assert_line 'The acid kills you.'
}

@test "the fight key goes round peril and bars, opens a door, and spends no key" {
    floor '@_e' '...'
    assert_equal "$(command_in . attack)" 'travel 2 1'
    for ground in '_' = V; do
        floor "@$ground.e"
        assert_equal "$(command_in . attack)" wait
    done
    floor '@Ge'
    assert_equal "$(command_in . attack)" 'move east'
    floor '@_e'
    player '{"pack": [{"kind": "band", "worn": true}]}'
    assert_equal "$(command_in . attack)" 'move east'
}

@test "only a threat is an enemy to the fight key, and an ally gives way" {
    floor '.0.' 'c@a'
    ally 2
    type_in attack
    assert_sent ''
    grep -qx 'No enemy is in sight.' shown
    grep -qx 'keg, 1 north' shown
    grep -q '^cow, 1 west: bystander' shown
    grep -q '^grunt, 1 east: ally' shown
    floor 'c@ae'
    ally 1
    assert_equal "$(command_in . attack)" 'move east'
}

@test "a perilous tile is asked about on the way in, and a deadly one by its name" {
    floor '@__'
    type_in east no east yes east
    assert_sent 'move east,move east'
    assert_equal "$(grep -c '^The acid would cost you about 11 HP' shown)" 2
    player '{"hp": 11}'
    type_in east no
    assert_sent ''
    grep -q '^The acid would kill you' shown
}

@test "plain mode tells new terrain, a lake by its nearest tile, and what ends each way" {
    floor '..G.......' '=.@.______'
    type_in 'look 2 east'
    run cat shown
    assert_line 'grille, 1 north'
    assert_line 'acid, 6 tiles, the nearest 2 east'
    assert_line 'Open: grille north, 1 west then bars, 1 east then acid.'
    assert_line --regexp '^acid: .*11'
}

@test "plain mode tells an announced push, the reach and the outcome" {
    floor '...@..b'
    type_in wait
    grep -q 'preparing blow, due in 2, hits you for 4, moves you 2 west' shown
    floor '@.e._...'
    skilled jolt 1
    type_in 'preview 1' '1 at 2 east'
    assert_sent 'preview 1,preview skill 1 at 2 0,skill 1 at 2 0'
    run cat shown
    assert_line 'It can be aimed at 5 tiles, as far as 5 east.'
    assert_line 'In reach: grunt, 2 east'
    assert_line 'It would hit: grunt for 14 in all.'
    assert_line --regexp '^Outcome: .*The grunt is moved 2 east. It takes 11 from the acid.$'
}

@test "plain mode tries a bare tile before it acts on it, and asks if that would hurt" {
    floor '@......'
    skilled bomb 1
    type_in '1 at 1 east' no 'f at 3 0' '1 at 3 east' '1 at 6 east' 'f at 2 west' 'f at 7'
    assert_sent 'preview skill 1 at 1 0,preview fire at 3 0,fire at 3 0,preview skill 1 at 3 0,preview skill 1 at 6 0'
    assert_equal "$(grep -c '^That would hurt you too' shown)" 1
    assert_equal "$(grep -c 'out of reach' shown)" 2
    grep -q '^Give a place as it is told' shown
    grep -qx 'It needs a target, and would find none there.' shown
}

@test "marks, counters and flags show, but not a hidden counter" {
    floor '@.'
    player '{"counters": {"breath": 2}, "skills": [{"id": "jolt"}],
        "pack": [{"kind": "rod", "charges": 2}, {"kind": "band", "worn": true}, {"kind": "band", "enchant": 1, "affix": "stout"}]}'
    look
    last_screen | grep -q '^breath 2/9  floating'
    last_screen | grep -qF '[1] jolt needs 5 breath'
    last_screen --keys i | grep -qF 'rod (2 charges)'
    LANGUAGE=zh_CN last_screen --keys i | grep -qF 'band +1（stout）'
    last_screen --keys 'i 3' | grep -qE 'defence +13 \(better\) +1$'
    dx-tui --dump --size 80x60 --keys c <states >shown
    grep -qE 'jolt, level 1 .*key 1 .*[a-z]' shown
    refute grep -q score_keeper shown
}

@test "aiming opens on the nearest enemy, and Tab, the arrows and the mouse move it" {
    floor '........' 'a@..e...' '........' '........' '...0e...'
    ally 0
    amend '.enemies |= map(if .side then . else .state = "sleep" end)'
    player '{"skills": [{"id": "bomb"}, {"id": "mend"}], "hp": 50}'
    open_story TERM=xterm-256color
    press f
    see 'Aiming a shot: 3 east ─'
    press Tab
    see 'Aiming a shot: 3 east, 3 south'
    press Tab
    see 'your ally grunt'
    press Escape
    eventually lacks Aiming
    press 2
    see 'restores 5 HP'
    press 1
    see 'Aiming bomb: 3 east ─'
    press Right Right
    see 'out of reach'
    press Enter
    press_bytes '\033[<0;5;5M\033[<0;5;5m'
    see 'Aiming bomb: 3 east, 1 south'
    press_bytes '\033[<0;5;5M\033[<0;5;5m'
    see 'Your bomb hits the grunt for 6'
    lift_finger
    assert_played '["skill 2","skill 1 at 4 2"]'
}

@test "an item is aimed from the pack, or used on another that is picked from a list" {
    rules '{skills: {hone: {do: {enchant: 1}}}}'
    floor '@..0'
    player '{"skills": [{"id": "hone"}], "pack": [{"kind": "rod", "charges": 1}, {"kind": "whetstone"}, {"kind": "band"}]}'
    open_story
    press i 1 u
    see 'Aiming rod (1 charge)'
    press Tab
    see 'keg for 2'
    press Enter
    see 'Your rod hits the keg for 2'
    press i 1 u
    see 'It has no charges left'
    press i 2 u
    see 'Use the whetstone on'
    press 3
    see 'You now have the band +1'
    press 1
    see 'Use the hone on'
    press 3
    see 'You now have the band +2'
    assert_played '["use 1 at 3 0","use 2 on 3","skill 1 on 2"]'
}

@test "a campaign's last stairs offer only the way out" {
    echo '{"extends": "classic", "campaign": {"floors": [{"rows": ["####", "#@>#", "####"]}]}}' >rules.json
    RULES=$PWD/rules.json
    look d
    last_screen | grep -qF '[y] Leave in victory. These are the last stairs.'
    refute grep -q 'Go down' <(last_screen)
    type_in east y
    assert_state .mode '"won"'
    grep -q 'Type leave to end in victory' shown
    refute grep -q 'next floor' shown
}

@test "a death in a guess ends nothing, and a watcher passes a guess on unseen" {
    floor '@_'
    player '{"hp": 1}'
    type_in 'imagine 1' east yes wake wait
    assert_sent 'imagine 1,move east,wake,wait'
    grep -q '^This is only a guess' shown
    refute grep -q 'You died on floor' shown
    mv states played
    dx-tui --plain --watch --input 4 --output 5 <played 4</dev/null 5>shown >passed
    cmp played passed
    refute grep -qE 'guess|kills you' shown
}

@test "a ware with no description tells what its steps do" {
    rules '{wares: {tonic: {place: "shop", number: 9, price: 1, do: {count: "breath", add: 37}}}}'
    floor '@S'
    look d
    last_screen | grep -qE 'tonic .*37'
}

@test "blows that can never kill are told in words, and not as a count" {
    floor '@.e'
    rules '{enemies: {grunt: {flags: ["invulnerable"]}}}'
    type_in 'look 2 east'
    grep -qE 'HP 30/30, your blow cannot hurt it, you die in [0-9]{1,2}(,|$)' shown
    last_screen | grep -q 'your blow cannot hurt'
    LANGUAGE=zh_CN last_screen | grep -q '无法破防'
    rules '{player: {flags: ["invulnerable"]}}'
    type_in 'look 2 east'
    grep -qE 'HP 30/30, no blow hurts either of you(,|$)' shown
    grep -qF '(too many to kill you)' shown
    rules '{enemies: {grunt: {flags: []}}}'
    type_in 'look 2 east'
    grep -qE 'HP 30/30, kill in [0-9], its blow cannot hurt you(,|$)' shown
    refute grep -q 9007199254740991 shown
}

@test "a flag is not told again beside an effect of its own name" {
    rules '{effects: {rooted: {turns: 9, flags: ["rooted", "silenced"]}}, player: {on: {wait: {effect: "rooted"}}}}'
    floor '@..'
    echo wait | engine --emit last | dx-tui --dump >shown
    grep -qE '  rooted \([0-9] left\)  silenced *$' shown
}

@test "a refusal names the effect that causes it, and no other" {
    rules '{effects: {webbed: {turns: 9, flags: ["rooted"]}, gagged: {turns: 9, flags: ["silenced"]}},
        player: {on: {wait: [{effect: "gagged"}, {effect: "webbed"}]}}}'
    floor '@..'
    type_in wait east
    grep -qx 'You cannot move from the spot: webbed.' shown
    LANGUAGE=zh_CN type_in wait east
    grep -qx '你动弹不得（webbed）。' shown
    rules '{effects: {webbed: {flags: ["blind"]}}, player: {flags: ["rooted"]}}'
    type_in wait east
    grep -qx 'Something that affects you prevents that.' shown
}

@test "a shot or a throw at a tile names the field that would allow it" {
    local needs='aiming at a tile needs shots.at_tiles in the rules'
    rules '{shots: {at_tiles: false}}'
    floor '@.e'
    look 'fire at 2 0'
    assert_state "[code, (.error.message | endswith(\"$needs\"))]" '["no_aim",true]'
    RULES=expedition KINDS='' FIGURES=''
    floor '@..'
    look 'fire at 2 0' 'throw 1 at 2 0' 'fire up' 'skill 1 at 2 0'
    assert_each "[code, (.error.message | endswith(\"$needs\"))]" \
        '[["bad_argument",true],["bad_argument",true],["bad_argument",false],["bad_argument",false]]'
    type_in 'fire at 2 0'
    grep -qx 'Aim in a direction: these rules do not set shots.at_tiles.' shown
    LANGUAGE=zh_CN type_in 'fire at 2 0'
    grep -q '本规则未开启 shots.at_tiles' shown
}
