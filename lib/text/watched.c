#include "text/watched.h"

#include "text/describe.h"
#include "text/monsters.h"

static bool watches(const Scene *scene, const json_t *enemy, Point point)
{
    const json_t *watched = NULL;

    JSON_EACH (watched, json_at(scene->state, "watched"))
        if (json_amount(watched, "enemy") == json_amount(enemy, "id") && point_equal(json_point(watched), point))
            return true;
    return false;
}

Phrase describe_watch(const Scene *scene, const json_t *enemy)
{
    const bool sleeps = monster_is_asleep(enemy);
    Phrase steps = printable("");

    if (watches(scene, enemy, scene_player(scene)))
        return printable(sleeps ? _("may wake to you here") : _("will notice you here"));
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        if (watches(scene, enemy, point_step(scene_player(scene), direction, 1)))
            steps = phrase_with(steps.text[0] ? _("{ways}, {way}") : "{way}", "ways", steps.text, "way",
                                describe_direction(direction), NULL);
    if (!steps.text[0])
        return steps;
    return phrase_with(sleeps ? _("may wake to a step {directions}") : _("would notice a step {directions}"),
                       "directions", steps.text, NULL);
}
