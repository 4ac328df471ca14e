#include "text/build.h"

#include "text/describe.h"
#include "text/sheet.h"

const char *build_part_name(BuildPart part)
{
    static const char *const NAMES[] = {N_("Gear"), N_("Skills"), N_("Supplies")};

    return _(NAMES[part]);
}

/* Spare gear and spent wands are in none. */
static bool stack_is_in(const Scene *scene, const json_t *stack, BuildPart part)
{
    const json_t *figures = legend_figures(scene->legend, "items", json_text(stack, "kind"));

    if (json_is_true(json_at(stack, "worn")) || json_is_true(json_at(figures, "passive")))
        return part == BUILD_GEAR;
    return part == BUILD_SUPPLIES && !json_at(figures, "slot") && !json_is_true(json_at(stack, "empty"));
}

static Phrase name_skill(const Scene *scene, const json_t *skill)
{
    return json_amount(skill, "level") > 1 ? skill_title(scene, skill)
                                           : legend_name(scene->legend, "skills", json_text(skill, "id"));
}

void list_build(const Scene *scene, BuildPart part, Lines *names)
{
    const json_t *held = NULL;

    JSON_EACH (held, json_at(scene->state, "player.pack"))
        if (stack_is_in(scene, held, part))
            lines_add_choice(names, legend_glyph(scene->legend, "items", json_text(held, "kind")),
                             entry_style(legend_entry(scene->legend, "items", json_text(held, "kind"))),
                             describe_item(scene, held).text);
    JSON_EACH (held, json_at(scene->state, "player.skills"))
        if (part == BUILD_SKILLS && json_at(held, "slot"))
            lines_add_choice(names, '0' + (int)between(1, 9, json_amount(held, "slot")), CYAN,
                             name_skill(scene, held).text);
    JSON_EACH (held, json_at(scene->state, "player.skills"))
        if (part == BUILD_SKILLS && !json_at(held, "slot"))
            lines_add_choice(names, '-', CYAN, name_skill(scene, held).text);
}

Phrase describe_build(const Scene *scene, BuildPart part)
{
    Lines names = {0};
    Phrase list = {""};

    list_build(scene, part, &names);
    for (int i = 0; i < names.count; i++)
        phrase_list(&list, names.list[i].text);
    lines_free(&names);
    return list;
}
