#include "json/source.h"

#include "base/seed.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "base/utf8.h"

enum { READ_SIZE = 65536 };

Source source_of_fd(int fd, const char *name)
{
    Source source = {.name = name, .fd = fd, .line = 1};

    buffer_reserve(&source.held, 0);
    return source;
}

Source source_of_text(const char *name, const char *text, size_t length)
{
    Source source = source_of_fd(-1, name);

    buffer_add(&source.held, text, length);
    source.ended = true;
    return source;
}

bool source_open(Source *source, const char *path, Error *error)
{
    static const char DESCRIPTORS[] = "/dev/fd/";
    uint64_t number = 0;

    /* As in awk, /dev/fd/N works even where the system has no such files. */
    if (strcmp(path, "-") == 0)
        *source = source_of_fd(STDIN_FILENO, "stdin");
    else if (strncmp(path, DESCRIPTORS, strlen(DESCRIPTORS)) == 0 &&
             parse_digits(path + strlen(DESCRIPTORS), &number) && number < INT_MAX)
        *source = source_of_fd((int)number, path);
    else
        *source = source_of_fd(open(path, O_RDONLY | O_CLOEXEC), path);
    if (source->fd >= 0)
        return true;
    fail_system(error, STATUS_BAD_INPUT, path, "open");
    source_close(source);
    return false;
}

void source_close(Source *source)
{
    if (source->fd > STDERR_FILENO)
        close(source->fd);
    source->fd = -1;
    buffer_free(&source->held);
}

bool source_seek(Source *source, int64_t offset, long line, Error *error)
{
    if (lseek(source->fd, (off_t)offset, SEEK_SET) < 0)
        return fail_system(error, STATUS_BAD_INPUT, source->name, "seek");
    source->held.length = source->next = 0;
    source->ended = source->discarding = source->after_cr = false;
    source->offset = offset;
    source->line = line;
    return true;
}

ReadResult source_fill(Source *source, Error *error)
{
    Buffer *held = &source->held;
    ssize_t count = 0;

    if (source->ended)
        return READ_END;
    held->length = source_waiting(source);
    if (source->next)
        memmove(held->bytes, held->bytes + source->next, held->length);
    source->next = 0;
    buffer_reserve(held, READ_SIZE);
    if (source->before_wait)
        source->before_wait();
    do
        count = read(source->fd, held->bytes + held->length, READ_SIZE);
    while (count < 0 && errno == EINTR);
    if (count < 0) {
        fail_system(error, STATUS_BAD_INPUT, source->name, "read");
        return READ_FAILED;
    }
    held->length += (size_t)count;
    source->ended = count == 0;
    return source->ended ? READ_END : READ_OK;
}

long count_line_ends(const char *text, const char *end, bool after_cr)
{
    long count = 0;

    for (; text < end; text++) {
        count += *text == '\r' || (*text == '\n' && !after_cr);
        after_cr = *text == '\r';
    }
    return count;
}

void source_skip(Source *source, size_t count)
{
    const char *start = source->held.bytes + source->next;

    source->line += count_line_ends(start, start + count, source->after_cr);
    source->after_cr = count ? start[count - 1] == '\r' : source->after_cr;
    source->next += count;
    source->offset += (int64_t)count;
}

/* Files joined by cat carry a mark at the start of each part, so any line or document may have one. */
static const char MARK[] = UTF8_MARK;

bool source_skip_mark(Source *source, Error *error)
{
    ReadResult result = READ_OK;

    if (!source_waiting(source) || source->held.bytes[source->next] != MARK[0])
        return true;
    while (source_waiting(source) < strlen(MARK) && result == READ_OK)
        result = source_fill(source, error);
    if (result == READ_OK && memcmp(source->held.bytes + source->next, MARK, strlen(MARK)) == 0)
        source_skip(source, strlen(MARK));
    return result != READ_FAILED;
}

static const char *find_line_end(const char *text, size_t length)
{
    const char *lf = memchr(text, '\n', length);
    const char *cr = memchr(text, '\r', lf ? (size_t)(lf - text) : length);

    return cr ? cr : lf;
}

/* A line is answered at its CR, for no LF may ever follow. So the LF of a pair can turn up later, by itself. */
static bool next_is_paired_lf(const Source *source)
{
    return source->after_cr && source_waiting(source) && source->held.bytes[source->next] == '\n';
}

bool source_has_line(const Source *source)
{
    const size_t late = next_is_paired_lf(source);

    return source->ended || find_line_end(source->held.bytes + source->next + late, source_waiting(source) - late);
}

/* Waits for a whole line, or more than `limit` bytes of one, and gives its length without its ending. */
static ReadResult await_line(Source *source, size_t limit, size_t *length, Error *error)
{
    for (*length = 0;;) {
        if (next_is_paired_lf(source))
            source_skip(source, 1);
        const char *start = source->held.bytes + source->next;
        const char *end = find_line_end(start + *length, source_waiting(source) - *length);

        *length = end ? (size_t)(end - start) : source_waiting(source);
        source->unterminated = !end;
        if (end || *length > limit)
            return READ_OK;
        const ReadResult result = source_fill(source, error);
        if (result != READ_OK)
            return result == READ_END && *length ? READ_OK : result;
    }
}

static bool starts_utf16(const char *text)
{
    return strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0;
}

ReadResult source_line(Source *source, size_t limit, char **text, size_t *length, Error *error)
{
    const bool first = source->offset == 0;

    for (bool tail = true; tail;) {
        const ReadResult result = await_line(source, limit + strlen(MARK), length, error);
        if (result != READ_OK)
            return result;
        const size_t taken = *length + !source->unterminated;

        tail = source->discarding;
        *text = source->held.bytes + source->next;
        source->next += taken;
        source->offset += (int64_t)taken;
        source->line += !tail;
        source->discarding = source->unterminated;
        source->after_cr = !source->unterminated && (*text)[*length] == '\r';
        if (next_is_paired_lf(source))
            source_skip(source, 1);
    }
    (*text)[*length] = '\0';
    if (first && starts_utf16(*text)) {
        fail(error, "this is not UTF-8 text: save the file as UTF-8");
        blame_place(error, source->name, 1);
        return READ_FAILED;
    }
    if (strncmp(*text, MARK, strlen(MARK)) == 0) {
        *text += strlen(MARK);
        *length -= strlen(MARK);
    }
    return *length > limit ? READ_TOO_LONG : READ_OK;
}
