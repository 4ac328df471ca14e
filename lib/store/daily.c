#include "store/daily.h"

#include <stdlib.h>
#include <string.h>

#define DAILY_PREFIX "daily-"

static bool has_daily_form(const char *seed)
{
    static const char PATTERN[] = DAILY_PREFIX "0000-00-00";

    for (size_t i = 0; i < sizeof PATTERN; i++)
        if (PATTERN[i] == '0' ? seed[i] < '0' || seed[i] > '9' : seed[i] != PATTERN[i])
            return false;
    return true;
}

static bool day_exists(long year, long month, long day)
{
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    const int days[] = {31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    return year >= 1 && month >= 1 && month <= 12 && day >= 1 && day <= days[month - 1];
}

/* As strcmp() does with today's date. Without a calendar, every date is still to come. */
static int compare_with_today(const char *date, time_t now)
{
    struct tm utc;
    char today[32];

    return gmtime_r(&now, &utc) && strftime(today, sizeof today, "%Y-%m-%d", &utc) ? strcmp(date, today) : 1;
}

bool daily_is_today(const char *date, time_t now)
{
    return compare_with_today(date, now) == 0;
}

/* A past day counts, for a run may end long after the day on which it began. */
const char *daily_date(const char *seed, time_t now)
{
    if (!has_daily_form(seed))
        return NULL;
    const char *date = seed + strlen(DAILY_PREFIX);
    const bool exists = day_exists(strtol(date, NULL, 10), strtol(date + 5, NULL, 10), strtol(date + 8, NULL, 10));

    return exists && compare_with_today(date, now) <= 0 ? date : NULL;
}
