#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void *allocate(size_t size)
{
    void *memory = calloc(1, size ? size : 1);

    if (!memory)
        abort();
    return memory;
}

void *reallocate(void *memory, size_t size)
{
    void *moved = realloc(memory, size ? size : 1);

    if (!moved)
        abort();
    return moved;
}

char *copy_text(const char *text)
{
    char *copy = strdup(text);

    if (!copy)
        abort();
    return copy;
}

void buffer_grow(Buffer *buffer, size_t extra)
{
    buffer->capacity = (buffer->length + extra) / 2 * 3 + 256;
    buffer->bytes = reallocate(buffer->bytes, buffer->capacity);
}

void buffer_add_number(Buffer *buffer, int64_t number)
{
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;

    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    buffer_reserve(buffer, sizeof digits + 1);
    char *end = buffer->bytes + buffer->length;
    if (number < 0)
        *end++ = '-';
    while (start < sizeof digits)
        *end++ = digits[start++];
    buffer->length = (size_t)(end - buffer->bytes);
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    buffer_reserve(buffer, length);
    va_start(arguments, format);
    vsnprintf(buffer->bytes + buffer->length, length + 1, format, arguments);
    va_end(arguments);
    buffer->length += length;
}

const char *buffer_text(Buffer *buffer)
{
    buffer_reserve(buffer, 0);
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
