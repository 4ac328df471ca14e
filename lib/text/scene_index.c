#include "text/scene_index.h"

const char *const LAYER_NAMES[] = {LAYERS(AS_NAME) NULL};

static const json_t **things_by_cell(const json_t *list, Size size)
{
    const json_t *thing = NULL;

    if (json_array_size(list) == 0 || size_cells(size) == 0)
        return NULL;
    const json_t **cells = allocate(size_cells(size) * sizeof(const json_t *));

    JSON_EACH (thing, list)
        if (size_contains(size, json_point(thing)))
            cells[cell_of(size, json_point(thing))] = thing;
    return cells;
}

static Bytes *rows_of(const json_t *list, int height)
{
    Bytes *rows = allocate((size_t)height * sizeof(Bytes));

    for (size_t y = 0; y < (size_t)height; y++)
        rows[y] = (Bytes){json_string_value(json_array_get(list, y)), json_string_length(json_array_get(list, y))};
    return rows;
}

static Size size_of(const json_t *rows)
{
    return (Size){(int)at_most(MAX_SIDE, (Amount)json_string_length(json_array_get(rows, 0))),
                  (int)at_most(MAX_SIDE, (Amount)json_array_size(rows))};
}

static int compare_ids(const void *a, const void *b)
{
    const Amount first = ((const EnemyById *)a)->id;
    const Amount second = ((const EnemyById *)b)->id;

    return (first > second) - (first < second);
}

SceneIndex index_build(const json_t *state)
{
    const Size size = size_of(json_at(state, "tiles"));
    const json_t *enemies = json_at(state, "enemies");
    const json_t *enemy = NULL;
    SceneIndex index = {.size = size,
                        .player = json_point(json_at(state, "player")),
                        .start_room = json_rect(json_at(state, "start_room")),
                        .tiles = rows_of(json_at(state, "tiles"), size.height),
                        .visible = rows_of(json_at(state, "visible"), size.height),
                        .enemy_count = json_array_size(enemies)};

    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        index.things[layer] = things_by_cell(json_object_get(state, LAYER_NAMES[layer]), size);
    if (index.enemy_count == 0)
        return index;
    index.enemies = allocate(index.enemy_count * sizeof(EnemyById));
    JSON_EACH (enemy, enemies)
        index.enemies[enemy_index] = (EnemyById){.id = json_amount(enemy, "id"), .enemy = enemy};
    qsort(index.enemies, index.enemy_count, sizeof(EnemyById), compare_ids);
    for (size_t i = 1; i < index.enemy_count; i++)
        index.enemies[i].mark = index.enemies[i - 1].mark + (json_at(index.enemies[i - 1].enemy, "move") != NULL);
    return index;
}

void index_free(SceneIndex *index)
{
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        free(index->things[layer]);
    free(index->enemies);
    free(index->tiles);
    free(index->visible);
    *index = (SceneIndex){0};
}

const json_t *index_thing_at(const SceneIndex *index, Layer layer, Point point)
{
    if (!index->things[layer] || !size_contains(index->size, point))
        return NULL;
    return index->things[layer][cell_of(index->size, point)];
}

static EnemyById find_enemy(const SceneIndex *index, Amount id)
{
    if (index->enemy_count == 0)
        return (EnemyById){0};
    const EnemyById *found =
        bsearch(&(EnemyById){.id = id}, index->enemies, index->enemy_count, sizeof(EnemyById), compare_ids);

    return found ? *found : (EnemyById){0};
}

const json_t *index_enemy(const SceneIndex *index, Amount id)
{
    return find_enemy(index, id).enemy;
}

int index_mark(const SceneIndex *index, Amount id)
{
    return find_enemy(index, id).mark;
}
