#include "text/narration/event_details.h"

#include "text/describe.h"

static void set_words(json_t *event, const char *key, const char *words)
{
    json_object_set_new(event, key, json_string_nocheck(words));
}

static void add_source(const json_t *legend, json_t *event)
{
    static const char *const SOURCES[][2] = {{"tile", "{tile}"}, {"hazard", "{hazard}"}, {"skill", "{skill}"},
                                             {"move", "{move}"}, {"item", "{item}"},     {"affix", "{affix}"}};

    for (int i = 0; i < COUNT_OF(SOURCES); i++)
        if (json_at(event, SOURCES[i][0])) {
            set_words(event, "source", phrase(legend, SOURCES[i][1], event).text);
            return;
        }
}

bool tile_opens_to(const json_t *legend, const char *shut, const char *open)
{
    return *open && json_text_is(legend_figures(legend, "tiles", shut), "opens_to", open);
}

static void add_change_of_tile(const json_t *legend, json_t *event)
{
    const char *was = json_text(event, "was");
    const char *tile = json_text(event, "tile");

    json_object_set_new(event, "opens", json_boolean(tile_opens_to(legend, was, tile)));
    json_object_set_new(event, "closes", json_boolean(tile_opens_to(legend, tile, was)));
    json_object_set_new(event, "bare", json_boolean(*tile && legend_glyph(legend, "tiles", tile) == TILE_GROUND));
}

json_t *event_with_details(const json_t *legend, const json_t *bare_event)
{
    json_t *event = json_copy((json_t *)bare_event);
    const json_t *figures = legend_figures(legend, "tiles", json_text(event, "tile"));

    add_source(legend, event);
    if (!json_at(event, "kind") || json_at(event, "tile") || json_at(event, "hazard"))
        json_object_set_new(event, "impersonal", json_true());
    if (json_at(event, "other") && json_amount(event, "other") == json_amount(event, "enemy"))
        json_object_set_new(event, "on_itself", json_true());
    if (json_at(figures, "opens_to"))
        json_object_set_new(event, "door", json_true());
    if (json_at(event, "tile") && legend_glyph(legend, "tiles", json_text(event, "tile")) != TILE_TRAP)
        json_object_set_new(event, "own_trap", json_true());
    if (json_text_is(event, "type", "tile"))
        add_change_of_tile(legend, event);
    /* It was no ally until now. */
    if (json_text_is(event, "type", "join"))
        json_object_del(event, "ally");
    if (json_text_is(event, "type", "push"))
        set_words(event, "way", describe_offset(json_point(json_at(event, "from")), json_point(event)).text);
    if (json_text_is(event, "type", "improve"))
        set_words(event, "marked_item", describe_marked(legend, json_text(event, "item"), event).text);
    return event;
}
