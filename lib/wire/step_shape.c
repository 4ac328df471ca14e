#include "wire/vocabulary_shape.h"

#define SHAPE Quantity
const Field QUANTITY_SHAPE[] = {
    BY_LEVEL("base", base, LARGE, .least = -LARGE, .help = "The plain figure. A list gives one for each level."),
    NUMBER("roll", roll, 0, LARGE, .help = "A fresh random number from 0 to this is added."),
    DECIMAL("per_floor", per_floor, -1000, 1000, .help = "Added for each floor."),
    CHOICE("of", of, BASIS_NAMES, .helps = BASIS_HELPS, .help = "A figure of which a share is added."),
    REF("counter", counter, CATALOG_COUNTERS, .help = "Or a counter."),
    BY_LEVEL("percent", percent, LARGE, .least = -LARGE, .default_value = 100, .help = "That share."),
    CHOICE("whose", whose, WHO_NAMES,
           .help = "Whose figure: by default the subject's for HP, and self's for the rest."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Step
#define AMOUNT(key, ...) QUANTITY(key, amount, .flags = BARE_NUMBER, __VA_ARGS__)
#define NEEDED_AMOUNT(key, ...) QUANTITY(key, amount, .flags = BARE_NUMBER | REQUIRED, __VA_ARGS__)
#define COUNT(key, high, ...) BY_LEVEL(key, count, high, __VA_ARGS__)
#define TURNS(text) BY_LEVEL("turns", turns, LASTING, .least = 1, .default_value = ABSENT, .help = (text))
#define NAMED_ITEM \
    REF("item", item, CATALOG_ITEMS, .help = "The first of this kind in the pack, in place of a chosen one."), \
        CHOICE("slot", choice, GEAR_SLOT_NAMES, .help = "Or what is worn there.")
#define HOW_MANY BY_LEVEL("count", count, LARGE, .least = 1, .default_value = 1, .help = "How many.")
#define COST_LIST(key) COSTS_OF(key, )
#define AREA(key) ONE_AREA(key, )
#define AS_ALTERNATIVE(symbol, name, function, traits, help, fields) {name, help, FIELDS_OF(fields)},

static const Alternative STEP_ALTERNATIVES[] = {STEPS(AS_ALTERNATIVE){0}};

const Field STEP_SHAPE[] = {
    VARIANT("step", kind, STEP_ALTERNATIVES, .help = "What it does."),
    CHOICE("who", who, WHO_NAMES, .help = "Its subjects, in place of the step's own."),
    CONDITION_LIST("if", only_if, .help = "It passes over a subject of whom these do not all hold."),
    BY_LEVEL("chance", chance, 100, .default_value = 100, .help = "The percent chance of it, for each subject."),
    STEP_LIST("else", otherwise, .help = "Steps for a subject that was passed over."),
    END_OF_SHAPE,
};
#undef SHAPE
