#!/usr/bin/env bats
# The sentences that the rules make of themselves.

load helpers

SOURCES=$ROOT/lib/text/abilities

# tell LANGUAGE LEVEL [CATALOG [ID]] <STATE
tell() {
    LANGUAGE=$1 "$BUILD/unit/tell-rules" "${@:2}"
}

state_of() {
    dx-engine --rules "$1" --seed 1 </dev/null 2>/dev/null
}

# assert_told RULES LEVEL CATALOG.ID ENGLISH CHINESE: one of the entry's lines in each language.
assert_told() {
    state_of "$1" >state.json
    run -0 tell en "$2" "${3%.*}" "${3#*.}" <state.json
    assert_line "$3: $4"
    run -0 tell zh_CN "$2" "${3%.*}" "${3#*.}" <state.json
    assert_line "$3: $5"
}

@test "a sampler of the vocabulary reads as it should, in both languages" {
    state_of "$ROOT/tests/descriptions/sampler.json" >state.json
    for language in en zh_CN; do
        tell $language 0 <state.json | diff "$ROOT/tests/descriptions/$language.txt" -
    done
}

@test "the installed examples read as they should" {
    assert_told thief 1 enemies.thief \
        'When it hits: steals all your gold; steals an item from your pack if it holds nothing stolen; flees if it holds something stolen.' \
        '命中后，偷走你的全部金币；若它没有赃物，从你的背包里偷走一件物品；若它带着赃物，转身逃跑。'
    assert_told splitter 1 enemies.splitter 'When it is hurt: splits in two if the damage is cutting or piercing.' \
        '受伤时，若伤害类型为劈砍或穿刺，分裂成两个。'
    assert_told healer 1 moves.mend 'Reaches an ally within 5 tiles: heals the target by 30% of their max HP.' \
        '作用于 5 格内的一个友方单位，目标恢复相当于其 HP 上限 30% 的 HP。'
    assert_told archer 1 enemies.skirmisher 'Tries, in order: keeps 3 tiles away; attacks; closes in.' '行动优先级：保持 3 格距离；攻击；逼近。'
    assert_told lava 1 tiles.lava 'When someone enters it: deals fire damage equal to 25% of their max HP.' \
        '踩上去时，造成相当于其 HP 上限 25% 的火焰伤害。'
    assert_told locks 1 tiles.locked_door 'Locked: opening it uses up one key.' '已上锁，打开要用掉一把钥匙。'
    assert_told wand 1 items.gust_wand 'Holds 3 charges when found.' '初始有 3 次充能。'
    assert_told charm 1 items.charm 'Only if the target is not a boss.' '仅当目标不是 Boss 时可用。'
    assert_told hardship 1 items.axe '-30% attack, when your stamina is below 12.' '你的体力低于 12 时，攻击 -30%。'
}

@test "a current, a fuse, a curse and rust read as they should" {
    cat >rules.json <<'END'
{"extends": "expedition",
 "tiles": {"current": {"glyph": "}", "on": {"turn": {"push": 1, "direction": "east"}}}},
 "hazards": {"fuse": {"glyph": "*", "turns": 3, "on": {"end": {"tile": "ground"}}}},
 "items": {"band": {"glyph": "=", "carried": true, "slot": "ring", "on": {"unequip": {"damage": 20}}}},
 "enemies": {"ruster": {"glyph": "R", "like": "stock", "on": {"hit": {"enchant": -1, "slot": "weapon"}}}}}
END
    assert_told rules.json 1 tiles.current 'Each turn that someone stands here: pushes them 1 tile east.' '有人停在这里时，每回合将其向东推 1 格。'
    assert_told rules.json 1 hazards.fuse 'When it runs out: turns the tile into ground.' '消散时，该格变为地面。'
    assert_told rules.json 1 items.band 'When you take it off: deals 20 damage to you.' '卸下时，对你造成 20 点伤害。'
    assert_told rules.json 1 enemies.ruster 'When it hits: takes 1 enchantment off your weapon.' '命中后，使你的武器强化 -1。'
}

@test "no installed game leaves a gap, or a part with no words" {
    for file in "$ROOT"/lib/rules/*.json "$ROOT"/lib/rules/mods/*.json; do
        state_of "$(basename "$file" .json)" >state.json
        for language in en zh_CN; do
            run -0 tell $language 1 <state.json
            refute_output --regexp '[a-z]\?|[][{}]|\(\)|  |[:,;] ?[.,;]|[：，；][。，；]'
        done
    done
}

@test "figures are those of the level held, and what cannot happen at it is left out" {
    local sampler=$ROOT/tests/descriptions/sampler.json
    assert_told "$sampler" 1 skills.lunge 'Costs 4 MP and 2 Rage; ready again after 6 turns.' '消耗 4 MP 和 2 点怒气；冷却 6 回合。'
    assert_told "$sampler" 9 skills.lunge 'Costs 3 MP and 2 Rage; ready again after a turn.' '消耗 3 MP 和 2 点怒气；冷却 1 回合。'
    assert_told "$sampler" 1 skills.slayer 'When you kill: puts Chill on you for 2 turns.' '击杀后，使你陷入冰寒 2 回合。'
}

@test "an entry of release 1's kind speaks only where it has no description" {
    echo '{"extends":"classic","skills":{"dash":{"description":null,"translations":null,"range":4}}}' >rules.json
    assert_told rules.json 1 skills.dash 'You run up to 4 tiles.' '向前冲刺至多 4 格。'
    state_of classic >state.json
    run -0 tell en 1 <state.json
    assert_output ''
}

# assert_worded PREFIX ENTRY [UNSAID [CATALOG]]: ENTRY is a jq filter that makes an entry of each name in a list of lib/model.
assert_worded() {
    cat "$ROOT"/lib/model/*.h | grep -oE "X\($1_[A-Z_]+, \"[a-z_]+\"" | cut -d '"' -f 2 | grep -vx "${3:-none}" >names
    [ -s names ] || fail "no list of $1"
    jq -Rn "{legend: {rulebook: {${4:-enemies}: [inputs | {key: ., value: ($2)}] | from_entries}}}" names >state.json
    run -0 tell en 1 <state.json
    refute_output --regexp '[a-z]\?'
    assert_equal "$(cut -d : -f 1 <<<"$output" | cut -d . -f 2 | uniq)" "$(cat names)"
}

@test "every step, condition, trigger, area, cost, tactic, flag and trait has its words" {
    assert_worded STEP '{on: {hit: [{map: true}, {(.): 2} + if . == "area" then {area: [{line: 2}]} else {} end]}}'
    assert_worded IF '{on: {hit: [{map: true, if: [{(.): 2}]}]}}'
    assert_worded ON '{on: {(.): [{map: true}]}}'
    assert_worded AREA '{melee: {area: [{(.): 2}]}}'
    assert_worded PICK '{melee: {area: [{line: 2, pick: .}]}}' all
    assert_worded SIDE '{melee: {area: [{line: 2}], affects: .}}' foes
    assert_worded TACTIC '{behavior: [{wait: true}, {(.): 2}]}'
    assert_worded FLAG '{flags: [.], on: {hit: [{map: true, if: [{is: [.]}]}]}}'
    assert_worded TRAIT '{traits: {(.): 2}}'
    assert_worded DAMAGE '{resist: {(.): 2}}'
    assert_worded BASIS '{on: {hit: [{heal: {of: .}}]}}'
    assert_worded BY '{on: {hit: [{map: true, if: [{by: [.]}]}]}}'
    assert_worded COST '{do: [{map: true}], cost: [{(.): 2}]}' none skills
    assert_worded TERRAIN '{is: [.]}' none tiles
}

@test "a part that has no words is shown by its key" {
    run -0 tell en 1 <<<'{"legend":{"rulebook":{"moves":{"odd":{"do":[{"juggle":2}]}}}}}'
    assert_output 'moves.odd: Juggle?.'
}

@test "every sentence is translated, with the same gaps" {
    xgettext -k -kA_ --no-wrap --no-location -o - "$SOURCES"/*.c | sed 's/^msgid "[^"]/msgctxt "ability"\n&/' >messages.pot
    for catalog in "$ROOT"/lib/text/*.po; do
        run -0 msgcmp "$SOURCES/${catalog##*/}" messages.pot
        assert_output ''
        # A translation has no use for English agreement, and has its own forms of a name, and may name a party that English leaves unsaid.
        # shellcheck disable=SC2016 # jq's own variables
        run -0 jq -sc 'map([scan("{[^|}]*}") | sub(":(a|plural|state|verb|measured)}"; "}")] - ["{who}", "{whom}", "{whose}", "{whom_else}"] | sort) as $gaps
            | range(0; length; 2) as $i | select($gaps[$i] != $gaps[$i + 1]) | .[$i]' \
            <(msgcat --no-wrap "$SOURCES/${catalog##*/}" | sed -n 's/^msg\(id\|str\) //p' | tail -n +3)
        assert_output ''
    done
}

@test "no words in a table have escaped translation" {
    run grep -nP '^\s*\{"[a-z_]*", "[^"]*", "[^"{}]*[a-z]{2}' "$SOURCES"/*.c
    assert_output ''
}

# assert_hook HOOK ENGLISH CHINESE: of a talent of delve whose hook on a hit is this.
assert_hook() {
    echo "{\"extends\": \"delve\", \"skills\": {\"odd\": {\"on\": {\"hit\": $1}}}}" >rules.json
    assert_told rules.json 1 skills.odd "When you hit: $2." "命中后，$3。"
}

@test "names take their articles and plurals, effects their states, and like conditions are told as one" {
    assert_hook '[{"effect": "poisoned", "turns": 2, "if": {"any": [{"has": "wet"}, {"has": "frozen"}]}},
        {"give_item": "arrow", "if": {"any": [{"kind": "ogre"}, {"kind": "rat"}], "not": true, "who": "target"}},
        {"summon": "wolf", "count": 2, "most": 100}, {"refresh": 1, "if": "killed"}]' \
        'leaves the target poisoned for 2 turns if the target is wet or frozen; gives you an arrow if the target is not an ogre or a rat; summons 2 wolves; takes a turn off your cooldowns if anyone dies' \
        '若目标处于潮湿或冰冻状态，使其中毒 2 回合；若目标不是食人魔或老鼠，你获得一支箭；召唤 2 只狼；若有生物死亡，所有技能的冷却缩短 1 回合'
}

@test "a summary gives the figures of an effect, once" {
    echo '{"extends": "classic", "effects": {"keen": {"name": "sharpened", "traits": {"attack": 2}},
        "lit": {"name": "singed", "damage": 1, "traits": {"stealth": -1}}},
        "skills": {"odd": {"on": {"hit": [{"effect": "keen", "who": "self"}, {"effect": "keen", "turns": 2}, {"effect": "lit"}]}}}}' >rules.json
    SUMMARY=1 assert_told rules.json 1 skills.odd \
        'When you hit: leaves you sharpened (+2 attack); leaves the target sharpened for 2 turns; leaves the target singed (1 damage a turn).' \
        '命中后，使你获得 sharpened（攻击 +2）；使目标获得 sharpened 2 回合；使其陷入 singed（每回合 1 点伤害）。'
}

# assert_entry VARIABLE ENTRY ENGLISH CHINESE: the summary or the card of a talent of delve.
assert_entry() {
    echo "{\"extends\": \"delve\", \"skills\": {\"odd\": $2}}" >rules.json
    declare -x "$1=1"
    assert_told rules.json 1 skills.odd "$3" "$4"
}

@test "what sets a hook off, a shield, a boss's exemption and whose side is meant are said as a card says them" {
    assert_entry SUMMARY '{"on": {"hit": {"effect": "burning", "turns": 3, "if": [{"by": ["shot"]}, {"boss": true, "not": true}]},
        "floor": {"effect": "shielded", "amount": 6, "turns": 1000000}, "kill": {"refresh": 99}},
        "bonuses": {"if": {"near": 1, "at_least": 2, "who": "target"}, "traits": {"damage": 100}}}' \
        '+100% damage dealt, when at least 2 of your side are within 1 tile of the target. When you hit with a shot: leaves the target burning for 3 turns (2+ damage a turn), but never a boss. When you kill: readies all your skills. On each new floor: gives you a shield of 6.' \
        '目标周围 1 格内至少有 2 个我方单位时，伤害 +100%。射击命中后，使目标燃烧 3 回合（每回合 2+ 点伤害），对 Boss 无效。击杀后，重置所有技能的冷却。每到一层，你获得 6 点护盾。'
}

@test "after a description, a card gives only the figures that it lacks" {
    assert_entry CARD '{"description": "Blows push 2 tiles and cut.", "traits": {"stealth": 1},
        "on": {"hit": [{"push": 2}, "interrupt", {"effect": "bleeding", "turns": 4, "if": {"by": ["melee"]}}]}}' \
        '(bleeding for 4 turns: 2+ damage for each tile moved) +1 stealth.' '（流血 4 回合：每移动一格受 2+ 点伤害）潜行 +1。'
}

@test "a monster's description stands for its tactics, and its moves keep their figures" {
    echo '{"extends": "classic", "moves": {"jab": {"range": 1, "do": {"damage": {"base": 3, "per_floor": 1}}}},
        "enemies": {"grunt": {"description": "It jabs.", "behavior": [{"cast": "jab"}, "approach"]}}}' >rules.json
    CARD=0 assert_told rules.json 1 enemies.grunt 'Jab reaches the next tile: deals (3 + 1 per floor) damage.' \
        'Jab：作用于相邻的一格，造成 (3 + 楼层) 点伤害。'
    CARD=4 assert_told rules.json 1 enemies.grunt 'Jab reaches the next tile: deals 7 damage.' 'Jab：作用于相邻的一格，造成 7 点伤害。'
    state_of delve >state.json
    CARD=1 run -0 tell en 1 tiles blood_gate <state.json
    refute_output --partial 'walk into it'
    SUMMARY=1 run -0 tell en 1 tiles blood_gate <state.json
    assert_output --partial 'walk into it'
}

@test "a description stands alone for a hook that reads as code, and for nothing else" {
    local nested='{"if": "player", "do": {"area": {"burst": 2}, "do": "clear"}}'
    local forked='[{"heal": 1, "if": {"depth": 2}}, {"heal": 1, "if": {"depth": 3}}, {"heal": 1, "if": {"depth": 4}}]'
    for hook in "$nested" "$forked"; do
        jq -n --argjson hook "$hook" '{is: "deliberate", on: {step: $hook, leave: {damage: {base: 1, per_floor: 1}}}} as $tile
            | {extends: "classic", tiles: {told: ($tile + {glyph: "A", description: "Odd."}), bare: ($tile + {glyph: "B"})}}' >rules.json
        state_of rules.json >state.json
        run -0 tell en 1 tiles <state.json
        assert_line --partial 'tiles.bare: When someone enters it: '
        refute_line --partial 'tiles.told: When someone enters it'
        assert_line 'tiles.told: When someone leaves it: deals (1 + 1 per floor) damage.'
        assert_line 'tiles.told: Exploring never steps on it.'
    done
}

@test "a limit on carrying is told beside a description" {
    echo '{"extends": "delve", "items": {"arrow": {"description": "Sharp.", "carry_limit": 3}}}' >rules.json
    assert_told rules.json 1 items.arrow 'You can carry 3.' '携带上限 3。'
}

@test "an altar tells its price and its gift" {
    echo '{"extends": "expedition", "tiles": {"altar": {"glyph": "A", "is": "blocks_step",
        "on": {"bump": {"pay": {"hp": 20}, "do": {"raise": "attack", "add": 3}}}}}}' >rules.json
    state_of rules.json >state.json
    run -0 tell en 1 tiles altar <state.json
    assert_line 'tiles.altar: When you walk into it: for 20 HP, gives you +3 attack for good.'
    run -0 tell zh_CN 1 tiles altar <state.json
    assert_line --regexp '20 HP.*\+3'
}

@test "an immunity is not told a second time as a resistance, and a boss's relic is its prize" {
    assert_told delve 0 skills.conductor 'Immune to lightning damage.' '免疫闪电伤害。'
    refute_output --partial 抗性
    assert_told delve 0 enemies.leaping_mother 'When it dies: gives you a lily crown.' '击败后获得一顶睡莲冠。'
}
