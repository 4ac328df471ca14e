#include "text/narration/effects.h"

#include "text/chinese.h"
#include "text/grammar.h"
#include "text/terms.h"

static const json_t *effect_rules(const json_t *legend, const char *id)
{
    return legend_figures(legend, "effects", id);
}

bool figures_mention(const json_t *figures, const char *key)
{
    const char *name = NULL;
    json_t *part = NULL;

    json_object_foreach ((json_t *)figures, name, part)
        if (strcmp(name, key) == 0 || figures_mention(part, key))
            return true;
    JSON_EACH (part, figures)
        if (figures_mention(part, key))
            return true;
    return false;
}

static bool takes_turns_away(const json_t *effect_entry)
{
    static const char *const FLAGS[] = {"rooted", "asleep", "afraid", "charmed", "frenzied"};

    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        if (json_lists(json_at(effect_entry, "flags"), FLAGS[i]))
            return true;
    return json_text_is(effect_entry, "mechanism", "stun");
}

bool effect_decides_turns(const json_t *legend, const char *id)
{
    const json_t *effect_entry = effect_rules(legend, id);

    return takes_turns_away(effect_entry) || json_lists(json_at(effect_entry, "flags"), "invulnerable") ||
           json_amount(effect_entry, "traits.vulnerability") < 0 || json_text_is(effect_entry, "mechanism", "absorb");
}

bool effect_does_damage(const json_t *legend, const char *id)
{
    return figures_mention(effect_rules(legend, id), "damage") || json_at(effect_rules(legend, id), "damage_percent");
}

bool effect_is_harmful(const json_t *legend, const char *id)
{
    const json_t *effect_entry = effect_rules(legend, id);

    return effect_does_damage(legend, id) || takes_turns_away(effect_entry) ||
           json_amount(effect_entry, "traits.speed") < 0 || json_amount(effect_entry, "traits.power") < 0 ||
           json_amount(effect_entry, "traits.recovery") < 0 || json_amount(effect_entry, "traits.vulnerability") > 0;
}

bool effect_is_respite(const json_t *legend, const char *id)
{
    const char *earlier = NULL;
    json_t *effect_entry = NULL;

    json_object_foreach (json_at(legend, "rulebook.effects"), earlier, effect_entry)
        if (json_text_is(effect_entry, "becomes", id) && takes_turns_away(effect_entry))
            return !effect_is_harmful(legend, id);
    return false;
}

bool effect_is_wound(const json_t *legend, const char *id)
{
    return (json_text_is(legend, "rulebook.body.arms.wound", id) ||
            json_text_is(legend, "rulebook.body.legs.wound", id)) &&
           !takes_turns_away(effect_rules(legend, id));
}

Phrase effect_state(const json_t *legend, const char *id, bool on_monster)
{
    const char *mechanism = json_text(effect_rules(legend, id), "mechanism");

    /* Not every monster has arms and legs to break. */
    if (effect_is_wound(legend, id))
        return printable(!on_monster                                            ? ""
                         : json_text_is(legend, "rulebook.body.legs.wound", id) ? _("lamed")
                                                                                : _("maimed"));
    /* The other mechanisms have sentences of their own. */
    return *mechanism && strcmp(mechanism, "stun") != 0 ? printable("")
                                                        : state_word(legend_name(legend, "effects", id).text);
}

Phrase in_brackets(const char *notes)
{
    return phrase_with(*notes ? _(" ({notes})") : "", "notes", notes, NULL);
}

Phrase effect_figures(const json_t *legend, const char *id)
{
    static const char *const TRAITS[][2] = {{"traits.attack", N_("{change} attack")},
                                            {"traits.power", N_("{change}% attack")},
                                            {"traits.defense", N_("{change} defence")},
                                            {"traits.speed", N_("{change}% speed")},
                                            {"traits.vulnerability", N_("{change}% damage taken")}};
    Phrase notes = {""};

    for (int i = 0; i < COUNT_OF(TRAITS); i++) {
        const Amount change = json_amount(effect_rules(legend, id), TRAITS[i][0]);

        if (change)
            phrase_list(&notes, phrase_with(_(TRAITS[i][1]), "change", signed_numeral(change).text, NULL).text);
    }
    return in_brackets(notes.text);
}

Phrase effect_states(const json_t *legend, const json_t *ids, bool on_monster, bool as_news)
{
    const json_t *id = NULL;
    Phrase list = {""};

    JSON_EACH (id, ids) {
        const bool harmful = effect_is_harmful(legend, json_text(id, ""));
        Phrase state = effect_state(legend, json_text(id, ""), on_monster);

        if (language_is_chinese())
            state = as_news && json_array_size(ids) == 1 ? chinese_effect_news(state.text, harmful)
                                                         : chinese_effect_verb(state.text, harmful);
        phrase_add(&state, effect_figures(legend, json_text(id, "")).text);
        /* 和 joins only nouns. */
        if (language_is_chinese() && id_index > 0 && id_index + 1 == json_array_size(ids))
            list = phrase_with("{list}并{part}", "list", list.text, "part", state.text, NULL);
        else
            list_join(&list, state.text, id_index, json_array_size(ids));
    }
    return list;
}

Phrase effect_as_cause(const json_t *legend, const char *id)
{
    const Phrase name = legend_name(legend, "effects", id);
    const char *type = json_text(effect_rules(legend, id), "damage_type");
    const size_t length = strlen(name.text);

    return *type && length > 2 && strcmp(name.text + length - 2, "ed") == 0 ? term(type) : name;
}
