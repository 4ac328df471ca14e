/* Abilities, and the other things that hold steps and conditions. */
#include "wire/vocabulary_shape.h"

#define SHAPE Area
#define SIZE(high) BY_LEVEL("", size, high, )
#define STRAIGHT BOOL("straight", straight, .help = "It goes only north, south, west or east.")
#define THROUGH_WALLS BOOL("through_walls", through_walls, .help = "Neither walls nor sight limit it.")
#define AREA_LINE_FIELDS (SIZE(MAX_REACH), STRAIGHT)
#define AREA_BOLT_FIELDS \
    (SIZE(MAX_REACH), STRAIGHT, NUMBER("radius", radius, 0, MOST_RADIUS, .help = "It ends in a blast of this size."))
#define AREA_CONE_FIELDS (SIZE(MAX_REACH))
#define AREA_ARC_FIELDS (SIZE(MOST_RADIUS))
#define AREA_BURST_FIELDS (SIZE(MAX_REACH), THROUGH_WALLS)
#define AREA_BLAST_FIELDS (SIZE(MAX_REACH), THROUGH_WALLS)
#define AREA_CROSS_FIELDS (SIZE(MAX_REACH))
#define AREA_RAIN_FIELDS \
    (SIZE(MOST_RADIUS), \
     PERCENT("cover_percent", cover_percent, .default_value = 45, .help = "The chance of each tile."))
#define AREA_CONNECTED_FIELDS (SIZE(MAX_REACH))
#define AREA_RUN_FIELDS (SIZE(MAX_REACH))
#define AREA_JUMP_FIELDS (SIZE(MAX_REACH))
#define AREA_FLOOR_FIELDS (GIVEN)
#define AS_AREA(symbol, name, help) {name, help, FIELDS_OF(symbol##_FIELDS)},

static const Alternative AREA_ALTERNATIVES[] = {AREAS(AS_AREA){0}};

const Field AREA_SHAPE[] = {
    VARIANT("area", kind, AREA_ALTERNATIVES, .help = "The tiles that it covers."),
    CHOICE("pick", pick, PICK_NAMES,
           .help = "Which of those in it become targets: all, or just one that is not inert."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Cost
#define PRICE(key, ...) BY_LEVEL(key, amount, LARGE, __VA_ARGS__)
static const Alternative COST_ALTERNATIVES[] = {
    [COST_HP] = {"hp", "HP, but never the last.", FIELDS_OF((PRICE("", )))},
    [COST_MP] = {"mp", "MP. A monster pays none.", FIELDS_OF((PRICE("", )))},
    [COST_GOLD] = {"gold", "Gold. A monster pays none.", FIELDS_OF((PRICE("", )))},
    [COST_COUNTER] = {"counter", "Some of this counter.",
                      FIELDS_OF((ENTRY(CATALOG_COUNTERS), PRICE("amount", .default_value = 1, .help = "How much.")))},
    [COST_ITEM] = {"item", "This item, from the pack. A monster pays none.",
                   FIELDS_OF((ENTRY(CATALOG_ITEMS), PRICE("amount", .default_value = 1, .help = "How many.")))},
    {0},
};
const Field COST_SHAPE[] = {VARIANT("cost", kind, COST_ALTERNATIVES, .help = "What is paid."), END_OF_SHAPE};
#undef SHAPE

#define SHAPE Script
const Field SCRIPT_SHAPE[] = {
    ONE_AREA("area", .help = "With none, it is one tile within its range, or with no range the user."),
    CHOICE("affects", affects, SIDE_NAMES, .help = "Which of those in the area are its targets."),
    COSTS_OF("cost", .help = "What using it costs."),
    CONDITION_LIST("if", only_if, .help = "It can be used only while these hold."),
    STEP_LIST("do", steps, .help = "Its steps."),
    NUMBER("windup", windup, 0, 100, .help = "A monster marks its tiles so many turns ahead."),
    TIME("time", time, .help = "The energy that it costs."),
    END_OF_SHAPE,
};

const Field LIKE_SHAPE[] = {
    REF("like", like, CATALOG_MOVES, .help = "A move whose area, range and steps it takes, where it gives none."),
    INCLUDE(SCRIPT_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE RangedScript
const Field RANGED_SCRIPT_SHAPE[] = {
    INLINE(script, LIKE_SHAPE),
    BY_LEVEL("range", range, MAX_REACH, .help = "How far away it may be aimed."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Bonus
static const Field BONUS_SHAPE[] = {
    CONDITION_LIST("if", only_if, .flags = REQUIRED, .help = "In a blow, the target is the other party."),
    INLINE(modifiers, MODIFIERS_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Powers
const Field POWERS_SHAPE[] = {
    POOLED("bonuses", bonuses, bonuses, bonus_count, BONUS_SHAPE, .most = MAX_REFS,
           .help = "Modifiers that hold only under conditions."),
    KEYED("on", hooks, TRIGGER_NAMES, TRIGGER_HELPS, steps, step_count, STEP_SHAPE,
          .help = "Hooks: the steps that each trigger fires."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Nature
const Field NATURE_SHAPE[] = {INLINE(modifiers, MODIFIERS_SHAPE), INLINE(powers, POWERS_SHAPE), END_OF_SHAPE};
#undef SHAPE

#define SHAPE Tactic
#define STEPS_AWAY (NUMBER("", number, 1, MAX_REACH, ))
#define TACTIC_ATTACK_FIELDS (GIVEN)
#define TACTIC_APPROACH_FIELDS (GIVEN)
#define TACTIC_KEEP_AWAY_FIELDS STEPS_AWAY
#define TACTIC_LINE_UP_FIELDS (GIVEN)
#define TACTIC_FOLLOW_FIELDS STEPS_AWAY
#define TACTIC_CAST_FIELDS (REF("", move, CATALOG_MOVES, ))
#define TACTIC_SPECIAL_FIELDS (GIVEN)
#define TACTIC_DO_FIELDS (STEP_LIST("", steps, ))
#define TACTIC_WANDER_FIELDS (GIVEN)
#define TACTIC_GO_HOME_FIELDS (GIVEN)
#define TACTIC_WAIT_FIELDS (GIVEN)
#define AS_TACTIC(symbol, name, help) {name, help, FIELDS_OF(symbol##_FIELDS)},

static const Alternative TACTIC_ALTERNATIVES[] = {TACTICS(AS_TACTIC){0}};

const Field TACTIC_SHAPE[] = {
    VARIANT("tactic", kind, TACTIC_ALTERNATIVES, .help = "What it tries."),
    CONDITION_LIST("if", only_if, .help = "Only while these hold. The target is its foe."),
    PERCENT("chance", chance, .default_value = 100, .help = "The chance that it tries."),
    END_OF_SHAPE,
};
#undef SHAPE
