/* The forms that a dumped screen takes. All of them write UTF-8. */
#pragma once

#include "base/buffer.h"
#include "dx-tui/terminal/palette.h"

/* With no display, they write no colours. */
void ansi_write_cells(const Cell *cells, int count, const Display *display, Buffer *out);
void ansi_write_screen(const Canvas *canvas, const Display *display, Buffer *out);

void svg_write(const Canvas *canvas, Display display, Buffer *out);

/* An asciicast, version 2. */
typedef struct {
    int64_t frames;
} Recording;

void cast_write_frame(Recording *recording, const Canvas *before, const Canvas *canvas, Display display, Buffer *out);
void cast_write_end(const Recording *recording, Size size, Buffer *out);
