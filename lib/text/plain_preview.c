#include "text/plain_preview.h"

#include "text/aim.h"
#include "text/describe.h"
#include "text/incoming.h"
#include "text/preview.h"

static Phrase previewed_command(const Scene *scene)
{
    const char *command = json_text(scene->state, "command");

    return printable(command_has_verb(command, "preview") && strchr(command, ' ') ? strchr(command, ' ') + 1 : "");
}

Phrase preview_to_follow(const Scene *scene)
{
    const Phrase act = previewed_command(scene);
    const json_t *foe = json_at(scene->state, "preview.reach") && json_at(scene->legend, LEGEND_TILE_AIM)
                            ? aim_best_foe(scene, act.text)
                            : NULL;

    return foe ? aim_command(json_text(scene->state, "command"), json_point(foe)) : printable("");
}

void tell_preview(const Scene *scene, Lines *lines)
{
    const Phrase previewed = previewed_command(scene);
    Phrase act;
    Point at;

    describe_reach(scene, lines);
    if (preview_to_follow(scene).text[0]) {
        const json_t *foe = aim_best_foe(scene, previewed.text);

        lines_add(lines, PLAIN,
                  phrase_with(_("With no place given, it goes for: {name}"), "name",
                              describe_located(scene, phrase(scene->legend, "{kind}", foe).text, json_point(foe)).text,
                              NULL)
                      .text);
        return;
    }
    const json_t *thing = aim_split(previewed.text, &act, &at) ? aim_blocker(scene, act.text, at) : NULL;

    if (thing)
        lines_add(
            lines, PLAIN,
            phrase_with(_("In the way: {name}"), "name",
                        describe_located(scene, phrase(scene->legend, "{kind}", thing).text, json_point(thing)).text,
                        NULL)
                .text);
    describe_preview(scene, lines);
    if (describe_harm_after(scene).text[0])
        lines_add(lines, PLAIN, describe_harm_after(scene).text);
}
