#include "shards.h"

#include "counts.h"
#include "model/revision.h"
#include "model/rules.h"
#include "json/value.h"

#include <inttypes.h>

enum { MAX_EXAMPLES = 8 };

static bool check_run(const json_t *run, Error *error)
{
    Amount floor = 0;
    Seed seed;

    if (!document_check_kind(run, "run", false, error))
        return false;
    if (!value_seed(json_at(run, "seed"), &seed, error))
        return blame(error, ".seed");
    if (!value_expect(json_at(run, "outcome"), JSON_STRING, error))
        return blame(error, ".outcome");
    return value_number(json_at(run, "floor"), 1, MAX_FLOOR, 1, &floor, error) || blame(error, ".floor");
}

static void add_run(RunSet *set, const json_t *run, RunHandler *handler, void *context)
{
    const char *seed = json_text(run, "seed");
    const int revision = json_at(run, "revision") ? json_int(run, "revision") : FIRST_REVISION;
    Buffer kind = {0};

    buffer_format(&kind, "%s (%.8s), policy %s, revision %d", json_text(run, "rules"), json_text(run, "rules_hash"),
                  json_text(run, "policy"), revision);
    if (json_at(run, "effort"))
        buffer_format(&kind, ", effort %d", json_int(run, "effort"));
    if (json_is_true(json_at(run, "fair")))
        buffer_add_text(&kind, ", fair");
    counts_add(set->kinds, buffer_text(&kind), 1);
    buffer_free(&kind);
    if (json_object_get(set->seeds, seed)) {
        json_array_append_new(set->repeated, json_string(seed));
        return;
    }
    json_object_set_new(set->seeds, seed, json_true());
    set->count++;
    handler(context, run);
}

bool runs_read(char *const *paths, RunSet *set, RunHandler *handler, void *context, Error *error)
{
    ReadResult result = READ_END;

    *set = (RunSet){0, json_object(), json_object(), json_array()};
    for (int i = 0; result == READ_END && (paths[i] || i == 0); i++) {
        Source source;
        Document run;

        if (!source_open(&source, paths[i] ? paths[i] : "-", error))
            return false;
        while ((result = document_next(&source, &run, error)) == READ_OK &&
               (check_run(run.root, error) || document_blame(&run, error))) {
            add_run(set, run.root, handler, context);
            json_decref(run.root);
        }
        source_close(&source);
        if (!paths[i])
            break;
    }
    return result == READ_END &&
           (set->count > 0 || fail(error, "%s: there are no runs", paths[0] ? paths[0] : "stdin"));
}

static int compare_seeds(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void add_gap(Buffer *text, int *gaps, uint64_t first, uint64_t last)
{
    if (++*gaps > MAX_EXAMPLES)
        return;
    buffer_format(text, "%s %" PRIu64, *gaps == 1 ? "missing seeds:" : ",", first);
    if (last > first)
        buffer_format(text, "-%" PRIu64, last);
}

static void describe_gaps(const RunSet *set, const Span *expected, Buffer *text)
{
    uint64_t *seeds = allocate(json_object_size(set->seeds) * sizeof *seeds);
    const char *key = NULL;
    json_t *value = NULL;
    size_t count = 0;
    int gaps = 0;

    json_object_foreach (set->seeds, key, value)
        count += parse_digits(key, &seeds[count]) &&
                 (!expected || (seeds[count] >= expected->first && seeds[count] <= expected->last));
    qsort(seeds, count, sizeof *seeds, compare_seeds);
    if (expected && (!count || seeds[0] > expected->first))
        add_gap(text, &gaps, expected->first, count ? seeds[0] - 1 : expected->last);
    for (size_t i = 1; i < count; i++)
        if (seeds[i] - seeds[i - 1] > 1)
            add_gap(text, &gaps, seeds[i - 1] + 1, seeds[i] - 1);
    if (expected && count && seeds[count - 1] < expected->last)
        add_gap(text, &gaps, seeds[count - 1] + 1, expected->last);
    if (gaps > MAX_EXAMPLES)
        buffer_format(text, " and %d more ranges", gaps - MAX_EXAMPLES);
    free(seeds);
}

static void add_problem(json_t *problems, Buffer *text)
{
    if (text->length)
        json_array_append_new(problems, json_string(buffer_text(text)));
    text->length = 0;
}

json_t *runs_problems(const RunSet *set, const Span *expected)
{
    json_t *problems = json_array();
    Buffer text = {0};
    const char *kind = NULL;
    json_t *value = NULL;

    describe_gaps(set, expected, &text);
    add_problem(problems, &text);
    JSON_EACH (value, set->repeated)
        if (value_index < MAX_EXAMPLES)
            buffer_format(&text, "%s %s",
                          value_index ? "," : "repeated seeds, each counted once:", json_string_value(value));
    if (json_array_size(set->repeated) > MAX_EXAMPLES)
        buffer_format(&text, " and %zu more", json_array_size(set->repeated) - MAX_EXAMPLES);
    add_problem(problems, &text);
    json_object_foreach (set->kinds, kind, value)
        if (json_object_size(set->kinds) > 1)
            buffer_format(&text, "%s %" PRId64 " of %s",
                          text.length ? ";" : "mixed rules or policies:", json_amount(value, ""), kind);
    add_problem(problems, &text);
    buffer_free(&text);
    return problems;
}

bool runs_are_sound(const json_t *problems, Error *error)
{
    const json_t *problem = NULL;

    JSON_EACH (problem, problems) {
        if (problem_index)
            cli_warn(error);
        fail_check(error, "%s", json_string_value(problem));
    }
    return json_array_size(problems) == 0;
}

void runs_free(RunSet *set)
{
    json_decref(set->seeds);
    json_decref(set->kinds);
    json_decref(set->repeated);
}
