#include "show.h"

#include "cli.h"
#include "store/run_archive.h"
#include "text/labels.h"
#include "text/sheet.h"
#include "json/value.h"
#include "json/writer.h"

#include <inttypes.h>

typedef struct {
    json_t *names;
    Buffer *out;
} BookText;

static void show_run(void *context, const json_t *run)
{
    const BookText *text = context;
    const char *cause = json_text(run, "cause");
    Buffer *out = text->out;

    buffer_format(out, _("  %7" PRId64 "  %-4s  floor %-3" PRId64 " level %-3" PRId64 " turn %-6" PRId64 " seed %s"),
                  json_amount(run, "score"), json_text_is(run, "outcome", "won") ? _("won") : _("dead"),
                  json_amount(run, "floor"), json_amount(run, "level"), json_amount(run, "turns"),
                  printable(json_text(run, "seed")).text);
    if (json_at(run, "cause"))
        buffer_format(out, _(", killed by %s"),
                      (text->names ? sheet_cause(text->names, cause) : printable(cause)).text);
    buffer_format(out, "%s\n", json_is_false(json_at(run, "standard")) ? _(", not standard") : "");
    cli_print_words(out);
}

static bool show_book(const char *id, const json_t *book, Buffer *out, Error *error)
{
    BookText text = {labels_of_game(id), out};
    const char *kind = NULL;
    json_t *value = NULL;

    buffer_format(out, _("%s\n  deepest floor: %" PRId64 "\n  highest level: %" PRId64 "\n"),
                  game_label(text.names, id).text, json_amount(book, "deepest_floor"),
                  json_amount(book, "highest_level"));
    json_object_foreach (json_at(book, "most_kills"), kind, value)
        buffer_format(out, _("  most kills, %s: %" PRId64 "\n"), legend_name(text.names, "enemies", kind).text,
                      json_amount(value, ""));
    JSON_EACH (value, json_at(book, "achievements"))
        buffer_format(out, _("  achievement: %s\n"),
                      legend_name(text.names, "achievements", json_text(value, "")).text);
    cli_print_words(out);
    const bool shown = book_visit_runs(book, show_run, &text, error);

    json_decref(text.names);
    return shown;
}

static bool show_text(json_t *books, Buffer *out, Error *error)
{
    const char *id = NULL;
    json_t *book = NULL;

    if (json_object_size(books) == 0)
        buffer_add_text(out, _("no records yet\n"));
    cli_print_words(out);
    json_object_foreach (books, id, book)
        if (!show_book(id, book, out, error))
            return false;
    return true;
}

/* The last run stays in the buffer, so that closing the list can take its comma back. */
static void put_run(void *out, const json_t *run)
{
    cli_print(out);
    document_dump(run, out);
    buffer_add_char(out, ',');
}

/* put_key() is for keys that need no escaping. */
static void put_any_key(Buffer *out, const char *key)
{
    put_text(out, key);
    out->bytes[out->length - 1] = ':';
}

static bool put_book(json_t *book, Buffer *out, Error *error)
{
    const char *key = NULL;
    json_t *value = NULL;

    put_open(out, '{');
    json_object_foreach (book, key, value) {
        if (strcmp(key, "runs") == 0) {
            put_key(out, "runs");
            put_open(out, '[');
            if (!book_visit_runs(book, put_run, out, error))
                return false;
            put_close(out, ']');
        } else if (strcmp(key, "archive") != 0) {
            put_any_key(out, key);
            document_dump(value, out);
            buffer_add_char(out, ',');
        }
    }
    put_close(out, '}');
    return true;
}

static bool show_json(json_t *books, Buffer *out, Error *error)
{
    const char *id = NULL;
    json_t *book = NULL;

    put_header(out, "records");
    put_key(out, "rules");
    put_open(out, '{');
    json_object_foreach (books, id, book) {
        put_any_key(out, id);
        if (!put_book(book, out, error))
            return false;
    }
    put_close(out, '}');
    put_end(out);
    return true;
}

static void keep_best_runs(json_t *books)
{
    const char *id = NULL;
    json_t *book = NULL;

    json_object_foreach (books, id, book) {
        json_object_set_new(book, "totals", book_totals(book));
        json_object_set_new(book, "runs", book_best_runs(book));
        json_object_del(book, "archive");
    }
}

bool records_show(json_t *records, bool only_best, bool as_json, Error *error)
{
    json_t *books = json_at(records, "rules");
    Buffer out = {0};

    if (only_best)
        keep_best_runs(books);
    const bool shown = as_json ? show_json(books, &out, error) : show_text(books, &out, error);

    cli_print(&out);
    buffer_free(&out);
    return shown;
}
