#include "text/narrate.h"

#include "text/chinese.h"
#include "text/narration/event_details.h"
#include "text/narration/stages.h"
#include "text/obstacles.h"

/* The one monster of a sentence, which the next may call "it"; or 0. A boss is somebody, and keeps its name. */
static Amount sole_monster(const json_t *legend, const json_t *event)
{
    const bool is_boss = kind_is_boss(legend, json_text(event, "kind"));

    return is_boss || json_at(event, "foe") || json_at(event, "killed") || event_is(event, "kill") ||
                   json_is_true(json_at(event, "plural"))
               ? 0
               : json_amount(event, "enemy");
}

/* With two about, "it" could be either, for a crowded screen leaves sentences out. Chinese logs repeat the name. */
static bool allows_pronoun(const json_t *events)
{
    const json_t *event = NULL;
    Amount only = 0;

    JSON_EACH (event, events) {
        const Amount id = json_amount(event, "enemy");

        if (json_at(event, "other") || (id && only && id != only))
            return false;
        only = id ? id : only;
    }
    return !language_is_chinese();
}

/* After "killing the wolf", the next wolf is "another". */
static void mark_successor(const json_t *before, const json_t *group)
{
    const json_t *dead = json_array_get(before, 0);
    json_t *event = json_array_get(group, 0);

    if (json_array_size(before) == 1 && json_array_size(group) == 1 &&
        (json_at(dead, "killed") || event_is(dead, "kill")) && events_agree(dead, event, "kind") &&
        events_agree(dead, event, "ally") && !events_agree(dead, event, "enemy") && !json_at(event, "other"))
        event_set_flag(event, "another", true);
}

void narrate_events(const Scene *scene, const json_t *events, Lines *lines)
{
    json_t *news = events_without_noise(scene, events);
    json_t *folded = events_folded(scene, news);
    json_t *groups = events_grouped(folded);
    const json_t *group = NULL;
    const bool pronouns = allows_pronoun(folded);
    Amount named = 0;

    drop_repeated_resistances(scene, groups);
    JSON_EACH (group, groups) {
        mark_successor(json_array_get(groups, group_index - 1), group);
        json_t *event = group_with_details(scene, group, pronouns ? named : 0);
        const int told = lines->count;

        tell_details(scene->legend, event, lines);
        if (lines->count > told)
            named = sole_monster(scene->legend, event);
        json_decref(event);
    }
    json_decref(groups);
    json_decref(folded);
    json_decref(news);
}

void narrate_event(const json_t *legend, const json_t *event, Lines *lines)
{
    json_t *events = json_pack("[O*]", event);

    narrate_events(&(Scene){.legend = (json_t *)legend}, events, lines);
    json_decref(events);
}

void narrate(const Scene *scene, Lines *lines)
{
    const json_t *event = scene_event(scene, "stop");

    if (json_is_object(json_at(scene->state, "error")))
        lines_add(lines, YELLOW, narrate_refusal(scene).text);
    if (json_at(scene->state, "loaded"))
        lines_add(lines, BOLD, _("Welcome back."));
    if (json_amount(scene->state, "events_omitted"))
        lines_add(
            lines, FAINT,
            scene_phrase(scene, _("Too much happened to tell it all: {events_omitted} events are left out.")).text);
    if (event && json_text_is(scene->state, "command", "rest"))
        lines_add(
            lines, PLAIN,
            phrase(NULL,
                   json_amount(event, "turns") == 1 ? _("You rest for a turn.") : _("You rest for {turns} turns."),
                   event)
                .text);
    narrate_events(scene, json_at(scene->state, "events"), lines);
    if (json_text_is(event, "by", "trap") && describe_trap_in_way(scene).text[0])
        lines_add(lines, YELLOW, describe_trap_in_way(scene).text);
}
