/* The parts that the policies are made of. One that returns a bool fills `command` only if it has something to offer.
 */
#pragma once

#include "bot/bot.h"

/* senses.c */
const Sighting *nearest_enemy(const View *view);
const Sighting *enemy_at(const View *view, Point point);
bool is_safe(const View *view);

/* Known ground with no trap and no enemy. */
bool is_clear(const View *view, Point point);

/* Whether a straight shot from `from` would reach `to`. */
bool has_line_of_fire(const View *view, Point from, Point to);
int hp_percent(const View *view);

/* The skill's slot if it is ready now, or else 0. */
int ready_slot(const View *view, const Skill *skill);

static inline int gap_to(const View *view, const Sighting *enemy)
{
    return distance(view->player.actor.at, enemy->at);
}

/* roam.c */
Command travel_to(Point point);
Command close_in(const Bot *bot, const View *view, const Sighting *enemy);
Command search(Bot *bot, const View *view);
Command stumble(Bot *bot, const View *view);
bool head_for_stairs(const View *view, Command *command);

/* A step toward the start room that keeps clear of the enemies. */
bool step_to_safety(Bot *bot, const View *view, Command *command);

/* A step that no enemy can answer with a blow, and that leads into no dead end. */
bool sidestep(const View *view, Command *command);

/* A step out of the sight or the range of every archer. */
bool step_into_cover(Bot *bot, const View *view, Command *command);

/* A step toward a place from which to shoot a sleeping enemy, from as far as a shot flies. */
bool step_to_firing_post(Bot *bot, const View *view, const Sighting *enemy, Command *command);

/* careful.c */
Command play_carefully(Bot *bot, const View *view);

/* fight.c, tactics.c */
typedef struct {
    const Sighting *target;
    int awake, adjacent, shooters;
    Amount next_blows; /* the damage that could land in the next enemy phase */
    Amount loss;       /* the damage to expect from fighting it out */
} Odds;

Command fight(Bot *bot, const View *view);
bool use_skill_in_fight(const View *view, const Odds *odds, Command *command);
bool leap_away(const View *view, const Odds *odds, Command *command);
bool heal_by_skill(const View *view, int below_percent, Command *command);

/* Whether time alone would bring back a skill that can turn a lost fight. */
bool has_skill_worth_waiting_for(const View *view);
Command choose_skill(const View *view);

/* shopping.c */
bool buy_something(Bot *bot, const View *view, Command *command);

/* The price of the cheapest healing in the shop, or AMOUNT_MAX. */
Amount price_of_healing(const Rules *rules);
