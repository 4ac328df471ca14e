/* Whose side a monster in sight is on, and what it is about to do. */
#pragma once

#include "text/scene.h"

typedef enum { MONSTER_THREAT, MONSTER_ALLY, MONSTER_BYSTANDER, MONSTER_THING } MonsterRole;

MonsterRole monster_role(const json_t *enemy);
bool monster_is_boss(const Scene *scene, const json_t *enemy);
bool monster_is_asleep(const json_t *enemy);
bool monster_has_noticed(const json_t *enemy);

/* A threat that an effect has sped up, as rage does. */
bool monster_is_roused(const Scene *scene, const json_t *enemy);

/* A thing that cannot be harmed, whose figures would be noise. */
bool monster_is_scenery(const json_t *enemy);

/* A thing that is not about to do anything. */
bool monster_is_furniture(const json_t *enemy);

static inline bool monster_is_threat(const json_t *enemy)
{
    return monster_role(enemy) == MONSTER_THREAT;
}

/* Adds to a list that keeps the first `most`: threats, and then the nearer. Returns its new count. */
int monsters_insert(const Scene *scene, const json_t *enemy, const json_t **list, int count, int most);

/* Its next act is a blow, a shot or a move. */
bool monster_is_about_to_act(const json_t *enemy);

/* Where its next blow, shot or unannounced move is aimed. False if it has none, or that is not known. */
bool monster_aim(const Scene *scene, const json_t *enemy, Point *aim);

/* Where a push will end, of an intent or of a preview's target. False if there is no push. */
bool push_end(const json_t *pushed, Point *end);

/* Such as "chasing", "ally, attacking the rat" or "about to use mend". */
Phrase describe_doing(const Scene *scene, const json_t *enemy);

/* Its announced move and what that would do to the player; or empty. */
Phrase describe_announced(const Scene *scene, const json_t *enemy);

/* The part of that which tells its damage: to the player, or else to whoever is there when it lands. */
Phrase describe_harm(const Scene *scene, const json_t *enemy);
