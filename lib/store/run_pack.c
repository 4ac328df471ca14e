#include "store/run_pack.h"

#include "base/hash.h"
#include "model/revision.h"
#include "store/journal.h"
#include "store/pack_line.h"
#include "json/value.h"
#include "json/writer.h"

#include <bzlib.h>
#include <inttypes.h>

/* bzip2 keeps commands a quarter smaller than deflate does. Its manual gives the most that it can add. */
enum { BZIP2_LEVEL = 9, BZIP2_OVERHEAD_PARTS = 100, BZIP2_OVERHEAD_BYTES = 600 };

static const char *const KEYS[] = {"type", "version", "seed", "rules", "rules_hash", "kit", "revision", "hash", NULL};

static bool fail_too_long(Error *error)
{
    return fail(error, "a pack holds at most %d commands, in %d MiB", MAX_PACK_COMMANDS, MAX_PACK_CONTENTS_BYTES >> 20);
}

/* The first line is the header. */
static bool check_size(Bytes contents, Error *error)
{
    return (contents.length <= MAX_PACK_CONTENTS_BYTES &&
            count_line_ends(contents.bytes, contents.bytes + contents.length, false) <= MAX_PACK_COMMANDS + 1) ||
           fail_too_long(error);
}

static void write_contents(const RunPack *pack, Buffer *out)
{
    put_header(out, "pack");
    put_text_field(out, "seed", pack->seed.text);
    put_text_field(out, "rules", pack->rules);
    put_text_field(out, "rules_hash", hash_text(pack->fingerprint).text);
    if (pack->kit[0])
        put_text_field(out, "kit", pack->kit);
    put_number_field(out, "revision", pack->revision);
    put_text_field(out, "hash", hash_text(pack->hash).text);
    put_end(out);
    if (pack->commands.length)
        buffer_add(out, pack->commands.bytes, pack->commands.length);
}

static void write_compressed(const Buffer *contents, Buffer *out)
{
    unsigned length = (unsigned)(contents->length + contents->length / BZIP2_OVERHEAD_PARTS + BZIP2_OVERHEAD_BYTES);
    char *compressed = allocate(length);

    /* With that much room it can only run out of memory. */
    if (BZ2_bzBuffToBuffCompress(compressed, &length, contents->bytes, (unsigned)contents->length, BZIP2_LEVEL, 0, 0))
        abort();
    pack_line_write((Bytes){compressed, length}, out);
    free(compressed);
}

bool run_pack_write(const RunPack *pack, Buffer *out, Error *error)
{
    Buffer contents = {0};

    write_contents(pack, &contents);
    const bool fits = check_size((Bytes){contents.bytes, contents.length}, error);

    if (fits)
        write_compressed(&contents, out);
    buffer_free(&contents);
    return fits;
}

static bool read_id(const json_t *header, const char *key, char *id, size_t size, Error *error)
{
    const char *text = json_text(header, key);

    snprintf(id, size, "%s", text);
    return (*text && strlen(text) < size) || fail(error, "expected an id of 1 to %zu bytes", size - 1) ||
           blame(error, ".%s", key);
}

static bool read_header(const json_t *header, RunPack *pack, Error *error)
{
    Amount revision = 0;

    if (!document_check_kind(header, "pack", true, error) || !value_only_keys(header, KEYS, error) ||
        !read_id(header, "rules", pack->rules, sizeof pack->rules, error) ||
        (json_at(header, "kit") && !read_id(header, "kit", pack->kit, sizeof pack->kit, error)))
        return false;
    if (!value_seed(json_at(header, "seed"), &pack->seed, error))
        return blame(error, ".seed");
    if (!value_hash(json_at(header, "rules_hash"), &pack->fingerprint, error))
        return blame(error, ".rules_hash");
    if (!value_hash(json_at(header, "hash"), &pack->hash, error))
        return blame(error, ".hash");
    if (json_amount(header, "revision") > LATEST_REVISION)
        return fail_at(error, ".revision", "this run is %s: this one plays up to revision %d", NEWER_RELEASE,
                       LATEST_REVISION);
    if (!value_number(json_at(header, "revision"), FIRST_REVISION, LATEST_REVISION, 1, &revision, error))
        return blame(error, ".revision");
    pack->revision = (int)revision;
    return true;
}

static bool read_commands(Source *source, Buffer *commands, Error *error)
{
    ReadResult result = READ_OK;
    char *line = NULL;
    size_t length = 0;

    while ((result = source_line(source, MAX_COMMAND_BYTES, &line, &length, error)) == READ_OK &&
           strlen(line) == length)
        buffer_format(commands, "%s\n", line);
    return result == READ_END || fail(error, "line %ld of its contents is no command", source->line - 1);
}

bool run_pack_read_contents(Bytes contents, RunPack *pack, Error *error)
{
    Document header;

    *pack = (RunPack){0};
    if (!check_size(contents, error))
        return false;
    Source source = source_of_text("its contents", contents.bytes, contents.length);

    source.authored = true;
    const ReadResult result = document_next_line(&source, &header, error);
    bool read = false;

    if (result == READ_END)
        fail(error, "the pack is empty");
    else if (result == READ_OK)
        read = read_header(header.root, pack, error) ? read_commands(&source, &pack->commands, error)
                                                     : document_blame(&header, error);
    json_decref(header.root);
    source_close(&source);
    return read;
}

static bool read_compressed(Buffer *compressed, RunPack *pack, Error *error)
{
    unsigned length = MAX_PACK_CONTENTS_BYTES;
    char *contents = reallocate(NULL, length);

    buffer_reserve(compressed, 0);
    const int result =
        BZ2_bzBuffToBuffDecompress(contents, &length, compressed->bytes, (unsigned)compressed->length, 0, 0);
    const bool read = result == BZ_OK             ? run_pack_read_contents((Bytes){contents, length}, pack, error)
                      : result == BZ_OUTBUFF_FULL ? fail_too_long(error)
                                                  : fail(error, "the pack does not hold what bzip2 wrote");

    free(contents);
    return read;
}

bool run_pack_read(Bytes text, RunPack *pack, Error *error)
{
    Buffer compressed = {0};

    *pack = (RunPack){0};
    const bool read = pack_line_read(text, &compressed, error) && read_compressed(&compressed, pack, error);

    buffer_free(&compressed);
    return read;
}

void run_pack_note_start(RunPack *pack, const Session *session)
{
    const Game *game = session->game;

    pack->seed = game->run.seed;
    pack->revision = game->run.revision;
    pack->fingerprint = session->ruleset->fingerprint;
    snprintf(pack->rules, sizeof pack->rules, "%s", session->ruleset->id);
    snprintf(pack->kit, sizeof pack->kit, "%s",
             game->run.kit ? rules_id(game->rules, CATALOG_KITS, game->run.kit) : "");
}

Session *run_pack_begin(const RunPack *pack, Ruleset *ruleset, Error *error)
{
    const int kit = pack->kit[0] ? rules_find(&ruleset->rules, CATALOG_KITS, pack->kit) : 0;

    if (pack->kit[0] && !kit) {
        fail(error, "%s has no kit \"%s\"", ruleset->id, pack->kit);
        return NULL;
    }
    Session *session = session_new(ruleset);

    session->kit = kit;
    session->revision = pack->revision;
    session->one_way = true;
    if (session_begin(session, &pack->seed, NULL, error))
        return session;
    session_free(session);
    return NULL;
}

bool run_pack_play(Session *session, const char *command, Error *error)
{
    const Amount turn = session->game->run.turn;
    const Amount seq = session->game->run.seq;

    if (session_mode(session) == MODE_DEAD || (*command && session_is_over(session)))
        return fail_check(error, "turn %" PRId64 " differs: the run goes on after its end", turn);
    if (!*command)
        return session_resume(session, error);
    if (!session_line(session, command, strlen(command), error))
        return false;
    if (session->refusal)
        return fail_check(error, "turn %" PRId64 " differs: \"%s\" is refused (%s)", turn, command,
                          REFUSAL_CODES[session->refusal]);
    /* A victory in a guess must not pass for one. */
    if (session->imagining || (session->game->run.seq == seq && !session->quit))
        return fail_check(error, "turn %" PRId64 " differs: \"%s\" is no move of a run", turn, command);
    return true;
}

static bool write_line(Session *session, FILE *journal, Error *error)
{
    Buffer line = {0};

    entry_write_last_line(session, &line);
    const bool written = fwrite(line.bytes, 1, line.length, journal) == line.length;

    buffer_free(&line);
    return written || fail_system(error, STATUS_FAILED, "a temporary file", "write");
}

static bool play_all(const RunPack *pack, Session *session, FILE *journal, Error *error)
{
    Buffer command = {0};
    bool played = write_line(session, journal, error);

    for (size_t at = 0; played && at < pack->commands.length; at += command.length + 1) {
        command.length = 0;
        buffer_add(&command, pack->commands.bytes + at, strcspn(pack->commands.bytes + at, "\n"));
        played = run_pack_play(session, buffer_text(&command), error) && write_line(session, journal, error);
    }
    buffer_free(&command);
    return played;
}

bool run_pack_expand(const RunPack *pack, Ruleset *ruleset, FILE *journal, Error *error)
{
    Session *session = run_pack_begin(pack, ruleset, error);
    bool sound = session && play_all(pack, session, journal, error);

    if (sound && session_hash(session) != pack->hash)
        sound = fail_check(error, "the end differs: the commands give the hash %s, and the pack has %s",
                           hash_text(session_hash(session)).text, hash_text(pack->hash).text);
    session_free(session);
    return sound;
}
