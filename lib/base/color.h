/* Colours as files write them: #rrggbb. */
#pragma once

/* 0xRRGGBB with COLOR_GIVEN set, so that 0 is no colour and not black. */
typedef int Color;
enum { NO_COLOR = 0, COLOR_GIVEN = 1 << 24 };

#define RGB(hex) (COLOR_GIVEN | (hex))

/* NO_COLOR if the text is anything else. */
Color color_parse(const char *text);
