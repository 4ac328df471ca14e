/* Drops the events that the map shows well enough, or that undo each other. */
#include "text/narration/effects.h"
#include "text/narration/event_details.h"
#include "text/narration/stages.h"
#include "text/obstacles.h"

#include "model/rules.h"

static bool is_of_effect(const json_t *event)
{
    return event_is(event, "effect_start") || event_is(event, "effect_end");
}

/* An effect on one bearer; or, with no effect, that bearer's death. */
static Phrase key_of(const json_t *event, const char *effect)
{
    Phrase key = numeral(json_amount(event, "enemy"));

    phrase_add(&key, " ");
    phrase_add(&key, effect);
    return key;
}

/* What must be known of all the events before any is judged. */
typedef struct {
    json_t *first, *last; /* events, by key_of() */
    json_t *ended;        /* the keys of the effects that end */
    json_t *dead;         /* the keys of the monsters that have died so far */
    bool has_blows;       /* somebody is hurt, which puts small things in the shade */
    bool strolling;       /* they are of many turns, which end with no enemy in sight */
} Survey;

static Survey survey_events(const Scene *scene, const json_t *events)
{
    Survey survey = {.first = json_object(),
                     .last = json_object(),
                     .ended = json_object(),
                     .dead = json_object(),
                     .strolling = scene_event(scene, "stop") && !scene_nearest_enemy(scene)};
    json_t *event = NULL;

    JSON_EACH (event, events) {
        survey.has_blows |= event_is_harm(event);
        if (!is_of_effect(event) && !event_is(event, "kill"))
            continue;
        const Phrase key = key_of(event, json_text(event, "effect"));

        if (!json_object_get(survey.first, key.text))
            json_object_set_nocheck(survey.first, key.text, event);
        json_object_set_nocheck(survey.last, key.text, event);
        if (event_is(event, "effect_end"))
            json_object_set_nocheck(survey.ended, key.text, event);
    }
    return survey;
}

/* Such as getting wet on a walk with nobody about. */
static bool is_passing(const json_t *legend, const char *id, bool unimportant)
{
    const json_t *effect_entry = legend_figures(legend, "effects", id);

    return unimportant && !json_at(effect_entry, "mechanism") &&
           json_amount(effect_entry, "turns") <= LONGEST_PASSING_EFFECT;
}

static bool effect_is_noise(const json_t *legend, const json_t *event, const json_t *next, Survey survey)
{
    const char *id = json_text(event, "effect");
    const json_t *first = json_object_get(survey.first, key_of(event, id).text);
    const bool ends = event_is(event, "effect_end");
    const bool harmful = effect_is_harmful(legend, id);
    const bool is_net_change =
        json_object_get(survey.last, key_of(event, id).text) == event && events_agree(first, event, "type");

    if (effect_is_respite(legend, id) || kind_is_thing(legend, json_text(event, "kind")))
        return true;
    /* A further dose. */
    if (harmful && first != event && !json_object_get(survey.ended, key_of(event, id).text))
        return true;
    /* One stage of hunger gives way to another. */
    if (!json_at(event, "enemy") && ends && !json_at(next, "enemy") && json_amount(next, "turns") == LASTING)
        return true;
    if (!json_at(event, "enemy")) {
        const bool lasts_a_turn = json_amount(legend_figures(legend, "effects", id), "turns") <= 1;

        return !harmful && (!is_net_change ||
                            is_passing(legend, id, survey.strolling || (ends && (survey.has_blows || lasts_a_turn))));
    }
    if (json_object_get(survey.first, key_of(event, "").text))
        return ends || !harmful || json_object_get(survey.dead, key_of(event, "").text);
    if (ends)
        return !effect_does_damage(legend, id) && !(effect_decides_turns(legend, id) && is_net_change);
    /* A blow that it softens or sharpens will name it. */
    const bool only_resists =
        json_at(legend_figures(legend, "effects", id), "resist") && !effect_figures(legend, id).text[0];

    return !harmful && (!is_net_change || (only_resists && survey.has_blows));
}

static bool tile_is_harmless(const json_t *legend, const char *tile)
{
    const json_t *figures = legend_figures(legend, "tiles", tile);
    const json_t *flags = json_at(figures, "is");

    return *tile && legend_glyph(legend, "tiles", tile) != TILE_TRAP && !json_lists(flags, "blocks_step") &&
           !json_lists(flags, "perilous") && !json_lists(flags, "trap") &&
           !figures_mention(json_at(figures, "on.step"), "damage");
}

/* Grass that is trampled, or a puddle that dries; and in the thick of a fight, one that freezes. */
static bool tile_is_noise(const json_t *legend, const json_t *event, Survey survey)
{
    const char *tile = json_text(event, "tile");

    return tile_is_harmless(legend, json_text(event, "was")) &&
           (tile_is_bare(legend, tile) || (survey.has_blows && tile_is_harmless(legend, tile)));
}

/* Its reason has been told. With an enemy in sight, too, travel goes a step at a time. */
static bool stop_is_noise(const Scene *scene, const json_t *event)
{
    /* narrate() then says which trap it is. */
    if (json_text_is(event, "by", "trap") && describe_trap_in_way(scene).text[0])
        return true;
    if (json_text_is(event, "by", "enemy"))
        return json_amount(event, "turns") <= 1 || scene_event(scene, "notice") || scene_event(scene, "announce");
    return json_text_is(event, "by", "damage") && scene_event(scene, "hurt");
}

static bool is_noise(const Scene *scene, const json_t *event, const json_t *next, Survey survey)
{
    const json_t *legend = scene->legend;

    if (is_of_effect(event))
        return effect_is_noise(legend, event, next, survey);
    if (event_is(event, "tile"))
        return tile_is_noise(legend, event, survey);
    if (event_is(event, "stop"))
        return stop_is_noise(scene, event);
    /* It matters only while there is somebody to use the skill on, and the row of skills counts what is left. */
    if (event_is(event, "refresh"))
        return (json_object_size(survey.dead) && !scene_nearest_enemy(scene)) ||
               (survey.has_blows && json_amount(event, "cooldown"));
    /* A lesson stays on the screen, under its own title. */
    if (event_is(event, "story"))
        return json_at(legend, "teaches") != NULL;
    if (event_is(event, "heal"))
        return json_amount(event, "amount") == 0;
    if (event_is(event, "hit") && json_amount(event, "damage") == 0)
        return kind_is_thing(legend, json_text(event, "kind"));
    return event_is(event, "wait") || event_is(event, "think");
}

json_t *events_without_noise(const Scene *scene, const json_t *events)
{
    const Survey survey = survey_events(scene, events);
    json_t *kept = json_array();
    json_t *event = NULL;

    JSON_EACH (event, events) {
        if (json_is_object(event) && !is_noise(scene, event, json_array_get(events, event_index + 1), survey))
            json_array_append_new(kept, json_copy(event));
        if (event_is(event, "kill"))
            json_object_set_nocheck(survey.dead, key_of(event, "").text, event);
    }
    json_decref(survey.first);
    json_decref(survey.last);
    json_decref(survey.ended);
    json_decref(survey.dead);
    return kept;
}
