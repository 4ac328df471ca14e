/* An input method for Chinese, Japanese or Korean turns keys into characters that no action is bound to. */
#pragma once

#include "dx-tui/canvas/canvas.h"
#include "dx-tui/input/keys.h"

/* False for a key that the settings bind, whatever it is. */
bool key_is_from_input_method(const Keymap *keymap, int key);

/* Over the last row. */
void draw_input_method_hint(Canvas *canvas);

/* The ASCII that was meant by a full-width letter or a Chinese mark; else the character itself. */
int32_t character_narrowed(int32_t character);
