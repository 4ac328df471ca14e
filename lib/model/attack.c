#include "model/attack.h"

const char *const BODY_PART_NAMES[] = {BODY_PARTS(AS_NAME) NULL};
const char *const CRITICAL_SOURCE_NAMES[] = {CRITICAL_SOURCES(AS_NAME) NULL};
