/* A floor made of drawn rooms that share their walls. */
#pragma once

#include "model/floor.h"

typedef struct {
    Vault drawing;   /* as it lies */
    Rect rect;       /* with its walls */
    int kind, depth; /* the second in rooms from the entrance */
} Chamber;

/* The entrance comes first, then the rooms and the exit as in floor->rooms, and the vaults last. */
typedef struct {
    int count;
    Chamber list[MAX_SET_PIECES];
} Chambers;

/* Starts the floor afresh with their tiles, but nothing on them. False if this try did not fit. */
bool chambers_dig(const Rules *rules, Floor *floor, Chambers *chambers, Random *random);
