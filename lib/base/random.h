/* Streams of chance. An outcome that is certain draws nothing, so a neutral mechanism leaves a stream alone. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

typedef struct {
    int least, most;
} Range;

/* The stream that `seed` gives for one purpose, such as the map of floor `number`. */
Random random_stream(uint64_t seed, const char *purpose, int number);
int random_in(Random *random, Range range);

/* An index drawn in proportion to its weight, or -1 if all are 0. */
int random_weighted(Random *random, const int *weights, int count);

/* SplitMix64, by Steele, Lea and Flood. */
static inline uint64_t random_bits(Random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline int random_below(Random *random, int bound)
{
    return bound <= 1 ? 0 : (int)((random_bits(random) >> 32) * (uint64_t)bound >> 32);
}

static inline bool random_percent(Random *random, int64_t percent)
{
    return percent >= 100 || (percent > 0 && random_below(random, 100) < percent);
}
