/* The floors of --floors. Each is read once, when a run first needs it, and then serves every run and every thread. */
#pragma once

#include "session/session.h"

typedef struct FloorStore FloorStore;

/* NULL on an error. */
FloorStore *floor_store_open(const char *path, Error *error);
void floor_store_close(FloorStore *store);

/* One run's place in the store. */
typedef struct {
    FloorStore *store;
    int taken;
} FloorCursor;

/* Its context is a FloorCursor. */
FloorSupply floor_store_supply;
