/* A game that is saved and loaded, taken back to a mark or replayed goes on just as one that is left alone. */
#include "trial.h"

#include "store/replay.h"
#include "wire/save_json.h"

#include <stdlib.h>

enum { RELOAD_PERCENT = 12, REWIND_PERCENT = 30 };

static void play_line(Session *session, const char *line)
{
    Error error;

    session_line(session, line, strlen(line), &error);
}

/* Their saves tell where two hashes differ. */
static bool expect_same_game(Trial *trial, Session *other)
{
    Buffer expected = {0};
    Buffer actual = {0};

    if (session_hash(trial->session) == session_hash(other))
        return true;
    save_write(other->ruleset, trial->session->game, 0, &expected);
    save_write(other->ruleset, other->game, 0, &actual);
    if (trial_expect_same(trial, "hidden_state", trial->line, &expected, &actual))
        trial_fault(trial, "hash", "%s: the saves are the same, and the hashes are not", trial->line);
    buffer_free(&expected);
    buffer_free(&actual);
    return false;
}

static void play_alongside(Trial *trial, Session **other)
{
    Buffer state = {0};

    if (!*other)
        return;
    play_line(*other, trial->line);
    write_plain_state(*other, &state);
    if (!trial_expect_same(trial, "plays_on", trial->line, &trial->state, &state) || !expect_same_game(trial, *other)) {
        session_free(*other);
        *other = NULL;
    }
    buffer_free(&state);
}

/* The reader checks the hash. */
void reload_sometimes(Trial *trial)
{
    Buffer text = {0};
    Error error;

    if (!random_percent(&trial->random, RELOAD_PERCENT))
        return;
    session_write_save(trial->session, &text);
    Source source = source_of_text("save", text.bytes, text.length);

    session_free(trial->reloaded);
    trial->reloaded = session_read(&source, &error);
    if (!trial->reloaded)
        trial_fault(trial, "refused", "%s", error.text);
    else
        expect_same_game(trial, trial->reloaded);
    trial_count(trial, TALLY_SAVES, 1);
    source_close(&source);
    buffer_free(&text);
}

void check_reloaded(Trial *trial)
{
    play_alongside(trial, &trial->reloaded);
}

void rewind_sometimes(Trial *trial)
{
    Error error;

    if (trial->ledger->played.turn_count == 1) {
        trial->rewound = session_new(trial->session->ruleset);
        trial_begin(trial, trial->rewound, &error);
    }
    if (!trial->rewound || !random_percent(&trial->random, REWIND_PERCENT))
        return;
    play_line(trial->rewound, "keep 1");
    bool has_floor = true;

    for (int left = 2; left > 0 && has_floor; left--)
        has_floor = session_command(trial->rewound,
                                    choose_command(trial->rewound->game, &trial->actions, &trial->random), &error);
    play_line(trial->rewound, "restore 1");
    expect_same_game(trial, trial->rewound);
    trial_count(trial, TALLY_RESTORES, 1);
}

void check_rewound(Trial *trial)
{
    play_alongside(trial, &trial->rewound);
}

void note_in_journal(Trial *trial)
{
    StateOptions options = {.snapshots = true};
    Buffer line = {0};
    Error error;

    if (trial->journal.length && trial->journal_seq == trial->session->game->run.seq)
        return;
    trial->journal_seq = trial->session->game->run.seq;
    state_pick_fields("turn,seq,floor,mode,hash,command,snapshot", &options.fields, &error);
    state_write(trial->session, &options, &line);
    json_t *state = json_loads(buffer_text(&line), 0, NULL);

    entry_write(state, &trial->journal);
    json_decref(state);
    buffer_free(&line);
}

void check_journal(Trial *trial)
{
    Replay replay = {.source = source_of_text("journal", buffer_text(&trial->journal), trial->journal.length)};
    ReadResult result = trial->journal.length ? READ_OK : READ_END;
    Error error;

    while (result == READ_OK) {
        result = replay_step(&replay, &error);
        trial_count(trial, TALLY_JOURNAL_LINES, result == READ_OK);
    }
    if (result != READ_END)
        trial_fault(trial, "replay", "%s", error.text);
    replay_close(&replay);
}

static void check_actor(Trial *trial, const Actor *actor)
{
    const Game *game = trial->session->game;

    if (actor->hp < 0 || actor->hp > actor->max_hp ||
        (actor->hp == 0) != (is_player(actor) && game->run.mode == MODE_DEAD))
        trial_fault(trial, "hp", "actor %d has %lld HP in mode %s", actor->id, (long long)actor->hp,
                    MODE_NAMES[game->run.mode]);
    else if (actor_at(game, actor->at) != actor)
        trial_fault(trial, "occupant", "actor %d is not the one on its tile", actor->id);
    if (terrain_is(ground_at(game, actor->at), TERRAIN_BLOCKS_STEP))
        trial_fault(trial, "blocked", "actor %d is in a tile that blocks a step", actor->id);
    if (!is_player(actor) && in_start_room(&game->floor, actor->at))
        trial_fault(trial, "start_room", "actor %d is in the start room", actor->id);
}

void check_invariants(Trial *trial)
{
    const Game *game = trial->session->game;

    check_actor(trial, &game->run.player.actor);
    for (int i = 0; i < game->floor.enemy_count; i++)
        check_actor(trial, &game->floor.enemies[i]);
    for (size_t cell = 0; cell < size_cells(game->known.size); cell++)
        if (game->sight.marks[cell] == IN_SIGHT && game->known.tiles[cell] != game->floor.map.tiles[cell])
            trial_fault(trial, "known", "cell %zu is in sight, and is shown as another tile", cell);
}
