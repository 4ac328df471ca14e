#include "model/mode.h"

#include <stddef.h>

const char *const MODE_NAMES[] = {MODES(AS_NAME) NULL};
