#!/bin/sh
# completions.sh bash|zsh|fish PROGRAM...: prints completions, made from each program's --help.
set -eu
shell=$1
shift

# One line a flag: the program, the flag, the name of its value or "-", and the help. Then one for each action.
describe() {
    for program; do
        "$program" --help | awk -v name="${program##*/}" '
            /^  --/ {
                value = $2 ~ /^[A-Z]+([,|x-]|$)|[|]/ ? $2 : "-"
                help = $0
                sub(value == "-" ? "^  [^ ]+ +" : "^  [^ ]+ [^ ]+ +", "", help)
                gsub(/[]["\047\\:]/, "", help)
                print name "\t" substr($1, 3) "\t" value "\t" help
            }
            /^[a-z]+( [][A-Z. ]+)?  +[a-z]/ { print name "\t" $1 "\taction\t" }'
    done
}

describe "$@" | awk -F '\t' -v shell="$shell" -v q="'" '
    function choices(flag, value) {
        if (flag == "rules") return "classic expedition"
        if (flag == "policy") return "careful rush random"
        if (flag == "without") return "gear crafting food unknown"
        return value ~ /^[a-z]+[|]/ && gsub(/[|]/, " ", value) ? value : ""
    }
    !($1 in words) { names[++count] = $1; words[$1] = "" }
    $3 == "action" {
        actions[$1] = actions[$1] $2 " "
        if (shell == "fish") print "complete -c " $1 " -n __fish_use_subcommand -a " $2
        next
    }
    {
        list = choices($2, $3)
        if (list) offered["--" $2] = list
        if (shell == "bash") words[$1] = words[$1] "--" $2 " "
        if (shell == "zsh") words[$1] = words[$1] q "--" $2 ($3 == "-" ? "" : "=") "[" $4 "]" \
            ($3 == "-" ? "" : ":value:" (list ? "{compadd " list "; _files}" : "_files")) q " "
        if (shell == "fish") print "complete -c " $1 " -l " $2 ($3 == "-" ? "" : " -r") (list ? " -a " q list q : "") " -d " q $4 q
    }
    END {
        for (i = 1; i <= count; i++) all = all " " names[i]
        if (shell == "zsh") {
            print "#compdef" all "\ncase $service in"
            for (i = 1; i <= count; i++)
                print names[i] ") _arguments " words[names[i]] (actions[names[i]] ? q "1:action:(" actions[names[i]] ")" q " " : "") q "*:file:_files" q " ;;"
            print "esac"
        }
        if (shell != "bash") exit
        print "_dx() {\n    local words\n    case ${1##*/} in"
        for (i = 1; i <= count; i++) print "    " names[i] ") words=" q actions[names[i]] words[names[i]] q " ;;"
        print "    esac\n    case $3 in"
        for (n = split("--rules --policy --without --format --emit", flags, " "); n; n--)
            print "    " flags[n] ") words=" q offered[flags[n]] q " ;;"
        print "    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}\ncomplete -o default -F _dx" all
    }'
