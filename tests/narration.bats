#!/usr/bin/env bats
# What the log says: of blows, items and effects, and of chains, terrain, sides and being held.

load sandbox
load tmux

# told LANGUAGE COMMAND...: what plain mode says after its first prompt.
told() {
    # The sandbox and type_in each have a file named replies.
    mkdir -p plain && cp floors.json plain/
    (cd plain && LANGUAGE=$1 type_in "${@:2}" 2>/dev/null && sed '1,/^> /d' shown)
}

# tells EVENTS ENGLISH [CHINESE]: the sentences for these events, put in the first state of the story.
tells() {
    local language expected
    [ -f first ] || engine </dev/null >first
    jq -c ".events = [$1]" first >staged
    for language in en:"$2" ${3:+zh_CN:"$3"}; do
        expected=${language#*:}
        LANGUAGE=${language%%:*} dx-tui --dump --size 400x24 <staged >shown
        assert_equal "$(sed -n '/^──/,23p' shown | sed '1d; /^$/d')" "$expected"
    done
}

RAT='enemy: 1, kind: "rat"' OTHER_RAT='enemy: 2, kind: "rat"' SLIME='enemy: 3, kind: "slime"'

@test "a blow is one sentence, with its grade, what resisted it, what it left and its kill" {
    RULES=expedition
    floor '@'
    player '{"pack": [{"kind": "club", "worn": true}]}'
    tells "{type: \"grade\", $SLIME, by: \"critical\"}, {type: \"hit\", $SLIME, by: \"melee\", part: \"legs\", damage: 9},
        {type: \"resist\", $SLIME, amount: 6}, {type: \"kill\", $SLIME, xp: 3, gold: 2}" \
        'You critically hit the slime for 9 (6 blunt damage resisted), killing it (+3 XP, +2 gold).' \
        '你对史莱姆打出暴击，造成 9 点伤害（钝击抗性抵消 6），将其击杀（经验 +3，金币 +2）。'
    tells "{type: \"grade\", $RAT, by: \"graze\", on_player: true}, {type: \"block\", $RAT, on_player: true},
        {type: \"hurt\", $RAT, by: \"melee\", part: \"arms\", on_player: true, damage: 2}, {type: \"effect_start\", effect: \"poison\", turns: 6}" \
        'The sewer rat grazes your arms for 2 (partly blocked), leaving you poisoned.' \
        '阴沟鼠擦中你的手臂，造成 2 点伤害（被格挡了一部分），使你中毒。'
}

@test "a gain that lasts a turn is told only as it starts" {
    RULES=delve
    floor '@'
    tells '{type: "effect_start", effect: "poised", turns: 1}' 'You are poised (+2 attack).'
    tells '{type: "effect_end", effect: "poised"}, {type: "effect_end", effect: "hasted"}' 'You are no longer hasted.'
}

@test "like blows are merged, and a monster that was just named is it" {
    RULES=expedition
    floor '@'
    local bite='type: "hurt", by: "melee", on_player: true' blast='type: "hit", by: "skill", skill: "firestorm"'
    tells "{$bite, $RAT, damage: 2}, {$bite, $SLIME, damage: 5}, {$bite, $OTHER_RAT, damage: 3}" \
        '2 sewer rats hit you for 2+3. The slime hits you for 5.' '2 只阴沟鼠击中你，造成 2+3 点伤害。史莱姆击中你，造成 5 点伤害。'
    tells "{type: \"skill\", skill: \"firestorm\"}, {$blast, $RAT, damage: 4}, {$blast, $SLIME, damage: 9},
        {type: \"kill\", $SLIME, gold: 1}, {$blast, $OTHER_RAT, damage: 5}" \
        'Your firestorm hits 2 sewer rats and the slime for 4, 5 and 9, killing the slime (+1 gold).'
    tells "{type: \"hit\", $RAT, by: \"melee\", damage: 4}, {$bite, $RAT, damage: 2}" 'You hit the sewer rat for 4. It hits you for 2.'
}

@test "what a monster walks into is not blamed on the blow before" {
    RULES=expedition
    floor '@'
    local hit="{type: \"hit\", $RAT, by: \"melee\", damage: 4}" burning="{type: \"effect_start\", $RAT, effect: \"burning\", turns: 4}"
    tells "$hit, $burning" 'You hit the sewer rat for 4, leaving it burning.'
    tells "$hit, {type: \"enemy_move\", $RAT}, $burning" 'You hit the sewer rat for 4. It is burning.'
}

@test "a collision, and what a relic adds to it, are one sentence" {
    RULES=delve
    floor '@'
    local wolf='enemy: 1, kind: "wolf"' yeti='enemy: 2, kind: "yeti"'
    tells "{type: \"push\", $wolf, from: {x: 1, y: 0}, x: 2, y: 0}, {type: \"collide\", $wolf, other: 2, other_kind: \"yeti\"},
        {type: \"hit\", $wolf, by: \"collision\", damage: 4}, {type: \"hit\", $yeti, by: \"collision\", damage: 4},
        {type: \"hit\", $wolf, by: \"item\", item: \"war_drum\", damage: 2}, {type: \"kill\", $wolf, gold: 2}, {type: \"kill\", $yeti}" \
        'The wolf slams into the yeti for 4, takes 4 (+2 from war drum) and dies (+2 gold). The yeti dies.'
    local slam="{type: \"collide\", $wolf, other: 2, other_kind: \"yeti\"}, {type: \"hit\", $wolf, by: \"collision\", damage: 3}"
    tells "$slam, {type: \"hit\", $yeti, by: \"collision\", damage: 3}" \
        'The wolf slams into the yeti for 3 each.' '狼撞上雪人，双方各受 3 点伤害。'
    tells "$slam, {type: \"hit\", $yeti, by: \"collision\", damage: 1}" \
        'The wolf slams into the yeti for 1 and takes 3.' '狼撞上雪人，造成 1 点伤害，自己也受到 3 点伤害。'
}

@test "a boss's second phase and death, a blast, a crash and a rise in attack have sentences of their own" {
    RULES=delve
    floor '@'
    local tusk='enemy: 1, kind: "old_tusk"' barrel='enemy: 2, kind: "barrel"'
    tells "{type: \"unleash\", $tusk, move: \"great_charge\"}, {type: \"kill\", enemy: 3, kind: \"statue\", indirect: true},
        {type: \"effect_start\", $tusk, effect: \"stunned\", turns: 2},
        {type: \"hit\", $tusk, by: \"move\", move: \"great_charge\", indirect: true, other: 1, other_kind: \"old_tusk\", damage: 10},
        {type: \"transform\", enemy: 1, kind: \"mad_tusk\", other_kind: \"old_tusk\"}" \
        'The Old Tusk smashes into the statue, takes 10 and is stunned! The Old Tusk rises for a second phase, as the Maddened Tusk!' \
        '老獠牙一头撞碎石像，受到 10 点伤害，随即眩晕！老獠牙进入第二阶段，化为狂暴老獠牙！'
    tells "{type: \"hit\", $tusk, by: \"melee\", damage: 5}, {type: \"kill\", $tusk, gold: 20}, {type: \"raise\", figure: \"attack\", value: 4, change: 1}" \
        'You hit the Old Tusk for 5. The Old Tusk dies at last (+20 gold)! Your attack rises to 4!' \
        '你击中老獠牙，造成 5 点伤害。老獠牙轰然倒下，再也起不来了（金币 +20）！你的攻击提升至 4！'
    local blast='type: "hit", kind: "boar", by: "nature", indirect: true, other: 2, other_kind: "barrel", damage: 9'
    tells "{type: \"hit\", $barrel, by: \"melee\", damage: 5}, {type: \"kill\", $barrel}, {$blast, enemy: 4}, {$blast, enemy: 5}" \
        'You hit the powder barrel for 5. The powder barrel explodes! 2 boars take 9 each from the blast.' \
        '你击中火药桶，造成 5 点伤害。火药桶炸了！2 头野猪被炸到，各受到 9 点伤害。'
}

@test "a summons is one sentence, with what the newcomers were given" {
    RULES=delve
    floor '@'
    tells '{type: "skill", skill: "shape_hound"}, ({enemy: (1, 2), kind: "clay_hound", ally: true} | . + ({type: "summon"},
        {type: "raise", figure: "attack", value: 5}, {type: "raise", figure: "max_hp", value: 10}, {type: "heal", amount: 4}))' \
        'You summon 2 clay hounds (attack 5, 10 HP).' '你召唤了 2 只陶犬（攻击 5，HP 10）。'
}

@test "no sentence can be taken for another monster's" {
    RULES=delve
    floor '@'
    local hit='type: "hit", by: "melee", damage: 4' bite='type: "hurt", by: "melee", on_player: true, damage: 2'
    tells "{$hit, $RAT}, {$bite, $RAT}" 'You hit the rat for 4. It hits you for 2.' '你击中老鼠，造成 4 点伤害。老鼠击中你，造成 2 点伤害。'
    tells "{$hit, $RAT}, {$bite, $RAT}, {type: \"flee\", enemy: 2, kind: \"boar\"}" \
        'You hit the rat for 4. The rat hits you for 2. The boar flees.'
    tells "{$hit, $RAT}, {type: \"kill\", $RAT}, {type: \"flee\", $OTHER_RAT}" \
        'You hit the rat for 4, killing it. Another rat flees.' '你击中老鼠，造成 4 点伤害，将其击杀。另一只老鼠转身逃跑。'
    tells "{$hit, $RAT}, {type: \"kill\", $RAT}, {$hit, $OTHER_RAT}" \
        'You hit 2 rats for 4 each, killing a rat.' '你击中 2 只老鼠，各造成 4 点伤害，击杀了其中 1 只老鼠。'
    tells '{type: "notice", kind: "rat", enemy: (1, 2)}, {type: "notice", kind: "boar", enemy: 3}' \
        '2 rats and the boar notice you.' '2 只老鼠和 1 头野猪发现了你。'
}

@test "a collision names the wall or the player that was in the way" {
    RULES=delve
    floor '@'
    local knock='by: "collision", damage: 4'
    tells "{type: \"collide\", $RAT, tile: \"wall\"}, {type: \"hit\", $RAT, $knock}" \
        'The rat slams into the wall for 4.' '老鼠撞上墙，受到 4 点伤害。'
    tells "{type: \"collide\", $RAT}, {type: \"hit\", $RAT, $knock}, {type: \"hurt\", on_player: true, $knock}" \
        'The rat slams into you and takes 4. You take 4 from the collision.' '老鼠撞到你身上，受到 4 点伤害。你被撞，受到 4 点伤害。'
}

@test "the engine says which tile was struck" {
    floor '@d#'
    zap '{"push": 1}'
    assert_state 'events("collide") | map(.tile)' '["wall"]'
}

@test "a bat's retreat, a falling prop and the ends of effects have words of their own" {
    RULES=delve
    floor '@'
    tells '{enemy: 1, kind: "bat"} | . + ({type: "hurt", by: "melee", on_player: true, damage: 2},
        {type: "push", from: {x: 1, y: 0}, x: 3, y: 0}, {type: "effect_start", effect: "sated", turns: 3})' \
        'The vampire bat hits you for 2. It darts back 2 east. It is sated.'
    tells "{type: \"hit\", $RAT, by: \"nature\", indirect: true, other: 2, other_kind: \"pit_prop\", damage: 6}" \
        'The rat takes 6 as the pit prop comes down.' '老鼠被倒塌的坑道支柱砸中，受到 6 点伤害。'
    tells '{type: "effect_end", effect: "burning"}' 'You are no longer burning.' '你身上的火熄灭了。'
    tells "{type: \"effect_start\", $RAT, effect: (\"stunned\", \"burning\"), turns: 2}" \
        'The rat is stunned and burning.' '老鼠眩晕并燃烧。'
}

@test "a story's title does not stand bare" {
    RULES=delve
    floor '@'
    engine </dev/null | jq -c '.events = [{type: "story", story: "tusk_falls"}]' >states
    dx-tui --dump <states | grep -F 'New in your story: The collar.'
    LANGUAGE=zh_CN dx-tui --dump <states | grep -F '解锁故事「项圈」。'
}

@test "a gift of attack is told" {
    floor '@'
    chant '{"give": {"attack": 2}}'
    assert_state 'events("raise") | map([.figure, .change])' '[["attack",2]]'
}

@test "harm names its cause, a pull is no push, and a thing is not killed" {
    RULES=delve
    floor '@'
    local swing='type: "hit", by: "melee", damage: 3'
    tells "{$swing, $RAT}, {type: \"kill\", $RAT}, {$swing, enemy: 2, kind: \"statue\"}, {type: \"kill\", enemy: 2, kind: \"statue\"}" \
        'You hit the rat and the statue for 3 each, killing the rat, destroying the statue.' \
        '你击中老鼠和石像，各造成 3 点伤害，击杀了老鼠，摧毁了石像。'
    tells '{type: "hurt", enemy: 1, kind: "bramble", by: "nature", on_player: true, damage: 2}' \
        'You take 2 from striking the bramble.' '你被荆棘怪反伤，受到 2 点伤害。'
    tells "{type: \"hit\", $RAT, by: \"effect\", effect: \"bleeding\", indirect: true, damage: 3}" \
        'The rat takes 3 from moving while bleeding.' '老鼠移动时因流血受到 3 点伤害。'
    tells "{type: \"hit\", $RAT, by: \"melee\", indirect: true, damage: 3}" 'The rat takes 3 from something unseen.'
    tells "{type: \"unleash\", enemy: 2, kind: \"lodestone_beetle\", move: \"draw_in\"}, {type: \"push\", on_player: true, from: {x: 2, y: 0}, x: 0, y: 0},
        {type: \"effect_start\", effect: \"wet\", turns: 4}" \
        'The lodestone beetle uses its lodestone pull. You are pulled 2 west. You are wet.' '磁石甲虫使出了「磁吸」。你被拉向西 2 格。你浑身湿透了。'
}

@test "a fight's log is spared cooldowns that only shorten, and figures and verbs that would mislead" {
    RULES=delve
    floor '@'
    local miner='enemy: 1, kind: "dead_miner"'
    tells "{type: \"hit\", $miner, by: \"melee\", damage: 13}, {type: \"heal\", $miner, amount: 3}, {type: \"refresh\", skill: \"shove\", cooldown: 4}" \
        'You hit the dead miner for 13. It goes down, but clings on with 3 HP.' '你击中亡灵矿工，造成 13 点伤害。亡灵矿工倒下了，却还剩 3 HP 没死透。'
    tells '{type: "trap", damage: 0}' 'The trap does you no harm.' '陷阱没能伤到你。'
    tells '{type: "summon", enemy: 1, kind: "barrel", ally: true}' 'A powder barrel appears.' '火药桶出现了。'
}

@test "what a weakness adds is told as part of the damage" {
    RULES=expedition
    floor '@'
    player '{"pack": [{"kind": "club", "worn": true}]}'
    tells "{type: \"hit\", $SLIME, by: \"melee\", damage: 6}, {type: \"weakness\", $SLIME, amount: 3}" \
        'You hit the slime for 6 (includes +3, weak to blunt).' '你击中史莱姆，造成 6 点伤害（含钝击弱点 +3）。'
}

@test "items and effects say what they did" {
    RULES=expedition
    floor '@'
    tells '{type: "pickup", item: "arrow", count: 3}, {type: "pickup", item: "vigour", count: 1}, {type: "pickup", item: "arrow", count: 2},
        {type: "pickup", item: "vigour", count: 1}, {type: "pickup", item: "gold", count: 7, amount: 7}' \
        'You pick up 5 arrows, 2 potions of vigour and 7 gold.' '你捡到了箭 x5、活力药水 x2 和 7 金币。'
    tells '{type: "use", item: "inky_potion"}, {type: "identify", item: "healing", look: "inky_potion"}, {type: "heal", item: "healing", amount: 12}' \
        'You drink the inky potion: it is a potion of healing (+12 HP).' '你喝下了墨黑的药水，原来是治疗药水（HP +12）。'
    tells '{type: "use", item: "mapping"}' 'You read a scroll of mapping. The whole floor comes to mind.'
    tells '{type: "skill", skill: "freeze"}, {type: "effect_start", effect: "freeze", turns: 3}' \
        'You use freeze. Every enemy is frozen for 3 turns.' '你使用了「冻结」。所有敌人都被冻结了，持续 3 回合。'
    tells '{type: "effect_start", effect: "broken_arm", turns: 200}' 'You suffer a broken arm (-25% attack)!' '你手臂骨折了（攻击 -25%）！'
    tells '{type: "effect_end", effect: "broken_arm"}' 'You recover from the broken arm.' '你的手臂骨折痊愈了。'
    tells '{type: "effect_start", effect: "broken_leg", turns: 200}' 'You suffer a broken leg (-25% speed)!'
}

@test "an effect that comes and goes within a command, and trampled grass, are not told" {
    RULES=delve
    floor '@'
    tells '{type: "effect_start", effect: "wet", turns: 4}, {type: "tile", tile: "ground", was: "grass"}, {type: "effect_end", effect: "wet"},
        {type: "tile", tile: "ground", was: "portcullis"}' 'The portcullis is gone.'
}

@test "the message lines overflow when one turn has too much to tell" {
    floor '@'
    engine </dev/null | jq -c '., .events = [range(20) | {type: "floor", floor: .}]' >states
    assert_equal "$(sh "$ROOT/tests/tools/message_rows.sh" <states)" '2 1'
}

@test "a crowded turn leaves its lesser news to the page of messages, and never a blow to the player" {
    floor '@'
    engine </dev/null | jq -c '.events = [range(1; 13) | {type: "heal", enemy: ., kind: "grunt", amount: .}]
        + [{type: "hurt", enemy: 20, kind: "archer", by: "shot", on_player: true, damage: 5}]' >states
    dx-tui --dump --keys p <states >shown
    grep -qxF 'The archer shoots you for 5. [p] 12 more' shown
    assert_equal "$(tail -n 24 shown | grep -c 'The grunt regains')" 12
}

# NARRATED_COMMANDS=0 takes whole runs.
@test "in a bot's run of each game, 95% of the turns fit the message lines, in both languages" {
    local game language screens over limit=${NARRATED_COMMANDS:-200}
    for game in classic:careful expedition:careful delve:habit; do
        rm -f orders && mkfifo orders
        # shellcheck disable=SC2094 # a FIFO
        dx-engine --rules "${game%:*}" --seed 11 <orders | tee states | sed -u "$( ((limit)) && echo "${limit}q")" | dx-bot --policy "${game#*:}" >orders
        for language in en zh_CN; do
            read -r screens over < <(LANGUAGE=$language sh "$ROOT/tests/tools/message_rows.sh" <states)
            ((screens >= 100 && over * 20 <= screens)) || fail "$game in $language: $over of $screens overflow"
        done
    done
}

@test "a Chinese row breaks between phrases, and never parts a figure from its measure" {
    RULES=delve
    floor '@'
    engine </dev/null | jq -c '.events = [range(1; 5) | {type: "hurt", enemy: ., kind: ["rat", "boar", "wolf", "ogre"][. - 1], by: "melee", on_player: true, damage: 5}]' >states
    for width in 80 81 83 85 87 89 91; do
        LANGUAGE=zh_CN dx-tui --dump --size "${width}x24" <states | sed -n '/^──/,23p' | sed '1d; /^$/d' >rows
        run -1 grep -vE '(。|，|造成) *$' rows
    done
}

@test "a rooted player is told of no open ways" {
    floor '@..'
    spell '"do": {"effect": "glow"}' '"effects": {"glow": {"flags": ["rooted"]}}'
    run told en look
    assert_line 'Open: 2 east.'
    run told en 'skill 1' look
    assert_line 'You cannot move.'
    refute_output --partial Open:
    run told zh_CN 'skill 1' look
    assert_line '你无法移动。'
}

@test "a chain that meets a limit says so once, and only where it is seen" {
    floor '@n'
    zap '{"cast": "echo"}' '"moves": {"echo": {"range": 1, "do": [{"cast": "echo"}, {"cast": "echo"}]}}'
    assert_state 'events("cut_short") | map([.limit, .x])' '[[12,0]]'
    run told en 'skill 1'
    assert_line 'Nothing more comes of it.'
    run told zh_CN 'skill 1'
    assert_line '余波就此平息。'
    floor '@#m'
    monster '"on": {"turn": {"cast": "echo"}}' '"moves": {"echo": {"do": {"cast": "echo"}}}'
    play wait
    assert_state 'events("cut_short") | map([.limit, .x])' '[[12,2]]'
    look wait
    assert_state types '["wait"]'
}

@test "so does one that runs out of steps" {
    floor '@'
    # 150 casts of 150 steps are only two deep, but over 20,000.
    chant "$(jq -nr '[range(150) | {cast: "many"}] | tojson[1:-1]')" \
        "\"moves\": {\"many\": {\"do\": $(jq -nc '[range(150) | {heal: 1}]')}}"
    assert_state 'events("cut_short") | map(.limit)' '[20000]'
}

@test "a change of terrain is told by what it was and what it is" {
    base '"tiles": {"ground": {"glyph": "."}, "door": {"glyph": "+", "is": ["blocks_step"], "opens_to": "arch"}, "arch": {"glyph": "_"}}'
    floor '@=,+_'
    spell '"area": {"burst": 4, "through_walls": true}, "do": [{"tile": "ground", "from": "gate"}, {"tile": "lava", "from": "moss"},
        {"tile": "door", "from": "arch"}, {"tile": "arch", "from": "door"}]'
    run told en 'skill 1'
    assert_output --partial $'The gate is gone.\nThe moss turns to lava.\nThe door closes.\nThe door opens.'
    run told zh_CN 'skill 1'
    assert_line 'moss 变成了 lava。'
    floor '@+'
    run told en d
    assert_line 'You open the door.'
    refute_line 'The door opens.'
}

@test "an ally is told from a foe of its kind, even as it dies" {
    floor '@.mm'
    amend '.enemies[0] += {side: "ally", hp: 4}'
    look wait
    assert_state 'events("hit") | map([.enemy, .ally, .other_ally])' '[[2,null,true],[1,true,null]]'
    run told en wait
    assert_output --partial 'Your monster hits the monster for 4.'
    assert_output --partial 'The monster hits your monster for 4, killing it.'
    run told zh_CN wait
    assert_output --partial '你的 monster'
    floor '@.d'
    spell '"range": 3, "do": {"become": "ally"}'
    run told en 'skill 1'
    assert_line 'The dummy joins your side.'
}

@test "a victim's weakness is told once a turn" {
    RULES=delve
    floor '@'
    tells "{type: \"hit\", $RAT, by: \"skill\", skill: \"conductor\", damage: 3}, {type: \"weakness\", $RAT, amount: 1},
        {type: \"hit\", $RAT, by: \"item\", item: \"storm_jar\", damage: 6}, {type: \"weakness\", $RAT, amount: 2},
        {type: \"hit\", $RAT, by: \"skill\", skill: \"firebolt\", damage: 4}, {type: \"weakness\", $RAT, amount: 2}" \
        'Your conductor hits the rat for 3 (includes +1, weak to lightning). Your storm in a jar hits it for 6. Your firebolt hits it for 4 (includes +2, weak to fire).'
}

@test "water freezes, ice melts, a slab opens, and a wall appears where ground is only covered" {
    local case
    RULES=delve
    floor '@'
    for case in 'water:ice:The shallow water freezes.:浅水结冰了。' 'ice:water:The ice melts.:冰面融化了。' \
        'slab:open_door:The stone slab opens.:石门打开了。' 'open_door:slab:The stone slab closes.:石门关上了。' \
        'ground:lava:Lava covers the ground.:地上出现了熔岩。' 'ground:ice_wall:A wall of ice appears.:' \
        'double_portcullis:portcullis:The double portcullis becomes a portcullis.:'; do
        IFS=: read -r was tile english chinese <<<"$case"
        tells "{type: \"tile\", was: \"$was\", tile: \"$tile\", x: 0, y: 0}" "$english" "$chinese"
    done
}

@test "a blow on an ally from out of sight is a foe's" {
    RULES=delve
    floor '@'
    tells '{type: "hit", enemy: 1, kind: "clay_hound", by: "melee", indirect: true, ally: true, damage: 4}' \
        'An unseen foe hits your clay hound for 4.' '看不见的敌人击中你的陶犬，造成 4 点伤害。'
}
