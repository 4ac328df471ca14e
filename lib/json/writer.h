/* A streaming JSON writer for the lines printed at speed. Its bytes are those of jansson's compact form. */
#pragma once

#include "base/amount.h"
#include "base/buffer.h"
#include "grid/point.h"

/* Every value is written with a comma after it, and closing a bracket takes the last one back. */

static inline void put_key(Buffer *out, const char *key)
{
    const size_t length = strlen(key);

    buffer_reserve(out, length + 3);
    char *end = out->bytes + out->length;
    end[0] = '"';
    memcpy(end + 1, key, length + 1);
    end[length + 1] = '"';
    end[length + 2] = ':';
    out->length += length + 3;
}

static inline void put_open(Buffer *out, char bracket)
{
    buffer_add_char(out, bracket);
}

static inline void put_close(Buffer *out, char bracket)
{
    out->length -= out->bytes[out->length - 1] == ',';
    buffer_add(out, (char[]){bracket, ','}, 2);
}

/* Closes the outermost object, and the line. */
static inline void put_end(Buffer *out)
{
    put_close(out, '}');
    out->bytes[out->length - 1] = '\n';
}

static inline void put_number(Buffer *out, Amount number)
{
    buffer_add_number(out, number);
    buffer_add_char(out, ',');
}

static inline void put_number_field(Buffer *out, const char *key, Amount number)
{
    put_key(out, key);
    put_number(out, number);
}

/* A value that is JSON already. */
static inline void put_raw(Buffer *out, const char *json)
{
    buffer_add_text(out, json);
    buffer_add_char(out, ',');
}

static inline void put_bool(Buffer *out, bool value)
{
    put_raw(out, value ? "true" : "false");
}

/* NULL is written as null. */
void put_text(Buffer *out, const char *text);
void put_text_field(Buffer *out, const char *key, const char *text);

/* number / scale, where scale is a power of ten. */
void put_decimal(Buffer *out, Amount number, Amount scale);

/* Rows of printable ASCII. */
void put_rows(Buffer *out, Size size, const char *cells);
void put_point(Buffer *out, Point point);

/* Opens a document, with its type and version. */
void put_header(Buffer *out, const char *type);
