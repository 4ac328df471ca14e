#include "store/records.h"

#include "store/daily.h"
#include "store/run_archive.h"
#include "text/legend.h"
#include "json/value.h"

json_t *records_new(void)
{
    return json_pack("{s:s, s:i, s:{}}", "type", "records", "version", FORMAT_VERSION, "rules");
}

static json_t *open_book(json_t *records, const char *rules, bool *changed)
{
    json_t *book = json_object_get(json_at(records, "rules"), rules);

    if (!book) {
        book = json_pack("{s:i, s:i, s:{}, s:[]}", "deepest_floor", 0, "highest_level", 0, "most_kills", "runs");
        json_object_set_new(json_at(records, "rules"), rules, book);
        *changed = true;
    }
    return book;
}

static bool raise_best(json_t *object, const char *key, Amount value)
{
    return value > json_amount(json_object_get(object, key), "") &&
           json_object_set_new(object, key, json_integer(value)) == 0;
}

static bool raise_bests(json_t *book, Amount floor, Amount level, json_t *kills)
{
    const char *kind = NULL;
    json_t *count = NULL;
    bool raised = raise_best(book, "deepest_floor", floor);

    raised |= raise_best(book, "highest_level", level);
    json_object_foreach (kills, kind, count)
        raised |= raise_best(json_at(book, "most_kills"), kind, json_amount(count, ""));
    return raised;
}

static bool add_achievements(json_t *book, const json_t *ids)
{
    json_t *id = NULL;
    bool added = false;

    JSON_EACH (id, ids) {
        if (!json_is_string(id) || json_lists(json_at(book, "achievements"), json_string_value(id)))
            continue;
        if (!json_at(book, "achievements"))
            json_object_set_new(book, "achievements", json_array());
        added |= json_array_append(json_at(book, "achievements"), id) == 0;
    }
    return added;
}

static bool is_standard(const json_t *state)
{
    return !json_is_false(json_at(state, "standard"));
}

/* A late start is final, so that the notes of games that end together can be merged in any order. */
static bool note_daily(json_t *book, const char *date, bool on_time)
{
    const json_t *noted = json_object_get(json_at(book, "dailies"), date);

    if (noted && (on_time || json_is_false(noted)))
        return false;
    if (!json_at(book, "dailies"))
        json_object_set_new(book, "dailies", json_object());
    return json_object_set_new(json_at(book, "dailies"), date, json_boolean(on_time)) == 0;
}

static bool note_start(json_t *book, const json_t *state)
{
    const time_t now = time(NULL);
    const char *date = daily_date(json_text(state, "seed"), now);

    if (!date || !json_is_null(json_at(state, "command")) || json_at(state, "loaded"))
        return false;
    return note_daily(book, date, daily_is_today(date, now));
}

static const char *daily_of(const json_t *book, const json_t *state, bool strict)
{
    const time_t now = time(NULL);
    const char *date = is_standard(state) ? daily_date(json_text(state, "seed"), now) : NULL;

    if (!date || !strict || daily_is_today(date, now))
        return date;
    return json_is_true(json_object_get(json_at(book, "dailies"), date)) ? date : NULL;
}

static json_t *run_of_state(const json_t *state, const char *daily)
{
    const char *seed = json_text(state, "seed");
    const bool standard = is_standard(state);
    const char *kind = NULL;
    json_t *count = NULL;
    Amount kills = 0;

    json_object_foreach (json_at(state, "kills"), kind, count)
        kills = amount_add(kills, json_amount(count, ""));
    return json_pack(
        "{s:s, s:s, s:s, s:s*, s:I, s:I, s:I, s:I, s:I, s:s*, s:o*}", "hash", json_text(state, "hash"), "seed", seed,
        "outcome", json_text(state, "mode"), "cause", json_string_value(json_at(state, "cause")), "floor",
        (json_int_t)json_amount(state, "floor"), "level", (json_int_t)json_amount(state, "player.level"), "turns",
        (json_int_t)json_amount(state, "turn"), "kills", (json_int_t)kills, "score",
        (json_int_t)json_amount(state, "score"), "daily", daily, "standard", standard ? NULL : json_false());
}

bool records_raise(json_t *records, const json_t *state, Counting counting)
{
    bool changed = false;
    json_t *book = open_book(records, json_text(state, "rules"), &changed);

    if (counting.strict)
        changed |= note_start(book, state);
    if (!counting.strict || is_standard(state))
        changed |=
            raise_bests(book, json_amount(state, "floor"), json_amount(state, "player.level"), json_at(state, "kills"));
    if (json_text_is(state, "mode", "dead") || json_text_is(state, "mode", "won"))
        changed |= json_array_append_new(json_at(book, "runs"),
                                         run_of_state(state, daily_of(book, state, counting.strict))) == 0;
    if (!counting.practice)
        changed |= add_achievements(book, json_at(state, "achievements"));
    return changed;
}

static bool merge_runs(json_t *book, const json_t *runs, bool *changed, Error *error)
{
    json_t *unknown = json_object(); /* by hash, in their order */
    const char *hash = NULL;
    json_t *run = NULL;

    JSON_EACH (run, runs)
        if (!json_object_get(unknown, json_text(run, "hash")))
            json_object_set(unknown, json_text(run, "hash"), run);
    JSON_EACH (run, json_at(book, "runs"))
        json_object_del(unknown, json_text(run, "hash"));
    const bool searched = archive_remove_known(book, unknown, error);

    json_object_foreach (unknown, hash, run)
        *changed |= json_array_append(json_at(book, "runs"), run) == 0;
    json_decref(unknown);
    return searched;
}

bool records_merge(json_t *records, const json_t *other, bool *changed, Error *error)
{
    const char *rules = NULL;
    json_t *news = NULL;

    json_object_foreach (json_at(other, "rules"), rules, news) {
        json_t *book = open_book(records, rules, changed);
        const char *date = NULL;
        json_t *on_time = NULL;

        json_object_foreach (json_at(news, "dailies"), date, on_time)
            *changed |= note_daily(book, date, json_is_true(on_time));
        *changed |= raise_bests(book, json_amount(news, "deepest_floor"), json_amount(news, "highest_level"),
                                json_at(news, "most_kills"));
        *changed |= add_achievements(book, json_at(news, "achievements"));
        if (!merge_runs(book, json_at(news, "runs"), changed, error))
            return false;
    }
    return true;
}

void records_drop_runs(json_t *records)
{
    const char *rules = NULL;
    json_t *book = NULL;

    json_object_foreach (json_at(records, "rules"), rules, book)
        json_array_clear(json_at(book, "runs"));
}

bool records_allow_kit(const json_t *records, const json_t *state, Error *error)
{
    const json_t *book = json_object_get(json_at(records, "rules"), json_text(state, "rules"));
    const char *needed =
        json_text(json_object_get(json_at(state, "legend.rulebook.kits"), json_text(state, "kit")), "unlocked_by");
    const json_t *achievement = json_object_get(json_at(state, "legend.achievements"), needed);

    return !*needed || json_lists(json_at(book, "achievements"), needed) ||
           fail_check(error, "the kit \"%s\" is locked. To unlock it: %s", json_text(state, "kit"),
                      entry_text(achievement, "description").text);
}
