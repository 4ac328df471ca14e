#include "text/lines.h"

#include "base/utf8.h"
#include "text/chinese.h"

#include <limits.h>
#include <stdarg.h>
#include <wchar.h>

void lines_add_choice(Lines *lines, int key, Style style, const char *text)
{
    if (lines->count == lines->capacity) {
        lines->capacity = 2 * lines->capacity + 1;
        lines->list = reallocate(lines->list, (size_t)lines->capacity * sizeof(Line));
    }
    lines->list[lines->count++] = (Line){copy_text(text), style, key, key};
}

void lines_add(Lines *lines, Style style, const char *text)
{
    lines_add_choice(lines, 0, style, text);
}

void lines_add_row(Lines *lines, int key, Style style, ...)
{
    Buffer row = {0};
    va_list cells;

    va_start(cells, style);
    for (const char *cell = va_arg(cells, const char *); cell; cell = va_arg(cells, const char *))
        buffer_format(&row, "%s\t", cell);
    va_end(cells);
    row.length -= row.length > 0;
    lines_add_choice(lines, key, style, buffer_text(&row));
    buffer_free(&row);
}

void lines_add_heading(Lines *lines, const char *text)
{
    if (lines->count)
        lines_add(lines, PLAIN, "");
    lines_add(lines, BOLD, text);
}

void lines_free(Lines *lines)
{
    for (int i = 0; i < lines->count; i++)
        free(lines->list[i].text);
    free(lines->list);
    *lines = (Lines){0};
}

void print_character(int32_t character, FILE *file)
{
    char bytes[MB_LEN_MAX];
    const size_t length = wcrtomb(bytes, (wchar_t)character, NULL);

    if (length == (size_t)-1)
        fputc('?', file);
    else
        fwrite(bytes, 1, length, file);
}

static void add_cells(Buffer *out, const char *text)
{
    text += strspn(text, "\t");
    for (int column = 0; *text; text++)
        if (*text != '\t')
            buffer_add_char(out, *text);
        else if (text[1] && text[1] != '\t')
            buffer_add_text(out, column++ ? _(", ") : _(": "));
}

static int printed_width(int32_t character)
{
    const int width = wcwidth((wchar_t)character);

    return width < 0 ? 1 : width;
}

/* Of the closing punctuation that the text starts with. */
static int closing_width(const char *text)
{
    int width = 0;

    while (*text) {
        const int32_t character = utf8_next(&text);

        if (!chinese_is_closing(character))
            break;
        width += printed_width(character);
    }
    return width;
}

void line_print(const char *lead, const char *text, int columns, FILE *file)
{
    Buffer line = {0};
    int used = 0;

    buffer_add_text(&line, lead);
    add_cells(&line, text);
    for (const char *rest = buffer_text(&line); *rest;) {
        const int32_t character = utf8_next(&rest);
        const int width = printed_width(character);

        if (columns && used + width > columns) {
            used = 0;
        } else if (columns && used && !chinese_is_closing(character) && used + width + closing_width(rest) > columns) {
            fputc('\n', file);
            used = 0;
        }
        print_character(character, file);
        used += width;
    }
    fputc('\n', file);
    buffer_free(&line);
}

void lines_print(const Lines *lines, FILE *file)
{
    for (int i = 0; i < lines->count; i++)
        line_print("", lines->list[i].text, 0, file);
}

int lines_count_choices(const Lines *lines)
{
    int count = 0;

    for (int i = 0; i < lines->count; i++)
        count += lines->list[i].key != 0;
    return count;
}
