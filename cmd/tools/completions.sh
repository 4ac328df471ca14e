#!/bin/sh
# completions.sh bash|zsh|fish PROGRAM...: prints completions, made from each program's --help.
set -eu
shell=$1
shift

helps=$(for program; do echo "program: ${program##*/}" && LC_ALL=C "$program" --help || exit; done)

# One line a flag: the program, the flag, the name of its value or "-", the help, and the choices.
# They are a value such as all|last, or a list such as "careful, rush or random" that opens the help.
# An action has a line too, with "action" as its value, and so has an operand that is a file, with "operand".
rows=$(printf '%s\n' "$helps" | awk '
    /^program: / { name = $2 }
    /^(usage: .*\]|[a-z]+) \[?(FILE|RUN|DIR|A B)/ { print name "\t\toperand\t\t" }
    /^  --/ {
        value = $2 ~ /^[A-Z]+([,|x-]|$)|[|]/ ? $2 : "-"
        help = $0
        sub(value == "-" ? "^  [^ ]+ +" : "^  [^ ]+ [^ ]+ +", "", help)
        choices = value ~ /^[a-z]+[|]/ ? value : help ~ /^[a-z0-9]+(, [a-z0-9]+)* or [a-z ]+(;|$)/ ? help : ""
        sub(/( or a file)?(;.*)?$/, "", choices)
        gsub(/[|]|, | or /, " ", choices)
        gsub(/[]["\047\\:]/, "", help)
        print name "\t" substr($1, 3) "\t" value "\t" help "\t" choices
    }
    /^[a-z]+( [][A-Z. ]+)?  +[a-z]/ { print name "\t" $1 "\taction\t\t" }')

# shellcheck disable=SC2016 # these are awk's variables, and those of the shell that completes
case $shell in
bash)
    cat "$(dirname "$0")/completion.bash"
    program='
    !($1 in flags) { names = names " " $1; order[++count] = $1; flags[$1] = "" }
    $3 == "operand" { files[$1] = "yes"; next }
    $3 == "action" { actions[$1] = actions[$1] $2 " "; next }
    { flags[$1] = flags[$1] "--" $2 " " }
    $3 != "-" {
        kind = $2 == "rules" || $3 == "RULES" ? "rules" : $3 ~ /FILE|SAVE|RUN|DIR|COMMAND/ ? "file" : "other"
        values = values "    " $1 "--" $2 ") kind=" kind " choices=" q $5 q " ;;\n"
    }
    END {
        print "\n_dx_program() {\n    case $1 in"
        for (i = 1; i <= count; i++)
            print "    " order[i] ") flags=" q flags[order[i]] q " actions=" q actions[order[i]] q " takes_files=" files[order[i]] " ;;"
        print "    esac\n}\n\n_dx_value() {\n    case $1 in\n" values "    esac\n}\n\ncomplete -o default -F _dx" names
    }'
    ;;
zsh) program='
    !($1 in flags) { names = names " " $1; order[++count] = $1; flags[$1] = "" }
    $3 == "operand" { next }
    $3 == "action" { actions[$1] = actions[$1] $2 " "; next }
    $3 == "-" { flags[$1] = flags[$1] q "--" $2 "[" $4 "]" q " "; next }
    { flags[$1] = flags[$1] q "--" $2 "=[" $4 "]:value:" ($2 == "rules" || $3 == "RULES" ? "{compadd -- ${(f)\"$(dx-engine --list-rules)\"}; _files}" : $5 ? "{compadd " $5 "; _files}" : "_files") q " " }
    END {
        print "#compdef" names "\ncase $service in"
        for (i = 1; i <= count; i++) {
            first = actions[order[i]] ? q "1:action:(" actions[order[i]] ")" q " " : ""
            print order[i] ") _arguments " flags[order[i]] first q "*:file:_files" q " ;;"
        }
        print "esac"
    }' ;;
fish) program='
    $3 == "operand" { next }
    $3 == "action" { print "complete -c " $1 " -n __fish_use_subcommand -a " $2; next }
    $2 == "rules" || $3 == "RULES" { $5 = "(dx-engine --list-rules)" }
    { print "complete -c " $1 " -l " $2 ($3 == "-" ? "" : " -r") ($5 ? " -a " q $5 q : "") " -d " q $4 q }' ;;
*)
    echo "completions.sh: there is no shell $shell" >&2
    exit 2
    ;;
esac
printf '%s\n' "$rows" | awk -F '\t' -v q="'" "$program"
