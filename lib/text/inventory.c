#include "text/inventory.h"

#include "text/describe.h"
#include "text/entries.h"
#include "text/sheet.h"
#include "text/terms.h"

Phrase describe_carried(const Scene *scene, const json_t *stack)
{
    const Phrase name = describe_item(scene, stack);

    return json_is_true(json_at(stack, "worn")) ? phrase_with(_("{name} (equipped)"), "name", name.text, NULL) : name;
}

/* In the order of the pack's page. What is wanted in a hurry comes first. */
typedef enum { SORT_SUPPLY, SORT_WORN, SORT_RELIC, SORT_SPARE, SORT_COUNT } Sort;

static Sort sort_of(const Scene *scene, const json_t *stack)
{
    const json_t *figures = legend_figures(scene->legend, "items", json_text(stack, "kind"));

    if (json_is_true(json_at(stack, "worn")))
        return SORT_WORN;
    if (json_is_true(json_at(figures, "passive")))
        return SORT_RELIC;
    return json_at(figures, "slot") ? SORT_SPARE : SORT_SUPPLY;
}

/* Of one sort, those with one glyph stand together, by name. */
static bool is_listed_before(const Scene *scene, const json_t *stack, const json_t *other_stack)
{
    const char *kind = json_text(stack, "kind");
    const char *other_kind = json_text(other_stack, "kind");
    const int by_glyph = legend_glyph(scene->legend, "items", kind) - legend_glyph(scene->legend, "items", other_kind);

    if (sort_of(scene, stack) != sort_of(scene, other_stack))
        return sort_of(scene, stack) < sort_of(scene, other_stack);
    if (by_glyph)
        return by_glyph < 0;
    return strcmp(legend_name(scene->legend, "items", kind).text,
                  legend_name(scene->legend, "items", other_kind).text) < 0;
}

static int sort_pack(const Scene *scene, size_t places[MAX_PACK])
{
    const json_t *pack = json_at(scene->state, "player.pack");
    int count = 0;

    for (size_t place = 0; place < json_array_size(pack) && place < MAX_PACK; place++) {
        int row = count++;

        for (; row > 0 && is_listed_before(scene, json_array_get(pack, place), json_array_get(pack, places[row - 1]));
             row--)
            places[row] = places[row - 1];
        places[row] = place;
    }
    return count;
}

Phrase describe_room_in_pack(const Scene *scene)
{
    return phrase_with(_("{used} of {size} places in use"), "used",
                       numeral((Amount)json_array_size(json_at(scene->state, "player.pack"))).text, "size",
                       numeral(json_amount(scene->legend, "rulebook.pack.size")).text, NULL);
}

void tell_pack(const Scene *scene, int first_key, bool marks_worn, Lines *lines)
{
    static const char *const HEADINGS[SORT_COUNT] = {N_("Supplies"), N_("Equipped"), N_("Working while carried"),
                                                     N_("Spare gear")};
    const json_t *pack = json_at(scene->state, "player.pack");
    size_t places[MAX_PACK];
    const int count = sort_pack(scene, places);
    Sort last = SORT_COUNT;

    lines_add(lines, FAINT, describe_room_in_pack(scene).text);
    for (int row = 0; row < count; row++) {
        const json_t *stack = json_array_get(pack, places[row]);
        const Sort sort = sort_of(scene, stack);

        /* A heading is a row of the table, so that all the columns line up. */
        if (sort != last)
            lines_add_row(lines, 0, YELLOW | BOLD, _(HEADINGS[sort]), "", NULL);
        last = sort;
        lines_add_row(lines, first_key ? first_key + (int)places[row] : 0, PLAIN,
                      (marks_worn ? describe_carried(scene, stack) : describe_item(scene, stack)).text,
                      entry_in_brief(scene->legend, "items", json_text(stack, "kind"), stack_level(stack)).text, NULL);
    }
}

Phrase command_to_equip_purchase(const Scene *scene)
{
    const json_t *stack = NULL;
    Phrase command = {""};

    if (!command_has_verb(json_text(scene->state, "command"), "buy"))
        return command;
    JSON_EACH (stack, json_at(scene->state, "player.pack"))
        if (json_text_is(stack, "kind", json_text(scene_event(scene, "receive"), "item")) &&
            sort_of(scene, stack) == SORT_SPARE)
            command = phrase_with("equip {place}", "place", numeral((Amount)stack_index + 1).text, NULL);
    return scene_lists(scene, "actions", command.text) ? command : printable("");
}

bool scene_can_shoot(const Scene *scene)
{
    return !json_at(scene->legend, "rulebook.shots.ammunition") || scene_worn(scene, "bow");
}

Phrase describe_ammunition(const Scene *scene)
{
    const json_t *stack = scene_worn(scene, "ammo");

    if (!json_at(scene->legend, LEGEND_TILE_AIM) || !scene_worn(scene, "bow"))
        return printable("");
    if (!stack)
        return printable(_("no ammunition"));
    return phrase_with(_("{name} x{count}"), "name", legend_name(scene->legend, "items", json_text(stack, "kind")).text,
                       "count", numeral(at_least(1, json_amount(stack, "count"))).text, NULL);
}

/* A trait may be below 0, so the saturating sums of amounts will not do. */
static Amount within_reason(Amount figure)
{
    return between(-LASTING, LASTING, figure);
}

static void add_traits(json_t *sums, const json_t *more, Amount times)
{
    const char *id = NULL;
    json_t *value = NULL;

    json_object_foreach ((json_t *)more, id, value)
        json_object_set_new(sums, id,
                            json_integer(json_amount(json_object_get(sums, id), "") +
                                         within_reason(json_amount(value, "")) * within_reason(times)));
}

/* The figures of a kind, with what the stack's enchantment and affix add. The caller releases them. */
static json_t *marked_figures(const Scene *scene, const char *kind, const json_t *stack)
{
    static const char *const SUMS[] = {"traits", "resist"};
    const json_t *plain = legend_figures(scene->legend, "items", kind);
    const json_t *affix = legend_figures(scene->legend, "affixes", json_text(stack, "affix"));
    json_t *figures = json_is_object(plain) ? json_copy((json_t *)plain) : json_object();

    for (int i = 0; i < COUNT_OF(SUMS); i++) {
        json_t *sums = json_object();

        add_traits(sums, json_at(figures, SUMS[i]), 1);
        add_traits(sums, json_object_get(json_at(figures, "per_enchant"), SUMS[i]), json_amount(stack, "enchant"));
        add_traits(sums, json_at(affix, SUMS[i]), 1);
        if (json_object_size(sums))
            json_object_set(figures, SUMS[i], sums);
        json_decref(sums);
    }
    return figures;
}

Phrase describe_damage_types(const json_t *figures)
{
    Phrase list = {""};
    const char *id = NULL;
    json_t *weight = NULL;

    json_object_foreach (json_at(figures, "blow.parts"), id, weight)
        phrase_list(&list, term(id).text);
    return list;
}

static const struct {
    const char *path, *name;
    int neutral, better;
} ROWS[] = {
    {"blow.percent", N_("damage %"), 100, 1},      {"blow.time", N_("time"), 100, -1},
    {"blow.accuracy", N_("accuracy"), 0, 1},       {"blow.critical", N_("critical %"), 0, 1},
    {"blow.penetration", N_("penetration"), 0, 1}, {"blow.spread_percent", N_("spread %"), 100, -1},
    {"traits.defense", N_("defence"), 0, 1},       {"traits.block", N_("block %"), 0, 1},
    {"traits.dodge", N_("dodge"), 0, 1},           {"traits.accuracy", N_("accuracy"), 0, 1},
    {"traits.speed", N_("speed"), 0, 1},           {"traits.sight", N_("sight"), 0, 1},
    {"traits.attack", N_("attack"), 0, 1},         {"traits.max_hp", N_("max HP"), 0, 1},
};

static Amount figure_in_row(const json_t *figures, int row)
{
    return json_at(figures, ROWS[row].path) ? json_amount(figures, ROWS[row].path) : ROWS[row].neutral;
}

/* Above 0 if it is better than what is worn. */
static Amount gain_in_row(const json_t *figures, const json_t *worn, int row)
{
    return worn ? (figure_in_row(figures, row) - figure_in_row(worn, row)) * ROWS[row].better : 0;
}

static Phrase show_side(Amount figure, bool is_better)
{
    return phrase_with(is_better ? _("{figure} (better)") : "{figure}", "figure", numeral(figure).text, NULL);
}

static void add_figure(const json_t *figures, const json_t *worn, int row, Lines *lines)
{
    const Amount own = figure_in_row(figures, row);
    const Amount other = figure_in_row(worn, row);
    const Amount gain = gain_in_row(figures, worn, row);
    const Style color = gain > 0 ? GREEN : RED;

    if (own != ROWS[row].neutral || other != ROWS[row].neutral)
        lines_add_row(lines, 0, gain ? color : PLAIN, _(ROWS[row].name), show_side(own, gain > 0).text,
                      worn ? show_side(other, gain < 0).text : "", NULL);
}

static void add_verdict(const json_t *figures, const json_t *worn, Lines *lines)
{
    int better = 0;
    int worse = 0;

    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        better += gain_in_row(figures, worn, row) > 0;
        worse += gain_in_row(figures, worn, row) < 0;
    }
    if (better && worse)
        lines_add(lines, YELLOW | BOLD,
                  phrase_with(_("A trade: better in {better} of these figures, worse in {worse}."), "better",
                              numeral(better).text, "worse", numeral(worse).text, NULL)
                      .text);
    else if (better || worse)
        lines_add(lines, (better ? GREEN : RED) | BOLD,
                  better ? _("By these figures it is better than what you have.")
                         : _("By these figures it is worse than what you have."));
}

/* `worn` is NULL where there is nothing to compare with. */
static void add_figures(const json_t *figures, const json_t *worn, Lines *lines)
{
    for (int row = 0; row < COUNT_OF(ROWS); row++)
        add_figure(figures, worn, row, lines);
    if (json_at(figures, "blow.parts"))
        lines_add_row(lines, 0, PLAIN, _("type"), describe_damage_types(figures).text, describe_damage_types(worn).text,
                      NULL);
    if (json_at(figures, "resist") || json_at(worn, "resist"))
        lines_add_row(lines, 0, PLAIN, _("resists"), term_figures(json_at(figures, "resist"), 1, "%").text,
                      term_figures(json_at(worn, "resist"), 1, "%").text, NULL);
    if (term_figures(json_at(figures, "resist"), -1, "").text[0] ||
        term_figures(json_at(worn, "resist"), -1, "").text[0])
        lines_add_row(lines, 0, PLAIN, _("weak to"), term_figures(json_at(figures, "resist"), -1, "%").text,
                      term_figures(json_at(worn, "resist"), -1, "%").text, NULL);
}

void tell_gear_figures(const json_t *figures, Lines *lines)
{
    if (json_at(figures, "slot"))
        lines_add_row(lines, 0, PLAIN, _("worn as"), term(json_text(figures, "slot")).text, NULL);
    add_figures(figures, NULL, lines);
}

static void compare_gear(const Scene *scene, const json_t *stack, const char *slot, Lines *lines)
{
    const char *kind = json_text(stack, "kind");
    const json_t *worn_stack = scene_worn(scene, slot);
    const char *bare = strcmp(slot, "weapon") == 0 ? json_text(scene->legend, "rulebook.attributes.bare_hands") : "";
    const char *worn_kind = worn_stack ? json_text(worn_stack, "kind") : bare;
    const Phrase name = describe_marked(scene->legend, kind, stack);
    const Phrase worn_name = describe_marked(scene->legend, worn_kind, worn_stack);
    const bool compared = *worn_kind && strcmp(name.text, worn_name.text) != 0;
    json_t *figures = marked_figures(scene, kind, stack);
    json_t *worn = compared ? marked_figures(scene, worn_kind, worn_stack) : NULL;

    lines_add_row(lines, 0, BOLD, term(slot).text, name.text,
                  compared ? phrase_with(_("{name} (equipped)"), "name", worn_name.text, NULL).text : "", NULL);
    add_figures(figures, worn, lines);
    add_verdict(figures, worn, lines);
    if (compared && abilities_summary(scene->legend, "items", worn_kind, 1).text[0])
        lines_add(lines, FAINT,
                  phrase_with(_("{name}: {description}"), "name", worn_name.text, "description",
                              entry_in_brief(scene->legend, "items", worn_kind, stack_level(worn_stack)).text, NULL)
                      .text);
    json_decref(figures);
    json_decref(worn);
}

void tell_item(const Scene *scene, const json_t *stack, Lines *lines)
{
    const char *kind = json_text(stack, "kind");
    const char *slot = json_text(legend_figures(scene->legend, "items", kind), "slot");

    lines_add(lines, PLAIN, entry_in_full(scene, "items", kind, stack_level(stack)).text);
    describe_affix(scene, stack, lines);
    if (*slot)
        compare_gear(scene, stack, slot, lines);
}

const char *recipe_at(const Scene *scene, int row)
{
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_at(scene->legend, "recipes"), id, entry)
        if (row-- == 0)
            return id;
    return "";
}

/* What the pack holds of the things that any recipe needs. */
static Phrase list_materials(const Scene *scene)
{
    json_t *held = json_object();
    const json_t *stack = NULL;
    const char *id = NULL;
    json_t *recipe = NULL;

    JSON_EACH (stack, json_at(scene->state, "player.pack"))
        json_object_foreach (json_at(scene->legend, "rulebook.recipes"), id, recipe)
            if (json_object_get(json_at(recipe, "needs"), json_text(stack, "kind")))
                json_object_set(held, json_text(stack, "kind"), json_at(stack, "count"));
    const Phrase list = sheet_counts(scene->legend, "items", held);

    json_decref(held);
    return list;
}

void tell_recipes(const Scene *scene, int first_key, Lines *lines)
{
    if (!*recipe_at(scene, 0))
        lines_add(lines, FAINT, _("This game has no crafting."));
    else
        lines_add(lines, BOLD, phrase_with(_("Your materials: {list}"), "list", list_materials(scene).text, NULL).text);
    for (int row = 0; *recipe_at(scene, row); row++) {
        const char *id = recipe_at(scene, row);
        const json_t *recipe = legend_figures(scene->legend, "recipes", id);
        const char *made = json_text(recipe, "makes");
        const Phrase command = phrase_with("craft {id}", "id", id, NULL);
        const bool can_make = scene_lists(scene, "actions", command.text);
        const Phrase name = legend_name(scene->legend, "recipes", id);
        const Phrase needs = sheet_counts(scene->legend, "items", json_at(recipe, "needs"));

        lines_add_row(lines, first_key ? first_key + row : 0, can_make ? PLAIN : FAINT,
                      first_key
                          ? name.text
                          : phrase_with("{command} ({name})", "command", command.text, "name", name.text, NULL).text,
                      phrase_with(can_make ? _("{needs} (held)") : "{needs}", "needs", needs.text, NULL).text,
                      (*made ? entry_in_brief(scene->legend, "items", made, 1)
                             : entry_text(legend_entry(scene->legend, "recipes", id), "description"))
                          .text,
                      NULL);
    }
}
