/* Who threatens which tile, and when. */
#pragma once

#include "text/scene.h"

/* Of the tiles that announced moves will hit after this turn: one for each enemy that has announced, in turn. */
#define MARK_GLYPHS "xo+="
enum { MARK_KINDS = sizeof MARK_GLYPHS - 1 };

/* Of the enemy with this id: its place in MARK_GLYPHS; and that glyph, or else the digit of the turns left. */
int mark_kind(const Scene *scene, Amount id);
char mark_glyph(const Scene *scene, Amount id);
bool mark_is_due(const Scene *scene, Amount id);

/* Of the marks on a tile, one that is due if any is; or NULL. */
const json_t *soonest_threat_at(const Scene *scene, Point point);

/* The player stands on marks, but every one is of a move that will stop at a body before it. */
bool mark_is_covered(const Scene *scene);
/* Then: which move that is, and how it would hurt them all the same, if it would. */
Phrase describe_cover(const Scene *scene);

/* Of an enemy's entries in `unannounced`, that of the player's tile, or else the worst; or NULL. */
const json_t *unannounced_move_of(const Scene *scene, const json_t *enemy);

/* Of one that a step would draw, and staying would not. Such as "if you step east: spit for 2". */
Phrase describe_drawn_move(const Scene *scene, const json_t *sudden);
/* Such as "fencer's lunge, hits you for 9". */
Phrase describe_unannounced(const Scene *scene, const json_t *sudden);
