#include "text/last_seen.h"

#include "text/describe.h"
#include "text/monsters.h"

enum { TURNS_REMEMBERED = 5, MOST_REMEMBERED = 8 };

/* False if the events tell of its end. Otherwise they may have a later place for it. */
static bool follow_events(const Scene *scene, Amount id, Point *at)
{
    const json_t *event = NULL;

    JSON_EACH (event, json_at(scene->state, "events")) {
        if (json_amount(event, "enemy") != id)
            continue;
        if (json_text_is(event, "type", "kill") || json_text_is(event, "type", "vanish") ||
            json_text_is(event, "type", "fall"))
            return false;
        if (json_text_is(event, "type", "push") || json_text_is(event, "type", "enemy_move"))
            *at = json_point(event);
    }
    return true;
}

static void remember(const Scene *scene, const json_t *enemy, Amount turn, json_t *list)
{
    const Amount id = json_amount(enemy, "id");
    const Amount now = json_amount(scene->state, "turn");
    Point at = json_point(enemy);

    if (!scene_enemy(scene, id) && turn <= now && now - turn < TURNS_REMEMBERED &&
        json_array_size(list) < MOST_REMEMBERED && follow_events(scene, id, &at))
        json_array_append_new(list,
                              json_pack("{sI ss si si sI}", "id", (json_int_t)id, "kind", json_text(enemy, "kind"), "x",
                                        at.x, "y", at.y, "turn", (json_int_t)turn));
}

json_t *last_seen_follow(const Scene *before, const Scene *scene)
{
    const Amount now = json_amount(scene->state, "turn");
    const Amount then = json_amount(before->state, "turn");
    const json_t *enemy = NULL;
    const json_t *remembered = NULL;

    if (!json_at(scene->legend, LEGEND_TILE_AIM) || !json_amount(scene->state, "enemy_count") || now < then ||
        now - then > TURNS_REMEMBERED || json_amount(scene->state, "floor") != json_amount(before->state, "floor"))
        return NULL;
    json_t *list = json_array();

    JSON_EACH (enemy, json_at(before->state, "enemies"))
        if (monster_is_threat(enemy))
            remember(scene, enemy, now, list);
    JSON_EACH (remembered, before->last_seen)
        remember(scene, remembered, json_integer_value(json_object_get(remembered, "turn")), list);
    return list;
}

Phrase describe_last_seen(const Scene *scene, const json_t *enemy)
{
    return phrase_with(_("{name}, last seen {where}"), "name", phrase(scene->legend, "{kind}", enemy).text, "where",
                       describe_offset(scene_player(scene), json_point(enemy)).text, NULL);
}
