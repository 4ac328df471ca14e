#include "store/audit.h"
#include "store/pack_line.h"
#include "support.h"
#include "wire/rules_names.h"

#include <unistd.h>

/* A run that expands must be one that an audit passes, or a pack could claim what no journal can. */
static void expand(const RunPack *pack)
{
    Error error;
    Ruleset *ruleset = built_in_named(pack->rules) ? ruleset_open(pack->rules, &error) : NULL;
    FILE *journal = tmpfile();

    if (!journal)
        abort();
    if (ruleset && run_pack_expand(pack, ruleset, journal, &error) && fflush(journal) == 0) {
        Replay replay = {.source = source_of_fd(dup(fileno(journal)), "journal")};
        RunPack again;

        if (!source_seek(&replay.source, 0, 1, &error) || audit_replay(&replay, false, &again, &error) ||
            again.hash != pack->hash)
            abort();
        buffer_free(&again.commands);
        replay_close(&replay);
    }
    fclose(journal);
    ruleset_free(ruleset);
}

static void try_reader(bool (*read)(Bytes, RunPack *, Error *), Bytes input)
{
    RunPack pack;
    Error error;

    if (read(input, &pack, &error))
        expand(&pack);
    buffer_free(&pack.commands);
}

/* The checksums would stop nearly every mutation, so the input is also tried as what lies inside each. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bytes input = {(const char *)data, size};
    Buffer armored = {0};

    pack_line_write(input, &armored);
    try_reader(run_pack_read, input);
    try_reader(run_pack_read, (Bytes){armored.bytes, armored.length});
    try_reader(run_pack_read_contents, input);
    buffer_free(&armored);
    return 0;
}
