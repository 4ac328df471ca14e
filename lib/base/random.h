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
int random_below(Random *random, int bound);
int random_in(Random *random, Range range);
bool random_percent(Random *random, int64_t percent);

/* An index drawn in proportion to its weight, or -1 if all are 0. */
int random_weighted(Random *random, const int *weights, int count);
