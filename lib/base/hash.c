#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static const char DIGITS[] = "0123456789abcdef";

uint64_t hash_bytes(const void *bytes, size_t length, uint64_t salt)
{
    return XXH3_64bits_withSeed(bytes, length, salt);
}

HashText hash_text(uint64_t hash)
{
    HashText result = {{0}};

    for (int i = HASH_TEXT_SIZE - 2; i >= 0; i--, hash >>= 4)
        result.text[i] = DIGITS[hash & 15];
    return result;
}

bool hash_parse(const char *text, uint64_t *hash)
{
    if (strspn(text, DIGITS) != HASH_TEXT_SIZE - 1 || text[HASH_TEXT_SIZE - 1])
        return false;
    *hash = strtoull(text, NULL, 16);
    return true;
}
