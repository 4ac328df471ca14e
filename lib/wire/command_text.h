/* Commands as lines of text. */
#pragma once

#include "base/buffer.h"
#include "model/rules.h"

/* A blank line or a comment. */
bool command_is_silent(const char *line);

/* On a refusal, command->verb is still set for REFUSED_BAD_ARGUMENT. An unknown id is entry 0. */
Refusal command_parse(const Rules *rules, const char *line, Command *command);

/* The long form. */
void command_format(const Rules *rules, const Command *command, Buffer *out);

/* Such as "skill N [DIR]". */
void command_usage(const Rules *rules, Verb verb, Buffer *out);

/* True if the command names an id that the rules lack, so that it has no long form. */
bool command_has_unknown_id(const Command *command);
