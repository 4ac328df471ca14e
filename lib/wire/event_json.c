#include "wire/view_json.h"

#include <limits.h>

#define AS_ROW(symbol, name, amount, extra, traits) {name, amount, extra, traits},
static const struct {
    const char *name, *amount, *extra;
    unsigned traits;
} EVENT_ROWS[] = {EVENT_TYPES(AS_ROW)};

static const char *const EVENT_STAT_NAMES[] = {"", STATS(AS_NAME) NULL};

#define SHAPE Event
static const Field EVENT_SHAPE[] = {
    NUMBER("enemy", enemy, 1, INT_MAX),
    REF("kind", kind, CATALOG_ENEMIES),
    CHOICE("by", by, MEANS_NAMES),
    REF("item", item, CATALOG_ITEMS),
    REF("ware", ware, CATALOG_WARES),
    REF("skill", skill, CATALOG_SKILLS),
    REF("effect", effect, CATALOG_EFFECTS),
    REF("move", move, CATALOG_MOVES),
    REF("look", look, CATALOG_ITEMS),
    REF("recipe", recipe, CATALOG_RECIPES),
    REF("hazard", hazard, CATALOG_HAZARDS),
    REF("story", story, CATALOG_STORY),
    CHOICE("part", part, BODY_PART_NAMES),
    BOOL("on_player", on_player),
    REF("tile", tile, CATALOG_TILES),
    REF("counter", counter, CATALOG_COUNTERS),
    REF("affix", affix, CATALOG_AFFIXES),
    NUMBER("other", other, 1, INT_MAX),
    REF("other_kind", other_kind, CATALOG_ENEMIES),
    CHOICE("figure", stat, EVENT_STAT_NAMES),
    END_OF_SHAPE,
};
#undef SHAPE

static void write_event(const Rules *rules, const Event *event, bool placed, Buffer *out)
{
    const unsigned traits = placed ? EVENT_ROWS[event->type].traits : 0;

    put_open(out, '{');
    put_text_field(out, "type", EVENT_ROWS[event->type].name);
    shape_write(EVENT_SHAPE, event, rules, out);
    if (EVENT_ROWS[event->type].amount)
        put_number_field(out, EVENT_ROWS[event->type].amount, event->amount);
    if (EVENT_ROWS[event->type].extra)
        put_number_field(out, EVENT_ROWS[event->type].extra, event->extra);
    if (traits & HAS_FROM) {
        put_key(out, "from");
        put_point(out, event->from);
    }
    if (traits & HAS_AT) {
        put_number_field(out, "x", event->at.x);
        put_number_field(out, "y", event->at.y);
    }
    put_close(out, '}');
}

void events_write(const Rules *rules, const Events *events, bool reveal, Buffer *out)
{
    put_open(out, '[');
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        const bool seen = reveal || !event->unseen;
        if (seen || (EVENT_ROWS[event->type].traits & FELT_UNSEEN && !event->unfelt))
            write_event(rules, event, seen, out);
    }
    put_close(out, ']');
}
