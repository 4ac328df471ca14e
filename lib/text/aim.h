/* Aiming at a tile: which commands may be, and at what. A `reach` is the list of tiles that a preview gives. */
#pragma once

#include "text/scene.h"

enum { MOST_AIM_TARGETS = 64 };

/* Takes apart a command such as "skill 2 at 7 3". False, with the whole as its `act`, if it names no tile. */
bool aim_split(const char *command, Phrase *act, Point *at);
Phrase aim_command(const char *act, Point at);

/* False where the rules leave no doubt that this act, such as "fire" or "use 2", takes no tile. A preview settles it.
 */
bool aim_may_take_tile(const Scene *scene, const char *act);

/* Such as "use 2 on 3"; and whether any such command of this act would be accepted. */
Phrase aim_command_on(const char *act, int place);
bool aim_takes_item(const Scene *scene, const char *act);

/* The player's skill that a command such as "skill 2 east" names; or NULL. */
const json_t *skill_of_command(const Scene *scene, const char *command);

/* The name of its skill or its item. */
Phrase aim_act_name(const Scene *scene, const char *act);

/* Whether the rules let anything be aimed at a tile. */
bool aim_is_in_game(const json_t *legend);

/* The farthest tile of it that lies straight that way; or `from`. */
Point reach_end(const json_t *reach, Point from, Direction direction);

/* The monsters in it, threats first and then the nearer. Returns how many. */
int reach_targets(const Scene *scene, const json_t *reach, const json_t *targets[MOST_AIM_TARGETS]);

/* The same, but those that `act` would not get to, such as one behind another, come last. */
int aim_targets(const Scene *scene, const char *act, const json_t *reach, const json_t *targets[MOST_AIM_TARGETS]);

/* Where to start aiming, from the state's preview of `act` with no aim. */
Point aim_first_tile(const Scene *scene, const char *act);

/* The body at which a shot, a throw or a bolt would stop short of this tile; or NULL. */
const json_t *aim_blocker(const Scene *scene, const char *act, Point at);

/* For an act that is meant for foes: the nearest that it may be aimed at, with a clear line if any has one; or NULL. */
const json_t *aim_best_foe(const Scene *scene, const char *act);

/* With no aim it would go the way the player faces, although the foes in sight are all out of its reach. */
bool aim_would_be_wasted(const Scene *scene, const char *act);

/* A roll or a jump, and no charge. */
bool aim_is_escape(const Scene *scene, const char *act);
