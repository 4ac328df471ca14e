/* Running another program to its end. Its input and output pass through files, so neither side can block the other. */
#pragma once

#include "base/buffer.h"

#include <stdio.h>

enum { STATUS_CANNOT_RUN = 126, STATUS_NOT_FOUND = 127 };

typedef struct {
    const char *const *arguments; /* ends with NULL */
    const char *folder;           /* NULL for this one */
    const char *language;         /* if given, the user's locale and settings are kept out; "" is no language */
    const Buffer *input;
    Buffer *output, *errors; /* added to; they may be the same */
} Process;

/* The status, as a shell would give it. */
int process_run(const Process *process);

/* A file with no name, which a program that is run meanwhile can open by its path. */
typedef struct {
    FILE *file;
    char path[32];
} ScratchFile;

ScratchFile scratch_open(const Buffer *contents);

/* The list ends with NULL, and is the caller's to free. */
typedef struct {
    const char **list;
    size_t count;
} Arguments;

void add_argument(Arguments *arguments, const char *argument);
