/* dx-records: keeps the records, and shows them. */
#include "base/utf8.h"
#include "cli.h"
#include "filter.h"
#include "store/records.h"
#include "wire/value.h"

#include <inttypes.h>

static struct {
    const char *json;
} flags;

static const Option OPTIONS[] = {{"json", NULL, &flags.json, "show the records as one JSON document"}, {0}};

static const Program PROGRAM = {"dx-records", "track | show [--json]",
                                "track   copies states from stdin to stdout, storing each record before it passes\n"
                                "show    prints the records",
                                OPTIONS, 1};

static bool note_state(void *context, Document *state, Error *error)
{
    json_t **records = context;

    if (!document_check_kind(state->root, "state", true, error))
        return document_blame(state, error);
    if (!*json_text(state->root, "rules") || !json_at(state->root, "player") || !json_at(state->root, "hash"))
        return fail(error, "the records need whole states: leave out --fields") || document_blame(state, error);
    return !records_raise(*records, state->root) || records_store(records, state->root, error);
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
    const char *action = *cli_start(&PROGRAM, argc, argv);
    const bool tracking = cli_choice("the action", action ? action : "", (const char *[]){"show", "track", NULL});
    Error error;
    json_t *records = records_load(&error);

    if (!records || (tracking && !filter_states(note_state, &records, &error)))
        cli_die(&error);
    if (!tracking)
        show(records);
    json_decref(records);
    return cli_finish(STATUS_DONE);
}
