#!/usr/bin/env bats
# The pack, the end of a run, the large screen, and the menu's new game.

load helpers
load tmux

games() {
    for name; do dx-engine --rules "$name" --seed 1 --fields rules,legend </dev/null; done >documents
}

menu() {
    dx-tui --menu --dump "$@" <documents
}

# choice KEYS [FLAG...]: the action, the rules and the kit.
choice() {
    menu --keys "$@" | tail -n 7 | sed -n '1p;3p;6p' | sed 's/-[0-9a-f]\{8\}$//' | xargs
}

@test "the pack is sorted, and a stack keeps its key when another goes" {
    expedition
    floor '@..'
    player '{"pack": [{"kind": "axe"}, {"kind": "salve"}, {"kind": "knife", "worn": true}, {"kind": "ration"}]}'
    look
    assert_equal "$(last_screen --keys i | grep -oE '\[.\] [a-z]+' | xargs)" '[4] ration [2] salve [3] knife [1] bearded'
    look 'drop 1'
    assert_equal "$(last_screen --keys i | grep -oE '\[.\] [a-z]+' | xargs)" '[4] ration [2] salve [3] knife'
    last_screen --keys 'i 4' | head -n 1 | grep -q ration
    look 'drop 1' 'drop 1' pickup
    last_screen --keys i | grep -qF '[4] ration'
}

@test "a comparison says which side is better" {
    expedition
    floor '@..'
    player '{"pack": [{"kind": "knife", "worn": true}, {"kind": "axe"}]}'
    look
    last_screen --keys 'i 2' >shown
    grep -qE 'damage % +195 \(better\) +85$' shown
    grep -qE 'time +130 +75 \(better\)$' shown
    grep -q 'better in 1 of these figures, worse in 3' shown
}

@test "the death page has the last turns, the build and what was unused, and replays the end" {
    floor '@e'
    player '{"hp": 8, "gold": 7, "mp": 500, "max_mp": 500, "skills": [{"id": "heal", "level": 1}]}'
    look wait wait
    last_screen >shown
    grep -qE 'last turns +You enter floor 1' shown
    grep -qE 'skills +heal' shown
    grep -qE 'left unused +heal \(was ready\), 7 gold' shown
    last_screen --keys 'r right' >shown
    grep -q '^HP .* 3/100' shown
    grep -q 'Turn 1, 1 from the end' shown
    last_screen --keys 'r right escape' | grep -q 'You have died'
    type_in wait wait
    grep -qx 'left unused: heal (was ready), 7 gold' shown
}

@test "a victory shows before its choice of skill" {
    DEPTH=10
    floor '@>'
    look 'move east' leave
    assert_state .mode '"choose"'
    last_screen >shown
    grep -q 'You left floor 10 in victory' shown
    refute grep -q 'Choose a skill' shown
    last_screen --keys enter | grep -q 'Choose a skill'
    type_in east leave
    assert_equal "$(grep -oE 'in victory,|Choose a skill' shown | xargs)" 'in victory, Choose a skill'
}

@test "a large terminal shows the build, and a click finds a tile that is two columns wide" {
    expedition
    floor '@...'
    player '{"pack": [{"kind": "knife", "worn": true}]}'
    open_story TERM=xterm-256color 140 45
    see ') knife'
    see '@ · · ·'
    read -r column row < <(screen | awk 'index($0, "@") { print index($0, "@"), NR }')
    press_bytes "\033[<0;$((column + 7));${row}M\033[<0;$((column + 7));${row}m"
    see '· · · @'
}

@test "the menu has a line on each game, and then on each class" {
    games classic expedition delve
    menu >shown
    grep -qE '\[x\] +Classic +A race' shown
    grep -qE '\[y\] +Expedition +Tactics' shown
    grep -qE '\[z\] +Delve +Twelve' shown
    menu --keys z | tail -n 24 | grep -qE '3\. +Mage +[A-Z]'
    assert_equal "$(choice 'z 3')" 'new delve mage'
    assert_equal "$(choice 'g g t enter')" 'daily delve brawler'
    assert_equal "$(choice n --game 3 --no-kits)" 'new delve brawler'
    assert_equal "$(choice n)" 'new classic'
    assert_equal "$(choice 'g n')" 'new expedition wanderer'
    assert_equal "$(dx-tui --menu --plain --input 4 --output 5 4<<<$'z\n5' 5>shown <documents | sed -n 6p)" sneak
}

@test "a tier is offered once what it follows is won" {
    games classic expedition delve delve_1 delve_2
    won() {
        jq -sc --argjson place "$1" '{type: "records", rules: (.[2:$place] | map({(.rules): {totals: {wins: 1}}}) | add)}' documents >book
        cat book >>documents
    }
    refute grep -q 'delve_\|\[u\]' <(menu --keys m)
    won 3
    assert_equal "$(choice 'u 1')" 'new delve_1 brawler'
    assert_equal "$(menu --keys m | grep -o 'delve_.')" delve_1
    won 4
    assert_equal "$(choice 'u 1')" 'new delve_2 brawler'
    assert_equal "$(choice 'm 4 n 1')" 'new delve_1 brawler'
}

@test "today's delve starts from the menu" {
    commands g g t 4 quit q | dx-play --plain >shown
    assert_equal "$(dx-save export | dx-engine --load - --commands /dev/null | jq -c '[.rules, .kit, .seed[:6]]')" '["delve","ranger","daily-"]'
}

@test "the records total every run, archived or not" {
    jq -nc 'range(600) | {type: "state", version: 1, rules: "classic", hash: ("0000000000000000\(.)"[-16:]), seed: "1",
        mode: (if . % 100 == 0 then "won" else "dead" end), player: {level: 1}, floor: 1, turn: 10, kills: {grunt: 2}}' |
        dx-records track >/dev/null
    assert_equal "$(jq '.rules.classic | has("archive")' home/records.json)" true
    dx-records show --json --best >documents
    assert_schema records documents
    menu --keys r | grep -q 'runs 600, victories 6, kills 1200, turns 6000'
}

@test "a figure below 0 is compared as it is, and the header counts what gear adds to attack" {
    expedition
    jq -n '{extends: "expedition"} + {items: {knife: {traits: {attack: 2, max_hp: -3}}}}' >mod.json
    RULES=mod.json
    floor '@..'
    player '{"pack": [{"kind": "knife", "worn": true}, {"kind": "axe"}]}'
    look
    last_screen --keys 'i 2' | grep -qE 'max HP +0 \(better\) +-3$'
    last_screen | grep -q -F 'Atk 10 (+2) '
}

@test "a long pack has a row for each stack, and tells the chosen one whole" {
    expedition
    jq -n '{extends: "expedition"} + {items: {salve: {description: ("word " * 30 + "end")}, ration: {description: ("more " * 190)}}}' >mod.json
    RULES=mod.json
    floor '@..'
    player '{"pack": [{"kind": "salve"}, {"kind": "ration"}, {"kind": "axe"}]}'
    look
    last_screen --keys 'i down' >shown
    grep -qE '> \[1\] salve +word .*…$' shown
    grep -q 'bearded axe' shown
    grep -q ' end$' shown
}

@test "looking at a monster with a long description leaves the map in view, and points to the reference" {
    expedition
    jq -n '{extends: "expedition"} + {enemies: {rat: {description: ("word " * 190)}}}' >mod.json
    RULES=mod.json
    floor '@.r'
    look
    last_screen --keys x >shown
    [ "$(grep -n '─ Looking' shown | cut -d: -f1)" -gt 9 ]
    grep -qF '[/] tells the rest' shown
}

@test "one key takes gear and equips it" {
    RULES=expedition KINDS=')=items:axe'
    floor '@)..'
    player '{"pack": [{"kind": "knife", "worn": true}]}'
    open_story
    press d
    see 'Pick it up and equip it'
    press y
    eventually saved '[.player.pack[] | select(.worn).kind]' '["axe"]'
}

@test "a capital O that is typed just after Escape is a key" {
    floor '@..'
    open_story
    press c
    see Character
    press Escape
    see 'Enemies left'
    press O
    see 'nothing left to explore'
}

@test "the last page sums up a long list of kills, and the sheet keeps all of it" {
    floor '@e'
    player '{"hp": 1}'
    look wait
    jq -c '.kills = ([range(1; 10) | {"k\(.)": .}] | add)' states >long && mv long states
    last_screen | grep -qE 'kills +45, most of all k9 x9, k8 x8, k7 x7$'
    dx-tui --dump --size 80x50 --keys c <states | grep -q 'k1 x1'
}

@test "a key of the pack that falls free is not given to another kind" {
    RULES=expedition KINDS='!=items:ration'
    floor '@!'
    player '{"pack": [{"kind": "salve"}]}'
    look 'drop 1' 'move east' 'move west' pickup
    assert_equal "$(last_screen --keys i | grep -oE '\[.\] [a-z]+' | xargs)" '[2] ration [1] salve'
}

@test "a ranger's arrows are counted on the screen and in plain mode" {
    dx-engine --rules delve --kit ranger --seed 1 </dev/null >states
    arrows=$(jq '.player.pack[] | select(.kind == "arrow").count' states)
    last_screen | grep -qF "[f] arrow x$arrows"
    dx-play --plain --new --rules delve --kit ranger </dev/null | grep -qF "arrow x$arrows"
}

@test "damage shows beside whoever took it, and hides nobody" {
    settings '{"animation": 500}'
    FIGURES='"hp":500,"attack":1,"defense":0'
    floor '.e...' '.@e..' '..e..'
    open_story
    press d
    see '-10'
    assert_equal "$(screen | sed -n 3,6p | cut -c1-20 | tr -cd e@)" 'e@ee'
}
