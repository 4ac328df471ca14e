/* The guarantees that a floor keeps. */
#pragma once

#include "base/error.h"
#include "model/floor.h"

/* Hears of each breach, with the path of the field at fault. */
typedef void (*BreachHandler)(void *context, const Error *breach);

/* Every walkable tile can be reached, and every one but a trap without stepping on a trap. */
bool floor_is_connected(const Rules *rules, const Floor *floor);

/* Tries each guarantee and returns the number broken. The generator's sizes and counts bind only a `generated` floor.
 */
int floor_verify(const Rules *rules, const Floor *floor, bool generated, BreachHandler handler, void *context);
