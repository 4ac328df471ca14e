#include "text/depth.h"

#include "text/language.h"
#include "json/value.h"

#include <stdio.h>
#include <string.h>

static double part_or(const json_t *formula, const char *key, double absent)
{
    return json_at(formula, key) ? json_number_value(json_at(formula, key)) : absent;
}

static double not_negative(double number)
{
    return number > 0 ? number : 0;
}

Amount depth_figure(const json_t *formula, Amount start, int floor, bool highest)
{
    /* The engine works in exact decimals, so a double just under a whole number stands for that number. */
    static const double ROUNDING = 1e-7;
    const double most = part_or(formula, "most", (double)AMOUNT_MAX);
    const double sum = (double)start + part_or(formula, "base", 0) + (highest ? part_or(formula, "roll", 0) : 0) +
                       part_or(formula, "per_floor", 0) * floor / (double)at_least(1, json_amount(formula, "every"));
    const double factor = part_or(formula, "times", 1) + part_or(formula, "times_per_floor", 0) * floor;
    const double figure =
        not_negative(sum) * not_negative(factor) + part_or(formula, "plus_per_floor", 0) * floor + ROUNDING;

    if (figure >= most || figure >= (double)AMOUNT_MAX)
        return json_at(formula, "most") ? json_amount(formula, "most") : AMOUNT_MAX;
    return (Amount)not_negative(figure);
}

/* Returns how many terms it added. */
static int add_term(Phrase *sum, double number, const char *variable)
{
    const double size = number < 0 ? -number : number;
    char digits[32];

    if (size <= 0)
        return 0;
    snprintf(digits, sizeof digits, "%.15g", size);
    phrase_add(sum, sum->text[0] ? (number < 0 ? " - " : " + ") : (number < 0 ? "-" : ""));
    phrase_add(sum, *variable && strcmp(digits, "1") == 0 ? "" : digits);
    phrase_add(sum, variable);
    return 1;
}

static Phrase enclosed(const Phrase *sum, int terms)
{
    return phrase_with(terms > 1 ? "({sum})" : "{sum}", "sum", sum->text, NULL);
}

Phrase describe_formula(const json_t *formula, const char *start, const char *variable)
{
    Phrase sum = printable(start);
    Phrase factor = {""};
    int terms = *start != '\0';

    terms += add_term(&sum, part_or(formula, "base", 0), "");
    if (json_at(formula, "roll"))
        terms += add_term(&sum, 1, phrase(NULL, _("(0 to {roll})"), formula).text);
    terms += add_term(&sum, part_or(formula, "per_floor", 0), variable);
    if (json_at(formula, "per_floor") && json_at(formula, "every"))
        phrase_add(&sum, phrase(NULL, "/{every}", formula).text);
    int factors = add_term(&factor, part_or(formula, "times", 1), "");

    factors += add_term(&factor, part_or(formula, "times_per_floor", 0), variable);
    if (terms && strcmp(factor.text, "1") != 0)
        sum = phrase_with(factors ? "{sum} x {factor}" : "", "sum", enclosed(&sum, terms).text, "factor",
                          enclosed(&factor, factors).text, NULL);
    add_term(&sum, part_or(formula, "plus_per_floor", 0), variable);
    if (sum.text[0] && json_at(formula, "most"))
        phrase_add(&sum, phrase(NULL, _(" (at most {most})"), formula).text);
    return sum.text[0] ? sum : numeral(0);
}

Phrase describe_span(Amount least, Amount most)
{
    return phrase_with(least == most ? "{least}" : "{least}-{most}", "least", numeral(least).text, "most",
                       numeral(most).text, NULL);
}
