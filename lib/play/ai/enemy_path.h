/* How an enemy gets about. Each of these takes one step at most, and returns the time spent. */
#pragma once

#include "model/game.h"

int enemy_step_to_player(Game *game, Actor *enemy);
int enemy_step_home(Game *game, Actor *enemy);
int enemy_step_on_patrol(Game *game, Actor *enemy);

/* 0 if no step leads away. */
int enemy_step_away(Game *game, Actor *enemy);

/* 0 if it stands in no harm, or no step leads out. */
int enemy_step_out_of_harm(Game *game, Actor *enemy);
bool enemy_can_enter(const Game *game, Point point);
