/* Everything that an ability or a hook can do. A new step is a row here, its function, and its sentence. */
#pragma once

#include "grid/point.h"
#include "model/items.h"

/* Whom a step acts on, unless it says; and what else the compiler and the executor must know of it. */
typedef enum {
    TO_TARGETS = 0,
    TO_SELF = 1,
    HELPFUL = 2, /* on the targets of an ability, but on the bearer of a hook */
    TO_TILES = 4,
    ONCE = 8,      /* on nobody */
    PERSONAL = 16, /* it changes nothing but its subject's own figures */
    TO_THE_DEAD = 32,
    MOVES_USER = 64,
    TO_AN_ITEM = 128,
    TO_A_MONSTER = 256, /* so on the target, where its subject would be the player */
} StepTrait;

#define MOODS(X) \
    X(MOOD_AWAKE, "awake") \
    X(MOOD_IDLE, "idle") \
    X(MOOD_ASLEEP, "asleep") X(MOOD_FLEEING, "fleeing") X(MOOD_ALLY, "ally") X(MOOD_HOSTILE, "hostile")
typedef enum { MOODS(AS_ENUM) } Mood;
extern const char *const MOOD_NAMES[];

#define SPOILS(X) X(SPOIL_GOLD, "gold") X(SPOIL_ITEM, "item")
typedef enum { SPOILS(AS_ENUM) } Spoil;
extern const char *const SPOIL_NAMES[];

#define STATS(X) X(STAT_ATTACK, "attack") X(STAT_DEFENSE, "defense") X(STAT_MAX_HP, "max_hp")
typedef enum { STATS(AS_ENUM) } Stat;
extern const char *const STAT_NAMES[];

/* "away", and then the directions. */
extern const char *const PUSH_DIRECTION_NAMES[];

/* After the name: the function, the traits, the help, and the fields for lib/wire/step_shape.c, its own value first. */
#define STEPS(X) \
    X(STEP_DAMAGE, "damage", step_damage, TO_TARGETS, \
      "Take this much HP, whatever the defence. Armour, resistance and shields count.", \
      (AMOUNT("", ), CHOICE("type", choice, DAMAGE_TYPE_NAMES, .default_value = DAMAGE_PURE, .help = "Its type."))) \
    X(STEP_STRIKE, "strike", step_strike, TO_TARGETS, "Strike with this percent of the user's attack.", \
      (COUNT("", LARGE, ), OBJECT("blow", attack, ATTACK_SHAPE, .help = "How it strikes."), \
       BOOL("weapon", weapon, \
            .help = "It is the user's own melee blow, with its weapon and its rolls, and not a sure hit."), \
       BY_LEVEL("least_percent", least_percent, 100, \
                .help = "The share of the target's max HP that lands whatever its defence."))) \
    X(STEP_TRAP, "trap", step_trap, TO_TARGETS, \
      "Take the share of max HP that a trap costs on this floor, past any shield.", (GIVEN)) \
    X(STEP_KILL, "kill", step_kill, TO_TARGETS, "Take all of its HP.", (GIVEN)) \
    X(STEP_HEAL, "heal", step_heal, HELPFUL | PERSONAL, "Give back this much HP.", (AMOUNT("", ))) \
    X(STEP_GIVE, "give", step_give, HELPFUL | PERSONAL, \
      "Give the player these figures. A monster gets only the healing.", (OBJECT("", gain, GAIN_SHAPE, ))) \
    X(STEP_RAISE, "raise", step_raise, HELPFUL | PERSONAL, "Change this figure for good.", \
      (CHOICE("", choice, STAT_NAMES, ), NEEDED_AMOUNT("add", .help = "Below 0 lowers it."))) \
    X(STEP_CORRODE, "corrode", step_corrode, TO_THE_DEAD, "Leave this percent of its defence, for good.", \
      (COUNT("", LARGE, ))) \
    X(STEP_EFFECT, "effect", step_effect, PERSONAL, "Give a dose of this effect.", \
      (ENTRY(CATALOG_EFFECTS), TURNS("They replace the effect's own, and the dose replaces any before it."), \
       AMOUNT("amount", .help = "Its stacks, or what it absorbs or adds. It replaces any dose before it."))) \
    X(STEP_CURE, "cure", step_cure, HELPFUL | PERSONAL, "End this effect.", \
      (ENTRY(CATALOG_EFFECTS), TURNS("Only take so many off it."))) \
    X(STEP_PROLONG, "prolong", step_prolong, PERSONAL, "Make this effect last longer, if it has it.", \
      (ENTRY(CATALOG_EFFECTS), TURNS("How many; 1 by default."))) \
    X(STEP_COUNT, "count", step_count, TO_SELF | PERSONAL, "Change this counter, within its bounds.", \
      (ENTRY(CATALOG_COUNTERS), AMOUNT("add", .help = "Below 0 lowers it."), \
       BOOL("reset", reset, .help = "Start from 0."))) \
    X(STEP_PUSH, "push", step_push, TO_TARGETS, \
      "Push it so many tiles away from the user, or from a blast's centre. Self is pushed away from the aim.", \
      (COUNT("", MAX_REACH, ), \
       CHOICE("direction", choice, PUSH_DIRECTION_NAMES, .help = "Or always one way, as a current does."))) \
    X(STEP_PULL, "pull", step_pull, TO_TARGETS, \
      "Pull it up to so many tiles toward the user, or a blast's centre. Self is pulled toward the aim.", \
      (COUNT("", MAX_REACH, ))) \
    X(STEP_SWAP, "swap", step_swap, TO_TARGETS, "Change places with it.", (GIVEN)) \
    X(STEP_LEAP, "leap", step_leap, TO_SELF | MOVES_USER, \
      "Land on the area's end, or clear of peril beside whoever stands there.", (GIVEN)) \
    X(STEP_ADVANCE, "advance", step_advance, TO_TILES | MOVES_USER, \
      "The user steps onto each tile, while it is the next one and free.", (GIVEN)) \
    X(STEP_TELEPORT, "teleport", step_teleport, HELPFUL, \
      "Send it to plain ground out of the player's sight, at random.", \
      (GIVEN, \
       REF("to", entry, CATALOG_TILES, \
           .help = \
               "Or to the nearest free tile of this kind. That fires no step hook of the ground's, so a pair of portals does not send it back."))) \
    X(STEP_DESCEND, "descend", step_descend, TO_TARGETS, \
      "The player drops to the next floor, unless this is the last. A monster is gone with all it holds, and is a kill for whoever pushed it.", \
      (GIVEN)) \
    X(STEP_FACE, "face", step_face, TO_SELF, "Turn toward the aim.", (GIVEN)) \
    X(STEP_DELAY, "delay", step_delay, TO_TARGETS, "A monster loses this much energy. A turn is 100.", \
      (COUNT("", MOST_SPEED, ))) \
    X(STEP_INTERRUPT, "interrupt", step_interrupt, TO_TARGETS, "Cancel the move that it has announced.", (GIVEN)) \
    X(STEP_BECOME, "become", step_become, HELPFUL | TO_A_MONSTER, "A monster changes its mind, or its side.", \
      (CHOICE("", choice, MOOD_NAMES, ))) \
    X(STEP_TRANSFORM, "transform", step_transform, HELPFUL | TO_A_MONSTER, \
      "A monster turns into this kind, with the same share of its HP.", (ENTRY(CATALOG_ENEMIES))) \
    X(STEP_SUMMON, "summon", step_summon, TO_SELF | TO_THE_DEAD, \
      "Call this kind to the user's side, on or beside the subject's tile. The summoned are worth nothing, and cannot summon.", \
      (ENTRY(CATALOG_ENEMIES), BY_LEVEL("count", count, 5, .default_value = 1, .help = "How many at a time."), \
       NUMBER("most", most, 1, 100, .default_value = 3, \
              .help = "How many a monster may ever summon, or the player or the ground have at once."), \
       TURNS("It vanishes after so many of its own."), \
       BOOL("hostile", hostile, .help = "It is the player's foe, whoever calls it."))) \
    X(STEP_SPLIT, "split", step_split, TO_SELF | TO_A_MONSTER, "A monster gives half of its HP to a copy beside it.", \
      (GIVEN)) \
    X(STEP_VANISH, "vanish", step_vanish, HELPFUL | TO_A_MONSTER, \
      "A monster leaves the floor, with whatever it stole.", (GIVEN)) \
    X(STEP_STEAL, "steal", step_steal, TO_TARGETS, \
      "The user, a monster, takes the player's gold, or one stack that is not worn. Its death gives them back.", \
      (CHOICE("", choice, SPOIL_NAMES, ), AMOUNT("amount", .help = "Of gold; all of it by default."))) \
    X(STEP_GIVE_ITEM, "give_item", step_give_item, ONCE, "Put this item in the player's pack, or at their feet.", \
      (ENTRY(CATALOG_ITEMS), HOW_MANY)) \
    X(STEP_GIVE_LOOT, "give_loot", step_give_loot, ONCE, "The same, with an item drawn from this pool.", \
      (ENTRY(CATALOG_POOLS))) \
    X(STEP_TAKE_ITEM, "take_item", step_take_item, ONCE | PERSONAL, "Take this item from the player's pack.", \
      (ENTRY(CATALOG_ITEMS), HOW_MANY)) \
    X(STEP_DROP, "drop", step_drop, TO_TILES, "Lay this item on the tile.", (ENTRY(CATALOG_ITEMS), HOW_MANY)) \
    X(STEP_CLEAR, "clear", step_clear, TO_TILES, "Take every item off the tile.", (GIVEN)) \
    X(STEP_ENCHANT, "enchant", step_enchant, ONCE | TO_AN_ITEM, \
      "Raise the chosen item by so many levels. Below 0 lowers it, as far as plain.", \
      (COUNT("", MAX_SKILL_LEVEL, .least = -MAX_SKILL_LEVEL), NAMED_ITEM)) \
    X(STEP_RECHARGE, "recharge", step_recharge, ONCE | TO_AN_ITEM, "Give the chosen item so many charges.", \
      (COUNT("", 100, ), NAMED_ITEM)) \
    X(STEP_AFFIX, "affix", step_affix, ONCE | TO_AN_ITEM, "Give the chosen item this affix, in place of any other.", \
      (ENTRY(CATALOG_AFFIXES), NAMED_ITEM)) \
    X(STEP_IDENTIFY, "identify", step_identify, ONCE | PERSONAL, "Identify all that is in the pack.", (GIVEN)) \
    X(STEP_MAP, "map", step_map, ONCE | PERSONAL, "Show the floor's tiles.", (GIVEN)) \
    X(STEP_LEARN, "learn", step_learn, ONCE | PERSONAL, \
      "The player learns this skill, or raises it, if the rules allow.", (ENTRY(CATALOG_SKILLS))) \
    X(STEP_REFRESH, "refresh", step_refresh, ONCE | PERSONAL, "Take so many turns off the player's cooldowns.", \
      (COUNT("", LARGE, ), REF("skill", entry, CATALOG_SKILLS, .help = "Off this one alone."))) \
    X(STEP_TILE, "tile", step_tile, TO_TILES, \
      "Change the tile to this. Stairs and the start room never change, nor does a wall close on anything.", \
      (ENTRY(CATALOG_TILES), \
       REF("from", from, CATALOG_TILES, \
           .help = "Only a tile of this kind. Without it, any that does not block a step."), \
       TURNS("It changes back after so many."))) \
    X(STEP_HAZARD, "hazard", step_hazard, TO_TILES, "Leave this hazard on the tile.", \
      (ENTRY(CATALOG_HAZARDS), NUMBER("radius", radius, 0, MOST_RADIUS, .help = "And within this of it."))) \
    X(STEP_NOISE, "noise", step_noise, ONCE, \
      "Monsters within this of the aim, and their own hearing, wake and come to look.", (COUNT("", MAX_REACH, ))) \
    X(STEP_TELL, "tell", step_tell, ONCE | PERSONAL, "Tell this part of the story, once.", (ENTRY(CATALOG_STORY))) \
    X(STEP_WIN, "win", step_win, ONCE, "End the run in victory.", (GIVEN)) \
    X(STEP_CAST, "cast", step_cast, ONCE, "Use this move at once and for free, aimed at the target.", \
      (ENTRY(CATALOG_MOVES))) \
    X(STEP_DO, "do", step_do, TO_THE_DEAD | PERSONAL, "Take these steps for each subject in turn.", \
      (STEP_LIST("", steps, ))) \
    X(STEP_AREA, "area", step_area, ONCE | TO_THE_DEAD, \
      "Take steps in a new area: round the aim, or round each subject if who is given.", \
      (AREA(""), STEP_LIST("do", steps, .flags = REQUIRED, .help = "The steps."), \
       CHOICE("affects", choice, SIDE_NAMES, .help = "Which of those in it are targets."))) \
    X(STEP_EACH_TILE, "each_tile", step_each_tile, TO_TILES, "Take these steps for each tile in turn.", \
      (STEP_LIST("", steps, ))) \
    X(STEP_PAY, "pay", step_pay, PERSONAL | HELPFUL, "Take steps only if it can pay these costs, which it then does.", \
      (COST_LIST(""), STEP_LIST("do", steps, .help = "The steps. If it cannot pay, those of else are taken."))) \
    X(STEP_ROLL, "roll", step_roll, PERSONAL, "Take steps only if this comes to more than another quantity.", \
      (AMOUNT("", ), QUANTITY("against", against, .flags = BARE_NUMBER | REQUIRED, .help = "The other."), \
       STEP_LIST("do", steps, .help = "The steps. If it does not, those of else are taken.")))
typedef enum { STEPS(AS_ENUM) } StepKind;

typedef struct {
    StepKind kind;
    Who who;
    ByLevel chance;
    Slice only_if, otherwise, steps, area, cost;
    bool given, weapon, reset, hostile;
    bool lowered; /* from a mechanism of release 1, whose small ways it keeps */
    int entry, item, from, choice, most, radius;
    ByLevel count, turns, least_percent;
    Quantity amount;
    union {
        Attack attack;
        Gain gain;
        Quantity against;
    };
} Step;

unsigned step_traits(StepKind kind);

/* Whether the player must say which item it is for. */
static inline bool step_needs_choice_of_item(const Step *step)
{
    return step_traits(step->kind) & TO_AN_ITEM && !step->item && !step->choice;
}

/* NO_DIRECTION, but for a push that always goes one way. */
static inline Direction step_direction(const Step *step)
{
    return step->kind == STEP_PUSH && step->choice ? (Direction)(step->choice - 1) : NO_DIRECTION;
}

/* Where a step stands, as far as that decides whom it acts on. */
typedef struct {
    bool by_player, in_hook, after_kill;
} StepSetting;

/* For one that has no `who`. Play and the descriptions both go by this. */
Who step_default_who(StepKind kind, StepSetting setting);

typedef struct {
    Slice only_if;
    Modifiers modifiers;
} Bonus;
