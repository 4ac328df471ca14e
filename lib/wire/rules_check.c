#include "wire/rules_check.h"

#include "model/pack.h"
#include "wire/rules_check_vocabulary.h"
#include "wire/rules_shape.h"

static void check_band(const Visit *visit, void *findings)
{
    const Band *band = visit->object;
    Error error;

    if (visit->field != BAND_SHAPE || band->from <= band->to)
        return;
    fail_at(&error, visit->path, "it ends on floor %d, before it begins", band->to);
    *strrchr(error.path, '.') = '\0';
    findings_add(findings, &error);
}

static bool check_like(const Rules *rules, int kind, Error *error)
{
    int links = 0;

    for (int like = rules->enemies[kind].like; like; like = rules->enemies[like].like)
        if (++links > MAX_ENTRIES)
            return fail_at(error, ".like", "these kinds are like each other in a circle");
    return true;
}

static bool check_looks(const Rules *rules, int kind, Error *error)
{
    const ItemKind *item = &rules->items[kind];
    int spare_looks = 0;

    if (!item->unknown_as)
        return true;
    for (int other = 1; other <= rules_count(rules, CATALOG_ITEMS); other++)
        spare_looks +=
            (rules->items[other].look_of == item->unknown_as) - (rules->items[other].unknown_as == item->unknown_as);
    if (spare_looks < 0)
        return fail_at(error, ".unknown_as", "this family has more kinds than looks: add an item with look_of");
    return true;
}

static bool check_carried(const Rules *rules, int kind, Error *error)
{
    const ItemKind *item = &rules->items[kind];

    if ((item->slot || item->unknown_as || item->look_of) && !item->carried)
        return fail_at(error, ".carried", "must be true for gear, unknown items and their looks");
    return true;
}

static bool check_disguise(const Rules *rules, int kind, Error *error)
{
    const ItemKind *item = &rules->items[kind];

    if ((item->unknown_as || item->look_of) &&
        (item->slot || item->fuel || item->hurts_thrown || (item->look_of && (item->unknown_as || item->spawn.count))))
        return fail(error, "an unknown item or a look cannot be gear, fuel or a missile, and a look never spawns");
    return true;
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

static bool check_story(const Rules *rules, int entry, Error *error)
{
    const StoryBeat *beat = &rules->story[entry];

    return (beat->floor > 0) + (beat->kill > 0) + beat->victory + beat->by_step == 1 ||
           fail(error, "give exactly one of floor, kill, victory and by_step");
}

/* Two that were made alike in play stay apart, so only plain ones must not repeat. */
static bool is_listed_before(const Rules *rules, const Pack *pack, int place)
{
    const Stack *stack = &pack->stacks[place];

    if (stack->marks.enchant || stack->marks.affix || rules->items[stack->kind].charges.most)
        return false;
    for (int i = 0; i < place; i++)
        if (stacks_merge(pack->stacks[i], *stack))
            return true;
    return false;
}

bool pack_check(const Rules *rules, const Pack *pack, Error *error)
{
    if (pack->stack_count > rules->pack.size)
        return fail_at(error, ".pack", "the pack holds at most %d kinds", rules->pack.size);
    for (int i = 0; i < pack->stack_count; i++) {
        const ItemKind *kind = &rules->items[pack->stacks[i].kind];
        if (!kind->carried || is_listed_before(rules, pack, i)) {
            fail(error, "this kind is not carried, or is listed twice");
            return blame(error, ".pack[%d]", i);
        }
        if (pack->stacks[i].worn && (!kind->slot || pack_find_worn(rules, pack, kind->slot) != i)) {
            fail(error, "this cannot be worn, or its slot is taken");
            return blame(error, ".pack[%d].worn", i);
        }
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
    return true;
}

static bool check_exclusion(const Rules *rules, int kind, Error *error)
{
    if (rules->skills[kind].excludes == kind)
        return fail_at(error, ".excludes", "a skill cannot exclude itself");
    return true;
}

static bool check_layout(const Rules *rules, int entry, Error *error)
{
    const Layout *layout = &rules->layouts[entry];

    if (layout->mechanism == LAYOUT_CHAMBERS)
        return true;
    if (!layout->room_side.least)
        return fail_at(error, ".room_side", "is missing");
    if (layout->room_side.least > min_int(layout->size.width, layout->size.height) - 2)
        return fail_at(error, ".room_side", "no such room fits inside the floor's walls");
    return true;
}

static bool check_palette(const Rules *rules, int entry, Error *error)
{
    if (rules->palettes[entry].to < rules->palettes[entry].from)
        return fail_at(error, ".to", "the last floor is before the first");
    return true;
}

static const struct {
    Catalog catalog;
    bool (*check)(const Rules *rules, int entry, Error *error);
} ENTRY_CHECKS[] = {
    {CATALOG_ENEMIES, check_like},        {CATALOG_ITEMS, check_looks},
    {CATALOG_ITEMS, check_carried},       {CATALOG_ITEMS, check_disguise},
    {CATALOG_WARES, check_ware},          {CATALOG_SKILLS, check_skill},
    {CATALOG_SKILLS, check_exclusion},    {CATALOG_LAYOUTS, check_layout},
    {CATALOG_LAYOUTS, check_chambers},    {CATALOG_MOVES, check_move},
    {CATALOG_RECIPES, check_recipe},      {CATALOG_VAULTS, check_vault_walls},
    {CATALOG_STORY, check_story},         {CATALOG_KITS, check_kit},
    {CATALOG_ARENAS, check_arena},        {CATALOG_MOVES, check_move_script},
    {CATALOG_SKILLS, check_skill_script}, {CATALOG_ITEMS, check_item_script},
    {CATALOG_TILES, check_tile},          {CATALOG_VAULTS, check_vault_drawing},
    {CATALOG_PALETTES, check_palette},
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

static void check_entries(const Rules *rules, Catalog catalog, Findings *findings)
{
    for (int entry = 1; entry <= rules_count(rules, catalog); entry++) {
        char path[2 * ID_SIZE];
        Error error;

        snprintf(path, sizeof path, ".%s.%s", CATALOG_NAMES[catalog], rules_id(rules, catalog, entry));
        if (findings_have_error_in(findings, path))
            continue;
        for (int i = 0; i < COUNT_OF(ENTRY_CHECKS); i++)
            if (ENTRY_CHECKS[i].catalog == catalog && !ENTRY_CHECKS[i].check(rules, entry, &error)) {
                blame(&error, "%s", path);
                findings_add(findings, &error);
            }
    }
}

static bool check_growth(const Rules *rules, Error *error)
{
    if (rules->growth.level_gives.levels)
        return fail_at(error, ".growth.level_gives.levels", "a level that gives levels would never end");
    return true;
}

static bool (*const WHOLE_CHECKS[])(const Rules *rules, Error *error) = {
    check_growth, check_campaign, check_shared_legend, check_counters, check_tile_steps};

void rules_check(const Rules *rules, Findings *findings)
{
    Error error;

    for (int i = 0; i < COUNT_OF(WHOLE_CHECKS); i++)
        if (!WHOLE_CHECKS[i](rules, &error))
            findings_add(findings, &error);
    for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++)
        check_entries(rules, catalog, findings);
    shape_walk(RULES_SHAPE, rules, rules, check_band, findings);
    /* An entry at fault may be just the one that was meant to fill a gap. */
    const bool layouts_sound = !findings_have_error_in(findings, ".layouts");
    const bool enemies_sound =
        !findings_have_error_in(findings, ".enemies") && !findings_have_error_in(findings, ".floors.boss_every");

    for (Need need = NEED_LAYOUT; need <= NEED_BOSS; need++)
        if ((need == NEED_LAYOUT ? layouts_sound : enemies_sound) && !check_every_floor(rules, need, &error))
            findings_add(findings, &error);
}
