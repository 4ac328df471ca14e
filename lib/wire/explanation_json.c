#include "wire/explanation_json.h"

#include "json/writer.h"

static void write_source(const Rules *rules, FigureSource source, Buffer *out)
{
    Buffer path = {0};

    if (source.entry)
        buffer_format(&path, "%s.%s", CATALOG_NAMES[source.catalog], rules_id(rules, source.catalog, source.entry));
    put_text_field(out, "source", source.entry ? buffer_text(&path) : source.name);
    buffer_free(&path);
}

static void write_adjustments(const Rules *rules, const Adjustments *adjustments, Buffer *out)
{
    put_key(out, "modifiers");
    put_open(out, '[');
    for (int i = 0; i < adjustments->count; i++) {
        const Adjustment *adjustment = &adjustments->list[i];

        put_open(out, '{');
        put_text_field(out, "name", adjustment->name);
        if (adjustment->damage_type)
            put_text_field(out, "damage_type", adjustment->damage_type);
        put_text_field(out, "of", PARTY_NAMES[adjustment->party]);
        write_source(rules, adjustment->source, out);
        put_number_field(out, "figure", adjustment->figure);
        put_number_field(out, "change", adjustment->change);
        put_close(out, '}');
    }
    put_close(out, ']');
}

static void write_dice(const Rules *rules, const Why *why, Amount margin, Buffer *out)
{
    put_key(out, "dice");
    put_open(out, '[');
    for (int i = 0; i < why->dice_count; i++)
        put_number(out, why->dice[i]);
    put_close(out, ']');
    write_adjustments(rules, &why->to_hit, out);
    put_number_field(out, "needs", why->needs);
    put_number_field(out, "margin", margin);
}

static void write_roll(const Rules *rules, const Why *why, const Roll *roll, Buffer *out)
{
    put_open(out, '{');
    put_text_field(out, "roll", roll->name);
    switch (roll->form) {
    case ROLL_DICE:
        write_dice(rules, why, roll->number, out);
        break;
    case ROLL_CHANCE:
        put_number_field(out, "chance", roll->chance);
        if (roll->number != ABSENT)
            put_number_field(out, "drawn", roll->number);
        put_key(out, "result");
        put_bool(out, roll->number < roll->chance);
        break;
    case ROLL_NUMBER:
        put_number_field(out, "result", roll->number);
        break;
    case ROLL_NAME:
        put_text_field(out, "result", roll->result);
        break;
    }
    put_close(out, '}');
}

void why_write(const Rules *rules, const Why *why, Buffer *out)
{
    put_open(out, '{');
    put_number_field(out, "raw", why->raw);
    if (why->grade)
        put_text_field(out, "grade", why->grade);
    put_key(out, "rolls");
    put_open(out, '[');
    for (int i = 0; i < why->roll_count; i++)
        write_roll(rules, why, &why->rolls[i], out);
    put_close(out, ']');
    write_adjustments(rules, &why->to_damage, out);
    put_close(out, '}');
}

static void write_passed(const Thought *thought, Buffer *out)
{
    put_key(out, "passed");
    put_open(out, '[');
    for (int i = 0; i < thought->passed_count; i++) {
        put_open(out, '{');
        put_text_field(out, "tactic", TACTIC_NAMES[thought->passed[i].tactic]);
        put_text_field(out, "because", thought->passed[i].because);
        put_close(out, '}');
    }
    put_close(out, ']');
}

void thought_write(const Rules *rules, const Thought *thought, Buffer *out)
{
    const bool stepped = distance(thought->from, thought->to) == 1;

    put_open(out, '{');
    put_text_field(out, "type", "think");
    put_number_field(out, "enemy", thought->enemy);
    put_text_field(out, "kind", rules_id(rules, CATALOG_ENEMIES, thought->kind));
    if (thought->was != thought->state)
        put_text_field(out, "was", MIND_NAMES[thought->was]);
    put_text_field(out, "state", MIND_NAMES[thought->state]);
    put_text_field(out, "choice", thought->choice);
    if (thought->move)
        put_text_field(out, "move", rules_id(rules, CATALOG_MOVES, thought->move));
    if (thought->passed_count)
        write_passed(thought, out);
    put_text_field(out, "step", stepped ? DIRECTION_NAMES[direction_toward(thought->from, thought->to)] : NULL);
    put_key(out, "from");
    put_point(out, thought->from);
    put_number_field(out, "x", thought->to.x);
    put_number_field(out, "y", thought->to.y);
    put_close(out, '}');
}
