#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HASH_TEXT_SIZE = 17 };

typedef struct {
    char text[HASH_TEXT_SIZE];
} HashText;

/* XXH3, whose results are frozen and the same on every processor. */
uint64_t hash_bytes(const void *bytes, size_t length, uint64_t salt);
HashText hash_text(uint64_t hash);

/* Reads what hash_text() writes, and nothing else. */
bool hash_parse(const char *text, uint64_t *hash);
