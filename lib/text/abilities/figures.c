/* Numbers, figures by level, quantities and formulas. */
#include "text/abilities/wording.h"

#include "model/figures.h"
#include "text/depth.h"

#include <math.h>

static const Wording BASES[] = {
    {"", "", A_("{whose} {counter:counters}")},
    {"amount", "@amount_is_damage", A_("the damage")},
    {"amount", "", A_("the amount")},
    {"hp", "!whose", A_("{their} HP")},
    {"hp", "", A_("{whose} HP")},
    {"max_hp", "!whose", A_("{their} max HP")},
    {"max_hp", "", A_("{whose} max HP")},
    {"lost_hp", "!whose", A_("{their} missing HP")},
    {"lost_hp", "", A_("{whose} missing HP")},
    {"attack", "", A_("{whose} attack")},
    {"defense", "", A_("{whose} defence")},
    {"level", "@monster", A_("{whose} rank")},
    {"level", "", A_("{whose} level")},
    {"gold", "", A_("your gold")},
    {"distance", "", A_("the distance")},
    {0},
};

static size_t levels_told(Teller teller, const json_t *figure)
{
    return teller.level == AT_EVERY_LEVEL && json_array_size(figure) ? json_array_size(figure) : 1;
}

/* The `place`th of the levels that are told. Far beyond any figure of the rules, it is cut short. */
static Amount figure_at(Teller teller, const json_t *figure, size_t place)
{
    const size_t count = json_array_size(figure);
    const size_t row = teller.level == AT_EVERY_LEVEL ? place : (size_t)teller.level - 1;

    if (count)
        figure = json_array_get(figure, row < count ? row : count - 1);
    return between(-AMOUNT_MAX, AMOUNT_MAX, json_amount(figure, ""));
}

bool figure_has_share(const json_t *figure)
{
    return json_at(figure, "of") || json_at(figure, "counter");
}

static bool figure_is_plain(const json_t *figure)
{
    return !figure_has_share(figure) && !json_at(figure, "per_floor");
}

bool figure_is(Teller teller, const json_t *figure, Amount number)
{
    if (json_is_object(figure))
        return figure_is_plain(figure) && !json_at(figure, "roll") &&
               figure_is(teller, json_at(figure, "base"), number);
    for (size_t i = 0; i < levels_told(teller, figure); i++)
        if (figure_at(teller, figure, i) != number)
            return false;
    return true;
}

/* By its first term. */
bool figure_is_negative(Teller teller, const json_t *figure)
{
    if (!json_is_object(figure))
        return figure_at(teller, figure, 0) < 0;
    if (!figure_is(teller, json_at(figure, "base"), 0) || json_at(figure, "roll"))
        return figure_at(teller, json_at(figure, "base"), 0) + figure_at(teller, json_at(figure, "roll"), 0) <= 0;
    if (json_at(figure, "per_floor"))
        return json_number_value(json_at(figure, "per_floor")) < 0;
    return figure_is_negative(teller, json_at(figure, "percent"));
}

static void say_levels(Teller teller, const json_t *figure, Amount roll, int sign)
{
    for (size_t i = 0; i < levels_told(teller, figure); i++) {
        const Amount least = sign * figure_at(teller, figure, i) - (sign < 0 ? roll : 0);

        buffer_add_text(teller.out, i ? "/" : "");
        buffer_add_number(teller.out, least);
        if (roll) {
            buffer_add_text(teller.out, least < 0 ? ".." : "-");
            buffer_add_number(teller.out, least + roll);
        }
    }
}

/* What stands before a term of a sum that began at `start`. */
static void say_operator(Teller teller, size_t start, bool negative)
{
    if (teller.out->length > start)
        buffer_add_text(teller.out, negative ? " - " : " + ");
    else
        buffer_add_text(teller.out, negative ? "-" : "");
}

static void say_share(Teller teller, const json_t *quantity)
{
    const char *basis = json_at(quantity, "counter") ? "" : json_text(quantity, "of");
    const json_t *percent = json_at(quantity, "percent");
    const size_t start = teller.out->length;

    teller.subject =
        party_named(teller, json_text(quantity, "whose"), strstr(basis, "hp") ? teller.subject : teller.self);
    say_row(teller, BASES, basis, quantity);
    const Amount first = figure_at(teller, percent, 0);
    json_t *multiple = json_pack("{sI}", "times", (json_int_t)(first < 0 ? -first : first) / 100);

    if (first % 100 || !figure_is(teller, percent, first) || (percent && !first))
        say_around(teller, start, A_("{percent:size}% of {text}"), quantity);
    else if (json_amount(multiple, "times") > 1)
        say_around(teller, start, A_("{times} x {text}"), multiple);
    json_decref(multiple);
}

/* As in the rules. A state may come from anywhere. */
enum { LARGEST_PER_FLOOR = 1000000 };

static bool is_worked_out(Teller teller, const json_t *quantity)
{
    return teller.floor > 0 && teller.level != AT_EVERY_LEVEL && json_at(quantity, "per_floor") &&
           !figure_has_share(quantity) && teller.floor <= MAX_FLOOR &&
           fabs(json_number_value(json_at(quantity, "per_floor"))) <= LARGEST_PER_FLOOR;
}

static void say_worked_out(Teller teller, const json_t *quantity, int sign)
{
    const double per_floor = json_number_value(json_at(quantity, "per_floor"));
    const Amount fine = (Amount)(per_floor * FINE + (per_floor < 0 ? -0.5 : 0.5));
    json_t *figure = json_integer(figure_at(teller, json_at(quantity, "base"), 0) + fine * teller.floor / FINE);

    say_levels(teller, figure, figure_at(teller, json_at(quantity, "roll"), 0), sign);
    json_decref(figure);
}

static void say_terms_of(Teller teller, const json_t *quantity, int sign)
{
    if (is_worked_out(teller, quantity)) {
        say_worked_out(teller, quantity, sign);
        return;
    }
    const json_t *base = json_is_object(quantity) ? json_at(quantity, "base") : quantity;
    const double per_floor = sign * json_number_value(json_at(quantity, "per_floor"));
    const Amount roll = figure_at(teller, json_at(quantity, "roll"), 0);
    const size_t start = teller.out->length;

    if (roll || !figure_is(teller, base, 0) || figure_is_plain(quantity))
        say_levels(teller, base, roll, sign);
    if (json_at(quantity, "per_floor")) {
        say_operator(teller, start, per_floor < 0);
        const size_t term = teller.out->length;

        buffer_format(teller.out, "%.15g", per_floor < 0 ? -per_floor : per_floor);
        say_around(teller, term, per_floor == 1 || per_floor == -1 ? A_("1 per floor") : A_("{text} per floor"), NULL);
    }
    if (figure_has_share(quantity)) {
        say_operator(teller, start, figure_is_negative(teller, json_at(quantity, "percent")) != (sign < 0));
        say_share(teller, quantity);
    }
}

static void say_enclosed(Teller teller, const json_t *value, int sign)
{
    const bool is_one_term = figure_is_plain(value) || is_worked_out(teller, value);

    buffer_add_text(teller.out, is_one_term ? "" : "(");
    say_terms_of(teller, value, sign);
    buffer_add_text(teller.out, is_one_term ? "" : ")");
}

void say_figure(Teller teller, const json_t *value)
{
    if (json_is_real(value))
        buffer_format(teller.out, "%.15g", json_real_value(value));
    else
        say_enclosed(teller, value, 1);
}

void say_sum(Teller teller, const json_t *value)
{
    say_terms_of(teller, value, 1);
}

void say_size(Teller teller, const json_t *value)
{
    say_enclosed(teller, value, figure_is_negative(teller, value) ? -1 : 1);
}

void say_signed(Teller teller, const json_t *value)
{
    buffer_add_text(teller.out, figure_is_negative(teller, value) ? "-" : "+");
    say_size(teller, value);
}

/* The highest that the rules allow is their way to set none. */
void say_limit(Teller teller, const json_t *value)
{
    enum { NO_LIMIT = 100 };

    if (!figure_is(teller, value, NO_LIMIT))
        say_figure(teller, value);
}

static void say_counted(Teller teller, const json_t *value, const char *one, const char *many)
{
    const size_t start = teller.out->length;

    say_figure(teller, value);
    say_around(teller, start, figure_is(teller, value, 1) ? one : many, NULL);
}

void say_turns(Teller teller, const json_t *value)
{
    say_counted(teller, value, A_("a turn"), A_("{text} turns"));
}

void say_tiles(Teller teller, const json_t *value)
{
    say_counted(teller, value, A_("1 tile"), A_("{text} tiles"));
}

/* Its least on floor 1, with a plus if a roll or the depth adds to that. */
void say_formula(Teller teller, const json_t *value)
{
    const Amount first = depth_figure(value, 0, 1, false);

    buffer_add_number(teller.out, first);
    buffer_add_text(teller.out, depth_figure(value, 0, MAX_FLOOR, true) > first ? "+" : "");
}

/* `value` is a range. */
void say_charges(Teller teller, const json_t *value)
{
    const Amount least = figure_at(teller, json_array_get(value, 0), 0);
    const Amount most = figure_at(teller, json_array_get(value, 1), 0);
    const size_t start = teller.out->length;

    say_levels(teller, json_array_get(value, 0), most - least, 1);
    say_around(teller, start, most == 1 && least == 1 ? A_("one charge") : A_("{text} charges"), NULL);
}
