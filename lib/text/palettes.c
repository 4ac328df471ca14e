#include "text/palettes.h"

/* How many floors the palette spans; or 0 if this is not one of them. */
static Amount span_holding(const json_t *palette, Amount floor)
{
    const Amount from = at_least(1, json_amount(palette, "from"));
    const Amount to = json_at(palette, "to") ? json_amount(palette, "to") : MAX_FLOOR;
    const Amount every = json_amount(palette, "every");

    if (floor < from)
        return 0;
    return (every > 0 ? (floor - from) % every : floor - from) <= to - from ? to - from + 1 : 0;
}

const char *scene_palette(const Scene *scene)
{
    const char *best = "";
    Amount narrowest = AMOUNT_MAX;
    const char *id = NULL;
    json_t *palette = NULL;

    json_object_foreach (json_at(scene->legend, "rulebook.palettes"), id, palette) {
        const Amount span = span_holding(palette, json_amount(scene->state, "floor"));

        if (span > 0 && span < narrowest) {
            best = id;
            narrowest = span;
        }
    }
    return best;
}

Phrase scene_region(const Scene *scene)
{
    const char *id = scene_palette(scene);
    const json_t *entry = legend_entry(scene->legend, "palettes", id);

    /* A legend gives an entry that has no name its id. */
    return json_text_is(entry, "name", id) ? printable("") : entry_text(entry, "name");
}

Style scene_region_color(const Scene *scene)
{
    return entry_style(legend_entry(scene->legend, "palettes", scene_palette(scene)));
}
