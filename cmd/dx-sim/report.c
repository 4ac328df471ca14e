/* dx-sim report: sums runs up. */
#include "counts.h"
#include "picks.h"
#include "shards.h"
#include "sim.h"
#include "stats.h"
#include "winners.h"
#include "json/value.h"

typedef struct {
    Amount reached, passed, deaths;
    Sample level, gold, lowest_hp;
    json_t *causes; /* NULL until a run dies there */
} FloorTally;

typedef struct {
    json_t *outcomes, *causes, *skill_places;
    Amount deaths, deaths_off_boss_floors;
    Sample floor, turns, commands;
    Picks picks;
    json_t *winners;
    Sample skills[MAX_ENTRIES];
    int deepest;
    FloorTally floors[MAX_FLOOR + 1];
} Totals;

static void add_skills(Totals *totals, const json_t *run)
{
    const json_t *skill = NULL;

    JSON_EACH (skill, json_at(run, "skills")) {
        const char *id = json_text(skill, "id");
        if (!json_object_get(totals->skill_places, id) && json_object_size(totals->skill_places) < MAX_ENTRIES)
            json_object_set_new(totals->skill_places, id,
                                json_integer((json_int_t)json_object_size(totals->skill_places)));
        if (json_object_get(totals->skill_places, id))
            sample_add(&totals->skills[json_int(json_object_get(totals->skill_places, id), "")],
                       json_int(run, "floor") - json_int(skill, "floor"));
    }
}

static void add_death(Totals *totals, const json_t *run)
{
    FloorTally *floor = &totals->floors[json_int(run, "floor")];

    if (!floor->causes)
        floor->causes = json_object();
    counts_add(floor->causes, json_text(run, "cause"), 1);
    counts_add(totals->causes, json_text(run, "cause"), 1);
    floor->deaths++;
    totals->deaths++;
    totals->deaths_off_boss_floors += !json_is_true(json_at(run, "boss_floor"));
}

static void add_run(void *context, const json_t *run)
{
    Totals *totals = context;
    const int last = json_int(run, "floor");
    const bool dead = json_text_is(run, "outcome", "dead");
    const bool won = json_text_is(run, "outcome", "won");

    counts_add(totals->outcomes, json_text(run, "outcome"), 1);
    if (dead)
        add_death(totals, run);
    if (won)
        winners_add(totals->winners, run);
    if (json_at(run, "commands"))
        sample_add(&totals->commands, (double)json_amount(run, "commands"));
    picks_add(&totals->picks, run);
    totals->deepest = max_int(totals->deepest, last - json_text_is(run, "outcome", "floor_limit"));
    sample_add(&totals->floor, last);
    sample_add(&totals->turns, (double)json_amount(run, "turns"));
    add_skills(totals, run);
    for (int number = 1; number <= last; number++) {
        FloorTally *floor = &totals->floors[number];
        const json_t *level = json_array_get(json_at(run, "level_by_floor"), (size_t)number - 1);
        const json_t *lowest_hp = json_array_get(json_at(run, "lowest_hp_by_floor"), (size_t)number - 1);
        /* A run that is stopped on arrival has not played its last floor. */
        const bool played = number < last || !json_text_is(run, "outcome", "floor_limit");

        floor->reached += played;
        if (lowest_hp && played)
            sample_add(&floor->lowest_hp, json_number_value(lowest_hp));
        floor->passed += number < last || won;
        if (level) {
            sample_add(&floor->level, json_number_value(level));
            sample_add(&floor->gold,
                       json_number_value(json_array_get(json_at(run, "gold_by_floor"), (size_t)number - 1)));
        }
    }
}

static json_t *skill_rows(const Totals *totals)
{
    json_t *counts = json_object();
    const char *id = NULL;
    json_t *row = NULL;

    json_object_foreach (totals->skill_places, id, row)
        json_object_set_new(counts, id, json_integer(totals->skills[json_int(row, "")].count));
    json_t *rows = counts_as_shares(counts, totals->floor.count);

    JSON_EACH (row, rows)
        json_object_set_new(
            row, "floors_after",
            mean_estimate(&totals->skills[json_int(json_object_get(totals->skill_places, json_text(row, "id")), "")]));
    picks_add_wins(&totals->picks.skills, rows);
    json_decref(counts);
    return rows;
}

/* Null for a figure that none of the lines has. */
static json_t *mean_if_any(const Sample *sample)
{
    return sample->count ? mean_estimate(sample) : json_null();
}

static json_t *floor_rows(const Totals *totals)
{
    json_t *rows = json_array();

    for (int number = 1; number <= totals->deepest; number++) {
        const FloorTally *floor = &totals->floors[number];

        json_array_append_new(rows, json_pack("{s:i, s:o, s:o, s:o, s:I, s:o, s:o, s:o}", "floor", number, "passed",
                                              share_estimate(floor->passed, totals->floor.count), "level",
                                              mean_estimate(&floor->level), "gold", mean_estimate(&floor->gold),
                                              "reached", (json_int_t)floor->reached, "died",
                                              share_estimate(floor->deaths, floor->reached), "causes",
                                              counts_as_shares(floor->causes, floor->deaths), "lowest_hp",
                                              mean_if_any(&floor->lowest_hp)));
    }
    return rows;
}

static json_t *make_report(const Totals *totals, json_t *problems)
{
    const Amount runs = totals->floor.count;
    json_t *report = json_pack(
        "{s:s, s:i, s:I, s:O, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "type", "report", "version", FORMAT_VERSION, "runs",
        (json_int_t)runs, "problems", problems, "floor", mean_estimate(&totals->floor), "turns",
        mean_estimate(&totals->turns), "outcomes", counts_as_shares(totals->outcomes, runs), "floors",
        floor_rows(totals), "causes", counts_as_shares(totals->causes, totals->deaths), "deaths_off_boss_floors",
        share_estimate(totals->deaths_off_boss_floors, totals->deaths), "skills", skill_rows(totals));

    json_object_set_new(report, "commands", mean_if_any(&totals->commands));
    json_object_set_new(report, "skill_offers", picks_offer_rows(&totals->picks));
    json_object_set_new(report, "kits", picks_rows(&totals->picks.kits));
    json_object_set_new(report, "items", picks_rows(&totals->picks.items));
    json_object_set_new(report, "winners", winners_rows(totals->winners));
    return report;
}

bool sim_report(char **paths, const Span *expected, bool json, Error *error)
{
    Totals *totals = allocate(sizeof *totals);
    RunSet set;

    totals->outcomes = json_object();
    totals->causes = json_object();
    totals->skill_places = json_object();
    totals->winners = json_object();
    totals->picks = picks_new();
    bool sound = runs_read(paths, &set, add_run, totals, error);

    if (sound) {
        json_t *problems = runs_problems(&set, expected);
        print_result(make_report(totals, problems), json, format_report);
        sound = runs_are_sound(problems, error);
        json_decref(problems);
    }
    runs_free(&set);
    json_decref(totals->outcomes);
    json_decref(totals->causes);
    json_decref(totals->skill_places);
    json_decref(totals->winners);
    picks_free(&totals->picks);
    for (int number = 1; number <= MAX_FLOOR; number++)
        json_decref(totals->floors[number].causes);
    free(totals);
    return sound;
}
