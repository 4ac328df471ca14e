/* What a list of games shows of each, read without loading its rules. */
#pragma once

#include "base/buffer.h"

/* One line, for a name that rules_locate() finds. Of a file that cannot be read it has only the name. */
void heading_write(const char *name, const char *const *folders, Buffer *out);
