#include "gen/drawing.h"

#include "gen/generate.h"
#include "gen/loot.h"

#include <string.h>

static const Symbol *find_symbol(const Rules *rules, Slice legend, char glyph)
{
    FOR_EACH_IN (place, legend)
        if (rules->symbols[place].glyph == glyph)
            return &rules->symbols[place];
    return NULL;
}

const Symbol *drawing_symbol(const Rules *rules, Slice legend, char glyph)
{
    const Symbol *own = find_symbol(rules, legend, glyph);

    return own ? own : find_symbol(rules, rules->floors.legend, glyph);
}

Tile drawing_tile(const Rules *rules, const Symbol *symbol, char glyph)
{
    if (symbol)
        return symbol->tile ? (Tile)rules->tiles[symbol->tile].glyph : TILE_GROUND;
    return strchr(rules->content.tiles, glyph) ? (Tile)glyph : TILE_GROUND;
}

void drawing_place(const Rules *rules, uint64_t seed, const Symbol *symbol, Floor *floor, Point at, Random *random)
{
    if (!random_percent(random, symbol->chance))
        return;
    const int drawn = symbol->pool ? loot_draw_from(rules, seed, symbol->pool, floor, random) : 0;

    if (drawn)
        floor_add_item(floor, loot_roll_found(rules, drawn, floor->number, random), at);
    if (symbol->enemy && floor->enemy_count < MAX_ENEMIES) {
        Actor *enemy = &floor->enemies[floor->enemy_count++];

        *enemy = enemy_roll(rules, symbol->enemy, floor->number, random);
        enemy->at = at;
        enemy->facing = symbol->facing;
        enemy->mind = symbol->asleep ? MIND_SLEEP : MIND_IDLE;
        enemy->allegiance = symbol->ally ? ALLEGIANCE_ALLY : ALLEGIANCE_OWN;
    }
    if (symbol->item)
        floor_add_item(floor, (Stack){.kind = symbol->item, .count = symbol->count, .marks = symbol->marks}, at);
    if (symbol->hazard && floor->hazard_count < MAX_HAZARDS)
        floor->hazards[floor->hazard_count++] = (Hazard){symbol->hazard, at, rules->hazards[symbol->hazard].turns};
}

const Symbol *campaign_symbol(const Rules *rules, const DrawnFloor *drawn, char glyph)
{
    const Symbol *own = find_symbol(rules, drawn->legend, glyph);

    return own ? own : drawing_symbol(rules, rules->campaign.legend, glyph);
}

void drawing_make_floor(const Rules *rules, uint64_t seed, const DrawnFloor *drawn, Floor *floor, Random *random)
{
    floor_clear(floor, drawn->size);
    floor->layout = 0;
    for (int cell = 0; cell < (int)size_cells(drawn->size); cell++) {
        const Symbol *symbol = campaign_symbol(rules, drawn, drawn->rows[cell]);
        const Point at = point_of(drawn->size, cell);

        map_set(&floor->map, at,
                drawn->rows[cell] == TILE_UNSEEN ? TILE_WALL : drawing_tile(rules, symbol, drawn->rows[cell]));
        if (symbol)
            drawing_place(rules, seed, symbol, floor, at, random);
        if (drawn->rows[cell] == PLAYER_GLYPH)
            floor->start = at;
    }
}
