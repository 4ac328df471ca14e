#include "base/error.h"

#include <errno.h>
#include <libintl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void describe(Error *error, Status status, const char *path, const char *format, va_list arguments)
{
    error->status = status;
    snprintf(error->path, sizeof error->path, "%s", path);
    vsnprintf(error->text, sizeof error->text, gettext(format), arguments);
}

bool fail(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(error, STATUS_BAD_INPUT, "", format, arguments);
    va_end(arguments);
    return false;
}

bool fail_at(Error *error, const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(error, STATUS_BAD_INPUT, path, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_check(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(error, STATUS_FAILED, "", format, arguments);
    va_end(arguments);
    return false;
}

bool fail_system(Error *error, Status status, const char *name, const char *verb)
{
    fail(error, "%s: cannot %s: %s", name, gettext(verb), strerror(errno));
    error->status = status;
    return false;
}

bool blame(Error *error, const char *format, ...)
{
    const Error inner = *error;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error->path, sizeof error->path, format, arguments);
    va_end(arguments);
    const size_t length = strlen(error->path);
    snprintf(error->path + length, sizeof error->path - length, "%.*s", (int)(sizeof error->path - length - 1),
             inner.path);
    return false;
}

bool blame_place(Error *error, const char *file, long line)
{
    const Error inner = *error;

    fail(error, "%s:%ld: %s%s%s", file, line, inner.path, inner.path[0] ? ": " : "", inner.text);
    error->status = inner.status;
    return false;
}

bool error_append(Error *error, const char *format, ...)
{
    const size_t length = strlen(error->text);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error->text + length, sizeof error->text - length, gettext(format), arguments);
    va_end(arguments);
    return false;
}

bool error_list(Error *error, const char *lead, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        error_append(error, "%s %s", i ? "," : lead, names[i]);
    return false;
}
