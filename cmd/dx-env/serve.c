/* The protocol of dx-env(1). */
#include "serve.h"

#include "cli.h"
#include "describe.h"
#include "env/history_run.h"
#include "wire/save_json.h"

#include <inttypes.h>

typedef enum {
    REQUEST_DESCRIBE = 'd',
    REQUEST_RESET = 'r',
    REQUEST_STEP = 's',
    REQUEST_HASHES = 'h',
    REQUEST_JOURNAL = 'j',
} RequestKind;

typedef struct {
    char magic[2];
    uint8_t version, kind;
    uint32_t length;
} Header;

static const char MAGIC[] = "DX";

typedef struct {
    Batch *batch;
    Ruleset *ruleset;
    bool shared;
    Header header;
    int32_t *numbers; /* what follows the header */
    Buffer reply;
} Server;

static bool check_length(const Server *server, const char *name, size_t one, size_t other, Error *error)
{
    if (server->header.length == one || server->header.length == other)
        return true;
    fail(error, "%s holds %zu", name, one);
    if (other != one)
        error_append(error, " or %zu", other);
    return error_append(error, " bytes, not %" PRIu32, server->header.length);
}

/* Before its bytes are waited for, so that a wrong length cannot leave both ends waiting. */
static bool check_header(const Server *server, Error *error)
{
    const Header *header = &server->header;
    const size_t actions = (size_t)server->batch->size * sizeof(int32_t);

    if (memcmp(header->magic, MAGIC, sizeof header->magic) != 0)
        return fail(error, "it does not start with \"%s\": dx-env reads binary requests, as dx-env(1) describes",
                    MAGIC);
    if (header->version != PROTOCOL_VERSION)
        return fail(error, "it is of version %d, and this program speaks version %d", header->version,
                    PROTOCOL_VERSION);
    switch ((RequestKind)header->kind) {
    case REQUEST_DESCRIBE:
    case REQUEST_HASHES:
        return check_length(server, "this request", 0, 0, error);
    case REQUEST_RESET:
        return check_length(server, "a reset", 0, sizeof(uint64_t), error);
    case REQUEST_JOURNAL:
        return check_length(server, "a request for a journal", 2 * sizeof(int32_t), 2 * sizeof(int32_t), error);
    case REQUEST_STEP:
        return check_length(server, "a step of this batch", actions, 2 * actions, error);
    }
    return fail(error, "its kind is byte %d, and not one of d, r, s, h and j", header->kind);
}

static bool check_whole(size_t got, size_t wanted, Error *error)
{
    if (ferror(stdin))
        return fail_system(error, STATUS_FAILED, "stdin", "read");
    return got == wanted || fail(error, "the input ends after %zu of its %zu bytes", got, wanted);
}

static bool check_numbers(const char *name, const int32_t *numbers, int count, Range range, Error *error)
{
    for (int i = 0; i < count; i++)
        if (numbers[i] < range.least || numbers[i] > range.most)
            return fail(error, "game %d: %s %" PRId32 " is not from %d to %d", i, name, numbers[i], range.least,
                        range.most);
    return true;
}

static void add_records(Server *server)
{
    const Batch *batch = server->batch;
    const size_t size = batch->task->space.record_size;

    if (server->shared)
        return;
    buffer_add(&server->reply, batch->records, (size_t)batch->size * size);
    for (int i = 0; i < batch->size; i++)
        if (batch->lanes[i].ended)
            buffer_add(&server->reply, batch_record(batch, batch->size + i), size);
}

static bool reset(Server *server, Error *error)
{
    uint64_t seed = 0;

    memcpy(&seed, server->numbers, server->header.length);
    if (server->header.length)
        batch_seed(server->batch, seed);
    if (!batch_step(server->batch, NULL, NULL, error))
        return false;
    add_records(server);
    return true;
}

static bool step(Server *server, Error *error)
{
    Batch *batch = server->batch;
    const Space *space = &batch->task->space;
    const int32_t *actions = server->numbers;
    const int32_t *targets =
        server->header.length > (size_t)batch->size * sizeof(int32_t) ? actions + batch->size : NULL;

    if (!check_numbers("action", actions, batch->size, (Range){ACTION_RESTART, space->action_count - 1}, error) ||
        !check_numbers("target", targets, targets ? batch->size : 0, (Range){NO_TARGET, space->target_count - 1},
                       error) ||
        !batch_step(batch, actions, targets, error))
        return false;
    add_records(server);
    return true;
}

static void add_hashes(Server *server)
{
    Buffer scratch = {0};

    for (int i = 0; i < server->batch->size; i++) {
        const uint64_t hash = game_hash(server->ruleset, server->batch->lanes[i].episode.game, &scratch);

        buffer_add(&server->reply, &hash, sizeof hash);
    }
    buffer_free(&scratch);
}

static bool add_journal(Server *server, Error *error)
{
    const Batch *batch = server->batch;
    const int32_t game = server->numbers[0];
    const int32_t back = server->numbers[1];

    if (game < 0 || game >= batch->size)
        return fail(error, "there is no game %" PRId32 ": they are numbered from 0 to %d", game, batch->size - 1);
    if (back != 0 && back != 1)
        return fail(error, "an episode is 0, the one in play, or 1, the one before; not %" PRId32, back);
    const Lane *lane = &batch->lanes[game];

    if (back && !lane->has_last)
        return true;
    return history_write_run(back ? &lane->last : &lane->episode.history, batch->task, server->ruleset, &server->reply,
                             error);
}

static bool answer(Server *server, Error *error)
{
    const RequestKind kind = (RequestKind)server->header.kind;

    if (kind == REQUEST_DESCRIBE) {
        describe_task(server->batch->task, server->ruleset, server->batch->size, &server->reply);
        return true;
    }
    if (kind == REQUEST_RESET)
        return reset(server, error);
    if (!server->batch->lanes[0].begun)
        return fail(error, "no game has begun: a reset comes first");
    if (kind == REQUEST_HASHES) {
        add_hashes(server);
        return true;
    }
    return kind == REQUEST_STEP ? step(server, error) : add_journal(server, error);
}

static bool serve_request(Server *server, size_t header_bytes, Error *error)
{
    Header *header = &server->header;

    if (!check_whole(header_bytes, sizeof *header, error) || !check_header(server, error) ||
        !check_whole(sizeof *header + fread(server->numbers, 1, header->length, stdin), sizeof *header + header->length,
                     error))
        return false;
    buffer_add(&server->reply, header, sizeof *header);
    if (!answer(server, error))
        return false;
    if (server->reply.length - sizeof *header > UINT32_MAX)
        return fail_check(error, "the reply would pass 4 GiB");
    header->length = (uint32_t)(server->reply.length - sizeof *header);
    memcpy(server->reply.bytes, header, sizeof *header);
    cli_print(&server->reply);
    cli_flush();
    return true;
}

bool serve(Batch *batch, Ruleset *ruleset, bool shared, Error *error)
{
    Server server = {.batch = batch, .ruleset = ruleset, .shared = shared};
    bool ok = true;

    server.numbers = allocate(2 * (size_t)batch->size * sizeof(int32_t));
    for (uint64_t number = 1; ok; number++) {
        const size_t got = fread(&server.header, 1, sizeof server.header, stdin);

        if (got == 0 && feof(stdin))
            break;
        ok = serve_request(&server, got, error);
        if (!ok) {
            const Error cause = *error;

            fail(error, "request %" PRIu64 ": %s", number, cause.text);
            error->status = cause.status;
        }
    }
    buffer_free(&server.reply);
    free(server.numbers);
    return ok;
}
