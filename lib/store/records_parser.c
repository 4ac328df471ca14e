#include "store/records_parser.h"

#include "json/value.h"

/* Only the brackets on the way down to the runs are read here. Every value, and every key, is jansson's. */
typedef enum { IN_ROOT, IN_RULES, IN_BOOK } Level;

typedef struct {
    const Document *document;
    const char *at;
    const char *rules; /* the id of the book in hand */
    RunListener *listener;
    void *context;
    Error *error;
} Parser;

static bool fail_here(const Parser *parser, const char *cause)
{
    long line = 1;

    for (const char *byte = parser->document->text; byte < parser->at; byte++)
        line += *byte == '\n';
    fail(parser->error, "bad JSON at byte %td: %s", parser->at - parser->document->text, cause);
    return blame_place(parser->error, parser->document->file, line);
}

static bool take(Parser *parser, char mark)
{
    parser->at += strspn(parser->at, JSON_SPACES);
    if (*parser->at != mark)
        return false;
    parser->at++;
    return true;
}

static json_t *parse_value(Parser *parser)
{
    const size_t left = parser->document->length - (size_t)(parser->at - parser->document->text);
    json_error_t fault;
    json_t *value =
        json_loadb(parser->at, left, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &fault);

    parser->at += fault.position;
    if (!value)
        fail_here(parser, fault.text);
    return value;
}

static bool parse_runs(Parser *parser, json_t *book)
{
    json_object_set_new(book, "runs", json_array());
    if (take(parser, ']'))
        return true;
    do {
        if (json_array_append_new(json_at(book, "runs"), parse_value(parser)) != 0)
            return false;
        if (parser->listener && !parser->listener(parser->context, book, parser->rules, parser->error))
            return false;
    } while (take(parser, ','));
    return take(parser, ']') || fail_here(parser, "']' expected");
}

static json_t *parse_level(Parser *parser, Level level);

static bool parse_member(Parser *parser, Level level, json_t *object, const char *key)
{
    json_t *value = NULL;

    if (!key || !take(parser, ':'))
        return fail_here(parser, "a key and ':' expected");
    if (json_object_get(object, key))
        return fail_here(parser, "duplicate object key");
    if (level == IN_BOOK && strcmp(key, "runs") == 0 && take(parser, '['))
        return parse_runs(parser, object);
    if (level == IN_RULES) {
        parser->rules = key;
        value = parse_level(parser, IN_BOOK);
    } else {
        value = level == IN_ROOT && strcmp(key, "rules") == 0 ? parse_level(parser, IN_RULES) : parse_value(parser);
    }
    return json_object_set_new(object, key, value) == 0;
}

static bool parse_members(Parser *parser, Level level, json_t *object)
{
    if (take(parser, '}'))
        return true;
    do {
        json_t *key = parse_value(parser);
        const bool parsed = key && parse_member(parser, level, object, json_string_value(key));

        json_decref(key);
        if (!parsed)
            return false;
    } while (take(parser, ','));
    return take(parser, '}') || fail_here(parser, "'}' expected");
}

static json_t *parse_level(Parser *parser, Level level)
{
    if (!take(parser, '{'))
        return parse_value(parser);
    json_t *object = json_object();

    if (parse_members(parser, level, object))
        return object;
    json_decref(object);
    return NULL;
}

bool records_parse(Document *document, RunListener *listener, void *context, Error *error)
{
    Parser parser = {document, document->text, NULL, listener, context, error};

    document->root = parse_level(&parser, IN_ROOT);
    if (!document->root)
        return false;
    parser.at += strspn(parser.at, JSON_SPACES);
    return parser.at == document->text + document->length || fail_here(&parser, "end of file expected");
}
