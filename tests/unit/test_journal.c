#include "store/replay.h"
#include "support.h"

#include <stdlib.h>
#include <unistd.h>

enum { MAX_LINES = 64, RUNS = 1000, GAMES = 3 };

/* Without FULL=1, only every tenth run and cut is tried. */
static size_t stride(void)
{
    const char *full = getenv("FULL");

    return full && strcmp(full, "1") == 0 ? 1 : 10;
}

typedef struct {
    Buffer text;
    int count;
    size_t ends[MAX_LINES];
    uint64_t hashes[MAX_LINES];
} Recording;

static void note(Session *session, Recording *recording)
{
    StateOptions options = {.snapshots = true};
    Buffer line = {0};
    Error error;

    assert_true(state_pick_fields("turn,seq,floor,mode,hash,command,snapshot", &options.fields, &error));
    state_write(session, &options, &line);
    json_t *state = json_loads(buffer_text(&line), 0, NULL);

    entry_write(state, &recording->text);
    recording->ends[recording->count] = recording->text.length;
    recording->hashes[recording->count++] = session_hash(session);
    json_decref(state);
    buffer_free(&line);
}

static Recording record(Ruleset *ruleset, uint64_t seed, const char *player, int lines)
{
    Session *session = begin(ruleset, seed, player);
    Recording recording = {0};
    Random random = {seed};

    for (note(session, &recording); recording.count < lines && !session_is_over(session); note(session, &recording))
        play(session, wander(session, &random));
    session_free(session);
    return recording;
}

static void random_runs_replay_with_the_same_hashes(void **state)
{
    Ruleset *ruleset = rules_of(*state);
    Error error;

    for (uint64_t seed = 1; seed <= RUNS / GAMES / stride(); seed++) {
        Recording recording = record(ruleset, seed, seed % 2 ? hero_for(ruleset) : NULL, MAX_LINES);
        Replay replay = {.source = source_of_text("run", recording.text.bytes, recording.text.length)};

        for (int i = 0; i < recording.count; i++) {
            assert_int_equal(replay_step(&replay, &error), READ_OK);
            assert_int_equal(session_hash(replay.session), recording.hashes[i]);
        }
        assert_int_equal(replay_step(&replay, &error), READ_END);
        replay_close(&replay);
        buffer_free(&recording.text);
    }
    ruleset_free(ruleset);
}

static bool is_near_a_line_end(const Recording *recording, size_t length)
{
    bool near = length <= 2;

    for (int i = 0; i < recording->count; i++)
        near |= length + 3 >= recording->ends[i] && length <= recording->ends[i] + 2;
    return near;
}

static void a_cut_journal_opens_at_its_last_whole_line(void **state)
{
    /* Small rules and floors keep the journal short enough to try every byte. */
    Ruleset *ruleset = rules_of(
        "{\"extends\":\"classic\",\"skills\":null,\"effects\":null,\"wares\":null,\"tiles\":null,\"items\":null,"
        "\"enemies\":{\"elite\":null,\"archer\":null},\"floors\":{\"enemies\":1},"
        "\"layouts\":{\"rooms\":{\"width\":20,\"height\":9,\"rooms\":2,\"room_side\":5}}}");
    Recording recording = record(ruleset, 1, NULL, 14);
    FILE *file = tmpfile();
    int whole = recording.count;

    (void)state;
    assert_non_null(strstr(buffer_text(&recording.text), "\"floor\":2"));
    assert_int_equal(write(fileno(file), recording.text.bytes, recording.text.length), recording.text.length);
    for (size_t length = recording.text.length; length-- > 0;) {
        if (length % stride() && !is_near_a_line_end(&recording, length))
            continue;
        Replay replay = {.source = source_of_fd(dup(fileno(file)), "run")};
        Error error;

        assert_int_equal(ftruncate(fileno(file), (off_t)length), 0);
        /* A line that lacks only its newline is whole. */
        while (whole > 0 && recording.ends[whole - 1] - 1 > length)
            whole--;
        assert_int_equal(replay_to_end(&replay, &error), whole > 0);
        if (whole > 0)
            assert_int_equal(session_hash(replay.session), recording.hashes[whole - 1]);
        else
            assert_string_equal(error.text, "run:1: the journal ends before its first whole line");
        replay_close(&replay);
    }
    fclose(file);
    buffer_free(&recording.text);
    ruleset_free(ruleset);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_runs_replay_with_the_same_hashes, "{\"extends\":\"classic\"}"),
        cmocka_unit_test_prestate(random_runs_replay_with_the_same_hashes, "{\"extends\":\"expedition\"}"),
        cmocka_unit_test_prestate(random_runs_replay_with_the_same_hashes, "{\"extends\":\"delve\"}"),
        cmocka_unit_test(a_cut_journal_opens_at_its_last_whole_line),
    };

    map_large_blocks();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
