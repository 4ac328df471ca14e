/* What the rules compile to. Play takes every behaviour from here, and it is neither saved nor hashed. */
#pragma once

#include "model/command.h"
#include "model/conditions.h"
#include "model/steps.h"
#include "model/terrain.h"

#include <limits.h>

enum {
    MAX_ABILITIES = 6 * MAX_ENTRIES + 1,
    MAX_LOWERED_STEPS = 40 * MAX_ENTRIES,
    MAX_LOWERED_CONDITIONS = 4 * MAX_ENTRIES
};

#define PLACES(X) X(PLACE_NONE, "none") X(PLACE_SHOP, "shop") X(PLACE_LIBRARY, "library") X(PLACE_STAIRS, "stairs")
typedef enum { PLACES(AS_ENUM) } Place;
extern const char *const PLACE_NAMES[];

/* What its user must choose. */
#define AIMS(X) X(AIM_NOTHING, "nothing") X(AIM_DIRECTION, "direction") X(AIM_TILE, "tile") X(AIM_ITEM, "item")
typedef enum { AIMS(AS_ENUM) } AimKind;
extern const char *const AIM_NAMES[];

typedef struct {
    Area area;
    Side affects;
    AimKind aim;
    ByLevel range;
    int windup, time;
    Slice cost, only_if, steps;
    Refusal unmet;     /* when its conditions do not hold */
    bool lowered;      /* from a mechanism of release 1 */
    bool reaches_out;  /* to others, and so not from the start room */
    bool needs_target; /* it would do nothing without one */
    bool moves_user, digs, only_heals;
    int strike, summon; /* places in the pool of steps, or ABSENT */
} Ability;

typedef struct {
    unsigned flags;
    bool is_quiet; /* it does nothing to one who stands on it, and gives no cause to step off */
    int entry;     /* in the catalog of tiles, if it has one */
    Place place;
    TerrainKind ground;
    char opens_to, burns_to;
    int key;
    Destination leads_to;
    Slice spares;
    Powers powers;
} Terrain;

/* Where an actor's modifiers and hooks can come from. GIVER_BONUS: from one of the others, under conditions. */
typedef enum {
    GIVER_NATURE = 1, /* the rules' own for the player and for monsters, and a monster's kind */
    GIVER_SKILL = 2,
    GIVER_ITEM = 4, /* or its affix */
    GIVER_EFFECT = 8,
    GIVER_GROUND = 16,
    GIVER_BONUS = 32
} Giver;

/* What a kind of monster has with no effects: the rules' own for all monsters, and the kind's. */
typedef struct {
    unsigned flags;
    /* Sets of the flags and traits that its bonuses, or some terrain, could change. */
    unsigned unsure_flags, unsure_traits;
    unsigned announcing_traits; /* these can change only while it has announced a move */
    bool has_turn_hook;
    bool waits_unseen; /* idle or asleep, it has no cause to act until the player sees it */
    bool never_acts;
} Innate;
_Static_assert(TRAIT_COUNT <= sizeof(unsigned) * CHAR_BIT, "a set of traits is an unsigned");

/* The arrays by catalog hold places in `abilities`, where 0 is none. */
typedef struct {
    /* So that rules without a mechanism pay nothing for it. */
    bool bonuses_in_use, spares_in_use;
    unsigned flags_in_use, bonus_flags;
    /* Sets of Givers, so that a question about an actor looks only where the answer can be. */
    uint8_t modifier_givers, trait_givers[TRAIT_COUNT], flag_givers[sizeof(unsigned) * CHAR_BIT],
        trigger_givers[TRIGGER_COUNT];
    bool ground_may_confine; /* some tile other than wall blocks a walk, or is perilous */
    bool screens_in_use;     /* tiles that stop a shot, but not sight */
    bool sides_in_use, terrain_changes, terrain_reacts, skills_are_given, facing_in_use, noise_in_use;
    bool takes_aim;  /* some command may name a tile or an item */
    bool open_ended; /* it has steps of its own, so only a rehearsal can tell what an action does */
    int fire;        /* the hazard that fire damage lights */
    int ability_count, step_count, condition_count;
    char tiles[TILE_COUNT], known_tiles[TILE_COUNT]; /* the glyphs of a map, and those with the unseen */
    /* Those that block a walk, as an unlocked door does not; those that nothing will ever open; and walls with traps
     * and perils. */
    char barriers[TILE_COUNT], walls[TILE_COUNT], dangers[TILE_COUNT];
    uint8_t terrain_of[TILE_COUNT]; /* places in `terrains` */
    int16_t skill[MAX_ENTRIES + 1], move[MAX_ENTRIES + 1], enemy_melee[MAX_ENTRIES + 1];
    int16_t item_use[MAX_ENTRIES + 1], item_splash[MAX_ENTRIES + 1], item_melee[MAX_ENTRIES + 1];
    Innate innate[MAX_ENTRIES + 1]; /* by kind of enemy */
    Terrain terrains[TILE_COUNT];
    Powers skill_powers[MAX_ENTRIES + 1];
    Ability abilities[MAX_ABILITIES];
    /* These continue the pools of the rules. */
    Condition conditions[MAX_LOWERED_CONDITIONS];
    Step steps[MAX_LOWERED_STEPS];
} Content;

static inline bool terrain_is(const Terrain *terrain, TerrainFlag flag)
{
    return terrain->flags & bit(flag);
}
