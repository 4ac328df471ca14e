/* Tiles, and the drawings that are made of them. */
#include "wire/vocabulary_shape.h"

#define LEGEND(...) POOLED("legend", legend, symbols, symbol_count, SYMBOL_SHAPE, __VA_ARGS__)

#define SHAPE Scatter
static const Field SCATTER_SHAPE[] = {
    RANGE("count", count, 0, 200, .default_value = 1, .help = "How many patches a floor has, if there is room."),
    NUMBER("size", size, 1, 200, .default_value = 1, .help = "The steps of the random walk that makes a patch."),
    CHOICE("in", site, SITE_NAMES,
           .help = "Where a patch starts: in the open, in a room's doorway, or in the face of a wall."),
    NUMBER("from", from, 1, MAX_FLOOR, .default_value = 1, .help = "The first floor."),
    NUMBER("to", to, 1, MAX_FLOOR, .default_value = MAX_FLOOR, .help = "The last floor."),
    REF("layout", layout, CATALOG_LAYOUTS, .help = "Only on floors of this layout."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE TileKind
const Field TILE_KIND_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    FIELD("glyph", FIELD_GLYPH, glyph, .flags = REQUIRED | UNHASHED,
          .help = "Its character on the map. With that of a built-in tile, the entry adds to that tile."),
    FIELD("drawn_as", FIELD_GLYPH, drawn_as, .flags = UNHASHED,
          .help = "What players see in place of its glyph, so that several tiles can look alike."),
    PAINT,
    SET("is", flags, TERRAIN_FLAG_NAMES, .helps = TERRAIN_FLAG_HELPS, .help = "What sort of ground it is."),
    INLINE(ground, TERRAIN_KIND_SHAPE),
    REF("opens_to", opens_to, CATALOG_TILES,
        .help = "It is a door: it blocks a step, and walking into it makes it this tile."),
    REF("key", key, CATALOG_ITEMS, .help = "The item that opening it uses up. No monster opens such a door."),
    REF("burns_to", burns_to, CATALOG_TILES, .help = "What fire leaves of a flammable tile; ground by default."),
    REF("leads_to", leads_to.layout, CATALOG_LAYOUTS, .help = "It is a way down, to a floor of this layout."),
    REF("leads_to_arena", leads_to.arena, CATALOG_ARENAS, .help = "Or to this arena."),
    CONDITION_LIST("spares", spares, .help = "It does nothing to an actor of whom these hold."),
    POOLED("scatter", scatter, scatters, scatter_count, SCATTER_SHAPE, .most = MAX_BANDS,
           .help = "How the generator places it."),
    INLINE(powers, POWERS_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Symbol
const Field SYMBOL_SHAPE[] = {
    FIELD("glyph", FIELD_GLYPH, glyph, .flags = REQUIRED, .help = "The character in the drawing."),
    REF("tile", tile, CATALOG_TILES, .help = "The tile there; ground by default."),
    REF("enemy", enemy, CATALOG_ENEMIES, .help = "A monster on it."),
    BOOL("asleep", asleep, .help = "The monster sleeps."),
    BOOL("ally", ally, .help = "The monster fights for the player."),
    CHOICE("facing", facing, DIRECTION_NAMES, .help = "The way that the monster faces."),
    REF("item", item, CATALOG_ITEMS, .help = "An item on it."),
    REF("pool", pool, CATALOG_POOLS, .help = "Or an item drawn from this."),
    NUMBER("count", count, 1, LARGE, .default_value = 1, .help = "How many of the item."),
    INLINE(marks, ITEM_MARKS_SHAPE),
    REF("hazard", hazard, CATALOG_HAZARDS, .help = "A hazard on it."),
    PERCENT("chance", chance, .default_value = 100,
            .help = "The chance that the monster, the item and the hazard are there."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Vault
const Field VAULT_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    SPAWN,
    ROWS(
        "rows", rows, size, NULL, .flags = REQUIRED, .most = MAX_VAULT_SIDE,
        .help =
            "A drawing of up to 24 by 24, walled all round but for one door (+). It may hold tiles, treasure (*), guards (e), and the glyphs of its legend."),
    LEGEND(.help = "What other characters stand for. It may give +, * and e new meanings."),
    CHOICE("role", role, ROLE_NAMES,
           .help = "Its part in a floor of chambers. All but a vault are walled all round, with no door."),
    BOOL("rotates", rotates, .help = "It is turned and mirrored at random."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE DrawnFloor
static const Field DRAWN_FLOOR_SHAPE[] = {
    ROWS("rows", rows, size, NULL, .flags = REQUIRED, .most = MAX_DRAWN_SIDE,
         .help = "A drawing of up to 80 by 80, of tiles, the glyphs of the legends, and one @ for the start."),
    LEGEND(.help = "Glyphs for this floor alone."),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Arena
const Field ARENA_SHAPE[] = {
    INCLUDE(TEXTS_SHAPE),
    SPAWN,
    PERCENT("chance", chance, .default_value = 100,
            .help = "The chance that, once drawn, it takes the place of a generated floor."),
    INLINE(drawn, DRAWN_FLOOR_SHAPE),
    END_OF_SHAPE,
};
#undef SHAPE

#define SHAPE Campaign
const Field CAMPAIGN_SHAPE[] = {
    LEGEND(.help = "What the characters of the drawings stand for."),
    LIST("floors", floors, floor_count, DRAWN_FLOOR_SHAPE,
         .help = "Floor 1 and onward. The stairs of the last lead out."),
    END_OF_SHAPE,
};
#undef SHAPE
