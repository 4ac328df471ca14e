#include "model/compile/compile.h"

#include <string.h>

Step *compile_step(Rules *rules, Slice *steps, StepKind kind)
{
    Content *content = &rules->content;
    Step *step = &content->steps[content->step_count];

    if (steps->count++ == 0)
        steps->first = MAX_STEPS + content->step_count;
    content->step_count++;
    *step = (Step){.kind = kind, .lowered = true};
    at_every_level(step->chance, 100);
    at_every_level(step->turns, ABSENT);
    return step;
}

Condition *compile_condition(Rules *rules, Slice *conditions, ConditionKind kind)
{
    Content *content = &rules->content;
    Condition *condition = &content->conditions[content->condition_count];

    if (conditions->count++ == 0)
        conditions->first = MAX_CONDITIONS + content->condition_count;
    content->condition_count++;
    *condition = (Condition){.kind = kind, .at_least = 1};
    return condition;
}

static void note_modifiers(Content *content, unsigned givers, const Modifiers *modifiers)
{
    static const Modifiers NONE = {0};

    if (memcmp(modifiers, &NONE, sizeof NONE) == 0)
        return;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        content->trait_givers[trait] |= (uint8_t)(modifiers->traits[trait] ? givers : 0);
    for (int flag = 0; flag < COUNT_OF(content->flag_givers); flag++)
        content->flag_givers[flag] |= (uint8_t)(modifiers->flags & bit(flag) ? givers : 0);
    content->flags_in_use |= modifiers->flags;
    content->bonus_flags |= givers & GIVER_BONUS ? modifiers->flags : 0;
    content->modifier_givers |= (uint8_t)givers;
}

static void note_powers(Rules *rules, Giver giver, const Powers *powers)
{
    for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        rules->content.trigger_givers[trigger] |= (uint8_t)(powers->hooks[trigger].count ? giver : 0);
    FOR_EACH_IN (place, powers->bonuses)
        note_modifiers(&rules->content, giver | GIVER_BONUS, &rules->bonuses[place].modifiers);
}

static void note_bearer(Rules *rules, Giver giver, const Modifiers *modifiers, const Powers *powers)
{
    note_modifiers(&rules->content, giver, modifiers);
    note_powers(rules, giver, powers);
}

static void note_catalogs(Rules *rules, Content *content)
{
    note_bearer(rules, GIVER_NATURE, &rules->player.modifiers, &rules->player.powers);
    note_bearer(rules, GIVER_NATURE, &rules->monsters.modifiers, &rules->monsters.powers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ENEMIES); kind++)
        note_bearer(rules, GIVER_NATURE, &rules->enemies[kind].modifiers, &rules->enemies[kind].powers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++) {
        note_bearer(rules, GIVER_ITEM, &rules->items[kind].modifiers, &rules->items[kind].powers);
        note_modifiers(content, GIVER_ITEM, &rules->items[kind].per_enchant);
        content->skills_are_given |= rules->items[kind].skill != 0;
    }
    for (int kind = 1; kind <= rules_count(rules, CATALOG_EFFECTS); kind++)
        note_bearer(rules, GIVER_EFFECT, &rules->effects[kind].modifiers, &rules->effects[kind].powers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_SKILLS); kind++) {
        note_bearer(rules, GIVER_SKILL, &rules->skills[kind].modifiers, &content->skill_powers[kind]);
        content->skills_are_given |= rules->skills[kind].at_level > 0;
    }
    for (int kind = 1; kind <= rules_count(rules, CATALOG_AFFIXES); kind++)
        note_bearer(rules, GIVER_ITEM, &rules->affixes[kind].modifiers, &rules->affixes[kind].powers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_HAZARDS); kind++)
        note_powers(rules, GIVER_GROUND, &rules->hazards[kind].powers);
    for (const char *tile = content->tiles; *tile; tile++)
        note_bearer(rules, GIVER_GROUND, &terrain_of(rules, (Tile)*tile)->ground.modifiers,
                    &terrain_of(rules, (Tile)*tile)->powers);
}

static unsigned traits_in(const Modifiers *modifiers)
{
    unsigned traits = 0;

    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        traits |= modifiers->traits[trait] ? bit((int)trait) : 0;
    return traits;
}

static void note_unsure(Innate *innate, const Modifiers *modifiers)
{
    innate->unsure_flags |= modifiers->flags;
    innate->unsure_traits |= traits_in(modifiers);
}

static bool needs_announcement(const Rules *rules, const Bonus *bonus)
{
    FOR_EACH_IN (place, bonus->only_if) {
        const Condition *condition = condition_at(rules, place);
        if (condition->kind == IF_ANNOUNCING && !condition->negated && (!condition->who || condition->who == WHO_SELF))
            return true;
    }
    return false;
}

static void note_bonuses(const Rules *rules, Innate *innate, const Powers *powers)
{
    FOR_EACH_IN (place, powers->bonuses) {
        const Bonus *bonus = &rules->bonuses[place];

        if (needs_announcement(rules, bonus) && !bonus->modifiers.flags)
            innate->announcing_traits |= traits_in(&bonus->modifiers);
        else
            note_unsure(innate, &bonus->modifiers);
    }
}

static void add_innate(const Rules *rules, Innate *innate, const Modifiers *modifiers, const Powers *powers)
{
    innate->flags |= modifiers->flags;
    innate->has_turn_hook |= powers->hooks[ON_TURN].count > 0;
    note_bonuses(rules, innate, powers);
}

static void compile_innate(Rules *rules)
{
    Innate shared = {0};

    for (const char *tile = rules->content.tiles; *tile; tile++) {
        note_unsure(&shared, &terrain_of(rules, (Tile)*tile)->ground.modifiers);
        note_bonuses(rules, &shared, &terrain_of(rules, (Tile)*tile)->powers);
    }
    add_innate(rules, &shared, &rules->monsters.modifiers, &rules->monsters.powers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ENEMIES); kind++) {
        const EnemyKind *entry = &rules->enemies[kind];
        Innate *innate = &rules->content.innate[kind];

        *innate = shared;
        add_innate(rules, innate, &entry->modifiers, &entry->powers);
        innate->waits_unseen = !innate->has_turn_hook && !entry->sight && !entry->patrols;
        innate->never_acts = !innate->has_turn_hook && innate->flags & bit(FLAG_INERT);
    }
}

void rules_derive(Rules *rules)
{
    Content *content = &rules->content;
    const NoiseRules *noise = &rules->noise;

    for (int kind = rules_count(rules, CATALOG_HAZARDS); kind >= 1; kind--)
        content->fire = rules->hazards[kind].burns ? kind : content->fire;
    compile_terrain(rules);
    compile_abilities(rules);
    note_catalogs(rules, content);
    compile_innate(rules);
    for (int i = 0; i < rules->condition_count; i++)
        content->facing_in_use |= rules->conditions[i].kind == IF_FACES;
    content->facing_in_use |= (content->flags_in_use & bit(FLAG_UNHEARD)) != 0;
    content->bonuses_in_use = rules->bonus_count > 0;
    content->noise_in_use = noise->step || noise->blow || noise->shot || noise->cast;
    content->sides_in_use =
        rules_count(rules, CATALOG_FACTIONS) || content->flags_in_use & (bit(FLAG_CHARMED) | bit(FLAG_FRENZIED));
    content->takes_aim |= rules->shots.at_tiles;
    content->open_ended |= rules->step_count || rules->area_count || rules->cost_count;
}
