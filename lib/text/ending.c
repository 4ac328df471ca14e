#include "text/ending.h"

#include "text/build.h"
#include "text/sheet.h"
#include "text/status.h"

bool victory_awaits_choice(const Scene *scene)
{
    return scene_mode_is(scene, "choose") && !json_is_object(json_at(scene->state, "error")) &&
           json_text_is(scene->state, "command", "leave");
}

void tell_early_victory(const Scene *scene, Lines *lines)
{
    const char *id = NULL;
    json_t *beat = NULL;

    json_object_foreach (json_at(scene->legend, "rulebook.story"), id, beat)
        if (json_is_true(json_at(beat, "victory")) && !scene_lists(scene, "story", id))
            lines_add(lines, MAGENTA, entry_text(legend_entry(scene->legend, "story", id), "description").text);
    sheet_outcome(scene, lines);
}

static Phrase list_unused(const Scene *scene)
{
    const Amount gold = json_amount(scene->state, "player.gold");
    const json_t *skill = NULL;
    Phrase list = describe_build(scene, BUILD_SUPPLIES);

    JSON_EACH (skill, json_at(scene->state, "player.skills"))
        if (json_at(skill, "slot") && !json_amount(skill, "cooldown") && !describe_lack(scene, skill).text[0])
            phrase_list(&list, phrase_with(_("{name} (was ready)"), "name",
                                           legend_name(scene->legend, "skills", json_text(skill, "id")).text, NULL)
                                   .text);
    if (gold)
        phrase_list(&list, phrase_with(_("{price} gold"), "price", numeral(gold).text, NULL).text);
    return list;
}

static void add_list(const char *name, Phrase list, Style style, Lines *lines)
{
    if (list.text[0])
        lines_add_row(lines, 0, style, name, list.text, NULL);
}

void tell_last_build(const Scene *scene, Lines *lines)
{
    add_list(_("gear"), describe_build(scene, BUILD_GEAR), PLAIN, lines);
    add_list(_("skills"), describe_build(scene, BUILD_SKILLS), PLAIN, lines);
    if (scene_mode_is(scene, "dead"))
        add_list(_("left unused"), list_unused(scene), YELLOW, lines);
}
