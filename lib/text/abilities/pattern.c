#include "text/abilities/wording.h"
#include "text/chinese.h"
#include "text/grammar.h"
#include "text/legend.h"
#include "text/narration/effects.h"
#include "text/terms.h"

/* The rules nest less deeply than this, but a state may come from anywhere. */
enum { MAX_DEPTH = 64, MAX_PATTERN = 256 };

static size_t count_ids(const json_t *ids)
{
    return json_is_array(ids) ? json_array_size(ids) : 1;
}

static const char *id_at(const json_t *ids, size_t place)
{
    return json_text(json_is_array(ids) ? json_array_get(ids, place) : ids, "");
}

bool effects_have_states(Teller teller, const json_t *ids)
{
    for (size_t i = 0; i < count_ids(ids); i++)
        if (!state_word(legend_name(teller.legend, "effects", id_at(ids, i)).text).text[0])
            return false;
    return true;
}

static Phrase name_in_form(Teller teller, const char *catalog, const char *id)
{
    const Phrase name = legend_name(teller.legend, catalog, id);

    if (strcmp(teller.form, "a") == 0)
        return noun_counted(name.text, 1);
    if (strcmp(teller.form, "verb") == 0)
        return chinese_effect_verb(name.text, effect_is_harmful(teller.legend, id));
    if (strcmp(teller.form, "measured") == 0)
        return phrase_with("{measure}{name}", "measure", chinese_measure_word(name.text), "name", name.text, NULL);
    if (strcmp(teller.form, "plural") == 0)
        return noun_plural(name.text);
    return strcmp(teller.form, "state") == 0 ? state_word(name.text) : name;
}

static void say_names(Teller teller, const char *catalog, const json_t *ids)
{
    json_t *names = json_array();

    for (size_t i = 0; i < count_ids(ids); i++)
        json_array_append_new(names, json_string_nocheck(name_in_form(teller, catalog, id_at(ids, i)).text));
    say_list(teller, names, say_text, teller.in_condition ? JOIN_OR : JOIN_AND);
    json_decref(names);
}

static void say_own_moves(Teller teller, const json_t *value)
{
    say_names(teller, "moves", value);
    for (size_t i = 0; i < count_ids(value); i++)
        json_object_set_new(teller.moves, id_at(value, i), json_true());
}

static void say_borrowed_moves(Teller teller, const json_t *value)
{
    say_names(teller, "moves", value);
    for (size_t i = 0; i < count_ids(value); i++)
        if (!json_object_get(teller.moves, id_at(value, i)))
            json_object_set_new(teller.moves, id_at(value, i), json_false());
}

static void say_given_effect(Teller teller, const json_t *value)
{
    say_names(teller, "effects", value);
    if (!json_object_get(teller.effects, json_text(value, "")))
        json_object_set_new(teller.effects, json_text(value, ""), json_false());
}

/* The first time that an entry gives it, and only if its damage and its modifiers are the whole of it. */
static void say_gist(Teller teller, const json_t *value)
{
    const char *id = json_text(value, "");
    const json_t *effect = rulebook_entry(teller, "effects", id);

    if (!teller.with_gists || json_is_true(json_object_get(teller.effects, id)) ||
        !guard_holds(teller, "!mechanism !damage_percent !heal_percent", effect))
        return;
    json_object_set_new(teller.effects, id, json_true());
    const json_t *on_step = json_array_get(json_at(effect, "on.step"), 0);
    json_t *parts = json_array();

    add_saying(teller,
               json_at(effect, "stacks") ? A_("[{damage:formula} damage a turn for each stack]")
                                         : A_("[{damage:formula} damage a turn]"),
               effect, parts);
    if (guard_holds(teller, "damage !damage% !if !who !chance", on_step))
        add_saying(teller,
                   guard_holds(teller, "damage.base damage.per_floor", on_step)
                       ? A_("{damage.base}+ damage for each tile moved")
                       : A_("{damage} damage for each tile moved"),
                   on_step, parts);
    if (!json_at(effect, "damage"))
        json_array_append_new(parts, said(teller, say_modifiers, effect));
    say_list(teller, parts, say_text, JOIN_COMMAS);
    json_decref(parts);
}

static void say_worn(Teller teller, const json_t *value)
{
    static const char *const ARMORED[] = {"head", "torso", "arms", "legs", NULL};
    const size_t start = teller.out->length;

    buffer_add_text(teller.out, term(json_text(value, "")).text);
    if (names_find(ARMORED, json_text(value, "")) >= 0)
        say_around(teller, start, A_("{text} armour"), NULL);
}

static const struct {
    const char *name;
    Format *format;
} FORMATS[] = {
    {"", say_figure},
    {"costs", say_costs},
    {"moves", say_own_moves},
    {"borrowed", say_borrowed_moves},
    {"given", say_given_effect},
    {"worn", say_worn},
    {"gist", say_gist},
    {"sum", say_sum},
    {"size", say_size},
    {"signed", say_signed},
    {"limit", say_limit},
    {"turns", say_turns},
    {"distance", say_tiles},
    {"formula", say_formula},
    {"charges", say_charges},
    {"steps", say_steps},
    {"inner", say_inner_steps},
    {"gain", say_gain},
    {"blow", say_blow},
    {"all", say_conditions},
    {"any", say_any_condition},
    {"area", say_area},
    {"ability", say_ability},
    {"melee", say_melee},
    {"terms", say_terms},
    {"move", say_move},
    {"modifiers", say_modifiers},
    {"flags", say_flags},
    {"types", say_types},
    {"either_type", say_either_type},
    {"means", say_means},
    {"terrain", say_terrain},
    {"behavior", say_behavior},
};

const char *translated(const char *text)
{
    char key[MAX_PATTERN];

    snprintf(key, sizeof key, "ability\004%s", text);
    const char *found = gettext(key);

    return found == key ? text : found;
}

const char *kind_of(const json_t *part)
{
    const char *key = json_object_iter_key(json_object_iter((json_t *)part));

    return key ? key : "";
}

static void say_field(Teller teller, const char *format, const json_t *value)
{
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (strcmp(FORMATS[i].name, format) == 0) {
            FORMATS[i].format(teller, value);
            return;
        }
    say_names(teller, format, value);
}

/* Ends the text at its first colon, and gives what followed. */
static char *split_at_colon(char *text)
{
    char *colon = text + strcspn(text, ":");

    if (*colon)
        *colon++ = '\0';
    return colon;
}

static void say_gap(Teller teller, char *gap, const json_t *part)
{
    const char *plural = strchr(gap, '|');

    if (plural && party_is_plural(teller.subject)) {
        buffer_add_text(teller.out, plural + 1);
    } else if (plural) {
        buffer_add(teller.out, gap, (size_t)(plural - gap));
    } else if (strcmp(gap, "text") == 0 || strcmp(gap, "means") == 0) {
        say_text(teller, json_at(part, gap));
    } else if (!say_party(teller, gap)) {
        char *format = split_at_colon(gap);

        teller.form = split_at_colon(format);
        if (json_at(part, gap))
            say_field(teller, format, json_at(part, gap));
    }
}

void say(Teller teller, const char *pattern, const json_t *part)
{
    size_t bracket = 0;
    bool lacking = false;

    if (++teller.depth > MAX_DEPTH)
        return;
    for (const char *rest = *pattern ? translated(pattern) : ""; *rest; rest++) {
        const size_t start = teller.out->length;
        char gap[MAX_TOKEN];

        if (*rest == '[') {
            bracket = start;
            lacking = false;
        } else if (*rest == ']') {
            teller.out->length = lacking ? bracket : start;
        } else if (*rest == '{' && strchr(rest, '}')) {
            snprintf(gap, sizeof gap, "%.*s", (int)strcspn(rest + 1, "}"), rest + 1);
            say_gap(teller, gap, part);
            lacking |= teller.out->length == start;
            rest = strchr(rest, '}');
        } else {
            buffer_add(teller.out, rest, 1);
        }
    }
}

void say_row(Teller teller, const Wording *table, const char *key, const json_t *part)
{
    for (const Wording *row = table; row->key; row++)
        if (strcmp(row->key, key) == 0 && guard_holds(teller, row->guard, part)) {
            say(teller, row->pattern, part);
            return;
        }
    buffer_format(teller.out, "%s?", printable(key).text);
}
