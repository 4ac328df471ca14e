/* The habit policy: the best player that never looks ahead. It judges content by its figures, never by its name. */
#pragma once

#include "bot/bot.h"

enum { MAX_REFUSED = 32, MAX_SHUNNED = 16, MAX_GEAR_SLOTS = 32 };

typedef struct {
    Command command;
    bool at_any_aim;
} Refused;

/* Gear that it has been told to wear, whatever the figures say. Kind 0 is nothing in that slot. */
typedef struct {
    unsigned slots;
    Stack pieces[MAX_GEAR_SLOTS];
} Favourites;

/* Of one floor, but for the favourites. */
typedef struct {
    Favourites favourites;
    int floor;
    Tile stairs;        /* that it has been told to take, or 0 */
    bool stairs_barred; /* so any will do */
    int refused_count;
    Refused refused[MAX_REFUSED]; /* since the game last changed */
    Point chores_at;
    int chores;               /* things picked up, put down or put on there */
    int holds;                /* steps taken toward a narrow place, in this fight */
    int way_home, lost_steps; /* the shortest that the way of this retreat has been, and the steps since */
    Amount stands_until;      /* the turn before which it will not run again */
    int futile;               /* turns of a fight in which no foe has lost HP */
    Amount foes_hp;           /* in all, at the last of them */
    int marching;             /* steps still to take without explore, which a foe in sight would stop */
    int shunned_count, shunned[MAX_SHUNNED]; /* the ids of foes that it could not catch */
} HabitMemory;

Command play_by_habit(Bot *bot, const View *view);
