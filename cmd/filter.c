#include "filter.h"

#include "cli.h"

#include <unistd.h>

bool filter_states(StateHandler *handler, void *context, Error *error)
{
    Source source = source_of_fd(STDIN_FILENO, "stdin");
    Document state;
    Buffer out = {0};
    ReadResult result = READ_OK;

    source.before_wait = cli_flush;
    while ((result = document_next_line(&source, &state, error)) == READ_OK && handler(context, &state, error)) {
        if (state.text)
            buffer_add(&out, state.text, state.length);
        else
            document_dump(state.root, &out);
        buffer_add_char(&out, '\n');
        cli_print(&out);
        json_decref(state.root);
    }
    buffer_free(&out);
    source_close(&source);
    return result == READ_END;
}
