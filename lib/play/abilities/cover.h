/* The tiles that an area covers, and the actors on them. */
#pragma once

#include "model/game.h"
#include <stddef.h>
#include <string.h>

enum { PLAYER_PLACE = MAX_ENEMIES, MAX_COVERED = 2 * MAX_REACH * (MAX_REACH + 1) + 1 + 2 * MAX_SIDE };

/* What a user has chosen. With neither, an ability finds its own. */
typedef struct {
    Direction direction;
    bool has_at;
    Point at;
} Aim;

typedef struct {
    bool as_known;  /* it goes by what the player knows, and so gives nothing away */
    bool lists_all; /* even the tiles that only a preview needs */
    bool marking;   /* for an announcement, so actors, who may yet move, stop nothing */
    bool whole_floor;
    bool picks; /* its tiles are only where a target was looked for */
    bool lands, lands_unseen;
    Direction direction;
    Point centre; /* what a push goes away from */
    Point end;    /* where a leap lands, or a missile stops */
    int tile_count, target_count;
    uint16_t targets[MAX_ENEMIES + 1]; /* places in floor.enemies, or PLAYER_PLACE */
    uint16_t cells[MAX_COVERED];
} Cover;

/* An area as someone would use it. */
typedef struct {
    const Area *area;
    int size;
    const Actor *user; /* NULL for the ground */
    Side affects;
    Point from;
    bool digs;          /* it takes in the wall that stops it */
    bool senses_hidden; /* even a cover that goes by what is known has them as targets */
} Reach;

/* `cover` must be empty, with its options set. The aim must give a direction or a tile, if the area needs one. */
void cover_area(const Game *game, const Reach *reach, Aim aim, Cover *cover);
/* Rolls what an area leaves to chance: the gaps of a rain, and a target picked at random. */
void cover_roll(Game *game, const Reach *reach, Cover *cover);
/* Keeps the one target that the area picks, unless it picks by chance. */
void cover_pick(const Game *game, const Reach *reach, Cover *cover);
/* Makes targets of those on its tiles. */
void cover_find_targets(const Game *game, const Reach *reach, Cover *cover);

/* The tile at this step of a line, on the open side where the line runs between two. */
Point cover_line_point(const Game *game, Point from, Point to, int step);
/* True if nothing with one of these flags lies between the two. */
bool line_is_clear(const Game *game, Point from, Point to, TerrainFlag flag);

/* Of what stops a shot, as far as the player knows. */
bool line_is_known_clear(const Game *game, Point from, Point to);

static inline void cover_clear(Cover *cover, Point at)
{
    memset(cover, 0, offsetof(Cover, targets));
    cover->centre = cover->end = at;
    cover->direction = NO_DIRECTION;
}

static inline const Map *cover_map(const Game *game, const Cover *cover)
{
    return cover->as_known ? &game->known : &game->floor.map;
}

static inline void cover_tile(const Game *game, Cover *cover, Point point)
{
    if (cover->tile_count < MAX_COVERED)
        cover->cells[cover->tile_count++] = (uint16_t)cell_of(game->floor.map.size, point);
}

static inline void cover_target(const Game *game, Cover *cover, const Actor *actor)
{
    cover->targets[cover->target_count++] = (uint16_t)(is_player(actor) ? PLAYER_PLACE : actor - game->floor.enemies);
}

static inline const Actor *covered_actor(const Game *game, const Cover *cover, int index)
{
    return cover->targets[index] == PLAYER_PLACE ? &game->run.player.actor
                                                 : &game->floor.enemies[cover->targets[index]];
}

static inline int covered_count(const Game *game, const Cover *cover)
{
    return cover->whole_floor ? (int)size_cells(game->floor.map.size) : cover->tile_count;
}

static inline Point covered_point(const Game *game, const Cover *cover, int index)
{
    return point_of(game->floor.map.size, cover->whole_floor ? index : cover->cells[index]);
}

bool cover_has_tile(const Game *game, const Cover *cover, Point point);
bool cover_has_target(const Game *game, const Cover *cover, const Actor *actor);
