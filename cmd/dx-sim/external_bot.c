#include "external_bot.h"

#include "sim.h"
#include "wire/command_text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clock.h"

enum { GRACE_MS = 200 };

extern char **environ;

/* Held from pipe() until its ends are marked close-on-exec, lest another thread's bot inherit them. */
static pthread_mutex_t spawning = PTHREAD_MUTEX_INITIALIZER;

/* The bots have process groups of their own, which a Ctrl-C would miss. */
static atomic_int groups[MAX_JOBS];

static void stop_all(int signal_number)
{
    for (int i = 0; i < MAX_JOBS; i++) {
        const int group = groups[i];
        if (group)
            kill(-group, SIGKILL);
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void swap_group(int from, int to)
{
    for (int i = 0, expected = from; i < MAX_JOBS && !atomic_compare_exchange_strong(&groups[i], &expected, to); i++)
        expected = from;
}

static int spawn(pid_t *pid, const char *command, int input, int output)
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
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    const int result = posix_spawnp(pid, arguments[0], &actions, &attributes, arguments, environ);

    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return result;
}

bool external_bot_start(ExternalBot *external, const char *command, int timeout_ms, Error *error)
{
    int ends[4] = {-1, -1, -1, -1};
    pid_t pid = 0;

    pthread_mutex_lock(&spawning);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = stop_all}, NULL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = stop_all}, NULL);
    bool started = pipe(ends) == 0 && pipe(ends + 2) == 0;

    for (int i = 0; started && i < COUNT_OF(ends); i++)
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    started = (started && (errno = spawn(&pid, command, ends[0], ends[3])) == 0) ||
              fail_system(error, STATUS_FAILED, "--bot", "start");
    pthread_mutex_unlock(&spawning);
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (ends[i] >= 0 && (!started || i == 0 || i == 3))
            close(ends[i]);
    if (!started)
        return false;
    swap_group(0, pid);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    *external = (ExternalBot){
        .pid = pid, .input = ends[1], .timeout_ms = timeout_ms, .replies = source_of_fd(ends[2], "the bot")};
    return true;
}

static bool await(const ExternalBot *external, struct pollfd event, int64_t deadline, Error *bot_error)
{
    return (clock_ms() < deadline && poll(&event, 1, (int)(deadline - clock_ms())) != 0) ||
           fail(bot_error, event.events == POLLOUT ? "the bot read nothing for %d ms" : "the bot was silent for %d ms",
                external->timeout_ms);
}

/* Leaves the process unreaped, so that its id cannot be reused before its group is killed. */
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
            return fail_gone(external, bot_error);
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
    kill(-external->pid, SIGKILL);
    swap_group(external->pid, 0);
    waitpid(external->pid, NULL, 0);
    buffer_free(&external->message);
}
