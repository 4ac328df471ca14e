#include "store/pack_line.h"

#include "base/hash.h"
#include "json/document.h"

#include <strings.h>

#define ANY_VERSION "dxpack"

/* None of them means anything to a shell, or to the markup of a chat. */
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum { DIGIT_BITS = 6, BYTE_BITS = 8, CHECKSUM_DIGITS = 8 };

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
    unsigned bits = 0;
    int count = 0;

    buffer_add_text(out, PACK_MARK);
    for (size_t i = 0; i < bytes.length; i++) {
        bits = bits << BYTE_BITS | (unsigned char)bytes.bytes[i];
        for (count += BYTE_BITS; count >= DIGIT_BITS; count -= DIGIT_BITS)
            buffer_add_char(out, DIGITS[bits >> (count - DIGIT_BITS) & 63U]);
    }
    if (count)
        buffer_add_char(out, DIGITS[bits << (DIGIT_BITS - count) & 63U]);
    const HashText sum = checksum(out->bytes + start, out->length - start);

    buffer_format(out, ":%s\n", sum.text);
}

static void decode(const char *digits, const char *end, Buffer *bytes)
{
    unsigned bits = 0;

    for (int count = 0; digits < end; digits++) {
        bits = bits << DIGIT_BITS | (unsigned)(strchr(DIGITS, *digits) - DIGITS);
        count += DIGIT_BITS;
        if (count >= BYTE_BITS) {
            count -= BYTE_BITS;
            buffer_add_char(bytes, (char)(bits >> count));
        }
    }
}

/* Without what mail adds: spaces of any kind, line ends, the signs of quoting, and the = of a soft line break. */
static void add_unwrapped(Bytes text, Buffer *line)
{
    for (size_t i = 0; i < text.length; i++)
        if (text.bytes[i] > ' ' && text.bytes[i] <= '~' && !strchr(">|=", text.bytes[i]))
            buffer_add_char(line, text.bytes[i]);
}

/* A part of a mail in base64 starts after the blank line that ends its headers, and ends at the next boundary. */
static void add_base64_part(Source *mail, Buffer *line)
{
    Buffer digits = {0};
    Buffer part = {0};
    Error ignored;
    char *text = NULL;
    size_t length = 0;

    while (source_line(mail, MAX_DOCUMENT_BYTES, &text, &length, &ignored) == READ_OK && length)
        continue;
    while (source_line(mail, MAX_DOCUMENT_BYTES, &text, &length, &ignored) == READ_OK && strspn(text, DIGITS))
        buffer_add(&digits, text, strspn(text, DIGITS));
    const char *start = buffer_text(&digits);

    decode(start, start + digits.length, &part);
    add_unwrapped((Bytes){part.bytes, part.length}, line);
    buffer_free(&digits);
    buffer_free(&part);
}

/* The text as one line, followed by whatever it holds in base64, if it is a mail. */
static Buffer unwrapped(Bytes text)
{
    static const char HEADER[] = "Content-Transfer-Encoding: base64";
    Source mail = source_of_text("", text.bytes, text.length);
    Buffer line = {0};
    Error ignored;
    char *header = NULL;
    size_t length = 0;

    add_unwrapped(text, &line);
    while (source_line(&mail, MAX_DOCUMENT_BYTES, &header, &length, &ignored) == READ_OK)
        if (strncasecmp(header, HEADER, strlen(HEADER)) == 0)
            add_base64_part(&mail, &line);
    source_close(&mail);
    return line;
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
    Buffer line = unwrapped(text);
    const bool found = find_mark(buffer_text(&line));

    buffer_free(&line);
    return found;
}

/* The length of the line that starts at this mark, or 0 if it is not sound. */
static size_t sound_length(const char *mark, Error *error)
{
    if (strncmp(mark, PACK_MARK, strlen(PACK_MARK)) != 0)
        return fail(error, "this pack is %s: this one reads those that start with %s", NEWER_RELEASE, PACK_MARK);
    const size_t length = strlen(PACK_MARK) + strspn(mark + strlen(PACK_MARK), DIGITS);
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
    return strncmp(mark, pack, strlen(PACK_MARK) + SIGNATURE_DIGITS) == 0 &&
           strncmp(mark, pack, strlen(PACK_MARK) + IDENTIFYING_DIGITS) != 0;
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
    decode(pack + strlen(PACK_MARK), pack + length, bytes);
    return true;
}

bool pack_line_read(Bytes text, Buffer *bytes, Error *error)
{
    if (text.length > MAX_PACK_TEXT_BYTES)
        return fail(error, "a pack, with the text round it, holds at most %d MiB", MAX_PACK_TEXT_BYTES >> 20);
    Buffer line = unwrapped(text);
    const bool read = read_line(buffer_text(&line), bytes, error);

    buffer_free(&line);
    return read;
}
