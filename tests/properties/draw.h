/* Random JSON for any field of the rules, from its shape alone, so that a new step or condition needs nothing here. */
#pragma once

#include "wire/rules_shape.h"

typedef struct {
    Random random;
    const Rules *base;
    int entries[CATALOG_COUNT]; /* how many of each catalog are composed */
    int depth;                  /* of lists within lists */
    int extreme_percent;        /* of numbers that are at a limit of their field */
    bool on_ground;             /* the hooks in hand are a tile's or a hazard's */
} Drawer;

typedef struct {
    char text[ID_SIZE];
} EntryId;

/* Of a composed entry, from 1. */
EntryId entry_id(Catalog catalog, int number);

bool draw_chance(Drawer *drawer, int percent);
int draw_between(Drawer *drawer, int least, int most);

/* Has the required fields, and each other with this chance. NULL if it would have to name an entry of an empty catalog.
 */
json_t *draw_object(Drawer *drawer, const Field *shape, int percent);

/* Draws the named fields, which have spaces between them, into an object of that shape, each with this chance. */
void draw_fields(Drawer *drawer, json_t *object, const Field *shape, const char *names, int percent);

/* It looks into inlined shapes too. NULL if there is none. */
const Field *field_named(const Field *shape, const char *name);
