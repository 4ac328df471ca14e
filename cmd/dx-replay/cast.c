/* --cast: hands the states to dx-tui, which alone knows how to draw them. */
#include "cli.h"
#include "modes.h"
#include "store/files.h"

/* The shell finds the path in a variable, so that it needs no quoting. */
static FILE *start_screen(void)
{
    char *path = cli_sibling("bin/dx-tui");

    setenv("screen", path, true);
    free(path);
    return popen("exec \"$screen\" --dump --cast", "w"); /* NOLINT(cert-env33-c): the command is fixed */
}

/* If the screen stops reading, its status tells why. */
static bool send_states(Replay *replay, const StateOptions *options, int screen, Error *error)
{
    ReadResult result = READ_OK;
    Buffer state = {0};

    for (bool sent = true; sent && (result = replay_step(replay, error)) == READ_OK; state.length = 0) {
        state_write(replay->session, options, &state);
        sent = write_all(screen, state.bytes, state.length);
    }
    buffer_free(&state);
    return result != READ_FAILED;
}

bool replay_cast(Replay *replay, const StateOptions *options, Error *error)
{
    FILE *screen = start_screen();

    if (!screen)
        return fail_system(error, STATUS_FAILED, "dx-tui", "run");
    const bool sent = send_states(replay, options, fileno(screen), error);
    const bool drawn = pclose(screen) == 0;

    return sent && (drawn || fail_check(error, "dx-tui could not draw the run"));
}
