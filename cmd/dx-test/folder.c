#include "folder.h"

#include "store/files.h"

#include <sys/stat.h>

bool folder_has(const char *folder, const char *name)
{
    struct stat status;
    FilePath path;
    Error ignored;

    return path_join(folder, name, &path, &ignored) && stat(path.text, &status) == 0 && S_ISREG(status.st_mode);
}

bool folder_read(const char *folder, const char *name, Buffer *contents, Error *error)
{
    FilePath path;

    return path_join(folder, name, &path, error) && file_read(path.text, contents, error);
}

void trim_lines(Buffer *lines)
{
    size_t kept = 0;

    for (size_t i = 0; i < lines->length; i++) {
        while (lines->bytes[i] == '\n' && kept && (lines->bytes[kept - 1] == ' ' || lines->bytes[kept - 1] == '\t'))
            kept--;
        lines->bytes[kept++] = lines->bytes[i];
    }
    while (kept && lines->bytes[kept - 1] == '\n' && (kept == 1 || lines->bytes[kept - 2] == '\n'))
        kept--;
    lines->length = kept;
}

bool folder_read_lines(const char *folder, const char *name, Buffer *lines, Error *error)
{
    FilePath path;
    Source source = {.fd = -1};
    ReadResult result =
        path_join(folder, name, &path, error) && source_open(&source, path.text, error) ? READ_OK : READ_FAILED;
    char *text = NULL;
    size_t length = 0;

    while (result == READ_OK && (result = source_line(&source, MAX_DOCUMENT_BYTES, &text, &length, error)) == READ_OK) {
        buffer_add(lines, text, length);
        buffer_add_char(lines, '\n');
    }
    trim_lines(lines);
    if (result == READ_TOO_LONG)
        fail(error, "%s: a line holds at most %d MiB", path.text, MAX_DOCUMENT_BYTES >> 20);
    source_close(&source);
    return result == READ_END;
}

/* Not file_replace(), whose files are private: these are for a repository. */
bool folder_write(const char *folder, const char *name, const Buffer *contents, Error *error)
{
    FilePath path;

    if (!path_join(folder, name, &path, error) || !make_folder_for(path.text, error))
        return false;
    FILE *file = fopen(path.text, "wb");
    const bool written = file && write_all(fileno(file), contents->bytes, contents->length);

    return (file && fclose(file) == 0 && written) || fail_system(error, STATUS_FAILED, path.text, "write");
}

Bytes next_line(const Buffer *lines, size_t *offset)
{
    if (*offset >= lines->length)
        return (Bytes){NULL, 0};
    const char *start = lines->bytes + *offset;
    const char *end = memchr(start, '\n', lines->length - *offset);
    const size_t length = end ? (size_t)(end + 1 - start) : lines->length - *offset;

    *offset += length;
    return (Bytes){start, length};
}
