/* board: ranks the runs that pass an audit. It reads and writes none of the player's records. */
#include "board.h"

#include "base/utf8.h"
#include "cli.h"
#include "store/audit.h"
#include "text/labels.h"
#include "json/value.h"

#include <inttypes.h>

typedef struct {
    json_t *audit;
    size_t order; /* among the operands */
} Entrant;

static int compare_figures(const json_t *a, const json_t *b, const char *key)
{
    return (json_amount(a, key) > json_amount(b, key)) - (json_amount(a, key) < json_amount(b, key));
}

static int compare_games(const json_t *a, const json_t *b)
{
    const int by_name = strcmp(json_text(a, "rules"), json_text(b, "rules"));

    return by_name ? by_name : compare_figures(b, a, "revision");
}

static int compare_merit(const json_t *a, const json_t *b)
{
    const int by_score = compare_figures(b, a, "score");

    return by_score ? by_score : compare_figures(a, b, "turns");
}

static int compare_entrants(const void *first, const void *second)
{
    const Entrant *a = first;
    const Entrant *b = second;

    if (compare_games(a->audit, b->audit))
        return compare_games(a->audit, b->audit);
    if (compare_merit(a->audit, b->audit))
        return compare_merit(a->audit, b->audit);
    return a->order < b->order ? -1 : 1;
}

static json_t *rank(Entrant *entrants, size_t count)
{
    json_t *boards = json_array();
    json_t *runs = NULL;

    qsort(entrants, count, sizeof *entrants, compare_entrants);
    for (size_t i = 0; i < count; i++) {
        json_t *run = entrants[i].audit;
        const json_t *above = i > 0 && compare_games(entrants[i - 1].audit, run) == 0 ? entrants[i - 1].audit : NULL;

        if (!above) {
            runs = json_array();
            json_array_append_new(boards, json_pack("{s:O, s:O, s:o}", "rules", json_at(run, "rules"), "revision",
                                                    json_at(run, "revision"), "runs", runs));
        }
        const bool tied = above && compare_merit(above, run) == 0;

        json_object_set_new(run, "rank",
                            json_integer(tied ? json_amount(above, "rank") : (Amount)json_array_size(runs) + 1));
        json_array_append_new(runs, run);
    }
    return boards;
}

/* A file's name may be any bytes, and JSON holds only UTF-8. */
static json_t *name_of(const char *run)
{
    Buffer spelled = {0};

    utf8_add_printable(&spelled, run);
    json_t *name = json_string(utf8_count(run) == UTF8_INVALID ? buffer_text(&spelled) : run);

    buffer_free(&spelled);
    return name;
}

static bool has_seed(const json_t *audit, const Seed *seed)
{
    Error ignored;
    Seed own;

    return seed_parse(json_text(audit, "seed"), &own, &ignored) && own.number == seed->number;
}

/* NULL for a run that is to be ranked. `ranked` notes those, by their revision and their last hash. */
static json_t *why_left_out(const json_t *audit, const Seed *seed, json_t *ranked)
{
    json_t *file = json_at(audit, "file");
    const char *code = NULL;
    char key[64];
    Error why;

    if (!json_is_true(json_at(audit, "standard")))
        return json_pack("{s:O, s:O, s:O}", "file", file, "code", json_at(audit, "code"), "reason",
                         json_at(audit, "reason"));
    snprintf(key, sizeof key, "%d %s", json_int(audit, "revision"), json_text(audit, "hash"));
    if (seed && !has_seed(audit, seed)) {
        code = "seed";
        fail(&why, "it is of the seed %s", json_text(audit, "seed"));
    } else if (json_object_get(ranked, key)) {
        code = "duplicate";
        fail(&why, "it is the same run as %s", printable(json_string_value(json_object_get(ranked, key))).text);
    } else {
        json_object_set(ranked, key, file);
        return NULL;
    }
    return json_pack("{s:O, s:s, s:o}", "file", file, "code", code, "reason", name_of(why.text));
}

static json_t *make_board(const char *const *runs, size_t count, const Seed *seed)
{
    Entrant *entrants = allocate(count * sizeof *entrants);
    json_t *left_out = json_array();
    json_t *ranked = json_object();
    size_t entered = 0;
    Error error;

    for (size_t i = 0; i < count; i++) {
        json_t *audit = audit_run(runs[i], &error);

        if (!audit)
            cli_die(&error);
        json_object_set_new(audit, "file", name_of(runs[i]));
        json_t *why = why_left_out(audit, seed, ranked);

        if (why) {
            json_array_append_new(left_out, why);
            json_decref(audit);
        } else {
            entrants[entered++] = (Entrant){audit, i};
        }
    }
    json_t *board = json_pack("{s:s, s:i, s:o, s:o}", "type", "board", "version", FORMAT_VERSION, "boards",
                              rank(entrants, entered), "left_out", left_out);

    json_decref(ranked);
    free(entrants);
    return board;
}

static const char *outcome_of(const json_t *run)
{
    if (json_text_is(run, "outcome", "won"))
        return _("won");
    return json_text_is(run, "outcome", "dead") ? _("dead") : _("live");
}

static void write_ranking(const json_t *ranking, Buffer *out)
{
    json_t *names = labels_of_game(json_text(ranking, "rules"));
    const json_t *run = NULL;

    buffer_format(out, _("%s, revision %d\n"), game_label(names, json_text(ranking, "rules")).text,
                  json_int(ranking, "revision"));
    JSON_EACH (run, json_at(ranking, "runs")) {
        buffer_format(out, _("%4d. %7" PRId64 "  %-4s  floor %-3d turn %-6" PRId64 " %s, seed %s"),
                      json_int(run, "rank"), json_amount(run, "score"), outcome_of(run), json_int(run, "floor"),
                      json_amount(run, "turns"), printable(json_text(run, "file")).text,
                      printable(json_text(run, "seed")).text);
        if (json_at(run, "kit"))
            buffer_format(out, _(", as %s"), legend_name(names, "kits", json_text(run, "kit")).text);
        buffer_add_char(out, '\n');
    }
    json_decref(names);
}

/* The reason for a damaged file starts with its name. */
static void write_left_out(const char *file, const char *reason, Buffer *out)
{
    const char *after = strncmp(reason, file, strlen(file)) == 0 ? reason + strlen(file) : "";

    if (*after == ':' || strncmp(after, "：", strlen("：")) == 0)
        buffer_format(out, _("left out, %s\n"), printable(reason).text);
    else
        buffer_format(out, _("left out, %s: %s\n"), printable(file).text, printable(reason).text);
}

static void write_board(const json_t *board, Buffer *out)
{
    const json_t *entry = NULL;

    if (json_array_size(json_at(board, "boards")) == 0)
        buffer_add_text(out, _("no run to rank\n"));
    JSON_EACH (entry, json_at(board, "boards"))
        write_ranking(entry, out);
    JSON_EACH (entry, json_at(board, "left_out"))
        write_left_out(json_text(entry, "file"), json_text(entry, "reason"), out);
}

void board_print(const char *const *runs, const char *seed, bool as_json)
{
    const Seed only = seed ? cli_seed(seed) : (Seed){0};
    Buffer out = {0};
    size_t count = 0;

    while (runs[count])
        count++;
    if (count == 0)
        cli_misuse("name a run: dx-save history lists them");
    cli_stdin_once(runs, (int)count);
    /* JSON is the same in every language, and each `reason` holds an error. */
    if (as_json)
        language_choose("en");
    json_t *board = make_board(runs, count, seed ? &only : NULL);

    if (as_json) {
        document_dump(board, &out);
        buffer_add_char(&out, '\n');
        cli_print(&out);
    } else {
        write_board(board, &out);
        cli_print_words(&out);
    }
    buffer_free(&out);
    json_decref(board);
}
