#include "wire/rules_shape.h"

#include "model/game.h"
#include "wire/vocabulary_shape.h"

#define SHAPE StartRules
static const Field START_SHAPE[] = {
    NUMBER("hp", hp, 1, AMOUNT_MAX, .flags = REQUIRED, .help = "HP and max HP."),
    FIGURE("mp", mp, .help = "MP and max MP."),
    FIGURE("attack", attack, .help = "Attack."),
    FIGURE("defense", defense, .help = "Defence."),
    FIGURE("gold", gold, .help = "Gold."),
    FIGURE("mp_regen", mp_regen, .help = "MP regained each turn."),
    REF("kit", kit, CATALOG_KITS, .help = "The kit of a player who chooses none."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE GrowthRules
static const Field GROWTH_SHAPE[] = {
    NUMBER("xp_base", xp_base, 1, AMOUNT_MAX, .flags = REQUIRED, .help = "Experience that every level needs."),
    FIGURE("xp_per_level", xp_per_level, .help = "Experience needed on top, times the level held."),
    NUMBER("xp_doubles_every", xp_doubles_every, 1, 1000, .flags = REQUIRED,
           .help = "The need doubles after so many levels."),
    OBJECT("level_gives", level_gives, GAIN_SHAPE, .help = "What each new level gives."),
    FORMULA("kill_xp", kill_xp, .help = "Experience for a kill."),
    FORMULA("kill_gold", kill_gold, .help = "Gold for a kill."),
    DECIMAL("xp_squared", xp_squared, 0, LARGE,
            .help = "Experience needed on top, times the square of the level held."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE ArmorRules
static const Field ARMOR_SHAPE[] = {
    NUMBER("soak", soak, 1, 1000, .flags = REQUIRED,
           .help = "Damage is raw damage times soak / (defence + guard + soak)."),
    NUMBER("guard", guard, 0, LARGE, .help = "Defence that everyone on this side has."),
    PERCENT("least_percent", least_percent, .help = "The share of a blow's power that always lands."),
    END_OF_SHAPE,
};

static const Field ENEMY_ARMOR_SHAPE[] = {
    INCLUDE(ARMOR_SHAPE),
    NUMBER("break_stacks", break_stacks, 0, 100, .help = "The most stacks of armour break."),
    PERCENT("break_percent", break_percent, .help = "The share of defence that each stack takes."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE CombatRules
static const Field COMBAT_SHAPE[] = {
    OBJECT("enemy", enemy, ENEMY_ARMOR_SHAPE, .flags = REQUIRED, .help = "How an enemy takes a blow."),
    OBJECT("player", player, ARMOR_SHAPE, .flags = REQUIRED, .help = "How the player takes a blow."),
    NUMBER("melee_percent", melee_percent, 0, LARGE,
           .help = "Raw melee damage, as a share of power, before the melee bonus."),
    NUMBER("shot_percent", shot_percent, 0, LARGE,
           .help = "Raw shot damage, as a share of power, before the ranged bonus."),
    NUMBER("shot_range", shot_range, 0, MAX_SIDE, .help = "How many tiles a shot flies."),
    DECIMAL("shot_cost_percent", shot_cost, 0, 100, .help = "The share of max HP that a shot costs."),
    NUMBER("least_shot_cost", least_shot_cost, 0, LARGE,
           .help = "The least HP that a shot costs, unless a skill makes it free."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE FloorRules
static const Field FLOORS_SHAPE[] = {
    NUMBER("boss_every", boss_every, 0, MAX_FLOOR,
           .help = "Floors whose number this divides are boss floors; 0 for none."),
    PERCENT("library_chance", library_chance, .help = "The share of floors with a library."),
    FORMULA("enemies", enemies, .help = "How many enemies a floor without a boss has."),
    FORMULA("least_group", least_group,
            .help = "In a layout of chambers, kinds are drawn for one chamber until it has so many."),
    RANGE("traps", traps, 0, 1000, .help = "How many traps a floor has."),
    FORMULA("trap_percent", trap_percent, .help = "The share of max HP that a trap costs. It is never rolled."),
    RANGE("items", items, 0, 1000, .help = "How many stacks of items a floor has."),
    NUMBER("tries", tries, 1, 1000, .flags = REQUIRED,
           .help = "How often the generator starts a floor again before it gives up."),
    BOOL("reveal_map", reveal_map,
         .help = "Show every tile and item from the start. Enemies still show only in sight."),
    BOOL("reveal_enemies", reveal_enemies,
         .help = "Show where the enemies out of sight are too. It changes nothing that happens."),
    NUMBER("sight", sight, 0, 2 * MAX_SIDE, .help = "How far the player sees; 0 for no limit. Sight stays mutual."),
    NUMBER("victory_floor", victory_floor, 0, MAX_FLOOR,
           .help = "The only floor whose stairs lead out; 0 for every boss floor."),
    BOOL("end_at_victory", end_at_victory,
         .help = "That floor is the last: its stairs lead only out, with no skill choice."),
    NUMBER("stairs_clearance", stairs_clearance, 0, MAX_REACH,
           .help = "Stairs cannot be taken while an enemy in sight is hunting within this."),
    POOLED("legend", legend, symbols, symbol_count, SYMBOL_SHAPE,
           .help = "What characters stand for in any drawing whose own legend lacks them."),
    NUMBER("wares", wares, 0, MAX_ENTRIES,
           .help = "How many of the wares that have a spawn each floor sells. The others are always sold."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE ChaseRules
static const Field CHASE_SHAPE[] = {
    NUMBER("detour", detour, 0, MAX_STEP_COST / 2,
           .help = "The most extra steps that an enemy takes to go round another."),
    PERCENT("home_heal_percent", home_heal_percent,
            .help = "The share of max HP that an enemy regains each turn, once back where it began."),
    NUMBER("shove_chain", shove_chain, 0, 8, .help = "The most enemies that one shove moves."),
    NUMBER("flee_percent", flee_percent, 100, 1000, .default_value = 300,
           .help = "Multiplies the time of a fleeing enemy's step, so that it can be caught."),
    PERCENT("light_percent", light_percent,
            .help = "The share of the player's added sight that is added to each enemy's notice."),
    NUMBER("follow_range", follow_range, 0, MAX_REACH, .default_value = 4,
           .help = "Allies within this many tiles of the player come down the stairs too, 8 of them at most."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE LearningRules
static const Field LEARNING_SHAPE[] = {
    NUMBER("offers", offers, 0, MAX_CHOICES, .help = "Skills offered on leaving a boss floor."),
    NUMBER("levels", levels, 1, MAX_SKILL_LEVEL, .flags = REQUIRED, .help = "Levels that a skill has."),
    NUMBER("active", active, 0, MAX_SLOTS, .help = "The most active skills held."),
    NUMBER("passive", passive, 0, MAX_SKILLS - MAX_SLOTS, .help = "The most passive skills held."),
    BOOL("every_floor", every_floor, .help = "Skills are offered on leaving any floor."),
    BOOL("no_repeats", no_repeats, .help = "A skill that one choice passes over is left out of the next."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE ScoreRules
static const Field SCORE_SHAPE[] = {
    FIGURE("floor", floor, .help = "Points for each floor."),
    FIGURE("level", level, .help = "Points for each level."),
    FIGURE("kill", kill, .help = "Points for each kill."),
    FIGURE("victory", victory, .help = "Further points for each floor, on leaving in victory."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Rules
const Field RULES_SHAPE[] = {
    HEADER("rules"),
    FOREIGN("extends", "{\"type\":[\"string\",\"array\"],\"items\":{\"type\":\"string\"}}",
            .help = "The rules that this file starts from: a name, a path from this file, or a list of them."),
    INCLUDE(TEXTS_SHAPE),
    {"id", FIELD_TEXT, .most = ID_SIZE - 1, .help = "What states and records call these rules."},
    {"follows", FIELD_TEXT, .most = ID_SIZE - 1,
     .help = "The id of other rules, of which these are a harder tier. The menu offers them once those are won."},
    {"variant_of", FIELD_TEXT, .most = ID_SIZE - 1,
     .help = "The id of a built-in game, whose new-game page offers these rules beside it."},
    {"teaches", FIELD_TEXT, .most = ID_SIZE - 1,
     .help = "The id of the rules that these are a tutorial for. The last part of their story stays on the screen."},
    OBJECT("start", start, START_SHAPE, .flags = REQUIRED, .help = "The player's first figures."),
    OBJECT("growth", growth, GROWTH_SHAPE, .flags = REQUIRED, .help = "Experience, levels and gold."),
    OBJECT("combat", combat, COMBAT_SHAPE, .flags = REQUIRED, .help = "Blows and shots."),
    OBJECT("floors", floors, FLOORS_SHAPE, .flags = REQUIRED, .help = "What a floor holds."),
    OBJECT("chase", chase, CHASE_SHAPE, .help = "How enemies get about."),
    OBJECT("learning", learning, LEARNING_SHAPE, .flags = REQUIRED, .help = "The skill choice."),
    OBJECT("score", score, SCORE_SHAPE, .help = "How the records rank a run."),
    CATALOG("layouts", layouts, CATALOG_LAYOUTS, LAYOUT_SHAPE, .help = "Ways to dig a floor."),
    CATALOG("tiles", tiles, CATALOG_TILES, TILE_KIND_SHAPE,
            .help = "Kinds of terrain, and the name of the player's glyph."),
    CATALOG("enemies", enemies, CATALOG_ENEMIES, ENEMY_KIND_SHAPE, .help = "Kinds of enemy."),
    CATALOG("items", items, CATALOG_ITEMS, ITEM_KIND_SHAPE, .help = "Kinds of item."),
    CATALOG("wares", wares, CATALOG_WARES, WARE_SHAPE, .help = "What the shop and the library sell."),
    CATALOG("skills", skills, CATALOG_SKILLS, SKILL_KIND_SHAPE, .help = "Skills."),
    CATALOG("effects", effects, CATALOG_EFFECTS, EFFECT_KIND_SHAPE, .help = "Timed effects."),
    OBJECT("hits", hits, HITS_SHAPE, .help = "Hit, dodge and block."),
    OBJECT("criticals", criticals, CRITICALS_SHAPE, .help = "Critical hits."),
    OBJECT("attributes", attributes, ATTRIBUTES_SHAPE, .help = "Attributes and practice."),
    OBJECT("damage", damage, DAMAGE_SHAPE, .help = "Variance and rank."),
    OBJECT("body", body, BODY_SHAPE, .help = "Body parts and wounds."),
    OBJECT("shots", shots, SHOTS_SHAPE, .help = "Spread, aim and ammunition."),
    OBJECT("recovery", recovery, RECOVERY_SHAPE, .help = "HP that comes back by itself."),
    OBJECT("hunger", hunger, HUNGER_SHAPE, .help = "Food."),
    OBJECT("pack", pack, PACK_RULES_SHAPE, .help = "Carrying and throwing."),
    OBJECT("terrain", terrain, TERRAIN_SHAPE, .help = "Bad ground."),
    OBJECT("loot", loot, LOOT_SHAPE, .help = "Loot tables, by rarity."),
    CATALOG("moves", moves, CATALOG_MOVES, MOVE_KIND_SHAPE, .help = "The special moves of enemies."),
    CATALOG("hazards", hazards, CATALOG_HAZARDS, HAZARD_KIND_SHAPE, .help = "What lingers on a tile."),
    CATALOG("recipes", recipes, CATALOG_RECIPES, RECIPE_SHAPE, .help = "What can be crafted."),
    CATALOG("vaults", vaults, CATALOG_VAULTS, VAULT_SHAPE, .help = "Treasure rooms."),
    CATALOG("story", story, CATALOG_STORY, STORY_SHAPE, .help = "The tale, in each entry's description."),
    CATALOG("achievements", achievements, CATALOG_ACHIEVEMENTS, ACHIEVEMENT_SHAPE, .help = "Kept with the records."),
    CATALOG("kits", kits, CATALOG_KITS, KIT_SHAPE, .help = "Starting kits."),
    CATALOG("tips", tips, CATALOG_TIPS, TEXTS_SHAPE, .flags = UNHASHED,
            .help = "Advice for the help page, shown in order of id."),
    CATALOG("palettes", palettes, CATALOG_PALETTES, PALETTE_SHAPE, .flags = UNHASHED,
            .help =
                "The colours of a run of floors, and its name in the header. The narrowest that holds a floor counts."),
    OBJECT("player", player, NATURE_SHAPE, .help = "What the player always has."),
    OBJECT("monsters", monsters, NATURE_SHAPE, .help = "What every monster has."),
    OBJECT("collisions", collisions, COLLISIONS_SHAPE, .help = "What ends a push early."),
    OBJECT("noise", noise, NOISE_SHAPE, .help = "What wakes monsters."),
    CATALOG("counters", counters, CATALOG_COUNTERS, COUNTER_SHAPE,
            .help = "Named numbers that each actor keeps, such as stamina. There are at most 16."),
    CATALOG("factions", factions, CATALOG_FACTIONS, FACTION_SHAPE, .help = "The sides that monsters are on."),
    CATALOG("affixes", affixes, CATALOG_AFFIXES, AFFIX_SHAPE,
            .help = "What one piece of gear may have beyond its kind."),
    CATALOG("arenas", arenas, CATALOG_ARENAS, ARENA_SHAPE,
            .help = "Floors drawn by hand that turn up among generated ones, such as a boss's."),
    CATALOG("pools", pools, CATALOG_POOLS, POOL_SHAPE, .help = "Lists of items to draw one from."),
    OBJECT("campaign", campaign, CAMPAIGN_SHAPE, .help = "Floors drawn by hand."),
    END_OF_SHAPE,
};
#undef SHAPE
