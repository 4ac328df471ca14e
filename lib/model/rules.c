#include "model/rules.h"

#include <string.h>

const char *const CATALOG_NAMES[] = {CATALOGS(AS_NAME) NULL};
const char *const PLACE_NAMES[] = {PLACES(AS_NAME) NULL};
const char *const AIM_NAMES[] = {AIMS(AS_NAME) NULL};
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
