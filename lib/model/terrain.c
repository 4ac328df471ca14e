#include "model/terrain.h"

#include <stddef.h>

const char *const TERRAIN_FLAG_NAMES[] = {TERRAIN_FLAGS(AS_NAME) NULL};
const char *const TERRAIN_FLAG_HELPS[] = {TERRAIN_FLAGS(AS_HELP) NULL};
const char *const SITE_NAMES[] = {SITES(AS_NAME) NULL};
const char *const ROLE_NAMES[] = {ROLES(AS_NAME) NULL};
