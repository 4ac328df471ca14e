#include "winners.h"

#include "base/hash.h"
#include "counts.h"
#include "picks.h"
#include "stats.h"
#include "json/value.h"

/* The pairs grow as the square of this. */
enum { MOST_COMPARED = 1000 };

static const char *const PARTS[] = {"skills", "gear"};

/* Winners are taken in the order of a hash of their seeds, so that the order of the files does not matter. */
typedef struct {
    uint64_t order;
    json_t *parts[COUNT_OF(PARTS)];
} Build;

void winners_add(json_t *winners, const json_t *run)
{
    const char *kit = json_text(run, "kit");

    if (!json_object_get(winners, kit))
        json_object_set_new(winners, kit, json_array());
    json_array_append_new(json_object_get(winners, kit),
                          json_pack("{s:s, s:O*, s:o, s:o}", "seed", json_text(run, "seed"), "commands",
                                    json_at(run, "commands"), PARTS[0], picks_in(run, PARTS[0]), PARTS[1],
                                    picks_in(run, PARTS[1])));
}

/* Jaccard's index: what both have, over what either has. Two that have nothing are alike. */
static double likeness_of(const Build *a, const Build *b)
{
    size_t shared = 0;
    size_t total = 0;

    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        for (void *entry = json_object_iter(a->parts[part]); entry;
             entry = json_object_iter_next(a->parts[part], entry))
            shared += json_object_get(b->parts[part], json_object_iter_key(entry)) != NULL;
        total += json_object_size(a->parts[part]) + json_object_size(b->parts[part]);
    }
    return total ? (double)shared / (double)(total - shared) : 1;
}

static int compare_builds(const void *a, const void *b)
{
    return (((const Build *)a)->order > ((const Build *)b)->order) -
           (((const Build *)a)->order < ((const Build *)b)->order);
}

static json_t *mean_likeness(const json_t *runs)
{
    Build *builds = allocate(json_array_size(runs) * sizeof *builds);
    const json_t *run = NULL;
    Sample pairs = {0};

    JSON_EACH (run, runs) {
        const char *seed = json_text(run, "seed");
        builds[run_index] =
            (Build){hash_bytes(seed, strlen(seed), 0), {json_at(run, PARTS[0]), json_at(run, PARTS[1])}};
    }
    qsort(builds, json_array_size(runs), sizeof *builds, compare_builds);
    for (size_t second = 1; second < json_array_size(runs) && second < MOST_COMPARED; second++)
        for (size_t first = 0; first < second; first++)
            sample_add(&pairs, likeness_of(&builds[first], &builds[second]));
    free(builds);
    return pairs.count ? rounded(pairs.mean) : json_null();
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static json_t *median_commands(const json_t *runs)
{
    double *counts = allocate(json_array_size(runs) * sizeof *counts);
    const json_t *run = NULL;
    size_t size = 0;

    JSON_EACH (run, runs)
        if (json_at(run, "commands"))
            counts[size++] = (double)json_amount(run, "commands");
    qsort(counts, size, sizeof *counts, compare_numbers);
    json_t *median = size ? rounded((counts[(size - 1) / 2] + counts[size / 2]) / 2) : json_null();

    free(counts);
    return median;
}

static json_t *shares_among(const json_t *runs, const char *part)
{
    json_t *counts = json_object();
    const json_t *run = NULL;
    const char *id = NULL;
    json_t *unused = NULL;

    JSON_EACH (run, runs)
        json_object_foreach (json_at(run, part), id, unused)
            counts_add(counts, id, 1);
    json_t *rows = counts_as_shares(counts, (Amount)json_array_size(runs));

    json_decref(counts);
    return rows;
}

json_t *winners_rows(json_t *winners)
{
    json_t *counts = json_object();
    json_t *rows = json_array();
    const char *kit = NULL;
    json_t *runs = NULL;
    const json_t *row = NULL;

    json_object_foreach (winners, kit, runs)
        counts_add(counts, kit, (Amount)json_array_size(runs));
    json_t *most_wins = counts_as_shares(counts, AMOUNT_MAX);

    JSON_EACH (row, most_wins) {
        kit = json_text(row, "id");
        runs = json_object_get(winners, kit);
        json_array_append_new(rows, json_pack("{s:s?, s:O, s:o, s:o, s:o, s:o}", "kit", *kit ? kit : NULL, "runs",
                                              json_at(row, "runs"), "likeness", mean_likeness(runs), "median_commands",
                                              median_commands(runs), PARTS[0], shares_among(runs, PARTS[0]), PARTS[1],
                                              shares_among(runs, PARTS[1])));
    }
    json_decref(most_wins);
    json_decref(counts);
    return rows;
}
