#include "model/game.h"

#include "base/buffer.h"
#include "model/explanation.h"

Game *game_new(const Rules *rules)
{
    Game *game = allocate(sizeof *game);

    game->rules = rules;
    game->path = allocate(sizeof *game->path);
    game->crowd = allocate(sizeof *game->crowd);
    game->stage = allocate(sizeof *game->stage);
    game->chain.acting = ABSENT;
    return game;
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
