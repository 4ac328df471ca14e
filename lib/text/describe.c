#include "text/describe.h"

#include "text/entries.h"
#include "text/fight.h"
#include "text/threats.h"

const char *describe_direction(Direction direction)
{
    static const char *const NAMES[] = {N_("north"), N_("south"), N_("west"), N_("east")};

    return _(NAMES[direction]);
}

Direction facing_in(const json_t *bearer)
{
    return (Direction)max_int(0, names_find(DIRECTION_NAMES, json_text(bearer, "facing")));
}

Phrase describe_facing(const Scene *scene)
{
    return phrase_with(_("Facing {direction}"), "direction",
                       describe_direction(facing_in(json_at(scene->state, "player"))), NULL);
}

static void add_steps(Phrase *offset, int steps, Direction less, Direction more)
{
    if (steps)
        phrase_list(offset, phrase_with(_("{steps} {direction}"), "steps", numeral(abs(steps)).text, "direction",
                                        describe_direction(steps < 0 ? less : more), NULL)
                                .text);
}

Phrase describe_offset(Point from, Point to)
{
    Phrase offset = {""};

    add_steps(&offset, to.x - from.x, WEST, EAST);
    add_steps(&offset, to.y - from.y, NORTH, SOUTH);
    return offset.text[0] ? offset : printable(_("here"));
}

Phrase describe_located(const Scene *scene, const char *name, Point at)
{
    return phrase_with(_("{name}, {where}"), "name", name, "where", describe_offset(scene_player(scene), at).text,
                       NULL);
}

Phrase abbreviate_offset(Point from, Point to)
{
    const int east = to.x - from.x;
    const int south = to.y - from.y;
    const Phrase across = phrase_with(east < 0 ? _("{steps}W") : _("{steps}E"), "steps", numeral(abs(east)).text, NULL);
    const Phrase down = phrase_with(south < 0 ? _("{steps}N") : _("{steps}S"), "steps", numeral(abs(south)).text, NULL);

    if (!east && !south)
        return printable(_("here"));
    return phrase_with(east && south ? "{across} {down}"
                       : east        ? "{across}"
                                     : "{down}",
                       "across", across.text, "down", down.text, NULL);
}

Phrase describe_marked(const json_t *legend, const char *kind, const json_t *stack)
{
    Phrase name = legend_name(legend, "items", kind);
    Phrase marks = phrase(legend, json_at(stack, "affix") ? "{affix}" : "", stack);

    if (json_amount(stack, "enchant"))
        phrase_add(&name, phrase(NULL, " +{enchant}", stack).text);
    if (json_is_true(json_at(stack, "empty")))
        phrase_list(&marks, _("no charges"));
    else if (json_amount(stack, "charges"))
        phrase_list(
            &marks,
            phrase(NULL, json_amount(stack, "charges") == 1 ? _("1 charge") : _("{charges} charges"), stack).text);
    return marks.text[0] ? phrase_with(_("{name} ({marks})"), "name", name.text, "marks", marks.text, NULL) : name;
}

Phrase describe_item(const Scene *scene, const json_t *item)
{
    const Phrase name = describe_marked(scene->legend, json_text(item, "kind"), item);

    if (json_amount(item, "count") <= 1)
        return name;
    return phrase_with(_("{name} x{count}"), "name", name.text, "count", numeral(json_amount(item, "count")).text,
                       NULL);
}

void describe_affix(const Scene *scene, const json_t *stack, Lines *lines)
{
    if (json_at(stack, "affix"))
        entry_tell(scene, "affixes", json_text(stack, "affix"), stack_level(stack),
                   phrase(scene->legend, "{affix}", stack).text, lines);
}

static void describe_mark(const Scene *scene, const json_t *threat, Lines *lines)
{
    const json_t *enemy = scene_enemy(scene, json_amount(threat, "enemy"));
    const char *move = json_text(enemy, "move");

    lines_add(lines, RED | BOLD, _("An announced move will hit this tile."));
    if (*move)
        entry_tell(scene, "moves", move, 1, phrase(scene->legend, _("The {kind}'s {move}"), enemy).text, lines);
}

static void describe_ground(const Scene *scene, Point point, bool has_things, Lines *lines)
{
    const char tile = scene_tile(scene, point);
    const char *id = scene_ground(scene, point)->id;

    if (id && (tile != TILE_GROUND || !has_things))
        entry_tell(scene, "tiles", id, 1, scene_tile_name(scene, point).text, lines);
    if (tile == TILE_TRAP && scene_ground_harms(scene, point))
        lines_add(lines, RED, scene_phrase(scene, _("A step here costs {player.trap_damage} HP.")).text);
    if (scene_is_safe(scene, point))
        lines_add(lines, GREEN, _("This is the start room: no enemy enters it or harms you here."));
    if (!scene_is_lit(scene, point))
        lines_add(lines, FAINT, _("It is out of sight: this is how you remember it."));
}

void describe_tile(const Scene *scene, Point point, Lines *lines)
{
    const json_t *enemy = scene_thing_at(scene, LAYER_ENEMIES, point);
    const json_t *hazard = scene_thing_at(scene, LAYER_HAZARDS, point);
    const json_t *threat = NULL;
    const json_t *item = NULL;
    const int before = lines->count;

    if (enemy)
        describe_enemy(scene, enemy, lines);
    if (scene_distant_enemy_at(scene, point))
        lines_add(lines, PLAIN, describe_distant_enemy(scene, scene_distant_enemy_at(scene, point)).text);
    JSON_EACH (item, json_at(scene->state, "items"))
        if (point_equal(json_point(item), point)) {
            entry_tell(scene, "items", json_text(item, "kind"), stack_level(item), describe_item(scene, item).text,
                       lines);
            describe_affix(scene, item, lines);
        }
    if (hazard)
        entry_tell(scene, "hazards", json_text(hazard, "kind"), 1,
                   legend_name(scene->legend, "hazards", json_text(hazard, "kind")).text, lines);
    JSON_EACH (threat, json_at(scene->state, "threats"))
        if (point_equal(json_point(threat), point))
            describe_mark(scene, threat, lines);
    JSON_EACH (threat, json_at(scene->state, "unannounced"))
        if (point_equal(json_point(threat), point))
            lines_add(lines, RED | BOLD,
                      phrase_with(_("With no warning, {name}, if you end your turn on this tile"), "name",
                                  describe_unannounced(scene, threat).text, NULL)
                          .text);
    if (scene_tile(scene, point) == TILE_UNSEEN)
        lines_add(lines, FAINT, _("You have not seen this place."));
    else
        describe_ground(scene, point, lines->count > before, lines);
}

/* In the order in which the screen lays one over another. */
static char glyph_at(const Scene *scene, Point point)
{
    static const Layer TOP_FIRST[] = {LAYER_ENEMIES, LAYER_THREATS, LAYER_HAZARDS, LAYER_ITEMS};

    if (point_equal(point, scene_player(scene)))
        return '@';
    if (scene_distant_enemy_at(scene, point))
        return legend_glyph(scene->legend, "enemies", json_text(scene_distant_enemy_at(scene, point), "kind"));
    for (int i = 0; i < COUNT_OF(TOP_FIRST); i++) {
        const json_t *thing = scene_thing_at(scene, TOP_FIRST[i], point);
        if (thing && TOP_FIRST[i] == LAYER_THREATS)
            return mark_glyph(scene, json_amount(soonest_threat_at(scene, point), "enemy"));
        if (thing)
            return legend_glyph(scene->legend, LAYER_NAMES[TOP_FIRST[i]], json_text(thing, "kind"));
    }
    return scene_drawn_tile(scene, point);
}

void describe_map(const Scene *scene, Rect window, Lines *lines)
{
    const Size size = scene_size(scene);

    for (int y = max_int(0, window.y); y < min_int(size.height, window.y + window.h); y++) {
        char row[MAX_SIDE + 1] = "";
        int length = 0;

        for (int x = max_int(0, window.x); x < min_int(size.width, window.x + window.w); x++)
            row[length++] = glyph_at(scene, (Point){x, y});
        while (length > 0 && row[length - 1] == ' ')
            row[--length] = '\0';
        if (length)
            lines_add(lines, PLAIN, row);
    }
}
