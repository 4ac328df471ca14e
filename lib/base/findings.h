/* Errors and warnings, gathered so that one pass can report them all. A zeroed Findings is empty and ready. */
#pragma once

#include "base/error.h"

enum { MAX_FINDINGS = 1000 };

typedef struct {
    bool warning;
    char path[sizeof(((Error *)0)->path)];
    char *text;
    char *file; /* NULL until it is placed, and for a text that names its own place */
    long line;
} Finding;

typedef struct {
    Finding *list;
    int count;
    int errors, omitted; /* both count those past MAX_FINDINGS */
} Findings;

void findings_add(Findings *findings, const Error *error);
void findings_insert(Findings *findings, int index, const Error *error);
void findings_warn(Findings *findings, const char *path, const char *format, ...) PRINTF_LIKE(3);
void findings_remove(Findings *findings, int index);
void findings_free(Findings *findings);

/* Puts an outer step in front of the path of each from `first` on. */
void findings_blame(Findings *findings, int first, const char *step);

/* True if there is an error at this path, or within it. */
bool findings_have_error_in(const Findings *findings, const char *path);

/* "FILE:LINE: PATH: text", with "warning: " before the path of one. A line of 0 is left out. */
Error finding_message(const Finding *finding);

/* Gives the first error, which there must be. Returns false. */
bool findings_fail(const Findings *findings, Error *error);
