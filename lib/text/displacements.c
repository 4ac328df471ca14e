#include "text/displacements.h"

#include "text/describe.h"
#include "text/incoming.h"
#include "text/monsters.h"
#include "text/risks.h"

const json_t *displacement_of(const Scene *scene, const json_t *enemy)
{
    const char *toward = DIRECTION_NAMES[direction_toward(scene_player(scene), json_point(enemy))];
    const json_t *displaced = NULL;
    const json_t *found = NULL;

    JSON_EACH (displaced, json_at(scene->state, "displacements"))
        if (json_amount(displaced, "enemy") == json_amount(enemy, "id") &&
            (!found || json_text_is(displaced, "direction", toward)))
            found = displaced;
    return found;
}

static const char *pattern_for(bool swaps, bool moves_player, bool moves_enemy)
{
    if (swaps)
        return _("your blow swaps places");
    if (moves_player && moves_enemy)
        return _("your blow moves you {where} and it {whither}");
    return moves_player ? _("your blow moves you {where}") : _("your blow moves it {whither}");
}

Phrase describe_displacement(const Scene *scene, const json_t *enemy)
{
    const json_t *displaced = displacement_of(scene, enemy);

    if (!displaced)
        return printable("");
    const Point player = scene_player(scene);
    const Point enemy_end = {(int)between(0, MAX_SIDE, json_amount(displaced, "enemy_to_x")),
                             (int)between(0, MAX_SIDE, json_amount(displaced, "enemy_to_y"))};
    const bool moves_enemy = json_at(displaced, "enemy_to_x") != NULL;
    Point end;
    const bool moves_player = push_end(displaced, &end);
    const bool swaps =
        moves_player && moves_enemy && point_equal(end, json_point(enemy)) && point_equal(enemy_end, player);
    Phrase text = phrase_with(pattern_for(swaps, moves_player, moves_enemy), "where", describe_offset(player, end).text,
                              "whither", describe_offset(json_point(enemy), enemy_end).text, NULL);

    if (json_amount(displaced, "damage"))
        phrase_list(&text, phrase(NULL, _("then you take {damage}"), displaced).text);
    return text;
}

/* One who closes with a foe looks for its blow in return. */
Phrase displacement_warning(const Scene *scene, Direction direction)
{
    const json_t *displaced =
        json_find(json_at(scene->state, "displacements"), "direction", DIRECTION_NAMES[direction]);
    const Amount damage = json_amount(displaced, "damage");
    Point end;

    if (!damage || !push_end(displaced, &end))
        return printable("");
    const Amount staying = incoming_damage(scene);
    const Amount answer = json_amount(scene_enemy(scene, json_amount(displaced, "enemy")), "forecast.hurts");

    if (!harm_is_grave(scene, damage - at_least(staying, answer)) &&
        (!harm_is_deadly(scene, damage) || harm_is_deadly(scene, staying)))
        return printable("");
    return phrase_with(_("That blow would move you {where}, into about {damage} damage"), "where",
                       describe_offset(scene_player(scene), end).text, "damage", numeral(damage).text, NULL);
}
