#pragma once

#include "model/floor.h"

/* Grows caves by a cellular automaton, with a walled start room at one end. False if they came out too small. */
bool cave_dig(const Layout *layout, Floor *floor, Random *random);
