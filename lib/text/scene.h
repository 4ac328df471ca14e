/* A state and its legend, and the questions that every display asks of them. */
#pragma once

#include "model/floor.h"
#include "model/vocabulary.h"
#include "text/ground.h"
#include "text/scene_index.h"

/* Paths in a legend that are there only if the game has that system. */
#define LEGEND_PACK "rulebook.pack"
#define LEGEND_CRAFTING "recipes"
#define LEGEND_AIMING "rulebook.shots.most_aim"
#define LEGEND_TILE_AIM "rulebook.shots.at_tiles"
#define LEGEND_STORY "story"

typedef struct {
    json_t *state, *legend;
    SceneIndex index;
    Grounds grounds;
    bool has_no_fog;
    json_t *last_seen; /* see last_seen.h */
} Scene;

/* Takes over the reference to `state`, and keeps the last legend seen. */
void scene_set(Scene *scene, json_t *state);

/* The same, but it returns the scene as it was, for the caller to free. */
Scene scene_advance(Scene *scene, json_t *state);
void scene_free(Scene *scene);

Point scene_player(const Scene *scene);
Size scene_size(const Scene *scene);

/* A space if it is unseen, or off the map. */
char scene_tile(const Scene *scene, Point point);

/* The character that players see there. Rock that borders on no known open ground is a space. */
char scene_drawn_tile(const Scene *scene, Point point);
const Ground *scene_ground(const Scene *scene, Point point);

/* The rulebook's entry for the tile there, or NULL. */
const json_t *scene_tile_figures(const Scene *scene, Point point);

/* The legend's entry for the tile there, or NULL; and its name. */
const json_t *scene_tile_entry(const Scene *scene, Point point);
Phrase scene_tile_name(const Scene *scene, Point point);

/* A trap or a perilous tile, unless the player floats over it. */
bool scene_ground_harms(const Scene *scene, Point point);
bool scene_is_lit(const Scene *scene, Point point);
/* Lit, or under rules that have no fog. */
bool scene_is_in_view(const Scene *scene, Point point);
/* An enemy that the rules show although it is out of sight; or NULL. */
const json_t *scene_distant_enemy_at(const Scene *scene, Point point);
bool scene_is_safe(const Scene *scene, Point point);

/* The nearest known tile with this character. */
bool scene_find_tile(const Scene *scene, char tile, Point *found);

/* The last entry of a layer that lies on this point; or NULL. */
const json_t *scene_thing_at(const Scene *scene, Layer layer, Point point);

/* NULL if it is not in sight. */
const json_t *scene_enemy(const Scene *scene, Amount id);

/* Of the monsters in sight, the nearest that is a threat; or NULL. */
const json_t *scene_nearest_enemy(const Scene *scene);
/* A known item that exploring leaves for the player to choose; or NULL. */
const json_t *scene_treasure_on_stand(const Scene *scene);

/* The first entry of `list` that has this text under `key`; or NULL. */
const json_t *json_find(const json_t *list, const char *key, const char *text);

/* Of the player, a monster, or an entry of the rulebook. */
bool bearer_has_flag(const json_t *bearer, Flag flag);
bool player_has_flag(const Scene *scene, Flag flag);
/* The stack that the player wears there; or NULL. */
const json_t *scene_worn(const Scene *scene, const char *slot);
bool command_has_verb(const char *command, const char *verb);

/* Whether a list of text in the state, such as "actions", holds this. */
bool scene_lists(const Scene *scene, const char *list, const char *text);
/* The first event of this type, or NULL. */
const json_t *scene_event(const Scene *scene, const char *type);

/* An enemy is in sight, and the player is outside the start room. */
bool scene_is_fight(const Scene *scene);

/* Of a campaign, or of rules that end at their victory: its stairs lead only out. */
bool scene_is_last_floor(const Scene *scene);

/* A guess that is being played out. Its end is not the run's. */
bool state_is_imagined(const json_t *state);

bool scene_is_nonstandard(const Scene *scene);
bool scene_mode_is(const Scene *scene, const char *mode);
/* In death or in victory. A sitting is also over after a quit. */
bool scene_run_has_ended(const Scene *scene);
bool scene_is_over(const Scene *scene);

static inline Phrase scene_phrase(const Scene *scene, const char *pattern)
{
    return phrase(scene->legend, pattern, scene->state);
}
