/* How often runs have each kit, skill and item, and how often those runs win. */
#pragma once

#include "base/amount.h"

#include <jansson.h>

typedef struct {
    Amount runs; /* whose lines have the field */
    json_t *held, *won;
} PickCounts;

typedef struct {
    PickCounts kits, skills, items;
    json_t *offered, *taken; /* of skills */
} Picks;

Picks picks_new(void);
void picks_free(Picks *picks);
void picks_add(Picks *picks, const json_t *run);

/* The ids in a field of a run, which is an id or a list of ids or of entries, as the keys of a new object. */
json_t *picks_in(const json_t *run, const char *field);

json_t *picks_rows(const PickCounts *counts);
json_t *picks_offer_rows(const Picks *picks);

/* Gives "wins" to each row of shares. */
void picks_add_wins(const PickCounts *counts, json_t *rows);
