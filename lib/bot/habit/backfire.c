/* Whether an attack would hurt the player too, judged from what stands and lies about. */
#include "bot/habit/habits.h"

/* Of the first of these steps that hurts all in an area, and that damage of these types would not pass over. */
static const Area *harmful_area(const View *view, Slice steps, unsigned types)
{
    FOR_EACH_IN (place, steps) {
        const Step *step = step_at(view->rules, place);
        const Condition *condition = step->only_if.count ? condition_at(view->rules, step->only_if.first) : NULL;

        if (condition && condition->kind == IF_TYPE && !(condition->mask & types))
            continue;
        if (step->kind == STEP_AREA && step->area.count && appraise_on(view, step->steps, NULL).damage)
            return &view->rules->areas[step->area.first];
    }
    return NULL;
}

/* Something within `spread` of the centre, such as a barrel, whose death would reach within `slack` of `stand`. */
static bool sets_off_a_thing(const View *view, Point centre, int spread, Point stand, int slack)
{
    for (const Sighting *thing = view->enemies; thing < view->enemies + view->enemy_count; thing++) {
        if (is_foe(thing) || distance(thing->at, centre) > spread)
            continue;
        const Area *blast = harmful_area(view, view->rules->enemies[thing->kind].powers.hooks[ON_DEATH], ~0U);

        if (blast && distance(thing->at, stand) <= blast->size[0] + slack)
            return true;
    }
    return false;
}

/* As lightning runs through the water that both stand in. */
static bool runs_through_ground(const View *view, Point target, unsigned types)
{
    const Point at = view->player.actor.at;

    if (!types || map_tile(view->map, at) != map_tile(view->map, target))
        return false;
    const Area *area = harmful_area(view, terrain_at(view->rules, view->map, at)->powers.hooks[ON_EXPOSED], types);

    return area && distance(at, target) <= area->size[0];
}

bool would_backfire(const View *view, const Ability *ability, int row, const Appraisal *appraisal, Point target)
{
    const Point at = view->player.actor.at;
    const bool is_round = ability->area.kind == AREA_BURST || ability->area.kind == AREA_BLAST;
    const bool closes_in = appraisal->swaps || appraisal->leaps;

    if (appraisal->swaps && !is_footing(view, target))
        return true;
    /* A leap ends on some side of the target, and may strike all round from there. */
    if (closes_in && sets_off_a_thing(view, target, 2, target, 1))
        return true;
    if (is_round && sets_off_a_thing(view, ability->aim == AIM_NOTHING ? at : target, ability->area.size[row], at, 0))
        return true;
    return runs_through_ground(view, target, appraisal->types);
}
