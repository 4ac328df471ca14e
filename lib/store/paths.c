#include "store/paths.h"

#include <stdio.h>
#include <stdlib.h>

bool path_join(const char *folder, const char *name, FilePath *path, Error *error)
{
    FilePath joined;

    if (snprintf(joined.text, sizeof joined.text, "%s/%s", folder, name) >= (int)sizeof joined.text)
        return fail(error, "%.100s...: a path holds at most %d bytes", folder, PATH_SIZE - 1);
    *path = joined;
    return true;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);

    return value && *value ? value : NULL;
}

static bool xdg_path(const char *name, const char *under_home, const char *relative, FilePath *path, Error *error)
{
    const char *base = variable(name);

    /* The XDG specification says to ignore a relative path. */
    if (base && *base != '/')
        base = NULL;
    if (!base && !variable("HOME"))
        return fail(error, "neither %s, as an absolute path, nor HOME is set", name);
    return path_join(base ? base : variable("HOME"), base ? "dx" : under_home, path, error) &&
           path_join(path->text, relative, path, error);
}

bool usual_data_path(const char *relative, FilePath *path, Error *error)
{
    return xdg_path("XDG_DATA_HOME", ".local/share/dx", relative, path, error);
}

bool data_path(const char *relative, FilePath *path, Error *error)
{
    if (variable("DX_HOME"))
        return path_join(variable("DX_HOME"), relative, path, error);
    return usual_data_path(relative, path, error);
}

bool config_path(const char *relative, FilePath *path, Error *error)
{
    return xdg_path("XDG_CONFIG_HOME", ".config/dx", relative, path, error);
}
