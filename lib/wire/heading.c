#include "wire/heading.h"

#include "wire/rules_names.h"
#include "json/document.h"
#include "json/value.h"
#include "json/writer.h"

/* A built-in game's legend, or the file alone, without what it extends. NULL if it cannot be read. */
static json_t *read_own_fields(const char *name, const char *const *folders)
{
    const BuiltInRules *built_in = NULL;
    Buffer path = {0};
    Document document = {0};
    Source source;
    Error ignored;

    if (rules_locate(name, name, folders, &built_in, &path, &ignored) && !built_in &&
        source_open(&source, buffer_text(&path), &ignored)) {
        source.authored = true;
        document_only(&source, &document, &ignored);
        source_close(&source);
    }
    buffer_free(&path);
    return built_in ? json_loadb(built_in->legend.bytes, built_in->legend.length, JSON_DISABLE_EOF_CHECK, NULL)
                    : document.root;
}

static void copy_text_field(const json_t *from, const char *key, Buffer *out)
{
    if (*json_text(from, key))
        put_text_field(out, key, json_text(from, key));
}

static void write_translations(const json_t *fields, Buffer *out)
{
    const char *language = NULL;
    json_t *words = NULL;

    put_key(out, "translations");
    put_open(out, '{');
    json_object_foreach (json_at(fields, "translations"), language, words) {
        /* Unlike a key, a text is escaped. */
        put_text(out, language);
        out->bytes[out->length - 1] = ':';
        put_open(out, '{');
        copy_text_field(words, "name", out);
        copy_text_field(words, "description", out);
        put_close(out, '}');
    }
    put_close(out, '}');
}

void heading_write(const char *name, const char *const *folders, Buffer *out)
{
    static const char *const COPIED[] = {"description", "follows", "variant_of", "teaches"};
    json_t *fields = read_own_fields(name, folders);

    put_header(out, "game");
    put_text_field(out, "name", name);
    put_text_field(out, "rules", *json_text(fields, "id") ? json_text(fields, "id") : name);
    put_key(out, "legend");
    put_open(out, '{');
    put_text_field(out, "name", *json_text(fields, "name") ? json_text(fields, "name") : name);
    for (int i = 0; i < COUNT_OF(COPIED); i++)
        copy_text_field(fields, COPIED[i], out);
    write_translations(fields, out);
    put_close(out, '}');
    put_end(out);
    json_decref(fields);
}
