#include "wire/ruleset.h"

#include "base/hash.h"
#include "wire/rules_check.h"
#include "wire/rules_inert.h"
#include "wire/rules_names.h"
#include "wire/rules_shape.h"
#include "wire/rules_stack.h"
#include "wire/rules_unused.h"
#include "wire/rules_vaults.h"
#include "wire/shape_pack.h"
#include "json/value.h"

enum { FINGERPRINT_DIGITS = 8 };

static Ruleset *open_built_in(const BuiltInRules *built_in)
{
    Ruleset *ruleset = allocate(sizeof *ruleset);

    ruleset->built_in = built_in;
    ruleset->fingerprint = built_in->fingerprint;
    snprintf(ruleset->id, sizeof ruleset->id, "%s", built_in->name);
    shape_unpack_rules(RULES_SHAPE, built_in->figures.bytes, &ruleset->rules);
    rules_derive(&ruleset->rules);
    return ruleset;
}

/* It is fit to play only if there are then no errors. */
static Ruleset *read_figures(json_t *document, unsigned options, Findings *findings)
{
    Ruleset *ruleset = allocate(sizeof *ruleset);
    Rules *rules = &ruleset->rules;
    Buffer digest = {0};

    ruleset->document = json_incref(document);
    shape_read_rules(RULES_SHAPE, document, rules, options, findings);
    if (!findings->omitted)
        rules_check(rules, findings);
    if (findings->errors)
        return ruleset;
    shape_digest(RULES_SHAPE, rules, rules, &digest);
    ruleset->fingerprint = hash_bytes(digest.bytes, digest.length, 0);
    buffer_free(&digest);
    rules_derive(&ruleset->rules);
    return ruleset;
}

/* Changed figures make a different game, which must not share the records of the one whose name it inherits. */
static void name_by_figures(Ruleset *ruleset, const char *name, size_t length)
{
    snprintf(ruleset->id, sizeof ruleset->id, "%.*s", (int)length, name);
    const BuiltInRules *namesake = built_in_named(ruleset->id);

    if (!namesake || namesake->fingerprint != ruleset->fingerprint)
        snprintf(ruleset->id + length, sizeof ruleset->id - length, "-%.*s", FINGERPRINT_DIGITS,
                 hash_text(ruleset->fingerprint).text);
}

static void name_as_saved(Ruleset *ruleset, const char *id)
{
    const char *dash = strrchr(id, '-');

    if (dash && strlen(dash + 1) == FINGERPRINT_DIGITS && strspn(dash + 1, "0123456789abcdef") == FINGERPRINT_DIGITS)
        name_by_figures(ruleset, id, (size_t)(dash - id));
    else if (built_in_named(id))
        name_by_figures(ruleset, id, strlen(id));
}

static void keep_text(Ruleset *ruleset, Findings *findings)
{
    Error error;

    document_drop_unwritable_comments(ruleset->document);
    document_dump(ruleset->document, &ruleset->text);
    if (documents_fit(&(Bytes){ruleset->text.bytes, ruleset->text.length}, 1, MAX_RULES_SHARE_BYTES,
                      MAX_RULES_SHARE_TREE_BYTES))
        return;
    fail(&error, "the rules in a save hold at most %d MiB, and %d MiB once parsed", MAX_RULES_SHARE_BYTES >> 20,
         MAX_RULES_SHARE_TREE_BYTES >> 20);
    findings_add(findings, &error);
}

static Ruleset *unless_faulty(Ruleset *ruleset, const Findings *findings)
{
    if (!findings->errors)
        return ruleset;
    ruleset_free(ruleset);
    return NULL;
}

static Ruleset *with_first_error(Ruleset *ruleset, Findings *findings, Error *error)
{
    if (!ruleset)
        findings_fail(findings, error);
    findings_free(findings);
    return ruleset;
}

Ruleset *ruleset_of_json(json_t *document, const char *id, bool lenient, Error *error)
{
    Findings findings = {0};

    if (!document_check_kind(document, "rules", false, error))
        return NULL;
    Ruleset *ruleset = read_figures(document, lenient ? READ_LENIENT : READ_STRICT, &findings);

    snprintf(ruleset->id, sizeof ruleset->id, "%s", id);
    if (!lenient && !findings.errors) {
        name_as_saved(ruleset, id);
        keep_text(ruleset, &findings);
    }
    return with_first_error(unless_faulty(ruleset, &findings), &findings, error);
}

static void finish_file(Ruleset *ruleset, Findings *findings)
{
    const char *id = json_text(ruleset->document, "id");
    Buffer legend = {0};

    name_by_figures(ruleset, *id ? id : "custom", strlen(*id ? id : "custom"));
    keep_text(ruleset, findings);
    if (!findings->errors && !ruleset_write_legend(ruleset, &legend))
        findings_warn(findings, "",
                      "the descriptions and translations are too large for a state, so the screen goes without them");
    ruleset->legend = legend;
}

static void find_warnings(const RulesStack *stack, const Rules *rules)
{
    Findings inert = {0};

    rules_find_unused(rules, stack->findings);
    rules_find_faulty_drawings(rules, stack->findings);
    rules_find_inert(rules, stack->findings, &inert);
    /* A mod that turns a mechanism off means the built-in game's figures for it to lie idle. */
    for (int i = 0; i < inert.count; i++)
        if (stack_has_written(stack, inert.list[i].path))
            findings_warn(stack->findings, inert.list[i].path, "%s", inert.list[i].text);
    findings_free(&inert);
}

/* Whole rules need both sections and few mods touch both, so this explains better than a list of all that is missing.
 */
static bool lacks_a_game(const RulesStack *stack, const json_t *whole)
{
    return !stack->built_ins && !json_object_get(whole, "growth") && !json_object_get(whole, "learning");
}

static Ruleset *read_stack(RulesStack *stack)
{
    Findings *findings = stack->findings;
    json_t *whole = stack_merge(stack);
    const int first = findings->count;

    if (lacks_a_game(stack, whole)) {
        Error error;

        fail_at(&error, ".extends", "a mod must extend a game, such as \"classic\"");
        findings_add(findings, &error);
        stack_place(stack, first);
        json_decref(whole);
        return NULL;
    }
    Ruleset *ruleset = read_figures(whole, READ_STRICT, findings);

    json_decref(whole);
    ruleset->bases = stack->built_ins;
    if (!findings->omitted)
        find_warnings(stack, &ruleset->rules);
    if (!findings->errors)
        finish_file(ruleset, findings);
    stack_place(stack, first);
    return unless_faulty(ruleset, findings);
}

static Ruleset *read_source(Source *source, const char *const *folders, Findings *findings)
{
    RulesStack stack = {.folders = folders, .findings = findings};

    stack_read(&stack, source);
    /* With a layer missing, most of what else seemed wrong would not be. */
    Ruleset *ruleset = findings->errors ? NULL : read_stack(&stack);

    stack_free(&stack);
    return ruleset;
}

Ruleset *ruleset_load(const char *name, const char *const *folders, Findings *findings)
{
    const BuiltInRules *built_in = BUILT_IN_RULES;
    Ruleset *ruleset = NULL;
    Buffer path = {0};
    Source source;
    Error error;

    const bool found = !name || rules_locate(name, name, folders, &built_in, &path, &error);

    if (found && built_in)
        ruleset = open_built_in(built_in);
    else if (found && source_open(&source, buffer_text(&path), &error))
        ruleset = read_source(&source, folders, findings);
    else
        findings_add(findings, &error);
    buffer_free(&path);
    return ruleset;
}

Ruleset *ruleset_open(const char *name, Error *error)
{
    Findings findings = {0};

    return with_first_error(ruleset_load(name, NULL, &findings), &findings, error);
}

Ruleset *ruleset_read(Source *source, Error *error)
{
    Findings findings = {0};

    return with_first_error(read_source(source, NULL, &findings), &findings, error);
}

void ruleset_free(Ruleset *ruleset)
{
    if (!ruleset)
        return;
    json_decref(ruleset->document);
    buffer_free(&ruleset->text);
    buffer_free(&ruleset->legend);
    free(ruleset);
}
