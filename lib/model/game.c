#include "model/game.h"

#include "base/buffer.h"
#include "model/explanation.h"

#include <stddef.h>

_Static_assert(offsetof(Game, floor.enemies) + MAX_ENEMIES * sizeof(Actor) == sizeof(Game), "enemies end a game");

static Game *prepare(Game *game, const Rules *rules, int enemy_room)
{
    game->rules = rules;
    game->stage = allocate(sizeof *game->stage);
    game->chain.acting = ABSENT;
    game->enemy_room = enemy_room;
    return game;
}

Game *game_new(const Rules *rules)
{
    Game *game = prepare(allocate(sizeof *game), rules, MAX_ENEMIES);

    game->path = allocate(sizeof *game->path);
    game->crowd = allocate(sizeof *game->crowd);
    return game;
}

Game *game_new_small(const Rules *rules, int enemy_room)
{
    Game *game = calloc(1, offsetof(Game, floor.enemies) + (size_t)enemy_room * sizeof(Actor));

    return game ? prepare(game, rules, enemy_room) : NULL;
}

void game_free(Game *game)
{
    if (!game)
        return;
    free(game->events.list);
    explanation_free(game->events.explanation);
    game_free(game->stage->stand_in);
    free(game->stage);
    free(game->path);
    crowd_free(game->crowd);
    free(game);
}
