/* A bot in another process, which may hang, die or talk nonsense. */
#pragma once

#include "json/source.h"

#include <sys/types.h>

enum { MAX_JOBS = 256 };

typedef struct {
    pid_t pid; /* also its process group; 0 if it has not started */
    int input;
    int timeout_ms;
    Source replies;
    Buffer message; /* to be sent */
} Outsider;

bool outsider_start(Outsider *outsider, const char *command, int timeout_ms, Error *error);

/* Sends the message, and waits for a line that is a command. */
bool outsider_ask(Outsider *outsider, char **line, size_t *length, Error *trouble);

/* Ends it, with all that it started. */
void outsider_stop(Outsider *outsider);
