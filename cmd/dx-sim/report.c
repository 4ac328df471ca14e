/* dx-sim report: sums runs up. */
#include "shards.h"
#include "sim.h"
#include "stats.h"
#include "json/value.h"

typedef struct {
    Amount passed;
    Sample level, gold;
} FloorTally;

typedef struct {
    json_t *outcomes, *causes, *skill_places;
    Amount deaths, deaths_off_boss_floors;
    Sample floor, turns;
    Sample skills[MAX_ENTRIES];
    int deepest;
    FloorTally floors[MAX_FLOOR + 1];
} Totals;

static void count(json_t *counts, const char *key)
{
    json_object_set_new(counts, key, json_integer(json_integer_value(json_object_get(counts, key)) + 1));
}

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

static void add_run(void *context, const json_t *run)
{
    Totals *totals = context;
    const int last = json_int(run, "floor");
    const bool dead = json_text_is(run, "outcome", "dead");
    const bool won = json_text_is(run, "outcome", "won");

    count(totals->outcomes, json_text(run, "outcome"));
    if (dead)
        count(totals->causes, json_text(run, "cause"));
    totals->deaths += dead;
    totals->deaths_off_boss_floors += dead && !json_is_true(json_at(run, "boss_floor"));
    totals->deepest = max_int(totals->deepest, last - json_text_is(run, "outcome", "floor_limit"));
    sample_add(&totals->floor, last);
    sample_add(&totals->turns, (double)json_amount(run, "turns"));
    add_skills(totals, run);
    for (int number = 1; number <= last; number++) {
        FloorTally *floor = &totals->floors[number];
        const json_t *level = json_array_get(json_at(run, "level_by_floor"), (size_t)number - 1);

        floor->passed += number < last || won;
        if (level) {
            sample_add(&floor->level, json_number_value(level));
            sample_add(&floor->gold,
                       json_number_value(json_array_get(json_at(run, "gold_by_floor"), (size_t)number - 1)));
        }
    }
}

/* As a list, the commonest first. */
static json_t *shares(json_t *counts, Amount total)
{
    json_t *list = json_array();
    const char *key = NULL;
    json_t *runs = NULL;

    json_object_foreach (counts, key, runs) {
        size_t place = 0;
        const json_t *other = NULL;

        JSON_EACH (other, list)
            place += json_amount(other, "runs") > json_amount(runs, "") ||
                     (json_amount(other, "runs") == json_amount(runs, "") && strcmp(json_text(other, "id"), key) < 0);
        json_array_insert_new(list, place,
                              json_pack("{s:s, s:O, s:o}", "id", key, "runs", runs, "share",
                                        share_estimate(json_amount(runs, ""), total)));
    }
    return list;
}

static json_t *skill_rows(const Totals *totals)
{
    json_t *counts = json_object();
    const char *id = NULL;
    json_t *row = NULL;

    json_object_foreach (totals->skill_places, id, row)
        json_object_set_new(counts, id, json_integer(totals->skills[json_int(row, "")].count));
    json_t *rows = shares(counts, totals->floor.count);

    JSON_EACH (row, rows)
        json_object_set_new(
            row, "floors_after",
            mean_estimate(&totals->skills[json_int(json_object_get(totals->skill_places, json_text(row, "id")), "")]));
    json_decref(counts);
    return rows;
}

static json_t *make_report(const Totals *totals, json_t *problems)
{
    const Amount runs = totals->floor.count;
    json_t *floors = json_array();

    for (int number = 1; number <= totals->deepest; number++) {
        const FloorTally *floor = &totals->floors[number];
        json_array_append_new(floors, json_pack("{s:i, s:o, s:o, s:o}", "floor", number, "passed",
                                                share_estimate(floor->passed, runs), "level",
                                                mean_estimate(&floor->level), "gold", mean_estimate(&floor->gold)));
    }
    return json_pack("{s:s, s:i, s:I, s:O, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "type", "report", "version",
                     FORMAT_VERSION, "runs", (json_int_t)runs, "problems", problems, "floor",
                     mean_estimate(&totals->floor), "turns", mean_estimate(&totals->turns), "outcomes",
                     shares(totals->outcomes, runs), "floors", floors, "causes", shares(totals->causes, totals->deaths),
                     "deaths_off_boss_floors", share_estimate(totals->deaths_off_boss_floors, totals->deaths), "skills",
                     skill_rows(totals));
}

bool sim_report(char **paths, const Span *expected, bool json, Error *error)
{
    Totals *totals = allocate(sizeof *totals);
    RunSet set;

    totals->outcomes = json_object();
    totals->causes = json_object();
    totals->skill_places = json_object();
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
    free(totals);
    return sound;
}
