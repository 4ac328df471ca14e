/* The commands that would be accepted now. */
#pragma once

#include "model/command.h"
#include "model/game.h"

enum { MAX_ACTIONS = 1024 };

typedef struct {
    Command command;
    bool deadly; /* it ends on a trap that would kill */
} Action;

typedef struct {
    int count;
    Action list[MAX_ACTIONS];
} Actions;

/* Leaves out `travel`, and the commands that change nothing. */
void game_actions(const Game *game, Actions *actions);
