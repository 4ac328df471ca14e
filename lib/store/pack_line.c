#include "store/pack_line.h"

#include "base/hash.h"
#include "store/base64.h"
#include "store/mail.h"
#include "json/document.h"

#define ANY_VERSION "dxpack"

enum { CHECKSUM_DIGITS = 8 };

/* bzip2 starts with a signature, and has a checksum of the contents by its 14th byte. */
enum { SIGNATURE_DIGITS = 4, IDENTIFYING_DIGITS = 18 };

static HashText checksum(const char *line, size_t length)
{
    HashText sum = hash_text(hash_bytes(line, length, 0));

    sum.text[CHECKSUM_DIGITS] = '\0';
    return sum;
}

void pack_line_write(Bytes bytes, Buffer *out)
{
    const size_t start = out->length;

    buffer_add_text(out, PACK_MARK);
    base64_encode(bytes, out);
    const HashText sum = checksum(out->bytes + start, out->length - start);

    buffer_format(out, ":%s\n", sum.text);
}

static const char *find_mark(const char *text)
{
    for (text = strstr(text, ANY_VERSION); text; text = strstr(text + 1, ANY_VERSION)) {
        const char *version = text + strlen(ANY_VERSION);
        const size_t digits = strspn(version, "0123456789");

        if (digits && version[digits] == ':')
            return text;
    }
    return NULL;
}

bool pack_line_is_in(Bytes text)
{
    Buffer line = mail_unwrap(text);
    const bool found = find_mark(buffer_text(&line));

    buffer_free(&line);
    return found;
}

/* The length of the line that starts at this mark, or 0 if it is not sound. */
static size_t sound_length(const char *mark, Error *error)
{
    if (strncmp(mark, PACK_MARK, strlen(PACK_MARK)) != 0)
        return fail(error, "this pack is %s: this one reads those that start with %s", NEWER_RELEASE, PACK_MARK);
    const size_t length = strlen(PACK_MARK) + base64_span(mark + strlen(PACK_MARK));
    const char *end = mark + length;

    if (strnlen(end, CHECKSUM_DIGITS + 1) <= CHECKSUM_DIGITS)
        return fail(error, "the pack is cut short: it ends with a colon and %d more characters", CHECKSUM_DIGITS);
    if (*end != ':' || strncmp(end + 1, checksum(mark, length).text, CHECKSUM_DIGITS) != 0)
        return fail(error, "the pack does not match its checksum: a part was lost or changed, so copy it again");
    return length;
}

/*
 * A mail may speak of the mark, and repeat the pack in HTML that breaks it up. But a damaged pack of another run may
 * be the one that was meant, and is not passed over.
 */
static bool is_other_pack(const char *mark, const char *pack, size_t length)
{
    Error ignored;

    if (strncmp(mark, PACK_MARK, strlen(PACK_MARK)) != 0)
        return true;
    if (sound_length(mark, &ignored))
        return strncmp(mark, pack, length + 1) != 0;
    const size_t unbroken = base64_span(mark + strlen(PACK_MARK));
    const size_t compared = unbroken < IDENTIFYING_DIGITS ? unbroken : IDENTIFYING_DIGITS;

    return strncmp(mark, pack, strlen(PACK_MARK) + SIGNATURE_DIGITS) == 0 &&
           strncmp(mark, pack, strlen(PACK_MARK) + compared) != 0;
}

static bool read_line(const char *line, Buffer *bytes, Error *error)
{
    const char *pack = find_mark(line);
    size_t length = 0;

    if (!pack)
        return fail(error, "there is no pack here");
    while (pack && !(length = sound_length(pack, error)))
        pack = find_mark(pack + 1);
    if (!pack)
        return false;
    for (const char *mark = find_mark(line); mark; mark = find_mark(mark + 1))
        if (is_other_pack(mark, pack, length))
            return fail(error, "there is more than one pack here: give each a file of its own");
    base64_decode(pack + strlen(PACK_MARK), bytes);
    return true;
}

bool pack_line_read(Bytes text, Buffer *bytes, Error *error)
{
    if (text.length > MAX_PACK_TEXT_BYTES)
        return fail(error, "a pack, with the text round it, holds at most %d MiB", MAX_PACK_TEXT_BYTES >> 20);
    Buffer line = mail_unwrap(text);
    const bool read = read_line(buffer_text(&line), bytes, error);

    buffer_free(&line);
    return read;
}
