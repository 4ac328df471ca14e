/* dx-env: a batch of action numbers in, a batch of observations out. */
#include "cli.h"
#include "describe.h"
#include "serve.h"
#include "setup.h"

#include <limits.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { MAX_ENVS = 16384, MAX_JOBS = 256, MOST_STEPS = 10000000, LEAST_WINDOW = 3 };

static struct {
    const char *envs, *rules, *seed, *jobs, *kit, *revision, *max_steps, *window, *shared, *describe;
} flags = {.jobs = "1", .max_steps = "10000", .window = "15"};

static const Option OPTIONS[] = {
    {"envs", "N", &flags.envs, "how many games"},
    RULES_OPTION(&flags.rules),
    {"seed", "S", &flags.seed, "the first game's; a fresh one by default"},
    {"jobs", "N", &flags.jobs, "threads; 1 by default"},
    KIT_OPTION(&flags.kit),
    REVISION_OPTION(&flags.revision),
    {"max-steps", "N", &flags.max_steps, "cut an episode short after so many; 10000 by default"},
    {"window", "N", &flags.window, "the odd side of the map that is observed; 15 by default"},
    {"shared", "FD", &flags.shared, "put the records in this open, empty file, and not in the replies"},
    {"describe", NULL, &flags.describe, "print the layout, the actions and the vocabulary, and exit"},
    {0},
};

static const Program PROGRAM = {"dx-env", "--envs N [FLAGS] | --describe [FLAGS]",
                                "Steps many games at once for a learning agent, by a binary protocol.", OPTIONS, 0};

static bool read_task(const Ruleset *ruleset, Task *task, Error *error)
{
    const int window = (int)cli_number("--window", flags.window, LEAST_WINDOW, MAX_WINDOW);

    if (window % 2 == 0)
        cli_misuse("--window: the player is at its centre, so it must be odd, not %d", window);
    space_init(&task->space, &ruleset->rules, window);
    task->revision = setup_revision(flags.revision);
    task->max_steps = (int)cli_number("--max-steps", flags.max_steps, 1, MOST_STEPS);
    return setup_kit(ruleset, flags.kit, &task->kit, error);
}

static char *map_shared_file(size_t size, Error *error)
{
    const int fd = (int)cli_number("--shared", flags.shared, STDERR_FILENO + 1, INT_MAX);
    struct stat status;

    if (fstat(fd, &status) == 0 && status.st_size != 0)
        cli_misuse("--shared: the file must be empty, for it is written over");
    void *records =
        ftruncate(fd, (off_t)size) == 0 ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0) : MAP_FAILED;

    if (records == MAP_FAILED)
        fail_system(error, STATUS_BAD_INPUT, "--shared", "map");
    return records == MAP_FAILED ? NULL : records;
}

static char *allocate_records(size_t size, Error *error)
{
    char *records = calloc(1, size);

    if (!records)
        fail_check(error, "there is no memory for so many games");
    return records;
}

/* A game touches a few pages here and there, and huge pages would make all the rest resident too. */
static void keep_pages_small(void)
{
#ifdef __linux__
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
#endif
}

static bool play(Ruleset *ruleset, const Task *task, int envs, Error *error)
{
    const int jobs = (int)cli_number("--jobs", flags.jobs, 1, MAX_JOBS);
    const Seed seed = cli_seed(flags.seed);
    const size_t size = batch_records_size(task, envs);
    char *records = flags.shared ? map_shared_file(size, error) : allocate_records(size, error);
    Batch batch;

    if (!records)
        return false;
    keep_pages_small();
    bool ok = batch_open(&batch, task, envs, jobs, records, error);

    batch_seed(&batch, seed.number);
    ok = ok && serve(&batch, ruleset, flags.shared, error);
    batch_close(&batch);
    if (!flags.shared)
        free(records);
    return ok;
}

static bool run(Error *error)
{
    static Task task;
    const int envs = flags.envs ? (int)cli_number("--envs", flags.envs, 1, MAX_ENVS) : 1;
    Ruleset *ruleset = setup_rules(flags.rules, error);
    Buffer description = {0};

    if (!ruleset || !read_task(ruleset, &task, error))
        return false;
    if (flags.describe)
        describe_task(&task, ruleset, envs, &description);
    else if (!play(ruleset, &task, envs, error))
        return false;
    cli_print(&description);
    buffer_free(&description);
    ruleset_free(ruleset);
    return true;
}

int main(int argc, char **argv)
{
    Error error;

    cli_start(&PROGRAM, argc, argv);
    if (!flags.envs && !flags.describe)
        cli_misuse("give --envs N, or --describe");
    if (cli_stdin_once(&flags.rules, 1) && !flags.describe)
        cli_misuse("--rules cannot be \"-\", for the requests come on the standard input");
    if (!run(&error))
        cli_die(&error);
    return cli_finish(STATUS_DONE);
}
