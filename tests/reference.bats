#!/usr/bin/env bats
# The reference inside the game.

load helpers
load tmux

first_state() {
    dx-engine --rules "$1" --seed "${2:-1}" </dev/null >states
}

# ask LINE...: what plain mode answers about the last of the states, into `shown`.
ask() {
    rm -f replies && mkfifo replies
    # shellcheck disable=SC2094 # a FIFO
    { cat states && head -n 1 >sent; } <replies | dx-tui --plain --input 4 --output 5 4< <(commands "$@") 5>told >replies
    sed -n '/^> $/,$p' told >shown
}

@test "every monster, item, skill and tile of each game is listed, and has an article" {
    for game in classic expedition delve; do
        first_state $game
        jq -r '.legend | del(.tiles.player) | (.enemies, .items, .skills, .tiles, .hazards // {})[].name' states | sort -u >names
        ask 'reference monsters' 'reference items' 'reference skills' 'reference terrain'
        assert_equal "$(sed 's/^[A-Za-z]*: //; s/, /\n/g' shown | sort -u | comm -13 - names)" ''
        mapfile -t questions < <(sed -n '1~9s|^|/|p' names)
        ask "${questions[@]}"
        assert_equal "$(sed -n 's/ ([A-Z][a-z]*)$//p' shown | sort -u | comm -13 - <(sed -n '1~9p' names))" ''
        refute grep -q '[{}?]' shown
    done
}

@test "a monster's figures are the least and the most that the generator gives" {
    first_state classic
    for depth in 2 17; do
        jq -c ".floor = $depth" states >deep && mv deep states
        for seed in $(seq 40); do dx-gen --seed "$seed" --floor $depth; done >floors.json
        for kind in grunt archer; do
            ask "reference $kind"
            # shellcheck disable=SC2016 # jq's own variable
            assert_equal "$(grep -oP '^(HP|attack|defence): \K[-\d]+' shown | xargs)" "$(jq -rs --arg kind $kind \
                '[.[].enemies[] | select(.kind == $kind)] | [map(.hp), map(.attack), map(.defense)]
                | map([min, max] | unique | map(tostring) | join("-")) | join(" ")' floors.json)"
        done
    done
}

@test "a mod's figures show in its articles and its formulas" {
    echo '{"extends": "classic", "combat": {"player": {"soak": 7, "guard": 4}},
        "enemies": {"imp": {"glyph": "i", "name": "imp", "hp": {"base": 10, "per_floor": 2.5, "times": 2}, "spawn": [{"from": 3, "to": 5}]}}}' >mod.json
    first_state mod.json
    ask 'reference imp' 'reference defence'
    grep -qxF 'HP: 35 = (10 + 2.5F) x 2' shown
    grep -qx 'floors: 3-5' shown
    grep -qxF 'You take damage x 7 / (your defence + 11).' shown
}

@test "it does not give away what an unknown potion is" {
    expedition
    floor '@..'
    player '{"pack": [{"kind": "healing"}]}'
    for seed in 1 2 3; do
        dx-engine --rules expedition --seed $seed --floors floors.json --player player.json </dev/null >states
        ask '/potion' '/amber potion' '/potion of healing' 'reference items'
        cksum <shown >>sums
    done
    assert_equal "$(sort -u sums | wc -l)" 1
    ask '/amber potion'
    assert_equal "$(sed -n 's/^may be: //p' shown | sed 's/, /\n/g' | sort)" \
        "$(jq -r '.legend | .items[.rulebook.items | to_entries[] | select(.value.unknown_as == "potion").key].name' states | sort)"
}

@test "typing searches names before text, Escape backs out by steps, and no key spends a turn" {
    first_state expedition
    last_screen --keys '/ o g r' | grep -qE '^> O ogre +. O ogre'
    last_screen --keys '/ s l o w space c l u b' | grep -qE '^. O ogre'
    last_screen --keys '/ m a g e' | grep -q 'Nothing has those words'
    last_screen --keys '/ q q backspace backspace right' | grep -qF '[Items]'
    last_screen --keys '/ q escape' | grep -q 'Type to search'
    last_screen --keys '/ q escape escape' | grep -q 'Enemies left'
    LANGUAGE=zh_CN last_screen --keys '/ o g r e' | grep -qF "> O $(jq -r .legend.enemies.ogre.translations.zh_CN.name states)"
    ask /wait 'reference look at 1 east'
    assert_equal "$(cat sent)" quit
}

@test "it opens at what is looked at or held, and closes back onto that" {
    expedition
    floor '@.r.O'
    player '{"pack": [{"kind": "axe"}, {"kind": "salve"}]}'
    look
    last_screen --keys / | grep -qE '^> . .*rat '
    last_screen --keys 'x tab /' | grep -qE '^> O ogre'
    last_screen --keys 'x tab / /' | grep -q 'Looking: 4 east'
    last_screen --keys 'i down /' | grep -qE '^> \) bearded axe'
    last_screen --keys 'i down / escape' | grep -qF '> [1] bearded axe'
}

@test "the menu has the reference of the chosen game, on the screen and in plain mode" {
    for game in classic expedition; do dx-engine --rules $game --seed 1 --fields rules,legend </dev/null; done >documents
    dx-tui --menu --dump --keys 'g / o g r e' <documents | tail -n 24 | grep -q '^> O ogre'
    dx-tui --menu --plain --input 4 --output 5 4<<<$'/\nelite\n\nq' 5>shown <documents | grep -qx quit
    grep -qx 'elite (Monsters)' shown
}
