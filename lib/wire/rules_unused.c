#include "wire/rules_unused.h"

#include "wire/rules_shape.h"

#include <limits.h>

typedef struct {
    const Rules *rules;
    bool used[CATALOG_COUNT][MAX_ENTRIES + 1];
} Usage;

static void mark_reference(const Visit *visit, void *context)
{
    Usage *usage = context;

    if (visit->field->kind != FIELD_REF)
        return;
    const Catalog catalog = visit->field->catalog;
    const int entry = *(const int *)member_at(visit->object, visit->field->offset);
    char own[2 * ID_SIZE];

    if (!entry || usage->used[catalog][entry])
        return;
    /* Grass that only grass spreads never grows. */
    snprintf(own, sizeof own, ".%s.%s.", CATALOG_NAMES[catalog], rules_id(usage->rules, catalog, entry));
    usage->used[catalog][entry] = strncmp(visit->path, own, strlen(own)) != 0;
}

static bool is_drawn(const Rules *rules, char glyph)
{
    for (int kind = 1; kind <= rules_count(rules, CATALOG_VAULTS); kind++)
        if (memchr(rules->vaults[kind].rows, glyph, size_cells(rules->vaults[kind].size)))
            return true;
    for (int i = 0; i < rules->campaign.floor_count; i++)
        if (memchr(rules->campaign.floors[i].rows, glyph, size_cells(rules->campaign.floors[i].size)))
            return true;
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ARENAS); kind++)
        if (memchr(rules->arenas[kind].drawn.rows, glyph, size_cells(rules->arenas[kind].drawn.size)))
            return true;
    return glyph == PLAYER_GLYPH || strchr(TILE_CHARACTERS, glyph);
}

static bool has_flammable_tiles(const Rules *rules)
{
    for (int kind = 1; kind <= rules_count(rules, CATALOG_TILES); kind++)
        if (rules->tiles[kind].flags & bit(TERRAIN_FLAMMABLE))
            return true;
    return false;
}

/* An exit's stairs are drawn from those tiles. */
static bool is_way_down(const Rules *rules, int tile)
{
    const Destination way = rules->tiles[tile].leads_to;

    for (int kind = 1; kind <= rules_count(rules, CATALOG_VAULTS); kind++)
        if (rules->vaults[kind].role == ROLE_EXIT)
            return way.layout || way.arena;
    return false;
}

/* Whether an entry turns up with nothing referring to it. */
static bool stands_alone(const Rules *rules, Catalog catalog, int entry)
{
    const Formula *chance = &rules->enemies[entry].chance;

    switch (catalog) {
    case CATALOG_ENEMIES:
        return rules->enemies[entry].spawn.count || chance->base > 0 || chance->per_floor > 0 ||
               chance->plus_per_floor > 0;
    case CATALOG_ITEMS:
        return rules->items[entry].spawn.count || rules->items[entry].look_of;
    case CATALOG_LAYOUTS:
        return rules->layouts[entry].spawn.count;
    case CATALOG_VAULTS:
        return rules->vaults[entry].spawn.count;
    case CATALOG_ARENAS:
        return rules->arenas[entry].spawn.count;
    case CATALOG_AFFIXES:
        return rules->affixes[entry].spawn.count;
    case CATALOG_TILES:
        return rules->tiles[entry].scatter.count || is_way_down(rules, entry) ||
               is_drawn(rules, rules->tiles[entry].glyph);
    case CATALOG_HAZARDS:
        return rules->hazards[entry].burns && has_flammable_tiles(rules);
    case CATALOG_SKILLS:
        return rules->skills[entry].offered || rules->skills[entry].at_level;
    case CATALOG_STORY:
        return !rules->story[entry].by_step;
    default:
        return catalog != CATALOG_EFFECTS && catalog != CATALOG_MOVES && catalog != CATALOG_COUNTERS &&
               catalog != CATALOG_FACTIONS && catalog != CATALOG_POOLS;
    }
}

/* Entries add to a built-in tile by design, but two new ones were surely meant to differ. */
static void find_shared_glyphs(const Rules *rules, Findings *findings)
{
    int first_with[UCHAR_MAX + 1] = {0};
    char path[2 * ID_SIZE];

    for (int kind = 1; kind <= rules_count(rules, CATALOG_TILES); kind++) {
        const char glyph = rules->tiles[kind].glyph;
        int *first = &first_with[(unsigned char)glyph];

        snprintf(path, sizeof path, ".tiles.%s.glyph", rules_id(rules, CATALOG_TILES, kind));
        if (*first && glyph != PLAYER_GLYPH && !strchr(TILE_CHARACTERS, glyph))
            findings_warn(findings, path, "\"%s\" has the glyph %c too, so the two are one tile",
                          rules_id(rules, CATALOG_TILES, *first), glyph);
        *first = *first ? *first : kind;
    }
}

void rules_find_unused(const Rules *rules, Findings *findings)
{
    Usage usage = {.rules = rules};
    char path[2 * ID_SIZE];

    shape_walk(RULES_SHAPE, rules, rules, mark_reference, &usage);
    for (int pool = 1; pool <= rules_count(rules, CATALOG_POOLS); pool++)
        for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
            usage.used[CATALOG_ITEMS][kind] |= rules->pools[pool].weights[kind] > 0;
    for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++)
        for (int entry = 1; entry <= rules_count(rules, catalog); entry++) {
            if (usage.used[catalog][entry] || stands_alone(rules, catalog, entry))
                continue;
            snprintf(path, sizeof path, ".%s.%s", CATALOG_NAMES[catalog], rules_id(rules, catalog, entry));
            if (!findings_have_error_in(findings, path))
                findings_warn(findings, path, "nothing uses this");
        }
    find_shared_glyphs(rules, findings);
}
