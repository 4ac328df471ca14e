#!/bin/sh
# dx-play: wires the programs into a game. It holds no game logic.

version=@VERSION@

# The other programs lie beside this one, wherever a link to it may be.
self=$0
while [ -h "$self" ]; do
    target=$(readlink "$self")
    case $target in
    /*) self=$target ;;
    *) self=$(dirname "$self")/$target ;;
    esac
done
PATH=$(CDPATH='' cd -- "$(dirname "$self")" && pwd):$PATH

usage() {
    dx-tui --translate <<'END'
usage: dx-play [--new | --continue | --replay RUN] [FLAGS]

Plays Dungeon Explorer. With no action, it opens the main menu.

  --new               start a game; a live run in the slot moves to the history
  --continue          continue the slot's save
  --replay RUN        watch a run: a journal, a pack or a hash
  --seed S            the seed of a new game
  --daily             a new game on today's seed
  --rules R           classic, expedition, delve or a file; see dx-engine --list-rules
  --kit ID            a class of delve, or an expedition's kit once it is unlocked
  --slot NAME         which save; "default" by default
  --plain             typed commands and lines of text, for screen readers
  --practice          keep saves and records apart from the real ones
  --floors FILE       a practice game on these floors
  --player FILE       a practice game with these starting figures
  --bot COMMAND       a practice game played by this command
  --watch             show the bot's game
  --help              print this help
  --version           print the version
END
}

# say FORMAT ARGUMENT...: in the player's language.
say() {
    format=$(printf '%s\n' "$1" | dx-tui --translate)
    shift
    # shellcheck disable=SC2059 # it is this script's own, or its translation
    printf -- "$format" "$@"
}

# print_error FORMAT ARGUMENT...
print_error() {
    # The control characters of ASCII, and then those of UTF-8.
    printf 'dx-play: %s\n' "$(say "$@" | LC_ALL=C tr '\000-\037\177' '[?*]')" |
        LC_ALL=C sed "s/$(printf '\302[\200-\237]')/?/g" >&2
}

misuse() {
    print_error '%s (see dx-play --help)' "$(say "$@")"
    exit 2
}

set_action() {
    [ "${action:-$1}" = "$1" ] || misuse 'give only one of --new, --continue and --replay'
    action=$1
}

action='' kit='' run='' seed='' daily='' rules='' slot=default plain='' practice='' floors='' player='' bot='' watch=''

while [ $# -gt 0 ]; do
    flag=$1
    shift
    case $flag in
    --replay | --kit | --seed | --rules | --slot | --floors | --player | --bot)
        [ $# -gt 0 ] || misuse '%s needs a value' "$flag"
        flag=$flag=$1
        shift
        ;;
    esac
    value=${flag#*=}
    case $flag in
    --*=) misuse '%s needs a value' "${flag%=}" ;;
    --new | --continue) set_action "${flag#--}" ;;
    --replay=*) run=$value && set_action replay ;;
    --seed=*) seed=$value ;;
    --daily) daily=yes && set_action new ;;
    --rules=*) rules=$value ;;
    --slot=*) slot=$value ;;
    --kit=*) kit=$value ;;
    --plain) plain=yes ;;
    --practice) practice=yes ;;
    --floors=*) floors=$value practice=yes ;;
    --player=*) player=$value practice=yes ;;
    --bot=*) bot=$value practice=yes ;;
    --watch) watch=yes ;;
    --help) usage; exit ;;
    --version) echo "dx-play $version"; exit ;;
    *) misuse 'unknown flag %s' "$flag" ;;
    esac
done

[ -z "$watch" ] || [ -n "$bot" ] || misuse '--watch needs --bot'
[ -z "$daily" ] || [ -z "$seed" ] || misuse 'give --seed or --daily, not both'
[ "$(printf '%s\n' "$rules" "$floors" "$player" "$run" | grep -cx -e -)" -le 1 ] || misuse 'only one file can be "-"'
[ -z "$bot" ] || action=${action:-new}
# A mod's pack needs its rules.
case $action in
continue) unwanted=$seed$rules$player$kit ;;
replay) unwanted=$seed$player$kit ;;
*) unwanted='' ;;
esac
[ -z "$unwanted" ] || misuse '%s takes the seed, the rules and the player from the run' "--$action"

use_practice_folder() {
    real_home=$(dx-save home) || exit
    export DX_HOME="$real_home/practice"
    # The player's mods serve both kinds of game.
    if [ -d "$real_home/rules" ] && [ ! -e "$DX_HOME/rules" ]; then
        mkdir -p -- "$DX_HOME" && ln -s -- ../rules "$DX_HOME/rules"
    fi
}

[ -z "$practice" ] || use_practice_folder

# member ORDER COMMAND...: POSIX sh has no pipefail, so each member of a pipeline notes its own status.
member() {
    note=$work/status.$1
    shift
    "$@"
    echo "$? $1" >"$note"
} 2>>"$work/errors"

# screen ORDER FLAG...
screen() {
    order=$1
    shift
    [ -z "$plain" ] || set -- "$@" --plain --input 4 --output 5
    member "$order" dx-tui --lifeline 8 "$@"
}

# Shows each message in a file once. The copy of a pipe goes by its flag.
print_messages() {
    sed 's|^\([a-z-]*: \).*/dx-play\.[^/]*/--|\1--|' "$1" | awk '!told[$0]++' >&2
}

# Restores the terminal, shows what went wrong, and fails with the status of the first member that did.
finish_pipeline() {
    failure=0
    for note in "$work"/status.*; do
        read -r status name <"$note" || status=1 name=$note
        rm -f "$note"
        # 141 is a closed pipe, which follows from some other end.
        case $status in 0 | 141) continue ;; esac
        [ "$name" != generate_ahead ] || name=dx-gen
        if [ "$status" -gt 128 ]; then
            print_error '%s was killed by signal %s; every turn that was shown is saved' "$name" $((status - 128)) 2>>"$work/errors"
            [ -z "$modes" ] || dx-tui --reset 2>/dev/null
        elif [ "$name" = sh ]; then
            print_error 'the bot exited with status %s' "$status" 2>>"$work/errors"
        fi
        [ "$failure" -ne 0 ] || failure=$status
    done
    [ -z "$modes" ] || stty "$modes" 2>/dev/null </dev/tty
    print_messages "$work/errors"
    : >"$work/errors"
    return "$failure"
}

counting_flag() {
    if [ -n "$practice" ]; then echo --practice; else echo --strict; fi
}

choose_commands() {
    if [ -z "$bot" ]; then
        screen 5 ${first_game:+--hints}
    elif [ -n "$watch" ]; then
        screen 5 --watch | member 6 sh -c "$bot"
    else
        member 6 sh -c "$bot"
    fi
}

# Floors come on stdin; the arguments are the engine's. The shell opens both ends of the FIFO, so that a member
# which fails at its start cannot leave another waiting to open it.
# shellcheck disable=SC2094 # a FIFO is read and written in one pipeline
sitting() {
    member 2 dx-engine --translate --snapshots --rules-once "$@" --floors="${floors:-/dev/fd/3}" 3<&0 <"$work/commands" |
        member 3 dx-save track --slot="$slot" ${replace:+--replace} ${floors:+"--floors=$floors"} ${bot:+--few-syncs} |
        member 4 dx-records track --eager "$(counting_flag)" |
        choose_commands >"$work/commands"
}

# dx-gen works ahead, so it may fail on a floor that is never reached. The engine tries that floor itself when it comes
# to it, and names the fault then.
generate_ahead() {
    dx-gen "$@" 2>/dev/null
    status=$?
    [ "$status" -le 128 ] || return "$status"
}

generate() {
    [ -n "$floors" ] || member 1 generate_ahead "$@"
}

# The end of a run reaches the records even if the game was killed as it happened.
record_last_runs() {
    last_run=$(dx-save history | tail -n 1)
    for journal in "$last_run" "$(dx-save find --slot="$slot")"; do
        [ -z "$journal" ] || dx-replay --emit last -- "$journal" | dx-records track "$(counting_flag)"
    done >/dev/null
} 2>/dev/null

new_game() {
    [ -z "$daily" ] || seed=daily-$(date -u +%Y-%m-%d)
    set -- ${seed:+"--seed=$seed"} ${rules:+"--rules=$rules"}
    # A mistake in a flag or a file is told once, and before any run is moved aside.
    dx-engine --translate "$@" ${player:+"--player=$player"} ${floors:+"--floors=$floors"} ${kit:+"--kit=$kit"} \
        </dev/null >"$work/first" 2>"$work/told" || { print_messages "$work/told" && return 2; }
    [ -n "$practice" ] || dx-records allow <"$work/first" || return
    replace=yes
    generate "$@" --floor 1- | sitting "$@" ${player:+"--player=$player"} ${kit:+"--kit=$kit"}
    finish_pipeline
}

continue_game() {
    dx-save export --slot="$slot" >"$work/save" || return
    if [ -z "$floors" ]; then
        dx-save floors --slot="$slot" >"$work/kept-floors" || return
        [ ! -s "$work/kept-floors" ] || floors=$work/kept-floors
    fi
    replace=''
    generate --after "$work/save" | sitting --load "$work/save" --same-floors
    finish_pipeline
}

# For a subshell. It leaves the saves and the records as they are.
tutorial() {
    [ -n "$practice" ] || use_practice_folder
    practice=yes slot=tutorial kit='' floors='' player='' first_game=''
    new_game
}

replay() {
    # shellcheck disable=SC2094 # a FIFO
    member 1 dx-replay --serve ${rules:+"--rules=$rules"} -- "$1" <"$work/commands" | screen 2 --replay >"$work/commands"
    finish_pipeline
}

menu_documents() {
    dx-save list --json --slot="$own_slot" --others 9 && dx-records show --json --best || return
    if [ -n "$rules" ]; then
        dx-engine --rules="$rules" --seed 1 --fields rules,legend --translate </dev/null
    else
        dx-engine --list-rules >"$work/games" && dx-engine --list-rules --json
    fi
}

menu() {
    given_rules=$rules given_kit=$kit given_floors=$floors given_seed=$seed own_slot=$slot place=1
    while :; do
        rules=$given_rules floors=$given_floors daily=''
        menu_documents >"$work/menu" || return
        # The choice comes back a field a line, and a seed may hold line ends.
        shown_seed=$(printf %s "$given_seed" | tr '\n' ' ')
        screen 1 --menu --slot="$own_slot" --seed="$shown_seed" --game="${place:-1}" ${given_kit:+--no-kits} <"$work/menu" >"$work/choice"
        finish_pipeline || return
        { read -r choice; IFS= read -r slot; read -r _; IFS= read -r seed; read -r hash; read -r kit; read -r place; } <"$work/choice"
        [ "$seed" != "$shown_seed" ] || seed=$given_seed
        rules=${given_rules:-$(sed -n "${place:-1}p" "$work/games")} kit=${given_kit:-$kit}
        prepare_sitting
        case $choice in
        new) new_game ;;
        daily) daily=yes && new_game ;;
        tutorial) (tutorial) ;;
        continue) continue_game ;;
        recover) dx-save recover --slot="$slot" >/dev/null && continue_game ;;
        replay) rules='' && run=$(dx-save find "$hash") && replay "$run" ;;
        *) return 0 ;;
        esac || return
        given_seed=''
    done
}

prepare_sitting() {
    record_last_runs
    first_game=yes
    [ -z "$last_run$practice" ] || first_game=''
}

# rereadable PATH FLAG: several programs read each file, and a pipe can be read only once. Prints the path to use.
rereadable() {
    case $1 in
    - | /dev/stdin | /dev/fd/*) ;;
    *) [ -p "$1" ] || { printf %s "$1" && return; } ;;
    esac
    cat -- "$1" >"$work/$2" && printf %s "$work/$2"
}

is_shown() {
    [ -z "$bot" ] || [ -n "$watch" ]
}

# A fault in the settings or the terminal must show before a run is moved aside.
try_screen() {
    is_shown || return 0
    dx-tui --dump </dev/null && { [ -n "$plain" ] || dx-tui --reset; }
}

main() {
    case $action in
    new)
        try_screen || return
        prepare_sitting
        old=$(dx-save find --slot="$slot" 2>/dev/null)
        new_game || return
        [ -z "$old" ] || [ -n "$practice" ] || print_error 'the run that was in this slot is now in the history; dx-save(1) tells how to bring it back'
        ;;
    continue) prepare_sitting && continue_game ;;
    replay) replay "$run" ;;
    *) record_last_runs; menu ;;
    esac || return
    [ -z "$bot" ] || dx-records show
}

work=$(mktemp -d "${TMPDIR:-/tmp}/dx-play.XXXXXX") || exit 1
trap 'rm -rf "$work"' EXIT
mkfifo "$work/commands" "$work/lifeline" || exit 1
rules=$(rereadable "$rules" --rules) && floors=$(rereadable "$floors" --floors) &&
    player=$(rereadable "$player" --player) && run=$(rereadable "$run" --replay) || exit 2
modes=''
# Setting a terminal's modes would stop a job in the background.
[ -n "$plain" ] || ! is_shown || modes=$(stty -g 2>/dev/null </dev/tty)

# The members outlive a hang-up, and finish their writing when the screen closes its pipe.
trap '' HUP
# Only this shell holds the lifeline open, so however it dies, the screen finds out and the rest follows.
exec 9<>"$work/lifeline"
# Not by exec, whose descriptors some shells keep from the programs that they start.
(
    exec 9>&-
    trap 'rm -rf "$work"' EXIT
    main
) 8<"$work/lifeline" 4<&0 5>&1
