#include "model/items.h"

const char *const GEAR_SLOT_NAMES[] = {GEAR_SLOTS(AS_NAME) NULL};
const char *const RARITY_NAMES[] = {RARITIES(AS_NAME) NULL};
