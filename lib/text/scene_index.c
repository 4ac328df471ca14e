#include "text/scene_index.h"

#include "base/buffer.h"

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

static int compare_ids(const void *a, const void *b)
{
    const Amount first = ((const EnemyById *)a)->id;
    const Amount second = ((const EnemyById *)b)->id;

    return (first > second) - (first < second);
}

SceneIndex index_build(const json_t *state, Size size)
{
    const json_t *enemies = json_at(state, "enemies");
    const json_t *enemy = NULL;
    SceneIndex index = {.size = size,
                        .tiles = json_at(state, "tiles"),
                        .visible = json_at(state, "visible"),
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
