#!/bin/bash
# Prints the template of lib/text/programs: the errors and listings that players see, and the help of their programs.
# Run it at the top of the tree, with the programs on the PATH.
set -eu -o pipefail
shopt -s nullglob

helps() {
    echo 'N_("usage: dx-play [--new | --continue | --replay RUN] [FLAGS]")'
    for program in dx-play dx-tui dx-save dx-records dx-replay; do LC_ALL=C $program --help; done |
        sed -E '/^usage: |^$/d; s/.*  //; s/^--[^ ]+ [^ ]+ //; s/["\\]/\\&/g; s/.*/N_("&")/'
}

errors() {
    xgettext -k --force-po --no-location --from-code=UTF-8 -o - "$@" | sed s/=CHARSET/=UTF-8/
}

msgcat --use-first --no-wrap --no-location \
    <(helps | errors -LC -kN_ -) \
    <(errors -kfail:2 -kfail_at:3 -kfail_check:2 -kerror_append:2 -kfail_system:4 -kcli_misuse -kcli_choice -kgettext \
        --flag={fail:2,fail_at:3,fail_check:2,error_append:2,cli_misuse:1}:c-format \
        lib/{base,json,store}/*.[ch] lib/wire/{rules_names,save_json}.c cmd/{cli,setup}.c \
        cmd/dx-{save,records,replay,tui}{/*,/*/*,*}.c) \
    <(errors -k_ cmd/cli.c cmd/dx-{save,records}{/*,*}.c) \
    <(errors -LShell -kmisuse -kprint_error cmd/dx-play.sh 2>/dev/null) |
    # Patterns with no words, and the names of flags.
    msggrep --no-wrap -K -E -e '(^|[ "(])[a-zA-Z]{2}'
