#include "wire/rules_unused.h"

#include "wire/rules_shape.h"

typedef bool Used[CATALOG_COUNT][MAX_ENTRIES + 1];

static void mark_reference(const Visit *visit, void *context)
{
    Used *used = context;

    if (visit->field->kind == FIELD_REF)
        (*used)[visit->field->catalog][*(const int *)member_at(visit->object, visit->field->offset)] = true;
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
    default:
        return catalog != CATALOG_EFFECTS && catalog != CATALOG_MOVES && catalog != CATALOG_HAZARDS;
    }
}

void rules_find_unused(const Rules *rules, Findings *findings)
{
    Used used = {{false}};
    char path[2 * ID_SIZE];

    shape_walk(RULES_SHAPE, rules, rules, mark_reference, &used);
    for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++)
        for (int entry = 1; entry <= rules_count(rules, catalog); entry++) {
            if (used[catalog][entry] || stands_alone(rules, catalog, entry))
                continue;
            snprintf(path, sizeof path, ".%s.%s", CATALOG_NAMES[catalog], rules_id(rules, catalog, entry));
            if (!findings_have_error_in(findings, path))
                findings_warn(findings, path, "nothing uses this");
        }
}
