/* A run's journal: a line for each command that changed the game, and for the start and end of each sitting. */
#pragma once

#include "session/session.h"

#define JOURNAL_SUFFIX ".jsonl"

typedef struct {
    int64_t offset;
    long line;
} JournalPlace;

typedef struct {
    Amount turn, seq, floor;
    Mode mode;
    uint64_t hash;
    bool loaded;         /* it starts a sitting from a save */
    const char *command; /* NULL at the start of a sitting */
    const json_t *snapshot;
    Document document;
} Entry;

/* Reads the fields that a journal line shares with a state. The error has a path, but no place. */
bool entry_of_json(const json_t *json, Entry *entry, Error *error);

/* The journal's line for a state. */
void entry_write(const json_t *state, Buffer *out);

/* The same for a later line, whose snapshot is under the rules of the first. */
void entry_write_without_rules(const json_t *state, Buffer *out);

/* The journal's line for what a session has just played, in a run of one sitting. */
void entry_write_last_line(Session *session, Buffer *out);

/* The line that starts a journal at a loaded game. */
void entry_write_session(Session *session, Buffer *out);

/* The next entry, which replaces the one in `entry`. A torn last line was never shown, so it reads as the end. */
ReadResult journal_next(Source *source, Entry *entry, Error *error);
void entry_free(Entry *entry);

/* Whether journal_next() would find the end. The source stays where it is. */
bool journal_has_ended(Source *source);

/* What a quick pass over the lines finds, without parsing them. */
typedef struct {
    JournalPlace snapshot;         /* the last one before the turn asked for, or else the first line */
    JournalPlace earlier_snapshot; /* the one before that */
    bool ends_in_snapshot;
    bool dead;     /* a whole line tells of a death */
    bool has_hash; /* a line has the hash asked for */
} JournalScan;

/* `hash` may be NULL. */
bool journal_scan(Source *source, Amount before_turn, const char *hash, JournalScan *scan, Error *error);

/* Checks the lines before `end` quickly: it parses only those whose head or last byte is not as written here. */
bool journal_check_form(Source *source, JournalPlace end, Error *error);
