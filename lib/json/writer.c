#include "json/writer.h"

#include "json/document.h"

static void put_escape(Buffer *out, char character)
{
    static const char PLAIN[] = "\"\\\b\f\n\r\t";
    static const char ESCAPED[] = "\"\\bfnrt";
    const char *known = strchr(PLAIN, character);

    if (known)
        buffer_add(out, (char[]){'\\', ESCAPED[known - PLAIN]}, 2);
    else
        buffer_format(out, "\\u%04X", (unsigned)character);
}

void put_text(Buffer *out, const char *text)
{
    if (!text) {
        put_raw(out, "null");
        return;
    }
    buffer_add_char(out, '"');
    while (*text) {
        const char *start = text;
        while ((unsigned char)*text >= ' ' && *text != '"' && *text != '\\')
            text++;
        buffer_add(out, start, (size_t)(text - start));
        if (*text)
            put_escape(out, *text++);
    }
    buffer_add_text(out, "\",");
}

void put_text_field(Buffer *out, const char *key, const char *text)
{
    put_key(out, key);
    put_text(out, text);
}

void put_decimal(Buffer *out, Amount number, Amount scale)
{
    if (number < 0) {
        buffer_add_char(out, '-');
        number = -number;
    }
    buffer_add_number(out, number / scale);
    if (number % scale)
        buffer_add_char(out, '.');
    for (number %= scale; number; number %= scale) {
        scale /= 10;
        buffer_add_char(out, (char)('0' + number / scale));
    }
    buffer_add_char(out, ',');
}

static void add_quoted_cells(Buffer *out, const char *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (cells[i] == '"' || cells[i] == '\\')
            buffer_add_char(out, '\\');
        buffer_add_char(out, cells[i]);
    }
}

void put_rows(Buffer *out, Size size, const char *cells)
{
    const size_t width = (size_t)size.width;
    const bool plain = !memchr(cells, '"', size_cells(size)) && !memchr(cells, '\\', size_cells(size));

    put_open(out, '[');
    for (int y = 0; y < size.height; y++, cells += width) {
        buffer_add_char(out, '"');
        if (plain)
            buffer_add(out, cells, width);
        else
            add_quoted_cells(out, cells, width);
        buffer_add_text(out, "\",");
    }
    put_close(out, ']');
}

void put_point(Buffer *out, Point point)
{
    put_open(out, '{');
    put_number_field(out, "x", point.x);
    put_number_field(out, "y", point.y);
    put_close(out, '}');
}

void put_header(Buffer *out, const char *type)
{
    put_open(out, '{');
    put_text_field(out, "type", type);
    put_number_field(out, "version", FORMAT_VERSION);
}
