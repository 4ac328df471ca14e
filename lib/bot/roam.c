/* Getting about. */
#include "bot/policy.h"

enum { NEAR = 4, WANDER_TRIES = 200 };

Command travel_to(Point point)
{
    return (Command){.verb = VERB_TRAVEL, .direction = NO_DIRECTION, .at = point};
}

Command close_in(const Bot *bot, const View *view, const Sighting *enemy)
{
    /* From the start room no blow counts, so the enemy must be left to walk off. */
    if (gap_to(view, enemy) == 1)
        return is_safe(view) ? command_of(VERB_WAIT)
                             : command_toward(VERB_MOVE, direction_toward(view->player.actor.at, enemy->at));
    return travel_to(is_hunting(enemy->mind) || gap_to(view, enemy) < NEAR ? enemy->at : bot->memory.quarry);
}

Command stumble(Bot *bot, const View *view)
{
    const Direction direction = (Direction)random_below(&bot->random, NO_DIRECTION);

    return is_clear(view, point_step(view->player.actor.at, direction, 1)) ? command_toward(VERB_MOVE, direction)
                                                                           : command_of(VERB_WAIT);
}

Command search(Bot *bot, const View *view)
{
    FloorMemory *memory = &bot->memory;
    const Point at = view->player.actor.at;
    Command command;

    if (memory->has_quarry && distance(at, memory->quarry) > 0)
        return travel_to(memory->quarry);
    if (!memory->explored)
        return command_of(VERB_EXPLORE);
    if (memory->has_lair && distance(at, memory->lair) > 1 && bot->last.verb != VERB_TRAVEL)
        return travel_to(memory->lair);
    if (try_fixtures(bot, view, &command))
        return command;
    for (int attempt = 0; attempt < WANDER_TRIES; attempt++) {
        const Point point = point_of(view->map->size, random_below(&bot->random, (int)size_cells(view->map->size)));
        if (is_clear(view, point) && !point_equal(point, at))
            return travel_to(point);
    }
    return stumble(bot, view);
}

bool head_for_stairs(const View *view, Command *command)
{
    Point stairs = {0};

    if (view->place == PLACE_STAIRS)
        *command = command_of(view->floor == winning_floor(view->rules) ? VERB_LEAVE
                              : view->floor < MAX_FLOOR                 ? VERB_DESCEND
                                                                        : VERB_QUIT);
    else if (map_find(view->map, TILE_STAIRS, &stairs))
        *command = travel_to(stairs);
    else
        return false;
    return true;
}

bool head_for_any_stairs(const View *view, Command *command)
{
    Point stairs = {0};

    if (head_for_stairs(view, command))
        return true;
    for (const char *tile = view->rules->content.tiles; *tile; tile++)
        if (terrain_of(view->rules, (Tile)*tile)->place == PLACE_STAIRS && map_find(view->map, (Tile)*tile, &stairs)) {
            *command = travel_to(stairs);
            return true;
        }
    return false;
}
