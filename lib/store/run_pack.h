/* A pack: all that it takes to play a standard run again, as one line to paste. */
#pragma once

#include "session/session.h"

enum { MAX_PACK_COMMANDS = 200000, MAX_PACK_CONTENTS_BYTES = 4 << 20 };

typedef struct {
    Seed seed;
    char rules[RULESET_ID_SIZE];
    uint64_t fingerprint; /* of the rules */
    char kit[ID_SIZE];    /* empty where the rules have none */
    int revision;
    uint64_t hash;   /* after the last command */
    Buffer commands; /* each with its newline. An empty one starts a sitting. */
} RunPack;

/* False if it is past a limit. */
bool run_pack_write(const RunPack *pack, Buffer *out, Error *error);

/* From text with a pack in it, or from its contents once they are unpacked. Free `commands` whatever the result. */
bool run_pack_read(Bytes text, RunPack *pack, Error *error);
bool run_pack_read_contents(Bytes contents, RunPack *pack, Error *error);

/* Fills in what names the start of this run. */
void run_pack_note_start(RunPack *pack, const Session *session);

/* A session at the start of the pack's run, or NULL. The ruleset stays the caller's. */
Session *run_pack_begin(const RunPack *pack, Ruleset *ruleset, Error *error);

/* Plays a line of `commands`. It fails, as a check, unless a journal would have a line for it. */
bool run_pack_play(Session *session, const char *command, Error *error);

/* Plays the whole run, and writes its journal. */
bool run_pack_expand(const RunPack *pack, Ruleset *ruleset, FILE *journal, Error *error);
