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

static void note_modifiers(Content *content, const Modifiers *modifiers)
{
    static const Modifiers NONE = {0};

    if (memcmp(modifiers, &NONE, sizeof NONE) == 0)
        return;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        content->trait_in_use[trait] |= modifiers->traits[trait] != 0;
    content->flags_in_use |= modifiers->flags;
    content->modifiers_in_use = true;
}

static void note_hooks(Content *content, const Powers *powers)
{
    for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        content->trigger_in_use[trigger] |= powers->hooks[trigger].count > 0;
}

static void note_bearer(Content *content, const Modifiers *modifiers, const Powers *powers)
{
    note_modifiers(content, modifiers);
    note_hooks(content, powers);
}

static void note_catalogs(const Rules *rules, Content *content)
{
    note_bearer(content, &rules->player.modifiers, &rules->player.powers);
    note_bearer(content, &rules->monsters.modifiers, &rules->monsters.powers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ENEMIES); kind++)
        note_bearer(content, &rules->enemies[kind].modifiers, &rules->enemies[kind].powers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++) {
        note_bearer(content, &rules->items[kind].modifiers, &rules->items[kind].powers);
        note_modifiers(content, &rules->items[kind].per_enchant);
        content->skills_are_given |= rules->items[kind].skill != 0;
    }
    for (int kind = 1; kind <= rules_count(rules, CATALOG_EFFECTS); kind++)
        note_bearer(content, &rules->effects[kind].modifiers, &rules->effects[kind].powers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_SKILLS); kind++) {
        note_bearer(content, &rules->skills[kind].modifiers, &content->skill_powers[kind]);
        content->skills_are_given |= rules->skills[kind].at_level > 0;
        content->skills_modify |=
            rules->skills[kind].mechanism == SKILL_STEPS ||
            memcmp(&rules->skills[kind].modifiers, &rules->skills[0].modifiers, sizeof(Modifiers)) != 0;
    }
    for (int kind = 1; kind <= rules_count(rules, CATALOG_AFFIXES); kind++)
        note_bearer(content, &rules->affixes[kind].modifiers, &rules->affixes[kind].powers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_HAZARDS); kind++)
        note_hooks(content, &rules->hazards[kind].powers);
    for (const char *tile = content->tiles; *tile; tile++)
        note_bearer(content, &terrain_of(rules, (Tile)*tile)->ground.modifiers,
                    &terrain_of(rules, (Tile)*tile)->powers);
    for (int i = 0; i < rules->bonus_count; i++)
        note_modifiers(content, &rules->bonuses[i].modifiers);
}

static bool monsters_idle_plainly(const Rules *rules)
{
    const Terrain *ground = terrain_of(rules, TILE_GROUND);

    for (int kind = 1; kind <= rules_count(rules, CATALOG_ENEMIES); kind++)
        if (rules->enemies[kind].sight)
            return false;
    return !rules->content.trigger_in_use[ON_TURN] && !rules->content.flags_in_use && !ground->flags &&
           !ground->ground.effect;
}

static bool traits_are_plain(const Rules *rules)
{
    const Content *content = &rules->content;

    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        if (rules->items[kind].passive ||
            memcmp(&rules->items[kind].per_enchant, &rules->items[0].per_enchant, sizeof(Modifiers)) != 0)
            return false;
    return !content->bonuses_in_use && !content->spares_in_use && !content->skills_modify &&
           !rules_count(rules, CATALOG_AFFIXES) && !(content->flags_in_use & bit(FLAG_FLOATS));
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
    for (int i = 0; i < rules->condition_count; i++)
        content->facing_in_use |= rules->conditions[i].kind == IF_FACES;
    content->bonuses_in_use = rules->bonus_count > 0;
    content->noise_in_use = noise->step || noise->blow || noise->shot || noise->cast;
    content->sides_in_use =
        rules_count(rules, CATALOG_FACTIONS) || content->flags_in_use & (bit(FLAG_CHARMED) | bit(FLAG_FRENZIED));
    content->monsters_idle_plainly = monsters_idle_plainly(rules);
    content->traits_are_plain = traits_are_plain(rules);
    content->takes_aim |= rules->shots.at_tiles;
    content->open_ended |= rules->step_count || rules->area_count || rules->cost_count;
}
