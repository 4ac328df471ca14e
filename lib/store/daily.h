#pragma once

#include <stdbool.h>
#include <time.h>

/* The date in a seed "daily-YYYY-MM-DD", if that day exists and has begun in UTC by `now`; or NULL. */
const char *daily_date(const char *seed, time_t now);
bool daily_is_today(const char *date, time_t now);
