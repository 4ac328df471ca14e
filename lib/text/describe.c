#include "text/describe.h"

#include "text/narrate.h"
#include "text/terms.h"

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
    static const char *const MINDS[][2] = {{"idle", N_("idle")},         {"chase", N_("chasing")},
                                           {"return", N_("going home")}, {"patrol", N_("patrolling")},
                                           {"flee", N_("fleeing")},      {"attack", N_("attacking")}};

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

Phrase describe_conditions(const Scene *scene, const json_t *enemy)
{
    Phrase list = json_at(enemy, "move") ? phrase(scene->legend, _("preparing {move}"), enemy) : printable("");
    const json_t *effect = NULL;

    JSON_EACH (effect, json_at(enemy, "effects"))
        phrase_list(&list, legend_name(scene->legend, "effects", json_text(effect, "id")).text);
    return list;
}

/* Such as "5-17 at 80%", or plainly "9" where nothing is left to chance. */
static Phrase describe_blow(const json_t *forecast, const char *damage, const char *chance)
{
    const json_t *most = json_at(forecast, phrase_with("{key}_most", "key", damage, NULL).text);
    const Phrase range =
        most ? phrase_with("{least}-{most}", "least",
                           numeral(json_amount(forecast, phrase_with("{key}_least", "key", damage, NULL).text)).text,
                           "most", numeral(json_amount(most, "")).text, NULL)
             : numeral(json_amount(forecast, damage));

    return json_at(forecast, chance) ? phrase_with(_("{damage} at {chance}%"), "damage", range.text, "chance",
                                                   numeral(json_amount(forecast, chance)).text, NULL)
                                     : range;
}

static void describe_traits(const Scene *scene, const json_t *enemy, Lines *lines)
{
    Phrase traits = describe_conditions(scene, enemy);

    if (json_at(enemy, "speed"))
        phrase_list(&traits, phrase(NULL, _("speed {speed}"), enemy).text);
    if (json_at(enemy, "rank"))
        phrase_list(&traits, phrase(NULL, _("rank {rank}"), enemy).text);
    if (json_at(enemy, "resist"))
        phrase_list(
            &traits,
            phrase_with(_("resists {list}"), "list", term_percentages(json_at(enemy, "resist")).text, NULL).text);
    if (traits.text[0])
        lines_add(lines, CYAN, traits.text);
}

void describe_enemy(const Scene *scene, const json_t *enemy, Lines *lines)
{
    const json_t *forecast = json_at(enemy, "forecast");
    const json_t *entry = legend_entry(scene->legend, "enemies", json_text(enemy, "kind"));
    const Phrase name = legend_name(scene->legend, "enemies", json_text(enemy, "kind"));

    add_named(lines, phrase_with(_("{name} ({doing})"), "name", name.text, "doing", describe_mind(enemy), NULL).text,
              entry);
    lines_add(lines, PLAIN,
              phrase(NULL, _("HP {hp}/{max_hp}, attack {attack}, defence {defense}, armour break {armor_break}"), enemy)
                  .text);
    describe_traits(scene, enemy, lines);
    lines_add(lines, PLAIN,
              phrase_with(_("Your blow deals {melee} ({blows} to kill), your shot {shot} ({shots} to kill)."), "melee",
                          describe_blow(forecast, "melee", "melee_chance").text, "blows",
                          numeral(json_amount(forecast, "blows")).text, "shot",
                          describe_blow(forecast, "shot", "shot_chance").text, "shots",
                          numeral(json_amount(forecast, "shots")).text, NULL)
                  .text);
    lines_add(lines, json_amount(forecast, "blows_to_die") <= json_amount(forecast, "blows") ? RED | BOLD : PLAIN,
              phrase_with(_("Its blow deals {hurts} ({blows} to kill you)."), "hurts",
                          describe_blow(forecast, "hurts", "hurt_chance").text, "blows",
                          numeral(json_amount(forecast, "blows_to_die")).text, NULL)
                  .text);
}

void describe_tile(const Scene *scene, Point point, Lines *lines)
{
    const char tile = scene_tile(scene, point);
    const json_t *enemy = scene_thing_at(scene, "enemies", point);
    const json_t *entry = legend_tile(scene->legend, tile);
    const json_t *item = NULL;
    const json_t *hazard = scene_thing_at(scene, "hazards", point);
    const int before = lines->count;

    if (enemy)
        describe_enemy(scene, enemy, lines);
    JSON_EACH (item, json_at(scene->state, "items"))
        if (point_equal(json_point(item), point))
            add_named(lines, describe_item(scene, item).text,
                      legend_entry(scene->legend, "items", json_text(item, "kind")));
    if (hazard)
        add_named(lines, legend_name(scene->legend, "hazards", json_text(hazard, "kind")).text,
                  legend_entry(scene->legend, "hazards", json_text(hazard, "kind")));
    if (scene_thing_at(scene, "threats", point))
        lines_add(lines, RED | BOLD, _("An announced move will hit this tile."));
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
        phrase_list(&hits,
                    phrase_with(json_is_true(json_at(target, "kills")) ? _("{name} for {damage} (kills)")
                                                                       : _("{name} for {damage}"),
                                "name", name.text, "damage", describe_blow(target, "damage", "chance").text, NULL)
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
    if (json_amount(preview, "hp_cost") || json_amount(preview, "mp_cost"))
        lines_add(lines, FAINT,
                  phrase(NULL,
                         json_amount(preview, "hp_cost") ? _("It costs {hp_cost} HP.") : _("It costs {mp_cost} MP."),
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
