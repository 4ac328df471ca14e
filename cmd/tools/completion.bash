# Completes the dx programs. completions.sh adds the tables: _dx_program sets `flags`, `actions` and `takes_files`,
# and _dx_value sets `choices`, and `kind` to file, rules or other for a flag that takes a value.
# shellcheck shell=bash

# Readline completes file names when there is no reply, and knows best how to quote them.
_dx_reply() {
    local word
    for word; do
        if [[ $word == "$typed"* ]]; then COMPREPLY+=("$prefix$word"); fi
    done
}

_dx_reply_with_value() {
    local names
    read -ra names <<<"$choices"
    if [[ $kind == rules ]]; then
        mapfile -t names < <("${1%"${1##*/}"}dx-engine" --list-rules 2>/dev/null || printf '%s\n' "${names[@]}")
    fi
    _dx_reply "${names[@]}"
    if [[ $kind == other ]]; then
        compopt +o default 2>/dev/null
    elif [[ $prefix || ${#COMPREPLY[@]} -gt 0 ]]; then
        mapfile -t names < <(compgen -f -- "$typed")
        _dx_reply "${names[@]}"
        compopt -o filenames 2>/dev/null
    fi
    return 0
}

_dx() {
    local typed=$2 flag=$3 prefix='' flags='' actions='' takes_files='' choices='' kind='' words action
    COMPREPLY=()
    # Bash parts --flag=value at the =, unless the user has taken that out of COMP_WORDBREAKS.
    if [[ $typed == --*=* ]]; then
        flag=${typed%%=*} prefix=${typed%%=*}= typed=${typed#*=}
    elif [[ $flag == = ]]; then
        flag=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    _dx_value "${1##*/}$flag"
    if [[ $kind ]]; then
        _dx_reply_with_value "$1"
        return
    fi
    _dx_program "${1##*/}"
    for action in $actions; do
        if [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " == *" $action "* ]]; then actions=''; fi
    done
    if [[ $typed == -* || ! $actions$takes_files ]]; then actions=$flags; fi
    read -ra words <<<"$actions"
    _dx_reply "${words[@]}"
}
