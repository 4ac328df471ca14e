#include "warnings.h"

#include "base/spelling.h"
#include "folder.h"
#include "store/files.h"
#include "json/value.h"

static const char *const FILES[] = {"commands",  "floors.json", "player.json", "rules.json",
                                    "save.json", "flags",       "filter",      "screen"};

/* One letter out, or with an ending such as an editor adds. */
static bool is_meant_as(const char *name, const char *proper)
{
    const Spelling spelling = spelling_among(name, (const char *[]){proper, NULL});

    return (spelling.best && spelling.distance <= 1) ||
           (strncmp(name, proper, strlen(proper)) == 0 && name[strlen(proper)] == '.');
}

void warn_of_misnamed_files(const char *folder, Buffer *warnings)
{
    Listing entries;
    Error ignored;

    folder_list(folder, "", &entries, &ignored);
    for (int i = 0; i < entries.count; i++)
        for (int j = 0; j < COUNT_OF(FILES); j++)
            if (is_meant_as(entries.names[i], FILES[j]) && folder_has(folder, entries.names[i]) &&
                !folder_has(folder, FILES[j]))
                buffer_format(warnings, "warning: %s is not read; did you mean \"%s\"?\n", entries.names[i], FILES[j]);
    listing_free(&entries);
}

void warn_of_refusals(const Buffer *states, Buffer *warnings)
{
    Buffer copy = {0};
    size_t offset = 0;

    for (Bytes line = next_line(states, &offset); line.length; line = next_line(states, &offset)) {
        copy.length = 0;
        buffer_add(&copy, line.bytes, line.length);
        /* Few states are worth parsing. */
        json_t *state = strstr(buffer_text(&copy), "\"error\":{") ? json_loads(copy.bytes, JSON_ALLOW_NUL, NULL) : NULL;
        const json_t *code = json_at(json_at(state, "error"), "code");

        if (code && json_at(state, "command"))
            buffer_format(warnings, "warning: \"%s\" is refused: %s\n", json_text(state, "command"),
                          json_string_value(code));
        json_decref(state);
    }
    buffer_free(&copy);
}
