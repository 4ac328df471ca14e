/* Whether walls, bars and rules are drawn in Unicode or in ASCII. */
#pragma once

#include "base/names.h"

#include <stdint.h>

#define SYMBOL_SETS(X) X(SYMBOLS_AUTO, "auto") X(SYMBOLS_UNICODE, "unicode") X(SYMBOLS_ASCII, "ascii")
typedef enum { SYMBOL_SETS(AS_ENUM) } SymbolSet;
extern const char *const SYMBOL_SET_NAMES[];

void symbols_choose(SymbolSet set);

/* Many terminals that are set up for Chinese give two cells to a character of ambiguous width, as our symbols are. */
void symbols_found_wide(void);

int32_t symbol(int32_t unicode, char ascii);

/* The character itself; or, where symbols are ASCII, the ASCII form of punctuation that has an ambiguous width. */
int32_t symbol_of_text(int32_t character);
