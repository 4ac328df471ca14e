#include "text/stairs.h"

#include "text/describe.h"
#include "text/entries.h"

int list_staircases(const Scene *scene, Point staircases[MOST_STAIRCASES])
{
    const Size size = scene_size(scene);
    bool known[TILE_COUNT] = {false};
    int count = 0;

    for (int cell = 0; cell < (int)size_cells(size); cell++)
        known[(unsigned char)scene_tile(scene, point_of(size, cell))] = true;
    for (int tile = 0; tile < TILE_COUNT && count < MOST_STAIRCASES; tile++)
        if (known[tile] && (tile == TILE_STAIRS || scene->grounds.of[tile].side_stairs))
            count += scene_find_tile(scene, (char)tile, &staircases[count]);
    return count;
}

Phrase describe_below(const Scene *scene, Point staircase)
{
    const Ground *ground = scene_ground(scene, staircase);

    return ground->side_stairs ? entry_in_brief(scene->legend, "tiles", ground->id, 1) : printable("");
}

Phrase describe_staircase(const Scene *scene, Point staircase)
{
    const Phrase name = describe_located(scene, scene_tile_name(scene, staircase).text, staircase);
    const Phrase below = describe_below(scene, staircase);

    return phrase_with(below.text[0] ? _("{name}: {description}") : "{name}", "name", name.text, "description",
                       below.text, NULL);
}

void tell_staircases(const Scene *scene, int first_key, Lines *lines)
{
    Point staircases[MOST_STAIRCASES];
    const int count = list_staircases(scene, staircases);

    for (int i = 0; i < count; i++)
        lines_add_choice(lines, first_key + i, PLAIN, describe_staircase(scene, staircases[i]).text);
}

const char *stairs_obstacle(const Scene *scene)
{
    if (scene_lists(scene, "actions", "descend") || scene_is_last_floor(scene))
        return NULL;
    return json_amount(scene->state, "floor") < MAX_FLOOR
               ? _("An enemy is too close. Shake it off before you take the stairs.")
               : _("This is the last floor.");
}

const char *stairs_command(const Scene *scene)
{
    return scene_is_last_floor(scene) && scene_lists(scene, "actions", "leave") ? "leave" : "descend";
}
