/* The figures of a game, as dx-rules(5) describes them. Names and descriptions stay in the rules document. */
#pragma once

#include "model/content.h"
#include "model/ground.h"
#include "model/items.h"
#include "model/milestones.h"
#include "model/monsters.h"
#include "model/upkeep.h"

enum {
    ID_SIZE = 32,
    LASTING = 1000000, /* the turns of an effect that never counts down */
};

/* Content is numbered from 1 in each catalog, in order of id. Entry 0 is "none", and has every neutral value. */
#define CATALOGS(X) \
    X(CATALOG_ENEMIES, "enemies") \
    X(CATALOG_ITEMS, "items") \
    X(CATALOG_WARES, "wares") \
    X(CATALOG_SKILLS, "skills") \
    X(CATALOG_EFFECTS, "effects") \
    X(CATALOG_TILES, "tiles") \
    X(CATALOG_LAYOUTS, "layouts") \
    X(CATALOG_MOVES, "moves") \
    X(CATALOG_HAZARDS, "hazards") \
    X(CATALOG_RECIPES, "recipes") \
    X(CATALOG_VAULTS, "vaults") \
    X(CATALOG_STORY, "story") \
    X(CATALOG_ACHIEVEMENTS, "achievements") \
    X(CATALOG_KITS, "kits") \
    X(CATALOG_TIPS, "tips") \
    X(CATALOG_COUNTERS, "counters") \
    X(CATALOG_FACTIONS, "factions") \
    X(CATALOG_AFFIXES, "affixes") \
    X(CATALOG_ARENAS, "arenas") \
    X(CATALOG_POOLS, "pools") \
    X(CATALOG_PALETTES, "palettes")
typedef enum { CATALOGS(AS_ENUM) CATALOG_COUNT } Catalog;
extern const char *const CATALOG_NAMES[];

typedef char Ids[MAX_ENTRIES + 1][ID_SIZE];

typedef struct {
    char glyph;
    int like; /* the kind whose rolled figures its own formulas start from */
    Formula hp, attack, defense;
    Formula chance; /* percent, tried before the weighted draw */
    Spawn spawn;
    bool boss;
    int shot_range, notice, patience, reward, retreat_heal_percent;
    Modifiers modifiers;
    Attack attack_with;
    int rank, strength, flees_below, pack_call, leaves;
    Range group;
    bool patrols, greedy, ignores_light;
    Refs moves, immune;
    int drop_count;
    Drop drops[MAX_REFS];
    int faction, sight, hearing, sleep_chance, run_chance;
    Refs escorts;
    Slice behavior;
    RangedScript melee;
    Powers powers;
    Paint paint;
} EnemyKind;

#define FAMILIES(X) X(FAMILY_NONE, "none") X(FAMILY_POTION, "potion") X(FAMILY_SCROLL, "scroll")
typedef enum { FAMILIES(AS_ENUM) FAMILY_COUNT } Family;
extern const char *const FAMILY_NAMES[];

#define MAGICS(X) X(MAGIC_NONE, "none") X(MAGIC_IDENTIFY, "identify") X(MAGIC_MAP, "map") X(MAGIC_TELEPORT, "teleport")
typedef enum { MAGICS(AS_ENUM) } Magic;
extern const char *const MAGIC_NAMES[];

typedef struct {
    char glyph;
    Gain gives;
    Range count;
    Spawn spawn;
    Rarity rarity;
    bool carried, fragile, fuel, hurts_thrown;
    GearSlot slot;
    Modifiers modifiers;
    Attack attack;
    int effect, cure_turns;
    Refs cures;
    Magic magic;
    Family unknown_as, look_of;
    RangedScript use, melee;
    Range charges;
    bool reusable, passive, fuses;
    int skill, run_chance, carry_limit;
    Modifiers per_enchant;
    Powers powers;
    Paint paint;
} ItemKind;

typedef struct {
    Place place;
    int number;
    Gain gives;
    Amount price, price_step, price_percent;
    bool price_resets, once;
    int item;
    Spawn spawn;
    Slice only_if, steps;
} Ware;

/* The passive mechanisms come first. */
#define SKILL_MECHANISMS(X) \
    X(SKILL_AUTO_LOCK, "auto_lock") \
    X(SKILL_PIERCE, "pierce") \
    X(SKILL_XP_BONUS, "xp_bonus") \
    X(SKILL_GOLD_BONUS, "gold_bonus") \
    X(SKILL_MANA_REGEN, "mana_regen") \
    X(SKILL_LIFESTEAL, "lifesteal") \
    X(SKILL_CHEAP_SHOTS, "cheap_shots") \
    X(SKILL_DASH, "dash") \
    X(SKILL_BLINK, "blink") \
    X(SKILL_HEAL, "heal") \
    X(SKILL_EFFECT, "effect") \
    X(SKILL_BURST, "burst") \
    X(SKILL_MISSILE, "missile") \
    X(SKILL_CONE, "cone") \
    X(SKILL_STEPS, "steps")
typedef enum { SKILL_MECHANISMS(AS_ENUM) } SkillMechanism;
extern const char *const SKILL_MECHANISM_NAMES[];

typedef struct {
    SkillMechanism mechanism;
    ByLevel amount, range, turns, cooldown, mp;
    ByLevel multiplier; /* in hundredths */
    int effect, excludes;
    Attack attack;
    Script script;
    Modifiers modifiers;
    Powers powers;
    int at_level;
    bool offered, offered_first;
    Slice offer_if;
} SkillKind;

#define EFFECT_MECHANISMS(X) \
    X(EFFECT_PLAIN, "plain") \
    X(EFFECT_ABSORB, "absorb") \
    X(EFFECT_MELEE_POWER, "melee_power") \
    X(EFFECT_DEFENSE, "defense") \
    X(EFFECT_FREEZE, "freeze") \
    X(EFFECT_STUN, "stun")
typedef enum { EFFECT_MECHANISMS(AS_ENUM) } EffectMechanism;
extern const char *const EFFECT_MECHANISM_NAMES[];

typedef struct {
    EffectMechanism mechanism;
    Modifiers modifiers;
    Formula damage;
    DamageType damage_type;
    int damage_percent, heal_percent; /* in thousandths */
    int turns, stacks, rest_mends, becomes, ends;
    bool ignores_speed;
    Powers powers;
} EffectKind;

#define LAYOUT_MECHANISMS(X) \
    X(LAYOUT_ROOMS, "rooms") X(LAYOUT_PARTITION, "partition") X(LAYOUT_CAVES, "caves") X(LAYOUT_CHAMBERS, "chambers")
typedef enum { LAYOUT_MECHANISMS(AS_ENUM) } LayoutMechanism;
extern const char *const LAYOUT_MECHANISM_NAMES[];

typedef struct {
    LayoutMechanism mechanism;
    Spawn spawn;
    Size size;
    Range rooms, room_side, loops, openings, pools, rubble;
    int rock_percent, enemy_percent, vault_chance;
    int item_percent, shop_chance, more_vaults;
    Refs features;
    bool safe_room;
} Layout;

typedef struct {
    Amount hp, mp, attack, defense, gold, mp_regen;
    int kit;
} StartRules;

typedef struct {
    Amount xp_base, xp_per_level, xp_squared; /* the last in thousandths */
    int xp_doubles_every;
    Gain level_gives;
    Formula kill_xp, kill_gold;
} GrowthRules;

/* How one side takes a blow. */
typedef struct {
    int soak, guard, least_percent, break_stacks, break_percent;
} ArmorRules;

typedef struct {
    ArmorRules enemy, player;
    int melee_percent, shot_percent, shot_range;
    int shot_cost, least_shot_cost;
} CombatRules;

typedef struct {
    int boss_every, library_chance, tries, sight, victory_floor, wares, stairs_clearance;
    Formula enemies, least_group, trap_percent;
    Range traps, items;
    Slice legend;
    bool reveal_map, reveal_enemies, end_at_victory;
} FloorRules;

typedef struct {
    int detour, home_heal_percent, shove_chain, flee_percent, light_percent, follow_range;
} ChaseRules;

typedef struct {
    int offers, levels, active, passive;
    bool every_floor, no_repeats;
} LearningRules;

typedef struct {
    Amount floor, level, kill, victory;
} ScoreRules;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): a game has one, so its order is the reader's */
typedef struct {
    int counts[CATALOG_COUNT];
    StartRules start;
    GrowthRules growth;
    CombatRules combat;
    FloorRules floors;
    ChaseRules chase;
    LearningRules learning;
    ScoreRules score;
    HitRules hits;
    CriticalRules criticals;
    AttributeRules attributes;
    DamageRules damage;
    BodyRules body;
    ShotRules shots;
    RecoveryRules recovery;
    HungerRules hunger;
    PackRules pack;
    TerrainRules terrain;
    LootRules loot;
    Nature player, monsters;
    CollisionRules collisions;
    NoiseRules noise;
    int step_count, condition_count, area_count, cost_count, bonus_count, tactic_count, symbol_count, scatter_count;
    Ids ids[CATALOG_COUNT];
    EnemyKind enemies[MAX_ENTRIES + 1];
    ItemKind items[MAX_ENTRIES + 1];
    Ware wares[MAX_ENTRIES + 1];
    SkillKind skills[MAX_ENTRIES + 1];
    EffectKind effects[MAX_ENTRIES + 1];
    TileKind tiles[MAX_ENTRIES + 1];
    Layout layouts[MAX_ENTRIES + 1];
    MoveKind moves[MAX_ENTRIES + 1];
    HazardKind hazards[MAX_ENTRIES + 1];
    Recipe recipes[MAX_ENTRIES + 1];
    Vault vaults[MAX_ENTRIES + 1];
    StoryBeat story[MAX_ENTRIES + 1];
    Achievement achievements[MAX_ENTRIES + 1];
    Kit kits[MAX_ENTRIES + 1];
    char tips[MAX_ENTRIES + 1]; /* they have no figures */
    CounterKind counters[MAX_ENTRIES + 1];
    Faction factions[MAX_ENTRIES + 1];
    Affix affixes[MAX_ENTRIES + 1];
    ItemPool pools[MAX_ENTRIES + 1];
    /* The pools that every Slice above points into. */
    Area areas[MAX_PARTS];
    Cost costs[MAX_PARTS];
    Bonus bonuses[MAX_PARTS];
    Tactic tactics[MAX_PARTS];
    Symbol symbols[MAX_PARTS];
    Scatter scatters[MAX_PARTS];
    Condition conditions[MAX_CONDITIONS];
    Step steps[MAX_STEPS];
    Campaign campaign;
    Arena arenas[MAX_ENTRIES + 1];
    Palette palettes[MAX_ENTRIES + 1];
    Content content;
} Rules;

/* A number for each entry of a catalog. */
typedef Amount Tally[MAX_ENTRIES + 1];

/* Compiles the fields that were read into rules->content. */
void rules_derive(Rules *rules);

/* The entry with this id, or 0. */
int rules_find(const Rules *rules, Catalog catalog, const char *id);

static inline const char *rules_id(const Rules *rules, Catalog catalog, int entry)
{
    return rules->ids[catalog][entry];
}

static inline int rules_count(const Rules *rules, Catalog catalog)
{
    return rules->counts[catalog];
}

static inline const Step *step_at(const Rules *rules, int place)
{
    return place < MAX_STEPS ? &rules->steps[place] : &rules->content.steps[place - MAX_STEPS];
}

static inline const Condition *condition_at(const Rules *rules, int place)
{
    return place < MAX_CONDITIONS ? &rules->conditions[place] : &rules->content.conditions[place - MAX_CONDITIONS];
}

static inline const Terrain *terrain_of(const Rules *rules, Tile tile)
{
    return &rules->content.terrains[rules->content.terrain_of[tile]];
}

/* NULL for place 0. */
static inline const Ability *ability_at(const Rules *rules, int place)
{
    return place ? &rules->content.abilities[place] : NULL;
}

static inline bool script_is_given(const Script *script)
{
    return script->like || script->steps.count;
}

static inline bool skill_is_active(const SkillKind *skill)
{
    if (skill->mechanism == SKILL_STEPS)
        return script_is_given(&skill->script);
    return skill->mechanism >= SKILL_DASH;
}

static inline bool skill_takes_direction(const SkillKind *skill)
{
    return skill->mechanism == SKILL_DASH || skill->mechanism == SKILL_BLINK || skill->mechanism == SKILL_CONE;
}

static inline bool is_boss_floor(const Rules *rules, int floor)
{
    return rules->floors.boss_every && floor % rules->floors.boss_every == 0;
}

/* The floor whose stairs lead only out, or 0. */
static inline int last_floor(const Rules *rules)
{
    if (rules->campaign.floor_count)
        return rules->campaign.floor_count;
    return rules->floors.end_at_victory ? rules->floors.victory_floor : 0;
}

/* The one floor whose stairs lead to victory, or 0 if those of every boss floor do. */
static inline int winning_floor(const Rules *rules)
{
    return rules->campaign.floor_count ? rules->campaign.floor_count : rules->floors.victory_floor;
}
