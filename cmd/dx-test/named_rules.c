#include "named_rules.h"

#include "folder.h"
#include "setup.h"
#include "wire/rules_names.h"
#include "json/value.h"

#include <glob.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    const Ruleset *wanted;
    char stem[RULESET_ID_SIZE]; /* its id, less the digits of its figures */
    NamedRules exact, namesake;
    bool ambiguous; /* two namesakes have different figures */
} Search;

bool named_rules_open(const char *name, NamedRules *rules, Error *error)
{
    struct stat status;
    const bool is_path = !built_in_named(name) && stat(name, &status) == 0 && !S_ISDIR(status.st_mode);

    *rules = (NamedRules){.is_file = is_path};
    if (strcmp(name, "-") == 0 || (is_path && !S_ISREG(status.st_mode)))
        return fail(error, "--rules: a golden folder names its rules, so they cannot come from a pipe");
    rules->name = is_path ? realpath(name, NULL) : copy_text(name);
    if (!rules->name)
        return fail_system(error, STATUS_BAD_INPUT, name, "open");
    rules->ruleset = setup_rules_quietly(name, error);
    return rules->ruleset;
}

void named_rules_free(NamedRules *rules)
{
    ruleset_free(rules->ruleset);
    free(rules->name);
    *rules = (NamedRules){0};
}

static bool is_namesake(const Search *search, const Ruleset *ruleset)
{
    const char *dash = strrchr(ruleset->id, '-');

    return dash && (size_t)(dash - ruleset->id) == strlen(search->stem) &&
           strncmp(ruleset->id, search->stem, strlen(search->stem)) == 0;
}

static void consider(Search *search, const char *name)
{
    NamedRules rules = {0};
    Error ignored;

    if (!search->exact.ruleset)
        named_rules_open(name, &rules, &ignored);
    if (!rules.ruleset || !is_namesake(search, rules.ruleset)) {
        named_rules_free(&rules);
    } else if (rules.ruleset->fingerprint == search->wanted->fingerprint) {
        search->exact = rules;
    } else if (!search->namesake.ruleset) {
        search->namesake = rules;
    } else {
        search->ambiguous |= rules.ruleset->fingerprint != search->namesake.ruleset->fingerprint;
        named_rules_free(&rules);
    }
}

/* Most JSON files are not worth compiling, and a golden folder's own rules are no other's to name. */
static bool may_be_them(const Search *search, const char *path)
{
    char *copy = copy_text(path);
    const char *slash = strrchr(path, '/');
    const bool of_golden = strcmp(slash ? slash + 1 : path, "rules.json") == 0 && folder_has(dirname(copy), "expected");
    DocumentFile file = {.source = {.fd = -1}};
    Error ignored;
    const json_t *root =
        !of_golden && folder_has(".", path) && document_file_open(path, &file, &ignored) ? file.document.root : NULL;
    const bool may = json_at(root, "id") ? json_text_is(root, "id", search->stem) : json_at(root, "extends") != NULL;

    document_file_close(&file);
    free(copy);
    return may;
}

static void search_files(Search *search)
{
    static const char *const PATTERNS[] = {"*.json", "*/*.json", "../*.json", "*/*/*.json", "../../*.json"};

    for (int i = 0; i < COUNT_OF(PATTERNS) && !search->exact.ruleset; i++) {
        glob_t found = {0};

        glob(PATTERNS[i], 0, NULL, &found);
        for (size_t j = 0; j < found.gl_pathc; j++)
            if (may_be_them(search, found.gl_pathv[j]))
                consider(search, found.gl_pathv[j]);
        globfree(&found);
    }
}

/* A mod's name need not be its id. */
static void search_names(Search *search)
{
    Buffer names = {0};
    char *rest = NULL;

    setup_list_rules(false, &names);
    buffer_text(&names);
    for (char *name = strtok_r(names.bytes, "\n", &rest); name; name = strtok_r(NULL, "\n", &rest))
        consider(search, name);
    buffer_free(&names);
}

bool named_rules_find(const Ruleset *of_run, NamedRules *rules, Error *error)
{
    const char *dash = strrchr(of_run->id, '-');
    Search search = {.wanted = of_run};

    if (!dash || built_in_named(of_run->id))
        return named_rules_open(of_run->id, rules, error);
    snprintf(search.stem, sizeof search.stem, "%.*s", (int)(dash - of_run->id), of_run->id);
    consider(&search, search.stem);
    search_files(&search);
    if (!search.exact.ruleset)
        search_names(&search);
    /* A mod with no id has its game's, and so has many namesakes that are nothing to do with it. */
    if (search.exact.ruleset || search.ambiguous || built_in_named(search.stem))
        named_rules_free(&search.namesake);
    *rules = search.exact.ruleset ? search.exact : search.namesake;
    return rules->ruleset ||
           fail(error, "the run's rules, %s, are not installed or near this folder: name their file with --rules",
                of_run->id);
}
