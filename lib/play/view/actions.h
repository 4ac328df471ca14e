/* The commands that would be accepted now. */
#pragma once

#include "model/command.h"
#include "model/game.h"
#include "model/preview.h"

enum { MAX_ACTIONS = 2048 };

typedef struct {
    Command command;
    Risk risk;
    bool deadly; /* as the revision judges it */
} Action;

typedef struct {
    int count, aimed;
    Action list[MAX_ACTIONS];
} Actions;

/* Leaves out `travel`, and the commands that change nothing. */
void game_actions(const Game *game, Actions *actions);
