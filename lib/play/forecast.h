/* What would happen, worked out by the code that would make it happen. */
#pragma once

#include "model/game.h"
#include "model/preview.h"
#include "model/view.h"

enum { MAX_ACTIONS = 1024 };

typedef struct {
    Command command;
    bool deadly; /* it ends on a trap that would kill */
} Action;

typedef struct {
    int count;
    Action list[MAX_ACTIONS];
} Actions;

Forecast forecast_fight(const Game *game, const Actor *enemy);

/* Fills `preview` as far as it can, even for a command that would be refused. */
Refusal game_preview(const Game *game, const Command *command, Preview *preview);

/* The commands that would be accepted now, but for `travel` and those that change nothing. */
void game_actions(const Game *game, Actions *actions);
