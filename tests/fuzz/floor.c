#include "gen/check.h"
#include "session/floor_feed.h"
#include "support.h"

static void ignore_breach(void *context, const Error *breach)
{
    (void)context;
    (void)breach;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FloorFeed feed = {.source = source_of_input(data, size)};
    Session *session = session_new(built_in_rules(size));
    Seed seed;
    Error error;

    session->supply = floor_feed_supply;
    session->supply_context = &feed;
    if (floor_feed_seed(&feed, &seed, &error)) {
        seed = seed.text[0] ? seed : seed_from_number(1);
        if (session_begin(session, &seed, NULL, &error)) {
            floor_verify(session->game->rules, &session->game->floor, true, ignore_breach, NULL);
            play_a_little(session);
        }
    }
    floor_feed_close(&feed);
    session_free(session);
    return 0;
}
