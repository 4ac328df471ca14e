#include "model/systems.h"

const char *const DAMAGE_TYPE_NAMES[] = {DAMAGE_TYPES(AS_NAME) NULL};
const char *const TRAIT_NAMES[] = {TRAITS(AS_NAME) NULL};
const char *const BODY_PART_NAMES[] = {BODY_PARTS(AS_NAME) NULL};
const char *const GEAR_SLOT_NAMES[] = {GEAR_SLOTS(AS_NAME) NULL};
const char *const RARITY_NAMES[] = {RARITIES(AS_NAME) NULL};
const char *const MOVE_MECHANISM_NAMES[] = {MOVE_MECHANISMS(AS_NAME) NULL};
const char *const CRITICAL_SOURCE_NAMES[] = {CRITICAL_SOURCES(AS_NAME) NULL};
const char *const STANCE_NAMES[] = {STANCES(AS_NAME) NULL};
const char *const TRAIT_HELPS[] = {TRAITS(AS_HELP) NULL};
