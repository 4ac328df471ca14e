/* The parts of a blow's sentence: "You {hit the rat} for {7}{ (2 resisted)}{, killing it (+2 gold)}." */
#include "text/chinese.h"
#include "text/grammar.h"
#include "text/narration/effects.h"
#include "text/narration/event_details.h"
#include "text/narration/stages.h"
#include "text/terms.h"

enum { MOST_FIGURES = 4, VITAL_PERCENT = 100 };

static Amount group_sum(const json_t *group, const char *key)
{
    const json_t *member = NULL;
    Amount sum = 0;

    JSON_EACH (member, group)
        sum =
            amount_add(sum, json_is_true(json_object_get(member, key)) + json_amount(json_object_get(member, key), ""));
    return sum;
}

/* "7"; "2+3" on one victim; "5 and 4" or "5 each" on several; or "37 in all". */
static Phrase list_figures(const json_t *legend, const json_t *group, const json_t *event)
{
    const size_t count = json_array_size(group);
    const bool one_victim = !event_victim(event) || !json_is_true(json_at(event, "plural"));
    const json_t *member = NULL;
    Phrase list = {""};
    bool each = !one_victim && name_monsters(legend, group, true, &list) == (int)count;

    JSON_EACH (member, group)
        each &= events_agree(member, event, "damage");
    if (each)
        return phrase(NULL, _("{damage} each"), event);
    if (count > MOST_FIGURES || (count > 1 && one_victim && event_is(event, "suffer")))
        return phrase_with(one_victim ? "{total}" : _("{total} in all"), "total",
                           numeral(group_sum(group, "damage")).text, NULL);
    JSON_EACH (member, group) {
        const char *pattern = member_index == 0          ? "{figure}"
                              : one_victim               ? "{figures}+{figure}"
                              : member_index + 1 < count ? _("{figures}, {figure}")
                                                         : _("{figures} and {figure}");

        list = phrase_with(pattern, "figures", list.text, "figure", numeral(json_amount(member, "damage")).text, NULL);
    }
    return list;
}

static void gather_types(const json_t *part, json_t *types)
{
    const char *key = NULL;
    json_t *value = NULL;

    if (json_object_get(part, "damage"))
        json_object_set_new(types, json_text(json_object_get(part, "type"), ""), json_true());
    if (json_object_get(part, "parts"))
        json_object_update(types, json_object_get(part, "parts"));
    json_object_foreach ((json_t *)part, key, value)
        gather_types(value, types);
    JSON_EACH (value, part)
        gather_types(value, types);
}

static const json_t *worn_blow(const Scene *scene, const char *slot)
{
    const json_t *stack = NULL;

    JSON_EACH (stack, json_at(scene->state, "player.pack")) {
        const json_t *worn = legend_figures(scene->legend, "items", json_text(stack, "kind"));

        if (json_is_true(json_at(stack, "worn")) && json_text_is(worn, "slot", slot))
            return json_at(worn, "blow");
    }
    return NULL;
}

/* The part of the rules that the blow came from. */
static const json_t *source_rules(const Scene *scene, const json_t *event)
{
    static const char *const SOURCES[][2] = {{"tile", "tiles"}, {"hazard", "hazards"}, {"skill", "skills"},
                                             {"move", "moves"}, {"item", "items"},     {"affix", "affixes"}};
    const char *attacker = json_text(event, event_victim(event) ? "other_kind" : "kind");
    const json_t *monster_entry = legend_figures(scene->legend, "enemies", attacker);
    const bool by_weapon = json_text_is(event, "by", "melee") || json_text_is(event, "by", "shot");

    for (int i = 0; !by_weapon && i < COUNT_OF(SOURCES); i++)
        if (json_at(event, SOURCES[i][0]))
            return legend_figures(scene->legend, SOURCES[i][1], json_text(event, SOURCES[i][0]));
    if (json_text_is(event, "by", "nature"))
        return json_at(monster_entry, "on");
    if (!by_weapon || *attacker || json_at(event, "indirect"))
        return by_weapon ? json_at(monster_entry, "blow") : NULL;
    return worn_blow(scene, json_text_is(event, "by", "melee") ? "weapon" : "ammo");
}

/* An event does not give its type of damage, but its source may have only one. Else it is empty. */
static Phrase damage_type(const Scene *scene, const json_t *event)
{
    json_t *types = json_object();

    gather_types(source_rules(scene, event), types);
    const Phrase type = printable(json_object_size(types) == 1 ? json_object_iter_key(json_object_iter(types)) : "");

    json_decref(types);
    return type;
}

/* With no type, whether it wards off everything; else whether it resists that type, or, for a sign of -1, invites it.
 */
static bool effect_explains(const json_t *legend, const char *id, const char *type, int sign)
{
    const json_t *effect_entry = legend_figures(legend, "effects", id);

    if (!type)
        return json_lists(json_at(effect_entry, "flags"), "invulnerable");
    return sign * json_amount(json_object_get(json_at(effect_entry, "resist"), type), "") > 0;
}

/* The name of such an effect, which the victim has or lost in this turn; or empty. */
static Phrase victims_effect(const Scene *scene, const json_t *blow, const char *type, int sign)
{
    const json_t *bearer =
        event_victim(blow) ? scene_enemy(scene, event_victim(blow)) : json_at(scene->state, "player");
    const json_t *effect = NULL;
    const json_t *event = NULL;

    JSON_EACH (effect, json_at(bearer, "effects"))
        if (effect_explains(scene->legend, json_text(effect, "id"), type, sign))
            return legend_name(scene->legend, "effects", json_text(effect, "id"));
    JSON_EACH (event, json_at(scene->state, "events"))
        if (event_is(event, "effect_end") && event_victim(event) == event_victim(blow) &&
            effect_explains(scene->legend, json_text(event, "effect"), type, sign))
            return legend_name(scene->legend, "effects", json_text(event, "effect"));
    return printable("");
}

static void note_resistance(const Scene *scene, const json_t *event, Amount amount, int sign, Phrase *notes)
{
    if (!amount)
        return;
    const Phrase type = damage_type(scene, event);
    const bool several = event_victim(event) && json_is_true(json_at(event, "plural"));
    const Phrase cause = several ? printable("") : victims_effect(scene, event, type.text, sign);
    const char *resisted = type.text[0] ? _("{amount} {type} damage resisted") : _("{amount} resisted");
    /* A sum over several victims would explain none of their figures. */
    const char *added = several        ? _("a weakness")
                        : type.text[0] ? _("includes +{amount}, weak to {type}")
                                       : _("includes +{amount} from a weakness");

    phrase_list(notes, cause.text[0]
                           ? phrase_with(_("{name}: {description}"), "name", cause.text, "description", "", NULL).text
                           : "");
    phrase_add(notes, phrase_with(sign > 0 ? resisted : added, "amount", numeral(amount).text, "type",
                                  term(type.text).text, NULL)
                          .text);
}

/* `told` has the type of damage that each victim's note has named, which is empty if that was not known. */
static void tell_once(const Scene *scene, json_t *group, const char *key, json_t *told)
{
    json_t *member = NULL;
    bool is_news = false;

    JSON_EACH (member, group) {
        if (!json_at(member, key))
            continue;
        const Phrase victim = numeral(event_victim(member));
        const Phrase type = damage_type(scene, member);
        const char *known = json_string_value(json_object_get(told, victim.text));

        is_news |= !known || (*known && *type.text && strcmp(known, type.text) != 0);
        if (!known || *type.text)
            event_set_words(told, victim.text, type.text);
    }
    if (!is_news)
        JSON_EACH (member, group)
            json_object_del(member, key);
}

void drop_repeated_resistances(const Scene *scene, json_t *groups)
{
    static const char *const KEYS[] = {"resisted", "weakness"};
    json_t *group = NULL;

    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        json_t *told = json_object();

        JSON_EACH (group, groups)
            tell_once(scene, group, KEYS[i], told);
        json_decref(told);
    }
}

static void note_figure(const char *pattern, Amount amount, Phrase *notes)
{
    if (amount)
        phrase_list(notes, phrase_with(pattern, "amount", numeral(amount).text, NULL).text);
}

static Phrase describe_extra(const json_t *legend, const json_t *event, bool alone)
{
    const Phrase name = phrase(legend, json_at(event, "affix") ? "{affix}" : "{item}", event);

    return phrase_with(alone ? _("{amount} from {name}") : _("+{amount} from {name}"), "amount",
                       numeral(json_amount(event, "damage")).text, "name", name.text, NULL);
}

static Phrase list_notes(const Scene *scene, const json_t *group, const json_t *event)
{
    const json_t *body_part = json_object_get(json_at(scene->legend, "rulebook.body"), json_text(event, "part"));
    const bool alone = json_array_size(group) == 1;
    const json_t *member = NULL;
    Amount criticals = 0;
    Phrase notes = {""};

    JSON_EACH (member, group)
        criticals += json_text_is(member, "grade", "critical");
    if (event_is(event, "dodge") && !json_is_true(json_at(event, "plural")))
        note_figure(_("{amount} times"), alone ? 0 : (Amount)json_array_size(group), &notes);
    note_figure(_("{amount} critical"), alone ? 0 : criticals, &notes);
    /* A slime has no head, but every monster has some place where a blow hurts most. */
    if (alone && event_victim(event) && json_amount(body_part, "percent") > VITAL_PERCENT)
        phrase_list(&notes, _("a vital spot"));
    note_figure(alone ? _("partly blocked") : _("{amount} partly blocked"), group_sum(group, "blocked"), &notes);
    note_resistance(scene, event, group_sum(group, "resisted"), 1, &notes);
    note_resistance(scene, event, group_sum(group, "weakness"), -1, &notes);
    JSON_EACH (member, json_at(event, "extras"))
        phrase_list(&notes, describe_extra(scene->legend, member, event_is(event, "push")).text);
    note_figure(_("your shield takes {amount}"), group_sum(group, "absorbed"), &notes);
    if (event_is_harm(event) && json_amount(event, "damage") == 0 && victims_effect(scene, event, NULL, 0).text[0])
        phrase_list(&notes, victims_effect(scene, event, NULL, 0).text);
    note_figure(_("costing you {amount} HP"), group_sum(group, "cost"), &notes);
    return in_brackets(notes.text);
}

static Phrase name_victim(const json_t *group, const json_t *event)
{
    if (event_victim(event))
        return printable(json_text(event, "who"));
    if (json_array_size(group) == 1 && json_at(event, "part"))
        return phrase_with(_("your {part}"), "part", term(json_text(event, "part")).text, NULL);
    return printable(_("you"));
}

static void add_verbs(const json_t *group, json_t *event)
{
    static const char *const VERBS[][2] = {{"graze", N_("[grazes|graze] {whom}")},
                                           {"good", N_("[hits|hit] {whom} hard")},
                                           {"critical", N_("critically [hits|hit] {whom}")}};
    const Phrase whom = name_victim(group, event);
    const char *pattern = _("[hits|hit] {whom}");

    if (json_array_size(group) > 1)
        json_object_del(event, "grade");
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (json_text_is(event, "grade", VERBS[i][0]))
            pattern = _(VERBS[i][1]);
    const bool many_attackers = json_at(event, "source")
                                    ? noun_is_plural(json_text(event, "source"))
                                    : !event_victim(event) && json_is_true(json_at(event, "plural"));

    event_set_words(event, "whom", whom.text);
    event_set_words(event, "hit", phrase_with(pattern_agreed(pattern, true).text, "whom", whom.text, NULL).text);
    event_set_words(event, "hits",
                    phrase_with(pattern_agreed(pattern, many_attackers).text, "whom", whom.text, NULL).text);
}

Phrase describe_rewards(const json_t *group)
{
    Phrase rewards = {""};

    note_figure(_("+{amount} XP"), group_sum(group, "xp"), &rewards);
    note_figure(_("+{amount} gold"), group_sum(group, "gold"), &rewards);
    return rewards;
}

/* `leaving` ends a sentence about the attacker, and `fate` one about the victim. */
static void set_endings(json_t *event, const char *leaving, const char *fate, const char *whom, const char *result)
{
    const bool plural = json_is_true(json_at(event, "plural"));
    Phrase endings[] = {printable(json_text(event, "leaving")), printable(json_text(event, "fate"))};
    const char *patterns[] = {leaving, fate};

    for (int i = 0; i < COUNT_OF(endings); i++)
        phrase_add(&endings[i],
                   phrase_with(pattern_agreed(patterns[i], plural).text, "whom", whom, "result", result, NULL).text);
    event_set_words(event, "leaving", endings[0].text);
    event_set_words(event, "fate", endings[1].text);
}

static void add_deaths(const json_t *legend, const json_t *dead, bool all, bool has_twin, json_t *event)
{
    const Phrase rewards = in_brackets(describe_rewards(dead).text);
    const json_t *member = NULL;
    bool things = true;
    Phrase names;

    if (name_monsters(legend, dead, !has_twin, &names) == 1 && has_twin && language_is_chinese())
        names = phrase_with("其中 {one}", "one", chinese_counted(names.text, 1).text, NULL);
    JSON_EACH (member, dead)
        things &= kind_is_thing(legend, json_text(member, "kind"));
    event_set_flag(event, "killed", true);
    if (all && things)
        set_endings(event, _(", destroying [it|them]{result}"), _(" and [is|are] destroyed{result}"), "", rewards.text);
    else if (all)
        set_endings(event, _(", killing [it|them]{result}"), _(" and [dies|die]{result}"), "", rewards.text);
    else
        set_endings(event, things ? _(", destroying {whom}{result}") : _(", killing {whom}{result}"),
                    things ? _(", which destroys {whom}{result}") : _(", which kills {whom}{result}"), names.text,
                    rewards.text);
}

/* Nobody kills a statue. */
static void add_deaths_by_sort(const json_t *legend, const json_t *dead, bool all, bool has_twin, json_t *event)
{
    json_t *sorts[] = {json_array(), json_array()};
    json_t *member = NULL;

    JSON_EACH (member, dead)
        json_array_append(sorts[kind_is_thing(legend, json_text(member, "kind"))], member);
    for (int i = 0; i < COUNT_OF(sorts); i++) {
        if (json_array_size(sorts[i]))
            add_deaths(legend, sorts[i], all && json_array_size(sorts[i]) == json_array_size(dead), has_twin, event);
        json_decref(sorts[i]);
    }
}

static void add_outcome(const json_t *legend, const json_t *group, json_t *event)
{
    json_t *dead = json_array();
    json_t *living = json_array();
    json_t *member = NULL;
    Phrase names;

    JSON_EACH (member, group)
        json_array_append(json_at(member, "killed") ? dead : living, member);
    const json_t *inflicts = json_at(json_array_get(living, 0), "inflicts");
    const bool some = json_array_size(dead) > 0;
    const bool all = some && (int)json_array_size(dead) == name_monsters(legend, group, true, &names);
    const Phrase states = effect_states(legend, inflicts, event_victim(event), false);

    /* Of two wolves, "a wolf" dies. */
    bool has_twin = false;

    JSON_EACH (member, living)
        has_twin |= events_agree(member, json_array_get(dead, 0), "kind");
    name_monsters(legend, living, !has_twin, &names);
    if (some)
        add_deaths_by_sort(legend, dead, all, has_twin, event);
    if (inflicts && !event_victim(event))
        set_endings(event, _(", leaving you {result}"), "", "", states.text);
    else if (inflicts && !some)
        set_endings(event, _(", leaving [it|them] {result}"), _(" and [is|are] {result}"), "", states.text);
    else if (inflicts && !all)
        set_endings(event, _(" and leaving {whom} {result}"), _(" and leaves {whom} {result}"), names.text,
                    states.text);
    json_decref(dead);
    json_decref(living);
}

/* A tile that hurts only when something strikes it, as water does under lightning. */
static bool conducts(const json_t *legend, const json_t *event)
{
    const json_t *figures = legend_figures(legend, "tiles", json_text(event, "tile"));

    return figures_mention(json_at(figures, "on.exposed"), "damage") &&
           !figures_mention(json_at(figures, "on.step"), "damage") &&
           !figures_mention(json_at(figures, "on.turn"), "damage");
}

void add_blow_details(const Scene *scene, const json_t *group, json_t *event)
{
    if (conducts(scene->legend, event) && damage_type(scene, event).text[0])
        event_set_words(event, "source",
                        phrase_with(_("{type} in the {name}"), "type", term(damage_type(scene, event).text).text,
                                    "name", json_text(event, "source"), NULL)
                            .text);
    event_set_flag(event, "wreck",
                   json_text_is(event, "by", "nature") && strcmp(damage_type(scene, event).text, "blunt") == 0 &&
                       kind_is_thing(scene->legend, json_text(event, event_victim(event) ? "other_kind" : "kind")));
    if (json_at(event, "obstacle"))
        event_set_words(event, "obstacle", legend_name(scene->legend, "tiles", json_text(event, "obstacle")).text);
    event_set_words(event, "figures", list_figures(scene->legend, group, event).text);
    event_set_number(event, "damage", group_sum(group, "damage"));
    event_set_words(event, "notes", list_notes(scene, group, event).text);
    add_verbs(group, event);
    add_outcome(scene->legend, group, event);
    /* After "both take 3", a fate would seem to be that of both. */
    event_set_flag(event, "evenly",
                   json_array_size(group) == 1 && json_at(event, "dealt") && !json_text(event, "fate")[0] &&
                       json_amount(event, "dealt") == json_amount(event, "damage"));
}
