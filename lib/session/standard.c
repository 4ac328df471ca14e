#include "session/standard.h"

#include "gen/generate.h"
#include "wire/game_shape.h"

static bool are_equal(const Field *shape, const void *a, const void *b, const Rules *rules)
{
    Buffer digests = {0};

    shape_digest(shape, a, rules, &digests);
    const size_t length = digests.length;

    shape_digest(shape, b, rules, &digests);
    const bool equal = digests.length == 2 * length && memcmp(digests.bytes, digests.bytes + length, length) == 0;

    buffer_free(&digests);
    return equal;
}

bool floor_is_standard(const Game *game, int number)
{
    Floor *own = allocate(sizeof *own);
    Error ignored;
    const bool standard = floor_generate(game->rules, game->run.seed.number, number, own, &ignored) &&
                          point_equal(own->start, game->floor.start) &&
                          are_equal(FLOOR_SHAPE, own, &game->floor, game->rules);

    free(own);
    return standard;
}

bool players_are_equal(const Rules *rules, const Player *a, const Player *b)
{
    return are_equal(PLAYER_SHAPE, a, b, rules);
}
