/*
 * The tables of this folder turn a part of the rules into words. A row has a guard and a pattern.
 *
 * A guard is tests, parted by spaces, that must all hold of the part: `path` (it is there), `path=value`, `path<0`,
 * `path%` (a quantity with a share of some figure), `path~` (effects that have a word for their bearer, such as
 * "wet"), a test of the setting in guards.c such as `@self`, and any of these after `!`.
 *
 * In a pattern, {path} is a figure at the level held, and {path:format} is what a format of pattern.c, or else the
 * catalog of that name, makes of the field. In {path:catalog:form} the names take a form: a, plural or state, and in
 * Chinese verb (使其{effect:given:verb}) or measured (2 头野猪, without the 2). {who} and its like, in parties.c, name
 * somebody, and {is|are} agrees with {who}. What stands in [brackets] is left out if one of its gaps is empty.
 */
#pragma once

#include "text/abilities/abilities.h"

/* Marks text for this folder's own catalog, where each entry has the context "ability". */
#define A_(text) text

typedef enum {
    PARTY_YOU,
    PARTY_MONSTER,
    PARTY_BEARER,
    PARTY_VISITOR,
    PARTY_TARGET,
    PARTY_ATTACKER,
    PARTY_FOE,
    PARTY_TILE
} Party;

typedef struct {
    const json_t *legend;
    json_t *moves; /* those named so far, by id: true for one that a monster has, and false for one that is only cast */
    json_t *effects;     /* those given so far, by id: true once its gist is told */
    const char *effect;  /* the id of the entry, if it is an effect */
    const char *trigger; /* of the hook, or empty */
    const char *form;    /* of the names in the gap in hand */
    json_t *figures;     /* on a card with a description: takes the deeds, bare of triggers and conditions */
    Buffer *out;
    int level, depth;
    int floor; /* for which figures are worked out, or 0 to give their formulas */
    Party self, target, subject;
    bool in_hook;
    bool is_described; /* a description has said how the monster fights, or what a touch does */
    bool with_gists;   /* an effect gets its figures in brackets, for it will have no sentences of its own */
    bool in_condition; /* where a list of names means any one of them */
} Teller;

enum { MAX_TOKEN = 64 };

/* A table of these ends with a row of no key. Of the rows of one key, the first whose guard holds is taken. */
typedef struct {
    const char *key, *guard, *pattern;
} Wording;

/* Writes a field. Writing nothing leaves its gap empty. */
typedef void Format(Teller teller, const json_t *value);

/* card.c */
/* Takes what has been written since `start` into the teller's figures. */
void move_to_figures(Teller teller, size_t start);

/* In brackets, those with a number that the description lacks. */
void say_new_figures(Teller teller, const char *description);

/* guards.c */
bool guard_holds(Teller teller, const char *guard, const json_t *part);

/* pattern.c */
const char *translated(const char *text);
void say(Teller teller, const char *pattern, const json_t *part);

/* With no row for it, as in a state from a later release, it says the key and a question mark. */
void say_row(Teller teller, const Wording *table, const char *key, const json_t *part);

/* Whether each of these effects, given by one id or a list, has a word for its bearer. */
bool effects_have_states(Teller teller, const json_t *ids);

/* The key that says which step, condition, area, cost or tactic this is. */
const char *kind_of(const json_t *part);

/* lists.c */
typedef enum { JOIN_AND, JOIN_OR, JOIN_COMMAS, JOIN_CLAUSES, JOIN_ACTS, JOIN_CONDITIONS, JOIN_SENTENCES } Joint;

/* Those that come to nothing are left out. It gives the count of the rest. */
size_t say_list(Teller teller, const json_t *list, Format *format, Joint joint);

/* Takes back what has been written since `start`, as a new JSON string. */
json_t *cut_since(Teller teller, size_t start);

/* What a format writes, as a new JSON string. */
json_t *said(Teller teller, Format *format, const json_t *value);

/* Adds what a pattern says to a list of text. */
void add_saying(Teller teller, const char *pattern, const json_t *part, json_t *list);

/* Says the pattern with {text} standing for what has been written since `start`, and in place of that. */
void say_around(Teller teller, size_t start, const char *pattern, const json_t *part);
Format say_text;

/* Chinese sets a figure apart from its characters, wherever a gap has put the two together. */
void space_figures(Buffer *text);

/* parties.c */
bool say_party(Teller teller, const char *gap);
bool party_is_plural(Party party);
Party party_named(Teller teller, const char *who, Party otherwise);

/* figures.c */
bool figure_is(Teller teller, const json_t *figure, Amount number);
bool figure_is_negative(Teller teller, const json_t *figure);
bool figure_has_share(const json_t *figure);
Format say_figure, say_sum, say_size, say_signed, say_limit, say_turns, say_tiles, say_charges, say_formula;

/* steps.c */
bool steps_only_touch_tiles(const json_t *steps);

/* Whether steps can be joined by "and", with no doubt about how far a condition or an area reaches. */
bool steps_are_plain(const json_t *steps);

/* Whether they branch or nest so much that their words read as code. */
bool steps_are_intricate(const json_t *steps);

/* A copy of the step without the first of its conditions that the guard holds of, or NULL. It gives that one too. */
json_t *step_without_condition(Teller teller, const json_t *step, const char *guard, const json_t **condition);

/* The other files, each of one part of the vocabulary. */
Format say_steps, say_inner_steps, say_gain, say_blow;
Format say_conditions, say_any_condition, say_means;
Format say_area, say_ability, say_melee, say_costs, say_terms, say_move;
Format say_modifiers, say_flags, say_types, say_either_type, say_terrain;
Format say_behavior;
void say_hook(Teller teller, const char *trigger, const json_t *steps);

static inline const json_t *rulebook_entry(Teller teller, const char *catalog, const char *id)
{
    return json_object_get(json_object_get(json_at(teller.legend, "rulebook"), catalog), id);
}

/* Whether a step, a condition or a cost is about a counter that the rules keep to themselves. */
static inline bool counter_is_hidden(Teller teller, const json_t *part, const char *key)
{
    return json_is_true(json_at(rulebook_entry(teller, "counters", json_text(part, key)), "hidden"));
}
