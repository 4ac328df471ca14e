/* A whole game, hidden parts included. */
#pragma once

#include "base/seed.h"
#include "grid/path.h"
#include "grid/sight.h"
#include "model/crowd.h"
#include "model/event.h"
#include "model/floor.h"
#include "model/forced.h"
#include "model/mode.h"
#include "model/revision.h"

enum { MAX_CHOICES = 9, MAX_FOLLOWERS = 8 };
enum { CHARTED = '1', NOT_CHARTED = '0' };

/* All that outlasts a floor. */
typedef struct {
    Seed seed;
    int revision;
    bool standard; /* nothing but its seed, rules and kit has shaped it */
    bool rigged;   /* some sitting of it was free to force its rolls */
    Amount turn, seq;
    Mode mode;
    Amount kill_count; /* the sum of `kills`, which is not saved */
    bool leaving;      /* the skill choice ends in victory, not on the next floor */
    int choice_count;
    int choices[MAX_CHOICES];
    int passed_over_count;
    int passed_over[MAX_CHOICES]; /* of the last choice, where the rules allow no repeats */
    Random combat, loot, offers;
    int forced_count;
    Forced forced[MAX_FORCED]; /* the oldest first */
    Player player;
    Tally kills, price_rises;
    Amount victories;
    bool sold_out[MAX_ENTRIES + 1];
    int kit;
    int looks[MAX_ENTRIES + 1], identified[MAX_ENTRIES + 1]; /* by the true kind of an item */
    int told[MAX_ENTRIES + 1];                               /* the order in which the story's parts came */
    const char *cause;                                       /* of death: an id in the rules, or the name of a Means */
} Run;

enum { MAX_CHAIN_DEPTH = 12, MAX_CHAIN_STEPS = 20000 };

/* A hook that is running, and on whom. */
typedef struct {
    int first_step, bearer;
} Link;

/* What bounds the triggers that one action sets off. */
typedef struct {
    int depth, steps_taken;
    Link links[MAX_CHAIN_DEPTH];
    int acting;    /* the id of whoever's action is in hand, or ABSENT */
    bool arriving; /* on a floor, which must stay as it was made */
    bool exposed_any;
    bool cut_seen, cut_unseen; /* it has met a limit, and that has been told */
} Chain;

/* Whether any monster on the floor is the foe of another. */
typedef enum { STRIFE_UNKNOWN, STRIFE_NONE, STRIFE_POSSIBLE } Strife;

/* Working memory for questions about a const game. */
typedef struct {
    struct Game *stand_in; /* a copy of what the player knows, in which actions are tried out */
    bool weighing;         /* a bonus's conditions are being judged, and must not depend on other bonuses */
    bool measuring_sight;  /* the player's, so that those conditions must not depend on what is in it */
    Strife strife;         /* forgotten when a monster comes, goes, gains an effect, or changes side or kind */
    bool outgrown;         /* a small game has had to turn a monster away */
} Stage;

/* What every turn reads comes first, so that it takes few lines of the cache. */
typedef struct Game {
    const Rules *rules;

    /* Not saved: what the last command did, and what can be worked out again. */
    Events events;
    int sight_radius;
    int follower_count;
    int threats_left_out; /* of a copy without the unseen: their number, which every state tells */
    int stocked_floor;    /* of a guess: on this floor the wares of `stocked_place` are those that were on offer */
    Place stocked_place;
    int enemy_room;          /* how much of floor.enemies there is memory for */
    bool has_sides;          /* some monster may be other than the player's foe */
    bool rehearsal, guessed; /* it is a stand-in; and chance or the unseen has had a say in it */
    bool loot_left_out;      /* of a rehearsal, in which a monster has died */
    bool has_dead;           /* enemies, still in the list */
    Path *path;              /* working memory, which even a question about a const game may use */
    Crowd *crowd;
    Stage *stage;
    Chain chain;

    /* Saved. */
    Run run;
    Map known;   /* as the player last saw each tile */
    Map charted; /* CHARTED where a tile is known but was never in sight; of no size until one is */

    /* Not saved. */
    Sight sight;
    Actor followers[MAX_FOLLOWERS]; /* between floors */
    uint8_t exposed[MAX_CELLS];     /* by cell: the types of damage that this chain has put it to */
    uint8_t hazard_kinds[MAX_CELLS];
    bool opaque[MAX_CELLS];
    bool item_seen_on[MAX_CELLS];  /* an item has been seen there, so it is worth a look through the list */
    uint16_t occupants[MAX_CELLS]; /* by cell: an enemy's place in the list, plus one */

    /* Saved. It is last, so that a small game can end early. */
    Floor floor;
} Game;

Game *game_new(const Rules *rules);
/*
 * One of many: it has memory for only so many enemies, and its `path` and `crowd` are the caller's to lend and take
 * back. Once stage->outgrown is set, it has played otherwise than a whole game would. NULL if there is no memory.
 */
Game *game_new_small(const Rules *rules, int enemy_room);
void game_free(Game *game);

static inline bool is_corrected(const Game *game, Correction correction)
{
    return game->run.revision >= correction_revision(correction);
}

static inline bool has_room_for_enemy(const Game *game)
{
    const bool full = game->floor.enemy_count >= game->enemy_room;

    game->stage->outgrown |= full && game->enemy_room < MAX_ENEMIES;
    return !full;
}

/* For the place of something on the floor, which is never off the map. */
static inline bool place_in_sight(const Game *game, Point place)
{
    return game->sight.marks[cell_of(game->floor.map.size, place)] == IN_SIGHT;
}

static inline bool in_sight(const Game *game, Point point)
{
    return size_contains(game->floor.map.size, point) && place_in_sight(game, point);
}

/* The place in floor.enemies of whoever stands there, or -1. */
static inline int occupant_at(const Game *game, Point point)
{
    const Size size = game->floor.map.size;

    return size_contains(size, point) ? game->occupants[cell_of(size, point)] - 1 : -1;
}

/* The neutral kind, where there is none. */
static inline const HazardKind *hazard_at(const Game *game, Point point)
{
    const Size size = game->floor.map.size;
    const bool may_be = game->floor.hazard_count && size_contains(size, point);

    return &game->rules->hazards[may_be ? game->hazard_kinds[cell_of(size, point)] : 0];
}

static inline const Terrain *ground_at(const Game *game, Point point)
{
    return terrain_at(game->rules, &game->floor.map, point);
}

static inline bool is_player(const Actor *actor)
{
    return actor->id == 0;
}

/* The living monster or player there, or NULL. */
static inline const Actor *actor_at(const Game *game, Point point)
{
    const int occupant = occupant_at(game, point);

    if (point_equal(point, game->run.player.actor.at))
        return &game->run.player.actor;
    return occupant >= 0 && game->floor.enemies[occupant].hp > 0 ? &game->floor.enemies[occupant] : NULL;
}

/* For whoever may change the game, and holds only a const pointer to one of its actors. */
static inline Actor *actor_of(Game *game, const Actor *actor)
{
    return is_player(actor) ? &game->run.player.actor : &game->floor.enemies[actor - game->floor.enemies];
}

static inline bool player_is_safe(const Game *game)
{
    return in_start_room(&game->floor, game->run.player.actor.at);
}
