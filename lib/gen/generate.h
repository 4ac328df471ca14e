/* (rules, seed, number) -> floor */
#pragma once

#include "base/error.h"
#include "model/floor.h"

/* Fails only if the rules ask for a floor that the bounded tries cannot find. */
bool floor_generate(const Rules *rules, uint64_t seed, int number, Floor *floor, Error *error);

/* The floor that a way down leads to. A floor that the rules draw by hand takes the place of a layout. */
bool floor_generate_as(const Rules *rules, uint64_t seed, int number, Destination way, Floor *floor, Error *error);

/* Rolls the figures that a hand-written floor left out. */
void floor_roll_figures(const Rules *rules, uint64_t seed, Floor *floor);

/* A new enemy of this kind, with its figures rolled for floor `number`. */
Actor enemy_roll(const Rules *rules, int kind, int number, Random *random);
