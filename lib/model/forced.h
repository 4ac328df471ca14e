/* What `force` can ask of the dice. The outcomes of one kind of roll are side by side. */
#pragma once

#include "base/names.h"

#define FORCED_OUTCOMES(X) \
    X(FORCED_MISS, "miss") \
    X(FORCED_GRAZE, "graze") \
    X(FORCED_HIT, "hit") \
    X(FORCED_CRITICAL, "critical") \
    X(FORCED_BLOCK, "block") \
    X(FORCED_EFFECT, "effect") \
    X(FORCED_DROP, "drop") \
    X(FORCED_NO_DROP, "no_drop")
typedef enum { FORCED_OUTCOMES(AS_ENUM) NOT_FORCED } Forced;
extern const char *const FORCED_NAMES[];

enum { MAX_FORCED = 16 };
