/*
 * Errors travel up as values. Every function here returns false, so that a caller can `return fail(...)`.
 * Formats are looked up in lib/text/programs, and so are English until a program has taken up a language.
 */
#pragma once

#include "base/names.h"

#include <stdbool.h>

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT } Status;

typedef struct {
    Status status;
    char path[256]; /* the JSON path of the field at fault, built from the inside out */
    char text[2048];
} Error;

/* Bad input, or wrong usage. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool fail_at(Error *error, const char *path, const char *format, ...) PRINTF_LIKE(3);

/* A check that did not pass, or a slot in use. */
bool fail_check(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* A system call that failed: "NAME: cannot VERB: what errno says". */
bool fail_system(Error *error, Status status, const char *name, const char *verb);

/* Puts an outer step in front of the path. */
bool blame(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Turns the text into "FILE:LINE: PATH: text". */
bool blame_place(Error *error, const char *file, long line);

bool error_append(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Appends `lead`, and then the names, which end with NULL, with commas between. */
bool error_list(Error *error, const char *lead, const char *const *names);
