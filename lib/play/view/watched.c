#include "play/view/watched.h"

#include "play/ai/senses.h"
#include "play/ai/sides.h"
#include "play/view/rehearsal.h"
#include "play/world/terrain.h"
#include "play/world/world.h"

static bool is_watcher(const Game *game, const Actor *enemy)
{
    return !is_alert(enemy->mind) && in_sight(game, enemy->at) && is_threat(game, enemy) &&
           (enemy->mind != MIND_SLEEP || game->rules->noise.wake_percent);
}

static bool any_watcher(const Game *game)
{
    for (const Actor *enemy = game->floor.enemies; enemy < game->floor.enemies + game->floor.enemy_count; enemy++)
        if (is_watcher(game, enemy))
            return true;
    return false;
}

static bool can_be_stood_on(const Game *game, Point at)
{
    return in_sight(game, at) && !terrain_is(ground_at(game, at), TERRAIN_BLOCKS_STEP) && occupant_at(game, at) < 0;
}

static int add_watchers_of(const Game *game, Game *copy, Point at, WatchedTile *list, int count)
{
    Actor *player = &copy->run.player.actor;

    player->at = at;
    world_look(copy);
    for (int i = 0; i < copy->floor.enemy_count && count < MAX_WATCHED && !player_is_safe(copy); i++) {
        const Actor *enemy = &copy->floor.enemies[i];

        if (is_watcher(game, enemy) && monster_notices(copy, enemy, player) && actor_sees(copy, enemy, player))
            list[count++] = (WatchedTile){enemy->id, at};
    }
    return count;
}

int list_watched(const Game *game, WatchedTile list[MAX_WATCHED])
{
    const Point from = game->run.player.actor.at;
    int count = 0;

    if (!any_watcher(game))
        return 0;
    Game *copy = rehearsal_stage(game);

    /* The nearest first, so that a full list has lost only the farthest. */
    for (int steps = 0; steps <= WATCH_STEPS; steps++)
        for (int y = from.y - steps; y <= from.y + steps; y++)
            for (int x = from.x - steps; x <= from.x + steps; x++)
                if (distance(from, (Point){x, y}) == steps && can_be_stood_on(game, (Point){x, y}))
                    count = add_watchers_of(game, copy, (Point){x, y}, list, count);
    return count;
}
