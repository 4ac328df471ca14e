#include "dx-tui/plain/typed_foes.h"

#include "text/aim.h"
#include "text/describe.h"
#include "text/monsters.h"
#include "text/places.h"

#include <limits.h>
#include <strings.h>

bool legend_has_foe(const json_t *legend, const char *words)
{
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_object_get(legend, "enemies"), id, entry)
        if (name_has_words(entry_text(entry, "name").text, words))
            return true;
    return false;
}

/* The nearest; but a threat comes before a thing or a bystander, and a whole name before a part of one. */
static const json_t *foe_named(const Scene *scene, const char *words)
{
    const json_t *enemy = NULL;
    const json_t *best = NULL;
    int least = INT_MAX;

    JSON_EACH (enemy, json_at(scene->state, "enemies")) {
        const Phrase name = legend_name(scene->legend, "enemies", json_text(enemy, "kind"));
        const int rank = 2 * (strcasecmp(name.text, words) != 0) + !monster_is_threat(enemy);
        const int cost = rank * 2 * MAX_SIDE + distance(scene_player(scene), json_point(enemy));

        if (cost < least && monster_role(enemy) != MONSTER_ALLY && name_has_words(name.text, words)) {
            least = cost;
            best = enemy;
        }
    }
    return best;
}

/* The way in which it is the first body; or NO_DIRECTION. */
static Direction clear_way_to(const Scene *scene, Point foe)
{
    const Point player = scene_player(scene);
    const Direction way = direction_toward(player, foe);

    if (player.x != foe.x && player.y != foe.y)
        return NO_DIRECTION;
    for (int step = 1; step < distance(player, foe); step++)
        if (scene_thing_at(scene, LAYER_ENEMIES, point_step(player, way, step)))
            return NO_DIRECTION;
    return way;
}

static Phrase toward(const char *act, Direction way)
{
    return phrase_with("{act} {way}", "act", act, "way", DIRECTION_NAMES[way], NULL);
}

static Phrase refuse(const Scene *scene, Lines *lines, const char *pattern, const json_t *foe)
{
    lines_add(lines, PLAIN,
              phrase_with(pattern, "name", phrase(scene->legend, "{kind}", foe).text, "where",
                          describe_offset(scene_player(scene), json_point(foe)).text, NULL)
                  .text);
    return printable("");
}

static Phrase strike(const Scene *scene, Lines *lines, const json_t *foe)
{
    const Direction way = clear_way_to(scene, json_point(foe));

    /* The state lists `step` just where `move` would be a blow from afar. */
    if (way != NO_DIRECTION && (distance(scene_player(scene), json_point(foe)) == 1 ||
                                scene_lists(scene, "actions", toward("step", way).text)))
        return toward("move", way);
    return refuse(scene, lines, _("The {name} is out of reach, {where}. To close in, type: go {name}"), foe);
}

static Phrase aim_at_foe(const Scene *scene, Lines *lines, const char *act, const json_t *foe)
{
    const Phrase aimed = aim_command(act, json_point(foe));
    const Direction way = clear_way_to(scene, json_point(foe));

    if (aim_may_take_tile(scene, act))
        return aimed;
    if (way == NO_DIRECTION)
        return refuse(scene, lines, _("You have no straight, clear line to the {name}, {where}."), foe);
    return toward(act, way);
}

static const char *after_word(const char *words)
{
    words += strcspn(words, " ");
    return words + (*words == ' ');
}

/* What follows "attack", "fire", "1" or "throw 2"; empty for any other act. */
static const char *object_of(const char *line)
{
    const char *rest = after_word(line);

    if (command_has_verb(line, "skill") || command_has_verb(line, "throw") || command_has_verb(line, "use"))
        return *rest >= '1' && *rest <= '9' ? after_word(rest) : "";
    return command_has_verb(line, "attack") || command_has_verb(line, "fire") || (*line >= '1' && *line <= '9') ? rest
                                                                                                                : "";
}

static Phrase place_foe(const Scene *scene, Lines *lines, const char *line)
{
    if (command_has_verb(line, "shoot") || command_has_verb(line, "f"))
        return place_foe(scene, lines, phrase_with("fire{rest}", "rest", line + strcspn(line, " "), NULL).text);
    const char *object = object_of(line);
    const bool is_blow = command_has_verb(line, "attack");
    Phrase act = printable(line);

    if (names_find(DIRECTION_NAMES, object) >= 0)
        return is_blow ? printable(object) : act;
    if (strchr("0123456789-+", *object) || command_has_verb(object, "at") || command_has_verb(object, "on"))
        return act;
    const json_t *foe = foe_named(scene, command_has_verb(object, "the") ? after_word(object) : object);

    if (!foe) {
        lines_add(lines, PLAIN, _("No enemy of that name is in sight."));
        return printable("");
    }
    act.text[object - line - 1] = '\0';
    if (*line >= '1' && *line <= '9')
        act = phrase_with("skill {slot}", "slot", act.text, NULL);
    return is_blow ? strike(scene, lines, foe) : aim_at_foe(scene, lines, act.text, foe);
}

Phrase foes_to_places(const Scene *scene, Lines *lines, const char *line)
{
    if (strncmp(line, "preview ", strlen("preview ")) != 0)
        return place_foe(scene, lines, line);
    const Phrase act = place_foe(scene, lines, after_word(line));

    return phrase_with(act.text[0] ? "preview {command}" : "", "command", act.text, NULL);
}
