/* The parts of the habit policy. One that returns a bool has made its proposal if it returns true. */
#pragma once

#include "bot/habit/habit.h"
#include "bot/policy.h"

/* One decision in the making. */
typedef struct {
    Bot *bot;
    const View *view;
    HabitMemory *memory;
    Odds odds; /* only with a foe in sight */
    Command command;
} Choice;

/* Makes it the command, unless it has just been refused. */
bool propose(Choice *choice, Command command);

/* worth.c: a fight is won by damage times staying power, so a worth is the share that is added to either. */
enum { WORTH_OF_A_PERCENT = 100 };

Amount gain_worth(const View *view, const Gain *gain);
Amount modifiers_worth(const View *view, const Modifiers *modifiers, GearSlot slot);
Amount powers_worth(const View *view, const Powers *powers, int row);
Amount skill_worth(const View *view, int kind, int level);

/* Its damage in a given time, where a plain blow gives 10,000. `resist` may be NULL. */
Amount attack_rate(const View *view, const Attack *attack, const int *resist);
int unresisted_percent(const Attack *attack, const int *resist);
bool effect_is_ailment(const View *view, int effect);

/* appraise.c */

/* What a list of steps says that it does. Steps that depend on a condition count for half. */
typedef struct {
    Amount damage; /* to one target, with what would hinder it counted as blows */
    Amount healing, self_harm, food, mp;
    Amount lasting; /* a worth, which may be below 0 */
    int boons;      /* for the fight in hand: good effects that the player lacks, and allies */
    int spill;      /* one more than the radius of a harmful hazard that it leaves */
    unsigned types; /* of its damage */
    Amount readied; /* turns taken off cooldowns */
    bool arranges;  /* it draws foes together, or changes the ground */
    bool swaps, summons, cures, escapes, leaps, maps, identifies, wins;
} Appraisal;

/* `target` may be NULL, for a typical one. */
Appraisal appraise(const View *view, const Ability *ability, int row, const Sighting *target);
Appraisal appraise_hook(const View *view, Slice steps, int row);

/* Of a tile's or a hazard's steps, for one who comes onto it. */
Appraisal appraise_on(const View *view, Slice steps, const Sighting *target);
Appraisal appraise_item(const View *view, const Stack *stack);

/* shove.c */
Amount shove_damage(const View *view, const Sighting *target, Point from, Direction direction, int tiles);

/* backfire.c */

bool would_backfire(const View *view, const Ability *ability, int row, const Appraisal *appraisal, Point target);

/* aim.c */
bool is_in_line(const View *view, Point from, Point to, int range);

/* Gives the command an aim that takes in the target. Returns the foes that it would hit, or 0 if there is no such aim.
 */
int aim_ability(const View *view, const Ability *ability, int row, const Sighting *target, Command *command);
bool can_aim_at_tile(const View *view, Point at, int range);

/* resources.c */
bool save_own_life(Choice *choice);

/* Heals if none of it would be wasted, and there is plenty or a boss is in sight. */
bool heal_early(Choice *choice);
bool use_best_resource(Choice *choice);
bool use_resources_in_peace(Choice *choice);

/* stance.c */
bool step_off_harm(Choice *choice);
bool hold_a_corridor(Choice *choice);

/* Leaves a corridor, where there would be no stepping off the marks of a lone foe. */
bool take_open_ground(Choice *choice);
bool run_for_safety(Choice *choice);

/* combat.c */
/* How many tiles off its weapon strikes. */
int weapon_reach(const View *view);
bool fight_by_habit(Choice *choice);

/* All of a fight but the chase: it keeps alive, and attacks what is in reach. */
bool fight_in_passing(Choice *choice);

/* Whether it will not stay to be struck. */
bool is_evasive(const Rules *rules, int kind);

/* survival.c */
bool keep_alive(Choice *choice);
bool is_marked_by(const View *view, const Sighting *enemy);

/* The most that the foes are likely to do before the player's next turn. */
Amount next_harm(const View *view);

/* outfit.c */
const ItemKind *weapon_in_hand(const View *view);

/* The worth of being given one. */
Amount item_worth(const View *view, int kind);
Amount stack_worth(const View *view, Stack stack);
bool tend_pack(Choice *choice);
bool draw_best_weapon(Choice *choice);

/* How much better it is than what is worn in its slot. */
Amount gear_advantage(const View *view, const Stack *stack);
Amount gear_worth(const View *view, const Stack *stack);

/* Enchantment comes and goes, and makes no other piece of it. */
static inline bool is_same_gear(const Stack *a, const Stack *b)
{
    return a->kind == b->kind && a->marks.affix == b->marks.affix;
}

void favour_gear(HabitMemory *memory, GearSlot slot, Stack piece);

/* The favourite for a slot if it is in the pack, or else what is worn there. Kind 0 is nothing. */
Stack usual_gear(const View *view, const HabitMemory *memory, GearSlot slot);

/* visits.c */
void note_fixtures(Choice *choice);
bool make_visits(Choice *choice);
bool seems_worth_a_touch(const View *view, int kind);

/* One of which only one may be had. */
bool is_treasure(const View *view, const Item *item);

/* impasse.c */
void note_floor_progress(Choice *choice);
bool break_impasse(Choice *choice);
bool is_hopeless(const Choice *choice);

/* stairs.c */

typedef struct {
    Tile tile;
    Point at;
} Staircase;

/* One of each kind that is known. Returns their number. */
int list_stairs(const View *view, Staircase list[TILE_COUNT]);
bool take_stairs(Choice *choice);

/* upkeep.c */
bool spend_gold(Choice *choice);
bool make_something(Choice *choice);
bool recover_by_habit(Choice *choice);

bool can_afford_at(const View *view, Place place);
