#include "text/surroundings.h"

#include "text/describe.h"
#include "text/fight.h"
#include "text/narrate.h"
#include "text/offers.h"
#include "text/sheet.h"
#include "text/story.h"

/* Food falls on every turn, and is told only as it passes a round figure. */
enum { FOOD_STEP = 100 };

static void add_located(const Scene *scene, const char *name, Point at, Lines *lines)
{
    lines_add(
        lines, PLAIN,
        phrase_with(_("{name}, {where}"), "name", name, "where", describe_offset(scene_player(scene), at).text, NULL)
            .text);
}

static void tell_enemies(const Scene *scene, Lines *lines)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        lines_add(
            lines, PLAIN,
            phrase_with(
                _("{name}, {where}: {doing}, {figures}"), "name", phrase(scene->legend, "{kind}", enemy).text, "where",
                describe_offset(scene_player(scene), json_point(enemy)).text, "doing", describe_enemy_state(enemy),
                "figures",
                phrase(NULL, _("HP {hp}/{max_hp}, dies in {forecast.blows}, you in {forecast.blows_to_die}"), enemy)
                    .text,
                NULL)
                .text);
}

static void tell_dangers(const Scene *scene, Lines *lines)
{
    const Point player = scene_player(scene);
    const json_t *thing = NULL;
    Phrase safe = {""};

    JSON_EACH (thing, json_at(scene->state, "hazards"))
        if (distance(json_point(thing), player) <= 2)
            add_located(scene, legend_name(scene->legend, "hazards", json_text(thing, "kind")).text, json_point(thing),
                        lines);
    if (!scene_thing_at(scene, LAYER_THREATS, player))
        return;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(player, direction, 1);
        if (scene_tile(scene, next) != TILE_WALL && !scene_thing_at(scene, LAYER_THREATS, next) &&
            !scene_thing_at(scene, LAYER_ENEMIES, next))
            phrase_list(&safe, describe_direction(direction));
    }
    lines_add(lines, RED,
              phrase_with(_("You are on a marked tile. Unmarked: {ways}."), "ways",
                          safe.text[0] ? safe.text : _("none"), NULL)
                  .text);
}

/* The items and features that `earlier` does not know of. */
static void tell_discoveries(const Scene *scene, const Scene *earlier, Lines *lines)
{
    const Size size = scene_size(scene);
    const json_t *item = NULL;

    JSON_EACH (item, json_at(scene->state, "items"))
        if (!scene_thing_at(earlier, LAYER_ITEMS, json_point(item)))
            add_located(scene, describe_item(scene, item).text, json_point(item), lines);
    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);
        const char tile = scene_tile(scene, point);
        if (strchr(">SL^", tile) && tile != scene_tile(earlier, point))
            add_located(scene, entry_text(legend_tile(scene->legend, tile), "name").text, point, lines);
    }
}

/* How far the player could walk each way, and any trap that ends the walk. */
static void tell_exits(const Scene *scene, Lines *lines)
{
    const Point player = scene_player(scene);
    Phrase ways = {""};

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        int steps = 0;
        while (!strchr("# ^", scene_tile(scene, point_step(player, direction, steps + 1))))
            steps++;
        const bool trap = scene_tile(scene, point_step(player, direction, steps + 1)) == TILE_TRAP;
        if (steps || trap)
            phrase_list(&ways,
                        phrase_with(!trap   ? _("{steps} {direction}")
                                    : steps ? _("{steps} {direction} then a trap")
                                            : _("a trap {direction}"),
                                    "steps", numeral(steps).text, "direction", describe_direction(direction), NULL)
                            .text);
    }
    lines_add(lines, PLAIN, phrase_with(_("Open: {ways}."), "ways", ways.text[0] ? ways.text : _("none"), NULL).text);
}

static void tell_figures(const Scene *scene, const json_t *before, Lines *lines)
{
    static const char *const FIGURES[][2] = {
        {"player.hp", N_("HP {player.hp}/{player.max_hp}")}, {"player.level", N_("Level {player.level}")},
        {"player.attack", N_("attack {player.attack}")},     {"player.defense", N_("defence {player.defense}")},
        {"player.gold", N_("Gold {player.gold}")},           {"enemy_count", N_("Enemies left {enemy_count}")},
    };
    const Amount mp = json_amount(scene->state, "player.mp");
    const Amount old_mp = json_amount(before, "player.mp");
    const Amount food = json_amount(scene->state, "player.food");
    const json_t *skill = NULL;
    Phrase changed = {""};

    for (int i = 0; i < COUNT_OF(FIGURES); i++)
        if (!json_equal(json_at(scene->state, FIGURES[i][0]), json_at(before, FIGURES[i][0])))
            phrase_list(&changed, scene_phrase(scene, _(FIGURES[i][1])).text);
    /* MP creeps up every turn, which is not worth hearing until it is full. */
    if (mp < old_mp || (mp > old_mp && mp == json_amount(scene->state, "player.max_mp")))
        phrase_list(&changed, scene_phrase(scene, _("MP {player.mp}/{player.max_mp}")).text);
    if (food / FOOD_STEP != json_amount(before, "player.food") / FOOD_STEP)
        phrase_list(&changed, phrase_with(_("Food {food}"), "food", numeral(food).text, NULL).text);
    JSON_EACH (skill, json_at(scene->state, "player.skills"))
        if (!json_amount(skill, "cooldown") &&
            json_amount(json_find(json_at(before, "player.skills"), "id", json_text(skill, "id")), "cooldown"))
            phrase_list(&changed, phrase_with(_("{name} is ready"), "name",
                                              legend_name(scene->legend, "skills", json_text(skill, "id")).text, NULL)
                                      .text);
    if (changed.text[0])
        lines_add(lines, PLAIN, changed.text);
}

void tell_place(const Scene *scene, Lines *lines)
{
    if (json_array_size(json_at(scene->state, "offers"))) {
        lines_add(lines, BOLD,
                  scene_mode_is(scene, "choose") ? _("Choose a skill: type its number.")
                  : offers_take_numbers(scene)
                      ? _("For sale here: type a number to buy.")
                      : _("For sale here. In a fight a number is a skill, so type the command to buy."));
        tell_all_offers(scene, lines);
    } else if (json_text_is(scene->state, "place", "stairs")) {
        lines_add(lines, BOLD,
                  scene_lists(scene, "actions", "leave")
                      ? _("You are on the stairs. Type y to go down, or leave to end in victory.")
                      : _("You are on the stairs. Type y to go down."));
    }
}

static void tell_movement(const Scene *scene, const Scene *earlier, Lines *lines)
{
    const Point from = scene_player(earlier);
    const Point to = scene_player(scene);
    const bool safe = scene_is_safe(scene, to);

    if (earlier->state && distance(from, to) > 1)
        lines_add(lines, PLAIN,
                  phrase_with(_("You went {where}."), "where", describe_offset(from, to).text, NULL).text);
    if (safe != scene_is_safe(earlier, from))
        lines_add(lines, PLAIN,
                  safe ? _("You are in the start room, where it is safe.") : _("You leave the start room."));
}

void tell_changes(const Scene *scene, const Scene *before, Lines *lines)
{
    const bool arrived = !before->state || scene_event(scene, "floor");
    const Scene earlier = arrived ? (Scene){0} : *before;
    const bool moved = arrived || !point_equal(scene_player(scene), scene_player(&earlier));

    if (json_at(scene->state, "preview")) {
        describe_preview(scene, lines);
        return;
    }
    narrate(scene, lines);
    if (story_just_told(scene))
        lines_add(lines, PLAIN, entry_text(story_just_told(scene), "description").text);
    if (scene_run_has_ended(scene))
        sheet_ending(scene, lines);
    if (scene_is_over(scene) || json_is_object(json_at(scene->state, "error")))
        return;
    tell_movement(scene, &earlier, lines);
    tell_figures(scene, before->state, lines);
    tell_enemies(scene, lines);
    tell_dangers(scene, lines);
    tell_discoveries(scene, &earlier, lines);
    if (moved)
        tell_exits(scene, lines);
    if (moved || !json_equal(json_at(scene->state, "mode"), json_at(before->state, "mode")))
        tell_place(scene, lines);
}

void tell_surroundings(const Scene *scene, Lines *lines)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, json_at(scene->state, "enemies")) {
        add_located(scene, phrase(scene->legend, "{kind}", enemy).text, json_point(enemy), lines);
        describe_enemy(scene, enemy, lines);
    }
    tell_discoveries(scene, &(Scene){0}, lines);
    tell_exits(scene, lines);
    tell_place(scene, lines);
}
