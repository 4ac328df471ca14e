#!/usr/bin/env bats
# Each condition, once where it holds and once where it does not.

load sandbox

# judge yes|no CONDITION...: sets STEPS to steps that mark 1 for each condition that holds, and 2 for each that does not.
judge() {
    STEPS='' VERDICTS=''
    while (($#)); do
        STEPS+="${STEPS:+, }{\"do\": {\"count\": \"mark\", \"add\": 1, \"who\": \"player\"}, \"if\": $2,
            \"else\": {\"count\": \"mark\", \"add\": 2, \"who\": \"player\"}}"
        VERDICTS+="${VERDICTS:+,}\"$1\""
        shift 2
    done
}

assert_judged() {
    assert_state 'marks | map([null, "yes", "no"][.])' "[$VERDICTS]"
}

@test "conditions on who it is, and what state it is in" {
    floor '@.d'
    judge yes '{"hp_below": 51}' no '{"hp_below": 50}' yes '{"has": "glow", "at_least": 2}' \
        no '{"has": "glow", "at_least": 3}' no '{"has": "shield"}' yes '{"is": ["floats", "swims"]}' no '{"is": ["floats"]}' \
        yes '{"kind": "dummy"}' no '{"kind": "newt"}' yes '{"faction": "straw"}' no '{"faction": "straw", "who": "self"}' \
        no '"player"' yes '{"player": true, "who": "self"}' yes '"foe"' no '{"foe": true, "who": "player"}' \
        no '"boss"' no '"summoned"' no '"unaware"' no '"fleeing"' no '"announcing"' no '"holds_loot"' \
        yes '{"counter": "rage", "at_least": 3}' no '{"counter": "rage", "at_least": 4}' no '{"counter": "rage", "who": "self"}'
    zap '{"damage": 10}, {"effect": "glow"}, {"effect": "glow"}, {"count": "rage", "add": 3, "who": "target"}, '"$STEPS" \
        '"effects": {"glow": {"stacks": 5}}, "counters": {"rage": {}}, "factions": {"straw": {}},
        "enemies": {"dummy": {"faction": "straw", "flags": ["swims"]}}'
    assert_judged
}

@test "conditions on what a monster is up to" {
    floor '@.m'
    judge yes '"boss"' yes '"unaware"'
    zap "$STEPS" '"enemies": {"monster": {"boss": true}}'
    assert_judged
    judge yes '"fleeing"'
    zap '{"become": "fleeing"}, '"$STEPS"
    assert_judged
    judge yes '"announcing"' yes '"holds_loot"'
    spell "\"range\": 8, \"do\": [$STEPS]" '"moves": {"glare": {"range": 5, "windup": 3, "do": {"damage": 1}}},
        "enemies": {"monster": {"behavior": {"cast": "glare"}, "on": {"notice": {"steal": "gold"}}}}'
    play wait 'skill 1'
    assert_judged
    judge yes '"summoned"' no '"foe"'
    chant '{"summon": "dummy"}, {"area": {"burst": 1}, "affects": "friends", "do": ['"$STEPS"']}'
    assert_judged
}

@test "conditions on the player and the run, and not, any and a list" {
    DEPTH=3 floor '@'
    player '{"level": 4, "pack": [{"kind": "thing", "count": 2}, {"kind": "sword", "worn": true}, {"kind": "ring"}]}'
    judge yes '{"level": 4}' no '{"level": 5}' yes '{"carries": "thing", "at_least": 2}' \
        no '{"carries": "thing", "at_least": 3}' yes '{"wears": "sword"}' no '{"wears": "ring"}' yes '{"knows": "spell"}' \
        no '{"knows": "dash"}' yes '{"depth": 3}' no '{"depth": 4}' yes '{"every": 2}' no '{"every": 3}' yes '"alone"' \
        no '{"level": 4, "not": true}' yes '{"level": 5, "not": true}' yes '{"any": [{"level": 5}, {"depth": 3}]}' \
        no '{"any": [{"level": 5}, {"depth": 4}]}' no '[{"level": 4}, {"depth": 4}]' yes '[{"level": 4}, {"depth": 3}]'
    spell "\"do\": [$STEPS]"
    play '4*wait' 'skill 1'
    assert_judged
}

@test "conditions on where it stands" {
    floor '@..d.n'
    judge yes '{"on": "moss"}' no '{"on": "moss", "who": "self"}' yes '{"in": "mist"}' no '{"in": "mist", "who": "self"}' \
        no '"empty"' yes '{"within": 3}' no '{"within": 2}' yes '"lined_up"' no '"sees"' yes '{"sees": true, "who": "self"}' \
        yes '{"faces": true, "who": "self"}' yes '{"near": 2, "side": "friends"}' no '{"near": 1, "side": "friends"}' \
        yes '{"near": 5, "at_least": 2, "who": "self"}' no '{"near": 4, "at_least": 2, "who": "self"}' no '"alone"'
    zap '{"tile": "moss"}, {"hazard": "mist"}, '"$STEPS" '"enemies": {"dummy": {"sight": 2}}'
    assert_judged
    floor '@..' '..d'
    judge no '"lined_up"' yes '"sees"' yes '"alone"'
    zap "$STEPS"
    assert_judged
}

@test "conditions on what the steps before have done" {
    floor '@d.'
    judge no '"hit"' no '"killed"' yes '"moved"' no '"collided"'
    zap '{"push": 1}, '"$STEPS"
    assert_judged
    judge yes '"hit"' yes '"collided"' yes '"killed"' yes '{"amount": 30}' no '{"amount": 31}'
    zap '{"push": 2}, {"damage": 30}, '"$STEPS"
    assert_judged
    judge no '"hit"' no '"moved"'
    spell "\"range\": 8, \"do\": [$STEPS, {\"damage\": 1}, {\"push\": 1}]"
    play '2*skill 1'
    assert_judged
}

@test "a step on the user may ask what became of the targets" {
    floor '@dn'
    spell '"area": {"line": 2}, "do": [{"damage": 20}, {"count": "mark", "add": 1, "if": "killed"},
        {"count": "mark", "add": 2, "if": "hit"}, {"count": "mark", "add": 4, "if": "collided"}]'
    play 'skill 1'
    assert_state marks '[1,2]'
}

@test "conditions on what fired a hook" {
    floor '@n'
    judge yes '{"by": ["melee", "shot"]}' no '{"by": ["skill"]}' yes '{"type": ["cut"]}' no '{"type": ["fire"]}' \
        yes '"critical"' yes '{"amount": 20}' no '{"amount": 21}' yes '"unaware"'
    player '{"pack": [{"kind": "sword", "worn": true}]}'
    mod '"hits": {"dice": 1, "accuracy": 5, "critical_margin": 5, "critical_percent": 200},
        "items": {"sword": {"blow": {"parts": {"cut": 1}}, "on": {"hit": ['"$STEPS"']}}}'
    play d
    assert_judged
    judge no '"critical"' yes '{"by": ["skill"]}' yes '{"type": ["cold"]}'
    zap '{"damage": 1, "type": "cold"}' '"enemies": {"newt": {"on": {"hurt": ['"$STEPS"']}}}'
    assert_judged
}

@test "a monster faces the way that it last went or struck" {
    floor '@m' '..'
    spell '"range": 1, "do": ["swap", {"damage": 10}]' \
        '"enemies": {"monster": {"hp": 50, "bonuses": {"if": "faces", "traits": {"armor": 8}}}}'
    play wait d 'skill 1' a
    assert_each hits '[[],[2],[10],[2]]'
}

@test "conditions on the player's means, kit and safety" {
    ROOMS='{"x":0,"y":0,"w":1,"h":1}' floor '@.'
    judge yes '{"gold": 30}' no '{"gold": 31}' yes '{"mp": 50}' no '{"mp": 51}' yes '{"kit": "tester"}' no '{"kit": "other"}' yes '"safe"'
    chant "$STEPS" '"kits": {"other": {}}'
    assert_judged
    judge no '"safe"'
    spell "\"do\": [$STEPS]"
    play d 'skill 1'
    assert_judged
}

@test "conditions on which skill, move, item or effect fired a hook" {
    floor '@m'
    player '{"pack": [{"kind": "thing"}]}'
    spell '"do": [{"damage": 1}]' '"moves": {"spit": {"range": 1, "cooldown": 9, "do": {"damage": 1}}},
        "enemies": {"monster": {"behavior": {"cast": "spit"}}}, "effects": {"glow": {"damage": 1}},
        "items": {"thing": {"use": {"do": [{"damage": 1}, {"effect": "glow"}]}}}, "player": {"on": {"hurt": [
            {"count": "mark", "add": 1, "if": {"from_skill": "spell"}}, {"count": "mark", "add": 2, "if": {"from_move": "spit"}},
            {"count": "mark", "add": 3, "if": {"from_item": "thing"}}, {"count": "mark", "add": 4, "if": {"from_effect": "glow"}}]}}'
    play 'skill 1' 'use 1'
    assert_each marks '[[1,2],[3,4]]'
}

@test "a monster that was placed asleep is asleep, and an idle one is not" {
    FIGURES='"state":"sleep"' floor '@d'
    zap '{"damage": 6, "if": {"is": "asleep"}, "else": {"damage": 1}}'
    assert_state hps '[14]'
    floor '@d'
    play 'skill 1'
    assert_state hps '[19]'
}
