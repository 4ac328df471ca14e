/* Where the player's files are. */
#pragma once

#include "base/error.h"

enum { PATH_SIZE = 4096 };

#define SETTINGS_FILE "config.json"

typedef struct {
    char text[PATH_SIZE];
} FilePath;

/* `relative` under the player's data folder, or the settings folder. Neither needs to exist yet. */
bool data_path(const char *relative, FilePath *path, Error *error);
bool config_path(const char *relative, FilePath *path, Error *error);

/* As data_path(), whatever DX_HOME says. */
bool usual_data_path(const char *relative, FilePath *path, Error *error);

bool path_join(const char *folder, const char *name, FilePath *path, Error *error);
