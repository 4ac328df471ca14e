#include "session/floor_feed.h"

#include "gen/check.h"
#include "gen/generate.h"
#include "gen/placement.h"
#include "wire/floor_json.h"
#include "json/value.h"

bool floor_feed_open(FloorFeed *feed, const char *path, Error *error)
{
    *feed = (FloorFeed){0};
    if (!source_open(&feed->source, path, error))
        return false;
    feed->source.authored = true;
    return true;
}

void floor_feed_close(FloorFeed *feed)
{
    json_decref(feed->waiting.root);
    source_close(&feed->source);
}

static ReadResult look_ahead(FloorFeed *feed, Error *error)
{
    if (feed->waiting.root)
        return READ_OK;
    const ReadResult result = document_next(&feed->source, &feed->waiting, error);

    if (result == READ_END && !feed->begun && feed->warn) {
        Error warning;
        fail(&warning, "%s: warning: there is no floor here, so the floors are generated", feed->source.name);
        feed->warn(&warning);
    }
    feed->begun = true;
    return result;
}

bool floor_feed_seed(FloorFeed *feed, Seed *seed, Error *error)
{
    *seed = (Seed){0};
    if (look_ahead(feed, error) == READ_FAILED)
        return false;
    const json_t *given = json_at(feed->waiting.root, "seed");

    return !given || value_seed(given, seed, error) || blame(error, ".seed") || document_blame(&feed->waiting, error);
}

static bool take_floor(const FloorFeed *feed, Game *game, Error *error)
{
    Floor *floor = &game->floor;
    Seed seed;

    if (!floor_read(game->rules, &feed->waiting, floor->number, floor, &seed, error))
        return false;
    if (!floor_check_placement(floor, floor->start, ".start", error))
        return document_blame(&feed->waiting, error);
    floor_roll_figures(game->rules, game->run.seed.number, floor);
    return true;
}

ReadResult floor_feed_supply(void *context, Game *game, Error *error)
{
    FloorFeed *feed = context;

    for (;;) {
        const ReadResult result = look_ahead(feed, error);
        if (result != READ_OK)
            return result;
        const int given = json_int(feed->waiting.root, "floor");
        const int number = given || !feed->from_start ? given : feed->last_passed + 1;
        const bool behind = number >= 1 && number <= feed->passed;
        const bool taken = behind || take_floor(feed, game, error);

        feed->last_passed = number;
        json_decref(feed->waiting.root);
        feed->waiting.root = NULL;
        if (!behind)
            return taken ? READ_OK : READ_FAILED;
    }
}
