#include "compose.h"

#include <stdlib.h>

Ruleset *read_rules(const json_t *rules, Error *error)
{
    char *text = json_dumps(rules, JSON_COMPACT);
    Source source = source_of_text("rules", text, strlen(text));
    Ruleset *ruleset = ruleset_read(&source, error);

    free(text);
    return ruleset;
}

/* Removes the deepest value that exists along a path such as .a.b[2].c. False if not even the first does. */
static bool remove_at(json_t *parent, const char *path)
{
    if (*path != '.' && *path != '[')
        return false;
    const size_t length = strcspn(path + 1, ".[: ");
    const size_t index = strtoul(path + 1, NULL, 10);
    json_t *child = *path == '.' ? json_object_getn(parent, path + 1, length) : json_array_get(parent, index);

    if (child && !remove_at(child, path + 1 + length)) {
        if (*path == '.')
            json_object_deln(parent, path + 1, length);
        else
            json_array_remove(parent, index);
    }
    return child;
}

void mend_rules(json_t *rules)
{
    for (bool mended = true; mended;) {
        Error error;
        Ruleset *ruleset = read_rules(rules, &error);
        const char *path = ruleset ? NULL : strstr(error.text, ": .");

        mended = path && remove_at(rules, path + 2);
        ruleset_free(ruleset);
    }
}
