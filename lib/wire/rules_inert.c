#include "wire/rules_inert.h"

#include "wire/rules_inert_cases.h"
#include "wire/rules_inert_parts.h"
#include "wire/rules_shape.h"

enum { PATH_SIZE = sizeof(((Error *)0)->path) };

typedef struct {
    const Rules *rules;
    const Findings *errors;
    Findings *findings;
    char reported[PATH_SIZE]; /* what lies within it needs no warning of its own */
    const Slice *hooks;       /* those visited last */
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

/* Parts ".items.sword.blow" into the catalog, the entry, and "blow". */
static Whereabouts whereabouts_of(const Rules *rules, const char *path)
{
    const size_t head = strcspn(path + 1, ".");
    char id[ID_SIZE];

    for (Catalog catalog = 0; catalog < CATALOG_COUNT && path[head + 1]; catalog++) {
        if (strlen(CATALOG_NAMES[catalog]) != head || strncmp(CATALOG_NAMES[catalog], path + 1, head) != 0)
            continue;
        const char *rest = path + head + 2;

        snprintf(id, sizeof id, "%.*s", (int)strcspn(rest, "."), rest);
        return (Whereabouts){rules, catalog, rules_find(rules, catalog, id), rest + strlen(id) + 1};
    }
    return (Whereabouts){rules, CATALOG_COUNT, 0, path + 1};
}

static bool lies_within(const char *path, const char *outer)
{
    const size_t length = strlen(outer);

    return length && strncmp(path, outer, length) == 0 && (path[length] == '.' || path[length] == '[');
}

/* `reason` is NULL where there is nothing to report. */
static void report(Search *search, const char *path, const char *reason)
{
    char owner[PATH_SIZE];

    if (!reason || lies_within(path, search->reported))
        return;
    const Whereabouts where = whereabouts_of(search->rules, path);

    /* A field at fault has been left at its default, which may be all that is wrong here. */
    snprintf(owner, sizeof owner, "%.*s",
             (int)(where.entry ? (size_t)(where.within - path) - 1 : 1 + strcspn(path + 1, ".")), path);
    if (!findings_have_error_in(search->errors, owner))
        findings_warn(search->findings, path, "this does nothing %s", reason);
    snprintf(search->reported, sizeof search->reported, "%s", path);
}

static void judge(Search *search, const char *path)
{
    const Whereabouts where = whereabouts_of(search->rules, path);
    const InertCase *each = where.catalog == CATALOG_COUNT ? INERT_AT_TOP : INERT_IN_CATALOG[where.catalog];

    for (; each && each->fields; each++)
        if (lists(each->fields, where.within) && each->holds(search->rules, where.entry)) {
            report(search, path, each->reason);
            return;
        }
}

/* A hook has no visit of its own, so it is judged at its first step. */
static void judge_part(Search *search, const Visit *visit)
{
    const Whereabouts where = whereabouts_of(search->rules, visit->path);
    char path[PATH_SIZE];

    for (Trigger trigger = 0; search->hooks && trigger < TRIGGER_COUNT; trigger++)
        if (search->hooks[trigger].count && visit->object == &search->rules->steps[search->hooks[trigger].first]) {
            snprintf(path, sizeof path, "%.*s", (int)(strrchr(visit->path, '[') - visit->path), visit->path);
            report(search, path, why_hook_is_inert(&where, trigger));
        }
    report(search, visit->path, why_part_is_inert(&where, visit));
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

    if (field->kind == FIELD_KEYED)
        search->hooks = member_at(visit->object, field->offset);
    if (field->kind == FIELD_VARIANT)
        judge_part(search, visit);
    if (field->kind == FIELD_INLINE || field->kind == FIELD_VARIANT || !is_set(search, visit))
        return;
    judge(search, visit->path);
    if (field->kind != FIELD_TALLY || !field->names)
        return;
    for (int i = 0; field->names[i]; i++)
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
