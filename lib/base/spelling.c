#include "base/spelling.h"

#include "base/amount.h"

#include <string.h>

enum { LONGEST_WORD = 40, MOST_SLIPS = 2 };

static bool same_letter(char one, char other)
{
    return ascii_lower(one) == ascii_lower(other);
}

/* The fewest letters to add, drop, change or swap with a neighbour. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int table[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};

    for (int i = 0; i <= a_length; i++)
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                table[i][j] = i + j;
                continue;
            }
            table[i][j] = min_int(table[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]),
                                  min_int(table[i - 1][j], table[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                table[i][j] = min_int(table[i][j], table[i - 2][j - 2] + 1);
        }
    return table[a_length][b_length];
}

void spelling_try(Spelling *spelling, const char *name)
{
    const int length = (int)strnlen(spelling->word, LONGEST_WORD + 1);
    const int name_length = (int)strnlen(name, LONGEST_WORD + 1);

    if (length > LONGEST_WORD || name_length > LONGEST_WORD || name_length == 0)
        return;
    const int distance = edit_distance(spelling->word, length, name, name_length);

    /* One slip in three letters, and two at most: with more, the word is another word. */
    if (distance > min_int(MOST_SLIPS, (max_int(length, name_length) + 1) / 3) ||
        (spelling->best && distance >= spelling->distance))
        return;
    spelling->best = name;
    spelling->distance = distance;
}

Spelling spelling_among(const char *word, const char *const *names)
{
    Spelling spelling = {.word = word};

    for (; *names; names++)
        spelling_try(&spelling, *names);
    return spelling;
}

bool error_suggest(Error *error, Spelling spelling)
{
    if (spelling.best)
        error_append(error, "; did you mean \"%s\"?", spelling.best);
    return false;
}
