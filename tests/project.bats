#!/usr/bin/env bats
# The shape of the code.

load helpers

@test "includes point one way, from cmd down to base" {
    local below=''
    cd "$ROOT/lib"
    for layer in base grid json model gen play bot wire session text store env; do
        below="$below|$layer"
        run grep -rnP "#include \"(?!(${below#|})/)" --include='*.[ch]' $layer
        [ ! -d $layer ] || assert_output ''
    done
    assert_equal "$(find . -mindepth 1 -maxdepth 1 | grep -vE "/(rules|python$below)$")" ''
}

@test "the pure layers use no floating point, clock, file, jansson or mutable global" {
    run grep -rnE '\b(float|double|jansson|FILE|getenv|time\.h)\b' "$ROOT"/lib/{grid,model,gen,play}
    assert_output ''
    run sh -c 'nm "$@" | grep -E " [bBC] "' sh "$BUILD"/obj/lib/{base,grid,model,gen,play,play/*}/*.o
    assert_output ''
}

@test "only cmd prints errors and exits" {
    run grep -rnE '\b(stderr|_?exit\()' --include='*.[ch]' "$ROOT/lib"
    assert_output ''
}

@test "the screen links no rules" {
    nm "$BUILD/bin/dx-engine" | grep -q game_play
    run nm "$BUILD/bin/dx-tui"
    assert_output --partial ui_draw
    refute_output --regexp 'game_|floor_generate|formula_|rules_|ruleset_|BUILT_IN'
}

@test "no C file tests a ruleset's name" {
    run grep -rnE '"(classic|expedition)"' --include='*.[ch]' "$ROOT/lib" "$ROOT/cmd"
    assert_output ''
}

@test "the generated schemas and the rules reference are up to date" {
    for name in rules floor player save; do
        "$BUILD/describe" $name | diff "$ROOT/schemas/$name.schema.json" -
    done
    # shellcheck disable=SC2094 # both only read it
    "$BUILD/describe" manual <"$ROOT/man/dx-rules.5" | diff "$ROOT/man/dx-rules.5" -
}

# The names in an X-macro list.
listed() {
    sed -n "/^#define $2(X)/,/^typedef/p" "$ROOT/$1" | grep -oP 'X\(\w+, +"\K\w+' | jq -Rnc '[inputs]'
}

@test "the schemas list every error code, event and key action" {
    cd "$ROOT/schemas"
    assert_equal "$(jq -c .properties.error.properties.code.examples state.schema.json)" "$(listed lib/model/command.h REFUSALS)"
    assert_equal "$(jq -c '."$defs".event.properties.type.examples' state.schema.json)" "$(listed lib/model/event.h EVENT_TYPES)"
    assert_equal "$(jq -c '.properties.keys.propertyNames.anyOf[0].enum[1:]' settings.schema.json)" "$(listed cmd/dx-tui/input/keys.h KEY_ACTIONS)"
}

@test "the signature is as it was: if play was meant to change, make goldens" {
    assert_equal "$(sh "$ROOT/tests/tools/signature.sh" "$BUILD/bin")" "$(cat "$ROOT/tests/signature")"
}
