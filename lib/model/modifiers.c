#include "model/modifiers.h"

const char *const DAMAGE_TYPE_NAMES[] = {DAMAGE_TYPES(AS_NAME) NULL};
const char *const TRAIT_NAMES[] = {TRAITS(AS_NAME) NULL};
const char *const TRAIT_HELPS[] = {TRAITS(AS_HELP) NULL};
