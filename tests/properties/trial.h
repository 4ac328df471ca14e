/* One game under composed rules, with every property checked on every turn. */
#pragma once

#include "play/view/actions.h"
#include "session/state.h"

enum { MAX_TURNS = 60, MAX_FAULTS = 16 };

/* How often each thing was really put to the test. */
#define TALLIES(X) \
    X(TALLY_GAMES, "games") \
    X(TALLY_COMMANDS, "commands") \
    X(TALLY_REFUSED, "refused") \
    X(TALLY_MANY_TURNS, "many_turns") \
    X(TALLY_GENERATED, "on_generated_floors") \
    X(TALLY_DESCENTS, "descents") \
    X(TALLY_CHAINS, "chains_of_three") \
    X(TALLY_STUNNED, "stunned") \
    X(TALLY_SAVES, "saves") \
    X(TALLY_RESTORES, "restores") \
    X(TALLY_JOURNAL_LINES, "journal_lines") \
    X(TALLY_ACTIONS, "actions") \
    X(TALLY_MASKED, "masked") \
    X(TALLY_PREVIEWS, "previews") \
    X(TALLY_OUTCOMES, "certain_outcomes") \
    X(TALLY_TARGETS, "targets") \
    X(TALLY_LANDINGS, "landings") \
    X(TALLY_IN_REACH, "tiles_in_reach") \
    X(TALLY_OUT_OF_REACH, "tiles_out_of_reach") \
    X(TALLY_INTENTS, "intents") \
    X(TALLY_HIDDEN_ENEMIES, "hidden_enemies") \
    X(TALLY_HIDDEN_ITEMS, "hidden_items") \
    X(TALLY_HIDDEN_TILES, "hidden_tiles") \
    X(TALLY_HIDDEN_HAZARDS, "hidden_hazards") \
    X(TALLY_HIDDEN_DICE, "hidden_dice") \
    X(TALLY_HIDDEN_KINDS, "hidden_kinds") \
    X(TALLY_PLACES, "event_places")
typedef enum { TALLIES(AS_ENUM) TALLY_COUNT } TallyKind;

/* The salt decides what the properties try on that turn, so that a shorter game tries the same. */
typedef struct {
    char line[48];
    uint64_t salt;
} Turn;

typedef struct {
    uint64_t seed;
    json_t *rules; /* or NULL, for delve */
    bool scripted; /* or else the commands are chosen as it goes */
    int turn_count;
    Turn turns[MAX_TURNS];
} Case;

typedef struct {
    char name[96]; /* the property, a colon, and what tells this fault from others */
    char detail[1500];
    int turn_count;
} Fault;

/* A trial has a process of its own, and this outlives it, even if it crashes. */
typedef struct {
    Case played;
    int fault_count;
    Fault faults[MAX_FAULTS];
    long tallies[TALLY_COUNT];
    long slowest_ms; /* of processor time, for a command and its state */
} Ledger;

typedef struct {
    Ledger *ledger;
    const char *property;
    Random random;
    Session *session;
    Session *spare; /* for any property to overwrite */
    const char *line;
    Command command;
    Actions actions; /* of the game as it stands */
    Buffer state;    /* after the last command, as write_plain_state() gives it */

    /* What single properties keep from one call to the next. */
    Session *reloaded, *rewound;
    Buffer journal, visible;
    Amount journal_seq;
} Trial;

/* Before each command, after it, and at the end of the game. */
typedef void Check(Trial *trial);
Check check_invariants, check_actions, check_preview, check_reach, check_intents, check_secrets;
Check reload_sometimes, check_reloaded, rewind_sometimes, check_rewound, note_in_journal, check_journal;
Check check_mask, note_sight, check_event_places;

/* Plays in a child process. Given the name of a fault, it checks only that property, and quietly. */
void trial_run(const Case *given, const char *only, Ledger *ledger);
const Fault *ledger_find(const Ledger *ledger, const char *name);

/* Makes the rules and the commands as few as still show the fault. */
void shrink(Case *failing, const char *name, Ledger *ledger);

/* Starts the trial's run in a new session. */
bool trial_begin(const Trial *trial, Session *session, Error *error);

void trial_fault(Trial *trial, const char *kind, const char *format, ...) PRINTF_LIKE(3);

/* A fault that names the first place where two JSON texts differ, if they do. */
bool trial_expect_same(Trial *trial, const char *kind, const char *about, Buffer *expected, Buffer *actual);

static inline void trial_count(Trial *trial, TallyKind kind, long count)
{
    trial->ledger->tallies[kind] += count;
}

/* delve.c: starts a run whose kit, floor and belongings follow from the seed. */
bool begin_delve(Session *session, uint64_t seed, Error *error);

/* masks.c: of the trial's game and its spare one, which differ only in this secret. */
void compare_observations(Trial *trial, const char *secret);

/* commands.c */
Command choose_command(const Game *game, const Actions *actions, Random *random);
/* A shot, a skill, a throw or a use, with no aim, which may well be refused. */
Command random_aimable(const Game *game, Random *random);
Command random_aimed(const Game *game, Random *random);
Command random_action(const Actions *actions, Random *random);
Turn turn_of(const Rules *rules, Command command);

/* copies.c: both overwrite the spare game, and return it. */
Game *copy_game(Trial *trial);
/* With nothing in it that the player does not know of, but for the dice and what the unknown items are. */
Game *copy_known_game(Trial *trial);
/* Replaces the text with a state of every field but those named, which have commas between them. */
void write_state_without(Session *session, const char *names, bool reveal, Buffer *text);
/* With all revealed, and without what is slow to work out or would hide the first real difference. */
void write_plain_state(Session *session, Buffer *text);
