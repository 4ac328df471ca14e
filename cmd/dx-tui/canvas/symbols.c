#include "dx-tui/canvas/symbols.h"

#include "text/language.h"

#include <wchar.h>

const char *const SYMBOL_SET_NAMES[] = {SYMBOL_SETS(AS_NAME) NULL};

static SymbolSet chosen;
static bool wide;

void symbols_choose(SymbolSet set)
{
    chosen = set;
}

void symbols_found_wide(void)
{
    wide = true;
}

int32_t symbol(int32_t unicode, char ascii)
{
    if (chosen == SYMBOLS_ASCII || (chosen == SYMBOLS_AUTO && wide) || !language_has_unicode())
        return ascii;
    return unicode;
}

int32_t symbol_of_text(int32_t character)
{
    static const wchar_t AMBIGUOUS[] = L"“”‘’·…—–×";
    static const char ASCII[] = "\"\"''..--x";
    const wchar_t *found = character > '~' ? wcschr(AMBIGUOUS, (wchar_t)character) : NULL;

    return found ? symbol(character, ASCII[found - AMBIGUOUS]) : character;
}
