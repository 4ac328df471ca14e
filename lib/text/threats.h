/* Who threatens which tile, when, and for how much. */
#pragma once

#include "text/scene.h"

/* Of the tiles that announced moves will hit after this turn: one for each enemy that has announced, in turn. */
#define MARK_GLYPHS "x%=+"
enum { MARK_KINDS = sizeof MARK_GLYPHS - 1 };

/* Of the enemy with this id: its place in MARK_GLYPHS; and that glyph, or else the digit of the turns left. */
int mark_kind(const Scene *scene, Amount id);
char mark_glyph(const Scene *scene, Amount id);
bool mark_is_due(const Scene *scene, Amount id);

/* Of the marks on a tile, one that is due if any is; or NULL. */
const json_t *soonest_threat_at(const Scene *scene, Point point);

/* The player stands on marks, but every one is of a move that will stop at a body before it. */
bool mark_is_covered(const Scene *scene);

/* What the rules say that a move does to whoever it hits, before armour and the like; or 0 if they do not say plainly.
 */
Amount move_usual_damage(const Scene *scene, const json_t *enemy, const char *move);

/* The most of that, of the moves in its behaviour. */
Amount worst_move_damage(const Scene *scene, const json_t *enemy);

/* How many of the player's own blows go by while the enemy makes so many, rounded up. */
Amount turns_for_blows(const Scene *scene, const json_t *enemy, Amount blows);

/* What an enemy's next act would cost the player, where they stand. 0 if nothing, or if it is not known. */
Amount threat_to_player(const Scene *scene, const json_t *enemy);

/* Such as "If you stay: 8 (boar's charge 5, rat 3)"; or empty. In brief it has only the sum. */
Phrase describe_incoming(const Scene *scene, bool brief);
Amount incoming_damage(const Scene *scene);
