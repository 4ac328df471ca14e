#include "json/syntax_error.h"

#include "base/utf8.h"

/* `end` is just past the last byte that the parser took. */
static const char *cause_of(const Document *document, const char *end, const json_error_t *fault)
{
    const enum json_error_code code = json_error_code(fault);
    const char *last = end > document->text ? end - 1 : end;
    const char *before = last;

    while (before > document->text && strchr(JSON_SPACES, *--before))
        continue;
    if (code == json_error_null_character || code == json_error_null_byte_in_key)
        return gettext("text cannot hold \\u0000");
    if (code == json_error_invalid_utf8 || memchr(document->text, '\0', document->length < 2 ? document->length : 2))
        return gettext("this is not UTF-8 text: save the file as UTF-8");
    if (code == json_error_stack_overflow)
        return gettext("lists and objects lie too deep within each other");
    if (code != json_error_invalid_syntax || last == end)
        return fault->text;
    if ((*last == '}' || *last == ']') && *before == ',')
        return gettext("a comma cannot come before a closing bracket");
    if (strstr(fault->text, "near '/'") || strstr(fault->text, "near '#'"))
        return gettext("JSON has no comments: use a field called \"comment\"");
    if (strstr(fault->text, "near '''") || strstr(fault->text, "near '“") || strstr(fault->text, "near '”"))
        return gettext("text goes between straight double quotes");
    return fault->text;
}

bool fail_syntax(const Document *document, const json_error_t *fault, Error *error)
{
    const size_t taken = fault->position < 0 ? 0 : (size_t)fault->position;
    const char *end = document->text + (taken < document->length ? taken : document->length);
    int column = 0;

    /* The parser's own line and column know only of LF. */
    for (const char *at = end; at > document->text && at[-1] != '\n' && at[-1] != '\r'; at--)
        column += !utf8_continues(at[-1]);
    fail(error, "bad JSON at column %d: %s", column, cause_of(document, end, fault));
    return blame_place(error, document->file, document->line + count_line_ends(document->text, end, false));
}
