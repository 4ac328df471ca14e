/* The key of each stack in the pack. A stack keeps its key for as long as it is carried, whatever else comes and goes.
 */
#pragma once

#include "model/items.h"
#include "text/scene.h"

/* None moves the cursor or closes a page in either preset. */
#define ROW_KEYS "123456789abcdefghlmnoprtvx"
_Static_assert(sizeof ROW_KEYS > MAX_PACK, "every stack has a key");

typedef struct {
    char of_place[MAX_PACK + 1];              /* a string */
    char last_kind[sizeof ROW_KEYS][ID_SIZE]; /* by key; empty if it has never been given out */
} PackKeys;

/* From the keys of the pack as it was `before` to those of the pack now. */
void pack_keys_follow(PackKeys *keys, const Scene *before, const Scene *now);
