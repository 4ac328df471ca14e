#include "script.h"

#include "session/floor_feed.h"
#include "setup.h"
#include "wire/game_shape.h"
#include "json/value.h"

#include <stdlib.h>

static Source source_of_json(const char *name, const json_t *const *documents, size_t count)
{
    Buffer text = {0};

    for (size_t i = 0; i < count; i++)
        document_dump(documents[i], &text);
    const Source source = source_of_text(name, buffer_text(&text), text.length);

    buffer_free(&text);
    return source;
}

static ReadResult supply_floor(void *context, Game *game, Error *error)
{
    Playing *playing = context;
    const json_t *floor = json_array_get(json_at(playing->script, "floors"), playing->floors_entered);

    if (!floor)
        return READ_END;
    FloorFeed feed = {.source = source_of_json("floors.json", &floor, 1)};
    const ReadResult result = floor_feed_supply(&feed, game, error);

    playing->floors_entered++;
    floor_feed_close(&feed);
    return result;
}

static bool begin(Playing *playing, Error *error)
{
    const json_t *script = playing->script;
    const json_t *player = json_at(script, "player");
    Session *session = playing->session;
    DocumentFile file = {.source = source_of_json("player.json", &player, player != NULL)};
    Seed seed;

    session->revision = json_int(script, "revision");
    const bool begun = seed_parse(json_at(script, "seed") ? json_text(script, "seed") : "1", &seed, error) &&
                       setup_kit(session->ruleset, json_string_value(json_at(script, "kit")), &session->kit, error) &&
                       (!player || document_only(&file.source, &file.document, error)) &&
                       session_begin(session, &seed, player ? &file.document : NULL, error);

    document_file_close(&file);
    return begun;
}

bool playing_open(Playing *playing, Ruleset *ruleset, const json_t *script, Shown shown, Error *error)
{
    const json_t *save = json_at(script, "save");
    Session *session = save ? session_load_under(ruleset, save, error) : session_new(ruleset);

    *playing = (Playing){.session = session, .script = script};
    if (!session)
        return blame_place(error, "save.json", 1);
    session->supply = supply_floor;
    session->supply_context = playing;
    session->explains = shown.explain;
    session->explains_unseen = shown.reveal;
    if (!(save ? session_resume(session, error) : begin(playing, error)))
        return false;
    if (json_at(script, "rigged"))
        session_rig(session);
    return true;
}

ReadResult playing_step(Playing *playing, Error *error)
{
    const char *line =
        json_string_value(json_array_get(json_at(playing->script, "commands"), playing->commands_played));
    const bool won = session_mode(playing->session) == MODE_WON;

    if (!line || (session_is_over(playing->session) && !won))
        return READ_END;
    playing->commands_played++;
    playing->went_onward |= won;
    if (won && !session_resume(playing->session, error))
        return READ_FAILED;
    return session_line(playing->session, line, strlen(line), error) ? READ_OK : READ_FAILED;
}

void playing_close(Playing *playing)
{
    session_free(playing->session);
}

bool playing_reach(Playing *playing, Ruleset *ruleset, const json_t *script, size_t commands, Error *error)
{
    ReadResult result = playing_open(playing, ruleset, script, (Shown){0}, error) ? READ_OK : READ_FAILED;

    while (result == READ_OK && playing->commands_played < commands)
        result = playing_step(playing, error);
    return result != READ_FAILED;
}

static json_t *json_of_shape(const Field *shape, const void *object, const Rules *rules)
{
    Buffer text = {0};

    put_open(&text, '{');
    shape_write(shape, object, rules, &text);
    put_end(&text);
    json_t *json = json_loadb(text.bytes, text.length, 0, NULL);

    buffer_free(&text);
    return json;
}

static json_t *script_of(const Session *session)
{
    json_t *script = json_pack("{s:[], s:[]}", "commands", "floors");

    if (session->rigged)
        json_object_set_new(script, "rigged", json_true());
    return script;
}

json_t *script_saved_at(Session *session)
{
    const Game *game = session->game;
    json_t *script = script_of(session);
    json_t *save =
        json_pack("{s:s, s:i, s:s}", "type", "save", "version", FORMAT_VERSION, "rules", session->ruleset->id);

    json_object_update_new(save, json_of_shape(SAVE_SHAPE, game, game->rules));
    json_object_del(save, "set_pieces");
    json_object_set_new(script, "save", save);
    return script;
}

json_t *floor_drawn_at(const Game *game, bool with_followers)
{
    Floor *floor = allocate(sizeof *floor);

    floor_copy(floor, &game->floor);
    floor->start = game->run.player.actor.at;
    while (!with_followers && floor->enemy_count && floor->enemies[floor->enemy_count - 1].followed)
        floor->enemy_count--;
    for (int i = floor->item_count - 1; i >= 0; i--)
        if (floor->items[i].gone)
            floor_remove_item(floor, i);
    json_t *json = json_of_shape(FLOOR_SHAPE, floor, game->rules);

    /* These would only be in the way of an edit, to the floor or to the rules. */
    json_object_del(json, "width");
    json_object_del(json, "height");
    json_object_del(json, "set_pieces");
    free(floor);
    return json;
}

json_t *script_drawn_at(Session *session)
{
    const Game *game = session->game;
    json_t *script = script_of(session);
    json_t *player = json_of_shape(PLAYER_SHAPE, &game->run.player, game->rules);

    json_object_del(player, "x");
    json_object_del(player, "y");
    /* Left out, it would be the kit's. */
    if (!json_at(player, "pack"))
        json_object_set_new(player, "pack", json_array());
    json_object_set_new(script, "player", player);
    json_object_set_new(script, "seed", json_string(game->run.seed.text));
    if (game->run.kit != game->rules->start.kit)
        json_object_set_new(script, "kit", json_string(rules_id(game->rules, CATALOG_KITS, game->run.kit)));
    if (game->run.revision != LATEST_REVISION)
        json_object_set_new(script, "revision", json_integer(game->run.revision));
    json_array_append_new(json_at(script, "floors"), floor_drawn_at(game, true));
    return script;
}
