#include "text/discoveries.h"

#include "text/describe.h"
#include "text/stairs.h"

/* Of a terrain with more new tiles than this, only the nearest is placed. */
enum { MOST_PLACED = 4 };

static void add_located(const Scene *scene, const char *name, Point at, Lines *lines)
{
    lines_add(lines, PLAIN, describe_located(scene, name, at).text);
}

static Phrase item_identity(const json_t *item)
{
    return phrase(NULL, "{x} {y} {kind} {count} {charges} {enchant} {affix}", item);
}

/* A tile may hold several stacks, and what an enemy drops may land on one of them. */
static void tell_new_items(const Scene *scene, const Scene *earlier, Lines *lines)
{
    json_t *known = json_object();
    const json_t *item = NULL;

    JSON_EACH (item, json_at(earlier->state, "items"))
        json_object_set_new_nocheck(known, item_identity(item).text, json_true());
    JSON_EACH (item, json_at(scene->state, "items"))
        if (!json_object_get(known, item_identity(item).text))
            add_located(scene, describe_item(scene, item).text, json_point(item), lines);
    json_decref(known);
}

/* Every game has these, and a walk over them needs no warning. */
static bool is_common_ground(char tile)
{
    return tile == TILE_UNSEEN || tile == TILE_WALL || tile == TILE_GROUND || tile == TILE_WATER || tile == TILE_RUBBLE;
}

typedef struct {
    int count;
    Point nearest;
} Patch;

static bool is_new_feature(const Scene *scene, const Scene *earlier, Point point)
{
    const char tile = scene_tile(scene, point);

    return tile != scene_tile(earlier, point) && (!is_common_ground(tile) || scene_ground_harms(scene, point));
}

static void count_patches(const Scene *scene, const Scene *earlier, Patch patches[TILE_COUNT])
{
    const Size size = scene_size(scene);
    const Point player = scene_player(scene);

    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);
        Patch *patch = &patches[(unsigned char)scene_tile(scene, point)];

        if (is_new_feature(scene, earlier, point) &&
            (patch->count++ == 0 || distance(point, player) < distance(patch->nearest, player)))
            patch->nearest = point;
    }
}

/* Grass and the like, which can be walked over and leads nowhere. */
static bool is_mere_cover(const Scene *scene, Point point)
{
    const Ground *ground = scene_ground(scene, point);
    const json_t *figures = scene_tile_figures(scene, point);

    return json_lists(json_at(figures, "is"), "flammable") && !ground->blocks && !ground->perilous;
}

/* A line for each kind of ground. In a fight, harmless ground is only counted. */
static void tell_patch(const Scene *scene, const Scene *earlier, const Patch *patch, Lines *lines)
{
    const Size size = scene_size(scene);
    const Ground *ground = scene_ground(scene, patch->nearest);
    const bool is_slight = is_mere_cover(scene, patch->nearest) ||
                           (scene_is_fight(scene) && !ground->blocks && !ground->deliberate && !ground->perilous);
    const bool is_placed = patch->count <= (is_slight ? 1 : MOST_PLACED);
    Phrase places = describe_offset(scene_player(scene), patch->nearest);

    for (int cell = 0; is_placed && cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);

        if (scene_tile(scene, point) == scene_tile(scene, patch->nearest) && !point_equal(point, patch->nearest) &&
            is_new_feature(scene, earlier, point)) {
            phrase_add(&places, _("; "));
            phrase_add(&places, describe_offset(scene_player(scene), point).text);
        }
    }
    lines_add(lines, PLAIN,
              phrase_with(is_placed ? _("{name}, {where}") : _("{name}, {count} tiles, the nearest {where}"), "name",
                          scene_tile_name(scene, patch->nearest).text, "count", numeral(patch->count).text, "where",
                          places.text, NULL)
                  .text);
}

void tell_numbered_staircases(const Scene *scene, Lines *lines)
{
    Point staircases[MOST_STAIRCASES];
    const int count = list_staircases(scene, staircases);

    for (int i = 0; i < count; i++)
        lines_add(lines, PLAIN,
                  phrase_with(_("stairs {number}) {row}"), "number", numeral(i + 1).text, "row",
                              describe_staircase(scene, staircases[i]).text, NULL)
                      .text);
}

/* A new staircase renumbers the others, so all are told. */
void tell_discoveries(const Scene *scene, const Scene *earlier, Lines *lines)
{
    const Size size = scene_size(scene);
    Patch patches[TILE_COUNT] = {0};
    Point staircases[MOST_STAIRCASES];
    const bool has_choice = list_staircases(scene, staircases) > 1;
    bool has_new_choice = false;

    tell_new_items(scene, earlier, lines);
    count_patches(scene, earlier, patches);
    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);
        const Ground *ground = scene_ground(scene, point);
        const Patch *patch = &patches[(unsigned char)scene_tile(scene, point)];

        if (!is_new_feature(scene, earlier, point))
            continue;
        if (has_choice && (ground->side_stairs || scene_tile(scene, point) == TILE_STAIRS))
            has_new_choice = true;
        else if (ground->side_stairs)
            lines_add(lines, PLAIN, describe_staircase(scene, point).text);
        else if (ground->trap || ground->door)
            add_located(scene, scene_tile_name(scene, point).text, point, lines);
        else if (point_equal(point, patch->nearest))
            tell_patch(scene, earlier, patch, lines);
    }
    if (has_new_choice)
        tell_numbered_staircases(scene, lines);
}
