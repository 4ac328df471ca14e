#pragma once

#include <time.h>

/* The date in a seed "daily-YYYY-MM-DD", if that day exists and has begun in UTC by `now`; or NULL. */
const char *daily_date(const char *seed, time_t now);
