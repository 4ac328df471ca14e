#include "wire/rules_check.h"

static bool check_spawn(const Spawn *spawn, Error *error)
{
    for (int i = 0; i < spawn->count; i++)
        if (spawn->bands[i].from > spawn->bands[i].to)
            return fail(error, "it ends on floor %d, before it begins", spawn->bands[i].to) ||
                   blame(error, ".spawn[%d]", i);
    return true;
}

static bool check_enemy(const Rules *rules, int kind, Error *error)
{
    int links = 0;

    for (int like = rules->enemies[kind].like; like; like = rules->enemies[like].like)
        if (++links > MAX_ENTRIES)
            return fail_at(error, ".like", "these kinds are like each other in a circle");
    return check_spawn(&rules->enemies[kind].spawn, error);
}

static bool check_item(const Rules *rules, int kind, Error *error)
{
    return check_spawn(&rules->items[kind].spawn, error);
}

static bool check_ware(const Rules *rules, int ware, Error *error)
{
    const Place place = rules->wares[ware].place;

    return place == PLACE_SHOP || place == PLACE_LIBRARY || fail_at(error, ".place", "expected shop or library");
}

static bool check_skill(const Rules *rules, int kind, Error *error)
{
    const SkillKind *skill = &rules->skills[kind];

    if (skill->mechanism == SKILL_EFFECT && !skill->effect)
        return fail_at(error, ".effect", "is missing, and the mechanism needs it");
    return skill->excludes != kind || fail_at(error, ".excludes", "a skill cannot exclude itself");
}

static bool check_layout(const Rules *rules, int entry, Error *error)
{
    const Layout *layout = &rules->layouts[entry];

    if (layout->room_side.least > min_int(layout->size.width, layout->size.height) - 2)
        return fail_at(error, ".room_side", "no such room fits inside the floor's walls");
    return check_spawn(&layout->spawn, error);
}

static bool (*const ENTRY_CHECKS[CATALOG_COUNT])(const Rules *rules, int entry, Error *error) = {
    [CATALOG_ENEMIES] = check_enemy, [CATALOG_ITEMS] = check_item,     [CATALOG_WARES] = check_ware,
    [CATALOG_SKILLS] = check_skill,  [CATALOG_LAYOUTS] = check_layout,
};

typedef enum { NEED_LAYOUT, NEED_ENEMY, NEED_BOSS } Need;

/* The deepest floor down to which some entry that meets the need can be drawn, starting at `floor`; or 0. */
static int covered_until(const Rules *rules, Need need, int floor)
{
    int until = 0;

    for (int i = 1; i <= rules_count(rules, need == NEED_LAYOUT ? CATALOG_LAYOUTS : CATALOG_ENEMIES); i++) {
        const Spawn *spawn = need == NEED_LAYOUT ? &rules->layouts[i].spawn : &rules->enemies[i].spawn;
        if (need != NEED_LAYOUT && rules->enemies[i].boss != (need == NEED_BOSS))
            continue;
        for (int band = 0; band < spawn->count; band++)
            if (spawn->bands[band].from <= floor && spawn->bands[band].to >= floor)
                until = max_int(until, spawn->bands[band].to);
    }
    return until;
}

static bool check_every_floor(const Rules *rules, Need need, Error *error)
{
    static const char *const WHAT[] = {"layout", "ordinary enemy", "boss"};

    for (int floor = 1; floor <= MAX_FLOOR; floor++) {
        if (need != NEED_LAYOUT && is_boss_floor(rules, floor) != (need == NEED_BOSS))
            continue;
        const int until = covered_until(rules, need, floor);
        if (!until)
            return fail_at(error, need == NEED_LAYOUT ? ".layouts" : ".enemies", "no %s spawns on floor %d", WHAT[need],
                           floor);
        floor = until;
    }
    return true;
}

bool rules_check(const Rules *rules, Error *error)
{
    if (rules->growth.level_gives.levels)
        return fail_at(error, ".growth.level_gives.levels", "a level that gives levels would never end");
    for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++)
        for (int entry = 1; ENTRY_CHECKS[catalog] && entry <= rules_count(rules, catalog); entry++)
            if (!ENTRY_CHECKS[catalog](rules, entry, error))
                return blame(error, ".%s.%s", CATALOG_NAMES[catalog], rules_id(rules, catalog, entry));
    return check_every_floor(rules, NEED_LAYOUT, error) && check_every_floor(rules, NEED_ENEMY, error) &&
           check_every_floor(rules, NEED_BOSS, error);
}
