/* A state holds the legend and, in its snapshot, the document. Together they stay within their share of its limits. */
#include "wire/legend.h"
#include "wire/ruleset.h"

#include <stdlib.h>

void ruleset_write_document(const Ruleset *ruleset, Buffer *out)
{
    if (ruleset->built_in)
        buffer_add(out, ruleset->built_in->document.bytes, ruleset->built_in->document.length);
    else
        buffer_add(out, ruleset->text.bytes, ruleset->text.length);
}

static json_t *without_prose(const json_t *entry)
{
    json_t *copy = json_copy((json_t *)entry);

    json_object_del(copy, "description");
    json_object_del(copy, "translations");
    return copy;
}

/* What is left has a size that the catalogs' own limits bound. */
static void write_bare_legend(const Ruleset *ruleset, Buffer *out)
{
    Ruleset *bare = memcpy(allocate(sizeof *bare), ruleset, sizeof *bare);

    bare->document = without_prose(ruleset->document);
    for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++) {
        const json_t *entries = json_object_get(ruleset->document, CATALOG_NAMES[catalog]);
        json_t *bare_entries = json_object();

        for (int entry = 1; entry <= rules_count(&ruleset->rules, catalog); entry++) {
            const char *id = rules_id(&ruleset->rules, catalog, entry);
            json_object_set_new(bare_entries, id, without_prose(json_object_get(entries, id)));
        }
        json_object_set_new(bare->document, CATALOG_NAMES[catalog], bare_entries);
    }
    legend_write(bare, out);
    json_decref(bare->document);
    free(bare);
}

bool ruleset_write_legend(const Ruleset *ruleset, Buffer *out)
{
    const size_t start = out->length;
    const Bytes ready =
        ruleset->built_in ? ruleset->built_in->legend : (Bytes){ruleset->legend.bytes, ruleset->legend.length};

    if (ready.length) {
        buffer_add(out, ready.bytes, ready.length);
        return true;
    }
    legend_write(ruleset, out);
    const Bytes parts[] = {{ruleset->text.bytes, ruleset->text.length}, {out->bytes + start, out->length - start - 1}};

    if (documents_fit(parts, COUNT_OF(parts), MAX_RULES_SHARE_BYTES, MAX_RULES_SHARE_TREE_BYTES))
        return true;
    out->length = start;
    write_bare_legend(ruleset, out);
    return false;
}
