/* Locked doors, and their keys. */
#pragma once

#include "model/floor.h"

/* Lays a key for each lock that has none, where it can be reached without opening any. False if there is no such place.
 */
bool floor_add_keys(const Rules *rules, Floor *floor, Random *random);
/* The cell of a lock that the keys on the floor cannot open, or -1. */
int floor_first_keyless_lock(const Rules *rules, const Floor *floor);
