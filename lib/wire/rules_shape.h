/* The fields of a rules file. Their help goes into the schema, and from there into dx-rules(5). */
#pragma once

#include "wire/shape.h"

enum { MAX_NAME_BYTES = 64, MAX_DESCRIPTION_BYTES = 1000, LARGE = 1000000 };

extern const Field RULES_SHAPE[];

/* Parts that stand in several places. */
extern const Field FORMULA_SHAPE[], BAND_SHAPE[], GAIN_SHAPE[], WORDS_SHAPE[], TEXTS_SHAPE[];

/* The entries of the catalogs. */
extern const Field ENEMY_KIND_SHAPE[], ITEM_KIND_SHAPE[], WARE_SHAPE[], SKILL_KIND_SHAPE[], EFFECT_KIND_SHAPE[],
    TILE_KIND_SHAPE[], LAYOUT_SHAPE[];

#define FORMULA(key, member, ...) OBJECT(key, member, FORMULA_SHAPE, .flags = BARE_NUMBER, __VA_ARGS__)
#define PERCENT(key, member, ...) NUMBER(key, member, 0, 100, __VA_ARGS__)
#define HEADER(type) \
    FOREIGN("type", "{\"const\":\"" type "\"}", .help = "What the document is."), \
        FOREIGN("version", "{\"const\":1}", .help = "The version of its format.")
