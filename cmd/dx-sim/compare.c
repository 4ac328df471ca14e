/* dx-sim compare: two sets of runs, paired by seed, so that the luck of the seeds cancels out. */
#include "shards.h"
#include "sim.h"
#include "stats.h"
#include "json/value.h"

#include <inttypes.h>

typedef struct {
    json_t *first; /* the depth of each seed */
    Sample depths[2], difference;
    Amount deeper, shallower;
} Pairing;

/* Floors got past, so that a victory on a floor counts for more than a death on it. */
static int floors_passed(const json_t *run)
{
    return json_int(run, "floor") - !json_text_is(run, "outcome", "won");
}

static void add_first(void *context, const json_t *run)
{
    json_object_set_new(((Pairing *)context)->first, json_text(run, "seed"), json_integer(floors_passed(run)));
}

static void add_second(void *context, const json_t *run)
{
    Pairing *pairing = context;
    const json_t *partner = json_object_get(pairing->first, json_text(run, "seed"));
    const int gain = floors_passed(run) - json_int(partner, "");

    if (!partner)
        return;
    sample_add(&pairing->depths[0], json_int(partner, ""));
    sample_add(&pairing->depths[1], floors_passed(run));
    sample_add(&pairing->difference, gain);
    pairing->deeper += gain > 0;
    pairing->shallower += gain < 0;
}

static json_t *make_comparison(const Pairing *pairing, Amount runs)
{
    json_t *difference = mean_estimate(&pairing->difference);
    const bool mattered =
        json_number_value(json_at(difference, "low")) > 0 || json_number_value(json_at(difference, "high")) < 0;

    return json_pack("{s:s, s:i, s:I, s:I, s:o, s:o, s:o, s:I, s:I, s:b}", "type", "comparison", "version",
                     FORMAT_VERSION, "pairs", (json_int_t)pairing->difference.count, "unpaired",
                     (json_int_t)(runs - 2 * pairing->difference.count), "a", mean_estimate(&pairing->depths[0]), "b",
                     mean_estimate(&pairing->depths[1]), "difference", difference, "deeper",
                     (json_int_t)pairing->deeper, "shallower", (json_int_t)pairing->shallower, "mattered", mattered);
}

static void format_comparison(const json_t *comparison, Buffer *out)
{
    static const char *const ROWS[][2] = {{"a", "A    "}, {"b", "B    "}, {"difference", "B - A"}};

    buffer_format(
        out, "%" PRId64 " seeds paired, %" PRId64 " runs unpaired\nfloors passed, with 95%% confidence intervals\n",
        json_amount(comparison, "pairs"), json_amount(comparison, "unpaired"));
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        buffer_format(out, "  %s", ROWS[i][1]);
        format_mean(json_at(comparison, ROWS[i][0]), out);
        buffer_add_char(out, '\n');
    }
    buffer_format(out, "B went deeper on %" PRId64 " seeds, and less deep on %" PRId64 "\n",
                  json_amount(comparison, "deeper"), json_amount(comparison, "shallower"));
    if (json_is_true(json_at(comparison, "mattered")))
        buffer_format(out, "The change mattered: B goes %s.\n",
                      json_number_value(json_at(comparison, "difference.value")) > 0 ? "deeper" : "less deep");
    else
        buffer_add_text(out, "These runs show no difference that chance would not explain.\n");
}

bool sim_compare(const char *first, const char *second, bool json, Error *error)
{
    Pairing pairing = {.first = json_object()};
    RunSet sets[2] = {{0}};
    bool ok = runs_read((char *[]){(char *)first, NULL}, &sets[0], add_first, &pairing, error) &&
              runs_read((char *[]){(char *)second, NULL}, &sets[1], add_second, &pairing, error) &&
              (pairing.difference.count > 0 || fail(error, "%s and %s have no seed in common", first, second));

    if (ok)
        print_result(make_comparison(&pairing, sets[0].count + sets[1].count), json, format_comparison);
    for (int i = 0; i < COUNT_OF(sets); i++) {
        if (ok && (json_object_size(sets[i].kinds) > 1 || json_array_size(sets[i].repeated)))
            ok = fail_check(error, "%s repeats seeds, or mixes rules or policies: dx-sim report tells which",
                            i ? second : first);
        runs_free(&sets[i]);
    }
    json_decref(pairing.first);
    return ok;
}
