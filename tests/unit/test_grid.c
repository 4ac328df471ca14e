#include "gen/generate.h"
#include "grid/cost_map.h"
#include "grid/flood.h"
#include "support.h"

enum { CELLS = 80 * 30 };

static Floor level;
static Flood flood;
static Ruleset *classic;

static void generate(uint64_t seed)
{
    Error error;

    assert_true(floor_generate(&classic->rules, seed, 1, &level, &error));
    flood_fill(&flood, level.map.size, level.map.tiles, "#", level.start);
}

static void a_sees_b_exactly_when_b_sees_a(void **state)
{
    static char sees[CELLS][CELLS];
    static Sight sight;
    bool opaque[CELLS];

    (void)state;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        generate(seed);
        for (int cell = 0; cell < CELLS; cell++)
            opaque[cell] = level.map.tiles[cell] == TILE_WALL;
        sight_reset(&sight, level.map.size);
        for (int i = 0; i < flood.count; i++) {
            sight_cast(&sight, level.map.size, opaque, point_of(level.map.size, flood.cells[i]), seed % 2 ? 0 : 8);
            memcpy(sees[i], sight.marks, CELLS);
        }
        for (int a = 0; a < flood.count; a++)
            for (int b = 0; b < a; b++)
                assert_int_equal(sees[a][flood.cells[b]], sees[b][flood.cells[a]]);
    }
}

static void a_pillar_casts_a_shadow(void **state)
{
    static Sight sight;
    const Size size = {7, 3};
    bool opaque[21] = {[9] = true};

    (void)state;
    sight_reset(&sight, size);
    sight_cast(&sight, size, opaque, (Point){0, 1}, 0);
    /* The pillar at (2,1) hides the slopes between -1/4 and 1/4. */
    assert_memory_equal(sight.marks,
                        "1111100"
                        "1110000"
                        "1111100",
                        21);
}

static int walkable(const void *context, Point point)
{
    return map_tile(context, point) != TILE_WALL;
}

static void paths_are_as_short_as_a_flood_says(void **state)
{
    static Path path;

    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        generate(seed);
        for (int i = 0; i < flood.count; i++) {
            const PathQuery query = {.size = level.map.size,
                                     .from = level.start,
                                     .goal = point_of(level.map.size, flood.cells[i]),
                                     .cost = walkable,
                                     .context = &level.map};
            Point at = level.start;

            assert_true(path_find(&path, &query));
            assert_int_equal(path.length, flood.steps[flood.cells[i]] - 1);
            for (int step = 0; step < path.length; step++) {
                at = point_step(at, (Direction)path.steps[step], 1);
                assert_true(walkable(&level.map, at));
            }
            assert_true(point_equal(at, query.goal));
        }
    }
}

static const Size FIELD_SIZE = {23, 17};

static int listed_cost(const void *costs, Point point)
{
    return ((const uint8_t *)costs)[cell_of(FIELD_SIZE, point)];
}

static void a_changing_cost_map_guides_a_search_to_the_same_path(void **state)
{
    static const uint8_t COSTS[] = {1, 1, 1, 1, 2, 7, 31, STEP_CLOSED};
    static CostMap map;
    static Path plain, guided;
    uint8_t costs[23 * 17];
    Random random = {5};
    PathQuery query = {.size = FIELD_SIZE, .goal = {9, 8}, .cost = listed_cost, .context = costs};
    int found = 0;

    (void)state;
    memset(costs, 1, sizeof costs);
    cost_map_build(&map, &query);
    for (int i = 0; i < 5000; i++) {
        const int changed = random_below(&random, (int)sizeof costs);
        const int from = random_below(&random, (int)sizeof costs);

        costs[changed] = COSTS[random_below(&random, COUNT_OF(COSTS))];
        cost_map_change(&map, point_of(FIELD_SIZE, changed), costs[changed]);
        query.from = point_of(FIELD_SIZE, from);
        cost_map_settle(&map, query.from);
        query.to_goal = NULL;
        if (!path_find(&plain, &query)) {
            assert_int_equal(map.to_goal[from], NO_WAY);
            continue;
        }
        query.to_goal = map.to_goal;
        assert_int_equal(map.to_goal[from], plain.cost);
        assert_true(path_find(&guided, &query));
        assert_int_equal(guided.length, plain.length);
        assert_memory_equal(guided.steps, plain.steps, (size_t)plain.length);
        found++;
    }
    assert_true(found > 3000);
}

static void floors_have_loops_varied_rooms_and_far_stairs(void **state)
{
    bool sizes[13][13] = {{false}};
    int looped = 0;

    (void)state;
    for (uint64_t seed = 1; seed <= 300; seed++) {
        Point stairs = {0};

        generate(seed);
        assert_true(map_find(&level.map, TILE_STAIRS, &stairs));
        assert_true(flood.steps[cell_of(level.map.size, stairs)] * 2 > flood.steps[flood.cells[flood.count - 1]]);
        for (int i = 0; i < level.room_count; i++)
            sizes[level.rooms[i].w][level.rooms[i].h] = true;
        /* A loop cuts some rock off from the outer wall. */
        const int rock = CELLS - flood.count;
        flood_fill(&flood, level.map.size, level.map.tiles, ".>^SL", (Point){0, 0});
        looped += flood.count < rock;
    }
    assert_true(looped > 270);
    for (int size = 0; size < 81; size++)
        assert_true(sizes[4 + size / 9][4 + size % 9]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sees_b_exactly_when_b_sees_a),
        cmocka_unit_test(a_pillar_casts_a_shadow),
        cmocka_unit_test(paths_are_as_short_as_a_flood_says),
        cmocka_unit_test(a_changing_cost_map_guides_a_search_to_the_same_path),
        cmocka_unit_test(floors_have_loops_varied_rooms_and_far_stairs),
    };

    classic = rules_of("{\"extends\":\"classic\"}");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
