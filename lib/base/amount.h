/* Exact arithmetic on game figures. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Amount;

/* Figures saturate where jq and JavaScript stop counting exactly. */
#define AMOUNT_MAX INT64_C(9007199254740991)

/* A formula carries thousandths between its steps, so that it rounds down only once. */
#define FINE INT64_C(1000)
#define FINE_MAX ((uint64_t)(AMOUNT_MAX * FINE))

/* The slow way of fine_scale(), for a product past 64 bits. */
uint64_t scale_wide(uint64_t value, uint64_t numerator, uint64_t denominator);

/* value × numerator / denominator, rounded down, of figures that are not negative. Saturates at AMOUNT_MAX × FINE. */
static inline Amount fine_scale(Amount value, Amount numerator, Amount denominator)
{
    uint64_t product = 0;
    const uint64_t result = __builtin_mul_overflow((uint64_t)value, (uint64_t)numerator, &product)
                                ? scale_wide((uint64_t)value, (uint64_t)numerator, (uint64_t)denominator)
                                : product / (uint64_t)denominator;

    return (Amount)(result > FINE_MAX ? FINE_MAX : result);
}

static inline Amount at_least(Amount least, Amount value)
{
    return value < least ? least : value;
}

static inline Amount at_most(Amount most, Amount value)
{
    return value > most ? most : value;
}

static inline Amount between(Amount least, Amount most, Amount value)
{
    return at_least(least, at_most(most, value));
}

static inline Amount amount_add(Amount a, Amount b)
{
    return at_most(AMOUNT_MAX, a + b);
}

static inline Amount amount_scale(Amount value, Amount numerator, Amount denominator)
{
    return at_most(AMOUNT_MAX, fine_scale(value, numerator, denominator));
}

static inline Amount amount_times(Amount a, Amount b)
{
    return amount_scale(a, b, 1);
}

static inline Amount percent_of(Amount value, Amount percent)
{
    return amount_scale(value, percent, 100);
}

static inline Amount divide_up(Amount value, Amount divisor)
{
    return (value + divisor - 1) / divisor;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}
