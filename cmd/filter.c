#include "filter.h"

#include "cli.h"

#include <poll.h>
#include <unistd.h>

enum { MAX_HELD_BYTES = 1 << 20 };

/* A source's hook takes no context. */
static const Filter *running;
static Buffer held;
static bool uncommitted;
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

    if (!uncommitted)
        return;
    uncommitted = false;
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

static void hold(const Document *state)
{
    if (state->text)
        buffer_add(&held, state->text, state->length);
    else
        document_dump(state->root, &held);
    buffer_add_char(&held, '\n');
}

static bool take_line(const Source *source, Bytes line, Error *error)
{
    const bool passes_first = held.length == 0 && running->may_pass_first && running->may_pass_first(line.bytes);
    Document state;

    if (passes_first) {
        hold(&(Document){.text = line.bytes, .length = line.length});
        cli_print(&held);
        cli_flush();
    }
    if (!document_parse_line(source, line, &state, error))
        return false;
    free_last_state();
    last_state = state.root;
    if (!running->note(running->context, &state, error))
        return false;
    uncommitted = true;
    if (!passes_first)
        hold(&state);
    return true;
}

bool filter_states(const Filter *filter, Error *error)
{
    Source source = source_of_fd(STDIN_FILENO, "stdin");
    Bytes line;
    ReadResult result = READ_OK;

    running = filter;
    source.before_wait = before_read;
    while ((result = document_read_line(&source, &line, error)) == READ_OK && take_line(&source, line, error))
        continue;
    release_states();
    free_last_state();
    running = NULL;
    buffer_free(&held);
    source_close(&source);
    return result == READ_END;
}
