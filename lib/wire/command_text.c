#include "wire/command_text.h"

#include "base/seed.h"
#include "model/forced.h"

#include <limits.h>

#define SPACES " \t\r\f\v"

static const struct {
    char key;
    const char *verb, *argument;
} SHORT_FORMS[] = {
    {'w', "move", "north"}, {'a', "move", "west"},  {'s', "move", "south"}, {'d', "move", "east"}, {'.', "wait", NULL},
    {'f', "fire", NULL},    {'1', "skill", "1"},    {'2', "skill", "2"},    {'3', "skill", "3"},   {'4', "skill", "4"},
    {'5', "skill", "5"},    {'y', "descend", NULL}, {'n', "stay", NULL},
};

/* The next word in lower case, or "" at the end. One too long for any meaning is cut short, and still has none. */
typedef struct {
    char text[ID_SIZE + 1];
} Word;

static Word next_word(const char **line)
{
    Word word = {{0}};
    const char *start = *line + strspn(*line, SPACES);
    const size_t length = strcspn(start, SPACES "#");

    for (size_t i = 0; i < length && i < ID_SIZE; i++)
        word.text[i] = (char)(start[i] >= 'A' && start[i] <= 'Z' ? start[i] - 'A' + 'a' : start[i]);
    *line = start + length;
    return word;
}

bool command_is_silent(const char *line)
{
    line += strspn(line, SPACES);
    return !*line || *line == '#';
}

static bool parse_number(const char *word, int *number)
{
    uint64_t digits = 0;

    if (!parse_digits(word, &digits) || digits > INT_MAX)
        return false;
    *number = (int)digits;
    return true;
}

static Catalog catalog_of(char kind)
{
    return kind == 'w' ? CATALOG_WARES : CATALOG_RECIPES;
}

static bool is_aim(char kind)
{
    return kind == 'D' || kind == 'T' || kind == 'U';
}

static bool parse_aim(const Rules *rules, char kind, const char *word, const char **line, Command *command)
{
    const int direction = names_find(DIRECTION_NAMES, word);

    command->direction = direction < 0 ? NO_DIRECTION : (Direction)direction;
    command->has_at = strcmp(word, "at") == 0;
    if (!rules->content.takes_aim)
        return *word ? direction >= 0 && kind != 'U' : kind != 'T';
    if ((kind == 'U' || command->verb == VERB_SKILL) && strcmp(word, "on") == 0)
        return parse_number(next_word(line).text, &command->on) && command->on > 0;
    if (command->has_at)
        return parse_number(next_word(line).text, &command->at.x) && parse_number(next_word(line).text, &command->at.y);
    return direction >= 0 || !*word;
}

static bool parse_argument(const Rules *rules, char kind, const char *word, const char **line, Command *command)
{
    if (is_aim(kind))
        return parse_aim(rules, kind, word, line, command);
    switch (kind) {
    case 'n':
        return parse_number(word, &command->number);
    case 'p':
        return parse_number(word, &command->at.x) && parse_number(next_word(line).text, &command->at.y);
    case 'w':
    case 'r':
        command->number = rules_find(rules, catalog_of(kind), word);
        return *word;
    case 'o':
        command->number = names_find(FORCED_NAMES, word);
        return command->number >= 0;
    default: {
        const int direction = names_find(DIRECTION_NAMES, word);
        command->direction = direction < 0 ? NO_DIRECTION : (Direction)direction;
        return direction >= 0;
    }
    }
}

Refusal command_parse(const Rules *rules, const char *line, Command *command)
{
    Word first = next_word(&line);
    const bool preview = strcmp(first.text, "preview") == 0;
    const char *name = first.text;
    const char *implied = NULL;

    if (preview)
        first = next_word(&line);
    for (int i = 0; !first.text[1] && i < COUNT_OF(SHORT_FORMS); i++)
        if (SHORT_FORMS[i].key == first.text[0]) {
            name = SHORT_FORMS[i].verb;
            implied = SHORT_FORMS[i].argument;
        }
    const int verb = names_find(VERB_NAMES, name);
    if (verb < 0)
        return preview ? REFUSED_NO_PREVIEW : REFUSED_UNKNOWN_COMMAND;
    *command = command_of((Verb)verb);
    command->preview = preview;
    for (const char *kind = VERB_ARGUMENTS[verb]; *kind; kind++, implied = NULL) {
        const Word word = implied ? (Word){{0}} : next_word(&line);
        if (!parse_argument(rules, *kind, implied ? implied : word.text, &line, command))
            return REFUSED_BAD_ARGUMENT;
    }
    return command_is_silent(line) ? ACCEPTED : REFUSED_BAD_ARGUMENT;
}

void command_format(const Rules *rules, const Command *command, Buffer *out)
{
    if (command->preview)
        buffer_add_text(out, "preview ");
    buffer_add_text(out, VERB_NAMES[command->verb]);
    for (const char *kind = VERB_ARGUMENTS[command->verb]; *kind; kind++) {
        if (is_aim(*kind) && command->direction == NO_DIRECTION && !command->has_at && !command->on)
            continue;
        buffer_add_char(out, ' ');
        if (*kind == 'n')
            buffer_add_number(out, command->number);
        else if (*kind == 'p')
            buffer_format(out, "%d %d", command->at.x, command->at.y);
        else if (*kind == 'w' || *kind == 'r')
            buffer_add_text(out, rules_id(rules, catalog_of(*kind), command->number));
        else if (*kind == 'o')
            buffer_add_text(out, FORCED_NAMES[command->number]);
        else if (command->has_at)
            buffer_format(out, "at %d %d", command->at.x, command->at.y);
        else if (command->on)
            buffer_format(out, "on %d", command->on);
        else
            buffer_add_text(out, DIRECTION_NAMES[command->direction]);
    }
}

void command_usage(const Rules *rules, Verb verb, Buffer *out)
{
    static const char KINDS[] = "npdwrDTU";
    static const char *const NAMES[] = {" N", " X Y", " DIR", " ID", " ID", " [DIR]", " DIR", ""};
    const bool aims = rules->content.takes_aim;

    buffer_add_text(out, VERB_NAMES[verb]);
    for (const char *kind = VERB_ARGUMENTS[verb]; *kind; kind++)
        if (aims && is_aim(*kind))
            buffer_add_text(out, *kind == 'U' || verb == VERB_SKILL ? " [DIR | at X Y | on M]" : " [DIR | at X Y]");
        else if (*kind == 'o')
            for (Forced outcome = 0; outcome < NOT_FORCED; outcome++)
                buffer_format(out, "%c%s", outcome ? '|' : ' ', FORCED_NAMES[outcome]);
        else
            buffer_add_text(out, NAMES[strchr(KINDS, *kind) - KINDS]);
}

bool command_has_unknown_id(const Command *command)
{
    return strpbrk(VERB_ARGUMENTS[command->verb], "wr") && command->number == 0;
}
