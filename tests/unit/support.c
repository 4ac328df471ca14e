#include "support.h"

#include "play/ai/sides.h"
#include "play/play.h"
#include "play/view/actions.h"
#include "wire/command_text.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

const char HERO[] =
    "{\"attack\":400,\"food\":90000,\"hp\":90000,\"max_hp\":90000,\"mp\":900,\"max_mp\":900,\"skills\":[{\"id\":\"berserk\"},"
    "{\"id\":\"iron_wall\"},{\"id\":\"missile\"},{\"id\":\"lava_breath\"},{\"id\":\"blink\"},{\"id\":\"pierce\"}]}";

const char *hero_for(const Ruleset *ruleset)
{
    return rules_find(&ruleset->rules, CATALOG_SKILLS, "berserk") ? HERO
                                                                  : "{\"attack\":40,\"hp\":90000,\"max_hp\":90000}";
}

static void succeed(bool well, const Error *error)
{
    if (!well)
        print_error("%s: %s\n", error->path, error->text);
    assert_true(well);
}

void map_large_blocks(void)
{
#ifdef __GLIBC__
    /* A game is megabytes, most never touched. Left to itself, glibc would recycle them and clear them all. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}

Ruleset *rules_of(const char *json)
{
    Source source = source_of_text("rules", json, strlen(json));
    Error error;
    Ruleset *ruleset = ruleset_read(&source, &error);

    succeed(ruleset, &error);
    source_close(&source);
    return ruleset;
}

Session *begin(Ruleset *ruleset, uint64_t seed, const char *player)
{
    Session *session = session_new(ruleset);
    const Seed text = seed_from_number(seed);
    const Document document = {.root = player ? json_loads(player, 0, NULL) : NULL, .file = "player"};
    Error error;

    succeed(session_begin(session, &text, player ? &document : NULL, &error), &error);
    json_decref(document.root);
    return session;
}

Session *reload(Session *session)
{
    Buffer text = {0};
    Error error;

    session_write_save(session, &text);
    Source source = source_of_text("save", text.bytes, text.length);
    Session *loaded = session_read(&source, &error);

    succeed(loaded, &error);
    source_close(&source);
    buffer_free(&text);
    return loaded;
}

static bool find_stairs(const Game *game, Point *at)
{
    for (const char *tile = game->rules->content.tiles; *tile; tile++)
        if (terrain_of(game->rules, (Tile)*tile)->place == PLACE_STAIRS && map_find(&game->known, (Tile)*tile, at))
            return true;
    return false;
}

static Command with_purpose(const Game *game)
{
    const Point at = game->run.player.actor.at;
    Command travel = command_of(VERB_TRAVEL);

    for (int i = 0; i < game->floor.enemy_count; i++) {
        travel.at = game->floor.enemies[i].at;
        if (in_sight(game, travel.at) && is_threat(game, &game->floor.enemies[i]))
            return distance(at, travel.at) == 1 ? command_toward(VERB_MOVE, direction_toward(at, travel.at)) : travel;
    }
    if (!find_stairs(game, &travel.at))
        return command_of(VERB_EXPLORE);
    return point_equal(at, travel.at) ? command_of(VERB_DESCEND) : travel;
}

/* A chasm takes a share of any hero's HP. */
static bool is_into_peril(const Game *game, Command command)
{
    if (command.verb != VERB_MOVE)
        return false;
    const Point to = point_step(game->run.player.actor.at, command.direction, 1);

    return terrain_is(terrain_at(game->rules, &game->floor.map, to), TERRAIN_PERILOUS);
}

Command wander(Session *session, Random *random)
{
    Command command = with_purpose(session->game);
    static Actions actions;

    if (random_percent(random, 70) && !is_into_peril(session->game, command) &&
        game_check(session->game, &command) == ACCEPTED)
        return command;
    game_actions(session->game, &actions);
    do
        command = actions.list[random_below(random, actions.count)].command;
    while (command.verb == VERB_LEAVE || is_into_peril(session->game, command));
    return command;
}

void play(Session *session, Command command)
{
    Buffer line = {0};
    Error error;

    command_format(session->game->rules, &command, &line);
    succeed(session_line(session, buffer_text(&line), line.length, &error), &error);
    assert_int_equal(session->refusal, ACCEPTED);
    buffer_free(&line);
}
