/* A game as it stood, kept so that a search can go back to it at little cost. */
#pragma once

#include "base/buffer.h"
#include "model/game.h"

/* Zeroed, it is ready. */
typedef struct {
    Buffer parts;
    Size size;
    size_t tiles; /* where they are among the parts */
    bool smoky;   /* some hazard blocks sight */
} Position;

/* Between commands. The game is not changed. */
void position_keep(Position *position, Game *game);

/* For a game whose whole map is known, as it will be afterwards. */
void position_restore(Game *game, const Position *position);
void position_free(Position *position);
