#include "text/story.h"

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
    const char *id = NULL;
    json_t *tip = NULL;

    lines_add_heading(lines, _("Tips"));
    json_object_foreach (json_at(legend, "tips"), id, tip)
        lines_add_row(lines, 0, PLAIN, entry_text(tip, "name").text, entry_text(tip, "description").text, NULL);
    lines_add_row(lines, 0, PLAIN, _("Saving"), _("Every turn is saved as it is played, so quitting loses nothing."),
                  NULL);
}
