#include "base/random.h"

#include "base/hash.h"

#include <string.h>

/* SplitMix64, by Steele, Lea and Flood. */
static uint64_t next(Random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

Random random_stream(uint64_t seed, const char *purpose, int number)
{
    Random mixer = {hash_bytes(purpose, strlen(purpose), seed) + (uint64_t)number};

    return (Random){next(&mixer)};
}

int random_below(Random *random, int bound)
{
    return bound <= 1 ? 0 : (int)((next(random) >> 32) * (uint64_t)bound >> 32);
}

int random_in(Random *random, Range range)
{
    return range.least + random_below(random, range.most - range.least + 1);
}

bool random_percent(Random *random, int64_t percent)
{
    return percent >= 100 || (percent > 0 && random_below(random, 100) < percent);
}

int random_weighted(Random *random, const int *weights, int count)
{
    int total = 0;
    int candidates = 0;

    for (int i = 0; i < count; i++) {
        total += weights[i];
        candidates += weights[i] > 0;
    }
    int draw = candidates > 1 ? random_below(random, total) : 0;
    for (int i = 0; i < count; i++) {
        draw -= weights[i];
        if (draw < 0)
            return i;
    }
    return -1;
}
