#include "base/names.h"

int names_find(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (same_name(names[i], name))
            return i;
    return -1;
}
