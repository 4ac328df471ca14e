/* Finding articles by their names, glyphs and words. */
#include "text/reference/reference.h"

#include "base/buffer.h"
#include "text/language.h"
#include "json/value.h"

#include <stdlib.h>
#include <string.h>

/* The best first. */
typedef enum { MATCH_WHOLE_NAME, MATCH_GLYPH, MATCH_PART_OF_NAME, MATCH_MENTION, MATCH_NONE } Match;

static void lower(char *text)
{
    for (; *text; text++)
        *text = ascii_lower(*text);
}

static bool is_letter(char character)
{
    return character >= 'a' && character <= 'z';
}

/* So that "mage" does not find "damage". Chinese has no such bounds. */
static bool starts_a_word(const char *text, const char *word)
{
    for (const char *found = strstr(text, word); found; found = strstr(found + 1, word))
        if (found == text || !is_letter(found[-1]) || !is_letter(*word))
            return true;
    return false;
}

static bool has_every_word(const char *text, const char *words)
{
    for (words += strspn(words, " "); *words; words += strspn(words, " ")) {
        const size_t length = strcspn(words, " ");
        Phrase word;
        snprintf(word.text, sizeof word.text, "%.*s", (int)length, words);
        if (!starts_a_word(text, word.text))
            return false;
        words += length;
    }
    return true;
}

/* In the language in force, or as the rules have it, so that a name can be found without an input method. */
static Match match_name(const Reference *reference, const Topic *topic, const char *query)
{
    const json_t *entry = legend_entry(reference->legend, topic->catalog, topic->id);
    const char *own_name = entry ? json_text(entry, "name") : topic->id;
    Phrase names = phrase_with("{shown} {own}", "shown", topic->name, "own", own_name, NULL);

    if (same_name(topic->name, query) || same_name(own_name, query))
        return MATCH_WHOLE_NAME;
    if (same_name((char[]){topic->glyph, '\0'}, query))
        return MATCH_GLYPH;
    lower(names.text);
    return has_every_word(names.text, query) ? MATCH_PART_OF_NAME : MATCH_NONE;
}

static const char *text_of(const Reference *reference, Topic *topic)
{
    Lines lines = {0};
    Buffer text = {0};

    if (topic->text)
        return topic->text;
    reference_tell(reference, topic, &lines);
    buffer_add_text(&text, topic->name);
    for (int i = 0; i < lines.count; i++)
        buffer_format(&text, "\n%s", lines.list[i].text);
    topic->text = copy_text(buffer_text(&text));
    lower(topic->text);
    buffer_free(&text);
    lines_free(&lines);
    return topic->text;
}

/* One or two letters are in nearly every article. */
static Match match_topic(const Reference *reference, Topic *topic, const char *query)
{
    enum { LEAST_MENTION_BYTES = 3 };
    const Match by_name = match_name(reference, topic, query);

    if (by_name != MATCH_NONE || strlen(query) < LEAST_MENTION_BYTES)
        return by_name;
    return has_every_word(text_of(reference, topic), query) ? MATCH_MENTION : MATCH_NONE;
}

int reference_search(Reference *reference, const char *query, const Topic **found)
{
    Match *matches = allocate((size_t)(reference->count + 1) * sizeof(Match));
    Phrase words = printable(query);
    int count = 0;

    lower(words.text);
    for (int i = 0; i < reference->count; i++)
        matches[i] = match_topic(reference, &reference->topics[i], words.text);
    for (Match match = 0; match < MATCH_NONE; match++)
        for (int i = 0; i < reference->count; i++)
            if (matches[i] == match)
                found[count++] = &reference->topics[i];
    free(matches);
    return count;
}

static void tell_contents(const Reference *reference, const Topic **found, Lines *lines)
{
    lines_add(lines, PLAIN, _("Type reference and then a chapter, a name, or any words to search for."));
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        const int count = reference_list(reference, chapter, found);
        if (count)
            lines_add_row(lines, 0, PLAIN, chapter_name(chapter), numeral(count).text, NULL);
    }
}

/* A row for each chapter. A chapter may hold more names than a phrase has room for. */
static void list_names(const Topic **found, int count, Lines *lines)
{
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        Buffer row = {0};
        for (int i = 0; i < count; i++)
            if (found[i]->chapter == chapter)
                buffer_format(&row, "%s\t%s", row.length ? "" : chapter_name(chapter), found[i]->name);
        if (row.length)
            lines_add(lines, PLAIN, buffer_text(&row));
        buffer_free(&row);
    }
}

/* The articles of that very name, or the only one with the words in its name, are told whole. The rest are named. */
static void tell_found(const Reference *reference, const char *query, const Topic **found, int count, Lines *lines)
{
    int whole = 0;
    int named = 0;

    for (int i = 0; i < count; i++) {
        whole += match_name(reference, found[i], query) == MATCH_WHOLE_NAME;
        named += match_name(reference, found[i], query) != MATCH_NONE;
    }
    const int told = whole ? whole : named == 1 || count == 1;

    for (int i = 0; i < told; i++) {
        lines_add_heading(lines, phrase_with(_("{name} ({marks})"), "name", found[i]->name, "marks",
                                             chapter_name(found[i]->chapter), NULL)
                                     .text);
        reference_tell(reference, found[i], lines);
    }
    if (count == 0 || told < count)
        lines_add_heading(lines, told ? _("See also") : count ? _("Found in") : _("Nothing has those words."));
    list_names(found + told, count - told, lines);
}

void reference_answer(const json_t *legend, int floor, const char *query, Lines *lines)
{
    Reference reference = reference_open(legend, floor);
    const Topic **found = allocate((size_t)(reference.count + 1) * sizeof(const Topic *));
    int listed = 0;

    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        if (same_name(chapter_word(chapter), query) || same_name(chapter_name(chapter), query))
            listed = reference_list(&reference, chapter, found);
    if (!*query)
        tell_contents(&reference, found, lines);
    else if (listed)
        list_names(found, listed, lines);
    else
        tell_found(&reference, query, found, reference_search(&reference, query, found), lines);
    free((void *)found);
    reference_close(&reference);
}
