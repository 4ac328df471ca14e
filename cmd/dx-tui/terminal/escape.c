#include "dx-tui/terminal/escape.h"

#include "base/amount.h"

#include <string.h>

/* After this long a silence, a sequence or a paste that lost its end is over. */
enum { SEQUENCE_TIMEOUT_MS = 1000, PASTE_TIMEOUT_MS = 3000 };
enum { ESCAPE = 27, CLICK_BYTES = 3, CLICK_BIAS = ' ', LAST_ASCII = 127 };

static void keep(EscapeReader *reader, int character)
{
    if (reader->length < MAX_SEQUENCE - 1)
        reader->text[reader->length++] = (char)min_int(character, LAST_ASCII);
    reader->text[reader->length] = '\0';
}

static InputKind read_cursor(const char *text, Point *at)
{
    char *rest = NULL;
    const long row = strtol(text, &rest, 10);
    const long column = *rest == ';' ? strtol(rest + 1, NULL, 10) : 0;

    if (row < 1 || row > MAX_SIDE || column < 1 || column > MAX_SIDE)
        return INPUT_NOTHING;
    *at = (Point){(int)column - 1, (int)row - 1};
    return INPUT_CURSOR;
}

static InputKind read_control(EscapeReader *reader, int character, Point *at)
{
    keep(reader, character);
    /* The Linux console's function keys have a second bracket. */
    if (character < '@' || character == '[')
        return INPUT_NOTHING;
    const bool is_csi = reader->state == READING_CSI;

    reader->state = READING_KEYS;
    if (!is_csi)
        return INPUT_NOTHING;
    if (strcmp(reader->text, "200~") == 0 || strcmp(reader->text, "201~") == 0)
        reader->pasting = strcmp(reader->text, "200~") == 0;
    if (reader->pasting)
        return INPUT_NOTHING;
    if (strcmp(reader->text, "M") == 0) {
        reader->state = READING_CLICK;
        reader->length = 0;
    }
    return character == 'R' ? read_cursor(reader->text, at) : INPUT_NOTHING;
}

/* The old form of a click, from a terminal that lacks the one that its TERM promises. */
static InputKind read_click(EscapeReader *reader, int character, Point *at)
{
    keep(reader, character);
    if (reader->length < CLICK_BYTES)
        return INPUT_NOTHING;
    reader->state = READING_KEYS;
    *at = (Point){reader->text[1] - CLICK_BIAS - 1, reader->text[2] - CLICK_BIAS - 1};
    return reader->text[0] == CLICK_BIAS && !strchr(reader->text, LAST_ASCII) ? INPUT_CLICK : INPUT_NOTHING;
}

bool escape_is_pasting(const EscapeReader *reader, int64_t now)
{
    return reader->pasting && now - reader->last_time <= PASTE_TIMEOUT_MS;
}

bool escape_may_continue(const EscapeReader *reader, int character, int64_t now)
{
    return reader->state == READING_AFTER_ESCAPE && (character == '[' || character == 'O') &&
           now - reader->last_time <= SEQUENCE_TIMEOUT_MS;
}

void escape_forget(EscapeReader *reader)
{
    reader->state = READING_KEYS;
}

InputKind escape_read(EscapeReader *reader, int character, int64_t now, Point *at)
{
    if (now - reader->last_time > SEQUENCE_TIMEOUT_MS)
        reader->state = READING_KEYS;
    reader->pasting = escape_is_pasting(reader, now);
    reader->last_time = now;
    if (escape_may_continue(reader, character, now)) {
        reader->state = character == '[' ? READING_CSI : READING_SS3;
        reader->length = 0;
        return INPUT_NOTHING;
    }
    if (character >= ' ' && reader->state == READING_CLICK)
        return read_click(reader, character, at);
    if (character >= ' ' && (reader->state == READING_CSI || reader->state == READING_SS3))
        return read_control(reader, character, at);
    reader->state = character == ESCAPE ? READING_AFTER_ESCAPE : READING_KEYS;
    return reader->pasting ? INPUT_PASTED : INPUT_KEY;
}
