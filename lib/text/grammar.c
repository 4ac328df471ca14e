#include "text/grammar.h"

#include "text/chinese.h"

static bool ends_with(const char *text, size_t length, const char *ending)
{
    return length >= strlen(ending) && strncmp(text + length - strlen(ending), ending, strlen(ending)) == 0;
}

static bool has_article(const char *name)
{
    return strncmp(name, "a ", 2) == 0 || strncmp(name, "an ", 3) == 0 || strncmp(name, "the ", 4) == 0;
}

/* Up to the end of the word that takes the plural: "potion", in "potion of haste". */
static size_t head_length(const char *name)
{
    const char *rest = strstr(name, " of ") ? strstr(name, " of ") : strstr(name, " in ");

    return rest ? (size_t)(rest - name) : strlen(name);
}

static bool ends_in_plural(const char *name)
{
    const size_t head = head_length(name);

    return ends_with(name, head, "s") && !ends_with(name, head, "ss") && !ends_with(name, head, "us") &&
           !ends_with(name, head, "is");
}

bool noun_is_plural(const char *name)
{
    return language_is_english() && ends_in_plural(name);
}

static bool is_uncounted(const char *name)
{
    static const char *const WORDS[] = {"gel", "gold", "armour", "mail", "tobacco", "brandy", "oil", "water"};

    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (ends_with(name, head_length(name), WORDS[i]))
            return true;
    return ends_in_plural(name);
}

Phrase noun_plural(const char *name)
{
    static const char *const ENDINGS[][2] = {
        {"shaman", "shamans"}, {"man", "men"}, {"ife", "ives"}, {"lf", "lves"}, {"ief", "ieves"}, {" ox", " oxen"},
        {"tooth", "teeth"},    {"s", "ses"},   {"x", "xes"},    {"sh", "shes"}, {"ch", "ches"},   {"ay", "ays"},
        {"ey", "eys"},         {"oy", "oys"},  {"y", "ies"},    {"", "s"}};
    const size_t head = head_length(name);
    Phrase plural = {""};
    int i = 0;

    if (!language_is_english() || is_uncounted(name))
        return printable(name);
    while (!ends_with(name, head, ENDINGS[i][0]))
        i++;
    snprintf(plural.text, sizeof plural.text, "%.*s%s%s", (int)(head - strlen(ENDINGS[i][0])), name, ENDINGS[i][1],
             name + head);
    return plural;
}

Phrase noun_counted(const char *name, Amount count)
{
    if (count > 1 && language_is_chinese())
        return chinese_counted(name, count);
    if (count > 1)
        return phrase_with("{count} {things}", "count", numeral(count).text, "things", noun_plural(name).text, NULL);
    if (!language_is_english() || !*name || has_article(name))
        return printable(name);
    /* A capital marks the only one of its kind. */
    if (is_uncounted(name) || (*name >= 'A' && *name <= 'Z'))
        return phrase_with("the {name}", "name", name, NULL);
    return phrase_with(strchr("aeiou", *name) ? "an {name}" : "a {name}", "name", name, NULL);
}

Phrase state_word(const char *name)
{
    static const char *const ADJECTIVES[] = {"afraid", "asleep", "blind",    "blown open", "caught", "drunk", "frozen",
                                             "hidden", "numb",   "icebound", "off guard",  "steady", "wet",   NULL};
    static const char *const NOUNS[][2] = {{"daze", "dazed"},         {"faintness", "faint with hunger"},
                                           {"fever", "feverish"},     {"fury", "furious"},
                                           {"haste", "hasted"},       {"hunger", "hungry"},
                                           {"infection", "infected"}, {"lit", "in the light"},
                                           {"pain", "in pain"},       {"poison", "poisoned"},
                                           {"slow", "slowed"},        {"regeneration", "regenerating"},
                                           {"stun", "stunned"},       {"starvation", "starving"}};
    const size_t head = head_length(name);

    if (!language_is_english())
        return printable(name);
    for (int i = 0; i < COUNT_OF(NOUNS); i++)
        if (strcmp(name, NOUNS[i][0]) == 0)
            return printable(NOUNS[i][1]);
    const bool is_participle = !name[head] && (ends_with(name, head, "ed") || ends_with(name, head, "ing"));

    return printable(is_participle || has_article(name) || names_find(ADJECTIVES, name) >= 0 ? name : "");
}

void list_join(Phrase *list, const char *part, size_t place, size_t count)
{
    const char *pattern = place == 0 ? "{part}" : place + 1 < count ? _("{list}, {part}") : _("{list} and {part}");

    *list = phrase_with(pattern, "list", list->text, "part", part, NULL);
}

Phrase pattern_agreed(const char *pattern, bool plural)
{
    Phrase result = {""};
    size_t length = 0;
    bool skipping = false;

    for (; *pattern && length < PHRASE_SIZE - 1; pattern++) {
        if (strchr("[|]", *pattern))
            skipping = *pattern == (plural ? '[' : '|');
        else if (!skipping)
            result.text[length++] = *pattern;
    }
    return result;
}

void capitalize(Phrase *sentence)
{
    if (language_is_english() && sentence->text[0] >= 'a' && sentence->text[0] <= 'z')
        sentence->text[0] -= 'a' - 'A';
}
