/* Colours and light. The fields that hold these shapes are all unhashed. */
#include "wire/rules_shape.h"

#define COLOR(key, member, ...) FIELD(key, FIELD_COLOR, member, __VA_ARGS__)

#define SHAPE Paint
const Field PAINT_SHAPE[] = {
    COLOR("foreground", foreground, .help = "The colour of its glyph, in place of the one that color names."),
    COLOR("background", background, .help = "The colour behind its glyph. Without it, the ground shows."),
    COLOR("glow", glow, .help = "The light that it casts on what is in sight round it."),
    NUMBER("glow_radius", glow_radius, 0, MOST_GLOW_RADIUS, .default_value = DEFAULT_GLOW_RADIUS,
           .help = "How many tiles that light reaches."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Palette
const Field PALETTE_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    NUMBER("from", from, 1, MAX_FLOOR, .default_value = 1, .help = "The first floor."),
    NUMBER("to", to, 1, MAX_FLOOR, .default_value = MAX_FLOOR, .help = "The last floor."),
    NUMBER("every", every, 0, MAX_FLOOR, .help = "Those floors come round again after so many; 0 for never."),
    OBJECT("wall", wall, PAINT_SHAPE, .help = "Walls, in full light."),
    OBJECT("ground", ground, PAINT_SHAPE, .help = "Bare ground, in full light."),
    COLOR("light", light, .help = "The player's light, which tints what it falls on."),
    COLOR("memory", memory, .help = "The colour of walls and ground that are only remembered."),
    END_OF_SHAPE,
};
#undef SHAPE
