#include "wire/ruleset.h"

#include "base/hash.h"
#include "wire/legend.h"
#include "wire/rules_check.h"
#include "wire/rules_shape.h"
#include "json/value.h"

static const BuiltInRules *find_built_in(const char *name)
{
    for (const BuiltInRules *rules = BUILT_IN_RULES; rules->name; rules++)
        if (strcmp(rules->name, name) == 0)
            return rules;
    return NULL;
}

static bool list_built_in(Error *error)
{
    for (const BuiltInRules *rules = BUILT_IN_RULES; rules->name; rules++)
        error_append(error, "%s %s", rules == BUILT_IN_RULES ? "; the built-in rules are" : ",", rules->name);
    return false;
}

/* As a JSON merge patch: objects merge, null removes, and anything else replaces. */
static void merge(json_t *base, json_t *patch)
{
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach (patch, key, value) {
        json_t *old = json_object_get(base, key);
        if (json_is_null(value) && old)
            json_object_del(base, key);
        else if (json_is_object(value) && json_is_object(old))
            merge(old, value);
        else
            json_object_set(base, key, value);
    }
}

/* Returns a new reference to the rules that `root` stands for. */
static json_t *resolve(json_t *root, Error *error)
{
    const json_t *extends = json_object_get(root, "extends");

    if (!document_check_kind(root, "rules", false, error))
        return NULL;
    if (!extends)
        return json_incref(root);
    const BuiltInRules *built_in = find_built_in(json_text(root, "extends"));
    if (!built_in) {
        fail_at(error, ".extends", "only built-in rules can be extended");
        list_built_in(error);
        return NULL;
    }
    json_t *parsed = json_loadb((const char *)built_in->json, built_in->length, 0, NULL);
    json_t *whole = resolve(parsed, error);

    json_decref(parsed);
    merge(whole, root);
    json_object_del(whole, "extends");
    return whole;
}

Ruleset *ruleset_of_json(json_t *document, const char *id, bool lenient, Error *error)
{
    Ruleset *ruleset = allocate(sizeof *ruleset);
    Rules *rules = &ruleset->rules;
    Buffer digest = {0};

    ruleset->document = json_incref(document);
    if (!document_check_kind(document, "rules", false, error) ||
        !shape_read_index(RULES_SHAPE, document, rules, error) ||
        !shape_read(RULES_SHAPE, document, rules, rules, lenient ? READ_LENIENT : READ_STRICT, error) ||
        !rules_check(rules, error)) {
        ruleset_free(ruleset);
        return NULL;
    }
    rules_derive(rules);
    shape_digest(RULES_SHAPE, rules, rules, &digest);
    ruleset->fingerprint = hash_bytes(digest.bytes, digest.length, 0);
    buffer_free(&digest);
    snprintf(ruleset->id, sizeof ruleset->id, "%s", id);
    return ruleset;
}

static Ruleset *read_rules(Source *source, Error *error)
{
    Document document;

    if (!document_only(source, &document, error))
        return NULL;
    json_t *whole = resolve(document.root, error);
    Ruleset *ruleset = whole ? ruleset_of_json(whole, json_text(whole, "id"), false, error) : NULL;

    if (!ruleset)
        document_blame(&document, error);
    json_decref(whole);
    json_decref(document.root);
    return ruleset;
}

static Ruleset *open_built_in(const BuiltInRules *built_in, Error *error)
{
    Source source = source_of_text(built_in->name, (const char *)built_in->json, built_in->length);
    Ruleset *ruleset = read_rules(&source, error);

    source_close(&source);
    return ruleset;
}

/* Changed figures make a different game, which must not share the records of the one whose id it inherits. */
Ruleset *ruleset_read(Source *source, Error *error)
{
    Ruleset *ruleset = read_rules(source, error);

    if (!ruleset)
        return NULL;
    const BuiltInRules *namesake = find_built_in(ruleset->id);
    Ruleset *original = namesake ? open_built_in(namesake, error) : NULL;

    if (!original || original->fingerprint != ruleset->fingerprint)
        snprintf(ruleset->id, sizeof ruleset->id, "%.*s-%.8s", ID_SIZE - 1,
                 ruleset->id[0] ? json_text(ruleset->document, "id") : "custom", hash_text(ruleset->fingerprint).text);
    ruleset_free(original);
    return ruleset;
}

Ruleset *ruleset_open(const char *name, Error *error)
{
    const BuiltInRules *built_in = name ? find_built_in(name) : BUILT_IN_RULES;
    Source source;

    if (built_in)
        return open_built_in(built_in, error);
    if (!source_open(&source, name, error)) {
        list_built_in(error);
        return NULL;
    }
    Ruleset *ruleset = ruleset_read(&source, error);

    source_close(&source);
    return ruleset;
}

void ruleset_write_document(const Ruleset *ruleset, Buffer *out)
{
    document_dump(ruleset->document, out);
}

void ruleset_write_legend(const Ruleset *ruleset, Buffer *out)
{
    legend_write(ruleset, out);
}

void ruleset_free(Ruleset *ruleset)
{
    if (ruleset)
        json_decref(ruleset->document);
    free(ruleset);
}
