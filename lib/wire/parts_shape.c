/* The parts that stand in several places of a rules file. */
#include "wire/rules_shape.h"

#include "wire/vocabulary.h"

const Field WORDS_SHAPE[] = {
    {"name", FIELD_TEXT, .most = MAX_NAME_BYTES, .help = "What people call it. The id serves if there is none."},
    {"description", FIELD_TEXT, .most = MAX_DESCRIPTION_BYTES,
     .help = "What it does. {amount} or {gives.attack} stands for that field of the entry."},
    END_OF_SHAPE,
};

const Field TEXTS_SHAPE[] = {
    INCLUDE(WORDS_SHAPE),
    {"color", FIELD_TEXT, .names = COLOR_NAMES, .help = "Its colour on the screen."},
    {"translations", FIELD_TRANSLATIONS, .fields = WORDS_SHAPE,
     .help = "A name and a description for each language, such as zh_CN."},
    END_OF_SHAPE,
};

#define SHAPE Formula
const Field FORMULA_SHAPE[] = {
    DECIMAL("base", base, -LARGE, 1000 * LARGE, .help = "The figure on floor 0."),
    NUMBER("roll", roll, 0, LARGE, .help = "A fresh random number from 0 to this is added."),
    DECIMAL("per_floor", per_floor, -LARGE, LARGE, .help = "Added for each floor, and divided by every."),
    NUMBER("every", every, 1, MAX_FLOOR, .default_value = 1, .help = "Divides per_floor."),
    DECIMAL("times", times, 0, LARGE, .default_value = FINE, .help = "Multiplies the sum so far."),
    DECIMAL("times_per_floor", times_per_floor, -LARGE, LARGE, .help = "Added to times for each floor."),
    DECIMAL("plus_per_floor", plus_per_floor, -LARGE, LARGE, .help = "Added last, for each floor."),
    FIGURE("most", most, .default_value = AMOUNT_MAX, .help = "The result is never above this."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Band
const Field BAND_SHAPE[] = {
    NUMBER("from", from, 1, MAX_FLOOR, .default_value = 1, .help = "The first floor."),
    NUMBER("to", to, 1, MAX_FLOOR, .default_value = MAX_FLOOR, .help = "The last floor."),
    NUMBER("weight", weight, 1, 10000, .default_value = 1, .help = "Its weight there."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Gain
const Field GAIN_SHAPE[] = {
    FIGURE("heal", heal, .help = "HP healed."),
    PERCENT("heal_percent", heal_percent, .help = "HP healed, as a share of max HP."),
    FIGURE("max_hp", max_hp, .help = "Max HP."),
    FIGURE("max_mp", max_mp, .help = "Max MP."),
    FIGURE("attack", attack, .help = "Attack."),
    FIGURE("defense", defense, .help = "Defence."),
    FIGURE("melee_bonus", melee_bonus, .help = "Melee bonus."),
    FIGURE("ranged_bonus", ranged_bonus, .help = "Ranged bonus."),
    FIGURE("gold", gold, .help = "Gold, which a gold bonus raises."),
    FIGURE("levels", levels, .help = "Levels. Experience stays as it is."),
    FIGURE("mp", mp, .help = "MP restored."),
    FIGURE("food", food, .help = "Turns of food."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Modifiers
const Field MODIFIERS_SHAPE[] = {
    TALLY("traits", traits, -MOST_MODIFIER, MOST_MODIFIER, .names = TRAIT_NAMES, .helps = TRAIT_HELPS,
          .help = "Added to the bearer's."),
    TALLY("resist", resist, -100, 100, .names = DAMAGE_TYPE_NAMES,
          .help = "Percent of each type of damage resisted. Below 0 is a weakness, and nothing resists pure."),
    SET("flags", flags, FLAG_NAMES, .helps = FLAG_HELPS, .help = "What the bearer is."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Attack
const Field ATTACK_SHAPE[] = {
    TALLY("parts", parts, 0, 100, .names = DAMAGE_TYPE_NAMES,
          .help = "The weight of each type of damage. With none, it is pure."),
    NUMBER("percent", percent, 0, 10000, .default_value = 100, .help = "Multiplies the damage."),
    TIME("time", time, .help = "The energy that it costs."),
    NUMBER("accuracy", accuracy, -MOST_MODIFIER, MOST_MODIFIER, .help = "Added to accuracy."),
    PERCENT("critical", critical, .help = "Its own chance toward a critical."),
    PERCENT("penetration", penetration, .help = "Taken off each resistance, which stops at 0."),
    PERCENT("resist_percent", resist_percent, .default_value = 100, .help = "Multiplies each resistance first."),
    NUMBER("spread_percent", spread_percent, 0, 1000, .default_value = 100, .help = "Multiplies the spread of a shot."),
    REF("effect", effect, CATALOG_EFFECTS, .help = "Given to whoever it hurts."),
    PERCENT("effect_chance", effect_chance, .default_value = 100, .help = "The chance of that."),
    NUMBER("blast", blast, 0, MOST_RADIUS,
           .help = "Ammunition hits every enemy within this of where it stops, and a hazard spreads so far."),
    REF("leaves", leaves, CATALOG_HAZARDS, .help = "What ammunition, a flask or a special move leaves on the ground."),
    END_OF_SHAPE,
};
#undef SHAPE

static bool is_empty(const void *marks, const Rules *rules)
{
    (void)rules;
    return ((const ItemMarks *)marks)->empty;
}

#define SHAPE ItemMarks
const Field ITEM_MARKS_SHAPE[] = {
    NUMBER("charges", charges, 0, MOST_CHARGES, .shown_if = is_empty,
           .help = "The charges left, of a kind that takes them. 0 is its most, unless it is empty."),
    BOOL("empty", empty, .help = "Its last charge is spent."),
    NUMBER("enchant", enchant, 0, MAX_SKILL_LEVEL - 1, .help = "Its level of enchantment."),
    REF("affix", affix, CATALOG_AFFIXES, .help = "Its affix."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Stack
const Field STACK_SHAPE[] = {
    REF("kind", kind, CATALOG_ITEMS, .flags = REQUIRED, .help = "The item."),
    NUMBER("count", count, 1, AMOUNT_MAX, .flags = SHOWN, .default_value = 1, .help = "How many."),
    BOOL("worn", worn, .help = "It is worn or wielded."),
    INLINE(marks, ITEM_MARKS_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE
