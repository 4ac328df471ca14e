#include "text/watched.h"

#include "text/chinese.h"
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

/* A Chinese comma would end the clause that the ways stand in. */
static void add_way(Phrase *ways, const char *way)
{
    if (!language_is_chinese()) {
        phrase_list(ways, way);
        return;
    }
    phrase_add(ways, ways->text[0] ? "或" : "");
    phrase_add(ways, way);
}

Phrase describe_watch(const Scene *scene, const json_t *enemy)
{
    const bool sleeps = monster_is_asleep(enemy);
    Phrase steps = printable("");

    if (watches(scene, enemy, scene_player(scene)))
        return printable(sleeps ? _("may wake to you here") : _("will notice you here"));
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        if (watches(scene, enemy, point_step(scene_player(scene), direction, 1)))
            add_way(&steps, describe_direction(direction));
    if (!steps.text[0])
        return steps;
    return phrase_with(sleeps ? _("may wake to a step {directions}") : _("would notice a step {directions}"),
                       "directions", steps.text, NULL);
}
