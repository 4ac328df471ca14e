#include "model/rules.h"

#include <string.h>

const char *const CATALOG_NAMES[] = {CATALOGS(AS_NAME) NULL};
const char *const PLACE_NAMES[] = {PLACES(AS_NAME) NULL};
const char *const SKILL_MECHANISM_NAMES[] = {SKILL_MECHANISMS(AS_NAME) NULL};
const char *const EFFECT_MECHANISM_NAMES[] = {EFFECT_MECHANISMS(AS_NAME) NULL};

const char *const FAMILY_NAMES[] = {FAMILIES(AS_NAME) NULL};
const char *const MAGIC_NAMES[] = {MAGICS(AS_NAME) NULL};
const char *const LAYOUT_MECHANISM_NAMES[] = {LAYOUT_MECHANISMS(AS_NAME) NULL};

int rules_find(const Rules *rules, Catalog catalog, const char *id)
{
    for (int entry = 1; entry <= rules_count(rules, catalog); entry++)
        if (same_name(rules_id(rules, catalog, entry), id))
            return entry;
    return 0;
}

static void note_modifiers(Rules *rules, const Modifiers *modifiers)
{
    static const Modifiers NONE = {{0}, {0}};

    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        rules->trait_in_use[trait] |= modifiers->traits[trait] != 0;
    rules->modifiers_in_use |= memcmp(modifiers, &NONE, sizeof NONE) != 0;
}

void rules_derive(Rules *rules)
{
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ENEMIES); kind++)
        note_modifiers(rules, &rules->enemies[kind].modifiers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        note_modifiers(rules, &rules->items[kind].modifiers);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_EFFECTS); kind++)
        note_modifiers(rules, &rules->effects[kind].modifiers);
    note_modifiers(rules, &rules->terrain.water.modifiers);
    note_modifiers(rules, &rules->terrain.rubble.modifiers);
}
