/* Two games that differ only in what is hidden look the same. */
#include "trial.h"

#include "play/ai/sides.h"
#include "play/play.h"
#include "play/view/forecast.h"
#include "wire/view_json.h"

#include <stdlib.h>

enum { TRIES = 12, PREVIEWS = 6 };

/* Mostly near the player, where it would matter. False if it is in sight or in the start room. */
static bool draw_hidden_point(const Game *game, Random *random, Point *at)
{
    at->x = game->run.player.actor.at.x + random_in(random, (Range){-5, 5});
    at->y = game->run.player.actor.at.y + random_in(random, (Range){-5, 5});
    return size_contains(game->known.size, *at) && !in_sight(game, *at) && !in_start_room(&game->floor, *at);
}

static bool draw_hidden_ground(const Game *game, Random *random, Point *at)
{
    return draw_hidden_point(game, random, at) && !terrain_is(ground_at(game, *at), TERRAIN_BLOCKS_STEP);
}

static int draw_kind(const Game *game, Catalog catalog, Random *random)
{
    return 1 + random_below(random, rules_count(game->rules, catalog));
}

/* They are moved and weakened. Only their number is told. Each of these returns whether it changed anything. */
static bool change_enemies(Game *game, Random *random)
{
    Actor *enemy = game->floor.enemy_count ? &game->floor.enemies[random_below(random, game->floor.enemy_count)] : NULL;
    Point at;

    if (game->rules->floors.reveal_enemies || !enemy || in_sight(game, enemy->at) || is_players_side(game, enemy) ||
        !draw_hidden_ground(game, random, &at) || actor_at(game, at))
        return false;
    enemy->at = at;
    enemy->hp = 1;
    game_refresh(game);
    return true;
}

static bool change_items(Game *game, Random *random)
{
    Floor *floor = &game->floor;
    const int kind = draw_kind(game, CATALOG_ITEMS, random);
    Point at;

    if (game->rules->floors.reveal_map || game->rules->items[kind].look_of || floor->item_count == MAX_ITEMS ||
        !draw_hidden_ground(game, random, &at))
        return false;
    floor->items[floor->item_count++] = (Item){.kind = kind, .at = at, .count = 1};
    return true;
}

/* One that has been seen may have changed since only where the rules change tiles. */
static bool change_tiles(Game *game, Random *random)
{
    const Content *content = &game->rules->content;
    const Tile tile = (Tile)content->tiles[random_below(random, (int)strlen(content->tiles))];
    Point at;

    if (game->rules->floors.reveal_map || !draw_hidden_point(game, random, &at) || actor_at(game, at) ||
        (map_tile(&game->known, at) != TILE_UNSEEN && !content->terrain_changes))
        return false;
    map_set(&game->floor.map, at, tile);
    return true;
}

static bool change_hazards(Game *game, Random *random)
{
    Floor *floor = &game->floor;
    Point at;

    if (!rules_count(game->rules, CATALOG_HAZARDS) || floor->hazard_count == MAX_HAZARDS ||
        !draw_hidden_ground(game, random, &at) || hazard_at(game, at) != game->rules->hazards)
        return false;
    floor->hazards[floor->hazard_count++] = (Hazard){draw_kind(game, CATALOG_HAZARDS, random), at, 3};
    game_refresh(game);
    return true;
}

static bool change_dice(Game *game, Random *random)
{
    game->run.combat = random_stream(random->state, "combat", 0);
    game->run.loot = random_stream(random->state, "loot", 0);
    game->run.offers = random_stream(random->state, "offers", 0);
    return true;
}

static bool is_unknown(const Game *game, int kind)
{
    return game->rules->items[kind].unknown_as && !game->run.identified[kind];
}

/* Two unknown kinds of a family change looks, and places with them. */
static bool change_kinds(Game *game, Random *random)
{
    const int count = rules_count(game->rules, CATALOG_ITEMS);
    const int offset = random_below(random, count);
    int *looks = game->run.looks;
    int first = 0;

    for (int i = 0; i < count; i++) {
        const int kind = 1 + (offset + i) % count;
        if (!is_unknown(game, kind) ||
            (first ? game->rules->items[kind].unknown_as != game->rules->items[first].unknown_as : !looks[kind]))
            continue;
        if (!first) {
            first = kind;
            continue;
        }
        const int look = looks[first];

        looks[first] = looks[kind];
        looks[kind] = look;
        for (Item *item = game->floor.items; item < game->floor.items + game->floor.item_count; item++)
            item->kind = item->kind == first ? kind : item->kind == kind ? first : item->kind;
        return true;
    }
    return false;
}

static const struct {
    const char *name;
    bool (*change)(Game *game, Random *random);
    int tries;
    TallyKind tally;
} SECRETS[] = {
    {"enemies", change_enemies, TRIES, TALLY_HIDDEN_ENEMIES},
    {"items", change_items, TRIES, TALLY_HIDDEN_ITEMS},
    {"tiles", change_tiles, 4 * TRIES, TALLY_HIDDEN_TILES},
    {"hazards", change_hazards, TRIES, TALLY_HIDDEN_HAZARDS},
    {"dice", change_dice, 1, TALLY_HIDDEN_DICE},
    {"kinds", change_kinds, 1, TALLY_HIDDEN_KINDS},
};

static const Ability *ability_of(const Game *game, const Command *command)
{
    const Player *player = &game->run.player;
    const Content *content = &game->rules->content;
    const int skill = command->verb == VERB_SKILL ? skill_in_slot(player, command->number) : -1;

    if (command->verb == VERB_USE && command->number <= player->pack.stack_count)
        return ability_at(game->rules, content->item_use[player->pack.stacks[command->number - 1].kind]);
    return skill < 0 ? NULL : ability_at(game->rules, content->skill[player->skills[skill].kind]);
}

/* dx-protocol(7) says that the mechanism burst tells of hidden enemies. */
static bool may_tell(const Game *game, const Command *command, const char *secret)
{
    const Ability *ability = ability_of(game, command);

    return strcmp(secret, "enemies") == 0 && ability && ability->lowered && ability->area.through_walls;
}

/* It also says that a dash or a blink is listed only if it has somewhere to land. */
static bool is_leap(const Game *game, const Command *command)
{
    const Ability *ability = ability_of(game, command);

    return ability && ability->lowered && (ability->area.kind == AREA_JUMP || ability->area.kind == AREA_RUN);
}

static void write_actions(const Game *game, const Game *other, const Actions *actions, const char *secret,
                          bool with_risks, Buffer *out)
{
    for (const Action *action = actions->list; action < actions->list + actions->count; action++) {
        if (may_tell(game, &action->command, secret) || (with_risks && !action->risk.by) ||
            (is_leap(game, &action->command) && game_check(other, &action->command) == REFUSED_BLOCKED))
            continue;
        buffer_format(out, "%s; ", turn_of(game->rules, action->command).line);
        if (with_risks)
            list_write(RISK_SHAPE, &action->risk, 1, sizeof(Risk), game->rules, out);
    }
}

static void write_preview(const Game *game, const Command *command, Buffer *out)
{
    static Preview preview;

    buffer_format(out, "'%s' ", REFUSAL_CODES[game_preview(game, command, &preview)]);
    preview_write(game->rules, &preview, out);
}

static bool looks_round(const Rules *rules, Slice conditions)
{
    FOR_EACH_IN (place, conditions) {
        const Condition *condition = condition_at(rules, place);
        if (condition->kind == IF_NEAR || condition->kind == IF_SEES || looks_round(rules, condition->any))
            return true;
    }
    return false;
}

/* And it says that an enemy's figures are the true ones, even if a bonus depends on what only the enemy sees. */
static void pass_over_figures(const Rules *rules, Buffer *text)
{
    static const char *const FIGURES_TOLD[] = {"forecast", "resist", "flags", "speed"};
    bool depends = false;
    size_t index = 0;
    json_t *enemy = NULL;

    for (int i = 0; i < rules->bonus_count; i++)
        depends |= looks_round(rules, rules->bonuses[i].only_if);
    if (!depends)
        return;
    json_t *state = json_loads(buffer_text(text), 0, NULL);

    json_array_foreach(json_object_get(state, "enemies"), index, enemy) for (int i = 0; i < COUNT_OF(FIGURES_TOLD); i++)
        json_object_del(enemy, FIGURES_TOLD[i]);
    char *rest = json_dumps(state, JSON_COMPACT);

    text->length = 0;
    buffer_add_text(text, rest);
    free(rest);
    json_decref(state);
}

/* It empties both texts. */
static bool expect_alike(Trial *trial, const char *secret, const char *part, const char *about, Buffer texts[2])
{
    char kind[2 * ID_SIZE];

    snprintf(kind, sizeof kind, "%s_in_%s", secret, part);
    const bool same = trial_expect_same(trial, kind, about, &texts[0], &texts[1]);

    texts[0].length = texts[1].length = 0;
    return same;
}

static void compare_games(Trial *trial, const char *secret)
{
    static Actions others;
    Session *const sessions[] = {trial->session, trial->spare};
    const Game *game = trial->session->game;
    Buffer texts[2] = {{0}};
    bool same = true;

    for (int i = 0; i < 2; i++)
        write_state_without(sessions[i],
                            "hash,enemy_count,command,error,events,events_omitted,legend,actions,risks,deadly", false,
                            &texts[i]);
    for (int i = 0; i < 2 && (strcmp(secret, "enemies") == 0 || strcmp(secret, "tiles") == 0); i++)
        pass_over_figures(game->rules, &texts[i]);
    expect_alike(trial, secret, "view", "state", texts);
    game_actions(trial->spare->game, &others);
    for (int with_risks = 0; with_risks < 2 && same; with_risks++) {
        for (int i = 0; i < 2; i++)
            write_actions(sessions[i]->game, sessions[!i]->game, i ? &others : &trial->actions, secret, with_risks,
                          &texts[i]);
        same = expect_alike(trial, secret, with_risks ? "risks" : "actions", "state", texts);
    }
    for (int left = PREVIEWS; left > 0; left--) {
        const Command command = left == 1  ? trial->command
                                : left % 2 ? random_aimable(game, &trial->random)
                                           : random_aimed(game, &trial->random);

        for (int i = 0; i < 2 && !may_tell(game, &command, secret); i++)
            write_preview(sessions[i]->game, &command, &texts[i]);
        expect_alike(trial, secret, "preview", turn_of(game->rules, command).line, texts);
    }
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

void check_secrets(Trial *trial)
{
    const Game *game = trial->session->game;
    const int secret = random_below(&trial->random, COUNT_OF(SECRETS));
    Game *other = copy_game(trial);
    bool changed = false;

    for (int left = SECRETS[secret].tries; left > 0; left--)
        changed |= SECRETS[secret].change(other, &trial->random);
    game_refresh(other);
    /* A tile that is not seen itself may yet cast a shadow. */
    if (!changed || (SECRETS[secret].change != change_dice &&
                     memcmp(game->sight.marks, other->sight.marks, size_cells(game->known.size)) != 0))
        return;
    trial_count(trial, SECRETS[secret].tally, 1);
    compare_games(trial, SECRETS[secret].name);
    compare_observations(trial, SECRETS[secret].name);
}
