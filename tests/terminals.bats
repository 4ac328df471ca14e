#!/usr/bin/env bats
# What terminals send besides keys, and what they can show.

load helpers
load tmux

@test "a release, another button or the wheel neither plays nor stops the screen" {
    settings '{"animation":200}'
    floor '@.........#'
    open_story TERM=xterm-256color
    # An animation moves on only if the screen is not stuck waiting for a key.
    press f
    press_bytes '\033[<0;5;3m\033[<2;5;3M\033[<2;5;3m\033[<64;5;3M\033[<35;5;3M'
    see 'Your shot'
    see '@·········'
    assert_played '["fire"]'
}

@test "a click in the old form travels, and its bytes are not played" {
    floor '@....#'
    open_story TERM=xterm-256color
    # Column 68 is sent as a d.
    press_bytes '\033[M d#\033[M#d#\033[M $#\033[M#$#'
    see '···@·'
    assert_played '["travel 3 0"]'
}

@test "an arrow whose bytes come apart is that arrow within ESCDELAY, and nothing after it" {
    floor '...' '.@.' '...'
    open_story ESCDELAY=20000
    press_bytes '\033'
    sleep 0.2
    press_bytes OA
    assert_played '["move north"]'
    press C-c
    see status=0
    type_line 'clear; ESCDELAY=1 dx-play --practice --continue'
    see 'Welcome back'
    terminal send-keys -H 1b \; run 'sleep 0.05' \; send-keys O \; run 'sleep 0.05' \; send-keys D \; \
        send-keys -H 1b 5b \; run 'sleep 0.05' \; send-keys A
    assert_played '["move north"]'
}

@test "a paste plays nothing, even after a suspension, and fills in a seed" {
    paste() { terminal set-buffer "$1" \; paste-buffer -p; }
    open_terminal dx-play
    see 'New game'
    paste $'nq\n'
    press e
    see 'Type any text'
    paste $'sea 地牢\n'
    see '> sea 地牢_'
    press Enter
    see 'Enemies left'
    paste $'was fed\n'
    press C-z
    see Stopped
    type_line 'clear; fg'
    see 'Enemies left'
    paste 'sad'
    press Space
    assert_played '["wait"]'
}

@test "a direct-colour terminal gets the colours of the theme as RGB" {
    floor '@.e'
    open_story TERM=xterm-direct
    # The bar of HP is xterm's colour 34, that of MP its 33, and faint text its 244.
    for rgb in '0;175;0' '0;135;255' '128;128;128'; do
        assert_regex "$(screen -e)" "38;2;${rgb}m"
    done
}

@test "GNU screen gets ASCII symbols if it draws the others wide, and only then" {
    floor '#@..e#'
    mkdir -m 700 sockets
    for width_map in 'on:#@..e#' 'off:▒@··e▒'; do
        printf 'startup_message off\ncjkwidth %s\n' "${width_map%:*}" >screenrc
        open_story "TERM=xterm SCREENDIR=$PWD/sockets screen -U -c screenrc"
        see "${width_map#*:}"
        press q
        see status=0
        teardown
        eventually lacks status
        DX_HOME=${DX_HOME%/*}
    done
}

@test "the ASCII setting works with Chinese, and leaves no character of ambiguous width" {
    RULES=expedition
    settings '{"language":"zh_CN","symbols":"ascii"}'
    floor '#@..#'
    look
    dx-tui --dump --size 80x200 --keys '? = escape v' <states >shown
    grep -qF '#@..#' shown
    grep -q 剩余敌人 shown
    run "$PYTHON" -c 'import sys, unicodedata; print({c for c in sys.stdin.read() if unicodedata.east_asian_width(c) == "A"})' <shown
    assert_output 'set()'
}

@test "Chinese in a locale that cannot show it is English" {
    floor '@.e'
    look
    env -u LC_ALL LC_CTYPE=C LC_MESSAGES=C.UTF-8 LANGUAGE=zh_CN dx-tui --dump <states >shown
    grep -q 'Enemies left 1' shown
    grep -q 'e grunt' shown
    settings '{"language":"zh_CN"}'
    LC_ALL=C dx-tui --dump --keys '=' <states | tail -n 24 >shown
    grep -q 'needs a UTF-8 locale' shown
    refute grep -qF '??' shown
}
