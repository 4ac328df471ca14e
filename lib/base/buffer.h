/* Bytes that grow. A zeroed Buffer is empty and ready. */
#pragma once

#include "base/names.h"

#include <stdint.h>
#include <string.h>

typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

/* Bytes that are borrowed. */
typedef struct {
    const char *bytes;
    size_t length;
} Bytes;

/* Every input has a stated limit, so running out of memory is not the input's fault: these abort. */
void *allocate(size_t size);
void *reallocate(void *memory, size_t size);
char *copy_text(const char *text);

void buffer_grow(Buffer *buffer, size_t extra);
void buffer_add_number(Buffer *buffer, int64_t number);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* The contents as a C string, good until the next change. */
const char *buffer_text(Buffer *buffer);
void buffer_free(Buffer *buffer);

static inline void buffer_reserve(Buffer *buffer, size_t extra)
{
    if (buffer->capacity - buffer->length <= extra)
        buffer_grow(buffer, extra);
}

static inline void buffer_add(Buffer *buffer, const void *bytes, size_t length)
{
    buffer_reserve(buffer, length);
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
}

static inline void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

static inline void buffer_add_char(Buffer *buffer, char character)
{
    buffer_add(buffer, &character, 1);
}
