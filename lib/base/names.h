/* One list of X(SYMBOL, "name", ...) rows gives both an enum and its names. */
#pragma once

#define FIRST_OF(first, ...) first
#define AS_ENUM(symbol, ...) symbol,
#define AS_NAME(symbol, ...) FIRST_OF(__VA_ARGS__, 0),

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* The place of `name` in a list that ends with NULL, or -1. */
int names_find(const char *const *names, const char *name);
