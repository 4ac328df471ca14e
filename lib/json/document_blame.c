/* Finds the line of a field. jansson keeps no positions, so this walks the text again. */
#include "json/document.h"

#include <stdlib.h>

typedef struct {
    const char *at, *end;
} Walk;

static char peek(const Walk *walk)
{
    return (char)(walk->at < walk->end ? *walk->at : 0);
}

static void pass_punctuation(Walk *walk)
{
    while (walk->at < walk->end && strchr(JSON_SPACES ",:", peek(walk)))
        walk->at++;
}

static void pass_string(Walk *walk)
{
    for (walk->at++; walk->at < walk->end && *walk->at != '"'; walk->at++)
        walk->at += *walk->at == '\\' && walk->at + 1 < walk->end;
    walk->at += walk->at < walk->end;
}

static void pass_value(Walk *walk)
{
    for (int depth = 0; walk->at < walk->end && (depth > 0 || !strchr(",:]}", peek(walk)));) {
        depth += (peek(walk) == '[' || peek(walk) == '{') - (peek(walk) == ']' || peek(walk) == '}');
        if (peek(walk) == '"')
            pass_string(walk);
        else
            walk->at++;
    }
    pass_punctuation(walk);
}

typedef enum { MATCH_NONE, MATCH_OTHER_CASE, MATCH_EXACT } Match;

/* Passes a key. */
static Match match_key(Walk *walk, const char *name)
{
    const char *start = walk->at;

    pass_string(walk);
    json_t *key = json_loadb(start, (size_t)(walk->at - start), JSON_DECODE_ANY, NULL);
    Match match = MATCH_NONE;

    if (key && same_name(json_string_value(key), name))
        match = strcmp(json_string_value(key), name) == 0 ? MATCH_EXACT : MATCH_OTHER_CASE;

    json_decref(key);
    pass_punctuation(walk);
    return match;
}

static bool enter_object(Walk *walk, const char *name)
{
    const char *nearly = NULL;

    walk->at++;
    for (pass_punctuation(walk); peek(walk) == '"'; pass_value(walk)) {
        const Match match = match_key(walk, name);
        if (match == MATCH_EXACT)
            return true;
        if (match == MATCH_OTHER_CASE)
            nearly = walk->at;
    }
    walk->at = nearly;
    return nearly;
}

static bool enter_list(Walk *walk, long index)
{
    walk->at++;
    for (pass_punctuation(walk); index > 0 && peek(walk) != ']'; index--)
        pass_value(walk);
    return peek(walk) != ']';
}

/* Follows one step of a path, ".key" or "[index]". A lone value may stand for a list of one. */
static bool enter(Walk *walk, const char *step, size_t length)
{
    char name[sizeof(((Error *)0)->path)];

    if (*step == '[')
        return peek(walk) != '[' || enter_list(walk, strtol(step + 1, NULL, 10));
    snprintf(name, sizeof name, "%.*s", (int)length - 1, step + 1);
    return peek(walk) == '{' && enter_object(walk, name);
}

Location document_locate(const Document *document, const char *path)
{
    Location location = {.line = document->line};

    if (!document->text)
        return location;
    Walk walk = {document->text, document->text + document->length};

    pass_punctuation(&walk);
    if (walk.at == walk.end)
        return location;
    const char *deepest = walk.at;

    for (size_t length = 0; *path; path += length, location.depth++) {
        length = 1 + strcspn(path + 1, ".[");
        location.settled |= *path == '[' || peek(&walk) != '{';
        if (!enter(&walk, path, length))
            break;
        deepest = walk.at;
    }
    location.settled |= !*path;
    location.line += count_line_ends(document->text, deepest, false);
    return location;
}

bool document_blame(const Document *document, Error *error)
{
    return blame_place(error, document->file, document_locate(document, error->path).line);
}
