#include "process.h"

#include "cli.h"
#include "store/files.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATUS_OF_SIGNALS = 128 };

void add_argument(Arguments *arguments, const char *argument)
{
    arguments->list = reallocate(arguments->list, (arguments->count + 2) * sizeof *arguments->list);
    arguments->list[arguments->count++] = argument;
    arguments->list[arguments->count] = NULL;
}

static _Noreturn void die_of(const char *name, const char *verb)
{
    Error error;

    fail_system(&error, STATUS_FAILED, name, verb);
    cli_die(&error);
}

ScratchFile scratch_open(const Buffer *contents)
{
    ScratchFile scratch = {.file = tmpfile()};

    if (!scratch.file || (contents && !write_all(fileno(scratch.file), contents->bytes, contents->length)) ||
        lseek(fileno(scratch.file), 0, SEEK_SET) < 0)
        die_of("a temporary file", "write");
    snprintf(scratch.path, sizeof scratch.path, "/dev/fd/%d", fileno(scratch.file));
    return scratch;
}

static void scratch_take(ScratchFile scratch, Buffer *contents)
{
    char block[BUFSIZ];

    if (fseek(scratch.file, 0, SEEK_SET) != 0)
        die_of("a temporary file", "read");
    for (size_t length = 0; (length = fread(block, 1, sizeof block, scratch.file));)
        buffer_add(contents, block, length);
    fclose(scratch.file);
}

static _Noreturn void exec_in_child(const Process *process, FILE *input, FILE *output, FILE *errors)
{
    dup2(fileno(input), STDIN_FILENO);
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(errors), STDERR_FILENO);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    if (process->language) {
        setenv("LC_ALL", "C.UTF-8", true);
        setenv("XDG_CONFIG_HOME", "/nonexistent", true);
        setenv("LANGUAGE", process->language, true);
    }
    if (process->folder && chdir(process->folder) != 0) {
        perror(process->folder);
        _exit(STATUS_CANNOT_RUN);
    }
    execvp(process->arguments[0], (char *const *)process->arguments);
    perror(process->arguments[0]);
    _exit(STATUS_NOT_FOUND);
}

int process_run(const Process *process)
{
    const ScratchFile input = scratch_open(process->input);
    const ScratchFile output = scratch_open(NULL);
    const ScratchFile errors = process->errors == process->output ? output : scratch_open(NULL);
    int status = 0;

    cli_flush();
    const pid_t child = fork();

    if (child == 0)
        exec_in_child(process, input.file, output.file, errors.file);
    if (child < 0 || waitpid(child, &status, 0) < 0)
        die_of(process->arguments[0], "start");
    fclose(input.file);
    if (errors.file != output.file)
        scratch_take(errors, process->errors);
    scratch_take(output, process->output);
    return WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_OF_SIGNALS + WTERMSIG(status);
}
