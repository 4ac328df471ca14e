#include "base/color.h"

#include <stdlib.h>
#include <string.h>

enum { DIGITS = 6 };

Color color_parse(const char *text)
{
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != DIGITS || text[DIGITS + 1])
        return NO_COLOR;
    return RGB((int)strtol(text + 1, NULL, 16));
}
