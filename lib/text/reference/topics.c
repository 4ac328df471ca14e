/* Which articles there are, and in what order. */
#include "text/reference/reference.h"

#include "base/buffer.h"
#include "text/reference/formulas.h"
#include "text/scene.h"

#include <stdlib.h>
#include <string.h>

#define AS_WORD(symbol, word) word,
static const char *const CHAPTER_WORDS[] = {CHAPTERS(AS_WORD)};

static const struct {
    const char *catalog;
    Chapter chapter;
} CATALOGS_TOLD[] = {{"enemies", CHAPTER_MONSTERS}, {"items", CHAPTER_ITEMS},      {"affixes", CHAPTER_ITEMS},
                     {"skills", CHAPTER_SKILLS},    {"tiles", CHAPTER_TERRAIN},    {"hazards", CHAPTER_TERRAIN},
                     {"effects", CHAPTER_EFFECTS},  {"counters", CHAPTER_EFFECTS}, {"kits", CHAPTER_KITS},
                     {"wares", CHAPTER_TRADE},      {"recipes", CHAPTER_TRADE}};

const char *chapter_word(Chapter chapter)
{
    return CHAPTER_WORDS[chapter];
}

const char *chapter_name(Chapter chapter)
{
    return _(CHAPTER_WORDS[chapter]);
}

/* A ware that is an item is told under that item. */
static bool needs_no_article(const char *catalog, const json_t *figures)
{
    return json_is_true(json_at(figures, "hidden")) || (strcmp(catalog, "wares") == 0 && json_at(figures, "item")) ||
           (strcmp(catalog, "tiles") == 0 && json_text_is(figures, "glyph", "@"));
}

/* Monsters go by depth, with the bosses after them. Items and terrain go by glyph, and the looks of items last. */
static int order_of(const json_t *legend, const Topic *topic)
{
    enum { LATE = MAX_FLOOR + 1 };
    const json_t *figures = legend_figures(legend, topic->catalog, topic->id);
    const json_t *first_band = json_array_get(json_at(figures, "spawn"), 0);

    if (topic->chapter == CHAPTER_MONSTERS && json_is_true(json_at(figures, "boss")))
        return LATE + 1;
    if (topic->chapter == CHAPTER_MONSTERS)
        return first_band ? max_int(1, json_int(first_band, "from")) : LATE;
    if (topic->chapter == CHAPTER_SKILLS)
        return !json_is_true(json_at(legend_entry(legend, "skills", topic->id), "active"));
    if (topic->chapter == CHAPTER_TRADE)
        return strcmp(topic->catalog, "recipes") == 0;
    return json_at(figures, "look_of") ? LATE + topic->glyph : topic->glyph == ' ' ? LATE : topic->glyph;
}

static char glyph_of(const json_t *legend, const char *catalog, const char *id)
{
    const char drawn_as = json_text(legend_figures(legend, catalog, id), "drawn_as")[0];

    if (drawn_as > ' ' && drawn_as <= '~')
        return drawn_as;
    return (char)(json_at(legend_entry(legend, catalog, id), "glyph") ? legend_glyph(legend, catalog, id) : ' ');
}

static void add_topic(Reference *reference, Topic topic)
{
    reference->topics = reallocate(reference->topics, (size_t)(reference->count + 1) * sizeof(Topic));
    reference->topics[reference->count++] = topic;
}

static void add_catalog(Reference *reference, const char *catalog, Chapter chapter)
{
    const json_t *legend = reference->legend;
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_at(legend, catalog), id, entry) {
        const json_t *figures = legend_figures(legend, catalog, id);
        const bool is_thing = chapter == CHAPTER_MONSTERS && json_lists(json_at(figures, "flags"), "inert");
        if (needs_no_article(catalog, figures))
            continue;
        Topic topic = {.chapter = is_thing ? CHAPTER_TERRAIN : chapter,
                       .catalog = catalog,
                       .id = id,
                       .name = copy_text(entry_text(entry, "name").text),
                       .glyph = glyph_of(legend, catalog, id)};
        topic.order = order_of(legend, &topic);
        add_topic(reference, topic);
    }
}

static int compare_topics(const void *one, const void *other)
{
    const Topic *a = one;
    const Topic *b = other;
    const int by_name = strcmp(a->name, b->name);

    if (a->chapter != b->chapter)
        return (int)a->chapter - (int)b->chapter;
    if (a->order != b->order)
        return a->order - b->order;
    return by_name ? by_name : strcmp(a->id, b->id);
}

Reference reference_open(const json_t *legend, int floor)
{
    Reference reference = {.legend = json_incref((json_t *)legend), .floor = (int)between(1, MAX_FLOOR, floor)};

    for (int i = 0; i < COUNT_OF(CATALOGS_TOLD); i++)
        add_catalog(&reference, CATALOGS_TOLD[i].catalog, CATALOGS_TOLD[i].chapter);
    for (int i = 0; formulas_subject(i); i++)
        if (formulas_apply(legend, formulas_subject(i)))
            add_topic(&reference, (Topic){.chapter = CHAPTER_FORMULAS,
                                          .catalog = "",
                                          .id = formulas_subject(i),
                                          .name = copy_text(_(formulas_subject(i))),
                                          .glyph = ' ',
                                          .order = i});
    if (reference.count)
        qsort(reference.topics, (size_t)reference.count, sizeof(Topic), compare_topics);
    return reference;
}

void reference_close(Reference *reference)
{
    for (int i = 0; i < reference->count; i++) {
        free(reference->topics[i].name);
        free(reference->topics[i].text);
    }
    free(reference->topics);
    json_decref(reference->legend);
    *reference = (Reference){0};
}

int reference_list(const Reference *reference, Chapter chapter, const Topic **found)
{
    int count = 0;

    for (int i = 0; i < reference->count; i++)
        if (reference->topics[i].chapter == chapter)
            found[count++] = &reference->topics[i];
    return count;
}
