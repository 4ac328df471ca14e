/* --cast: hands the states to dx-tui, which alone knows how to draw them. */
#include "cli.h"
#include "modes.h"
#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static bool start_screen(pid_t *screen, int *input, Error *error)
{
    posix_spawn_file_actions_t actions;
    int ends[2];

    if (pipe(ends) != 0 || fcntl(ends[1], F_SETFD, FD_CLOEXEC) != 0)
        return fail_system(error, STATUS_FAILED, "a pipe", "open");
    char *path = cli_installed_path("bin/dx-tui");
    char *arguments[] = {path ? path : "dx-tui", "--dump", "--cast", NULL};

    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    errno = posix_spawnp(screen, arguments[0], &actions, NULL, arguments, environ);
    const bool started = errno == 0 || fail_system(error, STATUS_FAILED, arguments[0], "run");

    posix_spawn_file_actions_destroy(&actions);
    free(path);
    close(ends[0]);
    *input = ends[1];
    return started;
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
    pid_t screen = 0;
    int input = -1;
    int status = 0;

    if (!start_screen(&screen, &input, error))
        return false;
    const bool sent = send_states(replay, options, input, error);

    close(input);
    if (waitpid(screen, &status, 0) < 0)
        return fail_system(error, STATUS_FAILED, "dx-tui", "wait for");
    return sent && (status == 0 || fail_check(error, "dx-tui could not draw the run"));
}
