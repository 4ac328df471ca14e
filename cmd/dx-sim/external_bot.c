#include "external_bot.h"

#include "sim.h"
#include "wire/command_text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clock.h"

enum { GRACE_MS = 200 };

extern char **environ;

/* Held from pipe() until its ends are marked close-on-exec, lest another thread's bot inherit them. */
static pthread_mutex_t spawning = PTHREAD_MUTEX_INITIALIZER;

/* Each bot runs in a process group that a guard leads. The guard reads this pipe, which only dx-sim can write to, and
 * kills its group when the pipe ends. So no way of ending dx-sim, SIGKILL included, leaves a bot running. */
static int lifeline[2] = {-1, -1};
static const char GUARD[] = "read -r line; kill -s KILL 0";

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* With a `group` of 0 it leads a new one. On a failure errno has the cause. */
static bool spawn(pid_t *pid, pid_t group, const char *command, int input, int output)
{
    char *const arguments[] = {"sh", "-c", (char *)command, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t ignored_here;

    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    const int result = posix_spawnp(pid, arguments[0], &actions, &attributes, arguments, environ);

    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    errno = result;
    return result == 0;
}

static void kill_group(pid_t guard)
{
    kill(-guard, SIGKILL);
    waitpid(guard, NULL, 0);
}

bool external_bot_start(ExternalBot *external, const char *command, int timeout_ms, Error *error)
{
    int ends[4] = {-1, -1, -1, -1};
    pid_t guard = 0;
    pid_t pid = 0;

    pthread_mutex_lock(&spawning);
    const bool guarded =
        (lifeline[0] >= 0 || open_pipe(lifeline)) && spawn(&guard, 0, GUARD, lifeline[0], STDERR_FILENO);
    const bool started =
        guarded && open_pipe(ends) && open_pipe(ends + 2) && spawn(&pid, guard, command, ends[0], ends[3]);

    if (!started)
        fail_system(error, STATUS_FAILED, "--bot", "start");
    pthread_mutex_unlock(&spawning);
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (ends[i] >= 0 && (!started || i == 0 || i == 3))
            close(ends[i]);
    if (guarded && !started)
        kill_group(guard);
    if (!started)
        return false;
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    *external = (ExternalBot){.pid = pid,
                              .guard = guard,
                              .input = ends[1],
                              .timeout_ms = timeout_ms,
                              .replies = source_of_fd(ends[2], "the bot")};
    return true;
}

static bool await(const ExternalBot *external, struct pollfd event, int64_t deadline, Error *bot_error)
{
    return (clock_ms() < deadline && poll(&event, 1, (int)(deadline - clock_ms())) != 0) ||
           fail(bot_error, event.events == POLLOUT ? "the bot read nothing for %d ms" : "the bot was silent for %d ms",
                external->timeout_ms);
}

/* Leaves the process unreaped, so that its id cannot be reused before it is killed. */
static bool has_exited(const ExternalBot *external, siginfo_t *how)
{
    for (int waited = 0; waited < GRACE_MS; waited++) {
        *how = (siginfo_t){0};
        if (waitid(P_PID, (id_t)external->pid, how, WEXITED | WNOHANG | WNOWAIT) != 0 || how->si_pid)
            break;
        poll(NULL, 0, 1);
    }
    return how->si_pid;
}

static bool fail_gone(const ExternalBot *external, Error *bot_error)
{
    siginfo_t how;

    if (!has_exited(external, &how))
        return fail(bot_error, "the bot closed its output");
    return fail(bot_error,
                how.si_code == CLD_EXITED ? "the bot exited with status %d" : "the bot was killed by signal %d",
                how.si_status);
}

/* A bot that has closed its input may still have replies waiting, so only its output tells that it is gone. */
static bool send_message(ExternalBot *external, int64_t deadline, Error *bot_error)
{
    for (size_t sent = 0; sent < external->message.length;) {
        const ssize_t written = write(external->input, external->message.bytes + sent, external->message.length - sent);
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            break;
        if (written < 0 && !await(external, (struct pollfd){external->input, POLLOUT, 0}, deadline, bot_error))
            return false;
        sent += written < 0 ? 0 : (size_t)written;
    }
    external->message.length = 0;
    return true;
}

bool external_bot_ask(ExternalBot *external, char **line, size_t *length, Error *bot_error)
{
    const int64_t deadline = clock_ms() + external->timeout_ms;
    Source *replies = &external->replies;

    if (!send_message(external, deadline, bot_error))
        return false;
    do {
        while (!source_has_line(replies) && source_waiting(replies) <= 2 * MAX_COMMAND_BYTES)
            if (!await(external, (struct pollfd){replies->fd, POLLIN, 0}, deadline, bot_error) ||
                source_fill(replies, bot_error) == READ_FAILED)
                return false;
        const ReadResult result = source_line(replies, MAX_COMMAND_BYTES, line, length, bot_error);
        if (result == READ_TOO_LONG)
            return fail(bot_error, "the bot wrote a line of over 4 KiB");
        if (result != READ_OK)
            return result == READ_END && fail_gone(external, bot_error);
    } while (command_is_silent(*line));
    return true;
}

void external_bot_stop(ExternalBot *external)
{
    siginfo_t how;

    if (!external->pid)
        return;
    close(external->input);
    source_close(&external->replies);
    has_exited(external, &how);
    kill_group(external->guard);
    /* It may have left the group, and taken its children into one of its own. */
    kill(-external->pid, SIGKILL);
    kill(external->pid, SIGKILL);
    waitpid(external->pid, NULL, 0);
    buffer_free(&external->message);
}
