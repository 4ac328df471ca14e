#include "text/describe.h"

#include "text/narrate.h"

const char *describe_direction(Direction direction)
{
    static const char *const NAMES[] = {N_("north"), N_("south"), N_("west"), N_("east")};

    return _(NAMES[direction]);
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

const char *describe_mind(const json_t *enemy)
{
    static const char *const MINDS[][2] = {
        {"idle", N_("idle")}, {"chase", N_("chasing")}, {"return", N_("going home")}};

    for (int i = 0; i < COUNT_OF(MINDS); i++)
        if (json_text_is(enemy, "state", MINDS[i][0]))
            return _(MINDS[i][1]);
    return "";
}

Phrase describe_item(const Scene *scene, const json_t *item)
{
    const Phrase name = legend_name(scene->legend, "items", json_text(item, "kind"));

    if (json_amount(item, "count") <= 1)
        return name;
    return phrase_with(_("{name} x{count}"), "name", name.text, "count", numeral(json_amount(item, "count")).text,
                       NULL);
}

static void add_named(Lines *lines, const char *name, const json_t *entry)
{
    const Phrase description = entry_text(entry, "description");

    lines_add(lines, entry_style(entry),
              description.text[0]
                  ? phrase_with(_("{name}: {description}"), "name", name, "description", description.text, NULL).text
                  : name);
}

void describe_enemy(const Scene *scene, const json_t *enemy, Lines *lines)
{
    const json_t *entry = legend_entry(scene->legend, "enemies", json_text(enemy, "kind"));
    const Phrase name = legend_name(scene->legend, "enemies", json_text(enemy, "kind"));

    add_named(lines, phrase_with(_("{name} ({doing})"), "name", name.text, "doing", describe_mind(enemy), NULL).text,
              entry);
    lines_add(lines, PLAIN,
              phrase(NULL, _("HP {hp}/{max_hp}, attack {attack}, defence {defense}, armour break {armor_break}"), enemy)
                  .text);
    lines_add(
        lines, PLAIN,
        phrase(
            NULL,
            _("Your blow deals {forecast.melee} ({forecast.blows} to kill), your shot {forecast.shot} ({forecast.shots} to kill)."),
            enemy)
            .text);
    lines_add(lines,
              json_amount(enemy, "forecast.blows_to_die") <= json_amount(enemy, "forecast.blows") ? RED | BOLD : PLAIN,
              phrase(NULL, _("Its blow deals {forecast.hurts} ({forecast.blows_to_die} to kill you)."), enemy).text);
}

void describe_tile(const Scene *scene, Point point, Lines *lines)
{
    const char tile = scene_tile(scene, point);
    const json_t *enemy = scene_thing_at(scene, "enemies", point);
    const json_t *entry = legend_tile(scene->legend, tile);
    const json_t *item = NULL;
    const int before = lines->count;

    if (enemy)
        describe_enemy(scene, enemy, lines);
    JSON_EACH (item, json_at(scene->state, "items"))
        if (point_equal(json_point(item), point))
            add_named(lines, describe_item(scene, item).text,
                      legend_entry(scene->legend, "items", json_text(item, "kind")));
    if (tile == ' ')
        lines_add(lines, FAINT, _("You have not seen this place."));
    else if (tile != '.' || lines->count == before)
        add_named(lines, entry_text(entry, "name").text, entry);
    if (tile == '^')
        lines_add(lines, RED, scene_phrase(scene, _("A step here costs {player.trap_damage} HP.")).text);
    if (tile != ' ' && scene_is_safe(scene, point))
        lines_add(lines, GREEN, _("This is the start room: no enemy enters it or harms you here."));
    if (tile != ' ' && !scene_is_lit(scene, point))
        lines_add(lines, FAINT, _("It is out of sight: this is how you remember it."));
}

void describe_preview(const Scene *scene, Lines *lines)
{
    const json_t *preview = json_at(scene->state, "preview");
    const json_t *landing = json_at(preview, "landing");
    const json_t *target = NULL;
    Phrase hits = {""};

    JSON_EACH (target, json_at(preview, "targets")) {
        const Phrase name = phrase(scene->legend, "{kind}", json_find(json_at(scene->state, "enemies"), "id", target));
        phrase_list(&hits, phrase_with(json_is_true(json_at(target, "kills")) ? _("{name} for {damage} (kills)")
                                                                              : _("{name} for {damage}"),
                                       "name", name.text, "damage", numeral(json_amount(target, "damage")).text, NULL)
                               .text);
    }
    if (json_is_object(json_at(scene->state, "error")))
        lines_add(lines, YELLOW, narrate_refusal(scene).text);
    if (json_is_object(landing))
        lines_add(lines, PLAIN,
                  phrase_with(_("You would land {where}."), "where",
                              describe_offset(scene_player(scene), json_point(landing)).text, NULL)
                      .text);
    if (json_is_object(landing) && scene_tile(scene, json_point(landing)) == '^')
        lines_add(lines, RED, scene_phrase(scene, _("A step here costs {player.trap_damage} HP.")).text);
    if (hits.text[0])
        lines_add(lines, PLAIN,
                  phrase_with(json_is_true(json_at(preview, "one_at_random")) ? _("It would hit one of: {hits}.")
                                                                              : _("It would hit: {hits}."),
                              "hits", hits.text, NULL)
                      .text);
    else if (!json_is_object(landing) && json_array_size(json_at(preview, "tiles")))
        lines_add(lines, PLAIN, _("It would hit nothing that you can see."));
    lines_add(lines, FAINT,
              phrase(NULL, json_amount(preview, "hp_cost") ? _("It costs {hp_cost} HP.") : _("It costs {mp_cost} MP."),
                     preview)
                  .text);
}

static char glyph_at(const Scene *scene, Point point)
{
    const json_t *enemy = scene_thing_at(scene, "enemies", point);
    const json_t *item = scene_thing_at(scene, "items", point);

    if (point_equal(point, scene_player(scene)))
        return '@';
    if (enemy || item)
        return legend_glyph(scene->legend, enemy ? "enemies" : "items", json_text(enemy ? enemy : item, "kind"));
    return scene_tile(scene, point);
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
