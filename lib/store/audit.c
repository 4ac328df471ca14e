#include "store/audit.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "play/progress/milestones.h"
#include "session/standard.h"
#include "store/run_file.h"
#include "wire/rules_names.h"

#include <inttypes.h>

static const char *const FAULT_CODES[] = {AUDIT_FAULTS(AS_NAME) NULL};

static AuditFault fault_of(const Error *error)
{
    return error->status == STATUS_FAILED ? AUDIT_PLAY : AUDIT_DAMAGED;
}

/* Where it stands is the floor's doing. */
static bool has_own_player(const Game *game, const Game *own)
{
    Player player = game->run.player;

    player.actor.at = own->run.player.actor.at;
    return players_are_equal(own->rules, &player, &own->run.player);
}

static AuditFault explain_start(const Game *game, const Game *own, Error *error)
{
    if (game->run.turn != own->run.turn || game->run.seq != own->run.seq) {
        fail_check(error, "it starts from a save at turn %" PRId64 ", and lacks the commands before", game->run.turn);
        return AUDIT_SAVE;
    }
    if (!has_own_player(game, own)) {
        fail_check(error, "the player does not start as the rules and the kit say");
        return AUDIT_PLAYER;
    }
    if (!floor_is_standard(game, own->floor.number)) {
        fail_check(error, "floor %d is not the seed's own", game->floor.number);
        return AUDIT_FLOORS;
    }
    fail_check(error, "its first snapshot is not the start of its seed");
    return AUDIT_SAVE;
}

static AuditFault compare(const Replay *replay, Session *own, bool is_first, Error *error)
{
    const Game *game = replay->session->game;

    if (game->run.rigged || (replay->stored && replay->stored->game->run.rigged)) {
        fail_check(error, "it was played with --rigged");
        return AUDIT_RIGGED;
    }
    if (session_hash(own) != replay->entry.hash || own->game->run.seq != replay->entry.seq) {
        if (is_first)
            return explain_start(game, own->game, error);
        if (replay->entered_floor)
            fail_check(error, "floor %d is not the seed's own", game->floor.number);
        else
            fail_check(error, "turn %" PRId64 " differs from what the seed and the commands give", replay->entry.turn);
        return replay->entered_floor ? AUDIT_FLOORS : AUDIT_PLAY;
    }
    /* No hash covers these two. */
    if (replay->stored &&
        (replay->stored->game->run.kit != game->run.kit || replay->stored->game->run.seq != game->run.seq)) {
        fail_check(error, "the snapshot at turn %" PRId64 " has another kit or seq than its run", replay->entry.turn);
        return AUDIT_SAVE;
    }
    if (game->run.standard)
        return AUDIT_PASSED;
    fail_check(error, "it is marked as not standard from turn %" PRId64, replay->entry.turn);
    return AUDIT_MARKED;
}

static AuditFault play_alongside(Replay *replay, Session *own, RunPack *pack, Error *error)
{
    AuditFault fault = compare(replay, own, true, error);
    ReadResult result = READ_OK;

    while (!fault && (result = replay_step(replay, error)) == READ_OK) {
        const char *command = replay->entry.command ? buffer_text(&replay->session->echo) : "";

        buffer_format(&pack->commands, "%s\n", command);
        fault = run_pack_play(own, command, error) ? compare(replay, own, false, error) : AUDIT_PLAY;
    }
    pack->hash = session_hash(own);
    return result == READ_FAILED ? fault_of(error) : fault;
}

AuditFault audit_replay(Replay *replay, bool mods_allowed, RunPack *pack, Error *error)
{
    *pack = (RunPack){0};
    if (replay_step(replay, error) != READ_OK)
        return fault_of(error);
    run_pack_note_start(pack, replay->session);
    /* A save's rules keep the name of a built-in game only if they have its fingerprint. Even so, none of them is used.
     */
    Ruleset *built_in = built_in_named(pack->rules) ? ruleset_open(pack->rules, error) : NULL;

    if (!built_in && !mods_allowed) {
        fail_check(error, "its rules, \"%s\", are not a built-in game", pack->rules);
        return AUDIT_RULES;
    }
    Session *own = run_pack_begin(pack, built_in ? built_in : replay->session->ruleset, error);
    const AuditFault fault = own ? play_alongside(replay, own, pack, error) : AUDIT_FLOORS;

    session_free(own);
    ruleset_free(built_in);
    return fault;
}

static json_t *describe_run(const Session *session, const RunPack *pack)
{
    const Game *game = session->game;
    const Run *run = &game->run;
    const char *outcome = run->mode == MODE_WON || run->mode == MODE_DEAD ? MODE_NAMES[run->mode] : "unfinished";

    return json_pack(
        "{s:s, s:i, s:b, s:s, s:s, s:i, s:s*, s:I, s:s, s:s*, s:i, s:I, s:I, s:I, s:s}", "type", "audit", "version",
        FORMAT_VERSION, "standard", true, "seed", pack->seed.text, "rules", pack->rules, "revision", pack->revision,
        "kit", pack->kit[0] ? pack->kit : NULL, "score", (json_int_t)game_score(game), "outcome", outcome, "cause",
        run->mode == MODE_DEAD ? run->cause : NULL, "floor", game->floor.number, "level", (json_int_t)run->player.level,
        "turns", (json_int_t)run->turn, "commands", (json_int_t)run->seq, "hash", hash_text(pack->hash).text);
}

static json_t *describe_fault(AuditFault fault, const Error *error)
{
    Buffer reason = {0};

    utf8_add_printable(&reason, error->text);
    json_t *audit = json_pack("{s:s, s:i, s:b, s:s, s:s}", "type", "audit", "version", FORMAT_VERSION, "standard",
                              false, "code", FAULT_CODES[fault], "reason", buffer_text(&reason));

    buffer_free(&reason);
    return audit;
}

json_t *audit_run(const char *run, Error *error)
{
    Replay replay;
    RunPack pack = {0};
    const RunOpening opening = run_file_open(&replay, run, NULL, error);
    json_t *audit = NULL;

    if (opening == RUN_OPENED) {
        const AuditFault fault = audit_replay(&replay, false, &pack, error);

        audit = fault ? describe_fault(fault, error) : describe_run(replay.session, &pack);
    } else if (opening == RUN_LACKS_RULES) {
        fail_check(error, "its rules are not a built-in game, as this release has it");
        audit = describe_fault(AUDIT_RULES, error);
    } else if (opening != RUN_MISSING) {
        audit = describe_fault(fault_of(error), error);
    }
    buffer_free(&pack.commands);
    replay_close(&replay);
    return audit;
}
