#include "store/armor.h"

#include "base/hash.h"
#include "json/document.h"

#define ANY_VERSION "dxpack"

/* None of them means anything to a shell, or to the markup of a chat. */
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum { DIGIT_BITS = 6, BYTE_BITS = 8, CHECKSUM_DIGITS = 8 };

static HashText checksum(const char *line, size_t length)
{
    HashText sum = hash_text(hash_bytes(line, length, 0));

    sum.text[CHECKSUM_DIGITS] = '\0';
    return sum;
}

void armor_write(Bytes bytes, Buffer *out)
{
    const size_t start = out->length;
    unsigned bits = 0;
    int count = 0;

    buffer_add_text(out, ARMOR_MARK);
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

/* Without what mail adds: spaces of any kind, line ends, the signs of quoting, and the = of a soft line break. */
static Buffer unwrapped(Bytes text)
{
    Buffer line = {0};

    for (size_t i = 0; i < text.length; i++)
        if (text.bytes[i] > ' ' && text.bytes[i] <= '~' && !strchr(">|=", text.bytes[i]))
            buffer_add_char(&line, text.bytes[i]);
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

bool armor_is_in(Bytes text)
{
    Buffer line = unwrapped(text);
    const bool found = find_mark(buffer_text(&line));

    buffer_free(&line);
    return found;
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

static bool read_line(const char *line, Buffer *bytes, Error *error)
{
    if (!line)
        return fail(error, "there is no pack here");
    if (strncmp(line, ARMOR_MARK, strlen(ARMOR_MARK)) != 0)
        return fail(error, "this pack is %s: this one reads those that start with %s", NEWER_RELEASE, ARMOR_MARK);
    const char *digits = line + strlen(ARMOR_MARK);
    const char *end = digits + strspn(digits, DIGITS);

    if (find_mark(digits))
        return fail(error, "there is more than one pack here: give each a file of its own");
    if (strlen(end) <= CHECKSUM_DIGITS)
        return fail(error, "the pack is cut short: it ends with a colon and %d more characters", CHECKSUM_DIGITS);
    if (*end != ':' || strncmp(end + 1, checksum(line, (size_t)(end - line)).text, CHECKSUM_DIGITS) != 0)
        return fail(error, "the pack does not match its checksum: a part was lost or changed, so copy it again");
    decode(digits, end, bytes);
    return true;
}

bool armor_read(Bytes text, Buffer *bytes, Error *error)
{
    if (text.length > MAX_ARMOR_BYTES)
        return fail(error, "a pack, with the text round it, holds at most %d MiB", MAX_ARMOR_BYTES >> 20);
    Buffer line = unwrapped(text);
    const bool read = read_line(find_mark(buffer_text(&line)), bytes, error);

    buffer_free(&line);
    return read;
}
