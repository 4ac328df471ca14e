#include "text/labels.h"

/* A comma may follow it. */
static json_t *parse_legend(const char *text, size_t length)
{
    return json_loadb(text, length, JSON_DISABLE_EOF_CHECK, NULL);
}

json_t *labels_of_rules(const Ruleset *ruleset)
{
    Buffer text = {0};

    if (language_is_english())
        return NULL;
    ruleset_write_legend(ruleset, &text);
    json_t *legend = parse_legend(text.bytes, text.length);

    buffer_free(&text);
    return legend;
}

json_t *labels_of_game(const char *id)
{
    if (language_is_english())
        return NULL;
    for (const BuiltInRules *rules = BUILT_IN_RULES; rules->name; rules++)
        if (strcmp(rules->name, id) == 0)
            return parse_legend(rules->legend.bytes, rules->legend.length);
    return NULL;
}

Phrase game_label(const json_t *legend, const char *id)
{
    if (!legend)
        return printable(id);
    return phrase_with(_("{name} ({marks})"), "name", entry_text(legend, "name").text, "marks", id, NULL);
}
