#include "trial.h"

#include "play/ai/sides.h"
#include "play/play.h"

#include <stdlib.h>

Game *copy_game(Trial *trial)
{
    const Game *game = trial->session->game;
    Game *copy = trial->spare->game;

    copy->run = game->run;
    map_copy(&copy->known, &game->known);
    map_copy(&copy->charted, &game->charted);
    floor_copy(&copy->floor, &game->floor);
    events_clear(&copy->events);
    game_refresh(copy);
    return copy;
}

#define KEEP_IF(list, count, condition) \
    do { \
        int kept = 0; \
        for (int i = 0; i < (count); i++) \
            if (condition) \
                (list)[kept++] = (list)[i]; \
        (count) = kept; \
    } while (0)

Game *copy_known_game(Trial *trial)
{
    const Game *game = trial->session->game;
    Game *copy = copy_game(trial);
    Floor *floor = &copy->floor;

    KEEP_IF(floor->enemies, floor->enemy_count, in_sight(game, floor->enemies[i].at));
    KEEP_IF(floor->hazards, floor->hazard_count, in_sight(game, floor->hazards[i].at));
    KEEP_IF(floor->threats, floor->threat_count, in_sight(game, floor->threats[i].at));
    KEEP_IF(floor->items, floor->item_count, floor->items[i].seen);
    for (int i = 0; i < floor->item_count; i++)
        floor->items[i].gone = false;
    for (size_t cell = 0; cell < size_cells(floor->map.size); cell++)
        floor->map.tiles[cell] = (char)(game->known.tiles[cell] == TILE_UNSEEN ? TILE_GROUND : game->known.tiles[cell]);
    game_refresh_partial(copy, count_threats(game));
    return copy;
}

void write_state_without(Session *session, const char *names, bool reveal, Buffer *text)
{
    StateOptions options = {.reveal = reveal};
    Error error;

    if (!state_pick_fields(names, &options.fields, &error))
        abort();
    options.fields = ~options.fields;
    text->length = 0;
    state_write(session, &options, text);
}

void write_plain_state(Session *session, Buffer *text)
{
    write_state_without(session, "legend,hash,actions,risks,deadly", true, text);
}
