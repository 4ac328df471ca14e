#include "text/condition.h"

#include "text/describe.h"
#include "text/inventory.h"
#include "text/palettes.h"
#include "text/sheet.h"
#include "text/status.h"
#include "text/usage.h"

/* Food falls on every turn, and is told only as it passes a round figure. */
enum { FOOD_STEP = 100 };

static Phrase describe_readiness(const Scene *scene, const json_t *skill)
{
    const Phrase lack = describe_lack(scene, skill);
    const Phrase wait = phrase(NULL, json_amount(skill, "cooldown") ? _("in {cooldown}") : _("ready"), skill);

    return phrase_with("{slot}) {name} {state}", "slot", numeral(json_amount(skill, "slot")).text, "name",
                       legend_name(scene->legend, "skills", json_text(skill, "id")).text, "state",
                       lack.text[0] && !json_amount(skill, "cooldown") ? lack.text : wait.text, NULL);
}

static Phrase describe_condition(const Scene *scene)
{
    const json_t *effect = NULL;
    const json_t *skill = NULL;
    const Phrase flags = describe_flags_beyond_effects(scene->legend, json_at(scene->state, "player"));
    Counter counters[MAX_COUNTERS];
    const int count = list_counters(scene, json_at(scene->state, "player"), counters);
    Phrase condition = scene_phrase(scene, _("HP {player.hp}/{player.max_hp}"));

    if (figure_is_used(scene, "mp"))
        phrase_list(&condition, scene_phrase(scene, _("MP {player.mp}/{player.max_mp}")).text);
    JSON_EACH (effect, json_at(scene->state, "player.effects"))
        phrase_list(&condition, sheet_effect(scene, effect).text);
    for (int i = 0; i < count; i++)
        if (!counters[i].idle)
            phrase_list(&condition, describe_counter(&counters[i]).text);
    if (flags.text[0])
        phrase_list(&condition, flags.text);
    if (json_amount(scene->state, "player.aim"))
        phrase_list(&condition, scene_phrase(scene, _("Aim {player.aim}")).text);
    if (describe_ammunition(scene).text[0])
        phrase_list(&condition, describe_ammunition(scene).text);
    JSON_EACH (skill, json_at(scene->state, "player.skills"))
        if (json_at(skill, "slot"))
            phrase_list(&condition, describe_readiness(scene, skill).text);
    return condition;
}

void tell_condition(const Scene *scene, Lines *lines)
{
    lines_add(lines, PLAIN, describe_condition(scene).text);
}

void tell_situation(const Scene *scene, Lines *lines)
{
    Phrase condition = describe_condition(scene);

    phrase_list(&condition, describe_facing(scene).text);
    phrase_list(&condition, scene_phrase(scene, _("Enemies left {enemy_count}")).text);
    if (scene_is_safe(scene, scene_player(scene)))
        phrase_list(&condition, _("Safe"));
    if (scene_region(scene).text[0])
        phrase_list(&condition, scene_region(scene).text);
    lines_add(lines, PLAIN, condition.text);
}

/* An event tells what a step does to a counter. Its creeping is worth hearing only once it has run its course. */
static void add_counters(const Scene *scene, const json_t *before, Phrase *changed)
{
    Counter now[MAX_COUNTERS];
    Counter then[MAX_COUNTERS];
    const int count = min_int(list_counters(scene, json_at(scene->state, "player"), now),
                              list_counters(scene, json_at(before, "player"), then));

    for (int i = 0; i < count; i++) {
        const bool has_run_out = now[i].value != then[i].value && (now[i].value == 0 || now[i].value == now[i].most);
        if (before ? has_run_out : !now[i].idle)
            phrase_list(changed, describe_counter(&now[i]).text);
    }
}

/* The messages have told of that. */
static bool was_refreshed(const Scene *scene, const char *id)
{
    const json_t *event = NULL;

    JSON_EACH (event, json_at(scene->state, "events"))
        if (json_text_is(event, "type", "refresh") && json_text_is(event, "skill", id))
            return true;
    return false;
}

void tell_figures(const Scene *scene, const json_t *before, Lines *lines)
{
    static const char *const FIGURES[][2] = {
        {"player.hp", N_("HP {player.hp}/{player.max_hp}")}, {"player.level", N_("Level {player.level}")},
        {"player.attack", N_("attack {player.attack}")},     {"player.defense", N_("defence {player.defense}")},
        {"player.gold", N_("Gold {player.gold}")},           {"enemy_count", N_("Enemies left {enemy_count}")},
    };
    const Amount mp = json_amount(scene->state, "player.mp");
    const Amount old_mp = json_amount(before, "player.mp");
    const Amount food = json_amount(scene->state, "player.food");
    const json_t *skill = NULL;
    Phrase changed = {""};

    for (int i = 0; i < COUNT_OF(FIGURES); i++)
        if (!json_equal(json_at(scene->state, FIGURES[i][0]), json_at(before, FIGURES[i][0])) &&
            (before || !strchr(FIGURES[i][0], '.') || figure_is_used(scene, strchr(FIGURES[i][0], '.') + 1)))
            phrase_list(&changed, scene_phrase(scene, _(FIGURES[i][1])).text);
    /* MP creeps up every turn, which is not worth hearing until it is full. */
    if (mp < old_mp || (mp > old_mp && mp == json_amount(scene->state, "player.max_mp")))
        phrase_list(&changed, scene_phrase(scene, _("MP {player.mp}/{player.max_mp}")).text);
    if (food / FOOD_STEP != json_amount(before, "player.food") / FOOD_STEP)
        phrase_list(&changed, phrase_with(_("Food {food}"), "food", numeral(food).text, NULL).text);
    add_counters(scene, before, &changed);
    if (describe_ammunition(scene).text[0] &&
        strcmp(describe_ammunition(scene).text,
               describe_ammunition(&(Scene){.state = (json_t *)before, .legend = scene->legend}).text) != 0)
        phrase_list(&changed, describe_ammunition(scene).text);
    if (json_at(scene->state, "player.flags") &&
        !json_equal(json_at(scene->state, "player.flags"), json_at(before, "player.flags")))
        phrase_list(&changed, describe_flags(json_at(scene->state, "player")).text);
    JSON_EACH (skill, json_at(scene->state, "player.skills"))
        if (!json_amount(skill, "cooldown") && !was_refreshed(scene, json_text(skill, "id")) &&
            json_amount(json_find(json_at(before, "player.skills"), "id", json_text(skill, "id")), "cooldown"))
            phrase_list(&changed, phrase_with(_("{name} is ready"), "name",
                                              legend_name(scene->legend, "skills", json_text(skill, "id")).text, NULL)
                                      .text);
    if (changed.text[0])
        lines_add(lines, PLAIN, changed.text);
}
