#!/usr/bin/env bats
# The Chinese of the built-in games and the installed mods.

load helpers

faults() {
    jq -rf "$ROOT/tests/tools/translation_faults.jq" "$@"
}

@test "each text of a built-in game has its Chinese, with its figures, and each translation its original" {
    for file in "$ROOT"/lib/rules/*.json; do
        dx-engine --rules "$(basename "$file" .json)" --print-rules
    done >games.json
    run -0 faults games.json
    assert_output ''
}

# File by file, for a mod that rewords an entry would otherwise pass with the Chinese that it inherits.
@test "so does each text of an installed mod" {
    run -0 faults "$ROOT"/lib/rules/mods/*.json "$ROOT"/lib/rules/mods/*/*.json
    assert_output ''
}

@test "each kind of fault in a translation is found" {
    cat >rules.json <<'END'
{"name": "Game", "items": {
  "sound": {"name": "axe", "description": "Does 3.", "translations": {"zh_CN": {"name": "斧", "description": "伤害 3。"}}},
  "bare": {"name": "axe", "description": "Chops.", "translations": {"zh_CN": {"name": "斧"}}},
  "cut": {"translations": {"zh_CN": {"name": "斧"}}},
  "copied": {"name": "axe", "translations": {"zh_CN": {"name": "axe"}}},
  "tuned": {"description": "Does 4.", "translations": {"zh_CN": {"description": "伤害 3。"}}},
  "wide": {"name": "axe", "translations": {"zh_CN": {"name": "一把名字长得放不下的斧头"}}}}}
END
    run -0 faults rules.json
    assert_output 'name has no Chinese
items.bare.description has no Chinese
items.cut.name has no original
items.copied.name is not Chinese
items.tuned.description has other figures in Chinese
items.wide.name is too wide in Chinese'
}

# The later games are tuned and reworded from release to release, but classic's figures are frozen.
@test "the Chinese dx-game(6) has every figure that the English one gives for classic" {
    figures() { sed -n "/^\.S[hH] $2/,/^\.S[hH] /p" "$ROOT/man/$1" | grep -v '^\.\(Bl\|Bd\|IP\|PD\)' | grep -oE '[0-9]+([./][0-9]+)*' | sort -u; }
    figures dx-game.6 'THE CLASSIC GAME' >english
    figures dx-game.zh_CN.6 '经典$' >chinese
    grep -qx 12/18/24 english
    diff english chinese
}
