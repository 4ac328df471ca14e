#include "text/surroundings.h"

#include "text/condition.h"
#include "text/dangers.h"
#include "text/describe.h"
#include "text/discoveries.h"
#include "text/ending.h"
#include "text/inventory.h"
#include "text/narrate.h"
#include "text/offers.h"
#include "text/palettes.h"
#include "text/plain_preview.h"
#include "text/sheet.h"
#include "text/sightings.h"
#include "text/stairs.h"
#include "text/story.h"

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
