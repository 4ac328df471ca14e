/* A file or a pipe, read a line or a document at a time. It never waits for more than it needs. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdio.h>

/*
 * The limits of a document's text, and of the memory that it takes once parsed: small JSON can swell a hundredfold.
 * What people write has the lowest. Rules within those, with a built-in game under them, fit in the rules' share of a
 * state, a save or a journal's line, and the largest game fits in the rest.
 */
enum {
    MAX_COMMAND_BYTES = 4096,
    MAX_AUTHORED_BYTES = 16 << 20,
    MAX_AUTHORED_TREE_BYTES = 96 << 20,
    MAX_RULES_SHARE_BYTES = 44 << 20,
    MAX_RULES_SHARE_TREE_BYTES = 104 << 20,
    MAX_DOCUMENT_BYTES = 96 << 20,
    MAX_DOCUMENT_TREE_BYTES = 384 << 20,
};

typedef enum { READ_OK, READ_END, READ_TOO_LONG, READ_FAILED } ReadResult;

typedef struct {
    const char *name;
    int fd;                    /* -1 for text in memory */
    void (*before_wait)(void); /* flushes the output, so that a driver has its reply first */
    long line;                 /* of the next byte, from 1 */
    int64_t offset;            /* of the next byte */
    bool authored;             /* people write it, so it has the lower limits */
    bool ended, discarding;
    bool after_cr;     /* the last byte taken was a CR, so an LF that follows ends no further line */
    bool unterminated; /* the last line read had no newline */
    Buffer held;
    size_t next;
} Source;

/* "-" is stdin. */
bool source_open(Source *source, const char *path, Error *error);
Source source_of_fd(int fd, const char *name);
Source source_of_text(const char *name, const char *text, size_t length);
void source_close(Source *source);

/* Moves a regular file to the start of a line. */
bool source_seek(Source *source, int64_t offset, long line, Error *error);

/* Reads more, waiting if need be. Bytes before `next` may be dropped. */
ReadResult source_fill(Source *source, Error *error);
void source_skip(Source *source, size_t count);

/* A line ends with LF, CR LF or CR. */
long count_line_ends(const char *text, const char *end, bool after_cr);

/* Skips a byte-order mark, if one comes next. */
bool source_skip_mark(Source *source, Error *error);

/* True if source_line() would not have to wait. */
bool source_has_line(const Source *source);

/* The next line, less its ending, good until the next read. One over `limit` is reported at once, then passed over. */
ReadResult source_line(Source *source, size_t limit, char **text, size_t *length, Error *error);

static inline size_t source_waiting(const Source *source)
{
    return source->held.length - source->next;
}
