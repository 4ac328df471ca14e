#!/usr/bin/env bats
# Palettes, paints and light.

load helpers
load tmux

setup() {
    isolate
    rules '{palettes: {sandstone: null, slate: null, amethyst: null, lair: null,
        all: {ground: {background: "#404040"}, memory: "#0000c8"}}, floors: {sight: 4}}'
}

# paper X: the background of a tile in the floor's first row, as R;G;B.
paper() {
    last_screen --color --depth direct | grep -a -m1 ';48;' | awk -v x="$1" '{
        for (n = split($0, runs, "\033\\["); i++ < n;) {
            text = runs[i]; sub(/^[0-9;]*m/, "", text); gsub(/\302\267/, ".", text)
            if ((x -= length(text)) < 0) { sub(/m.*/, "", runs[i]); sub(/.*;48;2;/, "", runs[i]); print runs[i]; exit }
        } }'
}

@test "colours, light and looks change no hash" {
    RULES=expedition
    look wait
    cp states plain
    echo '{"extends": "expedition", "follows": "classic", "palettes": {"well": null, "x": {"light": "#FFEEDD"}},
        "tiles": {"water": {"drawn_as": "=", "paint": {"glow": "#000000"}}}, "enemies": {"rat": {"paint": {"foreground": "#123456"}}},
        "items": {"gel": {"paint": {"background": "#123456"}}}, "hazards": {"fire": {"paint": null}}}' >rules.json
    RULES=$PWD/rules.json
    look wait
    assert_equal "$(jq -c '[.rules, .hash]' states)" "$(jq -c '[.rules, .hash]' plain)"
    assert_equal "$(head -n 1 states | jq -c '.legend | [.follows, .rulebook.palettes.x.light, .rulebook.tiles.water.paint.glow]')" \
        '["classic","#ffeedd","#000000"]'
}

@test "a wrong colour or span is refused, with its place" {
    for color in red '#12345' '#1234567' '#12345g' ''; do
        echo "{\"extends\": \"classic\", \"palettes\": {\"x\": {\"light\": \"$color\"}}}" >bad.json
        assert_refused 2 'light: a colour is # and six' dx-engine --rules bad.json </dev/null
    done
    echo '{"extends": "classic", "palettes": {"x": {"from": 5, "to": 4}}}' >bad.json
    assert_refused 2 'x.to: the last floor is before the first' dx-engine --rules bad.json </dev/null
}

@test "light falls off from the player, and remembered ground takes the colour of memory" {
    floor '@.........'
    look 'move east' 'move east' 'move east' 'move east' 'move east'
    assert_equal "$(paper 6)" '64;64;64'
    assert_equal "$(paper 9)" '34;34;34'
    assert_equal "$(paper 0)" '0;1;40'
}

@test "the narrowest palette that holds a floor counts, and may come round again" {
    rules '{palettes: {lair: {from: 2, to: 2, every: 3, ground: {background: "#500000"}}}}'
    for case in '1 64;64;64' '2 80;0;0' '3 64;64;64' '5 80;0;0'; do
        DEPTH=${case% *}
        floor '@.'
        look
        assert_equal "$(paper 1)" "${case#* }"
    done
}

@test "a glow lights the ground within its radius" {
    rules '{items: {gold: {paint: {glow: "#c80000", glow_radius: 1}}}, floors: {sight: 0}}'
    floor '@..$'
    look
    assert_equal "$(paper 1)" '64;64;64'
    IFS=';' read -r red green _ <<<"$(paper 2)"
    ((red > 2 * green))
}

@test "with 16 colours or none the map has no backgrounds, and on a light screen they are pale" {
    floor '@.#B'
    look
    refute grep -q ';48;' <(last_screen --color --depth 16)
    settings '{"theme": "mono"}'
    refute grep -qE ';[34][0-8]' <(last_screen --color)
    settings '{"theme": "light"}'
    assert_equal "$(paper 1)" '207;207;207'
}

@test "only the face of a wall is drawn, and a tile may be drawn as another" {
    rules '{floors: {reveal_map: true}, tiles: {chute: {glyph: "v", drawn_as: ">"}}}'
    floor '######' '#@v###' '######' '######'
    type_in map
    assert_equal "$(grep '^#' shown | paste -sd ' ')" '#### #@># ####'
    last_screen | grep -q '▒@>▒  '
}
