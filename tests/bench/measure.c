/* Measures a command where a driver in Python would cost more than what it drives. Prints one number. */
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void insist(int well)
{
    if (!well) {
        fputs("measure: the command failed\n", stderr);
        exit(1);
    }
}

/* Starts the command with pipes, whose other ends go in `ends`. */
static pid_t start(char **command, int ends[2])
{
    posix_spawn_file_actions_t actions;
    int in[2];
    int out[2];
    pid_t pid = 0;

    insist(pipe(in) == 0 && pipe(out) == 0);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
    posix_spawn_file_actions_addclose(&actions, in[1]);
    ends[0] = out[0];
    ends[1] = in[1];
    insist(write(in[1], "wait\n", 5) == 5 && posix_spawnp(&pid, command[0], &actions, NULL, command, environ) == 0);
    posix_spawn_file_actions_destroy(&actions);
    close(in[0]);
    close(out[1]);
    return pid;
}

static void finish(pid_t pid, const int ends[2])
{
    static char bytes[65536];
    int status = 0;

    close(ends[1]);
    while (read(ends[0], bytes, sizeof bytes) > 0)
        continue;
    close(ends[0]);
    insist(waitpid(pid, &status, 0) == pid && status == 0);
}

static double round_trips_a_second(char **command, long count)
{
    char reply[65536];
    int ends[2];
    const pid_t pid = start(command, ends);

    nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    insist(read(ends[0], reply, sizeof reply) > 0);
    const double began = now();

    for (long i = 0; i < count; i++)
        insist(write(ends[1], "wait\n", 5) == 5 && read(ends[0], reply, sizeof reply) > 0);
    const double rate = (double)count / (now() - began);

    finish(pid, ends);
    return rate;
}

static double seconds_a_start(char **command, long count)
{
    const double began = now();
    int ends[2];

    for (long i = 0; i < count; i++)
        finish(start(command, ends), ends);
    return (now() - began) / (double)count;
}

int main(int argc, char **argv)
{
    struct rusage usage;

    if (argc < 4) {
        fputs("usage: measure lockstep | start | peak COUNT COMMAND...\n", stderr);
        return 2;
    }
    const long count = strtol(argv[2], NULL, 10);
    const double result =
        strcmp(argv[1], "lockstep") == 0 ? round_trips_a_second(argv + 3, count) : seconds_a_start(argv + 3, count);

    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.9g\n", strcmp(argv[1], "peak") == 0 ? (double)usage.ru_maxrss / 1024 : result);
    return 0;
}
