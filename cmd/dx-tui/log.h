/* The messages so far. */
#pragma once

#include "text/lines.h"

enum { LOG_CAPACITY = 1000 };

typedef struct {
    char *text;
    Style style;
    int repeats;
    Amount batch; /* messages of one state share a row, as far as it goes */
} Message;

typedef struct {
    int count;
    Amount batch;
    Message messages[LOG_CAPACITY];
} Log;

void log_start_batch(Log *log);

/* A message equal to the last one is folded into it. */
void log_add(Log *log, Style style, const char *text);
/* The place of the first message of the last so many batches. */
int log_start_of_last(const Log *log, int batches);
Phrase log_text(const Message *message);
void log_clear(Log *log);
