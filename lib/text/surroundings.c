#include "text/surroundings.h"

#include "text/aim.h"
#include "text/dangers.h"
#include "text/describe.h"
#include "text/ending.h"
#include "text/fight.h"
#include "text/incoming.h"
#include "text/inventory.h"
#include "text/narrate.h"
#include "text/offers.h"
#include "text/palettes.h"
#include "text/preview.h"
#include "text/sheet.h"
#include "text/sightings.h"
#include "text/stairs.h"
#include "text/status.h"
#include "text/story.h"
#include "text/usage.h"

/* Food falls on every turn, and is told only as it passes a round figure. */
enum { FOOD_STEP = 100 };

/* Of a terrain with more new tiles than this, only the nearest is placed. */
enum { MOST_PLACED = 4 };

static void add_located(const Scene *scene, const char *name, Point at, Lines *lines)
{
    lines_add(lines, PLAIN, describe_located(scene, name, at).text);
}

static Phrase item_identity(const json_t *item)
{
    return phrase(NULL, "{x} {y} {kind} {count} {charges} {enchant} {affix}", item);
}

/* A tile may hold several stacks, and what an enemy drops may land on one of them. */
static void tell_new_items(const Scene *scene, const Scene *earlier, Lines *lines)
{
    json_t *known = json_object();
    const json_t *item = NULL;

    JSON_EACH (item, json_at(earlier->state, "items"))
        json_object_set_new_nocheck(known, item_identity(item).text, json_true());
    JSON_EACH (item, json_at(scene->state, "items"))
        if (!json_object_get(known, item_identity(item).text))
            add_located(scene, describe_item(scene, item).text, json_point(item), lines);
    json_decref(known);
}

/* Every game has these, and a walk over them needs no warning. */
static bool is_common_ground(char tile)
{
    return tile == TILE_UNSEEN || tile == TILE_WALL || tile == TILE_GROUND || tile == TILE_WATER || tile == TILE_RUBBLE;
}

typedef struct {
    int count;
    Point nearest;
} Patch;

static bool is_new_feature(const Scene *scene, const Scene *earlier, Point point)
{
    const char tile = scene_tile(scene, point);

    return tile != scene_tile(earlier, point) && (!is_common_ground(tile) || scene_ground_harms(scene, point));
}

static void count_patches(const Scene *scene, const Scene *earlier, Patch patches[TILE_COUNT])
{
    const Size size = scene_size(scene);
    const Point player = scene_player(scene);

    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);
        Patch *patch = &patches[(unsigned char)scene_tile(scene, point)];

        if (is_new_feature(scene, earlier, point) &&
            (patch->count++ == 0 || distance(point, player) < distance(patch->nearest, player)))
            patch->nearest = point;
    }
}

/* Grass and the like, which can be walked over and leads nowhere. */
static bool is_mere_cover(const Scene *scene, Point point)
{
    const Ground *ground = scene_ground(scene, point);
    const json_t *figures = scene_tile_figures(scene, point);

    return json_lists(json_at(figures, "is"), "flammable") && !ground->blocks && !ground->perilous;
}

/* A line for each kind of ground. In a fight, harmless ground is only counted. */
static void tell_patch(const Scene *scene, const Scene *earlier, const Patch *patch, Lines *lines)
{
    const Size size = scene_size(scene);
    const Ground *ground = scene_ground(scene, patch->nearest);
    const bool is_slight = is_mere_cover(scene, patch->nearest) ||
                           (scene_is_fight(scene) && !ground->blocks && !ground->deliberate && !ground->perilous);
    const bool is_placed = patch->count <= (is_slight ? 1 : MOST_PLACED);
    Phrase places = describe_offset(scene_player(scene), patch->nearest);

    for (int cell = 0; is_placed && cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);

        if (scene_tile(scene, point) == scene_tile(scene, patch->nearest) && !point_equal(point, patch->nearest) &&
            is_new_feature(scene, earlier, point)) {
            phrase_add(&places, _("; "));
            phrase_add(&places, describe_offset(scene_player(scene), point).text);
        }
    }
    lines_add(lines, PLAIN,
              phrase_with(is_placed ? _("{name}, {where}") : _("{name}, {count} tiles, the nearest {where}"), "name",
                          scene_tile_name(scene, patch->nearest).text, "count", numeral(patch->count).text, "where",
                          places.text, NULL)
                  .text);
}

void tell_numbered_staircases(const Scene *scene, Lines *lines)
{
    Point staircases[MOST_STAIRCASES];
    const int count = list_staircases(scene, staircases);

    for (int i = 0; i < count; i++)
        lines_add(lines, PLAIN,
                  phrase_with(_("stairs {number}) {row}"), "number", numeral(i + 1).text, "row",
                              describe_staircase(scene, staircases[i]).text, NULL)
                      .text);
}

/* The items and features that `earlier` does not know of. A new staircase renumbers the others, so all are told. */
static void tell_discoveries(const Scene *scene, const Scene *earlier, Lines *lines)
{
    const Size size = scene_size(scene);
    Patch patches[TILE_COUNT] = {0};
    Point staircases[MOST_STAIRCASES];
    const bool has_choice = list_staircases(scene, staircases) > 1;
    bool has_new_choice = false;

    tell_new_items(scene, earlier, lines);
    count_patches(scene, earlier, patches);
    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);
        const Ground *ground = scene_ground(scene, point);
        const Patch *patch = &patches[(unsigned char)scene_tile(scene, point)];

        if (!is_new_feature(scene, earlier, point))
            continue;
        if (has_choice && (ground->side_stairs || scene_tile(scene, point) == TILE_STAIRS))
            has_new_choice = true;
        else if (ground->side_stairs)
            lines_add(lines, PLAIN, describe_staircase(scene, point).text);
        else if (ground->trap || ground->door)
            add_located(scene, scene_tile_name(scene, point).text, point, lines);
        else if (point_equal(point, patch->nearest))
            tell_patch(scene, earlier, patch, lines);
    }
    if (has_new_choice)
        tell_numbered_staircases(scene, lines);
}

static Phrase describe_readiness(const Scene *scene, const json_t *skill)
{
    const Phrase lack = describe_lack(scene, skill);
    const Phrase wait = phrase(NULL, json_amount(skill, "cooldown") ? _("in {cooldown}") : _("ready"), skill);

    return phrase_with("{slot}) {name} {state}", "slot", numeral(json_amount(skill, "slot")).text, "name",
                       legend_name(scene->legend, "skills", json_text(skill, "id")).text, "state",
                       lack.text[0] && !json_amount(skill, "cooldown") ? lack.text : wait.text, NULL);
}

static Phrase describe_condition(const Scene *scene)
{
    const json_t *effect = NULL;
    const json_t *skill = NULL;
    const Phrase flags = describe_flags_beyond_effects(scene->legend, json_at(scene->state, "player"));
    Counter counters[MAX_COUNTERS];
    const int count = list_counters(scene, json_at(scene->state, "player"), counters);
    Phrase condition = scene_phrase(scene, _("HP {player.hp}/{player.max_hp}"));

    if (figure_is_used(scene, "mp"))
        phrase_list(&condition, scene_phrase(scene, _("MP {player.mp}/{player.max_mp}")).text);
    JSON_EACH (effect, json_at(scene->state, "player.effects"))
        phrase_list(&condition, sheet_effect(scene, effect).text);
    for (int i = 0; i < count; i++)
        if (!counters[i].idle)
            phrase_list(&condition, describe_counter(&counters[i]).text);
    if (flags.text[0])
        phrase_list(&condition, flags.text);
    if (json_amount(scene->state, "player.aim"))
        phrase_list(&condition, scene_phrase(scene, _("Aim {player.aim}")).text);
    if (describe_ammunition(scene).text[0])
        phrase_list(&condition, describe_ammunition(scene).text);
    JSON_EACH (skill, json_at(scene->state, "player.skills"))
        if (json_at(skill, "slot"))
            phrase_list(&condition, describe_readiness(scene, skill).text);
    return condition;
}

void tell_condition(const Scene *scene, Lines *lines)
{
    lines_add(lines, PLAIN, describe_condition(scene).text);
}

static void tell_situation(const Scene *scene, Lines *lines)
{
    Phrase condition = describe_condition(scene);

    phrase_list(&condition, describe_facing(scene).text);
    phrase_list(&condition, scene_phrase(scene, _("Enemies left {enemy_count}")).text);
    if (scene_is_safe(scene, scene_player(scene)))
        phrase_list(&condition, _("Safe"));
    if (scene_region(scene).text[0])
        phrase_list(&condition, scene_region(scene).text);
    lines_add(lines, PLAIN, condition.text);
}

/* An event tells what a step does to a counter. Its creeping is worth hearing only once it has run its course. */
static void add_counters(const Scene *scene, const json_t *before, Phrase *changed)
{
    Counter now[MAX_COUNTERS];
    Counter then[MAX_COUNTERS];
    const int count = min_int(list_counters(scene, json_at(scene->state, "player"), now),
                              list_counters(scene, json_at(before, "player"), then));

    for (int i = 0; i < count; i++) {
        const bool has_run_out = now[i].value != then[i].value && (now[i].value == 0 || now[i].value == now[i].most);
        if (before ? has_run_out : !now[i].idle)
            phrase_list(changed, describe_counter(&now[i]).text);
    }
}

/* The messages have told of that. */
static bool was_refreshed(const Scene *scene, const char *id)
{
    const json_t *event = NULL;

    JSON_EACH (event, json_at(scene->state, "events"))
        if (json_text_is(event, "type", "refresh") && json_text_is(event, "skill", id))
            return true;
    return false;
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
        if (!json_equal(json_at(scene->state, FIGURES[i][0]), json_at(before, FIGURES[i][0])) &&
            (before || !strchr(FIGURES[i][0], '.') || figure_is_used(scene, strchr(FIGURES[i][0], '.') + 1)))
            phrase_list(&changed, scene_phrase(scene, _(FIGURES[i][1])).text);
    /* MP creeps up every turn, which is not worth hearing until it is full. */
    if (mp < old_mp || (mp > old_mp && mp == json_amount(scene->state, "player.max_mp")))
        phrase_list(&changed, scene_phrase(scene, _("MP {player.mp}/{player.max_mp}")).text);
    if (food / FOOD_STEP != json_amount(before, "player.food") / FOOD_STEP)
        phrase_list(&changed, phrase_with(_("Food {food}"), "food", numeral(food).text, NULL).text);
    add_counters(scene, before, &changed);
    if (describe_ammunition(scene).text[0] &&
        strcmp(describe_ammunition(scene).text,
               describe_ammunition(&(Scene){.state = (json_t *)before, .legend = scene->legend}).text) != 0)
        phrase_list(&changed, describe_ammunition(scene).text);
    if (json_at(scene->state, "player.flags") &&
        !json_equal(json_at(scene->state, "player.flags"), json_at(before, "player.flags")))
        phrase_list(&changed, describe_flags(json_at(scene->state, "player")).text);
    JSON_EACH (skill, json_at(scene->state, "player.skills"))
        if (!json_amount(skill, "cooldown") && !was_refreshed(scene, json_text(skill, "id")) &&
            json_amount(json_find(json_at(before, "player.skills"), "id", json_text(skill, "id")), "cooldown"))
            phrase_list(&changed, phrase_with(_("{name} is ready"), "name",
                                              legend_name(scene->legend, "skills", json_text(skill, "id")).text, NULL)
                                      .text);
    if (changed.text[0])
        lines_add(lines, PLAIN, changed.text);
}

/* A stack's number is its place, so one that goes moves up all that follow it. */
static void tell_new_numbers(const Scene *scene, const json_t *before, Lines *lines)
{
    const json_t *stack = NULL;
    Phrase list = {""};

    JSON_EACH (stack, json_at(scene->state, "player.pack")) {
        const json_t *old = json_array_get(json_at(before, "player.pack"), stack_index);
        const bool has_shifted =
            json_array_size(json_at(scene->state, "player.pack")) < json_array_size(json_at(before, "player.pack")) &&
            !json_equal(old, stack);

        if (before && (has_shifted || !json_text_is(old, "kind", json_text(stack, "kind"))))
            phrase_list(&list, phrase_with("{number}) {name}", "number", numeral((Amount)stack_index + 1).text, "name",
                                           describe_marked(scene->legend, json_text(stack, "kind"), stack).text, NULL)
                                   .text);
    }
    if (list.text[0])
        lines_add(lines, PLAIN, phrase_with(_("New numbers in the pack: {list}"), "list", list.text, NULL).text);
}

static const char *describe_stairs_underfoot(const Scene *scene)
{
    if (scene_is_last_floor(scene))
        return _("You are on the last stairs. Type leave to end in victory.");
    if (stairs_obstacle(scene))
        return stairs_obstacle(scene);
    return scene_lists(scene, "actions", "leave")
               ? _("You are on the stairs. Type y to go down, or leave to end in victory.")
               : _("You are on the stairs. Type y to go down.");
}

void tell_place(const Scene *scene, Lines *lines)
{
    if (json_array_size(json_at(scene->state, "offers"))) {
        lines_add(lines, BOLD,
                  scene_mode_is(scene, "choose") ? offers_are_talents(scene) ? _("Choose a talent: type its number.")
                                                                             : _("Choose a skill: type its number.")
                  : offers_take_numbers(scene)
                      ? _("For sale here: type a number to buy.")
                      : _("For sale here. In a fight a number is a skill, so type the command to buy."));
        tell_all_offers(scene, lines);
    } else if (json_text_is(scene->state, "place", "stairs")) {
        if (scene_ground(scene, scene_player(scene))->side_stairs && !scene_is_last_floor(scene))
            lines_add(lines, PLAIN, describe_staircase(scene, scene_player(scene)).text);
        lines_add(lines, BOLD, describe_stairs_underfoot(scene));
    }
}

/* The messages have told where to. */
static bool was_pushed(const Scene *scene)
{
    const json_t *event = NULL;

    JSON_EACH (event, json_at(scene->state, "events"))
        if (json_text_is(event, "type", "push") && json_is_true(json_at(event, "on_player")))
            return true;
    return false;
}

static void tell_movement(const Scene *scene, const Scene *earlier, Lines *lines)
{
    const Point from = scene_player(earlier);
    const Point to = scene_player(scene);
    const bool safe = scene_is_safe(scene, to);
    const bool travelled = command_has_verb(json_text(scene->state, "command"), "travel");

    if (earlier->state && distance(from, to) > (travelled ? 0 : 1) && !was_pushed(scene))
        lines_add(lines, PLAIN,
                  phrase_with(_("You went {where}."), "where", describe_offset(from, to).text, NULL).text);
    if (safe != scene_is_safe(earlier, from))
        lines_add(lines, PLAIN,
                  safe ? _("You are in the start room, where it is safe.") : _("You leave the start room."));
}

static void tell_how_to_take(const Scene *scene, Lines *lines)
{
    if (scene_lists(scene, "actions", "pickup"))
        lines_add(lines, PLAIN, _("To take it, type: pickup"));
    else if (json_at(scene->legend, LEGEND_PACK) && scene_thing_at(scene, LAYER_ITEMS, scene_player(scene)) &&
             (Amount)json_array_size(json_at(scene->state, "player.pack")) >=
                 json_amount(scene->legend, "rulebook.pack.size"))
        lines_add(lines, PLAIN, _("To take it, drop something, and then type: pickup"));
}

/* Of the gear that the last command bought or picked up. */
static void tell_how_to_equip(const Scene *scene, Lines *lines)
{
    const char *kind = json_text(scene_event(scene, "pickup"), "item");
    Phrase command = command_to_equip_purchase(scene);
    const json_t *stack = NULL;

    if (json_text_is(scene->state, "command", "pickup"))
        JSON_EACH (stack, json_at(scene->state, "player.pack"))
            if (json_text_is(stack, "kind", kind) && !json_is_true(json_at(stack, "worn")))
                command = phrase_with("equip {place}", "place", numeral((Amount)stack_index + 1).text, NULL);
    if (scene_lists(scene, "actions", command.text))
        lines_add(lines, PLAIN, phrase_with(_("To put it on, type: {command}"), "command", command.text, NULL).text);
}

static Phrase previewed_command(const Scene *scene)
{
    const char *command = json_text(scene->state, "command");

    return printable(command_has_verb(command, "preview") && strchr(command, ' ') ? strchr(command, ' ') + 1 : "");
}

Phrase preview_to_follow(const Scene *scene)
{
    const Phrase act = previewed_command(scene);
    const json_t *foe = json_at(scene->state, "preview.reach") && json_at(scene->legend, LEGEND_TILE_AIM)
                            ? aim_best_foe(scene, act.text)
                            : NULL;

    return foe ? aim_command(json_text(scene->state, "command"), json_point(foe)) : printable("");
}

static void tell_preview(const Scene *scene, Lines *lines)
{
    const Phrase previewed = previewed_command(scene);
    Phrase act;
    Point at;

    describe_reach(scene, lines);
    if (preview_to_follow(scene).text[0]) {
        const json_t *foe = aim_best_foe(scene, previewed.text);

        lines_add(lines, PLAIN,
                  phrase_with(_("With no place given, it goes for: {name}"), "name",
                              describe_located(scene, phrase(scene->legend, "{kind}", foe).text, json_point(foe)).text,
                              NULL)
                      .text);
        return;
    }
    const json_t *thing = aim_split(previewed.text, &act, &at) ? aim_blocker(scene, act.text, at) : NULL;

    if (thing)
        lines_add(
            lines, PLAIN,
            phrase_with(_("In the way: {name}"), "name",
                        describe_located(scene, phrase(scene->legend, "{kind}", thing).text, json_point(thing)).text,
                        NULL)
                .text);
    describe_preview(scene, lines);
    if (describe_harm_after(scene).text[0])
        lines_add(lines, PLAIN, describe_harm_after(scene).text);
}

void tell_changes(const Scene *scene, const Scene *before, Lines *lines)
{
    const bool arrived = !before->state || scene_event(scene, "floor");
    const Scene earlier = arrived ? (Scene){0} : *before;
    const bool moved = arrived || !point_equal(scene_player(scene), scene_player(&earlier));

    if (json_at(scene->state, "preview")) {
        tell_preview(scene, lines);
        return;
    }
    if (!scene_is_over(scene) && !json_is_object(json_at(scene->state, "error")))
        tell_peril(scene, lines);
    narrate(scene, lines);
    if (scene_region(scene).text[0] && strcmp(scene_region(scene).text, scene_region(before).text) != 0 &&
        !strstr(entry_text(story_just_told(scene), "name").text, scene_region(scene).text))
        lines_add(lines, PLAIN, phrase_with(_("You are in: {name}."), "name", scene_region(scene).text, NULL).text);
    if (scene_is_nonstandard(scene) && !scene_is_nonstandard(before))
        lines_add(lines, FAINT, _("This run is not standard: its start or its floors were changed."));
    if (state_is_imagined(scene->state))
        lines_add(lines, FAINT, _("This is only a guess. Type wake to go back."));
    if (story_just_told(scene))
        lines_add(lines, PLAIN, entry_text(story_just_told(scene), "description").text);
    if (victory_awaits_choice(scene))
        tell_early_victory(scene, lines);
    if (scene_run_has_ended(scene)) {
        sheet_ending(scene, lines);
        tell_last_build(scene, lines);
    }
    if (scene_is_over(scene) || json_is_object(json_at(scene->state, "error")))
        return;
    tell_movement(scene, &earlier, lines);
    tell_figures(scene, before->state, lines);
    tell_new_numbers(scene, before->state, lines);
    tell_how_to_equip(scene, lines);
    tell_sightings(scene, &earlier, lines);
    tell_dangers(scene, &earlier, lines);
    tell_things(scene, &earlier, lines);
    tell_discoveries(scene, &earlier, lines);
    if (scene_event(scene, "find") && scene_thing_at(scene, LAYER_ITEMS, scene_player(scene)))
        tell_item(scene, scene_thing_at(scene, LAYER_ITEMS, scene_player(scene)), lines);
    if (scene_event(scene, "find") || scene_event(scene, "pack_full"))
        tell_how_to_take(scene, lines);
    if (moved || scene_event(scene, "tile"))
        tell_exits(scene, lines);
    if (moved || !json_equal(json_at(scene->state, "mode"), json_at(before->state, "mode")) ||
        scene_lists(scene, "actions", "descend") != scene_lists(before, "actions", "descend"))
        tell_place(scene, lines);
}

void tell_surroundings(const Scene *scene, Lines *lines)
{
    tell_peril(scene, lines);
    tell_sightings_in_full(scene, lines);
    tell_dangers(scene, &(Scene){0}, lines);
    tell_discoveries(scene, &(Scene){0}, lines);
    tell_exits(scene, lines);
    tell_situation(scene, lines);
    tell_how_to_take(scene, lines);
    tell_place(scene, lines);
}
