/* Whether a run is what its seed and its commands give, with nothing put in by hand. */
#pragma once

#include "store/replay.h"
#include "store/run_pack.h"

#define AUDIT_FAULTS(X) \
    X(AUDIT_PASSED, "") \
    X(AUDIT_RULES, "rules") \
    X(AUDIT_SAVE, "save") \
    X(AUDIT_PLAYER, "player") \
    X(AUDIT_FLOORS, "floors") \
    X(AUDIT_PLAY, "play") \
    X(AUDIT_RIGGED, "rigged") \
    X(AUDIT_MARKED, "marked") \
    X(AUDIT_DAMAGED, "damaged")
typedef enum { AUDIT_FAULTS(AS_ENUM) } AuditFault;

/*
 * Plays a newly opened run to its end, and beside it a game from the seed alone, which makes the pack. The error gives
 * the reason for a fault. Free pack->commands whatever the result.
 */
AuditFault audit_replay(Replay *replay, bool mods_allowed, RunPack *pack, Error *error);

/* The "audit" document of a run under the built-in rules. NULL only if there is no such run to read. */
json_t *audit_run(const char *run, Error *error);
