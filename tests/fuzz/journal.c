#include "store/replay.h"
#include "support.h"

#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = tmpfile();
    Error error;

    if (!file || write(fileno(file), data, size) != (ssize_t)size)
        abort();
    Replay replay = {.source = source_of_fd(dup(fileno(file)), "input")};

    replay_to_end(&replay, &error);
    if (replay_seek(&replay, (JournalPlace){0, 1}, &error))
        replay_finish(&replay, &error);
    replay_close(&replay);
    fclose(file);
    return 0;
}
