/* What time alone brings back, and what it costs in food. */
#pragma once

#include "model/game.h"

Amount mp_each_turn(const Game *game);

/* Thousandths of a percent of max HP, regained in a turn. */
Amount recovery_rate(const Game *game, const Actor *actor, bool resting);
void recover_hp(const Game *game, Actor *actor, bool resting);

/* Gives the player the effect of the stage of hunger that they are at, and no other. */
void hunger_update(Game *game);
/* Brings the player's max HP into line with their traits. It heals nothing. */
void max_hp_update(Game *game);
