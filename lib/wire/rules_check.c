#include "wire/rules_check.h"

#include "gen/vault.h"
#include "model/pack.h"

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
    const ItemKind *item = &rules->items[kind];
    int spare_looks = 0;

    for (int other = 1; item->unknown_as && other <= rules_count(rules, CATALOG_ITEMS); other++)
        spare_looks +=
            (rules->items[other].look_of == item->unknown_as) - (rules->items[other].unknown_as == item->unknown_as);
    if (spare_looks < 0)
        return fail_at(error, ".unknown_as", "this family has more kinds than looks: add an item with look_of");
    if ((item->slot || item->unknown_as || item->look_of) && !item->carried)
        return fail_at(error, ".carried", "must be true for gear, unknown items and their looks");
    if ((item->unknown_as || item->look_of) &&
        (item->slot || item->fuel || item->hurts_thrown || (item->look_of && (item->unknown_as || item->spawn.count))))
        return fail(error, "an unknown item or a look cannot be gear, fuel or a missile, and a look never spawns");
    return check_spawn(&item->spawn, error);
}

static bool check_move(const Rules *rules, int kind, Error *error)
{
    const MoveKind *move = &rules->moves[kind];

    if (move->mechanism == MOVE_SUMMON && !move->summons)
        return fail_at(error, ".summons", "is missing, and the mechanism needs it");
    return move->mechanism != MOVE_HEX || move->attack.effect ||
           fail_at(error, ".blow.effect", "is missing, and the mechanism needs it");
}

/* A recipe that named an unknown item would tell which it is. */
static bool check_recipe(const Rules *rules, int entry, Error *error)
{
    const Recipe *recipe = &rules->recipes[entry];
    bool needs_something = false;

    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++) {
        const ItemKind *item = &rules->items[kind];
        needs_something |= recipe->needs[kind] > 0;
        if ((recipe->needs[kind] || recipe->makes == kind) && (!item->carried || item->unknown_as || item->look_of))
            return fail(error, "\"%s\" cannot be in a recipe: it must be carried, and never unknown",
                        rules_id(rules, CATALOG_ITEMS, kind));
    }
    return needs_something || fail_at(error, ".needs", "a recipe must use something up");
}

static bool check_vault(const Rules *rules, int kind, Error *error)
{
    Point door;

    if (vault_door(&rules->vaults[kind], &door) == NO_DIRECTION)
        return fail_at(error, ".rows", "a vault is walled all round, but for one door (+) that is not in a corner");
    return check_spawn(&rules->vaults[kind].spawn, error);
}

static bool check_story(const Rules *rules, int entry, Error *error)
{
    const StoryBeat *beat = &rules->story[entry];

    return (beat->floor > 0) + (beat->kill > 0) + beat->victory == 1 ||
           fail(error, "give exactly one of floor, kill and victory");
}

bool pack_check(const Rules *rules, const Pack *pack, Error *error)
{
    if (pack->stack_count > rules->pack.size)
        return fail_at(error, ".pack", "the pack holds at most %d kinds", rules->pack.size);
    for (int i = 0; i < pack->stack_count; i++) {
        const ItemKind *kind = &rules->items[pack->stacks[i].kind];
        if (!kind->carried || pack_find(pack, pack->stacks[i].kind) != i)
            return fail(error, "this kind is not carried, or is listed twice") || blame(error, ".pack[%d]", i);
        if (pack->stacks[i].worn && (!kind->slot || pack_find_worn(rules, pack, kind->slot) != i))
            return fail(error, "this cannot be worn, or its slot is taken") || blame(error, ".pack[%d].worn", i);
    }
    return true;
}

static bool check_kit(const Rules *rules, int kit, Error *error)
{
    return pack_check(rules, &rules->kits[kit].pack, error);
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
    [CATALOG_ENEMIES] = check_enemy,  [CATALOG_ITEMS] = check_item,     [CATALOG_WARES] = check_ware,
    [CATALOG_SKILLS] = check_skill,   [CATALOG_LAYOUTS] = check_layout, [CATALOG_MOVES] = check_move,
    [CATALOG_RECIPES] = check_recipe, [CATALOG_VAULTS] = check_vault,   [CATALOG_STORY] = check_story,
    [CATALOG_KITS] = check_kit,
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
