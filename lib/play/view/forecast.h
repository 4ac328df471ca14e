/* What would happen, worked out by the code that would make it happen. */
#pragma once

#include "model/game.h"
#include "model/preview.h"
#include "model/view.h"

Forecast forecast_fight(const Game *game, const Actor *enemy);

/* Fills `preview` as far as it can, even for a command that would be refused. */
Refusal game_preview(const Game *game, const Command *command, Preview *preview);
