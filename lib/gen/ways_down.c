#include "gen/ways_down.h"

#include "model/formula.h"

/* Returns their sum. */
static int weigh_ways(const Rules *rules, int below, bool to_arenas, int *weights)
{
    int total = 0;

    for (int entry = 1; entry <= rules_count(rules, CATALOG_TILES); entry++) {
        const Destination way = rules->tiles[entry].leads_to;

        weights[entry] =
            spawn_weight(to_arenas ? &rules->arenas[way.arena].spawn : &rules->layouts[way.layout].spawn, below);
        total += weights[entry];
    }
    return total;
}

void ways_down_draw(const Rules *rules, Floor *floor, Rect room, Random *random)
{
    int weights[MAX_ENTRIES + 1] = {0};

    /* An arena takes the place of any layout, so stairs must not promise one. */
    if (!weigh_ways(rules, floor->number + 1, true, weights))
        weigh_ways(rules, floor->number + 1, false, weights);
    for (Point at = {room.x, room.y}; at.y < room.y + room.h; at.y++)
        for (at.x = room.x; at.x < room.x + room.w; at.x++) {
            const int way = map_tile(&floor->map, at) == TILE_STAIRS
                                ? random_weighted(random, weights, rules_count(rules, CATALOG_TILES) + 1)
                                : 0;

            if (way > 0) {
                map_set(&floor->map, at, (Tile)rules->tiles[way].glyph);
                weights[way] = 0;
            }
        }
}
