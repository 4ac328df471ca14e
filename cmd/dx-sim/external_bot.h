/* A bot in another process, which may hang, die or talk nonsense. */
#pragma once

#include "json/source.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;   /* 0 if it has not started */
    pid_t guard; /* leads its process group */
    int input;
    int timeout_ms;
    Source replies;
    Buffer message; /* to be sent */
} ExternalBot;

bool external_bot_start(ExternalBot *external, const char *command, int timeout_ms, Error *error);

/* Sends the message, and waits for a line that is a command. */
bool external_bot_ask(ExternalBot *external, char **line, size_t *length, Error *bot_error);

/* Ends it, with all that it started. */
void external_bot_stop(ExternalBot *external);
