/* The state that answers each line. */
#pragma once

#include "session/session.h"

typedef struct {
    uint64_t fields;     /* a bit for each top-level field to write */
    const json_t *parts; /* NULL, or what to keep of those: a tree such as {"player":{"hp":true}} */
    bool reveal, snapshots;
    bool rules_once; /* a later snapshot that no command asked for leaves the rules out */
    bool legend;     /* in every state, and not only the first, so that each can be drawn alone */
    /* If given, it takes the state so far and the legend, in that order: a legend is too large to copy for nothing. */
    void (*print)(Bytes bytes);
} StateOptions;

#define EVERY_FIELD UINT64_MAX

/* From names joined by commas. */
bool state_pick_fields(const char *names, uint64_t *fields, Error *error);

/* One line. */
void state_write(Session *session, const StateOptions *options, Buffer *out);

/* The fields alone, for a document that borrows some of them. */
void state_write_fields(Session *session, const StateOptions *options, Buffer *out);

/* The message for the last line's refusal. */
void state_refusal_message(const Session *session, Buffer *out);
