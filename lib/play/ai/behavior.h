/* What a monster does about its foe: the first of its tactics that it can. */
#pragma once

#include "model/game.h"

/* Returns the time that it took. */
int behavior_act(Game *game, Actor *enemy, const Actor *foe);
/* The tactic that it would take if it acted now, passing over those left to chance; or NULL. */
const Tactic *behavior_intent(const Game *game, const Actor *enemy, const Actor *foe);

/* Strikes or shoots. 0 if its foe is out of reach. */
int enemy_attack(Game *game, Actor *enemy, const Actor *foe);
