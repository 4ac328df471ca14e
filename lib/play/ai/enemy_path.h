/* How a monster gets about. Each enemy_step function takes one step at most, and returns the time spent. */
#pragma once

#include "model/game.h"

int enemy_step_toward(Game *game, Actor *enemy, const Actor *other);
int enemy_step_to(Game *game, Actor *enemy, Point goal);
int enemy_step_home(Game *game, Actor *enemy);
int enemy_step_on_patrol(Game *game, Actor *enemy);

/* These return 0 if there is no such step. */
int enemy_step_away(Game *game, Actor *enemy, Point from);
int enemy_step_into_line(Game *game, Actor *enemy, Point with);
int enemy_step_out_of_harm(Game *game, Actor *enemy);

bool enemy_way_away(const Game *game, const Actor *enemy, Point from, Point *next);
bool enemy_way_into_line(const Game *game, const Actor *enemy, Point with, Point *next);
