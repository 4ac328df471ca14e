/* A whole game, hidden parts included. */
#pragma once

#include "base/seed.h"
#include "grid/path.h"
#include "grid/sight.h"
#include "model/crowd.h"
#include "model/event.h"
#include "model/floor.h"
#include "model/mode.h"
#include "model/revision.h"

enum { MAX_CHOICES = 9 };
enum { CHARTED = '1', NOT_CHARTED = '0' };

/* All that outlasts a floor. */
typedef struct {
    Seed seed;
    int revision;
    bool standard; /* nothing but its seed, rules and kit has shaped it */
    Amount turn, seq;
    Mode mode;
    bool leaving; /* the skill choice ends in victory, not on the next floor */
    int choice_count;
    int choices[MAX_CHOICES];
    Random combat, loot, offers;
    Player player;
    Tally kills, price_rises;
    Amount victories;
    int kit;
    int looks[MAX_ENTRIES + 1], identified[MAX_ENTRIES + 1]; /* by the true kind of an item */
    int told[MAX_ENTRIES + 1];                               /* the order in which the story's parts came */
    const char *cause;                                       /* of death: an id in the rules, or the name of a Means */
} Run;

typedef struct {
    const Rules *rules;
    Run run;
    Map known;   /* as the player last saw each tile */
    Map charted; /* CHARTED where a tile is known but was never in sight; of no size until one is */
    Floor floor;

    /* Not saved: what the last command did, and what can be worked out again. */
    Events events;
    Sight sight;
    int sight_radius;
    bool has_dead; /* enemies, still in the list */
    uint8_t hazard_kinds[MAX_CELLS];
    bool opaque[MAX_CELLS];
    bool item_seen_on[MAX_CELLS];  /* an item has been seen there, so it is worth a look through the list */
    uint16_t occupants[MAX_CELLS]; /* by cell: an enemy's place in the list, plus one */
    Path *path;                    /* working memory, which even a question about a const game may use */
    Crowd *crowd;
} Game;

Game *game_new(const Rules *rules);
void game_free(Game *game);

static inline bool is_corrected(const Game *game, Correction correction)
{
    return game->run.revision >= correction_revision(correction);
}

static inline bool in_sight(const Game *game, Point point)
{
    const Size size = game->floor.map.size;

    return size_contains(size, point) && game->sight.marks[cell_of(size, point)] == IN_SIGHT;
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

    return &game->rules->hazards[size_contains(size, point) ? game->hazard_kinds[cell_of(size, point)] : 0];
}

static inline bool player_is_safe(const Game *game)
{
    return in_start_room(&game->floor, game->run.player.actor.at);
}

static inline void game_tell(Game *game, Event event)
{
    events_add(&game->events, &event);
}

/* Tells an event about an actor, where it stands. */
void game_tell_of(Game *game, const Actor *actor, Event event);
