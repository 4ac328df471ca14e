#include "base/seed.h"

#include "base/hash.h"
#include "base/utf8.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

bool parse_digits(const char *text, uint64_t *number)
{
    if (!*text || text[strspn(text, "0123456789")])
        return false;
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0;
}

Seed seed_from_number(uint64_t number)
{
    Seed seed = {.number = number};

    snprintf(seed.text, sizeof seed.text, "%" PRIu64, number);
    return seed;
}

bool seed_parse(const char *text, Seed *seed, Error *error)
{
    const int characters = utf8_count(text);
    uint64_t number = 0;

    if (characters == UTF8_INVALID)
        return fail(error, "a seed must be UTF-8 text");
    if (characters == 0 || characters > SEED_MAX_CHARACTERS)
        return fail(error, "a seed has 1 to %d characters, not %d", SEED_MAX_CHARACTERS, characters);
    if (parse_digits(text, &number)) {
        *seed = seed_from_number(number);
        return true;
    }
    *seed = (Seed){.number = hash_bytes(text, strlen(text), 0)};
    snprintf(seed->text, sizeof seed->text, "%s", text);
    return true;
}
