#include "json/document.h"

#include "json/syntax_error.h"

#include <stdlib.h>

/* No text takes more than MOST_SWELLING bytes of tree for each of its own: a list of {} comes nearest, with 90. */
enum { MALLOC_OVERHEAD = 24, MOST_SWELLING = 128, DECIMAL_DIGITS = 15, MAX_COMMENT_DEPTH = 1000 };

static _Thread_local size_t tree_bytes;

static void *counting_malloc(size_t size)
{
    tree_bytes += size + MALLOC_OVERHEAD;
    return reallocate(NULL, size);
}

typedef struct {
    Source *source;
    size_t fed;
    bool failed;
    Error *error;
} Feed;

static size_t most_bytes(const Source *source)
{
    return source->authored ? MAX_AUTHORED_BYTES : MAX_DOCUMENT_BYTES;
}

static bool fail_too_long(const Source *source, Error *error)
{
    return fail(error, "a JSON document holds at most %zu MiB", most_bytes(source) >> 20);
}

/* Stopping the input is the safe way to stop jansson: it does not check every allocation. */
static size_t feed_parser(void *into, size_t room, void *context)
{
    Feed *feed = context;
    Source *source = feed->source;
    const size_t most_tree = source->authored ? MAX_AUTHORED_TREE_BYTES : MAX_DOCUMENT_TREE_BYTES;
    ReadResult result = READ_OK;

    if (feed->fed >= most_bytes(source))
        feed->failed = !fail_too_long(source, feed->error);
    else if (tree_bytes > most_tree)
        feed->failed =
            !fail(feed->error, "a JSON document may take at most %zu MiB of memory to parse", most_tree >> 20);
    else if (feed->fed == source_waiting(source))
        result = source_fill(source, feed->error);
    feed->failed |= result == READ_FAILED;
    if (feed->failed)
        return 0;
    size_t count = source_waiting(source) - feed->fed;
    count = count < room ? count : room;
    count = count < most_bytes(source) - feed->fed ? count : most_bytes(source) - feed->fed;
    memcpy(into, source->held.bytes + source->next + feed->fed, count);
    feed->fed += count;
    return count;
}

static bool parse(Source *source, size_t flags, Document *document, Error *error)
{
    Feed feed = {.source = source, .error = error};
    json_error_t fault;

    json_set_alloc_funcs(counting_malloc, free);
    tree_bytes = 0;
    *document = (Document){.file = source->name, .line = source->line};
    document->root = json_load_callback(feed_parser, &feed, flags | JSON_REJECT_DUPLICATES, &fault);
    document->text = source->held.bytes + source->next;
    document->length = document->root ? (size_t)fault.position : feed.fed;
    document->tree_bytes = tree_bytes;
    if (document->root)
        return true;
    return feed.failed ? blame_place(error, source->name, source->line) : fail_syntax(document, &fault, error);
}

/* Moves to the first byte of the next document. */
static ReadResult skip_space(Source *source, Error *error)
{
    const int64_t start = source->offset;

    for (;;) {
        const ReadResult result = source_waiting(source) ? READ_OK : source_fill(source, error);
        const int64_t before = source->offset;

        if (result != READ_OK)
            return result;
        const char next = source->held.bytes[source->next];

        if (next && strchr(JSON_SPACES, next))
            source_skip(source, 1);
        else if (!source_skip_mark(source, error))
            return READ_FAILED;
        if (source->offset == before)
            return READ_OK;
        if (source->offset - start > (int64_t)most_bytes(source)) {
            fail_too_long(source, error);
            error_append(error, ", blank space included");
            blame_place(error, source->name, source->line);
            return READ_FAILED;
        }
    }
}

ReadResult document_peek(Source *source, Document *document, Error *error)
{
    const ReadResult result = skip_space(source, error);

    *document = (Document){0};
    if (result != READ_OK)
        return result;
    return parse(source, JSON_DISABLE_EOF_CHECK, document, error) ? READ_OK : READ_FAILED;
}

ReadResult document_next(Source *source, Document *document, Error *error)
{
    const ReadResult result = document_peek(source, document, error);

    if (result == READ_OK)
        source_skip(source, document->length);
    return result;
}

bool document_only(Source *source, Document *document, Error *error)
{
    const ReadResult result = skip_space(source, error);

    *document = (Document){0};
    if (result == READ_END) {
        fail(error, "there is no JSON document here");
        return blame_place(error, source->name, 1);
    }
    return result == READ_OK && parse(source, 0, document, error);
}

/* It has ended, so it only reads the borrowed bytes, and is not closed. */
static Source borrowing(const char *name, long line, Bytes text)
{
    return (Source){
        .name = name, .fd = -1, .line = line, .ended = true, .held = {(char *)text.bytes, text.length, text.length}};
}

ReadResult document_read_line(Source *source, Bytes *line, Error *error)
{
    char *text = NULL;
    size_t length = 0;
    ReadResult result = READ_OK;

    do
        result = source_line(source, most_bytes(source), &text, &length, error);
    while (result == READ_OK && strspn(text, " \t\r") == length);
    *line = (Bytes){text, length};
    if (result != READ_TOO_LONG)
        return result;
    fail_too_long(source, error);
    blame_place(error, source->name, source->line - 1);
    return READ_FAILED;
}

bool document_parse_line(const Source *source, Bytes line, Document *document, Error *error)
{
    Source text = borrowing(source->name, source->line - 1, line);

    return parse(&text, 0, document, error);
}

ReadResult document_next_line(Source *source, Document *document, Error *error)
{
    Bytes line;
    const ReadResult result = document_read_line(source, &line, error);

    *document = (Document){0};
    return result != READ_OK || document_parse_line(source, line, document, error) ? result : READ_FAILED;
}

bool document_check_versions(const json_t *root, const char *type, bool required, int latest, Error *error)
{
    const json_t *given = json_object_get(root, "type");
    const json_t *version = json_object_get(root, "version");

    if (!json_is_object(root))
        return fail(error, "expected a %s document, which is an object", type);
    if ((given || required) && !(json_is_string(given) && same_name(json_string_value(given), type)))
        return fail_at(error, ".type", "expected \"%s\"", type);
    if (json_number_value(version) > latest)
        return fail_at(error, ".version", "this %s is %s (format %g; this one reads up to %d)", type, NEWER_RELEASE,
                       json_number_value(version), latest);
    for (int known = 1; known <= latest; known++)
        if (json_number_value(version) == known)
            return true;
    return !(version || required) || fail_at(error, ".version", "expected %d", latest);
}

bool document_check_kind(const json_t *root, const char *type, bool required, Error *error)
{
    return document_check_versions(root, type, required, FORMAT_VERSION, error);
}

bool documents_fit(const Bytes *texts, int count, size_t most_text_bytes, size_t most_tree_bytes)
{
    size_t length = 0;
    size_t tree = 0;

    for (int i = 0; i < count; i++)
        length += texts[i].length;
    if (length > most_text_bytes)
        return false;
    if (length <= most_tree_bytes / MOST_SWELLING)
        return true;
    for (int i = 0; i < count; i++) {
        Source source = borrowing("", 1, texts[i]);
        Document document;
        Error error;

        if (!parse(&source, 0, &document, &error))
            return false;
        json_decref(document.root);
        tree += document.tree_bytes;
    }
    return tree <= most_tree_bytes;
}

/* The parser has a limit of depth, and a number next to the largest overflows once it is rounded. */
static bool is_writable(json_t *json, int depth)
{
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach (json, key, value)
        if (!is_writable(value, depth + 1))
            return false;
    for (size_t i = 0; i < json_array_size(json); i++)
        if (!is_writable(json_array_get(json, i), depth + 1))
            return false;
    return depth <= MAX_COMMENT_DEPTH && json_real_value(json) <= 1e308 && json_real_value(json) >= -1e308;
}

void document_drop_unwritable_comments(json_t *json)
{
    const char *key = NULL;
    json_t *value = NULL;

    if (!is_writable(json_object_get(json, "comment"), 0))
        json_object_del(json, "comment");
    json_object_foreach (json, key, value)
        if (strcmp(key, "comment") != 0)
            document_drop_unwritable_comments(value);
    for (size_t i = 0; i < json_array_size(json); i++)
        document_drop_unwritable_comments(json_array_get(json, i));
}

static int add_to_buffer(const char *bytes, size_t length, void *out)
{
    buffer_add(out, bytes, length);
    return 0;
}

void document_dump(const json_t *value, Buffer *out)
{
    json_dump_callback(value, add_to_buffer, out, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(DECIMAL_DIGITS));
}

void document_dump_indented(const json_t *value, Buffer *out)
{
    json_dump_callback(value, add_to_buffer, out, JSON_INDENT(2) | JSON_REAL_PRECISION(DECIMAL_DIGITS));
}
