/* The habit policy: the best player that never looks ahead. It judges content by its figures, never by its name. */
#pragma once

#include "bot/bot.h"

enum { MAX_REFUSED = 32, MAX_SHUNNED = 16, MAX_GEAR_SLOTS = 32, MAX_FIXTURES = 8 };

typedef struct {
    Command command;
    bool at_any_aim;
} Refused;

/* Gear that it has been told to wear, whatever the figures say. Kind 0 is nothing in that slot. */
typedef struct {
    unsigned slots;
    Stack pieces[MAX_GEAR_SLOTS];
} Favourites;

/* An altar, a chest or a captive: a monster that answers to a touch. */
typedef struct {
    int id, kind;
    Point at;
    bool is_done, is_weighed;
    bool is_wanted; /* whatever the figures say */
} Fixture;

/* The best that it has done on a floor, by each measure of progress. */
typedef struct {
    Amount made_on, looked_on;
    int known, foes;
    Amount boss_hp, hp;
} Progress;

/* Of one floor, but for the favourites. */
typedef struct {
    Favourites favourites;
    int floor;
    Tile stairs;        /* that it has been told to take, or 0 */
    bool stairs_barred; /* so any will do */
    bool has_treasure;
    Point treasure; /* that it has been told to take */
    int fixture_count, visit_steps;
    Fixture fixtures[MAX_FIXTURES];
    Progress progress;
    int refused_count;
    Refused refused[MAX_REFUSED]; /* since the game last changed */
    Point pack_actions_at;
    int pack_actions;         /* things picked up, put down or put on there */
    int holds;                /* steps taken toward a narrow place, in this fight */
    int way_home, lost_steps; /* the shortest that the way of this retreat has been, and the steps since */
    Amount stands_until;      /* the turn before which it will not run again */
    int awaited, awaited_gap; /* the id of the foe that it last waited for, and how far off that was */
    int charged;              /* the id of one that would not come */
    int futile;               /* turns of a fight in which no foe has lost HP */
    Amount foes_hp;           /* in all, at the last of them */
    int marching;             /* steps still to take without explore, which a foe in sight would stop */
    int shunned_count, shunned[MAX_SHUNNED]; /* the ids of foes that it could not catch */
} HabitMemory;

Command play_by_habit(Bot *bot, const View *view);
