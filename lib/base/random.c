#include "base/random.h"

#include "base/hash.h"

#include <string.h>

Random random_stream(uint64_t seed, const char *purpose, int number)
{
    Random mixer = {hash_bytes(purpose, strlen(purpose), seed) + (uint64_t)number};

    return (Random){random_bits(&mixer)};
}

int random_in(Random *random, Range range)
{
    return range.least + random_below(random, range.most - range.least + 1);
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
