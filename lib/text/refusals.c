/* The words for each refusal. */
#include "model/vocabulary.h"
#include "text/aim.h"
#include "text/describe.h"
#include "text/entries.h"
#include "text/legend.h"
#include "text/narrate.h"
#include "text/obstacles.h"

static const struct {
    const char *code, *sentence;
} REFUSALS[] = {
    {"unknown_command", N_("There is no such command. Type help for the list.")},
    {"bad_argument", N_("That command takes other arguments. Type help for the list.")},
    {"too_long", N_("That line is too long.")},
    {"blocked", N_("The way is blocked.")},
    {"safe_room", N_("You cannot harm anything from the start room.")},
    {"low_hp", N_("A shot would cost your last HP.")},
    {"low_mp", N_("You do not have enough MP.")},
    {"low_gold", N_("You do not have enough gold.")},
    {"full_hp", N_("Your HP is already full.")},
    {"no_skill", N_("That key has no skill yet. Bosses teach them.")},
    {"cooldown", N_("That skill is cooling down.")},
    {"no_target", N_("No enemy is in reach.")},
    {"not_sold_here", N_("That is not sold here.")},
    {"no_stairs", N_("There are no stairs here.")},
    {"no_victory", N_("These stairs do not lead out.")},
    {"last_floor", N_("This is the last floor.")},
    {"must_choose", N_("Make your choice first.")},
    {"no_choice", N_("There is no such choice.")},
    {"enemy_in_sight", N_("Not with an enemy in sight.")},
    {"no_path", N_("You know no safe way there. Explore, or walk by hand.")},
    {"explored", N_("There is nothing left to explore here.")},
    {"rested", N_("Resting would restore nothing.")},
    {"no_preview", N_("Only a blow, a shot, a throw or a skill has a preview.")},
    {"nothing_here", N_("Nothing lies here.")},
    {"pack_full", N_("Your pack is full.")},
    {"no_item", N_("You have no such item.")},
    {"not_gear", N_("That cannot be equipped.")},
    {"not_usable", N_("That has no use by itself.")},
    {"no_recipe", N_("There is no such recipe.")},
    {"no_materials", N_("You lack the materials.")},
    {"no_ammunition", N_("You need a bow and arrows, both equipped.")},
    {"aimed", N_("Your aim can get no steadier.")},
    {"no_use", N_("That would do nothing for you now.")},
    {"no_recovery", N_("Hunger or an ailment keeps your HP from coming back.")},
    {"hazard", N_("Something harmful, or a marked tile, is in the way. Wait, or walk by hand.")},
    {"trap_in_way", N_("A trap bars the way to what is left to explore. Cross it by hand, if you dare.")},
    {"lock_in_way", N_("A locked door bars the way to what is left to explore. Walk into it with its key.")},
    {"out_of_reach", N_("That tile is out of reach, or out of sight.")},
    {"no_aim", N_("That cannot be aimed so.")},
    {"cost", N_("You cannot pay what that costs.")},
    {"no_charges", N_("It has no charges left.")},
    {"condition", N_("Its conditions are not met.")},
    {"hindered", N_("Something that affects you prevents that.")},
    {"locked", N_("It is locked, and you do not have its key.")},
    {"wrong_item", N_("That must be used on another item, one that it can improve.")},
    {"pursued", N_("An enemy is too close. Shake it off before you take the stairs.")},
    {"way_out", N_("These stairs lead only out. Leave by them to win.")},
    {"not_in_rules", N_("This game has no such command.")},
    {"no_mark", N_("There is no such mark.")},
    {"saved_game", N_("A game that is being saved cannot go back.")},
    {"not_imagining", N_("There is no guess to wake from.")},
    {"not_rigged", N_("The dice are not rigged.")},
    {"forced_full", N_("No more rolls can be forced yet.")},
    {"unfair", N_("A fair game cannot go back.")},
    {"game_over", N_("The run has ended.")},
};

/* The flags for which a command may be refused as hindered. */
static unsigned flags_that_hinder(const char *command)
{
    if (command_has_verb(command, "preview"))
        command += strlen("preview") + (strchr(command, ' ') != NULL);
    if (command_has_verb(command, "fire"))
        return bit(FLAG_DISARMED);
    if (command_has_verb(command, "skill"))
        return bit(FLAG_SILENCED) | bit(FLAG_ROOTED);
    if (command_has_verb(command, "use"))
        return bit(FLAG_ROOTED);
    return bit(FLAG_ROOTED) | bit(FLAG_DISARMED) | bit(FLAG_HANDLESS);
}

static unsigned flags_of(const json_t *bearer)
{
    unsigned flags = 0;

    for (int flag = 0; FLAG_NAMES[flag]; flag++)
        if (json_lists(json_at(bearer, "flags"), FLAG_NAMES[flag]))
            flags |= bit(flag);
    return flags;
}

/* Only an effect that gives every flag under suspicion is sure to be a cause. */
static Phrase hindering_effects(const Scene *scene)
{
    const unsigned suspects =
        flags_that_hinder(json_text(scene->state, "command")) & flags_of(json_at(scene->state, "player"));
    const json_t *effect = NULL;
    Phrase names = {""};

    JSON_EACH (effect, json_at(scene->state, "player.effects")) {
        const char *id = json_text(effect, "id");
        const unsigned given = flags_of(json_object_get(json_at(scene->legend, "rulebook.effects"), id));

        if (suspects && (given & suspects) == suspects)
            phrase_list(&names, legend_name(scene->legend, "effects", id).text);
    }
    return names;
}

/* Empty if the refusal is of something else. */
static Phrase name_obstacle(const Scene *scene)
{
    Point beside;
    Point lock;

    if (json_text_is(scene->state, "error.code", "trap_in_way"))
        return describe_trap_in_way(scene);
    if (!find_lock_to_open(scene, &beside, &lock))
        return json_text_is(scene->state, "error.code", "lock_in_way") && find_nearest_lock(scene, &lock)
                   ? phrase_with(
                         _("A locked door bars the way to what is left to explore. The nearest is {where}, and needs its key."),
                         "where", describe_offset(scene_player(scene), lock).text, NULL)
                   : printable("");
    return phrase_with(
        point_equal(beside, scene_player(scene)) ? _("The {tile} is {where}. Walk into it to spend your key.")
                                                 : _("You head for the {tile}. Walk into it to spend your key."),
        "tile", scene_tile_name(scene, lock).text, "where", describe_offset(scene_player(scene), lock).text, NULL);
}

/* Exploring leaves what lies on a stand to the player's choice. Empty after any other command. */
static Phrase name_treasures_left(const Scene *scene)
{
    enum { MOST_NAMED = 4 };
    const json_t *item = NULL;
    Phrase list = {""};
    int count = 0;

    if (!json_text_is(scene->state, "error.code", "explored") && !json_text_is(scene->state, "command", "explore"))
        return list;
    JSON_EACH (item, json_at(scene->state, "items"))
        if (scene_ground(scene, json_point(item))->deliberate && count++ < MOST_NAMED)
            phrase_list(&list, phrase_with(_("{name} ({marks})"), "name", describe_item(scene, item).text, "marks",
                                           describe_offset(scene_player(scene), json_point(item)).text, NULL)
                                   .text);
    if (count > MOST_NAMED)
        phrase_list(&list, phrase_with(_("and {count} more"), "count", numeral(count - MOST_NAMED).text, NULL).text);
    return count ? phrase_with(_("Treasure still waits for you to choose it: {items}."), "items", list.text, NULL)
                 : list;
}

Phrase narrate_refusal(const Scene *scene)
{
    const Phrase obstacle = name_obstacle(scene);
    const Phrase treasures = name_treasures_left(scene);
    const char *act = strstr(json_text(scene->state, "command"), "skill ");
    const json_t *skill = act ? skill_of_command(scene, act) : NULL;

    if (obstacle.text[0])
        return join_sentences(obstacle.text, treasures.text);
    if (treasures.text[0] && json_text_is(scene->state, "error.code", "explored"))
        return join_sentences(_("There is nothing left to explore here."), treasures.text);
    if (json_text_is(scene->state, "error.code", "cooldown") && json_amount(skill, "cooldown"))
        return phrase_with(_("That skill is cooling down: {name} is ready in {turns}."), "name",
                           legend_name(scene->legend, "skills", json_text(skill, "id")).text, "turns",
                           numeral(json_amount(skill, "cooldown")).text, NULL);
    if (json_text_is(scene->state, "error.code", "hindered")) {
        const Phrase effects = hindering_effects(scene);
        const unsigned flags =
            flags_that_hinder(json_text(scene->state, "command")) & flags_of(json_at(scene->state, "player"));

        if (effects.text[0] && flags == bit(FLAG_ROOTED))
            return phrase_with(_("You cannot move from the spot: {effects}."), "effects", effects.text, NULL);
        if (effects.text[0])
            return phrase_with(_("What affects you prevents that: {effects}."), "effects", effects.text, NULL);
    }
    if (strstr(json_text(scene->state, "error.message"), "shots.at_tiles"))
        return printable(_("Aim in a direction: these rules do not set shots.at_tiles."));
    if (json_text_is(scene->state, "error.code", "no_target") && strstr(json_text(scene->state, "command"), " at "))
        return printable(_("It needs a target, and would find none there."));
    for (int i = 0; i < COUNT_OF(REFUSALS); i++)
        if (json_text_is(scene->state, "error.code", REFUSALS[i].code))
            return printable(_(REFUSALS[i].sentence));
    return printable(json_text(scene->state, "error.message"));
}
