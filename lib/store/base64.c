#include "store/base64.h"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum { DIGIT_BITS = 6, BYTE_BITS = 8 };

void base64_encode(Bytes bytes, Buffer *out)
{
    unsigned bits = 0;
    int count = 0;

    for (size_t i = 0; i < bytes.length; i++) {
        bits = bits << BYTE_BITS | (unsigned char)bytes.bytes[i];
        for (count += BYTE_BITS; count >= DIGIT_BITS; count -= DIGIT_BITS)
            buffer_add_char(out, DIGITS[bits >> (count - DIGIT_BITS) & 63U]);
    }
    if (count)
        buffer_add_char(out, DIGITS[bits << (DIGIT_BITS - count) & 63U]);
}

size_t base64_span(const char *text)
{
    return strspn(text, DIGITS);
}

void base64_decode(const char *text, Buffer *bytes)
{
    const char *end = text + base64_span(text);
    unsigned bits = 0;

    for (int count = 0; text < end; text++) {
        bits = bits << DIGIT_BITS | (unsigned)(strchr(DIGITS, *text) - DIGITS);
        count += DIGIT_BITS;
        if (count >= BYTE_BITS) {
            count -= BYTE_BITS;
            buffer_add_char(bytes, (char)(bits >> count));
        }
    }
}
