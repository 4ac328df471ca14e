/* The sections of the mechanisms that a rules file may turn on. */
#include "wire/rules_shape.h"

#define MARGIN(key, member, ...) NUMBER(key, member, 1, LARGE, .default_value = LARGE, __VA_ARGS__)
#define RATE(key, member, ...) DECIMAL(key, member, 0, 100, __VA_ARGS__)
#define LOOT_TABLE(key, member, ...) TALLY(key, member, 0, 100, .names = RARITY_NAMES, __VA_ARGS__)

#define SHAPE HitRules
const Field HITS_SHAPE[] = {
    NUMBER("dice", dice, 0, MOST_DICE, .help = "How many dice a blow rolls. With none, every blow lands."),
    NUMBER("sides", sides, 0, MOST_SIDES, .help = "Each die gives 0 to this."),
    NUMBER("accuracy", accuracy, -MOST_MODIFIER, MOST_MODIFIER,
           .help = "The player's, before perception, gear and practice."),
    FORMULA("enemy_accuracy", enemy_accuracy, .help = "Every enemy's, before its traits."),
    FORMULA("enemy_dodge", enemy_dodge, .help = "Every enemy's, before its traits."),
    NUMBER("normal_margin", normal_margin, 0, LARGE, .help = "A hit by less than this is a graze."),
    MARGIN("good_margin", good_margin, .help = "A hit by this much is good."),
    MARGIN("critical_margin", critical_margin, .help = "A hit by this much is critical."),
    PERCENT("graze_percent", graze_percent, .default_value = 100, .help = "The damage of a graze."),
    NUMBER("good_percent", good_percent, 100, 10000, .default_value = 100, .help = "The damage of a good hit."),
    NUMBER("critical_percent", critical_percent, 100, 10000, .default_value = 100, .help = "The damage of a critical."),
    PERCENT("block_percent", block_percent, .help = "The share of a blow that a block stops."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE CriticalRules
const Field CRITICALS_SHAPE[] = {
    RATE("attribute_chance", attribute_chance, .help = "Percent chance for each point of dexterity and perception."),
    RATE("practice_chance", practice_chance, .help = "Percent chance for each level of practice."),
    MARGIN("two_margin", two_margin, .help = "At this margin, two of the three chances suffice."),
    MARGIN("one_margin", one_margin, .help = "At this margin, one suffices."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE AttributeRules
const Field ATTRIBUTES_SHAPE[] = {
    FORMULA("dexterity", dexterity, .help = "Adds to dodge. The level takes the place of the floor."),
    FORMULA("perception", perception, .help = "Adds to accuracy. The level takes the place of the floor."),
    REF("bare_hands", bare_hands, CATALOG_ITEMS, .help = "The weapon of a player who wields none."),
    NUMBER("practice_uses", practice_uses, 1, 10000, .default_value = 1,
           .help = "Level N of practice takes N squared times so many uses."),
    NUMBER("most_practice", most_practice, 0, 100, .help = "The highest level of practice."),
    NUMBER("practice_accuracy", practice_accuracy, 0, 100, .help = "Accuracy for each level."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE DamageRules
const Field DAMAGE_SHAPE[] = {
    PERCENT("variance", variance, .help = "Damage varies by up to this percent either way."),
    PERCENT("rank_percent", rank_percent, .help = "More damage for each rank above the target's, up to ten."),
    NUMBER("levels_a_rank", levels_a_rank, 0, LARGE, .help = "The player gains a rank for each so many levels."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE PartRules
const Field PART_SHAPE[] = {
    PERCENT("weight", weight, .help = "How often a blow lands here."),
    NUMBER("percent", percent, 0, 1000, .default_value = 100, .help = "Multiplies the damage."),
    REF("wound", wound, CATALOG_EFFECTS, .help = "What a hard blow here may cause."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE BodyRules
const Field BODY_SHAPE[] = {
    OBJECT("head", parts[PART_HEAD], PART_SHAPE, .help = "The head."),
    OBJECT("torso", parts[PART_TORSO], PART_SHAPE, .help = "The torso."),
    OBJECT("arms", parts[PART_ARMS], PART_SHAPE, .help = "The arms."),
    OBJECT("legs", parts[PART_LEGS], PART_SHAPE, .help = "The legs."),
    PERCENT("hard_percent", hard_percent, .help = "A blow of this share of max HP is hard."),
    PERCENT("wound_chance", wound_chance, .help = "The chance that a hard blow wounds."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE ShotRules
const Field SHOTS_SHAPE[] = {
    RATE("spread", spread, .help = "Accuracy lost for each tile of distance."),
    NUMBER("aim_accuracy", aim_accuracy, 0, MOST_MODIFIER, .help = "Accuracy for each turn spent on aim."),
    NUMBER("most_aim", most_aim, 0, 100, .help = "The most turns of aim that count."),
    BOOL("ammunition", ammunition, .help = "A shot needs a bow, and uses up one piece of ammunition."),
    BOOL("at_tiles", at_tiles, .help = "Shots and throws may be aimed at any tile in reach, and not only four ways."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE RecoveryRules
const Field RECOVERY_SHAPE[] = {
    RATE("moving", moving, .help = "Percent of max HP regained in a turn."),
    RATE("resting", resting, .help = "The same on a turn spent waiting, and for an enemy that is not hunting."),
    RATE("safe", safe, .help = "The same on a turn spent waiting in the start room."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE HungerStage
static const Field STAGE_SHAPE[] = {
    NUMBER("below", below, 1, LARGE, .flags = REQUIRED, .help = "It holds while food is below this."),
    REF("effect", effect, CATALOG_EFFECTS, .flags = REQUIRED, .help = "What the player then has."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE HungerRules
const Field HUNGER_SHAPE[] = {
    NUMBER("food", food, 0, LARGE, .help = "Food at the start. Each turn uses 1."),
    NUMBER("most_food", most_food, 0, LARGE, .help = "The most that the player can hold."),
    LIST("stages", stages, stage_count, STAGE_SHAPE, .help = "Only the lowest one reached holds."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE PackRules
const Field PACK_RULES_SHAPE[] = {
    NUMBER("size", size, 0, MAX_PACK, .help = "Kinds of item held, those worn included."),
    NUMBER("throw_range", throw_range, 0, MAX_REACH, .help = "How far a thrown item flies."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE TerrainKind
const Field TERRAIN_KIND_SHAPE[] = {
    TIME("time", time, .help = "The energy that a step onto it costs."),
    REF("effect", effect, CATALOG_EFFECTS, .help = "Given to whoever starts a turn on it."),
    BOOL("douses", douses, .help = "It puts out a hazard that burns."),
    INLINE(modifiers, MODIFIERS_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE TerrainRules
const Field TERRAIN_SHAPE[] = {
    OBJECT("water", water, TERRAIN_KIND_SHAPE, .help = "The tile ~."),
    OBJECT("rubble", rubble, TERRAIN_KIND_SHAPE, .help = "The tile that is a colon."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE LootRules
const Field LOOT_SHAPE[] = {
    LOOT_TABLE("floor", floor, .help = "Multiplies the weights of the items on a floor. Left out, each is 1."),
    LOOT_TABLE("drop", drop, .help = "The same for what an enemy drops."),
    LOOT_TABLE("vault", vault, .help = "The same for a vault's treasure."),
    FORMULA("affix_chance", affix_chance, .help = "The percent chance that gear is found with an affix."),
    FORMULA("enchant_chance", enchant_chance,
            .help = "The percent chance of each level of enchantment, on gear that gains by it."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE CollisionRules
const Field COLLISIONS_SHAPE[] = {
    FORMULA("damage", damage, .help = "Blunt damage to whoever is pushed into something, and to whoever they hit."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE NoiseRules
const Field NOISE_SHAPE[] = {
    NUMBER("step", step, 0, MAX_REACH, .help = "How far the player's step is heard, less their stealth."),
    NUMBER("blow", blow, 0, MAX_REACH, .help = "The same for a melee blow."),
    NUMBER("shot", shot, 0, MAX_REACH, .help = "For a shot, or a throw, which is heard where it lands."),
    NUMBER("cast", cast, 0, MAX_REACH, .help = "For a skill."),
    PERCENT("wake_percent", wake_percent,
            .help = "The chance, each turn, that a sleeper wakes to a player within its notice."),
    END_OF_SHAPE,
};
#undef SHAPE
