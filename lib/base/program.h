#pragma once

/* The path of `relative` under the prefix that the program is installed in, or NULL. The caller frees it. */
char *installed_path(const char *argv0, const char *relative);
