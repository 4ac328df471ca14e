/* What a player can ask for, and the reasons for saying no. */
#pragma once

#include "base/names.h"
#include "grid/point.h"

/*
 * The third column lists the arguments:
 * d a direction, n a number, p a point, w a ware, r a recipe, o an outcome to force.
 * D, T and U are aims. Where the rules take none, D is a direction that may be left out, T a direction, and U nothing.
 */
#define VERBS(X) \
    X(VERB_MOVE, "move", "d") \
    X(VERB_WAIT, "wait", "") \
    X(VERB_FIRE, "fire", "D") \
    X(VERB_SKILL, "skill", "nD") \
    X(VERB_BUY, "buy", "w") \
    X(VERB_DESCEND, "descend", "") \
    X(VERB_STAY, "stay", "") \
    X(VERB_LEAVE, "leave", "") \
    X(VERB_CHOOSE, "choose", "n") \
    X(VERB_EXPLORE, "explore", "") \
    X(VERB_TRAVEL, "travel", "p") \
    X(VERB_REST, "rest", "") \
    X(VERB_PICKUP, "pickup", "") \
    X(VERB_DROP, "drop", "n") \
    X(VERB_USE, "use", "nU") \
    X(VERB_EQUIP, "equip", "n") \
    X(VERB_THROW, "throw", "nT") \
    X(VERB_CRAFT, "craft", "r") \
    X(VERB_AIM, "aim", "") \
    X(VERB_STATE, "state", "") \
    X(VERB_SNAPSHOT, "snapshot", "") \
    X(VERB_KEEP, "keep", "n") \
    X(VERB_RESTORE, "restore", "n") \
    X(VERB_IMAGINE, "imagine", "n") \
    X(VERB_WAKE, "wake", "") \
    X(VERB_QUIT, "quit", "") \
    X(VERB_QUIT_OR_LEAVE, "q", "") \
    X(VERB_FORCE, "force", "o") \
    X(VERB_STEP, "step", "d")
typedef enum { VERBS(AS_ENUM) VERB_COUNT } Verb;
extern const char *const VERB_NAMES[];
extern const char *const VERB_ARGUMENTS[];

typedef struct {
    Verb verb;
    Direction direction;
    int number; /* a slot, a choice, an entry of a catalog, or a Forced */
    Point at;
    bool preview;
    bool has_at; /* it is aimed at that tile */
    int on;      /* the place in the pack that it is used on, or 0 */
} Command;

#define REFUSALS(X) \
    X(ACCEPTED, "", "") \
    X(REFUSED_UNKNOWN_COMMAND, "unknown_command", "there is no such command") \
    X(REFUSED_BAD_ARGUMENT, "bad_argument", "the command's arguments are wrong") \
    X(REFUSED_TOO_LONG, "too_long", "a command line holds at most 4 KiB (4096 bytes)") \
    X(REFUSED_BLOCKED, "blocked", "the way is blocked") \
    X(REFUSED_SAFE_ROOM, "safe_room", "no enemy can be harmed from inside the start room") \
    X(REFUSED_LOW_HP, "low_hp", "the shot would cost the last HP") \
    X(REFUSED_LOW_MP, "low_mp", "there is not enough MP") \
    X(REFUSED_LOW_GOLD, "low_gold", "there is not enough gold") \
    X(REFUSED_FULL_HP, "full_hp", "HP is already full") \
    X(REFUSED_NO_SKILL, "no_skill", "that slot holds no skill") \
    X(REFUSED_COOLDOWN, "cooldown", "the skill is cooling down") \
    X(REFUSED_NO_TARGET, "no_target", "no enemy is in reach") \
    X(REFUSED_NOT_SOLD_HERE, "not_sold_here", "that is not sold here") \
    X(REFUSED_NO_STAIRS, "no_stairs", "there are no stairs here") \
    X(REFUSED_NO_VICTORY, "no_victory", "these stairs do not lead out") \
    X(REFUSED_LAST_FLOOR, "last_floor", "floor 9999 is the last") \
    X(REFUSED_MUST_CHOOSE, "must_choose", "a skill must be chosen first") \
    X(REFUSED_NO_CHOICE, "no_choice", "there is no such choice") \
    X(REFUSED_ENEMY_IN_SIGHT, "enemy_in_sight", "an enemy is in sight") \
    X(REFUSED_NO_PATH, "no_path", "no safe way there is known") \
    X(REFUSED_EXPLORED, "explored", "nothing is left to explore") \
    X(REFUSED_RESTED, "rested", "resting would restore nothing") \
    X(REFUSED_NO_PREVIEW, "no_preview", "only a blow, a shot, a throw or a skill has a preview") \
    X(REFUSED_NOTHING_HERE, "nothing_here", "nothing lies here") \
    X(REFUSED_PACK_FULL, "pack_full", "the pack is full") \
    X(REFUSED_NO_ITEM, "no_item", "the pack has no such place") \
    X(REFUSED_NOT_GEAR, "not_gear", "that cannot be worn or wielded") \
    X(REFUSED_NOT_USABLE, "not_usable", "that has no use by itself") \
    X(REFUSED_NO_RECIPE, "no_recipe", "there is no such recipe") \
    X(REFUSED_NO_MATERIALS, "no_materials", "the pack lacks what the recipe needs") \
    X(REFUSED_NO_AMMUNITION, "no_ammunition", "a shot needs a bow and ammunition, both equipped") \
    X(REFUSED_AIMED, "aimed", "the aim can get no steadier") \
    X(REFUSED_NO_USE, "no_use", "that would do nothing now") \
    X(REFUSED_NO_RECOVERY, "no_recovery", "an effect keeps HP from coming back") \
    X(REFUSED_HAZARD, "hazard", "the way leads through something harmful") \
    X(REFUSED_TRAP_IN_WAY, "trap_in_way", "a trap bars the way to what is unexplored") \
    X(REFUSED_LOCK_IN_WAY, "lock_in_way", "a lock bars the way to what is unexplored") \
    X(REFUSED_OUT_OF_REACH, "out_of_reach", "that tile is out of reach or out of sight") \
    X(REFUSED_NO_AIM, "no_aim", "that cannot be aimed so") \
    X(REFUSED_COST, "cost", "the cost cannot be paid") \
    X(REFUSED_NO_CHARGES, "no_charges", "it has no charges left") \
    X(REFUSED_CONDITION, "condition", "its conditions do not hold") \
    X(REFUSED_HINDERED, "hindered", "an effect prevents it") \
    X(REFUSED_LOCKED, "locked", "it is locked, and the pack lacks its key") \
    X(REFUSED_WRONG_ITEM, "wrong_item", "it must be used on another item: use N on M") \
    X(REFUSED_WAY_OUT, "way_out", "these stairs lead only out: leave by them") \
    X(REFUSED_PURSUED, "pursued", "an enemy is too close for the stairs to be taken") \
    X(REFUSED_NOT_IN_RULES, "not_in_rules", "these rules have no such command") \
    X(REFUSED_NO_MARK, "no_mark", "marks run from 0 to 999, and only one that was kept can be restored") \
    X(REFUSED_SAVED_GAME, "saved_game", "a game with --snapshots cannot go back") \
    X(REFUSED_NOT_IMAGINING, "not_imagining", "there is no guess to wake from") \
    X(REFUSED_UNFAIR, "unfair", "a fair game gives no snapshot, and goes back only inside a guess") \
    X(REFUSED_GAME_OVER, "game_over", "the run has ended") \
    X(REFUSED_NOT_RIGGED, "not_rigged", "only dx-engine --rigged can force a roll") \
    X(REFUSED_FORCED_FULL, "forced_full", "16 forced outcomes are already waiting")
typedef enum { REFUSALS(AS_ENUM) } Refusal;
extern const char *const REFUSAL_CODES[];
extern const char *const REFUSAL_MESSAGES[];

static inline Command command_of(Verb verb)
{
    return (Command){.verb = verb, .direction = NO_DIRECTION};
}

static inline Command command_toward(Verb verb, Direction direction)
{
    return (Command){.verb = verb, .direction = direction};
}

static inline Command command_with(Verb verb, int number, Direction direction)
{
    return (Command){.verb = verb, .direction = direction, .number = number};
}
