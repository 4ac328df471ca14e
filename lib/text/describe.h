/* What is on the map, in words. */
#pragma once

#include "text/scene.h"

/* Of where a leap or a push will end. */
enum { LANDING_GLYPH = 'X' };

/* Such as "3 east, 1 north". */
Phrase describe_offset(Point from, Point to);
/* Such as "rat, 3 east", from the player. */
Phrase describe_located(const Scene *scene, const char *name, Point at);
/* An offset as "3E 1N". */
Phrase abbreviate_offset(Point from, Point to);
const char *describe_direction(Direction direction);
Direction facing_in(const json_t *bearer);
Phrase describe_facing(const Scene *scene);

/* An item's name with the enchantment, affix and charges that `stack` has, such as "sword +2 (flaming)". */
Phrase describe_marked(const json_t *legend, const char *kind, const json_t *stack);

/* The same for a stack in the pack or on the floor, with its count. */
Phrase describe_item(const Scene *scene, const json_t *item);

/* Adds nothing for a stack that has none. */
void describe_affix(const Scene *scene, const json_t *stack, Lines *lines);

/* Everything known of one tile, and of what is on it. */
void describe_tile(const Scene *scene, Point point, Lines *lines);

/* The part of the known map that lies in `window`, as rows of ASCII. */
void describe_map(const Scene *scene, Rect window, Lines *lines);
