#include "filter.h"

#include "cli.h"

#include <poll.h>
#include <unistd.h>

enum { MAX_HELD_BYTES = 1 << 20 };

/* A source's hook takes no context. */
static const Filter *running;
static Buffer held;
/* Freeing a state takes a fifth as long as parsing it, so it waits until the state has been passed on. */
static json_t *last_state;

static void free_last_state(void)
{
    json_decref(last_state);
    last_state = NULL;
}

static void release_states(void)
{
    Error error;

    if (held.length == 0)
        return;
    if (!running->commit(running->context, &error))
        cli_die(&error);
    cli_print(&held);
    cli_flush();
}

static void before_read(void)
{
    const bool would_wait = poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0;

    if (would_wait || held.length >= MAX_HELD_BYTES)
        release_states();
    free_last_state();
}

bool filter_states(const Filter *filter, Error *error)
{
    Source source = source_of_fd(STDIN_FILENO, "stdin");
    Document state;
    ReadResult result = READ_OK;

    running = filter;
    source.before_wait = before_read;
    while ((result = document_next_line(&source, &state, error)) == READ_OK &&
           filter->note(filter->context, &state, error)) {
        if (state.text)
            buffer_add(&held, state.text, state.length);
        else
            document_dump(state.root, &held);
        buffer_add_char(&held, '\n');
        free_last_state();
        last_state = state.root;
    }
    release_states();
    free_last_state();
    running = NULL;
    buffer_free(&held);
    source_close(&source);
    return result == READ_END;
}
