/* --diff: where a run goes another way under other rules, and which of their fields make it. */
#include "changes.h"
#include "cli.h"
#include "modes.h"
#include "rerun.h"
#include "json/value.h"

enum { MAX_TRIALS = 300, MAX_LISTED_EFFECTS = 20 };

/* The search for the fewest changes to the run's own rules that give the outcome of the others. */
typedef struct {
    const RunScript *script;
    size_t steps;
    const char *outcome;
    const json_t *own_rules;
    int trials;
} Search;

static json_t *document_of(const Ruleset *ruleset)
{
    Buffer text = {0};

    ruleset_write_document(ruleset, &text);
    json_t *document = json_loadb(text.bytes, text.length, 0, NULL);

    buffer_free(&text);
    return document;
}

/* Some changes alone make no valid rules, as when a monster comes without its move. */
static bool are_enough(Search *search, const json_t *changes)
{
    json_t *document = changes_apply(search->own_rules, changes);
    Error ignored;
    Rerun rerun = {.script = search->script, .ruleset = ruleset_of_json(document, "mixed", false, &ignored)};
    const bool enough = rerun.ruleset && strcmp(rerun_play(&rerun, search->steps), search->outcome) == 0;

    search->trials++;
    rerun_free(&rerun);
    ruleset_free(rerun.ruleset);
    json_decref(document);
    return enough;
}

/* It takes over `fewer`. */
static bool keep_if_enough(Search *search, json_t **changes, json_t *fewer)
{
    const bool enough = json_array_size(fewer) > 0 && are_enough(search, fewer);

    json_decref(enough ? *changes : fewer);
    if (enough)
        *changes = fewer;
    return enough;
}

/* Tries without each stretch of this length in turn. True if one could go. */
static bool drop_stretches(Search *search, json_t **changes, size_t length)
{
    bool dropped = false;

    for (size_t start = 0; start < json_array_size(*changes) && search->trials < MAX_TRIALS;) {
        json_t *rest = json_copy(*changes);

        for (size_t i = 0; i < length; i++)
            json_array_remove(rest, start);
        if (keep_if_enough(search, changes, rest))
            dropped = true;
        else
            start += length;
    }
    return dropped;
}

static bool is_of_words(const json_t *change)
{
    static const char *const KEYS[] = {"id", "name", "description", "translations", "comment", NULL};
    const json_t *step = NULL;

    JSON_EACH (step, json_at(change, "steps"))
        if (names_find(KEYS, json_text(step, "")) >= 0)
            return true;
    return false;
}

/* One trial spares many. It is needed, for these keys have other meanings too. */
static void drop_words(Search *search, json_t **changes)
{
    json_t *rest = json_array();
    json_t *change = NULL;

    JSON_EACH (change, *changes)
        if (!is_of_words(change))
            json_array_append(rest, change);
    keep_if_enough(search, changes, rest);
}

static json_t *find_fields(Search *search, const Ruleset *own, const Ruleset *other)
{
    json_t *own_rules = document_of(own);
    json_t *other_rules = document_of(other);
    json_t *changes = changes_between(own_rules, other_rules);

    search->own_rules = own_rules;
    drop_words(search, &changes);
    for (size_t length = json_array_size(changes) / 2; length > 1; length /= 2)
        drop_stretches(search, &changes, length);
    /* A change may be needed only by another, which a later trial drops. */
    while (drop_stretches(search, &changes, 1))
        continue;
    json_t *fields = changes_describe(changes, SIZE_MAX);

    json_decref(changes);
    json_decref(other_rules);
    json_decref(own_rules);
    return fields;
}

static json_t *find_effects(Rerun *own, Rerun *other)
{
    json_t *before = json_loads(buffer_text(&own->outcome), 0, NULL);
    json_t *after = json_loads(buffer_text(&other->outcome), 0, NULL);

    /* All else follows from a refusal, or from a game that could not be made. */
    if (json_at(after, "error") && !json_at(before, "error"))
        json_object_update_missing(after, before);
    json_t *changes = changes_between(before, after);
    json_t *effects = changes_describe(changes, MAX_LISTED_EFFECTS);

    json_decref(changes);
    json_decref(after);
    json_decref(before);
    return effects;
}

static json_t *explain(Rerun *own, Rerun *other, size_t steps)
{
    const RunStep *step = &own->script->steps[steps - 1];
    Search search = {.script = own->script, .steps = steps, .outcome = buffer_text(&other->outcome)};
    json_t *fields = find_fields(&search, own->ruleset, other->ruleset);

    return json_pack("{s:I, s:I, s:I, s:s?, s:o, s:b, s:o}", "turn", (json_int_t)step->turn, "seq",
                     (json_int_t)step->seq, "floor", (json_int_t)step->floor, "command", step->command, "fields",
                     fields, "minimal", search.trials < MAX_TRIALS, "effects", find_effects(own, other));
}

static bool print_difference(const RunScript *script, Ruleset *own_rules, Ruleset *other_rules)
{
    Rerun own = {.script = script, .ruleset = own_rules};
    Rerun other = {.script = script, .ruleset = other_rules};
    Buffer out = {0};
    size_t steps = 1;

    while (steps <= script->count && strcmp(rerun_play(&own, steps), rerun_play(&other, steps)) == 0)
        steps++;
    const bool differs = steps <= script->count;
    json_t *diff = json_pack("{s:s, s:i, s:s, s:s, s:b}", "type", "diff", "version", FORMAT_VERSION, "rules",
                             own_rules->id, "other_rules", other_rules->id, "differs", differs);

    if (differs)
        json_object_update_new(diff, explain(&own, &other, steps));
    document_dump(diff, &out);
    buffer_add_char(&out, '\n');
    cli_print(&out);
    buffer_free(&out);
    json_decref(diff);
    rerun_free(&own);
    rerun_free(&other);
    return differs;
}

bool replay_diff(Replay *replay, Ruleset *other, bool *differs, Error *error)
{
    RunScript script;
    const bool read = script_read(replay, &script, error);

    if (read) {
        /* JSON is the same in every language, and an effect may be an error. */
        language_choose("en");
        *differs = print_difference(&script, replay->session->ruleset, other);
    }
    script_free(&script);
    return read;
}
