#include "outsider.h"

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

bool outsider_start(Outsider *outsider, const char *command, int timeout_ms, Error *error)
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
    *outsider =
        (Outsider){.pid = pid, .input = ends[1], .timeout_ms = timeout_ms, .replies = source_of_fd(ends[2], "the bot")};
    return true;
}

static bool await(const Outsider *outsider, struct pollfd event, int64_t deadline, Error *trouble)
{
    return (clock_ms() < deadline && poll(&event, 1, (int)(deadline - clock_ms())) != 0) ||
           fail(trouble, event.events == POLLOUT ? "the bot read nothing for %d ms" : "the bot was silent for %d ms",
                outsider->timeout_ms);
}

/* Leaves the process unreaped, so that its id cannot be reused before its group is killed. */
static bool has_exited(const Outsider *outsider, siginfo_t *how)
{
    for (int waited = 0; waited < GRACE_MS; waited++) {
        *how = (siginfo_t){0};
        if (waitid(P_PID, (id_t)outsider->pid, how, WEXITED | WNOHANG | WNOWAIT) != 0 || how->si_pid)
            break;
        poll(NULL, 0, 1);
    }
    return how->si_pid;
}

static bool fail_gone(const Outsider *outsider, Error *trouble)
{
    siginfo_t how;

    if (!has_exited(outsider, &how))
        return fail(trouble, "the bot closed its output");
    return fail(trouble,
                how.si_code == CLD_EXITED ? "the bot exited with status %d" : "the bot was killed by signal %d",
                how.si_status);
}

/* A bot that has closed its input may still have replies waiting, so only its output tells that it is gone. */
static bool send_message(Outsider *outsider, int64_t deadline, Error *trouble)
{
    for (size_t sent = 0; sent < outsider->message.length;) {
        const ssize_t written = write(outsider->input, outsider->message.bytes + sent, outsider->message.length - sent);
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            break;
        if (written < 0 && !await(outsider, (struct pollfd){outsider->input, POLLOUT, 0}, deadline, trouble))
            return false;
        sent += written < 0 ? 0 : (size_t)written;
    }
    outsider->message.length = 0;
    return true;
}

bool outsider_ask(Outsider *outsider, char **line, size_t *length, Error *trouble)
{
    const int64_t deadline = clock_ms() + outsider->timeout_ms;
    Source *replies = &outsider->replies;

    if (!send_message(outsider, deadline, trouble))
        return false;
    do {
        while (!source_has_line(replies) && source_waiting(replies) <= 2 * MAX_COMMAND_BYTES)
            if (!await(outsider, (struct pollfd){replies->fd, POLLIN, 0}, deadline, trouble) ||
                source_fill(replies, trouble) == READ_FAILED)
                return false;
        const ReadResult result = source_line(replies, MAX_COMMAND_BYTES, line, length, trouble);
        if (result == READ_TOO_LONG)
            return fail(trouble, "the bot wrote a line of over 4 KiB");
        if (result != READ_OK)
            return fail_gone(outsider, trouble);
    } while (command_is_silent(*line));
    return true;
}

void outsider_stop(Outsider *outsider)
{
    siginfo_t how;

    if (!outsider->pid)
        return;
    close(outsider->input);
    source_close(&outsider->replies);
    has_exited(outsider, &how);
    kill(-outsider->pid, SIGKILL);
    swap_group(outsider->pid, 0);
    waitpid(outsider->pid, NULL, 0);
    buffer_free(&outsider->message);
}
