/* The fields of a rules file. Their help goes into the schema, and from there into dx-rules(5). */
#pragma once

#include "wire/shape.h"

enum { MAX_NAME_BYTES = 64, MAX_DESCRIPTION_BYTES = 1000, LARGE = 1000000, MOST_MODIFIER = 1000, MOST_RADIUS = 8 };

extern const Field RULES_SHAPE[];

/* parts_shape.c */
extern const Field FORMULA_SHAPE[], BAND_SHAPE[], GAIN_SHAPE[], WORDS_SHAPE[], TEXTS_SHAPE[], MODIFIERS_SHAPE[],
    ATTACK_SHAPE[], STACK_SHAPE[], ITEM_MARKS_SHAPE[];

/* content_shape.c */
extern const Field ENEMY_KIND_SHAPE[], ITEM_KIND_SHAPE[], WARE_SHAPE[], SKILL_KIND_SHAPE[], EFFECT_KIND_SHAPE[],
    LAYOUT_SHAPE[], DROP_SHAPE[], MOVE_KIND_SHAPE[], HAZARD_KIND_SHAPE[], RECIPE_SHAPE[], STORY_SHAPE[],
    ACHIEVEMENT_SHAPE[], KIT_SHAPE[], AFFIX_SHAPE[], POOL_SHAPE[], COUNTER_SHAPE[], FACTION_SHAPE[];

/* terrain_shape.c */
extern const Field TILE_KIND_SHAPE[], SYMBOL_SHAPE[], VAULT_SHAPE[], ARENA_SHAPE[], CAMPAIGN_SHAPE[];

/* paint_shape.c */
extern const Field PAINT_SHAPE[], PALETTE_SHAPE[];

/* systems_shape.c */
extern const Field HITS_SHAPE[], CRITICALS_SHAPE[], ATTRIBUTES_SHAPE[], DAMAGE_SHAPE[], PART_SHAPE[], BODY_SHAPE[],
    SHOTS_SHAPE[], RECOVERY_SHAPE[], HUNGER_SHAPE[], PACK_RULES_SHAPE[], TERRAIN_KIND_SHAPE[], TERRAIN_SHAPE[],
    LOOT_SHAPE[], COLLISIONS_SHAPE[], NOISE_SHAPE[];

#define GLYPH FIELD("glyph", FIELD_GLYPH, glyph, .flags = REQUIRED | UNHASHED, .help = "Its character on the map.")
#define PAINT OBJECT("paint", paint, PAINT_SHAPE, .flags = UNHASHED, .help = "Its colours and its light on the map.")
#define SPAWN \
    LIST("spawn", spawn.bands, spawn.count, BAND_SHAPE, \
         .help = "Its weight in the draw, by depth. The first band that holds the floor counts.")
#define FORMULA(key, member, ...) OBJECT(key, member, FORMULA_SHAPE, .flags = BARE_NUMBER, __VA_ARGS__)
#define PERCENT(key, member, ...) NUMBER(key, member, 0, 100, __VA_ARGS__)
#define TIME(key, member, ...) NUMBER(key, member, LEAST_SPEED, MOST_SPEED, .default_value = TURN_COST, __VA_ARGS__)
#define HEADER(type) \
    FOREIGN("type", "{\"const\":\"" type "\"}", .help = "What the document is."), \
        FOREIGN("version", "{\"const\":1}", .help = "The version of its format.")
