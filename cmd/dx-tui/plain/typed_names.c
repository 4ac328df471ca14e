#include "dx-tui/plain/typed_names.h"

#include "text/describe.h"
#include "text/inventory.h"
#include "text/places.h"

#include <strings.h>

/* A name ends at the aim, at the item that it is used on, or at a direction. */
static Phrase leading_name(const char *words)
{
    Phrase name = printable(words);

    for (char *space = strchr(name.text, ' '); space; space = strchr(space + 1, ' '))
        if (command_has_verb(space + 1, "at") || command_has_verb(space + 1, "on") ||
            names_find(DIRECTION_NAMES, space + 1) >= 0) {
            *space = '\0';
            break;
        }
    return name;
}

typedef enum { FIT_NONE, FIT_PART, FIT_WHOLE } Fit;

static Fit fit_of(const char *name, const char *words)
{
    if (strcasecmp(name, words) == 0)
        return FIT_WHOLE;
    return name_has_words(name, words) ? FIT_PART : FIT_NONE;
}

static Fit fit_of_stack(const Scene *scene, const json_t *stack, const char *words)
{
    const Fit of_kind = fit_of(legend_name(scene->legend, "items", json_text(stack, "kind")).text, words);

    return of_kind ? of_kind : fit_of(describe_item(scene, stack).text, words);
}

static Fit best_fit(const Scene *scene, const char *words)
{
    const json_t *stack = NULL;
    Fit best = FIT_NONE;

    JSON_EACH (stack, json_at(scene->state, "player.pack"))
        if (fit_of_stack(scene, stack, words) > best)
            best = fit_of_stack(scene, stack, words);
    return best;
}

bool pack_has_name(const Scene *scene, const char *words)
{
    return best_fit(scene, words) != FIT_NONE;
}

/* From 1; or 0, with the reason in `lines`. */
static Amount place_in_pack(const Scene *scene, Lines *lines, const char *words)
{
    const Fit best = best_fit(scene, words);
    const json_t *stack = NULL;
    Phrase list = {""};
    Amount place = 0;
    int count = 0;

    JSON_EACH (stack, json_at(scene->state, "player.pack"))
        if (best && fit_of_stack(scene, stack, words) == best) {
            place = (Amount)stack_index + 1;
            count++;
            phrase_list(&list, phrase_with("{number}) {name}", "number", numeral(place).text, "name",
                                           describe_carried(scene, stack).text, NULL)
                                   .text);
        }
    if (count == 1)
        return place;
    lines_add(lines, PLAIN,
              phrase_with(count ? _("Several things in your pack have that name: {list}")
                                : _("Nothing in your pack has that name. Type pack for the list."),
                          "list", list.text, NULL)
                  .text);
    return 0;
}

/* `words` is the part of `line` that starts with a name or a number. */
static Phrase number_item(const Scene *scene, Lines *lines, const char *line, const char *words)
{
    Phrase numbered = printable(line);

    if (strchr("0123456789-+", *words))
        return numbered;
    const Phrase name = leading_name(words);
    const Amount place = place_in_pack(scene, lines, name.text);

    numbered.text[words - line] = '\0';
    phrase_add(&numbered, numeral(place).text);
    phrase_add(&numbered, words + strlen(name.text));
    return place ? numbered : printable("");
}

/* The skill whose whole name is all of `name`, or the longest start of it that leaves the name of a foe. */
static const json_t *skill_named(const Scene *scene, const char *name, size_t *length)
{
    const json_t *skill = NULL;
    const json_t *best = NULL;

    *length = 0;
    JSON_EACH (skill, json_at(scene->state, "player.skills")) {
        const Phrase own = legend_name(scene->legend, "skills", json_text(skill, "id"));
        const size_t end = strlen(own.text);

        if (json_at(skill, "slot") && end > *length && strncasecmp(own.text, name, end) == 0 &&
            (!name[end] || (name[end] == ' ' && !strchr("0123456789", name[end + 1]) && !pack_has_name(scene, name)))) {
            *length = end;
            best = skill;
        }
    }
    return best;
}

/* Only by its whole name, and never in place of a command that the state lists. */
static Phrase number_skill(const Scene *scene, const char *act)
{
    const bool has_verb = strchr(act, ' ') && (command_has_verb(act, "use") || command_has_verb(act, "skill"));
    const char *words = has_verb ? strchr(act, ' ') + 1 : act;
    const Phrase name = leading_name(words);
    size_t length = 0;
    const json_t *skill = skill_named(scene, name.text, &length);

    if (!skill || scene_lists(scene, "actions", act) || (has_verb && best_fit(scene, name.text) == FIT_WHOLE))
        return printable(act);
    return phrase_with("skill {slot}{rest}", "slot", numeral(json_amount(skill, "slot")).text, "rest", words + length,
                       NULL);
}

static Phrase number_act(const Scene *scene, Lines *lines, const char *typed)
{
    static const char *const ITEM_VERBS[] = {"use", "equip", "drop", "throw", "item", NULL};
    Phrase act = json_at(scene->legend, LEGEND_TILE_AIM) ? number_skill(scene, typed) : printable(typed);
    Phrase verb = act;

    verb.text[strcspn(verb.text, " ")] = '\0';
    if (!json_at(scene->legend, LEGEND_PACK) || !strchr(act.text, ' '))
        return act;
    if (names_find(ITEM_VERBS, verb.text) >= 0)
        act = number_item(scene, lines, act.text, strchr(act.text, ' ') + 1);
    const char *on = strstr(act.text, " on ");
    const bool takes_item =
        strcmp(verb.text, "use") == 0 || strcmp(verb.text, "skill") == 0 || strchr("123456789", *verb.text);

    return on && takes_item ? number_item(scene, lines, act.text, on + strlen(" on ")) : act;
}

Phrase names_to_numbers(const Scene *scene, Lines *lines, const char *line)
{
    const Phrase clean = printable(line);

    if (strncmp(clean.text, "preview ", strlen("preview ")) != 0)
        return number_act(scene, lines, clean.text);
    const Phrase act = number_act(scene, lines, clean.text + strlen("preview "));

    return phrase_with(act.text[0] ? "preview {command}" : "", "command", act.text, NULL);
}
