/* The files of a golden folder. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

bool folder_has(const char *folder, const char *name);

/* Drops what editors add and remove at will: spaces at the end of a line, and blank lines at the end of all. */
void trim_lines(Buffer *lines);

/* As whole, trimmed lines that end in LF, with no byte-order mark, however the file was saved. */
bool folder_read_lines(const char *folder, const char *name, Buffer *lines, Error *error);
bool folder_read(const char *folder, const char *name, Buffer *contents, Error *error);
bool folder_write(const char *folder, const char *name, const Buffer *contents, Error *error);

/* The line at *offset with its LF, or none at the end. It moves the offset past it. */
Bytes next_line(const Buffer *lines, size_t *offset);
