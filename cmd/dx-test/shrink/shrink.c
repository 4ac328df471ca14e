/* The order of the passes: those that make each trial cheap come first. */
#include "shrink.h"

#include "process.h"
#include "shrinker.h"

enum { READABLE_COMMANDS = 20 };

static const Part COMMANDS = {ABSENT, "commands"};

/* A list in the save, or in a floor. */
static bool shrink_list(Shrinker *shrinker, int floor, const char *list)
{
    char key[ID_SIZE];

    snprintf(key, sizeof key, "%s%s", floor == ABSENT ? "save." : "", list);
    return shrink_members(shrinker, (Part){floor, key});
}

static Part map_of(int floor)
{
    return (Part){floor, floor == ABSENT ? "save" : ""};
}

/* Only the first room bears on play, and no other may take its place as the safe one. */
static bool keep_start_room(Shrinker *shrinker, int floor)
{
    json_t *candidate = json_deep_copy(shrinker->best);
    json_t *rooms = json_at(part_of(candidate, map_of(floor)), "rooms");

    while (json_array_size(rooms) > 1)
        json_array_remove(rooms, 1);
    return shrinker_offer(shrinker, candidate);
}

/* A long fight cannot lose a blow, unless its enemies lose their HP with it. */
static bool halve_fight(Shrinker *shrinker, int floor)
{
    const size_t commands = count_commands(shrinker->best);

    for (size_t cut = commands / 2; cut > 0; cut /= 2) {
        json_t *candidate = json_deep_copy(shrinker->best);
        json_t *enemy = NULL;

        JSON_EACH (enemy, json_at(part_of(candidate, map_of(floor)), "enemies"))
            json_integer_set(json_at(enemy, "hp"), divide_up(json_amount(enemy, "hp"), 2));
        cut_members(shrinker, candidate, COMMANDS, commands - cut, cut);
        if (shrinker_offer(shrinker, candidate))
            return true;
    }
    return false;
}

/* A save with no revision is of the first, so to leave it out would be a change and no cut. */
static void cut_fields(const Shrinker *shrinker, json_t *candidate, Part part, size_t first, size_t count)
{
    cut_members(shrinker, candidate, part, first, count);
    json_object_set(part_of(candidate, part), "revision", json_at(shrinker->best, "save.revision"));
}

static bool shrink_floor(Shrinker *shrinker, int floor)
{
    static const char *const LISTS[] = {"enemies", "items", "hazards", "threats", "timers"};
    bool shrunk = keep_start_room(shrinker, floor);

    for (int i = 0; i < COUNT_OF(LISTS); i++)
        shrunk |= shrink_list(shrinker, floor, LISTS[i]);
    while (halve_fight(shrinker, floor))
        shrunk = true;
    shrunk |= shrink_by_halves(shrinker, map_of(floor), json_object_size(part_of(shrinker->best, map_of(floor))),
                               floor == ABSENT ? cut_fields : cut_members);
    shrunk |= shrink_map(shrinker, map_of(floor));
    return shrunk;
}

static void drop_unentered_floors(Shrinker *shrinker)
{
    json_t *floors = json_at(shrinker->best, "floors");
    Playing playing;
    Error ignored;

    playing_reach(&playing, shrinker->ruleset, shrinker->best, SIZE_MAX, &ignored);
    while (json_array_size(floors) > playing.floors_entered)
        json_array_remove(floors, playing.floors_entered);
    playing_close(&playing);
}

static bool shrink_flags(Shrinker *shrinker)
{
    static const char *const KEYS[] = {"player", "seed", "kit", "revision", "rigged"};
    bool shrunk = false;

    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        json_t *candidate = json_deep_copy(shrinker->best);

        json_object_del(candidate, KEYS[i]);
        shrunk |= shrinker_offer(shrinker, candidate);
    }
    return shrunk;
}

static void shrink_everything(Shrinker *shrinker)
{
    const bool saved = json_at(shrinker->best, "save");

    for (bool shrunk = true; shrunk;) {
        shrunk = shrink_ends(shrinker, !saved) > 0;
        shrunk |= shrink_members(shrinker, COMMANDS);
        drop_unentered_floors(shrinker);
        if (saved)
            shrunk |= shrink_floor(shrinker, ABSENT);
        for (size_t floor = 0; floor < json_array_size(json_at(shrinker->best, "floors")); floor++)
            shrunk |= shrink_floor(shrinker, (int)floor);
        shrunk |= shrink_player(shrinker);
        shrunk |= shrink_flags(shrinker);
    }
}

static bool check_at_first(Shrinker *shrinker, Error *error)
{
    Buffer said = {0};
    const int status = shrinker_try(shrinker, shrinker->best, &said);

    if (status)
        fail_check(error, "--while exits %d on the whole run, so there is nothing to keep%s%.*s", status,
                   said.length ? ": " : "", (int)strcspn(buffer_text(&said), "\n"), buffer_text(&said));
    if (status == STATUS_CANNOT_RUN || status == STATUS_NOT_FOUND)
        error->status = STATUS_BAD_INPUT;
    buffer_free(&said);
    return !status;
}

/* Takes `rival`, and makes it the best if that has too many commands to read, and more than it. */
static void prefer_if_shorter(Shrinker *shrinker, json_t *rival)
{
    const size_t commands = count_commands(shrinker->best);
    const bool preferred = commands > READABLE_COMMANDS && count_commands(rival) < commands;

    json_decref(preferred ? shrinker->best : rival);
    if (preferred)
        shrinker->best = rival;
}

static void shrink_from_whole(Shrinker *shrinker, const json_t *whole)
{
    const size_t lead = shrink_ends(shrinker, false);

    if (json_at(shrinker->best, "save")) {
        json_t *saved = json_incref(shrinker->best);

        if (shrink_save_to_drawing(shrinker, whole, lead))
            shrink_everything(shrinker);
        prefer_if_shorter(shrinker, saved);
    }
    shrink_everything(shrinker);
    /* With less in it, a save that would not be drawn may be now. */
    if (json_at(shrinker->best, "save") && shrink_save_to_drawing(shrinker, shrinker->best, 0))
        shrink_everything(shrinker);
}

bool shrink(json_t **script, Ruleset *ruleset, Shown shown, const char *command, int *trials, Error *error)
{
    json_t *whole = *script;
    Shrinker shrinker = {ruleset, shown, command, json_deep_copy(whole), json_object(), 0};
    const bool holds = check_at_first(&shrinker, error);

    if (holds)
        shrink_from_whole(&shrinker, whole);
    *script = shrinker.best;
    *trials = shrinker.trials;
    json_decref(shrinker.offered);
    json_decref(whole);
    return holds;
}
