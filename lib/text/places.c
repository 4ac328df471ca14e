#include "text/places.h"

#include "text/legend.h"

#include <limits.h>
#include <strings.h>

typedef struct {
    const Scene *scene;
    const char *words;
    int least;
    Point found;
} Search;

bool name_has_words(const char *name, const char *words)
{
    const size_t length = strlen(words);

    for (const char *start = name; *start; start++)
        if (strncasecmp(start, words, length) == 0 &&
            (*words & 0x80 || ((start == name || start[-1] == ' ') && (!start[length] || start[length] == ' '))))
            return true;
    return false;
}

static void consider(Search *search, const char *name, Point at)
{
    const int cost = distance(scene_player(search->scene), at) + (strcasecmp(name, search->words) ? 2 * MAX_SIDE : 0);

    if (cost < search->least && name_has_words(name, search->words)) {
        search->least = cost;
        search->found = at;
    }
}

bool place_by_name(const Scene *scene, const char *words, Point *found)
{
    const Size size = scene_size(scene);
    Search search = {scene, words, INT_MAX, *found};
    const json_t *enemy = NULL;
    const json_t *item = NULL;

    if (!*words)
        return false;
    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        consider(&search, legend_name(scene->legend, "enemies", json_text(enemy, "kind")).text, json_point(enemy));
    JSON_EACH (item, json_at(scene->state, "items"))
        consider(&search, legend_name(scene->legend, "items", json_text(item, "kind")).text, json_point(item));
    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);
        const char tile = scene_tile(scene, point);

        if (tile != TILE_UNSEEN && tile != TILE_WALL && tile != TILE_GROUND)
            consider(&search, scene_tile_name(scene, point).text, point);
    }
    *found = search.found;
    return search.least < INT_MAX;
}

bool place_of_shut_door(const Scene *scene, Point *found)
{
    const char *id = NULL;
    json_t *figures = NULL;
    int least = INT_MAX;
    Point door;

    json_object_foreach (json_at(scene->legend, "rulebook.tiles"), id, figures)
        if (json_at(figures, "opens_to") && scene_find_tile(scene, legend_glyph(scene->legend, "tiles", id), &door) &&
            distance(scene_player(scene), door) < least) {
            least = distance(scene_player(scene), door);
            *found = door;
        }
    return least < INT_MAX;
}
