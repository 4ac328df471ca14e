/* Slips that leave a folder playing, but testing less than its author thinks. Each adds a line to `warnings`. */
#pragma once

#include "base/buffer.h"

void warn_of_misnamed_files(const char *folder, Buffer *warnings);

/* A filter may hide them. */
void warn_of_refusals(const Buffer *states, Buffer *warnings);
