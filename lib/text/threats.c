#include "text/threats.h"

#include "text/describe.h"
#include "text/monsters.h"

int mark_kind(const Scene *scene, Amount id)
{
    return index_mark(&scene->index, id) % MARK_KINDS;
}

bool mark_is_due(const Scene *scene, Amount id)
{
    return json_amount(scene_enemy(scene, id), "intent.turns") <= 1;
}

char mark_glyph(const Scene *scene, Amount id)
{
    if (mark_is_due(scene, id))
        return MARK_GLYPHS[mark_kind(scene, id)];
    return (char)('0' + at_most(9, json_amount(scene_enemy(scene, id), "intent.turns")));
}

const json_t *soonest_threat_at(const Scene *scene, Point point)
{
    const json_t *last = scene_thing_at(scene, LAYER_THREATS, point);
    const json_t *threat = NULL;

    if (!last || mark_is_due(scene, json_amount(last, "enemy")))
        return last;
    JSON_EACH (threat, json_at(scene->state, "threats"))
        if (point_equal(json_point(threat), point) && mark_is_due(scene, json_amount(threat, "enemy")))
            return threat;
    return last;
}

bool mark_is_covered(const Scene *scene)
{
    const json_t *threat = NULL;

    JSON_EACH (threat, json_at(scene->state, "threats"))
        if (point_equal(json_point(threat), scene_player(scene)) &&
            !json_is_true(json_at(scene_enemy(scene, json_amount(threat, "enemy")), "intent.covered")))
            return false;
    return scene_thing_at(scene, LAYER_THREATS, scene_player(scene)) != NULL;
}

Phrase describe_cover(const Scene *scene)
{
    const json_t *threat = NULL;
    const json_t *foe = NULL;

    JSON_EACH (threat, json_at(scene->state, "threats")) {
        const json_t *enemy = scene_enemy(scene, json_amount(threat, "enemy"));

        if (point_equal(json_point(threat), scene_player(scene)) &&
            (!foe || json_amount(enemy, "intent.damage") > json_amount(foe, "intent.damage")))
            foe = enemy;
    }
    const json_t *collision = json_find(json_at(scene->state, "incoming"), "by", "collision");

    if (!json_amount(foe, "intent.damage"))
        return phrase(scene->legend, _("You are on a marked tile, but behind cover from the {kind}'s {move}."), foe);
    return phrase(scene->legend,
                  json_amount(collision, "enemy") == json_amount(foe, "id")
                      ? _("The {kind}'s {move} would knock your cover into you, for {intent.damage}.")
                      : _("The {kind}'s {move} would stop at your cover, but still reach you for {intent.damage}."),
                  foe);
}

const json_t *unannounced_move_of(const Scene *scene, const json_t *enemy)
{
    const json_t *sudden = NULL;
    const json_t *worst = NULL;

    JSON_EACH (sudden, json_at(scene->state, "unannounced")) {
        if (json_amount(sudden, "enemy") != json_amount(enemy, "id"))
            continue;
        if (point_equal(json_point(sudden), scene_player(scene)))
            return sudden;
        if (!worst || json_amount(sudden, "damage") > json_amount(worst, "damage"))
            worst = sudden;
    }
    return worst;
}

Phrase describe_drawn_move(const Scene *scene, const json_t *sudden)
{
    const json_t *other = NULL;
    Phrase ways = {""};

    JSON_EACH (other, json_at(scene->state, "unannounced"))
        if (json_amount(other, "enemy") == json_amount(sudden, "enemy") &&
            json_text_is(other, "move", json_text(sudden, "move")))
            ways = phrase_with(ways.text[0] ? _("{ways} or {way}") : "{way}", "ways", ways.text, "way",
                               describe_direction(direction_toward(scene_player(scene), json_point(other))), NULL);
    return phrase_with(json_amount(sudden, "damage") ? _("if you step {ways}: {move} for {damage}")
                                                     : _("if you step {ways}: {move} moves you"),
                       "ways", ways.text, "move", phrase(scene->legend, "{move}", sudden).text, "damage",
                       numeral(json_amount(sudden, "damage")).text, NULL);
}

Phrase describe_unannounced(const Scene *scene, const json_t *sudden)
{
    const json_t *enemy = scene_enemy(scene, json_amount(sudden, "enemy"));
    Phrase text = phrase_with(_("{kind}'s {move}"), "kind", phrase(scene->legend, "{kind}", enemy).text, "move",
                              phrase(scene->legend, "{move}", sudden).text, NULL);
    Point end;

    if (json_amount(sudden, "damage"))
        phrase_list(&text, phrase(NULL, _("hits you for {damage}"), sudden).text);
    if (push_end(sudden, &end))
        phrase_list(
            &text,
            phrase_with(_("moves you {where}"), "where", describe_offset(json_point(sudden), end).text, NULL).text);
    return text;
}
