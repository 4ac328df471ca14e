/* Every golden folder under some paths, reported as TAP. */
#pragma once

#include "base/error.h"

/* `paths` ends with NULL. It ends the program if one holds no golden folder. */
Status suite_run(char *const *paths, bool blesses);
