/* The parts of the planner. */
#pragma once

#include "bot/planner/planner.h"
#include "bot/policy.h"
#include "play/view/actions.h"

/* Values are in thousandths of the player's max HP. */
enum { WHOLE_LIFE = 1000, MAX_OPENING = 2, MAX_LINES = 512 };

/* A way to play: some commands, then blows at one foe until it falls, and then habit. */
typedef struct {
    int length;
    Command opening[MAX_OPENING];
    int quarry; /* an id, or 0 */
    Amount total;
} Line;

typedef struct Workshop {
    Game *game;
    View view;
    BotScratch scratch;
    Actions actions;
    int line_count;
    Line lines[MAX_LINES];
} Workshop;

/* One decision in the making. */
typedef struct {
    Bot *bot;
    const View *view;
    PlannerMemory *memory;
    Workshop *shop;
} Study;

/* playout.c */

/* Makes shop->game a guess at the game in hand. */
void study_guess(const Study *study, uint64_t dice);

/* Plays a line in shop->game for so many commands at most, and returns the value that was gained. */
Amount play_out(const Study *study, const Line *line, int horizon);

/* lines.c */

/* A step toward the foe with this id, or a blow at it. */
bool pursue(const Game *game, int id, Command *command);

/* Adds each line that goes one command past `stem`, whose opening has been played in shop->game. */
void add_lines(const Study *study, const Line *stem);
void add_pursuits(const Study *study);

/* search.c */
Command search_fight(const Study *study, Command by_habit);

/* puzzle.c */
bool solve_puzzle(const Study *study, Command *command);

/* trial.c */
Command choose_by_trial(const Study *study, Command by_habit);

static inline uint64_t draw_dice(const Study *study)
{
    return (uint64_t)random_below(&study->bot->random, INT32_MAX);
}
