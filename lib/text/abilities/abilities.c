#include "text/abilities/entries.h"
#include "text/chinese.h"
#include "text/legend.h"

/* An entry with none of these is as release 1 knew it, when its description had to tell everything. */
static const char *const VOCABULARY[] = {
    "do",
    "use",
    "melee",
    "on",
    "bonuses",
    "flags",
    "is",
    "opens_to",
    "spares",
    "behavior",
    "faction",
    "charges",
    "reusable",
    "passive",
    "skill",
    "per_enchant",
    "carry_limit",
    "cost",
    "resist.lightning",
    "traits.attack",
    "traits.damage",
    "traits.vulnerability",
    "traits.armor",
    "traits.stealth",
    "traits.push",
    "traits.range",
    "traits.max_hp",
    "leads_to",
    "leads_to_arena",
    "once",
};

static const struct {
    const char *catalog;
    Party self;
} BEARERS[] = {{"moves", PARTY_MONSTER},  {"enemies", PARTY_MONSTER}, {"monsters", PARTY_MONSTER},
               {"effects", PARTY_BEARER}, {"tiles", PARTY_VISITOR},   {"hazards", PARTY_VISITOR}};

static Party bearer_in(const char *catalog)
{
    for (int i = 0; i < COUNT_OF(BEARERS); i++)
        if (strcmp(BEARERS[i].catalog, catalog) == 0)
            return BEARERS[i].self;
    return PARTY_YOU;
}

/* A flask whose steps ask whether they act on the player is told of whoever drinks it or is hit by it. */
static bool is_for_anyone(const json_t *entry)
{
    const json_t *step = NULL;

    JSON_EACH (step, json_at(entry, "use.do"))
        if (json_at(entry, "fragile") && json_at(json_array_get(json_at(step, "if"), 0), "player"))
            return true;
    return false;
}

static bool has_description(const json_t *legend, const char *catalog, const char *id)
{
    return entry_text(legend_entry(legend, catalog, id), "description").text[0];
}

static bool is_told_already(const json_t *legend, const char *catalog, const char *id, const json_t *entry)
{
    if (strcmp(catalog, "affixes") == 0 || strcmp(catalog, "counters") == 0)
        return false;
    if (strcmp(catalog, "skills") == 0 && json_at(entry, "like"))
        return false;
    for (int i = 0; i < COUNT_OF(VOCABULARY); i++)
        if (json_at(entry, VOCABULARY[i]))
            return false;
    return has_description(legend, catalog, id);
}

static void capitalize(Buffer *text)
{
    if (text->length && text->bytes[0] >= 'a' && text->bytes[0] <= 'z')
        text->bytes[0] = (char)(text->bytes[0] - 'a' + 'A');
}

/* Makes a sentence of what has been written, if anything has. */
static void end_sentence(Teller teller, json_t *sentences)
{
    if (!teller.out->length)
        return;
    capitalize(teller.out);
    if (language_is_chinese()) {
        chinese_smooth_joints(teller.out);
        chinese_shorten_repeats(teller.out);
    }
    space_figures(teller.out);
    say_around(teller, 0, A_("{text}."), NULL);
    json_array_append_new(sentences, cut_since(teller, 0));
}

/* A touch, and a hook that waits on a hidden counter, of which only "the time is right" could be said. */
static bool is_left_to_description(Teller teller, const char *trigger, const json_t *steps)
{
    const json_t *step = NULL;
    const json_t *condition = NULL;

    JSON_EACH (step, steps)
        JSON_EACH (condition, json_at(step, "if"))
            if (counter_is_hidden(teller, condition, "counter"))
                return true;
    return strcmp(trigger, "bump") == 0;
}

/* A further resistance to what its bearer is immune to only keeps that so, as when being wet would lessen it. */
static bool only_upholds_immunity(const json_t *entry, const json_t *bonus)
{
    const char *type = NULL;
    json_t *percent = NULL;

    json_object_foreach (json_object_get(bonus, "resist"), type, percent)
        if (json_amount(percent, "") <= 0 || json_amount(json_object_get(json_at(entry, "resist"), type), "") < 100)
            return false;
    return json_at(bonus, "resist") && json_at(bonus, "if") && json_object_size(bonus) == 2;
}

static void add_powers(Teller teller, const json_t *entry, bool with_intricate, json_t *sentences)
{
    const char *trigger = NULL;
    json_t *part = NULL;

    JSON_EACH (part, json_at(entry, "bonuses")) {
        if (only_upholds_immunity(entry, part))
            continue;
        say(teller, teller.figures ? "{:modifiers}" : A_("[{:modifiers}, when {if:all}]"), part);
        if (teller.figures)
            move_to_figures(teller, 0);
        end_sentence(teller, sentences);
    }
    json_object_foreach (json_at(entry, "on"), trigger, part) {
        if ((with_intricate || !steps_are_intricate(part)) &&
            !(teller.is_described && is_left_to_description(teller, trigger, part)))
            say_hook(teller, trigger, part);
        end_sentence(teller, sentences);
    }
}

/* Telling one may name more, which join the end of the list. */
static void add_moves(Teller teller, const char *own_id, json_t *sentences)
{
    const char *id = NULL;
    json_t *is_own = NULL;

    json_object_foreach (teller.moves, id, is_own) {
        json_t *move = json_copy((json_t *)rulebook_entry(teller, "moves", id));

        if (json_is_false(is_own))
            json_object_del(move, "windup");
        if (move && strcmp(id, own_id) != 0) {
            buffer_add_text(teller.out, legend_name(teller.legend, "moves", id).text);
            say_around(teller, 0, json_is_true(is_own) ? A_("{text} {:move}[; {:terms}]") : A_("{text} {:move}"), move);
            end_sentence(teller, sentences);
        }
        json_decref(move);
    }
}

static void add_effects(Teller teller, json_t *sentences)
{
    const char *id = NULL;
    json_t *unused = NULL;

    json_object_foreach (teller.effects, id, unused) {
        const Phrase summary = abilities_summary(teller.legend, "effects", id, AT_EVERY_LEVEL);
        const Phrase description = entry_text(legend_entry(teller.legend, "effects", id), "description");

        if (!summary.text[0] && !description.text[0])
            continue;
        buffer_add_text(teller.out, legend_name(teller.legend, "effects", id).text);
        say_around(teller, 0, A_("{text}: "), NULL);
        buffer_add_text(teller.out, summary.text[0] ? summary.text : description.text);
        capitalize(teller.out);
        json_array_append_new(sentences, cut_since(teller, 0));
    }
}

static void add_fields(Teller teller, const Wording *table, const char *catalog, const json_t *entry, json_t *sentences)
{
    for (const Wording *row = table; row->key; row++)
        if ((!*row->key || strcmp(row->key, catalog) == 0) && guard_holds(teller, row->guard, entry)) {
            say(teller, row->pattern, entry);
            /* Saying them has named the moves, which are still told. */
            if (teller.is_described && strcmp(row->guard, "behavior") == 0)
                teller.out->length = 0;
            end_sentence(teller, sentences);
        }
}

enum {
    WITH_EFFECTS = 1,
    WITH_WHAT_IS_TOLD = 2,
    WITH_INTRICATE_HOOKS = 4,
    AFTER_DESCRIPTION = 8,
    WITHOUT_BEHAVIOR = 16
};

static void put_figures_first(Teller teller, const char *description, json_t *sentences)
{
    say_new_figures(teller, description);
    if (language_is_chinese())
        chinese_shorten_repeats(teller.out);
    space_figures(teller.out);
    json_array_insert_new(sentences, 0, cut_since(teller, 0));
}

static json_t *sentences_of(const json_t *legend, const char *catalog, const char *id, int level, int floor,
                            unsigned extras)
{
    const Party self = is_for_anyone(legend_figures(legend, catalog, id)) ? PARTY_TARGET : bearer_in(catalog);
    const bool has_id = strcmp(catalog, "player") != 0 && strcmp(catalog, "monsters") != 0;
    Buffer out = {0};
    const Teller teller = {.legend = legend,
                           .moves = json_object(),
                           .effects = json_object(),
                           .effect = strcmp(catalog, "effects") == 0 ? id : "",
                           .trigger = "",
                           .figures = extras & AFTER_DESCRIPTION ? json_array() : NULL,
                           .out = &out,
                           .level = max_int(AT_EVERY_LEVEL, level),
                           .with_gists = bearer_in(catalog) == PARTY_YOU && !(extras & WITH_EFFECTS),
                           .is_described = extras & WITHOUT_BEHAVIOR,
                           .floor = floor,
                           .self = self,
                           .target = PARTY_TARGET,
                           .subject = self};
    const json_t *entry =
        has_id ? rulebook_entry(teller, catalog, id) : json_object_get(json_at(legend, "rulebook"), catalog);
    json_t *sentences = json_array();

    if (entry && (!has_id || extras & WITH_WHAT_IS_TOLD || !is_told_already(legend, catalog, id, entry))) {
        add_fields(teller, ENTRY_WORDS, catalog, entry, sentences);
        add_powers(teller, entry, extras & WITH_INTRICATE_HOOKS || !has_description(legend, catalog, id), sentences);
        add_fields(teller, ENTRY_FOOTNOTES, catalog, entry, sentences);
    }
    add_moves(teller, strcmp(catalog, "moves") == 0 ? id : "", sentences);
    if (extras & WITH_EFFECTS)
        add_effects(teller, sentences);
    if (teller.figures)
        put_figures_first(teller, entry_text(legend_entry(legend, catalog, id), "description").text, sentences);
    json_decref(teller.figures);
    json_decref(teller.moves);
    json_decref(teller.effects);
    buffer_free(&out);
    return sentences;
}

static void add_sentences(json_t *sentences, Style style, Lines *lines)
{
    const json_t *sentence = NULL;

    JSON_EACH (sentence, sentences)
        lines_add(lines, style, json_text(sentence, ""));
    json_decref(sentences);
}

void abilities_tell(const json_t *legend, const char *catalog, const char *id, int level, Style style, Lines *lines)
{
    add_sentences(sentences_of(legend, catalog, id, level, 0, bearer_in(catalog) == PARTY_YOU ? WITH_EFFECTS : 0),
                  style, lines);
}

void abilities_tell_all(const json_t *legend, const char *catalog, const char *id, Lines *lines)
{
    add_sentences(
        sentences_of(legend, catalog, id, AT_EVERY_LEVEL, 0, WITH_EFFECTS | WITH_WHAT_IS_TOLD | WITH_INTRICATE_HOOKS),
        PLAIN, lines);
}

static Phrase paragraph_of(json_t *sentences)
{
    Buffer out = {0};
    Phrase summary = {""};

    say_list((Teller){.out = &out}, sentences, say_text, JOIN_SENTENCES);
    phrase_add(&summary, buffer_text(&out));
    buffer_free(&out);
    json_decref(sentences);
    return summary;
}

Phrase abilities_summary(const json_t *legend, const char *catalog, const char *id, int level)
{
    return paragraph_of(sentences_of(legend, catalog, id, level, 0, 0));
}

Phrase abilities_after_description(const json_t *legend, const char *catalog, const char *id, int level, int floor)
{
    const bool is_players = bearer_in(catalog) == PARTY_YOU;
    const unsigned extras = !has_description(legend, catalog, id) ? 0
                            : is_players                          ? AFTER_DESCRIPTION | WITH_INTRICATE_HOOKS
                                                                  : WITHOUT_BEHAVIOR;

    return paragraph_of(sentences_of(legend, catalog, id, level, is_players ? 0 : floor, extras));
}
