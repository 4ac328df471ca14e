#!/usr/bin/env bats
# dx-play in a real terminal.

load helpers
load tmux

session_id() {
    terminal display -p '#{pane_pid}'
}

modes_are_plain() {
    [ "$(terminal display -p '#{alternate_on} #{cursor_flag} #{mouse_any_flag}')" = '0 1 0' ]
}

terminal_is_restored() {
    see "status=$1"
    modes_are_plain
    [[ $(stty -a <"$(terminal display -p '#{pane_tty}')") != *-isig* ]]
    eventually none_running "$(session_id)" 1
}

@test "from the menu: fight, buy, go down, quit, continue, die, and find the save gone and the records kept" {
    ROOMS='{"x":0,"y":0,"w":2,"h":1}'
    floor '@S..e>'
    DEPTH=2 ROOMS='' next_floor '@.E'
    amend 'if .floor == 2 then .enemies[0] += {hp: 900, attack: 900} else . end'
    player '{"gold":25}'
    open_terminal "dx-play --rules $RULES --floors floors.json --player player.json"
    DX_HOME=$DX_HOME/practice
    see "Dungeon Explorer $(dx-tui --version | cut -d ' ' -f 2)"
    press n
    see 'Enemies left 1'
    press d
    see 'attack 10 -> 13'
    press 2
    see 'You buy attack for 25 gold'
    press d d
    see 'You hit the grunt for 12'
    press d
    see 'killing it'
    press d d d
    see 'Go down.'
    press y
    see 'Floor 2'
    press q
    see 'floor 2, level 1'
    press d
    see 'grunt x1'
    press Escape
    see 'New game'
    press c
    see 'Welcome back'
    press Space Space
    see 'You died on floor 2'
    see 'killed by    elite'
    press Enter
    see 'New game'
    lacks Continue
    press r
    see 'deepest floor        2'
    press Escape
    see 'New game'
    press q
    terminal_is_restored 0
    assert_refused 1 'has no save' dx-save export
    assert_equal "$(dx-records show --json | jq -c '.rules[] | [.deepest_floor, .most_kills.grunt]')" '[2,1]'
}

@test "one key is one turn, and a menu swallows its keys" {
    floor '@S......'
    skilled dash 1
    open_story
    press d 1 f Space Escape
    see 'Your HP is already full'
    eventually lacks 'A number buys'
    saved '[.turn, .player.x]' '[1,1]'
    press 1 Space . f
    eventually saved '[.turn, .player.x]' '[5,5]'
}

@test "the skill choice and victory" {
    DEPTH=10 floor '@>'
    open_story
    press d
    see 'Leave in victory'
    press q
    see 'Enter goes on to a choice'
    press Enter
    see 'Choose a skill'
    press d f 2
    see 'You left floor 10 in victory'
    press Enter
    terminal_is_restored 0
    saved '[.mode, .turn]' '["won",1]'
}

@test "Caps Lock, the arrows and the keypad work, and Esc answers, under each TERM" {
    floor '.....' '..@..' '.....'
    for term in vt100 linux tmux-256color; do
        open_story "TERM=$term"
        press D
        press_bytes '\033[A\033OD\033Ot\033Or\033Ou'
        # Ctrl-Right, which a vt100 does not know, must not be played as letters.
        press_bytes '\033[1;5C'
        press X
        see Looking
        saved '[.turn, .player.x, .player.y]' '[6,1,1]'
        press Escape
        eventually lacks Looking
        press Q
        see status=0
        teardown
        eventually lacks status
        DX_HOME=${DX_HOME%/*}
    done
}

@test "the vi preset, and a key rebound in the settings" {
    mkdir -p config/dx
    echo '{"preset":"vi","keys":{"wait":["z","f5"],"fire":"h"}}' >config/dx/config.json
    floor '@..' '...'
    open_story
    press l j z F5 h d
    eventually saved '[.turn, .player.x, .player.y, .player.hp]' '[5,1,1,98]'
}

@test "a click travels, attacks, and picks a row of a menu" {
    floor '@....S#' '#####.#' '#####e#'
    rules '{enemies: {grunt: {notice: 1}}}'
    player '{"gold":25}'
    open_story TERM=xterm-256color
    click() { press_bytes "\\033[<0;$1;$2M\\033[<0;$1;$2m"; }
    click 5 3
    see '····@S'
    click 6 3
    see 'Enter shows'
    press Enter
    see 'attack 10 -> 13'
    click 8 "$(screen | grep -n '\[2\] attack' | cut -d: -f1)"
    see 'You buy attack'
    click 6 5
    see 'The grunt notices'
    click 6 5
    see 'You hit the grunt for 12'
}

@test "explore, the stairs, the shop and rest have keys" {
    floor '#####' '#S@.#' '###.#' '#>..#' '#####'
    player '{"mp":0}'
    open_story
    press e '>'
    see 'Go down.'
    press b
    see 'A number buys'
    press Escape
    eventually lacks 'A number buys'
    press r
    see 'You rest'
    saved '.player | [.x, .y, .mp]' '[1,1,50]'
}

@test "aiming spends no turn until it is confirmed, and a deadly trap asks first" {
    floor '@^....' '......'
    skilled dash 1 '"hp":5'
    open_story
    press t 1
    see 'You would land 4 east'
    press s
    see 'You would land 1 south'
    press Escape
    eventually lacks Aiming
    press d
    see 'That trap would kill you'
    press d n t 1 Enter
    eventually saved '[.turn, .player.x]' '[1,4]'
    press a a a
    see 'That trap would kill you'
    press y
    see 'killed by    spike trap'
}

@test "keys held down as an enemy comes into sight are dropped" {
    floor '@...........' '###.########' '###.########' '###E########'
    open_story
    press d d d d d d d d d d
    see 'elite'
    lift_finger
    saved .player.x 3
    press d
    eventually saved .player.x 4
}

@test "shrinking to 20×5 in a menu gives a notice, and restoring gives the same screen" {
    floor '@S'
    open_story 'LINES=24 COLUMNS=80'
    press d
    see 'A number buys'
    before=$(screen)
    terminal resize-window -x 20 -y 5
    see 'too'
    press a
    lift_finger
    terminal resize-window -x 80 -y 24
    see 'A number buys'
    assert_equal "$(screen)" "$before"
}

@test "a large terminal shows the whole floor" {
    rules '{floors: {reveal_map: true}}'
    mapfile -t rows < <(yes "$(printf '%080d' 0 | tr 0 .)" | head -n 27)
    floor "${rows[0]//./#}" "@${rows[0]:1}" "${rows[@]}" "${rows[0]//./#}"
    open_story '' 105 38
    assert_equal "$(screen | grep -cE '^(░|▒|#){80}')" 2
}

@test "Ctrl-Z suspends the game and the menu, fg brings them back, and Ctrl-C saves and quits" {
    open_terminal 'dx-play --seed 7'
    for key_text in 'n:New game' 'Space:Enemies left'; do
        see "${key_text#*:}"
        press C-z
        see Stopped
        type_line 'clear; fg; echo "status=$?"'
        see "${key_text#*:}"
        press "${key_text%:*}"
    done
    eventually saved .turn 1
    press C-c
    see Continue
    press C-c
    terminal_is_restored 0
}

@test "closing the terminal keeps every turn and leaves nothing running" {
    open_terminal 'dx-play --new --seed 7'
    see 'Enemies left'
    press Space Space f
    see 'Your shot'
    session=$(session_id)
    teardown
    eventually none_running "$session"
    saved .turn 3
    dx-save delete
}

@test "after kill -9 of any member, the terminal is usable and the cause is shown" {
    open_terminal 'dx-play --new --seed 7'
    turn=0
    for member in dx-tui dx-engine dx-save dx-records dx-play; do
        see 'Enemies left'
        press f
        see 'Your shot'
        kill -9 "$(pgrep -o -x -s "$(session_id)" $member)"
        eventually none_running "$(session_id)" 1
        # With the script gone, the shell speaks before the screen has been restored.
        [ $member = dx-play ] || see 'status=137'
        [ $member = dx-play ] || see "$member was killed by signal 9"
        eventually modes_are_plain
        saved .turn $((++turn))
        type_line 'clear; dx-play --continue; echo "status=$?"'
    done
}

@test "an idle game uses no CPU" {
    [ -r /proc/self/status ] || skip 'this system has no /proc'
    open_terminal 'dx-play --new --seed 7'
    see 'Enemies left'
    wakings() { for pid in $(members "$(session_id)"); do grep ctxt_switches "/proc/$pid/status"; done; }
    settled() { before=$(wakings) && sleep 0.5 && [ "$(wakings)" = "$before" ]; }
    settled || settled || settled
}

@test "the menu takes a typed seed, asks before replacing a run, and the next game has a fresh seed" {
    open_terminal dx-play
    see 'New game'
    press e
    type_line 'Wq 地牢'
    eventually saved .seed '"Wq 地牢"'
    see 'Enemies left'
    press q
    see Continue
    press n
    see 'A run is in progress'
    press y
    see 'Enemies left'
    saved '.seed | test("^[0-9]+$")' true
    press q
    see Continue
    press t y
    eventually saved '.seed | test("^daily-[0-9]{4}-[0-9]{2}-[0-9]{2}$")' true
    assert_equal "$(dx-save history | wc -l)" 2
}

@test "the settings screen changes the language and the theme at once, and stores them" {
    floor '@.e'
    open_story
    press '=' 1 1
    see 语言
    press 2 3 Escape
    see 剩余敌人
    assert_equal "$(jq -c '[.language, .theme, .animation]' config/dx/config.json)" '["zh_CN","light",60]'
    assert_schema settings config/dx/config.json
}

@test "NO_COLOR leaves only attributes, and the light theme uses no pale colour" {
    floor '@.e$^S#' '#######' '>......'
    open_story 'NO_COLOR=1 TERM=xterm-256color'
    refute_regex "$(screen -e)" $'\e\\[([0-9]+;)*(3[0-8]|9[0-7])'
    teardown
    eventually lacks Enemies
    mkdir -p config/dx
    echo '{"theme":"light"}' >config/dx/config.json
    open_story TERM=xterm
    assert_regex "$(screen -e)" $'\e\\[31m'
    refute_regex "$(screen -e)" $'\e\\[(3[367]|4[0-7])m'
}

@test "a shot is animated, and the next key does not wait for it" {
    mkdir -p config/dx
    echo '{"animation":500}' >config/dx/config.json
    floor '@.........#'
    open_story
    press f
    see '@--'
    press d
    see '·@········'
    saved .turn 2
}

@test "a replay opens from the records, pauses, steps either way, jumps by floor, and changes nothing" {
    RULES=classic
    floor '@.>'
    DEPTH=2 next_floor '@.^'
    player '{"hp":1}'
    sit d d y d d
    before=$(find home -type f -exec cksum {} + | sort)
    open_terminal dx-play
    see 'New game'
    press r
    see 'spike trap'
    press Enter
    see 'Turn 4, paused'
    press Left
    see 'Turn 3, paused'
    press Up Up
    see 'Turn 0, paused'
    press Down
    see 'You enter floor 2'
    press + Space
    see 'You have died'
    press q
    see 'New game'
    assert_equal "$(find home -type f -exec cksum {} + | sort)" "$before"
}

@test "a mistake in the settings is shown, and the terminal is left usable" {
    mkdir -p config/dx
    printf '{\n"keys": {"fire": "ctrl-c"}}' >config/dx/config.json
    open_terminal dx-play 200 24
    see 'config.json:2: .keys.fire: escape, ctrl-c'
    terminal_is_restored 2
}

@test "--watch shows a bot playing, pauses, and stops" {
    open_terminal 'dx-play --bot dx-bot --watch --seed 7'
    see 'killing it'
    press Space
    see paused
    press q
    terminal_is_restored 0
}

@test "a bot that nobody watches leaves the terminal alone, so it can play in the background" {
    open_terminal 'dx-play --bot "dx-bot --policy rush" --seed 1 >out & wait $!'
    see 'status=0'
    grep -q 'seed 1, killed by' out
}

@test "dx-sim shows its progress on a terminal" {
    open_terminal 'dx-sim --seeds 1-100000 >/dev/null'
    see 'of 100000 runs'
    press C-c
}

@test "an expedition's pack, comparison, throwing, crafting and story work by keys" {
    RULES=expedition KINDS=')=items:axe'
    floor '@)...'
    player '{"pack":[{"kind":"knife","worn":true},{"kind":"gel","count":3}]}'
    open_story
    see 'I. The Well'
    press d
    see 'knife (equipped)'
    press g i 3 e u 3
    see 'You craft a gel bomb'
    press i 4 t
    see Throwing
    press Enter
    see 'Fire spreads'
    saved '[.player.pack[] | select(.worn).kind]' '["axe"]'
    press v
    see 'Achievements in this run'
}
