#include "trial.h"

#include <stdlib.h>

typedef struct {
    Case *failing;
    const char *name;
    Ledger *ledger;
    bool shrank;
} Shrinker;

static bool still_fails(Shrinker *shrinker, const Case *smaller)
{
    trial_run(smaller, shrinker->name, shrinker->ledger);
    const Fault *fault = ledger_find(shrinker->ledger, shrinker->name);

    if (!fault)
        return false;
    *shrinker->failing = *smaller;
    shrinker->failing->turn_count = fault->turn_count;
    shrinker->shrank = true;
    return true;
}

static void shrink_turns(Shrinker *shrinker)
{
    const Case *failing = shrinker->failing;

    for (int length = MAX_TURNS; length > 0; length /= 2)
        for (int first = 0; first + length < failing->turn_count;) {
            Case smaller = *failing;

            smaller.turn_count -= length;
            memmove(&smaller.turns[first], &smaller.turns[first + length],
                    (size_t)(smaller.turn_count - first) * sizeof(Turn));
            if (!still_fails(shrinker, &smaller))
                first += length;
        }
}

static void shrink_value(Shrinker *shrinker, json_t *value, int depth);

static void shrink_object(Shrinker *shrinker, json_t *object, int depth)
{
    json_t *members = json_copy(object);
    const char *key = NULL;
    json_t *member = NULL;

    json_object_foreach (members, key, member) {
        if (depth > 0) {
            shrink_value(shrinker, member, depth - 1);
            continue;
        }
        json_t *whole = json_copy(object);

        json_object_del(object, key);
        /* The order of a catalog matters. */
        if (!still_fails(shrinker, shrinker->failing)) {
            json_object_clear(object);
            json_object_update(object, whole);
        }
        json_decref(whole);
    }
    json_decref(members);
}

static void shrink_array(Shrinker *shrinker, json_t *array, int depth)
{
    for (size_t i = json_array_size(array); i-- > 0;) {
        json_t *element = json_incref(json_array_get(array, i));

        if (depth > 0) {
            shrink_value(shrinker, element, depth - 1);
        } else {
            json_array_remove(array, i);
            if (!still_fails(shrinker, shrinker->failing))
                json_array_insert(array, i, element);
        }
        json_decref(element);
    }
}

/* Clears the cells of a drawing's row. */
static void shrink_row(Shrinker *shrinker, json_t *row)
{
    char *cells = copy_text(json_string_value(row));

    for (char *cell = cells; *cell; cell++) {
        const char drawn = *cell;
        if (drawn == TILE_GROUND || drawn == PLAYER_GLYPH)
            continue;
        *cell = TILE_GROUND;
        json_string_set(row, cells);
        if (!still_fails(shrinker, shrinker->failing))
            *cell = drawn;
    }
    json_string_set(row, cells);
    free(cells);
}

/* Tries to do without each part that is so deep in the value. */
static void shrink_value(Shrinker *shrinker, json_t *value, int depth)
{
    const json_t *rows = depth == 0 ? json_object_get(value, "rows") : NULL;

    for (size_t i = 0; i < json_array_size(rows); i++)
        shrink_row(shrinker, json_array_get(rows, i));
    if (json_is_object(value))
        shrink_object(shrinker, value, depth);
    else if (json_is_array(value))
        shrink_array(shrinker, value, depth);
}

void shrink(Case *failing, const char *name, Ledger *ledger)
{
    enum { DEEPEST = 10 };
    Shrinker shrinker = {failing, name, ledger, true};

    while (shrinker.shrank) {
        shrinker.shrank = false;
        for (int depth = 0; depth <= DEEPEST; depth++) {
            if (depth % 4 == 0)
                shrink_turns(&shrinker);
            shrink_value(&shrinker, failing->rules, depth);
        }
    }
    trial_run(failing, name, ledger);
}
