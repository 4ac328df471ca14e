/* The salt of --fair, which hides each run's real seed from its bot. */
#pragma once

#include "base/seed.h"

typedef struct {
    char text[sizeof((Seed *)0)->text];
} Salt;

/* With no text, a fresh one. A given text is wiped from the program's arguments, where ps would show it to a bot. */
bool salt_take(const char *text, Salt *salt, Error *error);

/* Any of the 2^64, so that no search through small seeds finds it. */
uint64_t salt_mix(const Salt *salt, uint64_t seed);
