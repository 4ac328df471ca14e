#include "setup.h"

#include "cli.h"
#include "model/revision.h"
#include "wire/rules_unused.h"

Ruleset *setup_rules(const char *name, Error *error)
{
    Ruleset *ruleset = ruleset_open(name, error);
    Buffer unused = {0};

    if (ruleset && name)
        rules_list_unused(&ruleset->rules, &unused);
    for (const char *line = buffer_text(&unused); *line; line += strcspn(line, "\n") + 1) {
        Error warning;
        fail(&warning, "%s: warning: %.*s: nothing uses this", name, (int)strcspn(line, "\n"), line);
        cli_warn(&warning);
    }
    buffer_free(&unused);
    return ruleset;
}

bool setup_kit(const Ruleset *ruleset, const char *id, int *kit, Error *error)
{
    const Rules *rules = &ruleset->rules;

    *kit = id ? rules_find(rules, CATALOG_KITS, id) : 0;
    if (*kit || !id)
        return true;
    fail(error, "--kit: %s has no kit \"%s\"", ruleset->id, id);
    for (int i = 1; i <= rules_count(rules, CATALOG_KITS); i++)
        error_append(error, "%s %s", i == 1 ? "; it has" : ",", rules_id(rules, CATALOG_KITS, i));
    return false;
}

bool setup_player(const char *path, PlayerFile *file, Error *error)
{
    *file = (PlayerFile){.source = {.fd = -1}};
    return !path || (source_open(&file->source, path, error) && document_only(&file->source, &file->document, error));
}

void player_file_close(PlayerFile *file)
{
    json_decref(file->document.root);
    source_close(&file->source);
}

int setup_revision(const char *text)
{
    return text ? (int)cli_number("--revision", text, FIRST_REVISION, LATEST_REVISION) : 0;
}
