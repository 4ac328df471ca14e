/* What is on the map, in words. */
#pragma once

#include "text/scene.h"

/* Such as "3 east, 1 north". */
Phrase describe_offset(Point from, Point to);
const char *describe_direction(Direction direction);

/* What an enemy is doing. */
const char *describe_mind(const json_t *enemy);
Phrase describe_item(const Scene *scene, const json_t *item);

/* Everything known of one tile, and of what is on it. */
void describe_tile(const Scene *scene, Point point, Lines *lines);
void describe_enemy(const Scene *scene, const json_t *enemy, Lines *lines);

/* What must be known at a glance of an enemy: its announced move and its effects. Empty if there are none. */
Phrase describe_conditions(const Scene *scene, const json_t *enemy);

/* The state's `preview`. */
void describe_preview(const Scene *scene, Lines *lines);

/* The part of the known map that lies in `window`, as rows of ASCII. */
void describe_map(const Scene *scene, Rect window, Lines *lines);
