#include "env/prefetch.h"

#include <stddef.h>

enum { CACHE_LINE = 64, MOST_LISTED = 32, EVENTS_A_STEP = 3, USUAL_VIEW_STRIPS = 24 };

/* Left as functions, these would be taken for having no effect, and gcc would drop the calls. */
#define INLINED static inline __attribute__((always_inline))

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
    prefetch(&game->charted, sizeof(Size));
    prefetch(&game->sight.count, sizeof game->sight.count);
    prefetch(&game->floor, offsetof(Floor, rooms[1]));
    prefetch(&game->floor.map, sizeof(Size));
}

/* The rows of an array by cell that lie within this many of the player's. */
INLINED void prefetch_rows(const Game *game, const void *cells, size_t cell_size, int radius)
{
    const Size size = game->floor.map.size;
    const Point at = game->run.player.actor.at;
    const int last = min_int(size.height - 1, at.y + radius);

    for (Point point = {at.x, max_int(0, at.y - radius)}; point.y <= last; point.y++)
        __builtin_prefetch((const char *)cells + (size_t)cell_of(size, point) * cell_size);
}

void prefetch_monsters_ground(const Game *game)
{
    const Floor *floor = &game->floor;

    for (int i = 0; i < min_int(floor->enemy_count, MOST_LISTED); i++) {
        const int cell = cell_of(floor->map.size, floor->enemies[i].at);

        __builtin_prefetch(&floor->map.tiles[cell]);
        __builtin_prefetch(&game->sight.marks[cell]);
        if (floor->enemies[i].mind != MIND_IDLE && floor->enemies[i].mind != MIND_SLEEP)
            __builtin_prefetch(&game->occupants[cell]);
    }
}

INLINED void prefetch_next_view(const Game *game, const Command *command)
{
    const Point to = point_step(game->run.player.actor.at, command->direction, 1);

    if (command->verb != VERB_MOVE || !size_contains(game->floor.map.size, to))
        return;
    prefetch(&game->sight.memos[sight_memo_place(to)], offsetof(SightMemo, strips[USUAL_VIEW_STRIPS]));
}

void prefetch_surroundings(const Space *space, const Game *game, int action)
{
    const Floor *floor = &game->floor;
    const size_t item_kinds = (size_t)rules_count(space->rules, CATALOG_ITEMS) + 1;

    if (action >= 0)
        prefetch_next_view(game, &space->commands[action]);
    prefetch(game->stage, sizeof *game->stage);
    prefetch(game->events.list, (size_t)min_int(game->events.capacity, EVENTS_A_STEP) * sizeof(Event));
    for (int i = 0; i < min_int(floor->enemy_count, MOST_LISTED); i++)
        prefetch(&floor->enemies[i], offsetof(Actor, outcomes));
    prefetch(floor->items, (size_t)min_int(floor->item_count, MOST_LISTED) * sizeof(Item));
    prefetch(game->sight.strips, (size_t)min_int(game->sight.count, SIGHT_MEMO_STRIPS) * sizeof(Strip));
    prefetch_rows(game, game->sight.marks, 1, space->window / 2 + 1);
    prefetch_rows(game, game->known.tiles, 1, space->window / 2 + 1);
    prefetch_rows(game, floor->map.tiles, 1, space->window / 2);
    prefetch_rows(game, game->opaque, 1, space->window / 2);
    prefetch_rows(game, game->occupants, sizeof game->occupants[0], 1);
    prefetch_rows(game, game->hazard_kinds, 1, 1);
    prefetch_rows(game, game->item_seen_on, 1, 1);
    prefetch(game->run.player.uses, item_kinds * sizeof(int));
    prefetch(game->run.looks, item_kinds * sizeof(int));
    prefetch(game->run.kills, ((size_t)rules_count(space->rules, CATALOG_ENEMIES) + 1) * sizeof(Amount));
}
