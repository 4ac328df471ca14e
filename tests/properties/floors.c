#include "compose.h"

/* In a drawing, the composed entries are characters in order from these. */
static const struct {
    Catalog catalog;
    const char *field, *options;
    char first;
    int weight;
} SYMBOLS[] = {{CATALOG_ENEMIES, "enemy", "asleep ally", 'm', 12},
               {CATALOG_ITEMS, "item", "count enchant", 'A', 12},
               {CATALOG_HAZARDS, "hazard", "", '1', 4}};

static json_t *compose_legend(Drawer *drawer)
{
    json_t *legend = json_array();

    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        for (int number = 1; number <= drawer->entries[SYMBOLS[i].catalog]; number++) {
            json_t *symbol = json_pack("{soss}", "glyph", json_sprintf("%c", SYMBOLS[i].first + number - 1),
                                       SYMBOLS[i].field, entry_id(SYMBOLS[i].catalog, number).text);

            draw_fields(drawer, symbol, SYMBOL_SHAPE, SYMBOLS[i].options, 12);
            json_array_append_new(legend, symbol);
        }
    return legend;
}

static char draw_cell(Drawer *drawer, int wall_percent)
{
    static const char GROUND[] = "^~:S" OWN_TILES OWN_TILES;

    if (draw_chance(drawer, wall_percent))
        return TILE_WALL;
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (draw_chance(drawer, SYMBOLS[i].weight))
            return (char)(SYMBOLS[i].first + draw_between(drawer, 0, drawer->entries[SYMBOLS[i].catalog] - 1));
    if (draw_chance(drawer, 25))
        return GROUND[draw_between(drawer, 0, sizeof GROUND - 2)];
    return TILE_GROUND;
}

static json_t *rows_of(const char *cells, Size size)
{
    json_t *rows = json_array();

    for (int y = 0; y < size.height; y++)
        json_array_append_new(rows, json_stringn(&cells[cell_of(size, (Point){0, y})], (size_t)size.width));
    return rows;
}

static json_t *compose_drawn_floor(Drawer *drawer)
{
    const int width = draw_between(drawer, 5, 13);
    const Size size = {width, draw_between(drawer, 3, 8)};
    const int last = (int)size_cells(size) - 1;
    const int wall_percent = 9 * draw_between(drawer, 0, 2);
    char cells[MAX_CELLS];

    for (int cell = 0; cell <= last; cell++)
        cells[cell] = draw_cell(drawer, wall_percent);
    cells[draw_between(drawer, 0, last)] = TILE_STAIRS;
    cells[draw_between(drawer, 0, last)] = PLAYER_GLYPH;
    return json_pack("{so}", "rows", rows_of(cells, size));
}

static json_t *compose_vault(Drawer *drawer)
{
    char cells[] = "#####"
                   "#???#"
                   "+.??#"
                   "#####";

    for (char *cell = strchr(cells, '?'); cell; cell = strchr(cell, '?'))
        *cell = draw_cell(drawer, 0);
    return json_pack("{s[{}]soso}", "spawn", "rows", rows_of(cells, (Size){5, 4}), "legend", compose_legend(drawer));
}

/* The middle row and column stay clear, so that there is a way through. */
static json_t *compose_chamber(Drawer *drawer, const char *role, char centre)
{
    char cells[] = "#######"
                   "#??.??#"
                   "#..*..#"
                   "#??.??#"
                   "#######";

    *strchr(cells, '*') = centre;
    for (char *cell = strchr(cells, '?'); cell; cell = strchr(cell, '?'))
        *cell = (char)(centre == PLAYER_GLYPH ? TILE_GROUND : draw_cell(drawer, 0));
    return json_pack("{sss[{}]sbsoso}", "role", role, "spawn", "turns", true, "rows", rows_of(cells, (Size){7, 5}),
                     "legend", compose_legend(drawer));
}

static void add_chambers(Drawer *drawer, json_t *rules)
{
    json_t *layout = json_pack("{sss[{si}]sisisi}", "mechanism", "chambers", "spawn", "weight", 10000, "width", 40,
                               "height", 30, "rooms", 4);
    json_t *vaults = json_object_get(rules, "vaults");

    draw_fields(drawer, layout, LAYOUT_SHAPE, "loops openings", 50);
    json_object_set_new(json_object_get(rules, "layouts"), "small", layout);
    json_object_set_new(vaults, "porch", compose_chamber(drawer, "entrance", PLAYER_GLYPH));
    json_object_set_new(vaults, "hall", compose_chamber(drawer, "room", TILE_GROUND));
    json_object_set_new(vaults, "landing", compose_chamber(drawer, "exit", TILE_STAIRS));
}

static json_t *compose_layout(Drawer *drawer)
{
    json_t *layout = json_pack("{s[{si}]sisis[ii]s[ii]sisi}", "spawn", "weight", 10000, "width", 28, "height", 18,
                               "rooms", 3, 5, "room_side", 3, 6, "vault_chance", 60, "enemy_percent", 150);

    draw_fields(drawer, layout, LAYOUT_SHAPE, "mechanism loops pools rubble", 50);
    return layout;
}

void compose_floors(Drawer *drawer, json_t *rules, bool generated)
{
    json_t *floors = json_object();

    draw_fields(drawer, floors, field_named(RULES_SHAPE, "floors")->fields, "sight", 30);
    draw_fields(drawer, floors, field_named(RULES_SHAPE, "floors")->fields, "reveal_map boss_every victory_floor", 8);
    json_object_set_new(rules, "floors", floors);
    if (generated) {
        json_object_set_new(rules, "layouts", json_pack("{so}", "small", compose_layout(drawer)));
        json_object_set_new(rules, "vaults", json_pack("{so}", "cell", compose_vault(drawer)));
        if (draw_chance(drawer, 40))
            add_chambers(drawer, rules);
        return;
    }
    json_t *drawn = json_array();

    for (int left = draw_between(drawer, 1, 3); left > 0; left--)
        json_array_append_new(drawn, compose_drawn_floor(drawer));
    json_object_set_new(rules, "campaign", json_pack("{soso}", "legend", compose_legend(drawer), "floors", drawn));
}
