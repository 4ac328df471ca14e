/* The one way to open what a user names as a run: a journal, a pack or a hash. */
#include "store/run_file.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "store/history.h"
#include "store/pack_line.h"
#include "store/run_pack.h"
#include "wire/rules_names.h"

#include <fcntl.h>
#include <unistd.h>

/* A pack becomes a journal in a file with no name, so that it can be read in any order, as any other. */
static bool expand(Replay *replay, const RunPack *pack, Ruleset *ruleset, Error *error)
{
    FILE *journal = tmpfile();

    if (!journal)
        return fail_system(error, STATUS_FAILED, "a temporary file", "open");
    const char *name = replay->source.name;
    bool expanded = run_pack_expand(pack, ruleset, journal, error);

    source_close(&replay->source);
    replay->source = source_of_fd(fcntl(fileno(journal), F_DUPFD_CLOEXEC, STDERR_FILENO + 1), name);
    if (expanded && fflush(journal) != 0)
        expanded = fail_system(error, STATUS_FAILED, "a temporary file", "write");
    fclose(journal);
    return expanded && source_seek(&replay->source, 0, 1, error);
}

static bool check_rules(const RunPack *pack, const Ruleset *ruleset, bool given, Error *error)
{
    if (!ruleset)
        return fail(error, "this run is of the mod \"%s\", which is not built in: name it with --rules", pack->rules);
    if (ruleset->fingerprint == pack->fingerprint)
        return true;
    if (given)
        return fail(error, "this run is of \"%s\", and --rules gives \"%s\", whose figures are others", pack->rules,
                    ruleset->id);
    return fail(error, "this run is of a \"%s\" with other figures than this release's: name those with --rules",
                pack->rules);
}

static RunOpening open_pack(Replay *replay, Bytes text, Ruleset *given, Error *error)
{
    RunOpening opening = RUN_UNSOUND;
    RunPack pack;

    if (run_pack_read(text, &pack, error)) {
        Ruleset *built_in = !given && built_in_named(pack.rules) ? ruleset_open(pack.rules, error) : NULL;
        Ruleset *ruleset = given ? given : built_in;

        if (!check_rules(&pack, ruleset, given, error))
            opening = RUN_LACKS_RULES;
        else if (expand(replay, &pack, ruleset, error))
            opening = RUN_OPENED;
        ruleset_free(built_in);
    }
    buffer_free(&pack.commands);
    return opening;
}

static RunOpening open_pack_in_file(Replay *replay, Bytes text, Ruleset *given, Error *error)
{
    const RunOpening opening = open_pack(replay, text, given, error);

    if (opening != RUN_OPENED) {
        const Error cause = *error;

        fail(error, "%s: %s", replay->source.name, cause.text);
        error->status = cause.status;
    }
    return opening;
}

/* It takes no bytes, and waits for no more of a journal than its first. */
static RunOpening open_source(Replay *replay, Ruleset *given, Error *error)
{
    Source *source = &replay->source;
    ReadResult result = READ_OK;

    while (result == READ_OK && source->held.length <= MAX_PACK_TEXT_BYTES) {
        const char *text = buffer_text(&source->held);

        if (text[strspn(text, UTF8_MARK JSON_SPACES)] == '{')
            return RUN_OPENED;
        result = source_fill(source, error);
    }
    const Bytes text = {buffer_text(&source->held), source->held.length};

    if (result == READ_FAILED)
        return RUN_MISSING;
    if (pack_line_is_in(text))
        return open_pack_in_file(replay, text, given, error);
    /* A journal whose first line is damaged may still be read from a later snapshot. */
    if (!source->ended || memchr(text.bytes, '{', text.length))
        return RUN_OPENED;
    fail(error, "%s: this is no journal, and there is no pack in it", source->name);
    return RUN_NOT_A_RUN;
}

static bool open_by_hash(Replay *replay, const char *hash, Error *error)
{
    static const char *const FOLDERS[] = {"saves", "history", "practice/saves", "practice/history", NULL};

    if (!journal_find(FOLDERS, hash, &replay->found_path, error))
        return false;
    if (!replay->found_path)
        return fail(error, "%s: there is no such file, and no run passes through this hash", hash);
    return source_open(&replay->source, replay->found_path, error);
}

RunOpening run_file_open(Replay *replay, const char *run, Ruleset *ruleset, Error *error)
{
    const Bytes text = {run, strlen(run)};

    *replay = (Replay){.source = {.name = "the pack", .fd = -1}};
    if (pack_line_is_in(text) && access(run, F_OK) != 0)
        return open_pack(replay, text, ruleset, error);
    HashText hash;
    const bool is_hash = hash_read_typed(run, &hash) && !file_exists(run);

    if (is_hash ? !open_by_hash(replay, hash.text, error) : !source_open(&replay->source, run, error))
        return RUN_MISSING;
    return open_source(replay, ruleset, error);
}

bool replay_open(Replay *replay, const char *run, Error *error)
{
    return run_file_open(replay, run, NULL, error) == RUN_OPENED;
}
