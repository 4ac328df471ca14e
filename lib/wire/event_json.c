#include "wire/view_json.h"

#include "wire/explanation_json.h"

#include <limits.h>

#define AS_ROW(symbol, name, amount, second, traits) {name, amount, second, traits},
static const struct {
    const char *name, *amount, *second;
    unsigned traits;
} EVENT_ROWS[] = {EVENT_TYPES(AS_ROW)};

#define AS_ENTRY_ROW(symbol, field, catalog) [symbol] = {field, catalog},

static const struct {
    const char *field;
    Catalog catalog;
} ENTRY_ROWS[COUNT_OF(EVENT_ROWS)] = {EVENT_ENTRIES(AS_ENTRY_ROW)};

static const char *const EVENT_STAT_NAMES[] = {"", STATS(AS_NAME) NULL};
static const char *const PURSE_NAMES[] = {"", COSTS(AS_NAME) NULL};

#define SHAPE Event
static const Field EVENT_SHAPE[] = {
    NUMBER("enemy", enemy, 1, INT_MAX),
    REF("kind", kind, CATALOG_ENEMIES),
    CHOICE("by", by, MEANS_NAMES),
    CHOICE("by", grade, GRADE_NAMES),
    CHOICE("by", stop, STOP_NAMES),
    REF("item", item, CATALOG_ITEMS),
    REF("skill", skill, CATALOG_SKILLS),
    REF("effect", effect, CATALOG_EFFECTS),
    REF("move", move, CATALOG_MOVES),
    REF("hazard", hazard, CATALOG_HAZARDS),
    CHOICE("part", part, BODY_PART_NAMES),
    BOOL("on_player", on_player),
    BOOL("indirect", unfelt),
    REF("tile", tile, CATALOG_TILES),
    REF("affix", affix, CATALOG_AFFIXES),
    NUMBER("other", other, 1, INT_MAX),
    REF("other_kind", other_kind, CATALOG_ENEMIES),
    BOOL("ally", ally),
    BOOL("other_ally", other_ally),
    CHOICE("figure", stat, EVENT_STAT_NAMES),
    CHOICE("figure", purse, PURSE_NAMES),
    END_OF_SHAPE,
};
#undef SHAPE

static void write_event(const Rules *rules, const Event *event, bool placed, const Why *why, Buffer *out)
{
    const unsigned traits = placed ? EVENT_ROWS[event->type].traits : 0;

    put_open(out, '{');
    put_text_field(out, "type", EVENT_ROWS[event->type].name);
    shape_write(EVENT_SHAPE, event, rules, out);
    if (event->entry)
        put_text_field(out, ENTRY_ROWS[event->type].field,
                       rules_id(rules, ENTRY_ROWS[event->type].catalog, event->entry));
    if (EVENT_ROWS[event->type].amount)
        put_number_field(out, EVENT_ROWS[event->type].amount, event->amount);
    if (EVENT_ROWS[event->type].second)
        put_number_field(out, EVENT_ROWS[event->type].second, event->second);
    if (traits & HAS_FROM) {
        put_key(out, "from");
        put_point(out, event->from);
    }
    if (traits & HAS_AT) {
        put_number_field(out, "x", event->at.x);
        put_number_field(out, "y", event->at.y);
    }
    if (why) {
        put_key(out, "why");
        why_write(rules, why, out);
    }
    put_close(out, '}');
}

/* How far the writing of the events has come in their explanation. */
typedef struct {
    const Explanation *explanation;
    int why, thought;
} Cursor;

static void write_thoughts_before(const Rules *rules, Cursor *cursor, int event, Buffer *out)
{
    const Explanation *explanation = cursor->explanation;

    while (cursor->thought < explanation->thought_count && explanation->thoughts[cursor->thought].before_event <= event)
        thought_write(rules, &explanation->thoughts[cursor->thought++], out);
}

static const Why *why_of(Cursor *cursor, int event)
{
    const Explanation *explanation = cursor->explanation;

    while (cursor->why < explanation->why_count && explanation->whys[cursor->why]->event < event)
        cursor->why++;
    const Why *next = cursor->why < explanation->why_count ? explanation->whys[cursor->why] : NULL;

    return next && next->event == event ? next : NULL;
}

void events_write(const Rules *rules, const Events *events, bool reveal, Buffer *out)
{
    static const Explanation NONE = {0};
    Cursor cursor = {events->explanation ? events->explanation : &NONE, 0, 0};

    put_open(out, '[');
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        const bool seen = reveal || !event->unseen;

        write_thoughts_before(rules, &cursor, i, out);
        if (seen || (EVENT_ROWS[event->type].traits & FELT_UNSEEN && !event->unfelt))
            write_event(rules, event, seen, why_of(&cursor, i), out);
    }
    write_thoughts_before(rules, &cursor, events->count, out);
    put_close(out, ']');
}
