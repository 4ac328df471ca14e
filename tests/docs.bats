#!/usr/bin/env bats
# The manual against the programs.

load helpers

@test "every example in the README and the man pages runs, and prints what it says" {
    mkdir bin && ln -s "$PYTHON" bin/python3
    export PATH=$PWD/bin:$PATH PYTHONPATH=$ROOT/lib/python
    run "$PYTHON" "$ROOT/tests/tools/run_examples.py" "$ROOT/README.md" "$ROOT"/man/*
    assert_output "$(cat "$ROOT/README.md" "$ROOT"/man/* | grep -c '^\$ ') examples"
}

@test "each flag in --help is in the man page and the completions" {
    mkdir completions
    for shell in bash zsh fish; do sh "$ROOT/cmd/tools/completions.sh" $shell "$BUILD"/bin/dx-* >completions/$shell; done
    for program in "$BUILD"/bin/dx-*; do
        bash=$(grep -F "${program##*/})" completions/bash) zsh=$(grep -F "${program##*/})" completions/zsh)
        for flag in $("$program" --help | sed -n 's/^  --\([a-z-]*\).*/\1/p'); do
            grep -qE "^\.It .*[ ,]-$flag( |$)" "$ROOT/man/${program##*/}.1" || fail "${program##*/}: --$flag"
            [[ $bash == *"--$flag "* && $zsh == *"'--$flag"* ]] || fail "${program##*/}: --$flag is not completed"
            grep -qF "complete -c ${program##*/} -l $flag " "completions/fish"
        done
    done
}

@test "the README lists every man page, and dx-protocol(7) every command and event" {
    for page in "$ROOT"/man/*; do
        grep -qF "(man/${page##*/})" "$ROOT/README.md" || fail "${page##*/}"
    done
    for name in $(grep -ohP 'X\((VERB|EVENT)_\w+, +"\K\w+' "$ROOT"/lib/model/{command,event}.h); do
        grep -qE "^\.It .*\b$name\b" "$ROOT/man/dx-protocol.7" || fail "$name"
    done
}
