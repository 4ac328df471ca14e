#include "text/obstacles.h"

#include "grid/path.h"
#include "text/describe.h"
#include "text/route.h"

static bool has_key_for(const Scene *scene, Point point)
{
    const Ground *ground = scene_ground(scene, point);

    return ground->locked &&
           json_find(json_at(scene->state, "player.pack"), "kind", json_text(scene_tile_figures(scene, point), "key"));
}

static bool find_lock_beside(const Scene *scene, Point point, Point *lock)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        *lock = point_step(point, direction, 1);
        if (has_key_for(scene, *lock))
            return true;
    }
    return false;
}

static bool is_beside_lock(const void *scene, Point point)
{
    return find_lock_beside(scene, point, &(Point){0});
}

bool find_lock_to_open(const Scene *scene, Point *beside, Point *lock)
{
    if (!json_text_is(scene->state, "error.code", "lock_in_way") &&
        !json_text_is(scene->state, "error.code", "explored"))
        return false;
    *beside =
        is_beside_lock(scene, scene_player(scene)) ? scene_player(scene) : route_to_any(scene, is_beside_lock).end;
    return find_lock_beside(scene, *beside, lock);
}

bool find_nearest_lock(const Scene *scene, Point *lock)
{
    const Size size = scene_size(scene);
    const Point player = scene_player(scene);
    bool any = false;

    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);

        if (scene_ground(scene, point)->locked && (!any || distance(point, player) < distance(*lock, player))) {
            *lock = point;
            any = true;
        }
    }
    return any;
}

typedef struct {
    const Scene *scene;
    bool is_free[MAX_CELLS]; /* it can be walked to without crossing a trap */
    Path path;
} Survey;

static int cost_over_traps(const void *context, Point point)
{
    const Scene *scene = ((const Survey *)context)->scene;
    const Ground *ground = scene_ground(scene, point);

    if (scene_tile(scene, point) == TILE_UNSEEN || ground->deliberate || ground->locked ||
        (ground->blocks && !ground->door))
        return STEP_CLOSED;
    return scene_ground_harms(scene, point) ? MAX_STEP_COST : 1;
}

static void mark_free_ground(Survey *survey)
{
    const Size size = scene_size(survey->scene);
    Point *queue = allocate((size_cells(size) + 1) * sizeof *queue);
    int count = 0;

    queue[count++] = scene_player(survey->scene);
    survey->is_free[cell_of(size, queue[0])] = true;
    for (int i = 0; i < count; i++)
        for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
            const Point next = point_step(queue[i], direction, 1);

            if (size_contains(size, next) && !survey->is_free[cell_of(size, next)] &&
                cost_over_traps(survey, next) == 1) {
                survey->is_free[cell_of(size, next)] = true;
                queue[count++] = next;
            }
        }
    free(queue);
}

static bool is_barred(const Survey *survey, Point point)
{
    return !survey->is_free[cell_of(scene_size(survey->scene), point)];
}

static bool has_barred_item(const void *context, Point point)
{
    const Survey *survey = context;

    return is_barred(survey, point) && scene_thing_at(survey->scene, LAYER_ITEMS, point);
}

static bool is_barred_frontier(const void *context, Point point)
{
    const Survey *survey = context;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(point, direction, 1);

        if (size_contains(scene_size(survey->scene), next) && scene_tile(survey->scene, next) == TILE_UNSEEN)
            return is_barred(survey, point);
    }
    return false;
}

/* The first trap on the best way to such a goal. */
static bool find_trap(Survey *survey, bool (*is_goal)(const void *context, Point point), Point *trap)
{
    const PathQuery query = {.size = scene_size(survey->scene),
                             .from = scene_player(survey->scene),
                             .is_goal = is_goal,
                             .cost = cost_over_traps,
                             .context = survey};

    if (!path_find(&survey->path, &query))
        return false;
    *trap = query.from;
    for (int i = 0; i < survey->path.length && !is_barred(survey, *trap); i++)
        *trap = point_step(*trap, (Direction)survey->path.steps[i], 1);
    return true;
}

Phrase describe_trap_in_way(const Scene *scene)
{
    const Point player = scene_player(scene);
    const char *pattern = "";
    Point trap = player;

    if (!size_contains(scene_size(scene), player))
        return printable("");
    Survey *survey = allocate(sizeof *survey);

    survey->scene = scene;
    mark_free_ground(survey);
    if (find_trap(survey, has_barred_item, &trap))
        pattern = point_equal(trap, survey->path.end)
                      ? _("Left for you to fetch by hand: {item} ({where}), on the {trap}.")
                      : _("Left for you to fetch by hand: {item} ({where}), past the {trap} ({whither}).");
    else if (find_trap(survey, is_barred_frontier, &trap))
        pattern = _("The {trap} ({whither}) bars the way to what is left to explore. Cross it by hand, if you dare.");
    const Point goal = survey->path.end;
    const json_t *item = *pattern ? scene_thing_at(scene, LAYER_ITEMS, goal) : NULL;

    free(survey);
    return phrase_with(pattern, "item", item ? describe_item(scene, item).text : "", "where",
                       describe_offset(player, goal).text, "trap", scene_tile_name(scene, trap).text, "whither",
                       describe_offset(player, trap).text, NULL);
}
