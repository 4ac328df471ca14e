#include "base/amount.h"
#include "model/compile/compile.h"
#include "model/gain.h"

#include <string.h>

typedef enum {
    TOUCHES_TARGETS = 1,
    TOUCHES_GROUND = 2,
    TOUCHES_OTHERWISE = 4,
    TOUCHES_ITEM = 8,
    TOUCHES_USER_PLACE = 16,
    TOUCHES_WALLS = 32
} Touch;

static bool is_typed(const Step *step)
{
    static const ByType UNTYPED = {0};

    if (step->kind == STEP_STRIKE)
        return memcmp(step->attack.parts, UNTYPED, sizeof UNTYPED) != 0;
    return step->kind == STEP_DAMAGE && step->choice != DAMAGE_PURE;
}

static unsigned touches_of(const Rules *rules, Slice steps)
{
    unsigned touches = 0;

    FOR_EACH_IN (place, steps) {
        const Step *step = step_at(rules, place);
        const unsigned traits = step_traits(step->kind);
        const bool on_targets = step->who == WHO_TARGET || (!step->who && !(traits & (TO_SELF | TO_TILES | ONCE)));

        touches |=
            (step_needs_choice_of_item(step) ? TOUCHES_ITEM : 0) | (traits & MOVES_USER ? TOUCHES_USER_PLACE : 0);
        touches |= step->kind == STEP_TILE && rules->tiles[step->from].glyph == TILE_WALL ? TOUCHES_WALLS : 0;
        if (step->kind == STEP_AREA && !step->area.count)
            touches |= touches_of(rules, step->steps);
        else if (traits & TO_TILES || (step->kind == STEP_AREA && !step->who) ||
                 (is_typed(step) && rules->content.terrain_reacts))
            touches |= TOUCHES_GROUND;
        else
            touches |= on_targets && step->kind != STEP_SUMMON ? TOUCHES_TARGETS : TOUCHES_OTHERWISE;
    }
    return touches;
}

static AimKind aim_of(const Ability *ability)
{
    switch (ability->area.kind) {
    case AREA_LINE:
    case AREA_BOLT:
    case AREA_CONE:
    case AREA_ARC:
    case AREA_RUN:
    case AREA_JUMP:
        return AIM_DIRECTION;
    case AREA_BURST:
    case AREA_FLOOR:
        return AIM_NOTHING;
    default:
        return ability->range[0] ? AIM_TILE : AIM_NOTHING;
    }
}

static int first_step(const Rules *rules, Slice steps, StepKind kind)
{
    FOR_EACH_IN (place, steps)
        if (step_at(rules, place)->kind == kind)
            return place;
    return ABSENT;
}

static bool only_heals(const Rules *rules, Slice steps)
{
    FOR_EACH_IN (place, steps)
        if (step_at(rules, place)->kind != STEP_HEAL)
            return false;
    return steps.count > 0;
}

/* Works out what follows from the area and the steps, and gives the ability its place. */
static int16_t add_ability(Rules *rules, Ability ability)
{
    Content *content = &rules->content;
    const AreaKind area = ability.area.kind;
    const unsigned touches = touches_of(rules, ability.steps);

    ability.aim = touches & TOUCHES_ITEM ? AIM_ITEM : aim_of(&ability);
    if (!ability.range[0] && (area == AREA_ARC || area == AREA_FLOOR))
        at_every_level(ability.range, area == AREA_ARC ? 1 : 2 * MAX_SIDE);
    else if (!ability.range[0] && area != AREA_NONE)
        memcpy(ability.range, ability.area.size, sizeof ability.range);
    const bool has_targets = area == AREA_NONE ? ability.aim == AIM_TILE : area != AREA_RUN && area != AREA_JUMP;

    ability.reaches_out = has_targets && touches & (TOUCHES_TARGETS | TOUCHES_GROUND);
    ability.needs_target =
        has_targets && touches & TOUCHES_TARGETS && !(touches & (TOUCHES_GROUND | TOUCHES_USER_PLACE));
    ability.moves_user = first_step(rules, ability.steps, STEP_LEAP) != ABSENT;
    ability.digs = touches & TOUCHES_WALLS;
    ability.only_heals = only_heals(rules, ability.steps);
    ability.strike = first_step(rules, ability.steps, STEP_STRIKE);
    ability.summon = first_step(rules, ability.steps, STEP_SUMMON);
    content->takes_aim |= !ability.lowered && ability.aim != AIM_NOTHING;
    content->open_ended |= !ability.lowered;
    content->abilities[++content->ability_count] = ability;
    return (int16_t)content->ability_count;
}

/* `range` is NULL where the owner's range means something else. */
static Ability ability_of(const Rules *rules, const Script *script, const int *range)
{
    Ability ability = {.area.kind = AREA_NONE, .affects = script->affects};

    if (script->like) {
        ability = rules->content.abilities[rules->content.move[script->like]];
        ability.affects = script->affects ? script->affects : ability.affects;
        if (ability.aim != AIM_TILE)
            at_every_level(ability.range, 0);
    }
    if (script->area.count)
        ability.area = rules->areas[script->area.first];
    if (script->steps.count)
        ability.steps = script->steps;
    if (range && range[0])
        memcpy(ability.range, range, sizeof ability.range);
    ability.windup = script->windup;
    ability.time = script->time;
    ability.cost = script->cost;
    ability.only_if = script->only_if;
    ability.unmet = REFUSED_CONDITION;
    ability.lowered = !script_is_given(script);
    return ability;
}

static int16_t compile_move(Rules *rules, int kind)
{
    const MoveKind *move = &rules->moves[kind];
    ByLevel range;

    at_every_level(range, move->range);
    Ability ability = ability_of(rules, &move->script, range);

    if (move->mechanism != MOVE_STEPS) {
        ability.only_if = (Slice){0};
        lower_move(rules, kind, &ability);
    }
    return add_ability(rules, ability);
}

static int16_t compile_skill(Rules *rules, int kind)
{
    const SkillKind *skill = &rules->skills[kind];

    rules->content.skill_powers[kind] = skill->powers;
    if (skill->mechanism == SKILL_LIFESTEAL)
        lower_lifesteal(rules, kind, &rules->content.skill_powers[kind]);
    if (!skill_is_active(skill))
        return 0;
    Ability ability = ability_of(rules, &skill->script, skill->mechanism == SKILL_STEPS ? skill->range : NULL);

    if (skill->mechanism != SKILL_STEPS) {
        ability.only_if = (Slice){0};
        lower_skill(rules, kind, &ability);
    }
    return add_ability(rules, ability);
}

/* What is left out is that of a plain blow. */
static int16_t compile_melee(Rules *rules, const RangedScript *melee)
{
    if (!script_is_given(&melee->script) && !melee->script.area.count && !melee->script.cost.count && !melee->range[0])
        return 0;
    Ability ability = ability_of(rules, &melee->script, melee->range);

    ability.lowered = false;
    if (ability.area.kind == AREA_NONE) {
        ability.area = (Area){.kind = AREA_BOLT, .straight = true};
        at_every_level(ability.area.size, max_int(1, ability.range[0]));
    }
    if (!ability.steps.count) {
        Step *strike = compile_step(rules, &ability.steps, STEP_STRIKE);
        strike->weapon = true;
        strike->lowered = false;
        at_every_level(strike->count, 100);
    }
    return add_ability(rules, ability);
}

static void compile_item(Rules *rules, int kind)
{
    const ItemKind *item = &rules->items[kind];
    Content *content = &rules->content;
    Ability use = ability_of(rules, &item->use.script, item->use.range);
    Ability splash = {.area.kind = AREA_NONE, .lowered = true};

    content->item_melee[kind] = compile_melee(rules, &item->melee);
    if (use.area.kind == AREA_NONE && !use.range[0])
        splash.steps = use.steps;
    if (item->fragile) {
        lower_item(rules, kind, true, &splash);
        content->item_splash[kind] = add_ability(rules, splash);
    }
    if (item_is_usable(item)) {
        if (item->carried)
            lower_item(rules, kind, false, &use);
        content->item_use[kind] = add_ability(rules, use);
    }
}

/* Moves come first, for the others may be like them. */
void compile_abilities(Rules *rules)
{
    Content *content = &rules->content;

    for (int kind = 1; kind <= rules_count(rules, CATALOG_MOVES); kind++)
        content->move[kind] = compile_move(rules, kind);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_SKILLS); kind++)
        content->skill[kind] = compile_skill(rules, kind);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        compile_item(rules, kind);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ENEMIES); kind++)
        content->enemy_melee[kind] = compile_melee(rules, &rules->enemies[kind].melee);
}
