/* Floors from a file or a pipe, each read when it is needed. */
#pragma once

#include "session/session.h"

typedef struct {
    Source source;
    Document waiting; /* read ahead, to learn the seed */
    int passed;       /* floors up to this number lie behind a loaded game */
    bool from_start;  /* it is the file that the loaded run began with, so its unnumbered floors count from there */
    int last_passed;
    bool begun;                         /* it has been read from */
    void (*warn)(const Error *warning); /* may be NULL */
} FloorFeed;

bool floor_feed_open(FloorFeed *feed, const char *path, Error *error);
void floor_feed_close(FloorFeed *feed);

/* The seed of the first floor. Its text is empty if there is none. */
bool floor_feed_seed(FloorFeed *feed, Seed *seed, Error *error);

FloorSupply floor_feed_supply;
