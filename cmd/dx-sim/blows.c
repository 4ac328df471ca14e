#include "blows.h"

#include "base/seed.h"
#include "counts.h"
#include "stats.h"
#include "json/value.h"

#include <inttypes.h>

enum { MAX_BINS = 12, BAR_WIDTH = 40 };

void blows_note(Blows *blows, const Event *event)
{
    blows->missed += event->type == EVENT_DODGE;
    blows->critical += event->type == EVENT_GRADE && event->grade == GRADE_CRITICAL;
    if (event->type != EVENT_HIT && event->type != EVENT_HURT)
        return;
    blows->least = blows->landed++ ? at_most(blows->least, event->amount) : event->amount;
    blows->most = at_least(blows->most, event->amount);
    counts_add(blows->by_damage, seed_from_number((uint64_t)event->amount).text, 1);
}

/* Bins of one width, from the least damage to the most. */
static json_t *histogram_of(const Blows *blows)
{
    const Amount width = (blows->most - blows->least) / MAX_BINS + 1;
    Amount bins[MAX_BINS] = {0};
    json_t *rows = json_array();
    const char *damage = NULL;
    json_t *count = NULL;

    json_object_foreach (blows->by_damage, damage, count)
        bins[(strtoll(damage, NULL, 10) - blows->least) / width] += json_integer_value(count);
    for (Amount bin = 0, from = blows->least; blows->landed && from <= blows->most; bin++, from += width)
        json_array_append_new(rows, json_pack("{s:I, s:I, s:I}", "from", (json_int_t)from, "to",
                                              (json_int_t)at_most(blows->most, from + width - 1), "count",
                                              (json_int_t)bins[bin]));
    return rows;
}

json_t *blows_summary(const Blows *blows)
{
    return json_pack("{s:I, s:o, s:o, s:o, s:o, s:o}", "landed", (json_int_t)blows->landed, "least",
                     blows->landed ? json_integer(blows->least) : json_null(), "most",
                     blows->landed ? json_integer(blows->most) : json_null(), "misses",
                     share_estimate(blows->missed, blows->missed + blows->landed), "criticals",
                     share_estimate(blows->critical, blows->landed), "histogram", histogram_of(blows));
}

void blows_format(const char *way, const json_t *summary, Buffer *out)
{
    const json_t *bin = NULL;
    Amount tallest = 1;

    buffer_format(out, "\nblows %s: %" PRId64 " landed", way, json_amount(summary, "landed"));
    if (json_amount(summary, "landed"))
        buffer_format(out, ", for %" PRId64 " to %" PRId64 " damage", json_amount(summary, "least"),
                      json_amount(summary, "most"));
    buffer_format(out, "\n%-27s", "misses");
    format_share(json_at(summary, "misses"), out);
    buffer_format(out, "\n%-27s", "criticals, of those landed");
    format_share(json_at(summary, "criticals"), out);
    buffer_add_char(out, '\n');
    JSON_EACH (bin, json_at(summary, "histogram"))
        tallest = at_least(tallest, json_amount(bin, "count"));
    JSON_EACH (bin, json_at(summary, "histogram")) {
        const Amount count = json_amount(bin, "count");

        buffer_format(out, "%7" PRId64 " to %-7" PRId64 "%8" PRId64 "%s", json_amount(bin, "from"),
                      json_amount(bin, "to"), count, count ? "  " : "");
        for (Amount filled = divide_up(count * BAR_WIDTH, tallest); filled > 0; filled--)
            buffer_add_char(out, '#');
        buffer_add_char(out, '\n');
    }
}
