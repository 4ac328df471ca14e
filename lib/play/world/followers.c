#include "play/world/followers.h"

#include "grid/flood.h"
#include "play/ai/sides.h"

void followers_gather(Game *game)
{
    const int range = game->rules->chase.follow_range;

    game->follower_count = 0;
    if (!range)
        return;
    for (int i = 0; i < game->floor.enemy_count && game->follower_count < MAX_FOLLOWERS; i++) {
        const Actor *monster = &game->floor.enemies[i];
        if (monster->hp > 0 && is_players_side(game, monster) &&
            distance(monster->at, game->run.player.actor.at) <= range)
            game->followers[game->follower_count++] = *monster;
    }
}

static bool is_vacant(const Floor *floor, Point point, Point arrival)
{
    for (int i = 0; i < floor->enemy_count; i++)
        if (point_equal(floor->enemies[i].at, point))
            return false;
    return map_tile(&floor->map, point) == TILE_GROUND && !in_start_room(floor, point) && !point_equal(point, arrival);
}

static Actor at_rest(Actor monster, Point at)
{
    monster.at = at;
    monster.followed = true;
    monster.mind = MIND_IDLE;
    monster.move = monster.armor_break = 0;
    monster.announced_on = 0;
    monster.aim = (Point){0, 0};
    monster.struck = monster.panicked = false;
    return monster;
}

void followers_arrive(Game *game, Point arrival)
{
    Floor *floor = &game->floor;
    const int left = game->follower_count;
    Flood flood;

    game->follower_count = 0;
    if (left == 0 || (floor->enemy_count && floor->enemies[floor->enemy_count - 1].followed))
        return;
    flood_fill(&flood, floor->map.size, floor->map.tiles, game->rules->content.barriers, arrival);
    for (int i = 0, placed = 0; i < flood.count && placed < left && has_room_for_enemy(game); i++) {
        const Point at = point_of(floor->map.size, flood.cells[i]);
        if (is_vacant(floor, at, arrival))
            floor->enemies[floor->enemy_count++] = at_rest(game->followers[placed++], at);
    }
}
