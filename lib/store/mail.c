#include "store/mail.h"

#include "store/base64.h"
#include "json/document.h"

#include <strings.h>

static bool is_upper_hex(char character)
{
    return character && strchr("0123456789ABCDEF", character);
}

/* Without spaces of any kind, line ends, the signs of quoting, and the escapes and soft breaks of quoted-printable. */
static void add_unwrapped(Bytes text, Buffer *word)
{
    for (const char *at = text.bytes, *end = at + text.length; at < end; at++) {
        long byte = (unsigned char)*at;

        if (byte == '=' && end - at > 2 && is_upper_hex(at[1]) && is_upper_hex(at[2])) {
            byte = strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        if (byte > ' ' && byte <= '~' && !strchr(">|=", (int)byte))
            buffer_add_char(word, (char)byte);
    }
}

/* NULL at the end. */
static const char *next_line(Source *mail)
{
    Error ignored;
    char *line = NULL;
    size_t length = 0;

    return source_line(mail, MAX_DOCUMENT_BYTES, &line, &length, &ignored) == READ_OK ? line : NULL;
}

static bool announces_base64(const char *line)
{
    static const char HEADER[] = "Content-Transfer-Encoding:";

    if (strncasecmp(line, HEADER, strlen(HEADER)) != 0)
        return false;
    line += strlen(HEADER);
    return strncasecmp(line + strspn(line, " \t"), "base64", strlen("base64")) == 0;
}

/* A part starts after the blank line that ends its headers, and ends at the next boundary. */
static void add_base64_part(Source *mail, Buffer *word)
{
    Buffer digits = {0};
    Buffer part = {0};
    const char *line = NULL;

    while ((line = next_line(mail)) && *line)
        continue;
    while ((line = next_line(mail)) && (base64_span(line) || (!*line && !digits.length)))
        buffer_add(&digits, line, base64_span(line));
    base64_decode(buffer_text(&digits), &part);
    add_unwrapped((Bytes){buffer_text(&part), part.length}, word);
    buffer_free(&digits);
    buffer_free(&part);
}

Buffer mail_unwrap(Bytes text)
{
    Source mail = source_of_text("", text.bytes, text.length);
    Buffer word = {0};

    add_unwrapped(text, &word);
    for (const char *line = next_line(&mail); line; line = next_line(&mail))
        if (announces_base64(line))
            add_base64_part(&mail, &word);
    source_close(&mail);
    return word;
}
