#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source input = source_of_input(data, size);
    Error error;
    Session *session = session_read(&input, &error);

    if (session && session_resume(session, &error))
        play_a_little(session);
    session_free(session);
    source_close(&input);
    return 0;
}
