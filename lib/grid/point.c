#include "grid/point.h"

const char *const DIRECTION_NAMES[] = {DIRECTIONS(AS_NAME) NULL};
