/* A golden folder with a file named screen expects the last screen, in each language and at two sizes. */
#pragma once

#include "golden.h"

/* Adds them to played->output. */
bool screens_draw(const char *folder, const Buffer *states, Played *played, Error *error);
