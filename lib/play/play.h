/* (game, command) -> game + events */
#pragma once

#include "model/command.h"
#include "model/game.h"

/* Begins a run in MODE_BETWEEN_FLOORS. Kit 0 is the one that the rules start with. */
void game_start(Game *game, const Seed *seed, int kit);

/* Enters game->floor, which the caller has just filled, at `arrival`. */
void game_enter_floor(Game *game, Point arrival);

/* Works out again what a save leaves out. */
void game_refresh(Game *game);
/* The same for a copy that lacks the unseen monsters, given the number of threats on the real floor. */
void game_refresh_partial(Game *copy, int threats);

/* Takes a won game back to the stairs, for the next floor. */
void game_go_on(Game *game);

/* Carries out a command, or refuses it and changes nothing. It may leave the game in MODE_BETWEEN_FLOORS. */
Refusal game_play(Game *game, const Command *command);

/* Whether the command would be accepted. */
Refusal game_check(const Game *game, const Command *command);
