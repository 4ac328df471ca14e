/* dx-records: keeps the records, and shows them. */
#include "base/utf8.h"
#include "cli.h"
#include "filter.h"
#include "store/records.h"
#include "json/value.h"

#include <inttypes.h>
#include <unistd.h>

static struct {
    const char *json, *practice;
} flags;

static const Option OPTIONS[] = {{"json", NULL, &flags.json, "show the records as one JSON document"},
                                 {"practice", NULL, &flags.practice, "track earns no achievements"},
                                 {0}};

static const Program PROGRAM = {"dx-records", "track | show [--json] | allow",
                                "track   copies states from stdin to stdout, storing each record before it passes\n"
                                "show    prints the records\n"
                                "allow   reads a first state, and exits 1 if its kit is still locked",
                                OPTIONS, 1};

static bool note_state(void *context, Document *state, Error *error)
{
    json_t **records = context;

    if (!document_check_kind(state->root, "state", true, error))
        return document_blame(state, error);
    if (!*json_text(state->root, "rules") || !json_at(state->root, "player") || !json_at(state->root, "hash"))
        return fail(error, "the records need whole states: leave out --fields") || document_blame(state, error);
    return !records_raise(*records, state->root, flags.practice) ||
           records_store(records, state->root, flags.practice, error);
}

static bool allow(const json_t *records, Error *error)
{
    Source source = source_of_fd(STDIN_FILENO, "stdin");
    Document state;
    const bool allowed = document_only(&source, &state, error) && records_allow_kit(records, state.root, error);

    json_decref(state.root);
    source_close(&source);
    return allowed;
}

static void show_run(const json_t *run, Buffer *out)
{
    buffer_format(out, "  %7" PRId64 "  %-4s  floor %-3" PRId64 " level %-3" PRId64 " turn %-6" PRId64 " seed ",
                  json_amount(run, "score"), json_text_is(run, "outcome", "won") ? "won" : "dead",
                  json_amount(run, "floor"), json_amount(run, "level"), json_amount(run, "turns"));
    utf8_add_printable(out, json_text(run, "seed"));
    buffer_add_text(out, json_at(run, "cause") ? ", killed by " : "");
    utf8_add_printable(out, json_text(run, "cause"));
    buffer_add_char(out, '\n');
}

static void show_book(const char *id, const json_t *book, Buffer *out)
{
    const char *kind = NULL;
    json_t *value = NULL;

    utf8_add_printable(out, id);
    buffer_format(out, "\n  deepest floor: %" PRId64 "\n  highest level: %" PRId64 "\n",
                  json_amount(book, "deepest_floor"), json_amount(book, "highest_level"));
    json_object_foreach (json_at(book, "most_kills"), kind, value) {
        buffer_add_text(out, "  most kills, ");
        utf8_add_printable(out, kind);
        buffer_format(out, ": %" PRId64 "\n", json_amount(value, ""));
    }
    JSON_EACH (value, json_at(book, "achievements")) {
        buffer_add_text(out, "  achievement: ");
        utf8_add_printable(out, json_text(value, ""));
        buffer_add_char(out, '\n');
    }
    JSON_EACH (value, json_at(book, "runs"))
        show_run(value, out);
}

static void show(const json_t *records)
{
    const char *id = NULL;
    json_t *book = NULL;
    Buffer out = {0};

    if (flags.json) {
        document_dump(records, &out);
        buffer_add_char(&out, '\n');
    } else if (json_object_size(json_at(records, "rules")) == 0) {
        buffer_add_text(&out, "no records yet\n");
    } else {
        json_object_foreach (json_at(records, "rules"), id, book)
            show_book(id, book, &out);
    }
    cli_print(&out);
    buffer_free(&out);
}

int main(int argc, char **argv)
{
    enum { SHOW, TRACK, ALLOW };
    const char *word = *cli_start(&PROGRAM, argc, argv);
    const int action = cli_choice("the action", word ? word : "", (const char *[]){"show", "track", "allow", NULL});
    Error error;
    json_t *records = records_load(&error);

    if (!records || (action == TRACK && !filter_states(note_state, &records, &error)) ||
        (action == ALLOW && !allow(records, &error)))
        cli_die(&error);
    if (action == SHOW)
        show(records);
    json_decref(records);
    return cli_finish(STATUS_DONE);
}
