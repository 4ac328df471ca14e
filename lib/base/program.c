#include "base/program.h"

#include "base/buffer.h"

#include <stdlib.h>
#include <unistd.h>

/* POSIX has no way to ask where a program is, so look as the shell did. */
static char *find_program(const char *argv0)
{
    const char *folders = strchr(argv0, '/') ? NULL : getenv("PATH");
    Buffer path = {0};
    char *found = folders ? NULL : realpath(argv0, NULL);

    while (folders && !found) {
        const int length = (int)strcspn(folders, ":");
        path.length = 0;
        buffer_format(&path, "%.*s%s%s", length, folders, length ? "/" : "", argv0);
        found = access(buffer_text(&path), X_OK) == 0 ? realpath(buffer_text(&path), NULL) : NULL;
        folders = folders[length] ? folders + length + 1 : NULL;
    }
    buffer_free(&path);
    return found;
}

char *installed_path(const char *argv0, const char *relative)
{
    char *program = find_program(argv0);
    Buffer path = {0};

    if (!program)
        return NULL;
    /* Take off the program's own name, and then bin. */
    for (int i = 0; i < 2 && strrchr(program, '/'); i++)
        *strrchr(program, '/') = '\0';
    buffer_format(&path, "%s/%s", program, relative);
    free(program);
    return path.bytes;
}
