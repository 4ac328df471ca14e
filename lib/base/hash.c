#include "base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t length, uint64_t salt)
{
    return XXH3_64bits_withSeed(bytes, length, salt);
}

HashText hash_text(uint64_t hash)
{
    HashText result = {{0}};

    for (int i = HASH_TEXT_SIZE - 2; i >= 0; i--, hash >>= 4)
        result.text[i] = "0123456789abcdef"[hash & 15];
    return result;
}
