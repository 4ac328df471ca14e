#include "text/dangers.h"

#include "text/describe.h"
#include "text/incoming.h"
#include "text/monsters.h"
#include "text/route.h"
#include "text/threats.h"

enum { LONGEST_ESCAPE = 4, NEAR = 2, PLACES_A_LINE = 20, SHORTEST_LINE = 5 };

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
static Phrase harm_at(const Scene *scene, Point point)
{
    const json_t *hazard = harmful_hazard_at(scene, point);

    if (scene_ground_harms(scene, point))
        return scene_tile(scene, point) == TILE_TRAP ? printable(_("a trap")) : scene_tile_name(scene, point);
    return hazard ? legend_name(scene->legend, "hazards", json_text(hazard, "kind")) : printable("");
}

static Phrase danger_at(const Scene *scene, Point point)
{
    const Phrase harm = harm_at(scene, point);

    return !harm.text[0] && scene_thing_at(scene, LAYER_THREATS, point) ? printable(_("a marked tile")) : harm;
}

static bool is_open(const Scene *scene, Point point)
{
    return !scene_ground(scene, point)->blocks && scene_tile(scene, point) != TILE_UNSEEN;
}

/* The turns until the first move lands on a tile; or 0 if it is not marked. */
static Amount turns_until_hit(const Scene *scene, Point point)
{
    const json_t *threat = NULL;
    Amount least = 0;

    JSON_EACH (threat, json_at(scene->state, "threats")) {
        const Amount turns = at_least(1, json_amount(scene_enemy(scene, json_amount(threat, "enemy")), "intent.turns"));

        if (point_equal(json_point(threat), point) && (!least || turns < least))
            least = turns;
    }
    return least;
}

/* Such as "north then east (ice)": `steps` steps, of which this is number `step`, to an unmarked tile. Or empty. */
static Phrase describe_escape(const Scene *scene, Point from, Direction direction, int step, int steps)
{
    const Point next = point_step(from, direction, 1);

    if (!is_open(scene, next) || scene_thing_at(scene, LAYER_ENEMIES, next))
        return printable("");
    const Amount due = turns_until_hit(scene, next);

    if (step == steps ? due > 0 : due <= step || scene_ground_harms(scene, next))
        return printable("");
    const Phrase danger =
        step < steps && scene_ground(scene, next)->rough ? scene_tile_name(scene, next) : harm_at(scene, next);
    const Phrase way = phrase_with(danger.text[0] ? _("{direction} ({danger})") : "{direction}", "direction",
                                   describe_direction(direction), "danger", danger.text, NULL);
    Phrase rest = {""};

    if (step == steps)
        return way;
    for (Direction onward = NORTH; onward < NO_DIRECTION; onward++) {
        const Phrase other = describe_escape(scene, next, onward, step + 1, steps);

        if (other.text[0] && (!rest.text[0] || !danger_at(scene, point_step(next, onward, 1)).text[0]))
            rest = other;
    }
    return phrase_with(rest.text[0] ? _("{step} then {rest}") : "", "step", way.text, "rest", rest.text, NULL);
}

/* The shortest that there is time for, one for each first step. */
static void tell_ways_off_mark(const Scene *scene, Lines *lines)
{
    const Amount due = turns_until_hit(scene, scene_player(scene));
    Phrase ways = {""};
    int steps = 0;

    if (player_has_flag(scene, FLAG_ROOTED)) {
        lines_add(lines, RED, _("You are on a marked tile, and cannot move."));
        return;
    }
    while (!ways.text[0] && steps < at_most(LONGEST_ESCAPE, due)) {
        steps++;
        for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
            const Phrase way = describe_escape(scene, scene_player(scene), direction, 1, steps);

            if (way.text[0])
                phrase_list(&ways, way.text);
        }
    }
    lines_add(lines, RED,
              phrase_with(steps > 1 && ways.text[0]
                              ? _("You are on a marked tile, due in {turns}. Off it in {steps} steps: {ways}.")
                          : due > 1 ? _("You are on a marked tile, due in {turns}. Unmarked: {ways}.")
                                    : _("You are on a marked tile. Unmarked: {ways}."),
                          "turns", numeral(due).text, "steps", numeral(steps).text, "ways",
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
        tell_group(_("With no warning, {name}, if you end your turn at: {where}"), name, places, lines);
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
}

void tell_peril(const Scene *scene, Lines *lines)
{
    if (incoming_damage(scene))
        lines_add(lines, RED, describe_incoming(scene, false).text);
    if (mark_is_covered(scene))
        lines_add(lines, YELLOW, describe_cover(scene).text);
    else if (scene_thing_at(scene, LAYER_THREATS, scene_player(scene)))
        tell_ways_off_mark(scene, lines);
}

static Phrase describe_exit(const Scene *scene, Direction direction)
{
    Point next = point_step(scene_player(scene), direction, 1);
    int steps = 0;

    for (; is_open(scene, next) && !danger_at(scene, next).text[0] && !scene_thing_at(scene, LAYER_ENEMIES, next);
         next = point_step(next, direction, 1))
        steps++;
    const json_t *thing = scene_thing_at(scene, LAYER_ENEMIES, next);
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
