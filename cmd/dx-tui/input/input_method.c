#include "dx-tui/input/input_method.h"

#include "dx-tui/canvas/pen.h"

enum { FIRST_FULL_WIDTH = 0xff01, LAST_FULL_WIDTH = 0xff5e };

bool key_is_from_input_method(const Keymap *keymap, int key)
{
    /* Curly quotes and the ellipsis; CJK marks, kana and Han; Hangul; full-width forms; rarer Han. */
    static const int RANGES[][2] = {
        {0x2014, 0x2026}, {0x2e80, 0x9fff}, {0xac00, 0xd7af}, {0xff00, 0xffef}, {0x20000, 0x3ffff}};

    for (int i = 0; i < COUNT_OF(RANGES); i++)
        if (key >= RANGES[i][0] && key <= RANGES[i][1])
            return keymap_action(keymap, key) == DO_NOTHING;
    return false;
}

void draw_input_method_hint(Canvas *canvas)
{
    const Rect row = {0, canvas->size.height - 1, canvas->size.width, 1};
    Pen pen = pen_in(canvas, row);

    pen_repeat(&pen, PLAIN, ' ', row.w);
    pen = pen_in(canvas, row);
    pen_write(&pen, YELLOW | BOLD, _("An input method is taking your keys: turn it off to play."));
}

int32_t character_narrowed(int32_t character)
{
    static const int32_t MARKS[][2] = {{0x3000, ' '}, {0x3001, ','}, {0x3002, '.'}, {0x300b, '>'}};

    if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH)
        return character - FIRST_FULL_WIDTH + '!';
    for (int i = 0; i < COUNT_OF(MARKS); i++)
        if (character == MARKS[i][0])
            return MARKS[i][1];
    return character;
}
