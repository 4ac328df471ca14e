/* A report, as text. */
#include "sim.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "stats.h"
#include "json/value.h"

enum { BAR_WIDTH = 16, MAX_ROWS = 60 };

static void format_shares(const char *title, const json_t *rows, Buffer *out)
{
    const json_t *row = NULL;

    JSON_EACH (row, rows) {
        if (row_index == 0)
            buffer_format(out, "\n%s\n", title);
        buffer_format(out, "%7" PRId64 "  ", json_amount(row, "runs"));
        format_share(json_at(row, "share"), out);
        if (json_at(row, "floors_after"))
            format_mean(json_at(row, "floors_after"), out);
        buffer_add_text(out, "  ");
        utf8_add_printable(out, json_text(row, "id"));
        buffer_add_char(out, '\n');
    }
}

static void format_floors(const json_t *floors, Buffer *out)
{
    const size_t every = json_array_size(floors) <= MAX_ROWS ? 1 : (json_array_size(floors) / (10 * MAX_ROWS) + 1) * 10;
    const json_t *row = NULL;

    buffer_format(out, "\nfloor  %-*s%-19s%s\n", BAR_WIDTH + 26, "runs that got past it", "level on arrival", "gold");
    JSON_EACH (row, floors) {
        const int filled = (int)(json_number_value(json_at(row, "passed.value")) * BAR_WIDTH + 0.999);
        if ((row_index + 1) % every && row_index >= 10)
            continue;
        buffer_format(out, "%5d  %-*.*s ", json_int(row, "floor"), BAR_WIDTH, filled, "################");
        format_share(json_at(row, "passed"), out);
        format_mean(json_at(row, "level"), out);
        format_mean(json_at(row, "gold"), out);
        while (out->bytes[out->length - 1] == ' ')
            out->length--;
        buffer_add_char(out, '\n');
    }
}

void format_report(const json_t *report, Buffer *out)
{
    buffer_format(out, "%" PRId64 " runs, with 95%% confidence intervals\nfloor reached", json_amount(report, "runs"));
    format_mean(json_at(report, "floor"), out);
    buffer_add_char(out, '\n');
    format_shares("outcomes", json_at(report, "outcomes"), out);
    format_floors(json_at(report, "floors"), out);
    format_shares("causes of death", json_at(report, "causes"), out);
    if (json_array_size(json_at(report, "causes"))) {
        buffer_format(out, "%9s", "");
        format_share(json_at(report, "deaths_off_boss_floors"), out);
        buffer_add_text(out, "  of all deaths came off boss floors\n");
    }
    format_shares("skills: runs that learned each, and the floors that they lasted after", json_at(report, "skills"),
                  out);
}
