#!/usr/bin/env bats
# Files as people save them, mistakes in them, and the limits.

load helpers

as_windows() {
    printf '\xef\xbb\xbf\r\n'
    sed 's/^/\t /; s/$/\r\n\r/' "$1" | head -c -4
}

@test "a byte-order mark, CRLF, blank lines, indentation and no last newline change nothing" {
    floor '@.e>'
    player '{"attack":30}'
    commands d d d d y >moves
    jq . floors.json >spread && mv spread floors.json
    engine --commands moves --snapshots >states
    for file in moves floors.json player.json; do as_windows $file >windows && mv windows $file; done
    as_windows "$RULES" >rules.json
    RULES=rules.json
    engine --commands moves --snapshots | cmp - states
    assert_state .floor 2
}

@test "a save and the settings are read as people save them too" {
    look snapshot
    tail -n 1 states | jq -S .snapshot >save.json
    as_windows save.json | dx-engine --load - >loaded
    assert_equal "$(jq .hash loaded)" "$(head -n 1 states | jq .hash)"
    mkdir -p config/dx
    printf '{\n"language": "zh_CN",\n"animation": 30.0\n}\n' >settings
    as_windows settings >config/dx/config.json
    dx-tui --dump <states | grep -q 攻击
}

@test "a lone CR ends a line, and counts as one in an error" {
    floor '@.e>'
    commands d '# onward' d '' d >moves
    engine --commands moves >states
    tr '\n' '\r' <moves | engine | cmp - states
    tr '\n' '\r' <states | dx-tui --dump | cmp - <(dx-tui --dump <states)
    assert_refused 2 'stdin:3: dance' engine --strict < <(printf 'wait\r\rdance\r')
    bad_floor '{"tiles":["."],\r\r"start":3}' '3: .start: expected an object'
    bad_floor '\r\n\r{"tiles":["."],\r  x}' '4: bad JSON at column 3'
}

@test "plain mode takes any line end, from the menu on into the game" {
    commands n wait status >typed
    dx-play --plain --seed 7 --slot lf <typed | grep 'Floor 1, turn 1' >expected
    tr '\n' '\r' <typed >cr
    dx-play --plain --seed 7 --slot cr <cr | grep -qFf expected
    sed 's/$/\r/' typed | dx-play --plain --seed 7 --slot crlf | grep -qFf expected
}

@test "commands in UTF-16 are refused as a whole, with the cause" {
    commands wait wait | iconv -t UTF-16 >moves
    assert_refused 2 'moves:1: this is not UTF-8 text' dx-engine --commands moves
    dx-sim --seeds 1-1 --bot 'cat moves; cat >/dev/null' | jq -r .cause | grep -q 'this is not UTF-8 text'
}

@test "a line that ends in CR is answered at once, and a late LF is no further line" {
    coproc engine --strict --fields turn 2>errors
    local reply to=${COPROC[1]} from=${COPROC[0]} pid=$COPROC_PID
    printf 'wait\r' >&"$to"
    read -r -t 30 reply <&"$from"
    read -r -t 30 reply <&"$from"
    assert_equal "$reply" '{"turn":1}'
    printf '\ndance\r\n' >&"$to"
    wait "$pid" || true
    grep -q 'stdin:2: dance' errors
}

@test "ids and choices in any letter case, and a \$schema key, change nothing" {
    # shellcheck disable=SC2016
    local schema='"$schema":"a.json"'
    echo '{"extends":"expedition","type":"rules","enemies":{"slime":{"color":"red","resist":{"cut":9},"immune":[]}}}' >clean-rules
    echo "{$schema,"'"extends":"Expedition","type":"Rules","enemies":{"SLIME":{"color":"Red","resist":{"Cut":9},"immune":[]}}}' >typed-rules
    echo '{"tiles":["..."],"start":{"x":0,"y":0},"enemies":[{"kind":"slime","x":2,"y":0}]}' >clean-floors
    sed "s/slime/Slime/; s/{/{$schema,/" clean-floors >typed-floors
    echo '{"facing":"west","pack":[{"kind":"buckler"}],"uses":{"longbow":3}}' >clean-player
    sed "s/west\|buckler\|longbow/\U&/g; s/{/{$schema,/" clean-player >typed-player
    dx-engine --seed 1 --rules clean-rules --floors clean-floors --player clean-player --emit last <<<snapshot >states
    dx-engine --seed 1 --rules typed-rules --floors typed-floors --player typed-player --emit LAST <<<snapshot | cmp - states
    jq "{$schema} + .snapshot" states | dx-engine --load - --fields Turn,FLOOR >loaded
    assert_equal "$(cat loaded)" '{"turn":0,"floor":1}'
    bad_rules '"enemies":{"grunt":{},"Grunt":{}}' '2: .enemies.Grunt: this is given twice'
    RULES=expedition bad_player '{"uses":{"longbow":1,"Longbow":2}}' '.uses.Longbow: this is given twice'
}

@test "flags may follow operands under POSIXLY_CORRECT, and a misspelt one gets a suggestion" {
    dx-gen --seed 1 >./--floors
    cp -- --floors floors.json
    POSIXLY_CORRECT=1 dx-gen floors.json --verify-map | grep -q '^1 floor checked'
    POSIXLY_CORRECT=1 dx-gen --verify-map -- --floors | grep -q '^1 floor checked'
    assert_refused 2 'unknown flag --sede=1; did you mean --seed?' dx-gen --sede=1
    assert_refused 2 'did you mean "text"?' dx-gen --format txet
}

@test "bad JSON is explained in the terms of whoever wrote it" {
    bad_floor '{"comment":"\\u0000"}' '1: bad JSON at column 19: text cannot hold \u0000'
    bad_floor '{"tiles":["."],\n}' '2: bad JSON at column 1: a comma cannot come before a closing bracket'
    bad_floor '{ // mine\n}' '1: bad JSON at column 3: JSON has no comments'
    bad_floor '{“tiles”:1}' '1: bad JSON at column 2: text goes between straight double quotes'
    bad_floor '{"comment":"caf\xe9"}' '1: bad JSON at column 15: this is not UTF-8 text'
    bad_floor '\xff\xfe{\x00}\x00' '1: bad JSON at column 0: this is not UTF-8 text'
}

@test "a floors file with no floor gets a warning" {
    printf '\r\n' >floors.json
    assert_refused 0 'floors.json: warning: there is no floor here' engine </dev/null
    floor '@>'
    run -0 --separate-stderr play d y
    # shellcheck disable=SC2154 # run sets it
    assert_equal "$stderr" ''
}

@test "the limit of a text counts characters" {
    jq -n '{extends: "classic", id: ("龙" * 31), name: ("龙" * 64)}' >rules.json
    dx-engine --rules rules.json --emit last <<<snapshot | jq .snapshot | dx-engine --load - >states
    assert_state '[(.rules | length), (.legend.name | length)]' '[40,64]'
    bad_rules "\"name\":\"$(printf 'x%.0s' {1..65})\"" '2: .name: the text is over 64 characters'
}

# play_and_reload: the rules in rules.json are played, saved, drawn and continued.
play_and_reload() {
    commands wait | dx-engine --seed 1 --rules rules.json --snapshots 2>warnings | dx-save track | dx-tui --dump >screen
    dx-engine --load - --fields turn < <(dx-save export) >states
    assert_state .turn 1
}

@test "rules that are accepted can be played, saved and loaded, however large" {
    jq -nc '([range(52) | {key: "l\(.)", value: {description: ("d" * 900)}}] | from_entries) as $words
        | {extends: "classic", items: ([range(190) | {key: "i\(.)", value: {glyph: "x", spawn: [{}], translations: $words}}] | from_entries)}' >rules.json
    play_and_reload
    refute [ -s warnings ]
    # Each figure that a description quotes swells, and does so again for each level.
    jq -nc '{extends: "classic", learning: {levels: 9}, skills: {heal: {mp: [range(9) | 1000000],
        translations: ([range(1500) | {key: "l\(.)", value: {description: ("{mp}" * 250)}}] | from_entries)}}}' >rules.json
    DX_HOME=$PWD/second play_and_reload
    grep -q 'too large for a state' warnings
    printf '{"extends":"classic","start":{"comment":1.7976931348623157e308},"comment":%s%s}' "$(printf '[%.0s' {1..2047})" "$(printf ']%.0s' {1..2047})" >rules.json
    DX_HOME=$PWD/third play_and_reload
}

@test "3.0 is 3, and any object may carry a comment" {
    echo '{"comment":"a","tiles":["..."],"start":{"x":1.0,"y":0e0,"comment":["b"]}}' >floors.json
    player '{"attack":3.0,"comment":"c"}'
    look
    assert_state '.player | [.x, .attack]' '[1,3]'
}

bad_floor() {
    printf '%b' "$1" >floors.json
    assert_refused 2 "dx-engine: floors.json:$2" engine </dev/null
}

@test "a mistake in a floor is named with its line, its path and its cause" {
    local start='"start":{"x":0,"y":0}'
    bad_floor '{"tiles":["...",\n".."],'"$start}" '2: .tiles[1]: the map is ragged'
    bad_floor '{"tiles":[".x."],'"$start}" '1: .tiles[0]: the tile at x=1 is none of'
    bad_floor '{"tiles":["#."],\n\n'"$start}" '3: .start: (0,0) is in a wall'
    bad_floor '{"tiles":["."],"start":{"x":4,"y":0}}' '1: .start: (4,0) is off the 1x1 map'
    bad_floor '{"tiles":["."]}' '1: .start: is missing'
    bad_floor '{"tiles":["."],\n"strat":{}}' '2: .strat: unknown field'
    bad_floor '{"tiles":["."],\n"tiles":["."]}' '2: bad JSON at column 7: duplicate object key'
    bad_floor '{"tiles":["."],"start":{"x":"0","y":0}}' '1: .start.x: expected a number, found text'
    bad_floor '{"tiles":["."],"start":{"x":0.5,"y":0}}' '1: .start.x: expected a whole number, found 0.5'
    bad_floor '{"tiles":["."],"start":{"x":4294967296,"y":0}}' '1: .start.x: 4294967296 is out of range'
    bad_floor '{"tiles":[".."],'"$start"',"enemies":[\n{"kind":"ogre","x":1,"y":0}]}' '2: .enemies[0].kind: "ogre" is not among the enemies: archer,'
    bad_floor '{"tiles":["."],'"$start"',"width":2}' '1: .width: it is 2, but the tiles measure 1'
    bad_floor '{"tiles":["."],'"$start"',"seed":7}' '1: .seed: a seed is written as text'
    bad_floor '{"tiles":["."],'"$start"',"version":2}' '1: .version: this floor is from a newer release'
    bad_floor '[]' '1: expected a floor document'
}

@test "a later floor's mistake has its line in the whole file" {
    floor '@>'
    printf '\n{"tiles":\n3}' >>floors.json
    assert_refused 2 'floors.json:4: .tiles: expected a list, found a number' play d y
}

bad_player() {
    player "$1"
    assert_refused 2 "player.json:1: $2" engine </dev/null
}

@test "a mistake in a --player file is named" {
    floor '@#'
    bad_player '{"hp":101}' '.hp: 101 is above max_hp, 100'
    bad_player '{"gold":-1}' '.gold: -1 is out of range'
    bad_player '{"gold":9007199254740992}' '.gold: 9007199254740992 is out of range'
    bad_player '{"x":1}' '.x: (1,0) is in a wall'
    bad_player '{"skills":[{"id":"dash","level":4}]}' '.skills[0].level: 4 is out of range'
    bad_player '{"skills":[{"id":"dash"},{"id":"dash"}]}' '.skills[1].id: this skill is listed twice'
    bad_player '{"skills":[{"id":"pierce"},{"id":"auto_lock"}]}' '.skills[1].id: an earlier skill excludes it'
}

@test "a state's player is a valid --player file" {
    floor '@.'
    skilled shield 2
    look 1 d
    tail -n 1 states | jq -c .player >player.json
    assert_schema player player.json
    look
    assert_state .player "$(cat player.json)"
}

bad_rules() {
    printf '{"extends":"classic",\n%b}' "$1" >rules.json
    assert_refused 2 "rules.json:$2" dx-engine --rules rules.json </dev/null
}

@test "a mod that extends nothing is told so, and not all that it lacks" {
    echo '{"start": {"hp": 500}}' >easy.json
    run -2 dx-engine --rules easy.json --check
    assert_output 'dx-engine: easy.json:1: .extends: a mod must extend a game, such as "classic"'
}

@test "a mistake in a rules file is named with its place and cause" {
    bad_rules '"start":{\n"hp":0}' '3: .start.hp: 0 is out of range: it must be from 1 to'
    bad_rules '"enemies":{"grunt":{"hp":"30"}}' '2: .enemies.grunt.hp: expected a number, found text'
    bad_rules '"combat":{"shot_rang":3}' '2: .combat.shot_rang: unknown field'
    bad_rules '"enemies":{"grunt":{"like":"elite"}}' '2: .enemies.archer.like: these kinds are like each other in a circle'
    bad_rules '"enemies":{"Big Rat":{}}' '2: .enemies.Big Rat: an id is 1 to 31 of'
    bad_rules '"enemies":{"rat":{"notice":1,"patience":1}}' '2: .enemies.rat.glyph: is missing'
    bad_rules '"enemies":{"boss":{"spawn":[{"to":20}]}}' '2: .enemies: no boss spawns on floor 30'
    bad_rules '"skills":{"dash":{"mechanism":"fly"}}' '2: .skills.dash.mechanism: "fly" is not one of: auto_lock,'
    bad_rules '"effects":{"shield":null}' '1: .skills.shield.effect: "shield" is not among the effects'
    bad_rules '"floors":{"traps":[5,2]}' '2: .floors.traps: the least, 5, is above the most, 2'
    bad_rules '"enemies":{"grunt":{"hp":{"times":1.2345}}}' '2: .enemies.grunt.hp.times: 1.2345 is too fine'
    bad_rules '"start":{"hp":1,}' '2: bad JSON at column 17'
}

@test "a mistake that lies between the fields of a rules file is named" {
    local carried='"glyph":"!","carried":true'
    bad_rules '"layouts":{"rooms":{"spawn":[{"from":5,"to":2}]}}' '2: .layouts.rooms.spawn[0]: it ends on floor 2, before it begins'
    bad_rules '"layouts":{"rooms":{"room_side":40}}' '2: .layouts.rooms.room_side: no such room fits'
    bad_rules '"items":{"hat":{"glyph":"[","slot":"head"}}' '2: .items.hat.carried: must be true for gear'
    bad_rules '"items":{"brew":{'"$carried"',"unknown_as":"potion"}}' '2: .items.brew.unknown_as: this family has more kinds than looks'
    bad_rules '"items":{"red":{'"$carried"',"look_of":"potion","fuel":true}}' '2: .items.red: an unknown item or a look cannot be gear'
    bad_rules '"moves":{"call":{"mechanism":"summon","range":1,"cooldown":1}}' '2: .moves.call.summons: is missing'
    bad_rules '"moves":{"hex":{"mechanism":"hex","range":1,"cooldown":1}}' '2: .moves.hex.blow.effect: is missing'
    bad_rules '"recipes":{"mint":{"needs":{"gold":1}}}' '2: .recipes.mint: "gold" cannot be in a recipe'
    bad_rules '"recipes":{"free":{"needs":{}}}' '2: .recipes.free.needs: a recipe must use something up'
    bad_rules '"vaults":{"open":{"rows":["###","#*.","###"]}}' '2: .vaults.open.rows: a vault is walled all round'
    bad_rules '"story":{"tale":{"floor":1,"victory":true}}' '2: .story.tale: give exactly one of'
    bad_rules '"kits":{"big":{"pack":[{"kind":"gold"}]}}' '2: .kits.big.pack: the pack holds at most 0 kinds'
    bad_rules '"wares":{"level":{"place":"stairs"}}' '2: .wares.level.place: expected shop or library'
    bad_rules '"skills":{"heal":{"mechanism":"effect"}}' '2: .skills.heal.effect: is missing'
    bad_rules '"growth":{"level_gives":{"levels":1}}' '2: .growth.level_gives.levels: a level that gives levels would never end'
}

@test "--print-rules gives rules that play the same, in any order, and fit the schema" {
    dx-engine --print-rules >rules.json
    assert_schema rules rules.json "$RULES"
    jq -S . rules.json >sorted.json
    commands explore d | dx-engine --seed 3 >states
    commands explore d | dx-engine --seed 3 --rules sorted.json | cmp - states
}

@test "a rules file changes only what it gives, and changed figures get an id of their own" {
    echo '{"extends":"classic","start":{"hp":7},"enemies":{"grunt":{"hp":44}}}' >rules.json
    RULES=rules.json FIGURES=''
    floor '@e'
    look
    assert_state '[.player.hp, .player.level, .enemies[0].hp, (.rules | test("^classic-[0-9a-f]{8}$"))]' '[7,1,44,true]'
}

bad_save() {
    jq "$1" good.json >save.json
    assert_refused 2 "$2" dx-engine --load save.json </dev/null
}

@test "a save is checked as strictly as any other input" {
    floor '@.e#'
    look snapshot
    tail -n 1 states | jq .snapshot >good.json
    bad_save '.player.gold = 9' '.hash: the save does not match its hash'
    bad_save '.rulebook.start.hp = 9' '.hash: the save does not match its hash'
    bad_save '.player.x = 3' '.player: (3,0) is in a wall'
    bad_save '.enemies[0].x = 0' '.enemies[0]: two stand on the one tile'
    bad_save '.enemies[0].hp = 19' '.enemies[0].hp: 19 is above max_hp'
    bad_save '.known = ["."]' '.known: it is not the size of the tiles'
    bad_save '.mode = "choose"' '.choices: skills are on offer in mode choose'
    bad_save '.mode = "dead"' '.mode: a save is of a game in play'
    bad_save '.rulebook.combat = 1' '.rulebook.combat: expected an object'
    bad_save '.known[0] = ".#.#"' '.known[0]: it differs from the tiles at x=1'
    bad_save '.enemies[0].home.x = 3' '.enemies[0].home: no enemy can stand there'
    bad_save '.enemies[0].state = "attack"' '.enemies[0].state: a save has chase'
    bad_save '.enemies[0].armor_break = 5' '.enemies[0].armor_break: the rules allow 4 stacks'
    bad_save '.enemies += [.enemies[0] | .x = 1]' '.enemies[1].id: the ids must rise'
    bad_save '.looks = {gold: 1}' '.looks.gold: that is not a free look'
    bad_save '.rules = ""' '.rules: expected the id of the rules'
    bad_save '.extra = 1' '.extra: unknown field'
    bad_save '.version = 2' '.version: this save is from a newer release'
}

within_256_mb() {
    (ulimit -v 262144 && "$@")
}

within_512_mb() {
    (ulimit -v 524288 && "$@")
}

@test "the largest game, under the heaviest rules, gives a state that can be read" {
    jq -nc '{extends: "classic", comment: [range(350000) | {}], enemies: {grunt: {greedy: true}},
        effects: ([range(16) | {key: "e\(.)\("x" * 28)", value: {turns: 9, damage: 1}}] | from_entries)}' >rules.json
    jq -nc '{tiles: [range(256) | "." * 256], start: {x: 0, y: 0}, items: [range(4096) | {kind: "gold", x: (. % 256), y: (40 + (. / 256 | floor))}],
        enemies: [range(4096) | {kind: "grunt", hp: 1e15, x: (. % 256), y: (2 + (. / 256 | floor))}]}' >floors.json
    dx-engine --seed 1 --rules rules.json --floors floors.json --snapshots --fields snapshot </dev/null 2>/dev/null |
        jq -c '.snapshot | del(.hash) | .turn = 999
            | [.rulebook.effects | keys[] | select(length > 29) | {id: ., turns: 9}] as $all | .enemies |= map(.effects = $all)' >save.json
    dx-engine --load save.json --snapshots --reveal --emit last <<<wait >states
    grep -q '"events_omitted".*"snapshot"\|"snapshot".*"events_omitted"' states
    dx-records track <states | cmp - states
}

@test "each limit is refused by name, in bounded memory" {
    { printf '{"comment":"'; head -c 17000000 /dev/zero | tr '\0' x; echo '"}'; } >big
    { printf '{"comment":['; yes '{},' | head -n 2000000 | tr -d '\n'; echo '{}]}'; } >swelling
    for flag in --floors --rules --player; do
        assert_refused 2 'at most 16 MiB' within_256_mb dx-engine $flag big
        assert_refused 2 'at most 96 MiB of memory' within_256_mb dx-engine $flag swelling
    done
    assert_refused 2 'at most 384 MiB of memory' within_512_mb dx-engine --load swelling
    for reader in 'dx-save track' 'dx-tui --dump'; do
        # shellcheck disable=SC2086
        assert_refused 2 'at most 96 MiB' within_256_mb $reader </dev/zero
    done
    assert_refused 2 'at most 96 MiB' within_256_mb dx-engine --load - < <(echo [; tr '\0' ' ' </dev/zero)
    assert_refused 2 'at most 4 KiB' within_256_mb dx-engine --strict --commands /dev/zero
}

@test "a map of 256×256 with 4,096 enemies plays, and anything larger is refused" {
    jq -nc '{tiles: [range(256) | "." * 256], start: {x: 0, y: 0}, enemies: [range(4096) | {kind: "grunt", x: (. % 256), y: (2 + (. / 256 | floor))}]}' >floors.json
    commands wait | within_256_mb engine --fields turn,enemy_count >states
    assert_state . '{"turn":1,"enemy_count":4096}'
    cp floors.json full.json
    for change_cause in '.tiles[] += ".":a map is at most 256x256' '.enemies += [.enemies[0]]:at most 4096' '.items = .enemies + [{}]:at most 4096' '.floor = 10000:from 1 to 9999'; do
        jq -c "${change_cause%:*}" full.json >floors.json
        assert_refused 2 "${change_cause#*:}" within_256_mb engine </dev/null
    done
}

@test "escape sequences and %n in a seed, a slot or a name are shown as text" {
    local nasty=$'\e[2J%n%s'
    rules '{enemies: {grunt: {name: "\u001b[31m%n{seed}"}}}'
    SEED=$nasty
    floor '@e'
    commands d | engine --snapshots | dx-save track --slot "$nasty" >states
    {
        dx-tui --dump --keys 'c' <states
        dx-gen --seed "$nasty" --format text
        dx-save list
        dx-save list --json | dx-tui --menu --dump
        dx-replay --report "$(dx-save find --slot "$nasty")"
        dx-engine --rules "$nasty" || dx-play "$nasty" || true
    } >shown 2>&1
    refute grep -q $'\e' shown
    grep -qF 'You hit the \x1b[31m%n{seed} for 9.' shown
    grep -qF '\x1b[2J%n%s: classic' shown
}
