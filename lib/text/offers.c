#include "text/offers.h"

#include "text/entries.h"
#include "text/sheet.h"

Phrase offer_command(const Scene *scene, int offer)
{
    const json_t *entry = json_array_get(json_at(scene->state, "offers"), (size_t)offer);

    if (!entry)
        return printable("");
    if (scene_mode_is(scene, "choose"))
        return phrase_with("choose {number}", "number", numeral(offer + 1).text, NULL);
    return phrase(NULL, "buy {id}", entry);
}

static void add_ware(const Scene *scene, const json_t *offer, int key, bool allowed, bool brief, Lines *lines)
{
    const char *id = json_text(offer, "id");
    const json_t *change = NULL;
    Phrase changes = {""};
    Phrase price = phrase(NULL, _("{price} gold"), offer);

    JSON_EACH (change, json_at(offer, "changes"))
        phrase_list(&changes, phrase_with(_("{figure} {before} -> {after}"), "figure",
                                          sheet_figure_name(json_text(change, "figure")), "before",
                                          numeral(json_amount(change, "before")).text, "after",
                                          numeral(json_amount(change, "after")).text, NULL)
                                  .text);
    if (changes.text[0] && json_at(legend_figures(scene->legend, "wares", id), "do"))
        phrase_list(&changes, abilities_summary(scene->legend, "wares", id, 1).text);
    if (json_amount(offer, "price") == 0)
        price = printable(_("free"));
    else if (json_amount(offer, "price") > json_amount(scene->state, "player.gold"))
        phrase_add(&price, _(" (too dear)"));
    const char *item = json_text(legend_figures(scene->legend, "wares", id), "item");
    const bool is_named = !json_text_is(legend_entry(scene->legend, "wares", id), "name", id) ||
                          json_object_size(json_at(legend_entry(scene->legend, "wares", id), "translations"));

    if (!changes.text[0] && *item && !brief)
        changes = entry_in_full(scene, "items", item, 1);
    if (!changes.text[0])
        changes = entry_text(legend_entry(scene->legend, "wares", id), "description");
    if (!changes.text[0])
        changes = entry_in_brief(scene->legend, *item ? "items" : "wares", *item ? item : id, 1);
    lines_add_row(
        lines, key, allowed ? PLAIN : FAINT,
        (*item && !is_named ? legend_name(scene->legend, "items", item) : legend_name(scene->legend, "wares", id)).text,
        price.text, changes.text, NULL);
}

static Phrase describe_offered_skill(const Scene *scene, const char *id, int level, bool brief)
{
    const json_t *levels = entry_words(legend_entry(scene->legend, "skills", id), "levels");
    const char *own_words = json_text(json_array_get(levels, (size_t)level - 1), "");

    return brief && *own_words ? printable(own_words) : skill_at_level(scene, id, level);
}

bool offers_are_talents(const Scene *scene)
{
    return json_amount(scene->legend, "rulebook.learning.levels") == 1;
}

/* The figures go under its author's words, and are fainter. */
static void add_talent(const Scene *scene, const char *id, bool brief, Lines *lines)
{
    const Phrase own_words = entry_text(legend_entry(scene->legend, "skills", id), "description");
    const Phrase terms = abilities_after_description(scene->legend, "skills", id, 1, 0);

    if (own_words.text[0])
        lines_add(lines, PLAIN, own_words.text);
    if (terms.text[0] && !(brief && own_words.text[0]))
        lines_add(lines, own_words.text[0] ? FAINT : PLAIN, terms.text);
}

static void add_skill_offer(const Scene *scene, const json_t *offer, int key, bool brief, Lines *lines)
{
    const char *id = json_text(offer, "id");
    const int level = json_int(offer, "level");
    const Phrase text = describe_offered_skill(scene, id, level, brief);
    Phrase title = skill_title(scene, offer);

    phrase_add(&title, json_is_true(json_at(legend_entry(scene->legend, "skills", id), "active")) ? _(" (active)")
                                                                                                  : _(" (passive)"));
    lines_add_choice(lines, key, BOLD, title.text);
    if (level > 1)
        lines_add_row(lines, 0, FAINT, _("now"), describe_offered_skill(scene, id, level - 1, brief).text, NULL);
    if (offers_are_talents(scene))
        add_talent(scene, id, brief, lines);
    else
        lines_add_row(lines, 0, PLAIN, level > 1 ? _("then") : _("new"), text.text, NULL);
}

static void add_offer(const Scene *scene, int place, int key, bool brief, Lines *lines)
{
    const json_t *offer = json_array_get(json_at(scene->state, "offers"), (size_t)place);

    if (scene_mode_is(scene, "choose"))
        add_skill_offer(scene, offer, key, brief, lines);
    else
        add_ware(scene, offer, key, scene_lists(scene, "actions", offer_command(scene, place).text), brief, lines);
}

void tell_offers(const Scene *scene, int first, bool brief, Lines *lines)
{
    const int count = (int)json_array_size(json_at(scene->state, "offers"));

    for (int i = 0; i < OFFERS_A_PAGE && first + i < count; i++)
        add_offer(scene, first + i, '1' + i, brief, lines);
}

bool offers_take_numbers(const Scene *scene)
{
    return json_array_size(json_at(scene->state, "offers")) > 0 &&
           (scene_mode_is(scene, "choose") || !scene_is_fight(scene));
}

void tell_all_offers(const Scene *scene, Lines *lines)
{
    for (int i = 0; i < (int)json_array_size(json_at(scene->state, "offers")); i++) {
        const int first_line = lines->count;
        Buffer text = {0};

        add_offer(scene, i, 0, false, lines);
        buffer_format(&text, "%s) %s", offers_take_numbers(scene) ? numeral(i + 1).text : offer_command(scene, i).text,
                      lines->list[first_line].text);
        free(lines->list[first_line].text);
        lines->list[first_line].text = copy_text(buffer_text(&text));
        buffer_free(&text);
    }
}
