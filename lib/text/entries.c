#include "text/entries.h"

#include "model/figures.h"

Phrase join_sentences(const char *first, const char *second)
{
    return phrase_with(*first && *second ? _("{first} {second}") : "{first}{second}", "first", first, "second", second,
                       NULL);
}

Phrase entry_in_full(const Scene *scene, const char *catalog, const char *id, int level)
{
    return join_sentences(
        entry_text(legend_entry(scene->legend, catalog, id), "description").text,
        abilities_after_description(scene->legend, catalog, id, level, json_int(scene->state, "floor")).text);
}

Phrase entry_in_brief(const json_t *legend, const char *catalog, const char *id, int level)
{
    const Phrase description = entry_text(legend_entry(legend, catalog, id), "description");

    return description.text[0] ? description : abilities_summary(legend, catalog, id, level);
}

void entry_tell(const Scene *scene, const char *catalog, const char *id, int level, const char *name, Lines *lines)
{
    const Phrase text = entry_in_full(scene, catalog, id, level);

    lines_add(
        lines, entry_style(legend_entry(scene->legend, catalog, id)),
        phrase_with(text.text[0] ? _("{name}: {description}") : "{name}", "name", name, "description", text.text, NULL)
            .text);
}

void entries_tell_tips(const json_t *legend, Lines *lines)
{
    const char *id = NULL;
    json_t *tip = NULL;

    json_object_foreach (json_at(legend, "tips"), id, tip)
        lines_add_row(lines, 0, PLAIN, entry_text(tip, "name").text, entry_text(tip, "description").text, NULL);
}

int stack_level(const json_t *stack)
{
    return 1 + (int)between(0, MAX_SKILL_LEVEL - 1, json_amount(stack, "enchant"));
}
