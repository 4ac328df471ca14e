#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Seed seed = seed_from_number(1);
    Source input = source_of_input(data, size);
    Error error;
    Ruleset *ruleset = ruleset_read(&input, &error);
    Session *session = ruleset ? session_new(ruleset) : NULL;

    if (session && session_begin(session, &seed, NULL, &error))
        play_a_little(session);
    session_free(session);
    ruleset_free(ruleset);
    source_close(&input);
    return 0;
}
