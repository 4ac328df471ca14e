#include "base/utf8.h"

int32_t utf8_next(const char **text)
{
    static const int32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    const int extra = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    int32_t character = bytes[0] & 0x3f >> extra;

    ++*text;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return UTF8_INVALID;
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3f);
    }
    if (character < SMALLEST[extra] || character > 0x10ffff || (character >= 0xd800 && character <= 0xdfff))
        return UTF8_INVALID;
    *text += extra;
    return character;
}

int utf8_count(const char *text)
{
    int count = 0;

    for (; *text; count++)
        if (utf8_next(&text) == UTF8_INVALID)
            return UTF8_INVALID;
    return count;
}

void utf8_add(Buffer *buffer, int32_t character)
{
    static const int32_t LEAD[] = {0, 0xc0, 0xe0, 0xf0};
    const int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

    buffer_add_char(buffer, (char)(LEAD[extra] | character >> 6 * extra));
    for (int i = extra - 1; i >= 0; i--)
        buffer_add_char(buffer, (char)(0x80 | (character >> 6 * i & 0x3f)));
}

void utf8_add_printable(Buffer *buffer, const char *text)
{
    while (*text) {
        const char *start = text;
        const int32_t character = utf8_next(&text);

        if (character < 0x20 || (character >= 0x7f && character < 0xa0))
            buffer_format(buffer, "\\x%02x", character == UTF8_INVALID ? (unsigned char)*start : (unsigned)character);
        else
            buffer_add(buffer, start, (size_t)(text - start));
    }
}
