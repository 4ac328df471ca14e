/* Finds the line of a field. jansson keeps no positions, so this walks the text again, with jansson reading each value.
 */
#include "json/document.h"

#include <stdlib.h>

typedef struct {
    const char *at, *end;
} Walk;

static void pass_punctuation(Walk *walk)
{
    while (walk->at < walk->end && strchr(JSON_SPACES ",:", *walk->at))
        walk->at++;
}

static json_t *pass_value(Walk *walk)
{
    json_error_t place;
    json_t *value =
        json_loadb(walk->at, (size_t)(walk->end - walk->at), JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &place);

    walk->at = value ? walk->at + place.position : walk->end;
    pass_punctuation(walk);
    return value;
}

/* Follows one step of a path, ".key" or "[index]". */
static bool enter(Walk *walk, const char *step, size_t length)
{
    const bool keyed = *step == '.';

    if (walk->at == walk->end || *walk->at++ != (keyed ? '{' : '['))
        return false;
    pass_punctuation(walk);
    for (long index = 0; walk->at < walk->end; index++) {
        json_t *key = keyed ? pass_value(walk) : NULL;
        const bool found = keyed ? key && json_string_length(key) == length - 1 &&
                                       strncmp(json_string_value(key), step + 1, length - 1) == 0
                                 : index == strtol(step + 1, NULL, 10);
        json_decref(key);
        if (found)
            return true;
        json_decref(pass_value(walk));
    }
    return false;
}

bool document_blame(const Document *document, Error *error)
{
    Walk walk = {document->text, document->text + document->length};
    const char *deepest = walk.at;

    for (const char *step = error->path; *step;) {
        const size_t length = 1 + strcspn(step + 1, ".[");
        if (!enter(&walk, step, length))
            break;
        deepest = walk.at;
        step += length;
    }
    return blame_place(error, document->file, document->line + count_line_ends(document->text, deepest, false));
}
