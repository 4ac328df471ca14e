#include "salt.h"

#include "base/hash.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>
#include <sys/random.h>

static bool make_fresh(Salt *salt, Error *error)
{
    uint64_t bits[2];

    if (getentropy(bits, sizeof bits) != 0)
        return fail_system(error, STATUS_FAILED, "getentropy", "read a fresh salt");
    snprintf(salt->text, sizeof salt->text, "%s%s", hash_text(bits[0]).text, hash_text(bits[1]).text);
    return true;
}

bool salt_take(const char *text, Salt *salt, Error *error)
{
    if (!text)
        return make_fresh(salt, error);
    const int characters = utf8_count(text);

    if (characters == UTF8_INVALID || characters == 0 || characters > SEED_MAX_CHARACTERS)
        return fail(error, "--salt: expected 1 to %d characters of UTF-8 text", SEED_MAX_CHARACTERS);
    snprintf(salt->text, sizeof salt->text, "%s", text);
    memset((char *)text, '*', strlen(text));
    return true;
}

uint64_t salt_mix(const Salt *salt, uint64_t seed)
{
    return hash_bytes(salt->text, strlen(salt->text), seed);
}
