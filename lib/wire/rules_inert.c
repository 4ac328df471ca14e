#include "wire/rules_inert.h"

#include "wire/rules_inert_cases.h"
#include "wire/rules_shape.h"

enum { PATH_SIZE = sizeof(((Error *)0)->path) };

typedef struct {
    const Rules *rules;
    const Findings *errors;
    Findings *findings;
    char reported[PATH_SIZE]; /* what lies within it needs no warning of its own */
    Buffer scratch;
} Search;

static bool lists(const char *fields, const char *name)
{
    const size_t length = strlen(name);

    for (; *fields; fields += strcspn(fields, " ") + 1)
        if (strncmp(fields, name, length) == 0 && fields[length] == ' ')
            return true;
    return false;
}

/* Parts ".items.sword.blow" into the cases of the catalog, the entry, and "blow". */
static const InertCase *cases_at(const Rules *rules, const char *path, int *entry, const char **within)
{
    const size_t head = strcspn(path + 1, ".");
    char id[ID_SIZE];

    *entry = 0;
    *within = path + 1;
    for (Catalog catalog = 0; catalog < CATALOG_COUNT && path[head + 1]; catalog++) {
        if (strlen(CATALOG_NAMES[catalog]) != head || strncmp(CATALOG_NAMES[catalog], path + 1, head) != 0)
            continue;
        const char *rest = path + head + 2;

        snprintf(id, sizeof id, "%.*s", (int)strcspn(rest, "."), rest);
        *entry = rules_find(rules, catalog, id);
        *within = rest + strlen(id) + 1;
        return INERT_IN_CATALOG[catalog];
    }
    return INERT_AT_TOP;
}

static void judge(Search *search, const char *path)
{
    const size_t outer = strlen(search->reported);
    const char *within = NULL;
    int entry = 0;
    char owner[PATH_SIZE];

    if (outer && strncmp(path, search->reported, outer) == 0 && path[outer] == '.')
        return;
    for (const InertCase *each = cases_at(search->rules, path, &entry, &within); each && each->fields; each++) {
        if (!each->holds(search->rules, entry) || !lists(each->fields, within))
            continue;
        /* A field at fault has been left at its default, which may be all that is wrong here. */
        snprintf(owner, sizeof owner, "%.*s", (int)(entry ? (size_t)(within - path) - 1 : 1 + strcspn(path + 1, ".")),
                 path);
        if (!findings_have_error_in(search->errors, owner))
            findings_warn(search->findings, path, "this does nothing %s", each->reason);
        snprintf(search->reported, sizeof search->reported, "%s", path);
        return;
    }
}

/* What adds to the hash is what was set. */
static bool is_set(Search *search, const Visit *visit)
{
    if (visit->field->kind != FIELD_OBJECT)
        return !field_is_default(visit->field, visit->object, search->rules);
    search->scratch.length = 0;
    shape_digest(visit->field->fields, member_at(visit->object, visit->field->offset), search->rules, &search->scratch);
    return search->scratch.length > 0;
}

static void visit_field(const Visit *visit, void *context)
{
    Search *search = context;
    const Field *field = visit->field;
    char path[PATH_SIZE];

    if (field->kind == FIELD_INLINE || field->kind == FIELD_VARIANT || !is_set(search, visit))
        return;
    judge(search, visit->path);
    for (int i = 0; field->kind == FIELD_TALLY && field->names && field->names[i]; i++)
        if (load_number(member_at(visit->object, field->offset + (size_t)i * field->stride), field->stride)) {
            snprintf(path, sizeof path, "%s.%s", visit->path, field->names[i]);
            judge(search, path);
        }
}

static void find_uncounted_drops(const Rules *rules, const Findings *errors, Findings *findings)
{
    char path[PATH_SIZE];

    for (int kind = 1; kind <= rules_count(rules, CATALOG_ENEMIES); kind++)
        for (int i = 0; i < rules->enemies[kind].drop_count; i++) {
            const Drop *drop = &rules->enemies[kind].drops[i];
            if (drop->item || drop->count.most <= 1 || findings_have_error_in(errors, ".enemies"))
                continue;
            snprintf(path, sizeof path, ".enemies.%s.drops[%d].count", rules_id(rules, CATALOG_ENEMIES, kind), i);
            findings_warn(findings, path, "this does nothing without an item");
        }
}

void rules_find_inert(const Rules *rules, const Findings *errors, Findings *findings)
{
    Search search = {.rules = rules, .errors = errors, .findings = findings};

    shape_walk(RULES_SHAPE, rules, rules, visit_field, &search);
    buffer_free(&search.scratch);
    find_uncounted_drops(rules, errors, findings);
}
