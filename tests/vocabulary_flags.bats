#!/usr/bin/env bats
# Each flag and trait of an actor.

load sandbox

@test "rooted, silenced and disarmed each refuse the player one kind of act" {
    local flag
    floor '.@n'
    for flag in '"rooted" ["hindered",null,null,null]' '"silenced" [null,null,"hindered",null]' \
        '"disarmed" [null,"hindered",null,"hindered"]'; do
        mod '"player": {"flags": ['"${flag% *}"']}'
        play 'preview a' 'preview d' 'preview skill 1' 'preview fire'
        assert_each code "${flag#* }"
    done
}

@test "rooted, silenced and disarmed hinder a monster in the same way" {
    base '"moves": {"spit": {"range": 3, "cooldown": 9, "do": {"damage": 1}}}, "enemies": {"monster": {"moves": ["spit"]}}'
    floor '@.m'
    monster '"flags": ["rooted"]'
    play '3*wait'
    assert_state '[picture, .player.hp]' '["@.m",99]'
    monster '"flags": ["silenced"]'
    play '3*wait'
    assert_state '[picture, .player.hp]' '["@m.",92]'
    monster '"flags": ["disarmed"]'
    play '3*wait'
    assert_state '[picture, .player.hp]' '["@m.",99]'
}

@test "silence stops a move that was announced" {
    floor '@.m'
    spell '"range": 3, "do": [{"effect": "glow"}]' '"effects": {"glow": {"flags": ["silenced"]}},
        "moves": {"spit": {"range": 3, "windup": 1, "do": {"damage": 1}}}, "enemies": {"monster": {"moves": ["spit"]}}'
    play wait 'skill 1'
    assert_state '[hurts, .threats]' '[[],[]]'
}

@test "the invulnerable take no damage of any kind" {
    floor '@d'
    zap '{"damage": 5}, {"strike": 100, "least_percent": 50}, "trap", "kill", {"push": 1}, {"effect": "glow"}' \
        '"enemies": {"dummy": {"flags": ["invulnerable"]}}, "effects": {"glow": {"damage": 3}}'
    assert_state hps '[20]'
}

@test "the unnoticed are seen, and the blind see, only from the next tile" {
    floor '@..m'
    mod '"player": {"flags": ["unnoticed"]}'
    play wait d d
    assert_each '.enemies[0].state' '["idle","idle","attack"]'
    monster '"flags": ["blind"]'
    play wait d d
    assert_each '.enemies[0].state' '["idle","idle","attack"]'
    spell '"do": [{"effect": "glow"}]' '"effects": {"glow": {"flags": ["blind"]}}'
    look 'skill 1'
    assert_state '[.visible, .enemies]' '[["1100"],[]]'
}

@test "the asleep lose their turns, and a blow can end it" {
    base '"effects": {"glow": {"flags": ["asleep"], "on": {"hurt": {"cure": "glow"}}}}'
    floor '@'
    chant '{"effect": "glow"}'
    assert_state '[.turn, .player.effects]' '[6,[]]'
    floor '@..m'
    play 'skill 1'
    assert_state '[.turn, hurts]' '[3,[4]]'
    zap '{"effect": "glow"}'
    assert_picture '@..m'
}

@test "afraid, charmed and frenzied change whom a monster fights, while they last" {
    floor '@.md..'
    spell '"range": 2, "do": [{"effect": "glow", "turns": 2}]' '"effects": {"glow": {"flags": ["charmed"]}}'
    play 'skill 1' wait wait
    assert_each '[picture, hps[1]]' '[["@.md..",16],["@.md..",12],["@m.d..",12]]'
    zap '{"effect": "glow"}' '"effects": {"glow": {"flags": ["frenzied"]}}'
    assert_state '[hps, .enemies[0].side]' '[[20,16],null]'
    floor '@.m...'
    spell '"range": 2, "do": [{"effect": "glow", "turns": 2}]' '"effects": {"glow": {"flags": ["afraid"]}}'
    play 'skill 1' wait wait
    assert_each '.enemies[0].x' '[3,4,3]'
}

@test "one that singles out the player shoots past a nearer ally, but not past one beside it" {
    base '"enemies": {"monster": {"shot_range": 6}}, "skills": {"spell": {"range": 6, "do": {"become": "ally"}}}'
    floor '@..d.m'
    monster '"flags": []'
    play 'skill 1'
    assert_state '[.player.hp, hps[0]]' '[100,16]'
    monster '"flags": ["singles_out"]'
    play 'skill 1'
    assert_state '[.player.hp, hps[0]]' '[96,20]'
    floor '@...dm'
    play 'skill 1'
    assert_state '[.player.hp, hps[0]]' '[100,16]'
}

@test "the inert never act, are no threat, and can still be struck" {
    floor '@m.' '...'
    monster '"flags": ["inert"]'
    play 'travel 2 0' a wait
    assert_each '[code, (.player | at), .player.hp, hps]' '[[null,[2,0],100,[20]],[null,[2,0],100,[10]],[null,[2,0],100,[10]]]'
}

@test "the wary go round a trap, all go round a peril, and those whom it spares go through" {
    floor '@.;m' '....'
    play wait
    assert_state '[picture, hps]' '["@.m. ....",[18]]'
    monster '"flags": ["wary"]'
    play '5*wait'
    assert_state '[hps, .player.hp < 100]' '[[20],true]'
    floor '@.!m' '....'
    base '"tiles": {"lava": {"spares": {"is": ["swims"]}}}'
    play wait
    assert_picture '@.!.' '...m'
    monster '"flags": ["swims"]'
    play wait
    assert_state '[picture, hps]' '["@.m. ....",[20]]'
    monster '"flags": ["floats"]'
    play wait
    assert_state '[picture, hps]' '["@.m. ....",[20]]'
}

@test "attack, damage, vulnerability and armor each change a blow in their own way" {
    floor '@n'
    mod '"player": {"traits": {"attack": 2, "damage": 50}}, "enemies": {"newt": {"traits": {"vulnerability": 100, "armor": 7}}}'
    play state d
    assert_each '[hits, .enemies[0].forecast.melee]' '[[[],29],[[29],29]]'
    zap '{"damage": 4}, {"damage": 1}' \
        '"player": {"traits": {"attack": 2, "damage": 50}}, "enemies": {"newt": {"traits": {"armor": 2}}}'
    assert_state hits '[4,1]'
}

@test "a bonus holds only under its condition" {
    floor '@,.'
    spell '"do": [{"damage": 10, "type": "fire"}]' '"player": {"bonuses": {"if": {"on": "moss"}, "resist": {"fire": 50}}}'
    play 'skill 1' d 'skill 1' d 'skill 1'
    assert_each hurts '[[10],[],[5],[],[10]]'
}

@test "a bonus may ask how the harm comes, and of what type it is" {
    floor '@m'
    spell '"range": 1, "do": [{"damage": 3, "type": "fire"}, {"damage": 3, "type": "cold"}]' '"enemies": {"monster": {"hp": 50, "bonuses": [
        {"if": {"by": "melee"}, "traits": {"vulnerability": -100}}, {"if": {"type": "fire"}, "traits": {"vulnerability": 100}}]}}'
    play d 'skill 1'
    assert_each hps '[[50],[41]]'
}

@test "the unheard are noticed only by a monster that is awake and faces them" {
    mod '"player": {"flags": ["unheard"]}, "noise": {"wake_percent": 100}'
    floor '@..m'
    local -A first_noticed=([west]=chase [north]=idle [east]=idle)
    for facing in west north east; do
        jq -c ".enemies[0].facing = \"$facing\"" floors.json >turned && mv turned floors.json
        play wait
        assert_state '.enemies[0].state' "\"${first_noticed[$facing]}\""
    done
    jq -c '.enemies[0] += {facing: "west", state: "sleep"}' floors.json >asleep && mv asleep floors.json
    play d d wait
    assert_state '.enemies[0].state' '"sleep"'
}
