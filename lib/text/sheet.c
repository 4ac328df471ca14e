#include "text/sheet.h"

#include "model/rules.h"
#include "text/entries.h"
#include "text/status.h"
#include "text/terms.h"
#include "text/usage.h"

/* Those with a pattern make the rows of the character sheet. */
static const struct {
    const char *key, *name, *pattern;
} FIGURES[] = {
    {"level", N_("level"), "{level}"},
    {"xp", N_("experience"), "{xp}/{xp_next}"},
    {"hp", N_("HP"), "{hp}/{max_hp}"},
    {"max_hp", N_("max HP"), NULL},
    {"mp", N_("MP"), "{mp}/{max_mp}"},
    {"max_mp", N_("max MP"), NULL},
    {"attack", N_("attack"), "{attack}"},
    {"defense", N_("defence"), "{defense}"},
    {"melee_bonus", N_("melee bonus"), "+{melee_bonus}%"},
    {"ranged_bonus", N_("ranged bonus"), "+{ranged_bonus}%"},
    {"gold", N_("gold"), "{gold}"},
    {"food", N_("food"), "{food}"},
    {"speed", N_("speed"), "{speed}"},
    {"rank", N_("rank"), "{rank}"},
    {"dexterity", N_("dexterity"), "{dexterity}"},
    {"perception", N_("perception"), "{perception}"},
    {"accuracy", N_("accuracy"), "{accuracy}"},
    {"dodge", N_("dodge"), "{dodge}"},
    {"block", N_("block %"), "{block}"},
    {"sight", N_("sight"), "{sight}"},
    {"shot_cost", N_("HP for a shot"), "{shot_cost}"},
    {"trap_damage", N_("HP for a trap"), "{trap_damage}"},
};

const char *sheet_figure_name(const char *figure)
{
    for (int i = 0; i < COUNT_OF(FIGURES); i++)
        if (strcmp(FIGURES[i].key, figure) == 0)
            return _(FIGURES[i].name);
    return "?";
}

Phrase with_bonus(const Scene *scene, const char *figure, const char *text)
{
    const Amount bonus = strcmp(figure, "attack") == 0 ? json_amount(scene->state, "player.attack_bonus") : 0;

    return phrase_with(bonus > 0   ? "{text} (+{bonus})"
                       : bonus < 0 ? "{text} ({bonus})"
                                   : "{text}",
                       "text", text, "bonus", numeral(bonus).text, NULL);
}

Phrase skill_at_level(const Scene *scene, const char *id, int level)
{
    const json_t *levels = entry_words(legend_entry(scene->legend, "skills", id), "levels");

    return join_sentences(printable(json_text(json_array_get(levels, (size_t)level - 1), "")).text,
                          abilities_after_description(scene->legend, "skills", id, level, 0).text);
}

Phrase skill_title(const Scene *scene, const json_t *skill)
{
    return phrase_with(json_amount(scene->legend, "rulebook.learning.levels") == 1 ? "{name}"
                                                                                   : _("{name}, level {level}"),
                       "name", legend_name(scene->legend, "skills", json_text(skill, "id")).text, "level",
                       numeral(json_amount(skill, "level")).text, NULL);
}

/* The count falls as the player acts, before the enemies do. So the last of its turns covers none of theirs. */
Phrase sheet_effect(const Scene *scene, const json_t *effect)
{
    const Amount turns = json_amount(effect, "turns");
    const bool has_amount = json_amount(effect, "amount") > 1;
    const char *going = has_amount ? _(" {amount} ({turns} left)") : _(" ({turns} left)");
    const char *ending = has_amount ? _(" {amount} (ending)") : _(" (ending)");
    Phrase text = legend_name(scene->legend, "effects", json_text(effect, "id"));

    if (turns < LASTING && effect_is_renewed(scene, json_at(scene->state, "player"), effect))
        phrase_add(&text, _(" (while here)"));
    else if (turns < LASTING)
        phrase_add(&text, phrase_with(turns > 1 ? going : ending, "amount", numeral(json_amount(effect, "amount")).text,
                                      "turns", numeral(turns - 1).text, NULL)
                              .text);
    return text;
}

void sheet_skills(const Scene *scene, Lines *lines)
{
    const json_t *skills = json_at(scene->state, "player.skills");
    const json_t *skill = NULL;

    lines_add_heading(lines, _("Skills"));
    if (json_array_size(skills) == 0)
        lines_add(lines, FAINT, _("None yet. Leaving a boss floor teaches one."));
    JSON_EACH (skill, skills) {
        const char *use = !json_at(skill, "slot")          ? _("passive")
                          : json_amount(skill, "cooldown") ? _("key {slot}, ready in {cooldown}")
                                                           : _("key {slot}");
        Phrase notes = phrase(NULL, use, skill);

        if (json_is_true(json_at(skill, "granted")))
            phrase_list(&notes, _("from an item"));
        lines_add_row(lines, 0, PLAIN, skill_title(scene, skill).text, notes.text,
                      skill_at_level(scene, json_text(skill, "id"), json_int(skill, "level")).text, NULL);
    }
}

static void add_effects(const Scene *scene, Lines *lines)
{
    const json_t *effect = NULL;

    JSON_EACH (effect, json_at(scene->state, "player.effects")) {
        const json_t *entry = legend_entry(scene->legend, "effects", json_text(effect, "id"));
        if (effect_index == 0)
            lines_add_heading(lines, _("Effects"));
        lines_add_row(lines, 0, entry_style(entry), sheet_effect(scene, effect).text,
                      entry_in_full(scene, "effects", json_text(effect, "id"),
                                    (int)between(1, MAX_SKILL_LEVEL, json_amount(effect, "amount")))
                          .text,
                      NULL);
    }
}

static void add_counters(const Scene *scene, Lines *lines)
{
    Counter counters[MAX_COUNTERS];
    const int count = list_counters(scene, json_at(scene->state, "player"), counters);

    if (count)
        lines_add_heading(lines, _("Counters"));
    for (int i = 0; i < count; i++)
        lines_add_row(lines, 0, entry_style(counters[i].entry), describe_counter(&counters[i]).text,
                      entry_in_full(scene, "counters", counters[i].id, 1).text, NULL);
}

/* An author's tips say in a few words what the rules' hooks do. Without tips, the hooks speak for themselves. */
static void add_nature(const Scene *scene, Lines *lines)
{
    if (!abilities_summary(scene->legend, "player", "", 1).text[0])
        return;
    lines_add_heading(lines, _("In this game"));
    if (json_object_size(json_at(scene->legend, "tips")) == 0) {
        abilities_tell(scene->legend, "player", "", 1, PLAIN, lines);
        return;
    }
    entries_tell_tips(scene->legend, lines);
    lines_add(lines, FAINT, _("The reference has the exact rules, under \"your nature\" and \"every monster\"."));
}

Phrase sheet_counts(const json_t *legend, const char *catalog, const json_t *counts)
{
    Phrase list = {""};
    const char *id = NULL;
    json_t *count = NULL;

    json_object_foreach ((json_t *)counts, id, count)
        if (json_amount(count, ""))
            phrase_list(&list, phrase_with(_("{name} x{count}"), "name", legend_name(legend, catalog, id).text, "count",
                                           numeral(json_amount(count, "")).text, NULL)
                                   .text);
    return list.text[0] ? list : printable(_("none"));
}

/* A long list gives way to its sum and its commonest kinds, which leaves the last page room for the score. */
static Phrase sum_up_kills(const Scene *scene)
{
    enum { MOST_KINDS = 8, KINDS_NAMED = 3 };
    json_t *kills = json_at(scene->state, "kills");
    json_t *commonest = json_object();
    const char *id = NULL;
    json_t *count = NULL;
    Amount sum = 0;
    int kinds = 0;

    json_object_foreach (kills, id, count) {
        sum = amount_add(sum, json_amount(count, ""));
        kinds += json_amount(count, "") > 0;
    }
    for (int named = 0; named < KINDS_NAMED && kinds > MOST_KINDS; named++) {
        const char *best = NULL;
        json_object_foreach (kills, id, count)
            if (!json_object_get(commonest, id) &&
                (!best || json_amount(count, "") > json_integer_value(json_object_get(kills, best))))
                best = id;
        json_object_set(commonest, best, json_object_get(kills, best));
    }
    const Phrase list = sheet_counts(scene->legend, "enemies", kinds > MOST_KINDS ? commonest : kills);

    json_decref(commonest);
    return kinds > MOST_KINDS
               ? phrase_with(_("{sum}, most of all {list}"), "sum", numeral(sum).text, "list", list.text, NULL)
               : list;
}

static void add_run(const Scene *scene, const char *kills, Lines *lines)
{
    lines_add_row(lines, 0, PLAIN, _("kills"), kills, NULL);
    lines_add_row(lines, 0, PLAIN, _("score"), scene_phrase(scene, "{score}").text, NULL);
    lines_add_row(lines, 0, PLAIN, _("seed"), scene_phrase(scene, "{seed}").text, NULL);
    if (scene_is_nonstandard(scene))
        lines_add(lines, FAINT, _("This run is not standard: its start or its floors were changed."));
}

void sheet_character(const Scene *scene, Lines *lines)
{
    const json_t *player = json_at(scene->state, "player");

    lines_add_heading(lines, scene_phrase(scene, _("Floor {floor}, turn {turn}")).text);
    for (int i = 0; i < COUNT_OF(FIGURES); i++)
        if (FIGURES[i].pattern && json_at(player, FIGURES[i].key) && figure_is_used(scene, FIGURES[i].key))
            lines_add_row(lines, 0, PLAIN, _(FIGURES[i].name),
                          with_bonus(scene, FIGURES[i].key, phrase(NULL, FIGURES[i].pattern, player).text).text, NULL);
    if (json_at(player, "armor"))
        lines_add_row(lines, 0, PLAIN, _("armour"), term_figures(json_at(player, "armor"), 1, "").text, NULL);
    if (json_at(player, "resist"))
        lines_add_row(lines, 0, PLAIN, _("damage types"), term_resistances(json_at(player, "resist")).text, NULL);
    if (json_at(player, "critical"))
        lines_add_row(lines, 0, PLAIN, _("critical chances"), term_figures(json_at(player, "critical"), 1, "%").text,
                      NULL);
    if (json_at(player, "practice"))
        lines_add_row(lines, 0, PLAIN, _("practice"),
                      sheet_counts(scene->legend, "items", json_at(player, "practice")).text, NULL);
    if (json_at(player, "flags"))
        lines_add_row(lines, 0, PLAIN, _("traits"), describe_flags(player).text, NULL);
    add_counters(scene, lines);
    add_effects(scene, lines);
    sheet_skills(scene, lines);
    lines_add_heading(lines, _("This run"));
    add_run(scene, sheet_counts(scene->legend, "enemies", json_at(scene->state, "kills")).text, lines);
    add_nature(scene, lines);
}

Phrase sheet_cause(const json_t *legend, const char *cause)
{
    static const char *const CATALOGS[] = {"enemies", "tiles", "effects", "hazards", "items", "skills", "moves"};
    static const char *const MEANS[][2] = {{"collision", N_("a collision")}, {"item", N_("an item")},
                                           {"skill", N_("your own skill")},  {"trap", N_("a trap")},
                                           {"move", N_("a monster's move")}, {"nature", N_("an unseen force")},
                                           {"melee", N_("your own blow")}};

    for (int i = 0; i < COUNT_OF(CATALOGS); i++)
        if (legend_entry(legend, CATALOGS[i], cause))
            return legend_name(legend, CATALOGS[i], cause);
    for (int i = 0; i < COUNT_OF(MEANS); i++)
        if (strcmp(cause, MEANS[i][0]) == 0)
            return printable(_(MEANS[i][1]));
    return printable(cause);
}

void sheet_outcome(const Scene *scene, Lines *lines)
{
    const bool has_levels = figure_is_used(scene, "level");

    if (scene_mode_is(scene, "dead")) {
        lines_add(lines, RED | BOLD,
                  scene_phrase(scene, has_levels
                                          ? _("You died on floor {floor}, at level {player.level}, on turn {turn}.")
                                          : _("You died on floor {floor}, on turn {turn}."))
                      .text);
        lines_add_row(lines, 0, PLAIN, _("killed by"),
                      sheet_cause(scene->legend, json_text(scene->state, "cause")).text, NULL);
    } else {
        lines_add(
            lines, GREEN | BOLD,
            scene_phrase(scene, has_levels
                                    ? _("You left floor {floor} in victory, at level {player.level}, on turn {turn}.")
                                    : _("You left floor {floor} in victory, on turn {turn}."))
                .text);
    }
}

void sheet_ending(const Scene *scene, Lines *lines)
{
    sheet_outcome(scene, lines);
    sheet_run(scene, lines);
}

void sheet_sharing(const Scene *scene, Lines *lines)
{
    if (!scene_is_nonstandard(scene))
        lines_add_row(lines, 0, FAINT, _("to share"), scene_phrase(scene, "dx-replay --pack {hash}").text, NULL);
}

void sheet_run(const Scene *scene, Lines *lines)
{
    add_run(scene, sum_up_kills(scene).text, lines);
    sheet_sharing(scene, lines);
    if (scene_mode_is(scene, "won") && !scene_is_last_floor(scene))
        lines_add(lines, PLAIN, _("The save is kept. Continue it to go on from the next floor."));
}
