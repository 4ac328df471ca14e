/* The game's text is UTF-8 in every locale, so the locale's own decoder cannot serve. */
#pragma once

#include "base/buffer.h"

enum { UTF8_INVALID = -1 };

#define UTF8_MARK "\xef\xbb\xbf"

static inline bool utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* How many characters `text` has, or UTF8_INVALID. */
int utf8_count(const char *text);

/* The character at *text, which moves past it. A stray byte gives UTF8_INVALID. */
int32_t utf8_next(const char **text);
void utf8_add(Buffer *buffer, int32_t character);

/* Adds `text` with its control characters and stray bytes spelled out as \xNN, so that a terminal only shows it. */
void utf8_add_printable(Buffer *buffer, const char *text);
