#include "describe.h"
#include "wire/rules_shape.h"
#include "wire/vocabulary_shape.h"

/* A shape that starts with a VARIANT needs no row: it goes by that field's noun. */
static const struct {
    const char *name;
    const Field *shape;
} SHARED_SHAPES[] = {
    {"texts", TEXTS_SHAPE},         {"words", WORDS_SHAPE},    {"formula", FORMULA_SHAPE},
    {"band", BAND_SHAPE},           {"gain", GAIN_SHAPE},      {"blow", ATTACK_SHAPE},
    {"modifiers", MODIFIERS_SHAPE}, {"part", PART_SHAPE},      {"ground", TERRAIN_KIND_SHAPE},
    {"quantity", QUANTITY_SHAPE},   {"ability", SCRIPT_SHAPE}, {"use", RANGED_SCRIPT_SHAPE},
    {"powers", POWERS_SHAPE},       {"symbol", SYMBOL_SHAPE},  {"paint", PAINT_SHAPE},
};

const char *shared_name(const Field *shape)
{
    for (int i = 0; i < COUNT_OF(SHARED_SHAPES); i++)
        if (SHARED_SHAPES[i].shape == shape)
            return SHARED_SHAPES[i].name;
    return shape->kind == FIELD_VARIANT ? shape->name : NULL;
}
