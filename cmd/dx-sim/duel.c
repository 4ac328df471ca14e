/* dx-sim duel: one fight, many times over. */
#include "gen/generate.h"
#include "sim.h"
#include "stats.h"
#include "json/value.h"

#include <inttypes.h>

enum { MAX_OPPONENTS = 9, ARENA_MARGIN = 4, ARENA_HEIGHT = MAX_OPPONENTS + 2 };

typedef struct {
    int floor, gap, count;
    int kinds[MAX_OPPONENTS];
} Card;

typedef struct {
    Amount first_blow; /* the turn, or 0 */
    Amount dealt, taken;
} Bout;

typedef struct {
    Amount wins, deaths;
    Sample turns, dealt, taken;
} Score;

static bool read_card(const Rules *rules, const char *names, Card *card, Error *error)
{
    for (;; names++) {
        char name[ID_SIZE];

        snprintf(name, sizeof name, "%.*s", (int)strcspn(names, ","), names);
        if (card->count == MAX_OPPONENTS)
            return fail(error, "--enemies: a duel has at most %d", MAX_OPPONENTS);
        card->kinds[card->count] = rules_find(rules, CATALOG_ENEMIES, name);
        if (!card->kinds[card->count++])
            return fail(error, "--enemies: \"%s\" is not among the enemies of these rules", name);
        names += strcspn(names, ",");
        if (!*names)
            return true;
    }
}

/* An empty hall with no safe room, and the enemies in a column that spreads from the player's row. */
static ReadResult supply_arena(void *context, Game *game, Error *error)
{
    const Card *card = context;
    const Size size = {card->gap + 2 * ARENA_MARGIN + 1, ARENA_HEIGHT};
    Random random = random_stream(game->run.seed.number, "figures", card->floor);
    Floor *floor = &game->floor;

    (void)error;
    floor_clear(floor, size);
    floor->number = card->floor;
    floor->start = (Point){ARENA_MARGIN, size.height / 2};
    map_fill(&floor->map, (Rect){1, 1, size.width - 2, size.height - 2}, TILE_GROUND);
    for (int i = 0; i < card->count; i++) {
        floor->enemies[i] = enemy_roll(game->rules, card->kinds[i], card->floor, &random);
        floor->enemies[i].at = (Point){floor->start.x + card->gap, floor->start.y + (i % 2 ? -(i + 1) / 2 : i / 2)};
    }
    floor->enemy_count = card->count;
    return READ_OK;
}

static const char *watch(void *context, const Game *game)
{
    Bout *bout = context;

    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        if (event->type == EVENT_HIT)
            bout->dealt = amount_add(bout->dealt, event->amount);
        if (event->type == EVENT_HURT)
            bout->taken = amount_add(bout->taken, event->amount - event->extra);
        if ((event->type == EVENT_HIT || event->type == EVENT_HURT) && !bout->first_blow)
            bout->first_blow = game->run.turn;
    }
    return game->floor.enemy_count == 0 && game->run.mode == MODE_PLAY ? "won" : NULL;
}

static void format_duel(const json_t *duel, Buffer *out)
{
    static const char *const ROWS[][2] = {
        {"turns", "turns from the first blow"}, {"damage_dealt", "damage dealt"}, {"damage_taken", "damage taken"}};

    buffer_format(out, "%" PRId64 " duels, %" PRId64 " of them unfinished, with 95%% confidence intervals\n%-27s",
                  json_amount(duel, "duels"), json_amount(duel, "unfinished"), "wins");
    format_share(json_at(duel, "wins"), out);
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        buffer_format(out, "\n%-25s", ROWS[i][1]);
        format_mean(json_at(duel, ROWS[i][0]), out);
    }
    buffer_add_char(out, '\n');
}

static bool fight_bout(Table *table, uint64_t seed, Score *score, Error *error)
{
    Bout bout = {0};
    Ending ending;

    if (!play_run(table, seed, watch, &bout, &ending, error))
        return false;
    if (strcmp(ending.outcome, "error") == 0)
        cli_warn(&ending.trouble);
    score->wins += strcmp(ending.outcome, "won") == 0;
    score->deaths += strcmp(ending.outcome, "dead") == 0;
    sample_add(&score->turns, bout.first_blow ? (double)(ending.turns - bout.first_blow + 1) : 0);
    sample_add(&score->dealt, (double)bout.dealt);
    sample_add(&score->taken, (double)bout.taken);
    return true;
}

static json_t *make_duel(const Score *score)
{
    const Amount duels = score->turns.count;

    return json_pack("{s:s, s:i, s:I, s:I, s:o, s:o, s:o, s:o}", "type", "duel", "version", FORMAT_VERSION, "duels",
                     (json_int_t)duels, "unfinished", (json_int_t)(duels - score->wins - score->deaths), "wins",
                     share_estimate(score->wins, duels), "turns", mean_estimate(&score->turns), "damage_dealt",
                     mean_estimate(&score->dealt), "damage_taken", mean_estimate(&score->taken));
}

bool sim_duel(const Setup *setup, const char *enemies, int floor, int gap, Error *error)
{
    Card card = {.floor = floor, .gap = gap};
    Table table = table_open(setup);
    Score score = {0};
    bool well = read_card(&setup->ruleset->rules, enemies, &card, error);

    table.session->supply = supply_arena;
    table.session->supply_context = &card;
    for (uint64_t seed = setup->seeds.first; well; seed++) {
        well = fight_bout(&table, seed, &score, error);
        if (seed == setup->seeds.last)
            break;
    }
    if (well)
        print_result(make_duel(&score), setup->json, format_duel);
    table_close(&table);
    return well;
}
