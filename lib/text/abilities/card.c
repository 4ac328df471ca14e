/* The figures that stand in brackets after an author's description, in place of sentences that would repeat it. */
#include "text/abilities/wording.h"

#include <stdlib.h>

#define DIGITS "0123456789"

static bool has_number(const char *text, long number)
{
    static const struct {
        long number;
        const char *word;
    } WORDS[] = {{1, "一回合"}, {1, "相邻"},     {1, "beside"},    {2, "两"},     {2, "two"},     {3, "三"},
                 {3, "three"},  {25, "quarter"}, {25, "四分之一"}, {50, "half"},  {50, "一半"},   {50, "减半"},
                 {100, "翻倍"}, {100, "double"}, {100, "twice"},   {200, "翻倍"}, {200, "double"}};

    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (WORDS[i].number == number && strstr(text, WORDS[i].word))
            return true;
    for (text = strpbrk(text, DIGITS); text; text = strpbrk(text + strspn(text, DIGITS), DIGITS))
        if (strtol(text, NULL, 10) == number)
            return true;
    return false;
}

/* "+2 attack" is never told by "two foes". */
static bool adds_a_figure(const char *text, const char *description)
{
    for (const char *at = strpbrk(text, DIGITS); at; at = strpbrk(at + strspn(at, DIGITS), DIGITS)) {
        const bool is_flat_bonus = at > text && at[-1] == '+' && at[strspn(at, DIGITS)] != '%';

        if (is_flat_bonus ? !strchr(description, '+') || !has_number(description, strtol(at, NULL, 10))
                          : !has_number(description, strtol(at, NULL, 10)))
            return true;
    }
    return false;
}

void move_to_figures(Teller teller, size_t start)
{
    json_t *text = cut_since(teller, start);

    if (!json_lists(teller.figures, json_text(text, "")))
        json_array_append(teller.figures, text);
    json_decref(text);
}

void say_new_figures(Teller teller, const char *description)
{
    const size_t start = teller.out->length;
    json_t *news = json_array();
    json_t *text = NULL;

    JSON_EACH (text, teller.figures)
        if (adds_a_figure(json_text(text, ""), description))
            json_array_append(news, text);
    say_list(teller, news, say_text, JOIN_CLAUSES);
    say_around(teller, start, A_("[({text})]"), NULL);
    json_decref(news);
}
