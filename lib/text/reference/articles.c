/* An article is its author's description, a table of facts, and all that the entry's steps say of themselves. */
#include "text/reference/reference.h"

#include "model/figures.h"
#include "text/abilities/abilities.h"
#include "text/depth.h"
#include "text/describe.h"
#include "text/entries.h"
#include "text/inventory.h"
#include "text/reference/formulas.h"
#include "text/sheet.h"
#include "text/terms.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const json_t *legend, *figures;
    const char *id;
    int floor;
    Lines *lines;
} Article;

static void add_fact(const Article *article, const char *name, const char *fact)
{
    if (*fact)
        lines_add_row(article->lines, 0, PLAIN, name, fact, NULL);
}

static Phrase list_names(const json_t *legend, const char *catalog, const json_t *ids)
{
    const json_t *id = NULL;
    Phrase list = {""};

    JSON_EACH (id, ids)
        phrase_list(&list, legend_name(legend, catalog, json_text(id, "")).text);
    return list;
}

/* A monster that has an arena is found wherever that is. */
static const json_t *spawn_of(const Article *article)
{
    const char *id = NULL;
    json_t *arena = NULL;

    json_object_foreach (json_at(article->legend, "rulebook.arenas"), id, arena)
        if (json_is_true(json_at(article->figures, "boss")) &&
            json_find(json_at(arena, "legend"), "enemy", article->id))
            return json_at(arena, "spawn");
    return json_at(article->figures, "spawn");
}

static Phrase list_floors(const Article *article)
{
    const json_t *band = NULL;
    Phrase list = {""};

    JSON_EACH (band, spawn_of(article)) {
        const Amount from = at_least(1, json_amount(band, "from"));
        if (json_at(band, "to"))
            phrase_list(&list, describe_span(from, json_amount(band, "to")).text);
        else
            phrase_list(&list,
                        phrase_with(from > 1 ? _("from {floor}") : _("any"), "floor", numeral(from).text, NULL).text);
    }
    return list;
}

/* Of the floors where it is found, the nearest to the reader's. */
static int floor_to_tell(const Article *article)
{
    const json_t *band = NULL;
    const Amount boss_every = json_is_true(json_at(article->figures, "boss"))
                                  ? at_most(MAX_FLOOR, json_amount(article->legend, "rulebook.floors.boss_every"))
                                  : 0;
    int nearest = 0;

    JSON_EACH (band, spawn_of(article)) {
        const Amount last = json_at(band, "to") ? json_amount(band, "to") : MAX_FLOOR;
        const int floor =
            (int)between(1, MAX_FLOOR, at_least(json_amount(band, "from"), at_most(last, article->floor)));
        if (!nearest || abs(floor - article->floor) < abs(nearest - article->floor))
            nearest = floor;
    }
    nearest = nearest ? nearest : article->floor;
    return boss_every > 0 ? (int)at_most(MAX_FLOOR, divide_up(nearest, boss_every) * boss_every) : nearest;
}

/* `links` bounds a chain of kinds that are like one another, which in a state from a file may be a circle. */
static Amount monster_figure(const json_t *legend, const json_t *kind, const char *key, int floor, bool highest,
                             int links)
{
    const json_t *like = links ? legend_figures(legend, "enemies", json_text(kind, "like")) : NULL;

    return depth_figure(json_at(kind, key), like ? monster_figure(legend, like, key, floor, highest, links - 1) : 0,
                        floor, highest);
}

/* Returns whether it depends on the floor. */
static bool add_monster_figure(const Article *article, const char *key, int floor)
{
    const json_t *legend = article->legend;
    const Amount lowest = strcmp(key, "hp") == 0;
    const Amount most = at_least(lowest, monster_figure(legend, article->figures, key, floor, true, MAX_ENTRIES));
    const Phrase span =
        describe_span(at_least(lowest, monster_figure(legend, article->figures, key, floor, false, MAX_ENTRIES)), most);
    const Phrase like = legend_name(legend, "enemies", json_text(article->figures, "like"));
    const Phrase formula =
        describe_formula(json_at(article->figures, key),
                         like.text[0] ? phrase_with(_("{name}'s"), "name", like.text, NULL).text : "", "F");
    const bool is_fixed = strcmp(span.text, formula.text) == 0 || (!like.text[0] && !json_at(article->figures, key));

    if (most || !is_fixed)
        lines_add_row(
            article->lines, 0, PLAIN, sheet_figure_name(key),
            phrase_with(is_fixed ? "{span}" : "{span} = {formula}", "span", span.text, "formula", formula.text, NULL)
                .text,
            NULL);
    return !is_fixed;
}

static Phrase list_drops(const Article *article)
{
    const json_t *drop = NULL;
    Phrase list = {""};

    JSON_EACH (drop, json_at(article->figures, "drops")) {
        phrase_list(&list, json_at(drop, "item") ? phrase(article->legend, "{item}", drop).text : _("loot"));
        phrase_add(&list, phrase(NULL, json_at(drop, "chance") ? " {chance}%" : "", drop).text);
    }
    return list;
}

static Phrase describe_range(const json_t *range)
{
    return range ? describe_span(json_amount(json_array_get(range, 0), ""), json_amount(json_array_get(range, 1), ""))
                 : printable("");
}

static void add_monster(const Article *article)
{
    static const char *const FIGURES_TOLD[] = {"hp", "attack", "defense"};
    const json_t *figures = article->figures;
    const int floor = floor_to_tell(article);
    bool grows = false;
    Phrase reward;

    if (json_is_true(json_at(figures, "boss")))
        lines_add(article->lines, RED | BOLD, _("A boss."));
    for (int i = 0; i < COUNT_OF(FIGURES_TOLD) && !json_lists(json_at(figures, "flags"), "invulnerable"); i++)
        grows |= add_monster_figure(article, FIGURES_TOLD[i], floor);
    if (grows)
        lines_add_row(article->lines, 0, FAINT, "",
                      phrase_with(_("with the floor F at {floor}"), "floor", numeral(floor).text, NULL).text, NULL);
    add_fact(article, json_at(figures, "boss") ? _("boss floors") : _("floors"), list_floors(article).text);
    if (json_at(figures, "chance"))
        add_fact(article, _("chance %"), describe_formula(json_at(figures, "chance"), "", "F").text);
    add_fact(article, _("group of"), describe_range(json_at(figures, "group")).text);
    add_fact(article, _("comes with"), list_names(article->legend, "enemies", json_at(figures, "escorts")).text);
    if (json_amount(figures, "notice") && !json_lists(json_at(figures, "flags"), "inert"))
        add_fact(article, _("notices"), phrase(NULL, _("within {notice} tiles"), figures).text);
    add_fact(article, _("rank"), phrase(NULL, "{rank}", figures).text);
    add_fact(article, _("type"), describe_damage_types(figures).text);
    add_fact(article, _("time"), phrase(NULL, "{blow.time}", figures).text);
    add_fact(article, _("drops"), list_drops(article).text);
    snprintf(reward.text, sizeof reward.text, "x %.15g", json_number_value(json_at(figures, "reward")));
    add_fact(article, _("reward"), json_at(figures, "reward") ? reward.text : "");
}

/* The names of the entries of a catalog that have this text at a path, or in a list there. */
static Phrase list_those_with(const json_t *legend, const char *catalog, const char *path, const char *text)
{
    const char *id = NULL;
    json_t *figures = NULL;
    Phrase list = {""};

    json_object_foreach (json_object_get(json_at(legend, "rulebook"), catalog), id, figures)
        if (json_text_is(figures, path, text) || json_lists(json_at(figures, path), text))
            phrase_list(&list, legend_name(legend, catalog, id).text);
    return list;
}

static void add_price(const Article *article, const json_t *ware)
{
    Phrase price = phrase(NULL, _("{price} gold"), ware);

    if (json_at(ware, "price_percent"))
        phrase_list(&price, phrase(NULL, _("then {price_percent}% of the last price"), ware).text);
    if (json_at(ware, "price_step"))
        phrase_list(&price, phrase(NULL, _("{price_step} more each time"), ware).text);
    add_fact(article, legend_name(article->legend, "tiles", json_text(ware, "place")).text,
             json_amount(ware, "price") ? price.text : _("no gold"));
}

static void add_item(const Article *article)
{
    const json_t *figures = article->figures;
    const char *id = NULL;
    json_t *ware = NULL;

    if (json_at(figures, "slot") || json_is_true(json_at(figures, "hurts_thrown")))
        tell_gear_figures(figures, article->lines);
    add_fact(article, _("floors"), list_floors(article).text);
    add_fact(article, _("stack of"), describe_range(json_at(figures, "count")).text);
    json_object_foreach (json_at(article->legend, "rulebook.wares"), id, ware)
        if (json_text_is(ware, "item", article->id))
            add_price(article, ware);
    if (json_at(figures, "look_of"))
        add_fact(article, _("may be"),
                 list_those_with(article->legend, "items", "unknown_as", json_text(figures, "look_of")).text);
    if (json_at(figures, "look_of") || json_at(figures, "unknown_as"))
        lines_add(article->lines, FAINT, _("Which look hides which item differs in each run."));
}

static void add_affix(const Article *article)
{
    const json_t *slot = NULL;
    Phrase slots = {""};

    JSON_EACH (slot, json_at(article->figures, "slots"))
        phrase_list(&slots, term(json_text(slot, "")).text);
    add_fact(article, _("an affix of"), slots.text);
    add_fact(article, _("floors"), list_floors(article).text);
}

static void add_skill(const Article *article)
{
    const bool is_active = json_is_true(json_at(legend_entry(article->legend, "skills", article->id), "active"));

    add_fact(article, _("use"), is_active ? _("active") : _("passive"));
    add_fact(article, _("in the kit of"), list_those_with(article->legend, "kits", "skills", article->id).text);
    add_fact(article, _("given by"), list_those_with(article->legend, "items", "skill", article->id).text);
}

static void add_kit(const Article *article)
{
    const json_t *legend = article->legend;
    const json_t *part = NULL;
    Phrase pack = {""};

    add_fact(
        article, _("HP"),
        numeral(amount_add(json_amount(legend, "rulebook.start.hp"), json_amount(article->figures, "gives.max_hp")))
            .text);
    JSON_EACH (part, json_at(article->figures, "pack"))
        phrase_list(&pack, describe_item(&(Scene){.legend = (json_t *)legend}, part).text);
    add_fact(article, _("pack"), pack.text);
    if (json_at(article->figures, "unlocked_by"))
        add_fact(article, _("unlocked by"),
                 legend_name(legend, "achievements", json_text(article->figures, "unlocked_by")).text);
    JSON_EACH (part, json_at(article->figures, "skills"))
        add_fact(article, legend_name(legend, "skills", json_text(part, "")).text,
                 entry_in_brief(legend, "skills", json_text(part, ""), 1).text);
}

static void add_ware(const Article *article)
{
    add_price(article, article->figures);
}

static void add_recipe(const Article *article)
{
    const char *made = json_text(article->figures, "makes");

    add_fact(article, _("needs"), sheet_counts(article->legend, "items", json_at(article->figures, "needs")).text);
    if (*made)
        add_fact(article, _("makes"),
                 phrase_with(_("{name} x{count}"), "name", legend_name(article->legend, "items", made).text, "count",
                             numeral(at_least(1, json_amount(article->figures, "count"))).text, NULL)
                     .text);
}

/* A blank line stands between the parts that are there. */
static void add_part(Lines *lines, int first, Lines *part)
{
    if (lines->count > first && part->count)
        lines_add(lines, PLAIN, "");
    for (int i = 0; i < part->count; i++)
        lines_add(lines, part->list[i].style, part->list[i].text);
    lines_free(part);
}

void reference_tell(const Reference *reference, const Topic *topic, Lines *lines)
{
    static const struct {
        const char *catalog;
        void (*add)(const Article *article);
    } FACTS[] = {{"enemies", add_monster}, {"items", add_item}, {"affixes", add_affix}, {"skills", add_skill},
                 {"kits", add_kit},        {"wares", add_ware}, {"recipes", add_recipe}};
    const json_t *legend = reference->legend;
    const Phrase description = entry_text(legend_entry(legend, topic->catalog, topic->id), "description");
    const int first = lines->count;
    Lines part = {0};
    const Article article = {legend, legend_figures(legend, topic->catalog, topic->id), topic->id, reference->floor,
                             &part};

    if (topic->chapter == CHAPTER_FORMULAS) {
        formulas_tell(legend, topic->id, lines);
        return;
    }
    if (description.text[0])
        lines_add(lines, CYAN, description.text);
    for (int i = 0; i < COUNT_OF(FACTS); i++)
        if (strcmp(FACTS[i].catalog, topic->catalog) == 0)
            FACTS[i].add(&article);
    add_part(lines, first, &part);
    abilities_tell_all(legend, topic->catalog, topic->id, &part);
    add_part(lines, first, &part);
    if (lines->count == first)
        lines_add(lines, FAINT, _("There is nothing special about it."));
}
