#include "text/fight.h"

#include "text/describe.h"
#include "text/narrate.h"
#include "text/terms.h"

const char *describe_enemy_state(const json_t *enemy)
{
    static const char *const STATES[][2] = {{"idle", N_("idle")},         {"chase", N_("chasing")},
                                            {"return", N_("going home")}, {"patrol", N_("patrolling")},
                                            {"flee", N_("fleeing")},      {"attack", N_("attacking")}};

    for (int i = 0; i < COUNT_OF(STATES); i++)
        if (json_text_is(enemy, "state", STATES[i][0]))
            return _(STATES[i][1]);
    return "";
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
        phrase_list(&traits, term_resistances(json_at(enemy, "resist")).text);
    if (traits.text[0])
        lines_add(lines, CYAN, traits.text);
}

static bool can_shoot(const Scene *scene)
{
    const json_t *action = NULL;

    JSON_EACH (action, json_at(scene->state, "actions"))
        if (strncmp(json_text(action, ""), "fire", strlen("fire")) == 0)
            return true;
    return false;
}

static Phrase count_blows(const json_t *forecast, const char *key)
{
    return json_amount(forecast, key) == AMOUNT_MAX ? printable(_("too many")) : numeral(json_amount(forecast, key));
}

bool enemy_would_win(const json_t *enemy)
{
    return json_amount(enemy, "forecast.blows_to_die") <= json_amount(enemy, "forecast.blows");
}

void describe_enemy(const Scene *scene, const json_t *enemy, Lines *lines)
{
    const json_t *forecast = json_at(enemy, "forecast");
    const json_t *entry = legend_entry(scene->legend, "enemies", json_text(enemy, "kind"));
    const Phrase name = legend_name(scene->legend, "enemies", json_text(enemy, "kind"));

    entry_add_line(
        entry, phrase_with(_("{name} ({doing})"), "name", name.text, "doing", describe_enemy_state(enemy), NULL).text,
        lines);
    lines_add(lines, PLAIN,
              phrase(NULL, _("HP {hp}/{max_hp}, attack {attack}, defence {defense}, armour break {armor_break}"), enemy)
                  .text);
    describe_traits(scene, enemy, lines);
    lines_add(lines, PLAIN,
              phrase_with(
                  can_shoot(scene) ? _("Your blow deals {melee} ({blows} to kill), your shot {shot} ({shots} to kill).")
                                   : _("Your blow deals {melee} ({blows} to kill)."),
                  "melee", describe_blow(forecast, "melee", "melee_chance").text, "blows",
                  count_blows(forecast, "blows").text, "shot", describe_blow(forecast, "shot", "shot_chance").text,
                  "shots", count_blows(forecast, "shots").text, NULL)
                  .text);
    lines_add(lines, enemy_would_win(enemy) ? RED | BOLD : PLAIN,
              phrase_with(_("Its blow deals {hurts} ({blows} to kill you)."), "hurts",
                          describe_blow(forecast, "hurts", "hurt_chance").text, "blows",
                          numeral(json_amount(forecast, "blows_to_die")).text, NULL)
                  .text);
}

static Phrase list_targets(const Scene *scene, const json_t *targets)
{
    const json_t *target = NULL;
    Phrase list = {""};

    JSON_EACH (target, targets) {
        const Phrase name = phrase(scene->legend, "{kind}", scene_enemy(scene, json_amount(target, "id")));
        const char *pattern =
            json_is_true(json_at(target, "kills")) ? _("{name} for {damage} (kills)") : _("{name} for {damage}");

        phrase_list(&list, phrase_with(json_amount(target, "damage") ? pattern : "{name}", "name", name.text, "damage",
                                       describe_blow(target, "damage", "chance").text, NULL)
                               .text);
    }
    return list;
}

static void describe_landing(const Scene *scene, Point landing, Lines *lines)
{
    const Phrase where = describe_offset(scene_player(scene), landing);

    lines_add(lines, PLAIN, phrase_with(_("You would land {where}."), "where", where.text, NULL).text);
    if (scene_tile(scene, landing) == TILE_TRAP)
        lines_add(lines, RED, scene_phrase(scene, _("A step here costs {player.trap_damage} HP.")).text);
}

void describe_preview(const Scene *scene, Lines *lines)
{
    const json_t *preview = json_at(scene->state, "preview");
    const json_t *landing = json_at(preview, "landing");
    const Phrase hits = list_targets(scene, json_at(preview, "targets"));
    const char *would_hit = json_is_true(json_at(preview, "one_at_random")) ? _("It would hit one of: {hits}.")
                                                                            : _("It would hit: {hits}.");

    if (json_is_object(json_at(scene->state, "error")))
        lines_add(lines, YELLOW, narrate_refusal(scene).text);
    if (json_is_true(json_at(preview, "stunned")))
        lines_add(lines, RED | BOLD, _("You are stunned: the turn would be lost."));
    if (json_is_object(landing))
        describe_landing(scene, json_point(landing), lines);
    else if (json_is_true(json_at(preview, "lands_unseen")))
        lines_add(lines, YELLOW, _("You might land on any marked tile, in ground that you have not seen."));
    else if (hits.text[0])
        lines_add(lines, PLAIN, phrase_with(would_hit, "hits", hits.text, NULL).text);
    else if (json_array_size(json_at(preview, "tiles")))
        lines_add(lines, PLAIN, _("It would hit nothing that you can see."));
    if (json_is_true(json_at(preview, "catches_player")))
        lines_add(lines, RED | BOLD, phrase(scene->legend, _("The {hazard} would catch you too!"), preview).text);
    else if (json_at(preview, "hazard"))
        lines_add(lines, PLAIN, phrase(scene->legend, _("It would leave {hazard} where it stops."), preview).text);
    if (json_amount(preview, "hp_cost"))
        lines_add(lines, FAINT, phrase(NULL, _("It costs {hp_cost} HP."), preview).text);
    if (json_amount(preview, "mp_cost"))
        lines_add(lines, FAINT, phrase(NULL, _("It costs {mp_cost} MP."), preview).text);
}
