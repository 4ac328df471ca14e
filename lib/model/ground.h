/* Water, rubble and the hazards that lie on a tile. */
#pragma once

#include "model/modifiers.h"
#include "model/paint.h"

typedef struct {
    int time, effect;
    bool douses;
    Modifiers modifiers;
} TerrainKind;

typedef struct {
    TerrainKind water, rubble;
} TerrainRules;

typedef struct {
    char glyph;
    int turns, effect, time, becomes;
    bool opaque, burns, flammable;
    Powers powers;
    Paint paint;
} HazardKind;

static inline bool hazard_is_harmful(const HazardKind *hazard)
{
    return hazard->effect || hazard->powers.hooks[ON_STEP].count || hazard->powers.hooks[ON_TURN].count;
}
