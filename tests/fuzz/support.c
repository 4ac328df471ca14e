#include "support.h"

#include "wire/save_json.h"

enum { MAX_LINES = 100 };

Ruleset *built_in_rules(size_t size)
{
    static Ruleset *opened[8];
    static size_t count;
    Error error;

    for (; BUILT_IN_RULES[count].name; count++)
        opened[count] = ruleset_open(BUILT_IN_RULES[count].name, &error);
    return count ? opened[size % count] : NULL;
}

Source source_of_input(const uint8_t *data, size_t size)
{
    return source_of_text("input", (const char *)data, size);
}

static void check_save(Session *session)
{
    Buffer text = {0};
    Error error;

    /* Reading built-in rules back would be nearly all of the work, and the same every time. */
    (session->ruleset->built_in ? save_write_without_rules : save_write)(session->ruleset, session->game,
                                                                         session_hash(session), &text);
    text.length--;
    Source source = source_of_text("save", text.bytes, text.length);
    Document save = {0};
    Session *loaded = NULL;

    if (!session->ruleset->built_in)
        loaded = session_read(&source, &error);
    else if (document_only(&source, &save, &error))
        loaded = session_load_under(session->ruleset, save.root, &error);
    json_decref(save.root);
    if (!loaded) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    session_free(loaded);
    source_close(&source);
    buffer_free(&text);
}

void play_lines(Session *session, Source *lines)
{
    const StateOptions options = {.fields = EVERY_FIELD};
    Buffer out = {0};
    Error error;
    char *line = NULL;
    size_t length = 0;
    bool well = true;

    for (int count = 0; well && count < MAX_LINES && !session_is_over(session); count++) {
        state_write(session, &options, &out);
        out.length = 0;
        if (source_line(lines, MAX_COMMAND_BYTES, &line, &length, &error) == READ_END)
            break;
        well = session_line(session, line, length, &error);
    }
    if (well && session_mode(session) != MODE_DEAD)
        check_save(session);
    buffer_free(&out);
}

void play_a_little(Session *session)
{
    static const char SCRIPT[] =
        "choose 1\nd\nf\n1\n2\n3\npreview 4\n4\n5\npickup\nuse 1\nequip 2\nthrow 1 east\ny\nexplore\ns\na\nbuy potion\nd\nd\n.\n"
        "preview 1\nskill 2 at 2 2\nfire at 3 1\nuse 5\nuse 6 at 1 2\nuse 7 on 1\nw\nw\nrest\n";
    Source script = source_of_text("script", SCRIPT, strlen(SCRIPT));

    play_lines(session, &script);
    source_close(&script);
}
