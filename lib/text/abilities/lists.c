/* Putting pieces of text together. */
#include "base/utf8.h"
#include "text/abilities/wording.h"

/* Each joins what came before to one more: first in the middle of a list, and then at its end. */
static const char *const JOINTS[][2] = {
    [JOIN_AND] = {A_("<noun>, <noun>"), A_("<noun> and <noun>")},
    [JOIN_OR] = {A_("<noun>, <noun>"), A_("<noun> or <noun>")},
    [JOIN_COMMAS] = {A_("<clause>, <clause>"), A_("<clause>, <clause>")},
    [JOIN_CLAUSES] = {A_("<clause>; <clause>"), A_("<clause>; <clause>")},
    [JOIN_ACTS] = {A_("<clause>, <clause>"), A_("<clause> and <clause>")},
    [JOIN_CONDITIONS] = {A_("<noun>, <noun>"), A_("<condition> and <condition>")},
    [JOIN_SENTENCES] = {A_("<sentence> <sentence>"), A_("<sentence> <sentence>")},
};

/* The words in angle brackets only tell a translator what is being joined. */
static void say_joint(Teller teller, const char *sample)
{
    const char *joint = strchr(translated(sample), '>');

    if (joint)
        buffer_add(teller.out, joint + 1, strcspn(joint + 1, "<"));
}

json_t *cut_since(Teller teller, size_t start)
{
    json_t *text = json_string_nocheck(buffer_text(teller.out) + start);

    teller.out->length = start;
    return text;
}

void say_text(Teller teller, const json_t *value)
{
    buffer_add_text(teller.out, json_text(value, ""));
}

json_t *said(Teller teller, Format *format, const json_t *value)
{
    const size_t start = teller.out->length;

    format(teller, value);
    return cut_since(teller, start);
}

void add_saying(Teller teller, const char *pattern, const json_t *part, json_t *list)
{
    const size_t start = teller.out->length;

    say(teller, pattern, part);
    json_array_append_new(list, cut_since(teller, start));
}

void say_around(Teller teller, size_t start, const char *pattern, const json_t *part)
{
    json_t *fields = json_object();

    json_object_update(fields, (json_t *)part);
    json_object_set_new(fields, "text", cut_since(teller, start));
    say(teller, pattern, fields);
    json_decref(fields);
}

size_t say_list(Teller teller, const json_t *list, Format *format, Joint joint)
{
    json_t *texts = json_array();
    const json_t *element = NULL;

    JSON_EACH (element, list) {
        json_t *text = said(teller, format, element);

        if (json_string_length(text))
            json_array_append(texts, text);
        json_decref(text);
    }
    JSON_EACH (element, texts) {
        if (element_index)
            say_joint(teller, JOINTS[joint][element_index + 1 == json_array_size(texts)]);
        say_text(teller, element);
    }
    const size_t count = json_array_size(texts);

    json_decref(texts);
    return count;
}

void space_figures(Buffer *text)
{
    Buffer spaced = {0};
    int32_t before = 0;

    for (const char *rest = buffer_text(text); *rest;) {
        const int32_t character = utf8_next(&rest);

        if (before != '(' && character != ')' && scripts_need_space(before, character))
            buffer_add_char(&spaced, ' ');
        utf8_add(&spaced, character);
        before = character;
    }
    buffer_free(text);
    *text = spaced;
}
