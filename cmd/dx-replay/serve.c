/* --serve: one state for each request, moving either way through the run. */
#include "cli.h"
#include "modes.h"
#include "json/writer.h"

#include <limits.h>
#include <strings.h>
#include <unistd.h>

#define REQUESTS(X) \
    X(GO_NEXT, "next") \
    X(GO_PREVIOUS, "previous") \
    X(GO_NEXT_FLOOR, "next-floor") \
    X(GO_PREVIOUS_FLOOR, "previous-floor") \
    X(GO_FIRST, "first") \
    X(GO_LAST, "last") \
    X(GO_QUIT, "quit")
typedef enum { REQUESTS(AS_ENUM) } Request;
static const char *const REQUEST_NAMES[] = {REQUESTS(AS_NAME) NULL};

typedef struct {
    JournalPlace place;
    bool new_floor;
} SnapshotPlace;

/* The snapshots passed so far, in order. */
typedef struct {
    Replay *replay;
    SnapshotPlace *snapshots;
    int count;
} Viewer;

static ReadResult step(Viewer *viewer, Error *error)
{
    Replay *replay = viewer->replay;
    const JournalPlace place = {replay->source.offset, replay->source.line};
    const ReadResult result = replay_step(replay, error);

    if (result == READ_OK && replay->entry.snapshot &&
        (!viewer->count || viewer->snapshots[viewer->count - 1].place.line < place.line)) {
        viewer->snapshots = reallocate(viewer->snapshots, ((size_t)viewer->count + 1) * sizeof(SnapshotPlace));
        viewer->snapshots[viewer->count++] = (SnapshotPlace){place, replay->entered_floor};
    }
    return result;
}

static bool go_forward(Viewer *viewer, long line, bool stop_at_floor, Error *error)
{
    ReadResult result = READ_OK;

    do
        result = step(viewer, error);
    while (result == READ_OK && viewer->replay->entry.document.line < line &&
           !(stop_at_floor && viewer->replay->entered_floor));
    return result != READ_FAILED;
}

/* The line of the last snapshot before `line`, or of the first of all. */
static JournalPlace snapshot_before(const Viewer *viewer, long line, bool only_floors)
{
    int i = viewer->count - 1;

    while (i > 0 && (viewer->snapshots[i].place.line >= line || (only_floors && !viewer->snapshots[i].new_floor)))
        i--;
    return i < 0 ? (JournalPlace){0, 1} : viewer->snapshots[i].place;
}

static bool go_back(Viewer *viewer, long line, Error *error)
{
    return replay_seek(viewer->replay, snapshot_before(viewer, line, false), error) &&
           go_forward(viewer, line, false, error);
}

/* A request that is not understood moves nowhere. */
static bool handle_request(Viewer *viewer, int request, Error *error)
{
    const long line = viewer->replay->entry.document.line;

    switch (request) {
    case GO_NEXT:
        return go_forward(viewer, line + 1, false, error);
    case GO_NEXT_FLOOR:
    case GO_LAST:
        return go_forward(viewer, LONG_MAX, request == GO_NEXT_FLOOR, error);
    case GO_PREVIOUS:
    case GO_FIRST:
        return go_back(viewer, request == GO_FIRST ? 1 : line - 1, error);
    case GO_PREVIOUS_FLOOR:
        return go_back(viewer, snapshot_before(viewer, line, true).line, error);
    default:
        return true;
    }
}

static void print_state(Replay *replay, const StateOptions *options, bool mark_last, Buffer *out)
{
    put_open(out, '{');
    state_write_fields(replay->session, options, out);
    if (mark_last && journal_has_ended(&replay->source)) {
        put_key(out, "last");
        put_bool(out, true);
    }
    put_end(out);
    cli_print(out);
}

/* In any letter case, and with any space round it; or -1. */
static int parse_request(char *line)
{
    size_t length = strlen(line);

    while (length > 0 && strchr(" \t", line[length - 1]))
        line[--length] = '\0';
    for (int i = 0; REQUEST_NAMES[i]; i++)
        if (strcasecmp(REQUEST_NAMES[i], line + strspn(line, " \t")) == 0)
            return i;
    return -1;
}

bool replay_serve(Replay *replay, const StateOptions *options, bool mark_last, Error *error)
{
    Viewer viewer = {.replay = replay};
    Source requests = source_of_fd(STDIN_FILENO, "stdin");
    Buffer out = {0};
    ReadResult result = step(&viewer, error);

    requests.before_wait = cli_flush;
    while (result == READ_OK) {
        char *line = NULL;
        size_t length = 0;

        print_state(replay, options, mark_last, &out);
        result = source_line(&requests, MAX_COMMAND_BYTES, &line, &length, error);
        const int request = result == READ_OK ? parse_request(line) : -1;
        if (request == GO_QUIT)
            result = READ_END;
        else if (result == READ_OK || result == READ_TOO_LONG)
            result = handle_request(&viewer, request, error) ? READ_OK : READ_FAILED;
    }
    free(viewer.snapshots);
    buffer_free(&out);
    source_close(&requests);
    return result == READ_END;
}
