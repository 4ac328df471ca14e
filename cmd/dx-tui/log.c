#include "dx-tui/log.h"

#include "base/buffer.h"

void log_start_batch(Log *log)
{
    log->batch++;
}

void log_add(Log *log, Style style, const char *text)
{
    if (log->count && strcmp(log->messages[log->count - 1].text, text) == 0) {
        log->messages[log->count - 1].repeats++;
        log->messages[log->count - 1].batch = log->batch;
        return;
    }
    if (log->count == LOG_CAPACITY) {
        free(log->messages[0].text);
        memmove(log->messages, log->messages + 1, (size_t)--log->count * sizeof(Message));
    }
    log->messages[log->count++] = (Message){copy_text(text), style, 1, log->batch};
}

int log_start_of_last(const Log *log, int batches)
{
    int first = log->count;

    while (first > 0 && batches > 0) {
        first--;
        batches -= first == 0 || log->messages[first - 1].batch != log->messages[first].batch;
    }
    return first;
}

Phrase log_text(const Message *message)
{
    if (message->repeats == 1)
        return printable(message->text);
    return phrase_with(_("{text} (x{repeats})"), "text", message->text, "repeats", numeral(message->repeats).text,
                       NULL);
}

void log_clear(Log *log)
{
    while (log->count > 0)
        free(log->messages[--log->count].text);
}
