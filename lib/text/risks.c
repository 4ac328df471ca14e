#include "text/risks.h"

#include "text/aim.h"
#include "text/describe.h"
#include "text/displacements.h"
#include "text/entries.h"
#include "text/inventory.h"
#include "text/monsters.h"

/* `actions` lists a skill that takes no direction without one, and resting as its first wait. */
static Phrase as_listed(const Scene *scene, const char *command)
{
    Phrase listed =
        printable(command_has_verb(command, "rest") && scene_lists(scene, "actions", command) ? "wait" : command);
    char *last_word = strrchr(listed.text, ' ');

    if (command_has_verb(command, "skill") && !scene_lists(scene, "actions", command) && last_word &&
        names_find(DIRECTION_NAMES, last_word + 1) >= 0)
        *last_word = '\0';
    return listed;
}

static const json_t *risk_of(const Scene *scene, const char *command)
{
    return json_find(json_at(scene->state, "risks"), "command", as_listed(scene, command).text);
}

/* `risks` has no entry for a tile with nobody on it, so the command's own preview stands in. NULL if it is another's.
 */
static const json_t *preview_of(const Scene *scene, const char *command)
{
    const Phrase previewed = phrase_with("preview {command}", "command", command, NULL);

    return risk_needs_preview(scene, command) && json_text_is(scene->state, "command", previewed.text)
               ? json_at(scene->state, "preview")
               : NULL;
}

bool risk_needs_preview(const Scene *scene, const char *command)
{
    return !command_has_verb(command, "preview") && aim_split(command, &(Phrase){""}, &(Point){0}) &&
           !scene_lists(scene, "actions", command);
}

bool risk_is_deadly(const Scene *scene, const char *command)
{
    const json_t *risk = risk_of(scene, command);

    if (json_find(json_at(preview_of(scene, command), "outcome"), "type", "death"))
        return true;
    return json_is_true(json_at(risk, "deadly")) || scene_lists(scene, "deadly", as_listed(scene, command).text);
}

/* Staying on the stairs and buying take no turn, so they put nothing off. */
static bool can_survive(const Scene *scene)
{
    const json_t *action = NULL;

    JSON_EACH (action, json_at(scene->state, "actions")) {
        const char *command = json_text(action, "");
        if (!command_has_verb(command, "stay") && !command_has_verb(command, "buy") && !risk_is_deadly(scene, command))
            return true;
    }
    return false;
}

static const char *deadly_pattern(const json_t *risk)
{
    if (json_text_is(risk, "by", "hazard"))
        return _("The {hazard} would kill you");
    if (json_text_is(risk, "by", "move"))
        return _("The {move} on the marked tile would kill you");
    if (json_text_is(risk, "by", "terrain"))
        return _("The {tile} would kill you");
    return json_text_is(risk, "by", "trap") ? _("That trap would kill you") : _("That would kill you");
}

/* One who is wading through it already has been asked. */
static bool enters_peril(const Scene *scene, const json_t *risk)
{
    const Ground *ground =
        &scene->grounds.of[(unsigned char)legend_glyph(scene->legend, "tiles", json_text(risk, "tile"))];

    return json_text_is(risk, "by", "terrain") && ground->perilous &&
           ground != scene_ground(scene, scene_player(scene));
}

static Phrase preview_warning(const Scene *scene, const json_t *preview)
{
    const json_t *landing = json_at(preview, "landing");

    if (json_is_object(landing) && scene_ground(scene, json_point(landing))->perilous &&
        scene_ground_harms(scene, json_point(landing)))
        return phrase_with(_("You would land on the {name}"), "name", scene_tile_name(scene, json_point(landing)).text,
                           NULL);
    if (!json_is_true(json_at(preview, "catches_player")))
        return printable("");
    return phrase(scene->legend,
                  json_at(preview, "hazard") ? _("The {hazard} would catch you too") : _("That would hurt you too"),
                  preview);
}

/* The tile that a "move" goes to or strikes. False for any other command, and for one that would be refused. */
static bool find_step(const Scene *scene, const char *command, Point *to)
{
    const int direction =
        (command_has_verb(command, "move") || command_has_verb(command, "step")) && strchr(command, ' ')
            ? names_find(DIRECTION_NAMES, strchr(command, ' ') + 1)
            : -1;

    if (direction < 0 || !scene_lists(scene, "actions", command))
        return false;
    *to = point_step(scene_player(scene), (Direction)direction, 1);
    return true;
}

/* An altar or the like. What it does cannot be undone, so it is told first. */
static const json_t *thing_to_touch(const Scene *scene, Point at)
{
    const json_t *thing = scene_thing_at(scene, LAYER_ENEMIES, at);
    const char *kind = json_text(thing, "kind");

    return thing && monster_role(thing) == MONSTER_THING &&
                   json_at(legend_figures(scene->legend, "enemies", kind), "on.bump")
               ? thing
               : NULL;
}

/* On a pedestal or the like. */
static const json_t *treasure_to_choose(const Scene *scene, Point at)
{
    return scene_ground(scene, at)->deliberate && !scene_thing_at(scene, LAYER_ENEMIES, at)
               ? scene_thing_at(scene, LAYER_ITEMS, at)
               : NULL;
}

bool harm_is_grave(const Scene *scene, Amount damage)
{
    enum { GRAVE_PERCENT = 15 };

    return damage > percent_of(json_amount(scene->state, "player.max_hp"), GRAVE_PERCENT);
}

/* Travel that ends on a pedestal chooses as surely as a step does. */
static bool travels_to_treasure(const Scene *scene, const char *command, Point *to)
{
    char *rest = NULL;

    if (!command_has_verb(command, "travel"))
        return false;
    to->x = (int)between(0, MAX_SIDE, strtol(command + strlen("travel"), &rest, 10));
    to->y = (int)between(0, MAX_SIDE, strtol(rest, NULL, 10));
    return treasure_to_choose(scene, *to) != NULL;
}

/* A scratch from thorns is part of a fight, and asks nothing. */
static bool backfires(const Scene *scene, const json_t *risk)
{
    return json_text_is(risk, "by", "own_act") && harm_is_grave(scene, json_amount(risk, "damage"));
}

/* Only in a game of position. In the others a trap is a toll, which a player often means to pay. */
static bool springs_trap(const Scene *scene, const json_t *risk, Point to)
{
    return json_at(scene->legend, LEGEND_TILE_AIM) && scene_ground(scene, to)->trap && json_amount(risk, "damage") &&
           !scene_thing_at(scene, LAYER_ENEMIES, to) && !json_text_is(risk, "by", "move");
}

static bool has_milder_step(const Scene *scene, Amount damage)
{
    const json_t *action = NULL;

    JSON_EACH (action, json_at(scene->state, "actions")) {
        const char *command = json_text(action, "");
        const json_t *risk = risk_of(scene, command);

        if (command_has_verb(command, "move") && json_amount(risk, "damage") < damage)
            return true;
    }
    return false;
}

/* In a game of position, a hazard or a heavy mark is seldom meant. With no better step there is nothing to ask. */
static Phrase position_warning(const Scene *scene, const json_t *risk, Point to)
{
    const Amount damage = json_amount(risk, "damage");

    if (!damage || !json_at(scene->legend, LEGEND_TILE_AIM))
        return printable("");
    if (json_text_is(risk, "by", "hazard") && !scene_thing_at(scene, LAYER_ENEMIES, to))
        return phrase(scene->legend, _("The {hazard} would cost you about {damage} HP"), risk);
    if (json_text_is(risk, "by", "move") && harm_is_grave(scene, damage) && has_milder_step(scene, damage))
        return phrase(scene->legend, _("The {move} on the marked tile would cost you about {damage} HP"), risk);
    return printable("");
}

/* A blow at a barrel, or at a foe with thorns, names what is struck. */
static Phrase deadly_warning(const Scene *scene, const char *command, const json_t *risk)
{
    Point to;
    const json_t *thing = find_step(scene, command, &to) ? scene_thing_at(scene, LAYER_ENEMIES, to) : NULL;

    if (thing && json_text_is(risk, "by", "own_act"))
        return phrase(scene->legend, _("Striking the {kind} would kill you"), thing);
    return phrase(scene->legend, deadly_pattern(risk), risk);
}

static Phrase step_warning(const Scene *scene, const char *command, const json_t *risk, Point to)
{
    const json_t *thing = thing_to_touch(scene, to);
    const json_t *item = treasure_to_choose(scene, to);

    if (thing)
        return phrase(scene->legend, _("You are about to touch the {kind}"), thing);
    if (item)
        return phrase_with(_("You are about to choose: {name}"), "name", describe_item(scene, item).text, NULL);
    if (springs_trap(scene, risk, to))
        return phrase(NULL, _("That trap would cost you about {damage} HP"), risk);
    if (scene_thing_at(scene, LAYER_ENEMIES, to) && backfires(scene, risk))
        return phrase(NULL, _("That would hurt you too, for about {damage} HP"), risk);
    const Phrase displacement = command_has_verb(command, "move")
                                    ? displacement_warning(scene, direction_toward(scene_player(scene), to))
                                    : printable("");

    return displacement.text[0] ? displacement : position_warning(scene, risk, to);
}

Phrase risk_of_striking(const Scene *scene, const json_t *enemy)
{
    const Point player = scene_player(scene);

    if (distance(player, json_point(enemy)) != 1)
        return printable("");
    const json_t *risk = risk_of(scene, phrase_with("move {direction}", "direction",
                                                    DIRECTION_NAMES[direction_toward(player, json_point(enemy))], NULL)
                                            .text);

    return phrase(
        NULL,
        json_text_is(risk, "by", "own_act") && json_amount(risk, "damage") ? _("a blow at it costs you {damage}") : "",
        risk);
}

Phrase risk_of_marks(const Scene *scene, const char *command)
{
    const json_t *risk = risk_of(scene, command);

    return phrase(scene->legend,
                  json_text_is(risk, "by", "move") && json_amount(risk, "damage")
                      ? _("You would be left on a marked tile: {move}, about {damage} damage.")
                      : "",
                  risk);
}

bool risk_explain(const Scene *scene, const char *command, Lines *lines)
{
    Point to;

    if ((!find_step(scene, command, &to) && !travels_to_treasure(scene, command, &to)) ||
        risk_is_deadly(scene, command))
        return false;
    const json_t *thing = thing_to_touch(scene, to);
    const json_t *item = treasure_to_choose(scene, to);

    if (thing) {
        lines_add(lines, PLAIN, entry_in_brief(scene->legend, "enemies", json_text(thing, "kind"), 1).text);
    } else if (item) {
        tell_item(scene, item, lines);
        entry_add_line(scene_tile_entry(scene, to), scene_tile_name(scene, to).text, lines);
    }
    return thing || item;
}

Phrase risk_warning(const Scene *scene, const char *command)
{
    const json_t *risk = risk_of(scene, command);
    const bool spills =
        command_has_verb(command, "fire") || command_has_verb(command, "throw") || command_has_verb(command, "use");
    const bool is_aimed = aim_split(command, &(Phrase){""}, &(Point){0});
    Point to;

    if (risk_is_deadly(scene, command))
        return can_survive(scene) ? deadly_warning(scene, command, risk) : printable("");
    if (enters_peril(scene, risk))
        return phrase(scene->legend,
                      json_amount(risk, "damage") ? _("The {tile} would cost you about {damage} HP")
                                                  : _("The {tile} is perilous"),
                      risk);
    if (find_step(scene, command, &to) || travels_to_treasure(scene, command, &to))
        return step_warning(scene, command, risk, to);
    if (spills && json_text_is(risk, "by", "hazard"))
        return phrase(scene->legend, _("The {hazard} would catch you too, for about {damage} HP"), risk);
    if (((spills || is_aimed) && json_text_is(risk, "by", "own_act") && json_amount(risk, "damage")) ||
        (command_has_verb(command, "skill") && backfires(scene, risk)))
        return phrase(NULL, _("That would hurt you too, for about {damage} HP"), risk);
    return preview_warning(scene, preview_of(scene, command));
}
