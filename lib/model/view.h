/* What the player may know of a game. States are written from it, and bots play from it. */
#pragma once

#include "model/command.h"
#include "model/floor.h"
#include "model/mode.h"

enum { MAX_CHANGES = 12 };

/* The damage of the next blow each way, and how many such blows would kill. */
typedef struct {
    Amount melee, blows, shot, shots, hurts, blows_to_die;
    int melee_chance, shot_chance, hurt_chance;
    Amount melee_least, melee_most, shot_least, shot_most, hurts_least, hurts_most; /* 0 where damage does not vary */
} Forecast;

/* What an enemy is about to do. */
typedef struct {
    bool known, announced;
    TacticKind tactic;
    int move, turns, foe;       /* the turns until an announced move lands; the id of a foe other than the player */
    Amount damage;              /* to the player, where they stand */
    bool moves_player, covered; /* the player is on its marks, but it would stop at a body first */
    Point landing;
} Intent;

enum { MAX_UNANNOUNCED = 40 };

/* A move with no windup that would catch the player, were their turn to end on this tile. */
typedef struct {
    int enemy, move;
    Point at;
    Amount damage;
    bool moves_player;
    Point landing;
} UnannouncedMove;

enum { WATCH_STEPS = 2, MAX_WATCHED = 64 };

/* A tile near the player on which an enemy that is unaware of them would notice them, or might wake. */
typedef struct {
    int enemy;
    Point at;
} WatchedTile;

typedef struct {
    int id, kind;
    Point at;
    Amount hp, max_hp, attack, defense;
    int armor_break;
    Mind mind;
    int move; /* announced */

    Stance stance;
    unsigned flags;
    /* Only in a detailed view. */
    Intent intent;
    Direction facing;
    bool holds_loot;
    int lifetime; /* the turns left to a summoned ally, or 0 */
    int counters[MAX_COUNTERS + 1];
    Forecast forecast;
    int speed, rank;
    ByType resist;
    int effect_count;
    Effect effects[MAX_EFFECTS];
} Sighting;

#define FIGURES(X) \
    X(FIGURE_LEVEL, "level", level) \
    X(FIGURE_HP, "hp", actor.hp) \
    X(FIGURE_MAX_HP, "max_hp", actor.max_hp) \
    X(FIGURE_MAX_MP, "max_mp", max_mp) \
    X(FIGURE_ATTACK, "attack", actor.attack) \
    X(FIGURE_DEFENSE, "defense", actor.defense) \
    X(FIGURE_FOOD, "food", food) \
    X(FIGURE_MELEE_BONUS, "melee_bonus", melee_bonus) \
    X(FIGURE_RANGED_BONUS, "ranged_bonus", ranged_bonus)
typedef enum { FIGURES(AS_ENUM) } Figure;
extern const char *const FIGURE_NAMES[];

typedef struct {
    Figure figure;
    Amount before, after;
} Change;

/* A ware and its price, or a skill and the level that it would reach. */
typedef struct {
    int ware, skill, level;
    Amount price;
    int change_count; /* only in a detailed view */
    Change changes[MAX_CHANGES];
} Offer;

typedef struct {
    const Rules *rules;
    int revision;
    Mode mode;
    Refusal refusal; /* of the last command */
    Amount turn;
    int floor;
    Place place;
    Rect start_room;
    Player player;                          /* its `uses` only in a detailed view */
    Amount xp_next, shot_cost, trap_damage; /* from here to the map, only in a detailed view */
    int speed, rank, dexterity, perception, accuracy, dodge, block, sight;
    ByType resist;
    unsigned flags;
    int armor[PART_COUNT];
    Amount attack_bonus;      /* what gear, skills and effects add to the attack of a melee blow */
    CriticalChances critical; /* in melee */
    int practice[MAX_ENTRIES + 1];
    const Map *map;
    const char *visible;
    int enemies_left, enemy_count, item_count, offer_count, hazard_count, threat_count;
    Hazard hazards[MAX_HAZARDS];
    Threat threats[MAX_THREATS];
    Offer offers[MAX_ENTRIES];
    Item items[MAX_ITEMS];
    int distant_count; /* of those out of sight that the rules show, which follow the others in `enemies` */
    Sighting enemies[MAX_ENEMIES];
} View;
