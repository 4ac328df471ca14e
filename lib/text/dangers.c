#include "text/dangers.h"

#include "text/describe.h"
#include "text/incoming.h"
#include "text/monsters.h"
#include "text/route.h"
#include "text/threats.h"

enum { NEAR = 2, PLACES_A_LINE = 20, SHORTEST_LINE = 5 };

/* `groups` has a list of places under each name. */
static void add_to_group(json_t *groups, const char *name, const char *place)
{
    if (!json_object_get(groups, name))
        json_object_set_new_nocheck(groups, name, json_array());
    json_array_append_new(json_object_get(groups, name), json_string_nocheck(place));
}

static void add_place(const Scene *scene, json_t *groups, const char *name, Point at)
{
    add_to_group(groups, name, describe_offset(scene_player(scene), at).text);
}

static void tell_group(const char *pattern, const char *name, const json_t *places, Lines *lines)
{
    const json_t *place = NULL;
    Phrase list = {""};

    JSON_EACH (place, places) {
        phrase_add(&list, list.text[0] ? _("; ") : "");
        phrase_add(&list, json_string_value(place));
        if ((place_index + 1) % PLACES_A_LINE == 0 || place_index + 1 == json_array_size(places)) {
            lines_add(lines, PLAIN, phrase_with(pattern, "name", name, "where", list.text, NULL).text);
            list.text[0] = '\0';
        }
    }
}

/* The name of what would hurt on a tile, or empty. */
static Phrase danger_at(const Scene *scene, Point point)
{
    const json_t *hazard = harmful_hazard_at(scene, point);

    if (scene_ground_harms(scene, point))
        return scene_tile(scene, point) == TILE_TRAP ? printable(_("a trap")) : scene_tile_name(scene, point);
    if (hazard)
        return legend_name(scene->legend, "hazards", json_text(hazard, "kind"));
    return printable(scene_thing_at(scene, LAYER_THREATS, point) ? _("a marked tile") : "");
}

static bool is_open(const Scene *scene, Point point)
{
    return !scene_ground(scene, point)->blocks && scene_tile(scene, point) != TILE_UNSEEN;
}

static void tell_ways_off_mark(const Scene *scene, Lines *lines)
{
    const json_t *threat = soonest_threat_at(scene, scene_player(scene));
    Phrase ways = {""};
    Point end;

    if (player_has_flag(scene, FLAG_ROOTED)) {
        lines_add(lines, RED, _("You are on a marked tile, and cannot move."));
        return;
    }
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(scene_player(scene), direction, 1);
        const Phrase danger = danger_at(scene, next);

        if (is_open(scene, next) && !scene_thing_at(scene, LAYER_THREATS, next) &&
            !scene_thing_at(scene, LAYER_ENEMIES, next))
            phrase_list(&ways, phrase_with(danger.text[0] ? _("{direction} ({danger})") : "{direction}", "direction",
                                           describe_direction(direction), "danger", danger.text, NULL)
                                   .text);
    }
    const Direction first =
        ways.text[0] || mark_is_due(scene, json_amount(threat, "enemy")) ? NO_DIRECTION : step_off_marks(scene, &end);

    if (first != NO_DIRECTION) {
        lines_add(lines, RED,
                  phrase_with(_("You are on a marked tile. The nearest unmarked one is {where}: start {direction}."),
                              "where", describe_offset(scene_player(scene), end).text, "direction",
                              describe_direction(first), NULL)
                      .text);
        return;
    }
    lines_add(lines, RED,
              phrase_with(_("You are on a marked tile. Unmarked: {ways}."), "ways",
                          ways.text[0] ? ways.text : _("none"), NULL)
                  .text);
}

/* Where several have announced, each one's tiles are told apart. */
static Phrase name_marks(const Scene *scene, const json_t *threat)
{
    const json_t *threats = json_at(scene->state, "threats");
    const json_t *enemy = scene_enemy(scene, json_amount(threat, "enemy"));
    const Amount first = json_amount(json_array_get(threats, 0), "enemy");
    const bool is_alone = first == json_amount(threat, "enemy") &&
                          first == json_amount(json_array_get(threats, json_array_size(threats) - 1), "enemy");

    if (!enemy || is_alone)
        return printable(_("marked tiles"));
    return phrase_with(_("marked by the {name} ({where})"), "name", phrase(scene->legend, "{kind}", enemy).text,
                       "where", describe_offset(scene_player(scene), json_point(enemy)).text, NULL);
}

/* How many marks from this one on are one enemy's, each a step on from the last in one direction. */
static size_t length_of_line(const json_t *threats, size_t first)
{
    const json_t *threat = json_array_get(threats, first);
    const Direction way = direction_toward(json_point(threat), json_point(json_array_get(threats, first + 1)));
    size_t length = 1;

    for (; first + length < json_array_size(threats); length++) {
        const json_t *last = json_array_get(threats, first + length);

        if (json_amount(last, "enemy") != json_amount(threat, "enemy") ||
            !point_equal(json_point(last), point_step(json_point(threat), way, (int)length)))
            break;
    }
    return length;
}

static void add_marks(const Scene *scene, json_t *groups)
{
    const json_t *threats = json_at(scene->state, "threats");

    for (size_t i = 0; i < json_array_size(threats); i++) {
        const json_t *threat = json_array_get(threats, i);
        const size_t length = length_of_line(threats, i);
        Phrase place = describe_offset(scene_player(scene), json_point(threat));

        if (length >= SHORTEST_LINE) {
            i += length - 1;
            place =
                phrase_with(_("a line from {where} to {whither}"), "where", place.text, "whither",
                            describe_offset(scene_player(scene), json_point(json_array_get(threats, i))).text, NULL);
        }
        add_to_group(groups, name_marks(scene, threat).text, place.text);
    }
}

/* Tiles on which the same would happen share a line. */
static void tell_unannounced(const Scene *scene, Lines *lines)
{
    json_t *groups = json_object();
    const json_t *sudden = NULL;
    const char *name = NULL;
    json_t *places = NULL;

    JSON_EACH (sudden, json_at(scene->state, "unannounced"))
        add_place(scene, groups, describe_unannounced(scene, sudden).text, json_point(sudden));
    json_object_foreach (groups, name, places)
        tell_group(_("Unannounced, if your turn ends {where}: {name}"), name, places, lines);
    json_decref(groups);
}

void tell_dangers(const Scene *scene, const Scene *earlier, Lines *lines)
{
    json_t *groups = json_object();
    const json_t *hazard = NULL;
    const char *name = NULL;
    json_t *places = NULL;

    JSON_EACH (hazard, json_at(scene->state, "hazards")) {
        const Point at = json_point(hazard);
        const char *kind = json_text(hazard, "kind");

        if (distance(at, scene_player(scene)) <= NEAR ||
            !json_text_is(scene_thing_at(earlier, LAYER_HAZARDS, at), "kind", kind))
            add_place(scene, groups, legend_name(scene->legend, "hazards", kind).text, at);
    }
    add_marks(scene, groups);
    json_object_foreach (groups, name, places)
        tell_group(_("{name}, {where}"), name, places, lines);
    json_decref(groups);
    tell_unannounced(scene, lines);
    if (incoming_damage(scene))
        lines_add(lines, RED, describe_incoming(scene, false).text);
    if (mark_is_covered(scene))
        lines_add(lines, YELLOW, describe_cover(scene).text);
    else if (scene_thing_at(scene, LAYER_THREATS, scene_player(scene)))
        tell_ways_off_mark(scene, lines);
}

/* A statue stays in the way, where a monster moves on. */
static const json_t *thing_at(const Scene *scene, Point point)
{
    const json_t *thing = scene_thing_at(scene, LAYER_ENEMIES, point);

    return thing && monster_role(thing) == MONSTER_THING ? thing : NULL;
}

static Phrase describe_exit(const Scene *scene, Direction direction)
{
    Point next = point_step(scene_player(scene), direction, 1);
    int steps = 0;

    for (; is_open(scene, next) && !danger_at(scene, next).text[0] && !thing_at(scene, next);
         next = point_step(next, direction, 1))
        steps++;
    const json_t *thing = thing_at(scene, next);
    const bool is_obstacle = thing || (scene_ground(scene, next)->blocks && scene_tile(scene, next) != TILE_WALL);
    const Phrase danger = thing         ? phrase(scene->legend, "{kind}", thing)
                          : is_obstacle ? scene_tile_name(scene, next)
                                        : danger_at(scene, next);
    const char *ending_in_danger = steps ? _("{steps} {direction} then {danger}") : _("{danger} {direction}");
    const char *ending_safely = steps ? _("{steps} {direction}") : "";

    return phrase_with(is_obstacle || (danger.text[0] && is_open(scene, next)) ? ending_in_danger : ending_safely,
                       "steps", numeral(steps).text, "direction", describe_direction(direction), "danger", danger.text,
                       NULL);
}

void tell_exits(const Scene *scene, Lines *lines)
{
    Phrase ways = {""};

    if (player_has_flag(scene, FLAG_ROOTED)) {
        lines_add(lines, PLAIN, _("You cannot move."));
        return;
    }
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Phrase way = describe_exit(scene, direction);
        if (way.text[0])
            phrase_list(&ways, way.text);
    }
    lines_add(lines, PLAIN, phrase_with(_("Open: {ways}."), "ways", ways.text[0] ? ways.text : _("none"), NULL).text);
}
