#pragma once

#include <stdbool.h>

/* `runs` ends with NULL, and `seed` may be NULL. It ends the program if a run cannot be read at all. */
void board_print(const char *const *runs, const char *seed, bool as_json);
