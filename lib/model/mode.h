#pragma once

#include "base/names.h"

/* No state shows MODE_BETWEEN_FLOORS: it asks the caller for the next floor. */
#define MODES(X) \
    X(MODE_PLAY, "play") \
    X(MODE_CHOOSE, "choose") \
    X(MODE_WON, "won") \
    X(MODE_DEAD, "dead") \
    X(MODE_QUIT, "quit")
typedef enum { MODES(AS_ENUM) MODE_BETWEEN_FLOORS } Mode;
extern const char *const MODE_NAMES[];
