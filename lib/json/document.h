/* A parsed JSON document that remembers where it came from, so that an error can name its line. */
#pragma once

#include "json/source.h"

#include <jansson.h>
#include <libintl.h>

enum { FORMAT_VERSION = 1 };

/* In the error for a document of a later version, which callers must tell from damage. */
#define NEWER_RELEASE gettext("from a newer release")

#define JSON_SPACES " \t\r\n"

typedef struct {
    json_t *root;
    const char *file;
    long line;
    const char *text; /* lives in the source, until its next read */
    size_t length, tree_bytes;
} Document;

typedef struct {
    long line;    /* of as much of the path as the document has */
    int depth;    /* how many steps that is */
    bool settled; /* it has the whole path, or a list or a plain value on the way, which would replace another */
} Location;

/* The next document, which may spread over many lines. The caller owns `root`. */
ReadResult document_next(Source *source, Document *document, Error *error);

/* The only document in a source. */
bool document_only(Source *source, Document *document, Error *error);

/* The next document, left in the source to be read again. */
ReadResult document_peek(Source *source, Document *document, Error *error);

/* The next line of JSON Lines, blank ones aside. A bad line is consumed too. */
ReadResult document_next_line(Source *source, Document *document, Error *error);
/* Its two halves. The line ends in a NUL, and holds until the source is read again. */
ReadResult document_read_line(Source *source, Bytes *line, Error *error);
bool document_parse_line(const Source *source, Bytes line, Document *document, Error *error);

Location document_locate(const Document *document, const char *path);

/* Puts the file, and the line of the field in error->path, before the error's text. Returns false. */
bool document_blame(const Document *document, Error *error);

/* Checks `type` and `version`, which a file that people write may leave out. */
bool document_check_kind(const json_t *root, const char *type, bool required, Error *error);

/* The same for a format that has had versions up to `latest`. */
bool document_check_versions(const json_t *root, const char *type, bool required, int latest, Error *error);

/* True if these JSON texts have, between them, at most so many bytes, and take at most so much memory to parse. */
bool documents_fit(const Bytes *texts, int count, size_t most_text_bytes, size_t most_tree_bytes);

/* A comment may be any JSON, even what could not be read again once written inside another document. */
void document_drop_unwritable_comments(json_t *json);

/* Compact JSON, as every stored file holds it. */
void document_dump(const json_t *value, Buffer *out);
void document_dump_indented(const json_t *value, Buffer *out);
