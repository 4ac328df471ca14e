#include "text/fight.h"

#include "text/describe.h"
#include "text/displacements.h"
#include "text/entries.h"
#include "text/estimates.h"
#include "text/incoming.h"
#include "text/risks.h"
#include "text/status.h"
#include "text/terms.h"
#include "text/watched.h"

/* An effect that does nothing else still keeps off those that turn into it. */
static Phrase list_warded(const Scene *scene, const char *ward)
{
    const json_t *own = legend_figures(scene->legend, "effects", ward);
    const char *id = NULL;
    json_t *figures = NULL;
    Phrase names = {""};

    if (json_object_size(own) > 1 || !json_at(own, "turns"))
        return names;
    json_object_foreach (json_at(scene->legend, "rulebook.effects"), id, figures)
        if (json_text_is(figures, "becomes", ward))
            names = phrase_with(names.text[0] ? "{names}/{name}" : "{name}", "names", names.text, "name",
                                legend_name(scene->legend, "effects", id).text, NULL);
    return names;
}

static Phrase name_effect(const Scene *scene, const json_t *enemy, const json_t *effect)
{
    Phrase name = legend_name(scene->legend, "effects", json_text(effect, "id"));
    const Phrase warded = list_warded(scene, json_text(effect, "id"));

    if (json_text_is(legend_figures(scene->legend, "effects", json_text(effect, "id")), "mechanism", "absorb"))
        phrase_add(&name, phrase(NULL, " {amount}", effect).text);
    if (json_amount(effect, "turns") < LASTING && !effect_is_renewed(scene, enemy, effect))
        phrase_add(&name, phrase(NULL, _(" ({turns} left)"), effect).text);
    return warded.text[0]
               ? phrase_with(_("{name}: cannot be {effects}"), "name", name.text, "effects", warded.text, NULL)
               : name;
}

Phrase describe_conditions(const Scene *scene, const json_t *enemy)
{
    Phrase list = {""};
    const json_t *effect = NULL;
    Counter counters[MAX_COUNTERS];
    const int count = list_counters(scene, enemy, counters);
    const Phrase countdown = describe_countdown(scene, enemy);

    JSON_EACH (effect, json_at(enemy, "effects"))
        phrase_list(&list, name_effect(scene, enemy, effect).text);
    for (int i = 0; i < count; i++)
        if (counters[i].value)
            phrase_list(&list, describe_counter(&counters[i]).text);
    if (countdown.text[0])
        phrase_list(&list, countdown.text);
    if (json_is_true(json_at(enemy, "holds_loot")))
        phrase_list(&list, _("holds your goods"));
    return list;
}

Phrase describe_situation(const Scene *scene, const json_t *enemy)
{
    const Phrase conditions = describe_conditions(scene, enemy);
    const Phrase displacement = describe_displacement(scene, enemy);
    Phrase list = describe_announced(scene, enemy);

    if (risk_of_striking(scene, enemy).text[0])
        phrase_list(&list, risk_of_striking(scene, enemy).text);
    if (displacement.text[0])
        phrase_list(&list, displacement.text);
    if (describe_watch(scene, enemy).text[0])
        phrase_list(&list, describe_watch(scene, enemy).text);
    if (conditions.text[0])
        phrase_list(&list, conditions.text);
    if (json_at(enemy, "facing") && monster_role(enemy) != MONSTER_THING)
        phrase_list(&list,
                    phrase_with(_("faces {direction}"), "direction", describe_direction(facing_in(enemy)), NULL).text);
    if (monster_is_boss(scene, enemy))
        phrase_list(&list, _("boss"));
    return list;
}

Phrase describe_blow(const json_t *forecast, const char *damage, const char *chance)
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
    const Phrase flags = describe_flags_beyond_effects(scene->legend, enemy);
    Phrase traits = describe_situation(scene, enemy);

    if (flags.text[0])
        phrase_list(&traits, flags.text);
    if (json_at(enemy, "speed"))
        phrase_list(&traits, phrase(NULL, _("speed {speed}"), enemy).text);
    if (json_at(enemy, "rank"))
        phrase_list(&traits, phrase(NULL, _("rank {rank}"), enemy).text);
    if (json_at(enemy, "resist"))
        phrase_list(&traits, term_resistances(json_at(enemy, "resist")).text);
    if (traits.text[0])
        lines_add(lines, CYAN, traits.text);
}

static void explain_effects(const Scene *scene, const json_t *enemy, Lines *lines)
{
    const json_t *effect = NULL;

    JSON_EACH (effect, json_at(enemy, "effects")) {
        const char *id = json_text(effect, "id");
        const json_t *entry = legend_entry(scene->legend, "effects", id);

        if (entry_text(entry, "description").text[0] && !list_warded(scene, id).text[0])
            entry_add_line(entry, entry_text(entry, "name").text, lines);
    }
}

static bool can_shoot(const Scene *scene)
{
    const json_t *action = NULL;

    JSON_EACH (action, json_at(scene->state, "actions"))
        if (strncmp(json_text(action, ""), "fire", strlen("fire")) == 0)
            return true;
    return false;
}

static Phrase count_blows(Amount blows)
{
    return blows == AMOUNT_MAX ? printable(_("too many")) : numeral(blows);
}

/* In the player's own blows, with the enemy's speed and its misses counted. */
static Amount turns_to_die(const Scene *scene, const json_t *enemy)
{
    const Amount hits = json_amount(enemy, "forecast.blows_to_die");
    const Amount chance = json_at(enemy, "forecast.hurt_chance") ? json_amount(enemy, "forecast.hurt_chance") : 100;

    if (hits == AMOUNT_MAX || chance <= 0)
        return AMOUNT_MAX;
    const Amount turns = turns_for_blows(scene, enemy, chance < 100 ? amount_scale(hits, 100, chance) : hits);
    const Harm harm = json_at(scene->state, "incoming") ? incoming_from(scene, enemy) : (Harm){0};
    const Amount blow = harm.blows ? harm.by_rest / harm.blows : 0;

    /* The forecast is of a plain blow, and the coming one may be harder, as from the flank. */
    if (blow <= 0 || blow <= json_amount(enemy, "forecast.hurts"))
        return turns;
    return turns_for_blows(scene, enemy, divide_up(json_amount(scene->state, "player.hp"), blow));
}

Phrase describe_race(const Scene *scene, const json_t *enemy)
{
    const Amount blows = json_amount(enemy, "forecast.blows");
    const Amount turns = turns_to_die(scene, enemy);
    const WorstMove worst = worst_move_of(scene, enemy);

    /* To count turns by its plain blow would make such a monster look harmless. */
    if (worst.damage > json_amount(enemy, "forecast.hurts") && blows != AMOUNT_MAX)
        return phrase_with(json_at(enemy, "move") ? _("kill in {blows}")
                                                  : _("kill in {blows}, {move} for about {damage}"),
                           "blows", numeral(blows).text, "damage", numeral(worst.damage).text, "move",
                           legend_name(scene->legend, "moves", worst.id).text, NULL);
    const char *futile =
        turns == AMOUNT_MAX ? _("no blow hurts either of you") : _("your blow cannot hurt it, you die in {turns}");
    const char *usual =
        turns == AMOUNT_MAX ? _("kill in {blows}, its blow cannot hurt you") : _("kill in {blows}, die in {turns}");

    return phrase_with(blows == AMOUNT_MAX ? futile : usual, "blows", numeral(blows).text, "turns", numeral(turns).text,
                       NULL);
}

bool enemy_would_win(const Scene *scene, const json_t *enemy)
{
    const Amount turns = turns_to_die(scene, enemy);

    return turns != AMOUNT_MAX && turns <= json_amount(enemy, "forecast.blows");
}

static void describe_forecast(const Scene *scene, const json_t *enemy, Lines *lines)
{
    const json_t *forecast = json_at(enemy, "forecast");
    const Amount turns = turns_to_die(scene, enemy);
    const char *against_thing =
        can_shoot(scene) ? _("Your blow deals {melee} ({blows} to break it), your shot {shot} ({shots} to break it).")
                         : _("Your blow deals {melee} ({blows} to break it).");
    const char *against_monster =
        can_shoot(scene) ? _("Your blow deals {melee} ({blows} to kill), your shot {shot} ({shots} to kill).")
                         : _("Your blow deals {melee} ({blows} to kill).");

    if (strcmp(describe_blow(forecast, "melee", "melee_chance").text, "0") == 0)
        against_thing = against_monster = can_shoot(scene)
                                              ? _("Your blow cannot hurt it now, and your shot deals {shot}.")
                                              : _("Your blow cannot hurt it now.");
    const char *of_use = monster_role(enemy) == MONSTER_THING ? against_thing : against_monster;
    const bool is_futile = json_amount(forecast, "blows") == AMOUNT_MAX && !can_shoot(scene);

    lines_add(lines, PLAIN,
              phrase_with(is_futile ? _("Your blow cannot hurt it.") : of_use, "melee",
                          describe_blow(forecast, "melee", "melee_chance").text, "blows",
                          count_blows(json_amount(forecast, "blows")).text, "shot",
                          describe_blow(forecast, "shot", "shot_chance").text, "shots",
                          count_blows(json_amount(forecast, "shots")).text, NULL)
                  .text);
    if (monster_role(enemy) == MONSTER_THING)
        return;
    lines_add(lines, enemy_would_win(scene, enemy) ? RED | BOLD : PLAIN,
              phrase_with(turns == AMOUNT_MAX || turns == json_amount(forecast, "blows_to_die")
                              ? _("Its blow deals {hurts} ({blows} to kill you).")
                              : _("Its blow deals {hurts} ({blows} to kill you, or about {turns} of your turns)."),
                          "turns", numeral(turns).text, "hurts", describe_blow(forecast, "hurts", "hurt_chance").text,
                          "blows", count_blows(json_amount(forecast, "blows_to_die")).text, NULL)
                  .text);
    const WorstMove worst = worst_move_of(scene, enemy);

    if (worst.damage > json_amount(forecast, "hurts") && !json_at(enemy, "move"))
        lines_add(lines, PLAIN,
                  phrase_with(_("If its {move} hits you here, it deals about {damage}."), "move",
                              legend_name(scene->legend, "moves", worst.id).text, "damage", numeral(worst.damage).text,
                              NULL)
                      .text);
}

void describe_enemy(const Scene *scene, const json_t *enemy, Lines *lines)
{
    const json_t *entry = legend_entry(scene->legend, "enemies", json_text(enemy, "kind"));
    const Phrase name = legend_name(scene->legend, "enemies", json_text(enemy, "kind"));
    const bool has_defense =
        json_amount(enemy, "defense") || json_at(scene->legend, "rulebook.combat.enemy.break_stacks");

    entry_add_line(
        entry,
        phrase_with(_("{name} ({doing})"), "name", name.text, "doing", describe_doing(scene, enemy).text, NULL).text,
        lines);
    lines_add(lines, PLAIN,
              phrase(NULL,
                     monster_role(enemy) == MONSTER_THING || !has_defense
                         ? _("HP {hp}/{max_hp}")
                         : _("HP {hp}/{max_hp}, attack {attack}, defence {defense}, armour break {armor_break}"),
                     enemy)
                  .text);
    describe_traits(scene, enemy, lines);
    if (monster_role(enemy) != MONSTER_ALLY && !monster_is_scenery(enemy))
        describe_forecast(scene, enemy, lines);
    explain_effects(scene, enemy, lines);
    const Phrase abilities = abilities_after_description(scene->legend, "enemies", json_text(enemy, "kind"), 1,
                                                         json_int(scene->state, "floor"));

    if (abilities.text[0])
        lines_add(lines, PLAIN, abilities.text);
}

Phrase describe_distant_enemy(const Scene *scene, const json_t *enemy)
{
    return phrase(scene->legend,
                  monster_role(enemy) == MONSTER_ALLY ? _("{kind} (ally, out of sight, HP {hp}/{max_hp})")
                                                      : _("{kind} (out of sight, HP {hp}/{max_hp})"),
                  enemy);
}
