#pragma once

#include <stdint.h>

/* For pacing and timeouts. No game depends on it, and the engine does not link it. */
int64_t clock_ms(void);
