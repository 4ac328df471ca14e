#include "text/travel.h"

static Phrase travel_to(Point point)
{
    return phrase_with("travel {x} {y}", "x", numeral(point.x).text, "y", numeral(point.y).text, NULL);
}

Phrase travel_to_tile(const Scene *scene, char tile)
{
    Point found = {0};

    return scene_find_tile(scene, tile, &found) ? travel_to(found) : printable("");
}

Phrase command_toward_point(const Scene *scene, Point point)
{
    const Point player = scene_player(scene);

    if (distance(player, point) != 1)
        return travel_to(point);
    return phrase_with("move {direction}", "direction", DIRECTION_NAMES[direction_toward(player, point)], NULL);
}
