#include "text/story.h"

#include "text/entries.h"
#include <string.h>

void tell_story(const Scene *scene, Lines *lines)
{
    const json_t *id = NULL;

    if (!json_at(scene->state, "story"))
        lines_add(lines, FAINT, _("This game has no story."));
    JSON_EACH (id, json_at(scene->state, "story")) {
        const json_t *entry = legend_entry(scene->legend, "story", json_text(id, ""));
        lines_add_heading(lines, entry_text(entry, "name").text);
        lines_add(lines, PLAIN, entry_text(entry, "description").text);
    }
    if (!json_at(scene->state, "achievements"))
        return;
    lines_add_heading(lines, _("Achievements in this run"));
    tell_achievements(scene->legend, json_at(scene->state, "achievements"), lines);
}

void tell_achievements(const json_t *legend, const json_t *earned, Lines *lines)
{
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_at(legend, "achievements"), id, entry) {
        const bool has = json_lists(earned, id);
        const char *kit = NULL;
        json_t *figures = NULL;
        Phrase text = entry_text(entry, "description");

        json_object_foreach (json_at(legend, "rulebook.kits"), kit, figures)
            if (json_text_is(figures, "unlocked_by", id))
                phrase_add(&text, phrase_with(_(" Unlocks the kit: {name}."), "name",
                                              legend_name(legend, "kits", kit).text, NULL)
                                      .text);
        lines_add_row(lines, 0, has ? GREEN : FAINT, entry_text(entry, "name").text, has ? _("earned") : _("not yet"),
                      text.text, NULL);
    }
}

const json_t *story_just_told(const Scene *scene)
{
    return legend_entry(scene->legend, "story", json_text(scene_event(scene, "story"), "story"));
}

void tell_tips(const json_t *legend, Lines *lines)
{
    lines_add_heading(lines, _("Tips"));
    entries_tell_tips(legend, lines);
    lines_add_row(lines, 0, PLAIN, _("Saving"), _("Every turn is saved as it is played, so quitting loses nothing."),
                  NULL);
}

const json_t *story_lesson(const Scene *scene)
{
    const json_t *told = json_at(scene->state, "story");

    if (!json_at(scene->legend, "teaches") || json_array_size(told) == 0)
        return NULL;
    if (story_just_told(scene))
        return story_just_told(scene);
    return legend_entry(scene->legend, "story", json_text(json_array_get(told, json_array_size(told) - 1), ""));
}

static void name_keys_in(json_t *entry, const json_t *names)
{
    const char *rest = json_text(entry, "description");
    Buffer text = {0};

    if (!strchr(rest, '['))
        return;
    while (*rest) {
        const size_t length = strcspn(rest + 1, "[]");
        const json_t *name = *rest == '[' && rest[length + 1] == ']' ? json_object_getn(names, rest + 1, length) : NULL;
        if (name)
            buffer_format(&text, "[%s", json_string_value(name));
        else
            buffer_add(&text, rest, length + 1);
        rest += length + 1;
    }
    json_object_set_new(entry, "description", json_string_nocheck(buffer_text(&text)));
    buffer_free(&text);
}

/* The state keeps the legend that it came with. */
void story_name_keys(Scene *scene, const json_t *names)
{
    json_t *story = json_deep_copy(json_at(scene->legend, "story"));
    const char *id = NULL;
    const char *language = NULL;
    json_t *entry = NULL;
    json_t *words = NULL;

    if (!story)
        return;
    json_t *legend = json_copy(scene->legend);

    json_object_foreach (story, id, entry) {
        name_keys_in(entry, names);
        json_object_foreach (json_at(entry, "translations"), language, words)
            name_keys_in(words, names);
    }
    json_object_set_new(legend, "story", story);
    json_decref(scene->legend);
    scene->legend = legend;
}
