#include "compose.h"
#include "trial.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: properties check FIRST LAST   play those seeds, and print the faults and the counts\n"
    "       properties delve FIRST LAST   the same in delve, from a floor and with belongings that the seed picks\n"
    "       properties write FIRST LAST   write SEED.json and SEED.commands, for dx-engine --rules SEED.json --seed SEED\n"
    "       properties shrink SEED FAULT  write the least of them that still shows a fault\n";

static const char *const TALLY_NAMES[] = {TALLIES(AS_NAME)};

static Ledger *shared_ledger(void)
{
    FILE *file = tmpfile();
    void *memory = file && ftruncate(fileno(file), sizeof(Ledger)) == 0
                       ? mmap(NULL, sizeof(Ledger), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0)
                       : MAP_FAILED;

    if (memory == MAP_FAILED) {
        perror("properties");
        exit(STATUS_BAD_INPUT);
    }
    fclose(file);
    return memory;
}

static FILE *create(uint64_t seed, const char *suffix)
{
    char name[64];

    snprintf(name, sizeof name, "%" PRIu64 ".%s", seed, suffix);
    FILE *file = fopen(name, "w");

    if (!file) {
        perror(name);
        exit(STATUS_BAD_INPUT);
    }
    return file;
}

static void write_case(const Case *played)
{
    FILE *rules = create(played->seed, "json");
    FILE *commands = create(played->seed, "commands");

    json_dumpf(played->rules, rules, JSON_COMPACT);
    fputc('\n', rules);
    for (int i = 0; i < played->turn_count; i++)
        fprintf(commands, "%s\n", played->turns[i].line);
    fclose(rules);
    fclose(commands);
}

static int print_faults(const Ledger *ledger)
{
    for (const Fault *fault = ledger->faults; fault < ledger->faults + ledger->fault_count; fault++)
        printf("seed %" PRIu64 " %s at command %d: %s\n", ledger->played.seed, fault->name, fault->turn_count,
               fault->detail);
    return ledger->fault_count;
}

static Status play_seeds(uint64_t first, uint64_t last, bool composes, bool writes, Ledger *ledger)
{
    int faults = 0;

    for (uint64_t seed = first; seed <= last; seed++) {
        const Case drawn = {.seed = seed, .rules = composes ? compose_rules(seed) : NULL};

        trial_run(&drawn, writes ? "nothing" : NULL, ledger);
        if (writes && ledger->played.turn_count)
            write_case(&ledger->played);
        faults += print_faults(ledger);
        json_decref(drawn.rules);
    }
    for (int i = 0; i < TALLY_COUNT && !writes; i++)
        printf("%s %ld\n", TALLY_NAMES[i], ledger->tallies[i]);
    if (!writes)
        printf("slowest_ms %ld\n", ledger->slowest_ms);
    return faults ? STATUS_FAILED : STATUS_DONE;
}

static Status shrink_seed(uint64_t seed, const char *name, Ledger *ledger)
{
    Case failing = {.seed = seed, .rules = compose_rules(seed)};

    trial_run(&failing, name, ledger);
    const Fault *fault = ledger_find(ledger, name);

    if (fault) {
        failing = ledger->played;
        failing.turn_count = fault->turn_count;
        shrink(&failing, name, ledger);
        write_case(&failing);
        print_faults(ledger);
    } else {
        fprintf(stderr, "properties: seed %" PRIu64 " has no fault %s\n", seed, name);
    }
    json_decref(failing.rules);
    return fault ? STATUS_DONE : STATUS_FAILED;
}

int main(int argc, char **argv)
{
    const char *action = argc == 4 ? argv[1] : "";
    const bool writes = strcmp(action, "write") == 0;
    const bool in_delve = strcmp(action, "delve") == 0;

    if (strcmp(action, "shrink") == 0)
        return (int)shrink_seed(strtoull(argv[2], NULL, 10), argv[3], shared_ledger());
    if (writes || in_delve || strcmp(action, "check") == 0)
        return (int)play_seeds(strtoull(argv[2], NULL, 10), strtoull(argv[3], NULL, 10), !in_delve, writes,
                               shared_ledger());
    fputs(USAGE, stderr);
    return STATUS_BAD_INPUT;
}
