/* The parts of an item's sentence: what it was, how it was used, and what came of it. */
#include "text/describe.h"
#include "text/entries.h"
#include "text/grammar.h"
#include "text/narration/effects.h"
#include "text/narration/event_details.h"
#include "text/narration/stages.h"

enum { POTION_GLYPH = '!' };

/* Such as " (+25 HP, +1 attack)". Healing, gold and levels vary, so they come from events. */
static Phrase describe_gains(const json_t *gives, Amount count, Amount healed)
{
    static const char *const GAINS[][2] = {{"max_hp", N_("{change} max HP")},
                                           {"max_mp", N_("{change} max MP")},
                                           {"attack", N_("{change} attack")},
                                           {"defense", N_("{change} defence")},
                                           {"melee_bonus", N_("{change}% in melee")},
                                           {"ranged_bonus", N_("{change}% for shots")},
                                           {"mp", N_("{change} MP")},
                                           {"food", N_("{change} food")}};
    Phrase list = phrase_with(healed ? _("{change} HP") : "", "change", signed_numeral(healed).text, NULL);

    for (int i = 0; i < COUNT_OF(GAINS); i++) {
        const Amount change = amount_times(json_amount(gives, GAINS[i][0]), count);

        if (change)
            phrase_list(&list, phrase_with(_(GAINS[i][1]), "change", signed_numeral(change).text, NULL).text);
    }
    return in_brackets(list.text);
}

typedef struct {
    const char *id;
    Amount count, gold, healed;
} Heap;

static Phrase describe_heap(const json_t *legend, const Heap *heap, bool picked_up)
{
    const json_t *figures = legend_figures(legend, "items", heap->id);
    const Phrase name = legend_name(legend, "items", heap->id);

    if (heap->gold)
        return phrase_with(_("{price} gold"), "price", numeral(heap->gold).text, NULL);
    Phrase things = heap->count > 1 && !language_is_english()
                        ? phrase_with(_("{name} x{count}"), "name", name.text, "count", numeral(heap->count).text, NULL)
                        : noun_counted(name.text, heap->count);

    if (picked_up && !json_is_true(json_at(figures, "carried")))
        phrase_add(&things, describe_gains(json_at(figures, "gives"), heap->count, heap->healed).text);
    return things;
}

/* Events of one item are next to each other in their group. */
static void add_things(const json_t *legend, const json_t *group, json_t *event)
{
    const json_t *member = NULL;
    Phrase list = {""};
    Heap heap = {0};
    size_t heaps = 0;
    size_t place = 0;

    JSON_EACH (member, group)
        heaps += !events_agree(member, json_array_get(group, member_index + 1), "item");
    JSON_EACH (member, group) {
        heap = (Heap){json_text(member, "item"), amount_add(heap.count, at_least(1, json_amount(member, "count"))),
                      amount_add(heap.gold, json_amount(member, "amount")),
                      amount_add(heap.healed, json_amount(member, "healed"))};
        if (events_agree(member, json_array_get(group, member_index + 1), "item"))
            continue;
        list_join(&list, describe_heap(legend, &heap, event_is(event, "pickup")).text, place++, heaps);
        heap = (Heap){0};
    }
    event_set_words(event, "things", list.text);
    event_set_flag(event, "plural",
                   json_array_size(group) > 1 || json_amount(event, "count") > 1 ||
                       noun_is_plural(phrase(legend, "{item}", event).text));
}

/* What no event tells. */
static Phrase describe_silent_work(const json_t *figures)
{
    static const char *const WORKS[][2] = {{"map", N_("The whole floor comes to mind.")},
                                           {"identify", N_("You now know all that you carry.")},
                                           {"noise", N_("The din carries far.")}};
    const json_t *step = NULL;
    Phrase told = printable(json_text_is(figures, "magic", "teleport") ? _("You vanish, and appear elsewhere.") : "");

    for (int i = 0; i < COUNT_OF(WORKS); i++) {
        bool works = json_text_is(figures, "magic", WORKS[i][0]);

        JSON_EACH (step, json_at(figures, "use.do"))
            works |= json_object_get(step, WORKS[i][0]) && !json_object_get(step, "if");
        if (works)
            told = join_sentences(told.text, _(WORKS[i][1]));
    }
    return told;
}

static void add_use(const json_t *legend, json_t *event)
{
    const char *id = json_text(event, "item");
    const json_t *figures = legend_figures(legend, "items", id);
    const Phrase gains = describe_gains(json_at(figures, "gives"), 1, json_amount(event, "healed"));
    const Phrase name = phrase(legend, json_at(event, "identified") ? "{look}" : "{item}", event);
    const bool lasts = json_at(figures, "charges") || json_at(figures, "reusable");
    const Phrase used = lasts || json_at(event, "identified") ? phrase_with(_("the {name}"), "name", name.text, NULL)
                                                              : noun_counted(name.text, 1);
    const char *manner = legend_glyph(legend, "items", id) == POTION_GLYPH ? _("drink {thing}")
                         : json_text_is(figures, "unknown_as", "scroll")   ? _("read {thing}")
                         : json_at(figures, "gives.food")                  ? _("eat {thing}")
                                                                           : _("use {thing}");
    Phrase outcome = describe_silent_work(figures);

    if (!outcome.text[0] && !gains.text[0] && json_is_true(json_at(event, "idle")) && !json_at(figures, "effect") &&
        !json_at(figures, "cures") && !json_at(figures, "gives"))
        outcome = printable(_("Nothing seems to happen."));
    event_set_words(event, "manner", phrase_with(manner, "thing", used.text, NULL).text);
    event_set_words(event, "gains", gains.text);
    event_set_words(event, "outcome", outcome.text);
}

static void add_purchase(const json_t *legend, json_t *event)
{
    const json_t *gives = json_at(legend_figures(legend, "wares", json_text(event, "ware")), "gives");
    const bool is_object =
        json_at(gives, "heal_percent") || json_at(gives, "heal") || json_at(gives, "food") || json_at(gives, "levels");
    const Phrase name = phrase(legend, "{ware}", event);

    event_set_words(event, "gains", describe_gains(gives, 1, json_amount(event, "healed")).text);
    if (!json_at(event, "item"))
        event_set_words(event, "things", is_object ? noun_counted(name.text, 1).text : name.text);
}

static void add_recipe(const json_t *legend, json_t *event)
{
    const json_t *recipe = legend_figures(legend, "recipes", json_text(event, "recipe"));
    const Heap made = {json_text(recipe, "makes"), json_amount(recipe, "count"), 0, 0};

    event_set_words(event, "gains", describe_gains(json_at(recipe, "gives"), 1, 0).text);
    if (*made.id)
        event_set_words(event, "things", describe_heap(legend, &made, false).text);
}

static void add_gear(const json_t *legend, json_t *event)
{
    const Phrase name = phrase(legend, "{item}", event);
    const bool is_ammunition = json_text_is(legend_figures(legend, "items", json_text(event, "item")), "slot", "ammo");

    event_set_words(event, "gear", is_ammunition ? noun_plural(name.text).text : name.text);
}

void add_item_details(const Scene *scene, const json_t *group, json_t *event)
{
    if (json_at(event, "item"))
        add_things(scene->legend, group, event);
    if (event_is(event, "use"))
        add_use(scene->legend, event);
    else if (event_is(event, "buy"))
        add_purchase(scene->legend, event);
    else if (event_is(event, "craft"))
        add_recipe(scene->legend, event);
    else if (event_is(event, "equip") || event_is(event, "unequip"))
        add_gear(scene->legend, event);
    else if (event_is(event, "improve"))
        event_set_words(event, "marked_item", describe_marked(scene->legend, json_text(event, "item"), event).text);
}
