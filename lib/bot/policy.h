/* The parts that the policies are made of. One that returns a bool fills `command` only if it has something to offer.
 */
#pragma once

#include "bot/bot.h"

/* Not an ally, a bystander or a thing. */
static inline bool is_foe(const Sighting *enemy)
{
    return enemy->stance == STANCE_HOSTILE && !(enemy->flags & bit(FLAG_INERT));
}

#define FOR_EACH_FOE(enemy, view) \
    for (const Sighting *enemy = (view)->enemies; enemy < (view)->enemies + (view)->enemy_count; enemy++) \
        if (is_foe(enemy))

/* supervise.c */
void remember_floor(Bot *bot, const View *view);

/* Keeps the policy's FloorMemory, and answers in its place when it is refused or idles. */
Command supervise(Bot *bot, const View *view, Command (*policy)(Bot *bot, const View *view));

/* obstacles.c */

/* A step toward the stairs or the unseen, where travel and explore will not go: over a trap, or by a locked door. */
bool force_way(Bot *bot, const View *view, Command *command);

/* The same, toward the unseen alone. */
bool force_exploring(Bot *bot, const View *view, Command *command);

/* The last resort of one who is marooned: a step on through deep water, lava or the like. */
bool wade_on(Bot *bot, const View *view, Command *command);

/* Whether the rules may hold obstacles or tactics that release 1 had not. */
bool rules_are_open(const Rules *rules);

/* For a floor with no way on: tries a lever, a plate or a locked door, at random. */
bool try_fixtures(Bot *bot, const View *view, Command *command);

/* senses.c */

/* The nearest foe, or NULL. */
const Sighting *nearest_enemy(const View *view);
const Sighting *enemy_at(const View *view, Point point);
bool is_safe(const View *view);

/* Known ground that is no trap or peril. */
bool is_footing(const View *view, Point point);

/* The same, with nobody on it and nothing about to do harm. */
bool is_clear(const View *view, Point point);

/* Whether a straight shot from `from` would reach `to`. */
bool has_line_of_fire(const View *view, Point from, Point to);
int hp_percent(const View *view);

/* Whether lost HP comes back for little or nothing between fights. */
bool wounds_mend(const View *view);
bool is_harmful(const View *view, Point point);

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
/* Failing the plain ones, it takes the first other way down that is known. */
bool head_for_any_stairs(const View *view, Command *command);

/* footwork.c */

/* A step off a tile that a special move will hit, or that burns or poisons. */
bool step_out_of_harm(const View *view, Command *command);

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

/* odds.c */
typedef struct {
    const Sighting *target;
    int awake, adjacent, shooters;
    bool outpaced;     /* one of them is faster than the player */
    Amount next_blows; /* the damage that could land in the next enemy phase */
    Amount loss;       /* the damage to expect from fighting it out */
} Odds;

/* There must be a foe in sight. */
Odds weigh_odds(const View *view);
bool can_shoot(const View *view);
bool can_shoot_us(const View *view, const Sighting *enemy);
int turns_to_strike(const View *view, const Sighting *enemy);

/* The usual damage of an enemy's blows over one of the player's turns, misses and speed included. */
Amount threat_of(const View *view, const Sighting *enemy);

/* fight.c */
Command fight(Bot *bot, const View *view);

/* tactics.c */
bool use_skill_in_fight(const View *view, const Odds *odds, Command *command);
bool leap_away(const View *view, const Odds *odds, Command *command);
bool heal_by_skill(const View *view, int below_percent, Command *command);

/* Whether time alone would bring back a skill that can turn a lost fight. */
bool has_skill_worth_waiting_for(const View *view);
Command choose_skill(const View *view);

/* gear.c */
bool tend_gear(const Bot *bot, const View *view, Command *command);
bool change_weapon(const Bot *bot, const View *view, const Sighting *target, Command *command);

/* How much better this kind is than what is worn in its slot. */
int gear_gain(const View *view, int kind);

/* supplies.c */
bool use_supplies(const Bot *bot, const View *view, Command *command);
bool use_supplies_in_fight(const Bot *bot, const View *view, const Odds *odds, Command *command);

/* Turns of food, in the belly and in the pack. */
Amount food_in_hand(const View *view);
bool holds_unknown(const View *view);

/* shopping.c */
bool buy_something(Bot *bot, const View *view, Command *command);

/* The price of the cheapest healing in the shop, or AMOUNT_MAX. */
Amount price_of_healing(const Rules *rules);
