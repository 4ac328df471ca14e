#include "wire/rules_unused.h"

#include "wire/rules_shape.h"

typedef bool Used[CATALOG_COUNT][MAX_ENTRIES + 1];

static void mark_references(const Field *shape, const void *object, const Rules *rules, Used used);

static void mark_field(const Field *field, const void *object, const Rules *rules, Used used)
{
    const void *place = member_at(object, field->offset);

    if (field->kind == FIELD_REF)
        used[field->catalog][*(const int *)place] = true;
    else if (field->kind == FIELD_OBJECT || field->kind == FIELD_INLINE)
        mark_references(field->fields, place, rules, used);
    for (int i = 0; field->kind == FIELD_LIST && i < *(const int *)member_at(object, field->count_offset); i++)
        mark_references(field->fields, member_at(place, (size_t)i * field->stride), rules, used);
    for (int i = 1; field->kind == FIELD_CATALOG && i <= rules_count(rules, field->catalog); i++)
        mark_references(field->fields, member_at(place, (size_t)i * field->stride), rules, used);
}

static void mark_references(const Field *shape, const void *object, const Rules *rules, Used used)
{
    for (const Field *field = shape; field->kind; field++) {
        mark_field(field, object, rules, used);
        if (!field->name)
            return;
    }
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

void rules_list_unused(const Rules *rules, Buffer *out)
{
    Used used = {{false}};

    mark_references(RULES_SHAPE, rules, rules, used);
    for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++)
        for (int entry = 1; entry <= rules_count(rules, catalog); entry++)
            if (!used[catalog][entry] && !stands_alone(rules, catalog, entry))
                buffer_format(out, ".%s.%s\n", CATALOG_NAMES[catalog], rules_id(rules, catalog, entry));
}
