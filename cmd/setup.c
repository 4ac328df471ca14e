#include "setup.h"

#include "base/spelling.h"
#include "cli.h"
#include "model/revision.h"
#include "store/paths.h"
#include "wire/heading.h"
#include "wire/rules_names.h"
#include "json/value.h"

#include <libintl.h>
#include <stdlib.h>

/* Where named rules are looked for, in order. The list ends with NULL. */
typedef struct {
    char *list[4];
    int count;
} Folders;

static Folders find_folders(void)
{
    char *installed = cli_installed_path("share/dx/rules");
    Folders folders = {0};
    FilePath own;
    FilePath usual;
    Error ignored;
    const bool has_own = data_path("rules", &own, &ignored);

    if (has_own)
        folders.list[folders.count++] = copy_text(own.text);
    if (usual_data_path("rules", &usual, &ignored) && !(has_own && strcmp(own.text, usual.text) == 0))
        folders.list[folders.count++] = copy_text(usual.text);
    if (installed)
        folders.list[folders.count++] = installed;
    return folders;
}

static void free_folders(Folders *folders)
{
    while (folders->count)
        free(folders->list[--folders->count]);
}

static Ruleset *load_rules(const char *name, Findings *findings)
{
    Folders folders = !name || built_in_named(name) ? (Folders){0} : find_folders();
    Ruleset *ruleset = ruleset_load(name, (const char *const *)folders.list, findings);

    free_folders(&folders);
    return ruleset;
}

static void print_finding(const Finding *finding)
{
    const Error message = finding_message(finding);

    cli_warn(&message);
}

static Ruleset *open_rules(const char *name, bool warns, Error *error)
{
    Findings findings = {0};
    Ruleset *ruleset = load_rules(name, &findings);

    for (int i = 0; warns && ruleset && i < findings.count; i++) {
        /* Scripts match a warning as "FILE: warning:", so only --check gives its line. */
        findings.list[i].line = 0;
        print_finding(&findings.list[i]);
    }
    if (!ruleset)
        findings_fail(&findings, error);
    if (findings.errors > 1)
        error_append(error, " (there are more errors: dx-engine --check lists them)");
    findings_free(&findings);
    return ruleset;
}

Ruleset *setup_rules(const char *name, Error *error)
{
    return open_rules(name, true, error);
}

Ruleset *setup_rules_quietly(const char *name, Error *error)
{
    return open_rules(name, false, error);
}

bool setup_check_rules(const char *name)
{
    Findings findings = {0};
    Error error;

    ruleset_free(load_rules(name, &findings));
    const bool sound = findings.errors == 0;

    for (int i = 0; i < findings.count; i++)
        print_finding(&findings.list[i]);
    if (findings.omitted) {
        fail(&error, "%s: there is more, but only the first %d are listed", name, MAX_FINDINGS);
        cli_warn(&error);
    }
    findings_free(&findings);
    return sound;
}

void setup_list_rules(bool headings, Buffer *out)
{
    Folders folders = find_folders();
    json_t *names = rules_list_names((const char *const *)folders.list);
    const json_t *name = NULL;

    JSON_EACH (name, names)
        if (headings)
            heading_write(json_string_value(name), (const char *const *)folders.list, out);
        else
            buffer_format(out, "%s\n", json_string_value(name));
    json_decref(names);
    free_folders(&folders);
}

bool setup_kit(const Ruleset *ruleset, const char *id, int *kit, Error *error)
{
    const Rules *rules = &ruleset->rules;
    Spelling spelling = {.word = id};

    *kit = id ? rules_find(rules, CATALOG_KITS, id) : 0;
    if (*kit || !id)
        return true;
    fail(error, "--kit: %s has no kit \"%s\"", ruleset->id, id);
    for (int i = 1; i <= rules_count(rules, CATALOG_KITS); i++) {
        error_append(error, "%s %s", i == 1 ? gettext("; it has") : ",", rules_id(rules, CATALOG_KITS, i));
        spelling_try(&spelling, rules_id(rules, CATALOG_KITS, i));
    }
    return error_suggest(error, spelling);
}

bool document_file_open(const char *path, DocumentFile *file, Error *error)
{
    *file = (DocumentFile){.source = {.fd = -1}};
    if (!path)
        return true;
    if (!source_open(&file->source, path, error))
        return false;
    file->source.authored = true;
    return document_only(&file->source, &file->document, error);
}

void document_file_close(DocumentFile *file)
{
    json_decref(file->document.root);
    source_close(&file->source);
}

int setup_revision(const char *text)
{
    return text ? (int)cli_number("--revision", text, FIRST_REVISION, LATEST_REVISION) : 0;
}
