#!/usr/bin/env bats
# The engine's protocol.

load helpers



@test "floors from dx-gen and floors of the engine's own give the same bytes" {
    player '{"attack":900,"defense":900}'
    "$PYTHON" "$ROOT/tests/tools/wander.py" 7 300 sh -c 'tee moves | dx-engine --player player.json "$@"' sh
    dx-gen --seed 7 --floor 1- | dx-engine --floors - --commands moves --player player.json >piped
    dx-engine --seed 7 --player player.json <moves >states
    cmp piped states
    assert_state '.floor > 2' true
    dx-gen --seed 7 | dx-engine --floors - --commands moves --player player.json | cmp - states
}

@test "the same commands give the same bytes on another day and in another locale" {
    commands explore w fire nonsense >moves
    dx-engine --seed 7 <moves >states
    TZ=Asia/Shanghai LANGUAGE=zh_CN LC_ALL=C.UTF-8 dx-engine --seed 7 <moves | cmp - states
    env -i "$BUILD/bin/dx-engine" --seed 7 <moves | cmp - states
    # No clock is there to be read.
    run nm -u "$BUILD/bin/dx-engine"
    refute_output --regexp time
}

@test "commands take any case, spacing and short form, and comments get no reply" {
    floor '...' '.@.' '...'
    play '  MOVE   North ' '' '# a comment' S 'a # west' $'\td' . F 'f WEST' 'Skill 2 east' 3 n state
    assert_each .command '["move north","move south","move west","move east","wait","fire","fire west","skill 2 east","skill 3","stay","state"]'
}

@test "an unknown, malformed or over-long command gets an error, and play goes on" {
    floor '@.'
    play dance 'move up' 'wait 3' 'travel 1' "$(printf 'x%.0s' {1..70000})" $'\xff\e[2J' d
    assert_each code '["unknown_command","bad_argument","bad_argument","bad_argument","too_long","unknown_command",null]'
    assert_schema state states
}

@test "a line of exactly 4 KiB is taken, and one byte more is not" {
    floor '@.'
    play "$(printf '%4096s' wait)" "$(printf '%4097s' wait)"
    assert_each code '[null,"too_long"]'
}

@test "--strict exits 2 at the first refusal, with its line" {
    floor '@#'
    commands wait '# then' d wait >moves
    assert_refused 2 'dx-engine: moves:3: move east: blocked' engine --strict --commands moves
    assert_equal "${#lines[@]}" 3
}

@test "--emit last and --fields cut the output down" {
    floor '@..'
    look d d
    assert_equal "$(commands d d | engine --emit last | jq -c 'del(.legend)')" "$(tail -n 1 states)"
    assert_equal "$(commands d | engine --fields turn,mode)" $'{"turn":0,"mode":"play"}\n{"turn":1,"mode":"play"}'
}

@test "--reveal changes what is printed and never what happens" {
    floor '@#e.+' '.###.' '.....'
    skilled firestorm 1
    amend '.enemies[0].hp = 99'
    look 1
    assert_state '[.enemies, .items, [.events[] | select(.enemy) | [.type, .x]]]' '[[],[],[["hit",null]]]'
    hash=$(jq .hash states)
    play 1
    assert_state '[(.items | length), [.events[] | select(.enemy) | [.type, .x]]]' '[1,[["hit",2],["notice",2],["enemy_move",3]]]'
    assert_equal "$(jq .hash states)" "$hash"
}

@test "--snapshots adds a save at the start, on each floor, every 1,000 turns and on quitting" {
    floor '@>'
    commands d y '1000*wait' quit | engine --snapshots --fields turn,floor,snapshot >states
    assert_equal "$(jq -sc 'map(select(.snapshot) | [.floor, .turn])' states)" '[[1,0],[2,1],[2,1000],[2,1001]]'
}

@test "state, snapshot, preview, quit and loading leave the hash as it was, and hidden things move it" {
    floor '@#e'
    look state snapshot 'preview fire' quit
    sed -n 3p states | jq .snapshot | dx-engine --load - >>states
    assert_equal "$(jq .hash states | uniq | wc -l)" 1
    amend '.enemies[0].hp = 17'
    engine </dev/null >>states
    assert_equal "$(jq .hash states | uniq | wc -l)" 2
}

@test "only the first state has a legend, and it follows the rules' figures" {
    rules '{skills: {dash: {range: [7, 8, 9]}}}'
    look wait
    assert_equal "$(jq -c '.legend.skills.dash | [.description, .levels[1], .translations.zh_CN.name]' states)" \
        $'["Run 7/8/9 tiles. 15 MP, cooldown 3.","Run 8 tiles. 15 MP, cooldown 3.","冲刺"]\n[null,null,null]'
}

@test "the largest seed comes back through jq, and without a seed the engine picks one and reports it" {
    assert_equal "$(dx-engine --seed 18446744073709551615 </dev/null | jq -c . | jq -r .seed)" 18446744073709551615
    dx-engine </dev/null >states
    dx-engine --seed "$(jq -r .seed states)" </dev/null | cmp - states
    assert_not_equal "$(dx-engine </dev/null | jq .seed)" "$(jq .seed states)"
}

@test "each reply passes through the whole pipeline before the next command is sent" {
    coproc GAME { dx-engine --seed 7 --snapshots | dx-save track | dx-records track; } 3>&-
    for turn in 0 1 2; do
        read -r -t 10 state <&"${GAME[0]}"
        assert_equal "$(jq .turn <<<"$state")" $turn
        echo wait >&"${GAME[1]}"
    done
    echo quit >&"${GAME[1]}"
    wait
}

@test "every program answers --help and --version, and refuses a bad flag with its cause" {
    for program in "$BUILD"/bin/dx-*; do
        name=${program##*/}
        assert_equal "$("$program" --help | head -n 1 | cut -d ' ' -f 1-2)" "usage: $name"
        [[ $("$program" --version) =~ ^$name\ [0-9.]+$ ]]
        assert_refused 2 "$name: unknown flag --bogus" "$program" --bogus
    done
}

@test "a bad value or a missing file gets exit 2 and the cause" {
    assert_refused 2 '--seed needs a value' dx-engine --seed
    assert_refused 2 'unknown flag --floor' dx-engine --floor 3
    assert_refused 2 'a seed has 1 to 64 characters, not 65' dx-gen --seed="$(printf '地%.0s' {1..65})"
    assert_refused 2 'from 1 to 9999, not "10000"' dx-gen --floor 10000
    assert_refused 2 'from 5 to' dx-gen --seeds 5-4
    assert_refused 2 'a state has no field "hp"' dx-engine --fields turn,hp
    assert_refused 2 'nothing: cannot open: No such file' dx-engine --load nothing
    assert_refused 2 'cannot read: Is a directory' dx-engine --floors .
    assert_refused 2 'the built-in rules are classic' dx-engine --rules clasic
    assert_refused 2 'only one file can be "-"' dx-engine --floors - --commands -
}

@test "a full disk on stdout is exit 1" {
    [ -w /dev/full ] || skip 'this system has no /dev/full'
    assert_refused 1 'stdout: cannot write' sh -c 'dx-engine </dev/null >/dev/full'
}

@test "classic refuses the commands that it does not have" {
    floor '@.'
    play pickup 'drop 1' 'use 1' 'equip 1' 'throw 1 east' 'craft salve' aim
    assert_equal "$(jq -sc '[.[1:][].error.code] | unique' states)" '["not_in_rules"]'
    assert_refused 2 'not both' dx-engine --onward --snapshots </dev/null
}

@test "no food and a vault at the edge are printed, and mean the same when read back" {
    echo '{"food":0}' >bare.json
    dx-engine --rules expedition --seed 1 --player bare.json </dev/null | jq -c .player >copied.json
    assert_equal "$(dx-engine --rules expedition --seed 1 --player copied.json </dev/null | jq .player.food)" 0
    assert_equal "$(dx-engine --seed 1 </dev/null | jq -c '.player | has("food")')" false
    assert_equal "$(dx-gen --rules expedition --seeds 1-100 | jq -sc '[.[].vault | values] | [(map(.y) | min), (map(length) | unique)]')" '[0,[4]]'
}
