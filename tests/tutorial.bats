#!/usr/bin/env bats
# The tutorial, and classic without fog.

load helpers
load tmux

# Each floor played as its lesson says.
LESSONS=('4*east 6*attack stairs y' 'wait north stairs y' '3*east 1+at+1+east stairs y' '2+at+5+east stairs y'
    '4*east 3*east wait fire+east fire+east stairs y'
    '2*east use+healing 4*east pickup equip+axe stairs+1 y 1')

# learn FLOORS [LINE...]: plays the lessons of so many floors in plain mode, and then these lines. A + is a space.
learn() {
    local lines
    read -ra lines <<<"${LESSONS[*]:0:$1} ${*:2}"
    commands "${lines[@]}" | tr + ' ' >typed
    rm -f replies && mkfifo replies
    # shellcheck disable=SC2094 # a FIFO
    dx-engine --rules tutorial --seed 1 <replies | tee states | dx-tui --plain --input 4 --output 5 4<typed 5>shown >replies
    sed -i '$d' states
}

games() {
    for name; do dx-engine --rules "$name" --seed 1 --fields rules,legend </dev/null; done >documents
}

@test "each lesson works as it is told: the boar, the troll and the goblins die without a blow" {
    learn 6 wait
    assert_state '[.floor, .kills.young_boar, .kills.door_troll, .kills.idler]' '[7,1,1,3]'
    assert_state .story '["lesson_1","lesson_1_done","lesson_2","lesson_2_done","lesson_3","lesson_3_done","lesson_4","lesson_4_done","lesson_5","lesson_5_shoot","lesson_5_done","lesson_6","lesson_6_equip","lesson_6_choose","lesson_7"]'
    assert_jq '[]' -sc 'map(select(.floor | IN(2, 3, 4)).events[] | select(.type == "hit" and .by == "melee"))' states
    # Surprise doubles an attack of 3, and the toad never gets its blow in.
    assert_jq '[["melee",6],["shot",3],["shot",3]]' -sc 'map(select(.floor == 5).events[] | select(.type | IN("hit", "hurt")) | [.by, .damage])' states
    assert_state '[(.player.skills | length), any(.player.pack[]; .kind == "spear")]' '[3,true]'
    grep -qF 'shove it with [1 at PLACE]' shown
}

@test "the pupil arrives hurt, drinks and equips, in either order, and knows only the skills that were taught" {
    learn 5 look
    assert_state '[.player.max_hp - .player.hp, [.player.skills[].id]]' '[12,["shove","firebolt"]]'
    learn 5 '2*east' use+healing
    assert_state '[.player.max_hp - .player.hp, .story[-1]]' '[0,"lesson_6_equip"]'
    learn 5 '6*east' pickup equip+axe use+healing
    assert_state '.story[-2:]' '["lesson_6","lesson_6_choose"]'
}

@test "one who stays on the marks is told so, and one who dies gets up again" {
    learn 1 '40*wait'
    assert_state '[.mode, .story - ["lesson_1", "lesson_1_done", "lesson_2"]]' '["play",["lesson_2_bruised","again"]]'
}

@test "a player who ignores the lessons can still win it" {
    assert_jq '["won",7]' -c '[.outcome, .floor]' <(dx-sim --rules tutorial --policy habit --seeds 1)
}

@test "the lesson stays on the screen, whole, with the player's own keys, in both languages" {
    learn 2 east wait
    settings '{"keys": {"skill1": "f5"}}'
    last_screen | grep -q '─ Pushing ─'
    last_screen | grep -qF '[f5].'
    LANGUAGE=zh_CN last_screen | grep -q '用 \[f5\]'
}

@test "a first start offers the tutorial, and Enter and n start classic as in release 1" {
    games classic expedition delve tutorial
    dx-tui --menu --dump <documents | grep -qE '\[l\] Tutorial +New here'
    choice() { dx-tui --menu --dump "$@" <documents | tail -n 7 | head -n 3 | xargs; }
    choice --keys l | grep -q '^tutorial default tutorial'
    assert_equal "$(choice --keys n)" 'new default classic'
    assert_equal "$(choice --keys enter)" 'new default classic'
    echo '{"type": "slot", "slot": "default"}' >>documents
    dx-tui --menu --dump <documents | grep -qE '\[l\] Tutorial +Learn'
}

@test "the menu's tutorial leaves the run in progress alone, and leads on to delve" {
    commands wait quit | dx-play --plain --new --seed 7 >/dev/null
    cp "$(dx-save find)" before
    commands l east quit q | dx-play --plain >shown
    grep -q 'You are the @' shown
    grep -q 'New game: Delve$' shown
    cmp before "$(dx-save find)"
    assert_equal "$(dx-save list --json | jq -r .slot)$(dx-save history)" default
}

@test "classic's new-game page turns the fog off, and the choice is kept with the save" {
    commands x 2 quit q | dx-play --plain --seed 7 >shown
    commands look | dx-play --plain --continue >shown
    assert_equal "$(grep -c 'out of sight, HP' shown)" \
        "$(dx-engine --seed 7 </dev/null | jq '.enemy_count - (.enemies | length)')"
}

@test "without fog every enemy is drawn where it is, and play is the same" {
    commands explore wait explore 'move north' '9*wait' >typed
    dx-engine --rules no_fog --seed 7 <typed >states
    dx-engine --rules no_fog --seed 7 --reveal <typed >truth
    assert_equal "$(jq -c '.enemies + .distant_enemies | map([.id, .x, .y, .hp]) | sort' states)" \
        "$(jq -c '.enemies | map([.id, .x, .y, .hp]) | sort' truth)"
    assert_schema state states
    assert_equal "$(dx-tui --dump --size 100x40 --keys m <states | tail -n 40 | head -n 39 | tr -cd erE | wc -c)" \
        "$(tail -n 1 states | jq .enemy_count)"
    echo '{"extends": "classic", "floors": {"reveal_map": true}}' >map.json
    cmp <(dx-engine --rules map.json --seed 7 --fields player,enemies,events <typed) \
        <(dx-engine --rules no_fog --seed 7 --fields player,enemies,events <typed)
}
