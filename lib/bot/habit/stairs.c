/* The way down, where there is more than one. */
#include "bot/habit/habits.h"

enum { HEALTHY_PERCENT = 70, A_SHOP = 60 };

int list_stairs(const View *view, Staircase list[TILE_COUNT])
{
    int count = 0;

    for (const char *tile = view->rules->content.tiles; *tile; tile++)
        if (terrain_of(view->rules, (Tile)*tile)->place == PLACE_STAIRS &&
            map_find(view->map, (Tile)*tile, &list[count].at))
            list[count++].tile = (Tile)*tile;
    return count;
}

/* Against the plain stairs. More loot is worth more monsters only to the healthy. */
static int layout_appeal(const View *view, const Layout *layout)
{
    return (layout->item_percent - 100) -
           (layout->enemy_percent - 100) * (hp_percent(view) >= HEALTHY_PERCENT ? 1 : 3) +
           (can_afford_at(view, PLACE_SHOP) ? layout->shop_chance * A_SHOP / 100 : 0);
}

static Tile pick_stairs(const View *view)
{
    Staircase list[TILE_COUNT];
    const int count = list_stairs(view, list);
    Tile best = TILE_STAIRS;
    int best_appeal = INT32_MIN, best_cell = 0;

    for (int i = 0; i < count; i++) {
        const int layout = terrain_of(view->rules, list[i].tile)->leads_to.layout;
        const int appeal = layout ? layout_appeal(view, &view->rules->layouts[layout]) : 1;
        const int cell = cell_of(view->map->size, list[i].at);

        /* The map breaks a tie, or every run would take the same way. */
        if (appeal > best_appeal || (appeal == best_appeal && cell < best_cell)) {
            best_appeal = appeal;
            best_cell = cell;
            best = list[i].tile;
        }
    }
    return best;
}

bool take_stairs(Choice *choice)
{
    const View *view = choice->view;
    const Tile stairs = choice->memory->stairs ? choice->memory->stairs : pick_stairs(view);
    Command command;
    Point at;

    if (map_tile(view->map, view->player.actor.at) != stairs && map_find(view->map, stairs, &at) &&
        !choice->memory->stairs_barred) {
        if (propose(choice, travel_to(at)))
            return true;
        choice->memory->stairs_barred = view->refusal == REFUSED_NO_PATH || view->refusal == REFUSED_BLOCKED;
    }
    if (head_for_stairs(view, &command) && propose(choice, command))
        return true;
    return map_find(view->map, stairs, &at) && force_way(choice->bot, view, &command) && propose(choice, command);
}
