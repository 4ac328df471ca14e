#include "picks.h"

#include "counts.h"
#include "stats.h"
#include "json/value.h"

static PickCounts counts_new(void)
{
    return (PickCounts){.held = json_object(), .won = json_object()};
}

Picks picks_new(void)
{
    return (Picks){counts_new(), counts_new(), counts_new(), json_object(), json_object()};
}

void picks_free(Picks *picks)
{
    json_t *const all[] = {picks->kits.held,  picks->kits.won,  picks->skills.held, picks->skills.won,
                           picks->items.held, picks->items.won, picks->offered,     picks->taken};

    for (int i = 0; i < COUNT_OF(all); i++)
        json_decref(all[i]);
}

static void add_id(json_t *ids, const json_t *entry)
{
    const char *id = json_string_value(json_is_object(entry) ? json_object_get(entry, "id") : entry);

    /* A skill that came with the victory had no part in it. */
    if (id && !json_is_true(json_object_get(entry, "at_victory")))
        json_object_set_new(ids, id, json_true());
}

json_t *picks_in(const json_t *run, const char *field)
{
    json_t *ids = json_object();
    const json_t *entry = NULL;

    add_id(ids, json_object_get(run, field));
    JSON_EACH (entry, json_object_get(run, field))
        add_id(ids, entry);
    return ids;
}

static void add_field(PickCounts *counts, const json_t *run, const char *field)
{
    json_t *ids = picks_in(run, field);
    const char *id = NULL;
    json_t *unused = NULL;

    counts->runs += json_object_get(run, field) != NULL;
    json_object_foreach (ids, id, unused) {
        counts_add(counts->held, id, 1);
        counts_add(counts->won, id, json_text_is(run, "outcome", "won"));
    }
    json_decref(ids);
}

void picks_add(Picks *picks, const json_t *run)
{
    const json_t *offer = NULL;

    add_field(&picks->kits, run, "kit");
    add_field(&picks->skills, run, "skills");
    add_field(&picks->items, run, "gear");
    JSON_EACH (offer, json_at(run, "skill_offers")) {
        counts_add(picks->offered, json_text(offer, "id"), json_amount(offer, "offered"));
        counts_add(picks->taken, json_text(offer, "id"),
                   at_most(json_amount(offer, "offered"), json_amount(offer, "taken")));
    }
}

void picks_add_wins(const PickCounts *counts, json_t *rows)
{
    json_t *row = NULL;

    JSON_EACH (row, rows) {
        const char *id = json_text(row, "id");
        json_object_set_new(row, "wins", share_estimate(counts_of(counts->won, id), counts_of(counts->held, id)));
    }
}

json_t *picks_rows(const PickCounts *counts)
{
    json_t *rows = counts_as_shares(counts->held, counts->runs);

    picks_add_wins(counts, rows);
    return rows;
}

json_t *picks_offer_rows(const Picks *picks)
{
    json_t *most_taken = counts_as_shares(picks->taken, AMOUNT_MAX);
    json_t *rows = json_array();
    const json_t *row = NULL;

    JSON_EACH (row, most_taken) {
        const char *id = json_text(row, "id");
        const Amount offered = counts_of(picks->offered, id);

        json_array_append_new(rows, json_pack("{s:s, s:I, s:o}", "id", id, "offered", (json_int_t)offered, "taken",
                                              share_estimate(json_amount(row, "runs"), offered)));
    }
    json_decref(most_taken);
    return rows;
}
