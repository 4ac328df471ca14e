/* dx-sim duel: one fight, many times over. */
#include "base/utf8.h"
#include "blows.h"
#include "gen/generate.h"
#include "play/ai/sides.h"
#include "sim.h"
#include "stats.h"
#include "json/value.h"

#include <inttypes.h>

enum { MAX_OPPONENTS = 9, ARENA_MARGIN = 4, ARENA_HEIGHT = MAX_OPPONENTS + 2 };

typedef struct {
    int floor, gap, count;
    int kinds[MAX_OPPONENTS];
} Duel;

typedef struct {
    Amount first_blow; /* the turn, or 0 */
    Amount dealt, taken;
    Blows *blows_dealt, *blows_taken;
} DuelDamage;

typedef struct {
    Amount wins, deaths;
    Sample turns, dealt, taken;
    Blows blows_dealt, blows_taken;
} DuelTotals;

static bool read_enemies(const Rules *rules, const char *names, Duel *duel, Error *error)
{
    for (;; names++) {
        char name[ID_SIZE];

        snprintf(name, sizeof name, "%.*s", (int)strcspn(names, ","), names);
        if (duel->count == MAX_OPPONENTS)
            return fail(error, "--enemies: a duel has at most %d", MAX_OPPONENTS);
        duel->kinds[duel->count] = rules_find(rules, CATALOG_ENEMIES, name);
        if (!duel->kinds[duel->count++])
            return fail(error, "--enemies: \"%s\" is not among the enemies of these rules", name);
        names += strcspn(names, ",");
        if (!*names)
            return true;
    }
}

/* An empty hall with no safe room, and the enemies in a column that spreads from the player's row. */
static ReadResult supply_arena(void *context, Game *game, Error *error)
{
    const Duel *duel = context;
    const Size size = {duel->gap + 2 * ARENA_MARGIN + 1, ARENA_HEIGHT};
    Random random = random_stream(game->run.seed.number, "figures", duel->floor);
    Floor *floor = &game->floor;

    (void)error;
    floor_clear(floor, size);
    floor->number = duel->floor;
    floor->start = (Point){ARENA_MARGIN, size.height / 2};
    map_fill(&floor->map, (Rect){1, 1, size.width - 2, size.height - 2}, TILE_GROUND);
    for (int i = 0; i < duel->count; i++) {
        floor->enemies[i] = enemy_roll(game->rules, duel->kinds[i], duel->floor, &random);
        floor->enemies[i].at = (Point){floor->start.x + duel->gap, floor->start.y + (i % 2 ? -(i + 1) / 2 : i / 2)};
    }
    floor->enemy_count = duel->count;
    return READ_OK;
}

static bool has_opponents(const Game *game)
{
    for (int i = 0; i < game->floor.enemy_count; i++)
        if (!is_ally(game, &game->floor.enemies[i]))
            return true;
    return false;
}

static const char *note_damage(void *context, const Game *game)
{
    DuelDamage *damage = context;

    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];

        if (event->on_player || !event->unfelt)
            blows_note(event->on_player ? damage->blows_taken : damage->blows_dealt, event);
        if (event->type == EVENT_HIT)
            damage->dealt = amount_add(damage->dealt, event->amount);
        if (event->type == EVENT_HURT)
            damage->taken = amount_add(damage->taken, event->amount - event->absorbed);
        if ((event->type == EVENT_HIT || event->type == EVENT_HURT) && !damage->first_blow)
            damage->first_blow = game->run.turn;
    }
    return !has_opponents(game) && game->run.mode == MODE_PLAY ? "won" : NULL;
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
    if (json_at(duel, "salt")) {
        buffer_add_text(out, "salt: ");
        utf8_add_printable(out, json_text(duel, "salt"));
        buffer_add_char(out, '\n');
    }
    blows_format("dealt", json_at(duel, "blows_dealt"), out);
    blows_format("taken", json_at(duel, "blows_taken"), out);
}

static bool play_duel(Worker *worker, uint64_t seed, DuelTotals *totals, Error *error)
{
    DuelDamage damage = {.blows_dealt = &totals->blows_dealt, .blows_taken = &totals->blows_taken};
    RunEnd end;

    if (!play_run(worker, seed, note_damage, &damage, &end, error))
        return false;
    if (strcmp(end.outcome, "error") == 0)
        cli_warn(&end.bot_error);
    totals->wins += strcmp(end.outcome, "won") == 0;
    totals->deaths += strcmp(end.outcome, "dead") == 0;
    sample_add(&totals->turns, damage.first_blow ? (double)(end.turns - damage.first_blow + 1) : 0);
    sample_add(&totals->dealt, (double)damage.dealt);
    sample_add(&totals->taken, (double)damage.taken);
    return true;
}

static json_t *make_duel(const DuelTotals *totals, const Salt *salt)
{
    const Amount duels = totals->turns.count;

    return json_pack("{s:s, s:i, s:I, s:I, s:o, s:o, s:o, s:o, s:o, s:o, s:s*}", "type", "duel", "version",
                     FORMAT_VERSION, "duels", (json_int_t)duels, "unfinished",
                     (json_int_t)(duels - totals->wins - totals->deaths), "wins", share_estimate(totals->wins, duels),
                     "turns", mean_estimate(&totals->turns), "damage_dealt", mean_estimate(&totals->dealt),
                     "damage_taken", mean_estimate(&totals->taken), "blows_dealt", blows_summary(&totals->blows_dealt),
                     "blows_taken", blows_summary(&totals->blows_taken), "salt", salt ? salt->text : NULL);
}

bool sim_duel(const Setup *setup, const char *enemies, int floor, int gap, Error *error)
{
    Duel duel = {.floor = floor, .gap = gap};
    Worker worker = worker_open(setup);
    DuelTotals totals = {.blows_dealt.by_damage = json_object(), .blows_taken.by_damage = json_object()};
    bool ok = read_enemies(&setup->ruleset->rules, enemies, &duel, error);

    worker.session->supply = supply_arena;
    worker.session->supply_context = &duel;
    for (uint64_t seed = setup->seeds.first; ok; seed++) {
        ok = play_duel(&worker, seed, &totals, error);
        if (seed == setup->seeds.last)
            break;
    }
    if (ok)
        print_result(make_duel(&totals, setup->salt), setup->json, format_duel);
    json_decref(totals.blows_dealt.by_damage);
    json_decref(totals.blows_taken.by_damage);
    worker_close(&worker);
    return ok;
}
