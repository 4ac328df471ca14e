#include "wire/save_json.h"

#include "base/hash.h"
#include "gen/placement.h"
#include "play/play.h"
#include "play/progress/learn.h"
#include "play/world/identify.h"
#include "wire/game_shape.h"
#include "wire/player_json.h"
#include "json/value.h"

uint64_t game_hash(const Ruleset *ruleset, const Game *game, Buffer *scratch)
{
    scratch->length = 0;
    shape_digest(SAVE_SHAPE, game, game->rules, scratch);
    return hash_bytes(scratch->bytes, scratch->length, ruleset->fingerprint);
}

static void write_game(const Ruleset *ruleset, const Game *game, uint64_t hash, Buffer *out)
{
    put_header(out, "save");
    put_text_field(out, "rules", ruleset->id);
    put_text_field(out, "hash", hash_text(hash).text);
    shape_write(SAVE_SHAPE, game, game->rules, out);
}

void save_write_without_rules(const Ruleset *ruleset, const Game *game, uint64_t hash, Buffer *out)
{
    write_game(ruleset, game, hash, out);
    put_close(out, '}');
}

void save_write(const Ruleset *ruleset, const Game *game, uint64_t hash, Buffer *out)
{
    write_game(ruleset, game, hash, out);
    put_key(out, "rulebook");
    ruleset_write_document(ruleset, out);
    put_close(out, '}');
}

static bool check_mode(const Game *game, Error *error)
{
    const Run *run = &game->run;

    if (run->mode > MODE_WON)
        return fail_at(error, ".mode", "a save is of a game in play, choose or won");
    if ((run->mode == MODE_CHOOSE) != (run->choice_count > 0) || (run->leaving && run->mode != MODE_CHOOSE))
        return fail_at(error, ".choices", "skills are on offer in mode choose, and only then");
    if (run->mode == MODE_CHOOSE && !run->leaving && game->floor.number == MAX_FLOOR)
        return fail_at(error, ".floor", "floor %d is the last", MAX_FLOOR);
    for (int i = 0; i < run->choice_count; i++)
        if (!can_learn(game->rules, &run->player, run->choices[i])) {
            fail(error, "the player cannot take this skill");
            return blame(error, ".choices[%d]", i);
        }
    return true;
}

static bool check_memory(const Game *game, Error *error)
{
    const Map *map = &game->floor.map;

    if (game->known.size.width != map->size.width || game->known.size.height != map->size.height)
        return fail_at(error, ".known", "it is not the size of the tiles");
    if (game->charted.size.width && memcmp(&game->charted.size, &map->size, sizeof map->size) != 0)
        return fail_at(error, ".charted", "it is not the size of the tiles");
    for (int i = 0; i < game->floor.timer_count; i++)
        if (!size_contains(map->size, game->floor.timers[i].at) ||
            !strchr(game->rules->content.tiles, game->floor.timers[i].tile)) {
            fail(error, "it is off the map, or names no tile");
            return blame(error, ".timers[%d]", i);
        }
    if (game->rules->content.terrain_changes)
        return true;
    for (int cell = 0; cell < (int)size_cells(map->size); cell++) {
        const char known = game->known.tiles[cell];
        if (known != TILE_UNSEEN && known != map->tiles[cell] && map->tiles[cell] != TILE_STAIRS) {
            fail(error, "it differs from the tiles at x=%d", point_of(map->size, cell).x);
            return blame(error, ".known[%d]", point_of(map->size, cell).y);
        }
    }
    return true;
}

static bool check_enemy(const Game *game, int index, Error *error)
{
    const Floor *floor = &game->floor;
    const Actor *enemy = &floor->enemies[index];

    if (index > 0 && enemy->id <= floor->enemies[index - 1].id)
        return fail_at(error, ".id", "the ids must rise through the list");
    if (!size_contains(floor->map.size, enemy->home) || in_start_room(floor, enemy->home) ||
        (map_tile(&floor->map, enemy->home) == TILE_WALL && !game->rules->content.terrain_changes))
        return fail_at(error, ".home", "no enemy can stand there");
    if (enemy->mind == MIND_ATTACK)
        return fail_at(error, ".state", "a save has chase where a state shows attack");
    if (enemy->armor_break > game->rules->combat.enemy.break_stacks)
        return fail_at(error, ".armor_break", "the rules allow %d stacks", game->rules->combat.enemy.break_stacks);
    return actor_check(enemy, error);
}

static bool check_game(Game *game, Error *error)
{
    if (!player_check(game->rules, &game->run.player, error))
        return blame(error, ".player");
    for (int i = 0; i < game->floor.enemy_count; i++)
        if (!check_enemy(game, i, error))
            return blame(error, ".enemies[%d]", i);
    for (int kind = 1; kind <= rules_count(game->rules, CATALOG_ITEMS); kind++) {
        const int look = game->run.looks[kind];
        if (look && (!game->rules->items[look].look_of ||
                     game->rules->items[look].look_of != game->rules->items[kind].unknown_as ||
                     item_true_kind(game, look) != kind)) {
            fail(error, "that is not a free look of its family");
            return blame(error, ".looks.%s", rules_id(game->rules, CATALOG_ITEMS, kind));
        }
    }
    return check_mode(game, error) && check_memory(game, error) &&
           floor_check_placement(&game->floor, game->run.player.actor.at, ".player", error);
}

static bool check_hash(const Ruleset *ruleset, const Game *game, const json_t *given, Error *error)
{
    Buffer scratch = {0};
    const uint64_t actual = game_hash(ruleset, game, &scratch);
    uint64_t stored = actual;

    buffer_free(&scratch);
    if (given && !value_hash(given, &stored, error))
        return blame(error, ".hash");
    return stored == actual ||
           fail_at(error, ".hash", "the save does not match its hash: it has been damaged or edited");
}

static Ruleset *read_rulebook(const json_t *json, Error *error)
{
    const json_t *id = json_at(json, "rules");
    json_t *rulebook = json_at(json, "rulebook");
    Ruleset *ruleset = NULL;

    if (!json_is_string(id) || json_string_length(id) == 0 || json_string_length(id) >= RULESET_ID_SIZE)
        fail_at(error, ".rules", "expected the id of the rules, as 1 to %d bytes of text", RULESET_ID_SIZE - 1);
    else if (!value_expect(rulebook, JSON_OBJECT, error) ||
             !(ruleset = ruleset_of_json(rulebook, json_string_value(id), false, error)))
        blame(error, ".rulebook");
    return ruleset;
}

static Game *read_game(const json_t *json, const Ruleset *ruleset, Error *error)
{
    Game *game = game_new(&ruleset->rules);

    if (!shape_read(SAVE_SHAPE, json, game, game->rules, READ_STRICT, error) || !check_game(game, error) ||
        !check_hash(ruleset, game, json_at(json, "hash"), error)) {
        game_free(game);
        return NULL;
    }
    if (!json_at(json, "hash") || game->run.rigged)
        game->run.standard = false;
    for (int kind = 1; kind <= rules_count(game->rules, CATALOG_ENEMIES); kind++)
        game->run.kill_count = amount_add(game->run.kill_count, game->run.kills[kind]);
    game_refresh(game);
    return game;
}

bool save_read(const json_t *json, Ruleset **ruleset, Game **game, Error *error)
{
    if (!document_check_kind(json, "save", true, error))
        return false;
    *ruleset = read_rulebook(json, error);
    *game = *ruleset ? read_game(json, *ruleset, error) : NULL;
    if (!*game)
        ruleset_free(*ruleset);
    return *game;
}

Game *save_read_under(const json_t *json, const Ruleset *ruleset, Error *error)
{
    if (!document_check_kind(json, "save", true, error))
        return NULL;
    json_t *whole = json_copy((json_t *)json);

    /* The shape asks for one. */
    json_object_set_new(whole, "rulebook", json_object());
    Game *game = read_game(whole, ruleset, error);

    json_decref(whole);
    return game;
}
