#include "env/prefetch.h"

#include <stddef.h>

enum { CACHE_LINE = 64, MOST_LISTED = 32, EVENTS_A_STEP = 3, USUAL_VIEW_STRIPS = 24 };

/* Left as functions, these would be taken for having no effect, and gcc would drop the calls. */
INLINED void prefetch(const void *start, size_t size)
{
    const char *bytes = start;

    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch(bytes + offset);
    if (size)
        __builtin_prefetch(bytes + size - 1);
}

void prefetch_heads(const Episode *episode)
{
    const Game *game = episode->game;
    const Player *player = &game->run.player;

    if (episode->history.accepted)
        __builtin_prefetch(episode->history.accepted + episode->history.count);
    prefetch(game, offsetof(Game, chain.links) + sizeof(Link));
    prefetch(&game->chain.acting, sizeof game->chain.acting);
    prefetch(&game->run.revision, offsetof(Run, player.actor.stolen) - offsetof(Run, revision));
    prefetch(player->actor.counters, sizeof player->actor.counters + sizeof(Effect));
    prefetch(&player->facing, offsetof(Player, skills[3]) - offsetof(Player, facing));
    prefetch(&player->food, offsetof(Player, pack.stacks[3]) - offsetof(Player, food));
    prefetch(&game->known, sizeof(Size));
    prefetch(&game->floor, offsetof(Floor, rooms[1]));
    prefetch(&game->floor.map, sizeof(Size));
}

void prefetch_lists(const Game *game)
{
    const Floor *floor = &game->floor;

    prefetch(game->stage, sizeof *game->stage);
    prefetch(game->events.list, (size_t)min_int(game->events.capacity, EVENTS_A_STEP) * sizeof(Event));
    for (int i = 0; i < min_int(floor->enemy_count, MOST_LISTED); i++)
        prefetch(&floor->enemies[i], offsetof(Actor, outcomes));
    prefetch(floor->items, (size_t)min_int(floor->item_count, MOST_LISTED) * sizeof(Item));
}

/* Of an array by cell, the two ends of each row that lies within `radius` of a point. */
INLINED void prefetch_square(Size size, const void *cells, size_t cell_size, Point centre, int radius)
{
    const size_t row_size = (size_t)size.width * cell_size;
    const Point first = {max_int(0, centre.x - radius), max_int(0, centre.y - radius)};
    const size_t across = (size_t)(min_int(size.width - 1, centre.x + radius) - first.x) * cell_size;
    const char *row = (const char *)cells + (size_t)cell_of(size, first) * cell_size;

    for (int left = min_int(size.height - 1, centre.y + radius) - first.y; left >= 0; left--, row += row_size) {
        __builtin_prefetch(row);
        __builtin_prefetch(row + across);
    }
}

void prefetch_monsters_ground(const Game *game)
{
    const Floor *floor = &game->floor;
    const Size size = floor->map.size;

    for (int i = 0; i < min_int(floor->enemy_count, MOST_LISTED); i++) {
        const Actor *enemy = &floor->enemies[i];

        __builtin_prefetch(&floor->map.tiles[cell_of(size, enemy->at)]);
        __builtin_prefetch(&game->sight.marks[cell_of(size, enemy->at)]);
        if (enemy->mind != MIND_IDLE && enemy->mind != MIND_SLEEP) {
            prefetch_square(size, floor->map.tiles, 1, enemy->at, 1);
            prefetch_square(size, game->occupants, sizeof game->occupants[0], enemy->at, 1);
        }
    }
}

void prefetch_players_ground(const Space *space, const Game *game, int action)
{
    const Command *command = &space->commands[max_int(0, action)];
    const Size size = game->floor.map.size;
    const Point at = game->run.player.actor.at;
    const Point to = point_step(at, command->direction, 1);
    const bool steps = command->verb == VERB_MOVE && size_contains(size, to);
    const bool looks = steps || command->verb == VERB_EXPLORE;

    prefetch_square(size, game->floor.map.tiles, 1, at, looks ? space->window / 2 : 1);
    prefetch_square(size, game->occupants, sizeof game->occupants[0], at, 1);
    __builtin_prefetch(&game->item_seen_on[cell_of(size, at)]);
    if (steps)
        prefetch(&game->sight.memos[sight_memo_place(to)], offsetof(SightMemo, strips[USUAL_VIEW_STRIPS]));
    if (looks) {
        prefetch_square(size, game->opaque, 1, at, space->window / 2);
        prefetch(&game->charted, sizeof(Size));
        prefetch(game->sight.is_kept, sizeof game->sight.is_kept + USUAL_VIEW_STRIPS * sizeof(Strip));
    }
}

void prefetch_window(const Space *space, const Game *game)
{
    const Point at = game->run.player.actor.at;

    prefetch_square(game->floor.map.size, game->sight.marks, 1, at, space->window / 2);
    prefetch_square(game->floor.map.size, game->known.tiles, 1, at, space->window / 2);
}
