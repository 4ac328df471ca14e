#pragma once

#include "base/error.h"

#include <stdint.h>

enum { SEED_MAX_CHARACTERS = 64 };

typedef struct {
    char text[SEED_MAX_CHARACTERS * 4 + 1];
    uint64_t number;
} Seed;

/* True if `text` is nothing but digits, and they fit 64 bits. */
bool parse_digits(const char *text, uint64_t *number);

bool seed_parse(const char *text, Seed *seed, Error *error);
Seed seed_from_number(uint64_t number);
