/* Moving the start of a script up to what matters, and drawing it as a floor. */
#include "shrinker.h"

/* A drawing cannot hold where the dice stood, so other seeds are tried: enough for a roll of 2 in 100, mostly. */
enum { SEEDS_AT_THE_START = 200, SEEDS_FURTHER_BACK = 8, FURTHEST_BACK = 256 };

static void append_range(json_t *to, const json_t *from, size_t first, size_t end)
{
    for (size_t i = first; i < end && i < json_array_size(from); i++)
        json_array_append_new(to, json_deep_copy(json_array_get(from, i)));
}

/* The commands from `first` up to `end`, and the start that those before them lead to. NULL if they lead to none. */
static json_t *excerpt(const Shrinker *shrinker, const json_t *script, size_t first, size_t end, bool drawn)
{
    Playing playing;
    Error ignored;
    json_t *rest = NULL;

    if (playing_reach(&playing, shrinker->ruleset, script, first, &ignored) &&
        (drawn ? session_mode(playing.session) == MODE_PLAY : session_mode(playing.session) != MODE_DEAD)) {
        rest = drawn ? script_drawn_at(playing.session) : script_saved_at(playing.session);
        append_range(json_at(rest, "commands"), json_at(script, "commands"), first, end);
        append_range(json_at(rest, "floors"), json_at(script, "floors"), playing.floors_entered, SIZE_MAX);
    }
    playing_close(&playing);
    return rest;
}

static bool drop_last(Shrinker *shrinker, size_t count)
{
    json_t *candidate = json_deep_copy(shrinker->best);

    cut_members(shrinker, candidate, (Part){ABSENT, "commands"}, count_commands(candidate) - count, count);
    return shrinker_offer(shrinker, candidate);
}

/* Each trial is of at most the commands that are left, and those halve, so a long run costs a few times its length. */
size_t shrink_ends(Shrinker *shrinker, bool stays_drawn)
{
    size_t moved = 0;

    for (size_t step = count_commands(shrinker->best) / 2; step > 0;) {
        const size_t left = count_commands(shrinker->best);

        if (step < left && shrinker_offer(shrinker, excerpt(shrinker, shrinker->best, step, left, stays_drawn)))
            moved += step;
        else if (step >= left || !drop_last(shrinker, step))
            step /= 2;
    }
    return moved;
}

static bool offer_with_seeds(Shrinker *shrinker, const json_t *drawing, int seeds)
{
    for (int seed = 0; drawing && seed <= seeds; seed++) {
        json_t *candidate = json_deep_copy(drawing);

        if (seed)
            json_object_set_new(candidate, "seed", json_sprintf("%d", seed));
        /* Where luck has little part, most seeds play alike. */
        if (!shrinker_plays_anew(shrinker, candidate))
            json_decref(candidate);
        else if (shrinker_offer(shrinker, candidate))
            return true;
    }
    return false;
}

/* Nor can a drawing hold an enemy's wounds, effects or announced move, so it may have to start before they came about.
 */
static json_t *list_drawings(const Shrinker *shrinker, const json_t *whole, size_t lead)
{
    const size_t furthest = lead < FURTHEST_BACK ? lead : FURTHEST_BACK;
    json_t *recent = excerpt(shrinker, whole, lead - furthest, lead + count_commands(shrinker->best), false);
    json_t *drawings = json_array();

    for (size_t back = 0; recent; back = back ? 2 * back : 1) {
        json_array_append_new(drawings,
                              excerpt(shrinker, recent, back < furthest ? furthest - back : 0, SIZE_MAX, true));
        if (back >= furthest)
            break;
    }
    json_decref(recent);
    return drawings;
}

bool shrink_save_to_drawing(Shrinker *shrinker, const json_t *whole, size_t lead)
{
    json_t *drawings = list_drawings(shrinker, whole, lead);
    const json_t *drawing = NULL;
    bool drawn = false;

    JSON_EACH (drawing, drawings)
        drawn = drawn || offer_with_seeds(shrinker, drawing, drawing_index ? SEEDS_FURTHER_BACK : SEEDS_AT_THE_START);
    json_decref(drawings);
    return drawn;
}
