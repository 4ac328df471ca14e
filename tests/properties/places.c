/* No event places something out of sight. */
#include "trial.h"

#include "wire/view_json.h"

#include <stdlib.h>

void note_sight(Trial *trial)
{
    const Game *game = trial->session->game;

    trial->visible.length = 0;
    buffer_add(&trial->visible, game->sight.marks, size_cells(game->known.size));
}

/* True if all that was in sight during the command was so before it, or is now. */
static bool sight_changed_once_at_most(const Game *game)
{
    int changes = game->floor.hazard_count > 0;

    for (const Event *event = game->events.list; event < game->events.list + game->events.count; event++)
        changes += event->type == EVENT_MOVE || event->type == EVENT_TILE || event->type == EVENT_HAZARD ||
                   (!event->enemy && (event->type == EVENT_PUSH || event->type == EVENT_EFFECT_START ||
                                      event->type == EVENT_EFFECT_END));
    return changes <= 1;
}

static void check_place(Trial *trial, const json_t *event, const json_t *place, bool is_origin)
{
    const Game *game = trial->session->game;
    const char *type = json_string_value(json_object_get(event, "type"));
    const Point at = {(int)json_integer_value(json_object_get(place, "x")),
                      (int)json_integer_value(json_object_get(place, "y"))};
    char kind[2 * ID_SIZE];

    if (!json_object_get(place, "x"))
        return;
    trial_count(trial, TALLY_PLACES, 1);
    if (in_sight(game, at) ||
        (size_contains(game->known.size, at) && trial->visible.bytes[cell_of(game->known.size, at)] == IN_SIGHT))
        return;
    if (!sight_changed_once_at_most(game) && map_tile(&game->known, at) != TILE_UNSEEN)
        return;
    char *text = json_dumps(event, JSON_COMPACT);

    snprintf(kind, sizeof kind, "%s%s", type, is_origin ? "_from" : "");
    trial_fault(trial, kind, "%s: %s", trial->line, text);
    free(text);
}

/* Whoever is seen to come onto a tile is seen to come from the one beside it. */
static bool is_single_step(const json_t *event)
{
    const json_t *from = json_object_get(event, "from");
    const json_int_t across =
        json_integer_value(json_object_get(event, "x")) - json_integer_value(json_object_get(from, "x"));
    const json_int_t down =
        json_integer_value(json_object_get(event, "y")) - json_integer_value(json_object_get(from, "y"));

    return llabs(across) + llabs(down) == 1;
}

void check_event_places(Trial *trial)
{
    const Game *game = trial->session->game;
    Buffer text = {0};
    size_t index = 0;
    json_t *event = NULL;

    /* The floor that they are about is gone. */
    for (int i = 0; i < game->events.count; i++)
        if (game->events.list[i].type == EVENT_FLOOR)
            return;
    events_write(game->rules, &game->events, false, &text);
    json_t *events = json_loadb(text.bytes, text.length, JSON_DISABLE_EOF_CHECK, NULL);

    json_array_foreach(events, index, event)
    {
        check_place(trial, event, event, false);
        if (!is_single_step(event))
            check_place(trial, event, json_object_get(event, "from"), true);
    }
    json_decref(events);
    buffer_free(&text);
}
