/* One sitting at a game: lines of text go in, and after each there is a state to write. */
#pragma once

#include "model/command.h"
#include "model/game.h"
#include "model/preview.h"
#include "model/view.h"
#include "play/guess/recollection.h"
#include "session/marks.h"
#include "wire/ruleset.h"

/* Fills game->floor with the next floor. READ_END leaves it to the generator. */
typedef ReadResult FloorSupply(void *context, Game *game, Error *error);

typedef struct {
    Ruleset *ruleset;
    bool owns_ruleset;
    Game *game; /* the one in hand, which may be a guess */
    FloorSupply *supply;
    void *supply_context;
    bool supply_is_judged;          /* its owner sets run.standard, so its floors are not compared with the seed's */
    int kit;                        /* for the next run; 0 for the rules' own */
    int revision;                   /* for the next run; 0 for the latest */
    bool one_way;                   /* it is being saved, so it may not keep and restore */
    bool fair;                      /* nothing may tell of what is hidden, or take a real turn back */
    bool rigged;                    /* it may force rolls */
    bool explains, explains_unseen; /* its events; and the thoughts of enemies out of sight too */
    bool imagining;                 /* `game` and `marks` are a guess's */
    Marks *marks;
    Game *other_game; /* the real one while imagining, and otherwise the last guess or NULL */
    Marks *real_marks;
    Game *without_hidden;
    Recollection recollection; /* of the real game's states */

    /* About the last line, for its state. */
    bool first, loaded, quit, previewed;
    bool milestone; /* a snapshot is due, where snapshots are on */
    uint64_t loaded_hash;
    Command command;
    Refusal refusal;
    Buffer echo;

    Preview *preview;
    View *view;
    Buffer scratch;
} Session;

/* The ruleset stays the caller's. */
Session *session_new(Ruleset *ruleset);

/* NULL on an error, which has a path but no place. The game is just as it was saved. */
Session *session_load(const json_t *save, Error *error);
/* The same under a ruleset that stays the caller's. Any rules in the save are passed over. */
Session *session_load_under(Ruleset *ruleset, const json_t *save, Error *error);
/* The same from a file, with the place in any error. */
Session *session_read(Source *source, Error *error);
Session *session_open(const char *path, Error *error);
void session_free(Session *session);

/* Starts a run. `player`, if not NULL, replaces some of the starting figures. */
bool session_begin(Session *session, const Seed *seed, const Document *player, Error *error);

/* Starts a new sitting of the game in hand. A won game goes on to the next floor. */
bool session_resume(Session *session, Error *error);

/* Lets the rest of this sitting force rolls. The run is never standard again. */
void session_rig(Session *session);

/* False only if the next floor cannot be had: a refused command is no error. */
bool session_line(Session *session, const char *line, size_t length, Error *error);
bool session_command(Session *session, Command command, Error *error);

static inline Game *session_real_game(const Session *session)
{
    return session->imagining ? session->other_game : session->game;
}

/* The game that actions, previews and refusals are judged by. It lasts until the next call. */
const Game *session_judged_game(Session *session);

/* Of the game in hand. A guess may end, but that does not make the session over. */
Mode session_mode(const Session *session);
bool session_is_over(const Session *session);

/* True if the run has ended, but a mark could take it back. */
bool session_can_go_back(const Session *session);
uint64_t session_hash(Session *session);

/* One line: the save of the game as it stands. */
void session_write_save(Session *session, Buffer *out);
