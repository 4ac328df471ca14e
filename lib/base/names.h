/* One list of X(SYMBOL, "name", ...) rows gives both an enum and its names. */
#pragma once

#include <stdbool.h>

#define FIRST_OF(first, ...) first
#define AS_ENUM(symbol, ...) symbol,
#define AS_NAME(symbol, ...) FIRST_OF(__VA_ARGS__, 0),

#define AS_HELP(symbol, name, help) help,
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define INLINED static inline __attribute__((always_inline))

/* Names are ASCII, and the same in every locale: tolower() would not give that in a Turkish one. */
static inline char ascii_lower(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

/* True if they differ in letter case at most. */
static inline bool same_name(const char *one, const char *other)
{
    for (; ascii_lower(*one) == ascii_lower(*other); one++, other++)
        if (!*one)
            return true;
    return false;
}

/* The place of `name`, in any letter case, in a list that ends with NULL; or -1. */
int names_find(const char *const *names, const char *name);
