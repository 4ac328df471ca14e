/* A report, as text. */
#include "sim.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "stats.h"
#include "json/value.h"

enum { BAR_WIDTH = 16, MAX_ROWS = 60, MAX_NAMED = 3 };

/* What a row of shares shows before its id. */
typedef enum { NO_COLUMN, FLOORS_AFTER_COLUMN, WINS_COLUMN } Column;

static void format_shares(const char *title, const json_t *rows, Column column, Buffer *out)
{
    const json_t *row = NULL;

    JSON_EACH (row, rows) {
        if (row_index == 0)
            buffer_format(out, "\n%s\n", title);
        buffer_format(out, "%7" PRId64 "  ", json_amount(row, "runs"));
        format_share(json_at(row, "share"), out);
        if (column == FLOORS_AFTER_COLUMN)
            format_mean(json_at(row, "floors_after"), out);
        if (column == WINS_COLUMN) {
            buffer_add_text(out, "  ");
            format_share(json_at(row, "wins"), out);
        }
        buffer_add_text(out, "  ");
        utf8_add_printable(out, json_text(row, "id"));
        buffer_add_char(out, '\n');
    }
}

/* Of very many floors, it shows the first ten and then only some. */
static bool is_shown(const json_t *floors, size_t index)
{
    const size_t every = json_array_size(floors) <= MAX_ROWS ? 1 : (json_array_size(floors) / (10 * MAX_ROWS) + 1) * 10;

    return index < 10 || (index + 1) % every == 0;
}

static void end_line(Buffer *out)
{
    while (out->bytes[out->length - 1] == ' ')
        out->length--;
    buffer_add_char(out, '\n');
}

static void format_floors(const json_t *floors, Buffer *out)
{
    const json_t *row = NULL;

    buffer_format(out, "\nfloor  %-*s%-19s%s\n", BAR_WIDTH + 26, "runs that got past it", "level on arrival", "gold");
    JSON_EACH (row, floors) {
        const int filled = (int)(json_number_value(json_at(row, "passed.value")) * BAR_WIDTH + 0.999);
        if (!is_shown(floors, row_index))
            continue;
        buffer_format(out, "%5d  %-*.*s ", json_int(row, "floor"), BAR_WIDTH, filled, "################");
        format_share(json_at(row, "passed"), out);
        format_mean(json_at(row, "level"), out);
        format_mean(json_at(row, "gold"), out);
        end_line(out);
    }
}

/* The first few, with their counts, and then the count of the rest. */
static void format_commonest(const json_t *rows, bool with_rest, Buffer *out)
{
    const json_t *row = NULL;
    Amount rest = 0;

    JSON_EACH (row, rows) {
        if (row_index >= MAX_NAMED) {
            rest += json_amount(row, "runs");
            continue;
        }
        buffer_add_text(out, row_index ? ", " : "");
        utf8_add_printable(out, json_text(row, "id"));
        buffer_format(out, " %" PRId64, json_amount(row, "runs"));
    }
    if (rest && with_rest)
        buffer_format(out, ", others %" PRId64, rest);
    end_line(out);
}

static void format_dangers(const json_t *floors, Buffer *out)
{
    const json_t *row = NULL;

    buffer_add_text(out, "\nfloor  reached it  died there  lowest HP  killed by\n");
    JSON_EACH (row, floors) {
        if (!is_shown(floors, row_index))
            continue;
        buffer_format(out, "%5d%12" PRId64 "%11.1f%%", json_int(row, "floor"), json_amount(row, "reached"),
                      100 * json_number_value(json_at(row, "died.value")));
        if (json_at(row, "lowest_hp.value"))
            buffer_format(out, "%10.0f%%  ", json_number_value(json_at(row, "lowest_hp.value")));
        else
            buffer_format(out, "%11s  ", "-");
        format_commonest(json_at(row, "causes"), true, out);
    }
}

static void format_offers(const json_t *offers, Buffer *out)
{
    const json_t *row = NULL;

    JSON_EACH (row, offers) {
        if (row_index == 0)
            buffer_add_text(out, "\nskill offers: how often each was offered, and the share that was taken\n");
        buffer_format(out, "%7" PRId64 "  ", json_amount(row, "offered"));
        format_share(json_at(row, "taken"), out);
        buffer_add_text(out, "  ");
        utf8_add_printable(out, json_text(row, "id"));
        end_line(out);
    }
}

static void format_winners(const json_t *winners, Buffer *out)
{
    const json_t *row = NULL;

    JSON_EACH (row, winners) {
        buffer_format(out, "\nwinners%s", *json_text(row, "kit") ? " with the kit " : "");
        utf8_add_printable(out, json_text(row, "kit"));
        buffer_format(out, ": %" PRId64 "\n", json_amount(row, "runs"));
        if (json_is_number(json_at(row, "likeness")))
            buffer_format(out, "  two of them share %.1f%% of their skills and gear\n",
                          100 * json_number_value(json_at(row, "likeness")));
        if (json_is_number(json_at(row, "median_commands")))
            buffer_format(out, "  median commands: %.0f\n", json_number_value(json_at(row, "median_commands")));
        for (const char *const *list = (const char *const[]){"skills", "gear", NULL}; *list; list++) {
            if (!json_array_size(json_at(row, *list)))
                continue;
            buffer_format(out, "  commonest %s: ", *list);
            format_commonest(json_at(row, *list), false, out);
        }
    }
}

void format_report(const json_t *report, Buffer *out)
{
    buffer_format(out, "%" PRId64 " runs, with 95%% confidence intervals\nfloor reached", json_amount(report, "runs"));
    format_mean(json_at(report, "floor"), out);
    buffer_add_char(out, '\n');
    format_shares("outcomes", json_at(report, "outcomes"), NO_COLUMN, out);
    format_floors(json_at(report, "floors"), out);
    format_shares("causes of death", json_at(report, "causes"), NO_COLUMN, out);
    if (json_array_size(json_at(report, "causes"))) {
        buffer_format(out, "%9s", "");
        format_share(json_at(report, "deaths_off_boss_floors"), out);
        buffer_add_text(out, "  of all deaths came off boss floors\n");
    }
    format_shares("skills: runs that learned each, and the floors that they lasted after", json_at(report, "skills"),
                  FLOORS_AFTER_COLUMN, out);
    format_dangers(json_at(report, "floors"), out);
    format_shares("kits: runs that began with each, and the share of those that won", json_at(report, "kits"),
                  WINS_COLUMN, out);
    format_shares("skills: runs that learned each, and the share of those that won", json_at(report, "skills"),
                  WINS_COLUMN, out);
    format_offers(json_at(report, "skill_offers"), out);
    format_shares("items: runs that ended with each as gear, and the share of those that won", json_at(report, "items"),
                  WINS_COLUMN, out);
    format_winners(json_at(report, "winners"), out);
}
