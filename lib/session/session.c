#include "session/session.h"

#include "base/utf8.h"
#include "gen/generate.h"
#include "gen/placement.h"
#include "model/explanation.h"
#include "play/guess/copy.h"
#include "play/play.h"
#include "play/view/forecast.h"
#include "session/imagine.h"
#include "session/standard.h"
#include "wire/command_text.h"
#include "wire/player_json.h"
#include "wire/save_json.h"

enum { SNAPSHOT_TURNS = 1000, MAX_ECHO_BYTES = 80 };

static Session *session_of(Ruleset *ruleset, Game *game)
{
    Session *session = allocate(sizeof *session);

    session->ruleset = ruleset;
    session->game = game;
    session->view = allocate(sizeof *session->view);
    return session;
}

Session *session_new(Ruleset *ruleset)
{
    return session_of(ruleset, game_new(&ruleset->rules));
}

Session *session_load(const json_t *save, Error *error)
{
    Ruleset *ruleset = NULL;
    Game *game = NULL;

    if (!save_read(save, &ruleset, &game, error))
        return NULL;
    Session *session = session_of(ruleset, game);

    session->owns_ruleset = true;
    return session;
}

Session *session_load_under(Ruleset *ruleset, const json_t *save, Error *error)
{
    Game *game = save_read_under(save, ruleset, error);

    return game ? session_of(ruleset, game) : NULL;
}

Session *session_read(Source *source, Error *error)
{
    Document document;

    if (!document_only(source, &document, error))
        return NULL;
    Session *session = session_load(document.root, error);

    if (!session)
        document_blame(&document, error);
    json_decref(document.root);
    return session;
}

Session *session_open(const char *path, Error *error)
{
    Source source;
    Session *session = source_open(&source, path, error) ? session_read(&source, error) : NULL;

    source_close(&source);
    return session;
}

void session_free(Session *session)
{
    if (!session)
        return;
    if (session->owns_ruleset)
        ruleset_free(session->ruleset);
    imagine_end(session);
    game_free(session->game);
    game_free(session->other_game);
    game_free(session->without_hidden);
    marks_free(session->marks);
    buffer_free(&session->echo);
    buffer_free(&session->scratch);
    if (session->preview)
        free(session->preview->outcome.list);
    free(session->preview);
    free(session->view);
    free(session);
}

static void judge_floor(Game *game, int number)
{
    game->run.standard = game->run.standard && floor_is_standard(game, number);
}

static bool fetch_floor(Session *session, Error *error)
{
    Game *game = session->game;
    const int number = game->floor.number + 1;
    const ReadResult result = session->supply ? session->supply(session->supply_context, game, error) : READ_END;

    if (result == READ_END)
        return floor_generate(game->rules, game->run.seed.number, number, &game->floor, error);
    if (result == READ_OK && !session->supply_is_judged)
        judge_floor(game, number);
    return result == READ_OK;
}

static bool arrive(Session *session, Error *error)
{
    if (session->game->run.mode != MODE_BETWEEN_FLOORS)
        return true;
    if (session->imagining)
        return imagine_next_floor(session, error);
    Game *game = session->game;
    const int number = game->floor.number + 1;
    const Destination way =
        game->floor.number ? ground_at(game, game->run.player.actor.at)->leads_to : (Destination){0};

    if (marks_recall_floor(session->marks, &session->game->floor)) {
        if (session->supply)
            judge_floor(session->game, number);
    } else {
        if (!fetch_floor(session, error))
            return false;
        marks_note_floor(session->marks, &session->game->floor);
    }
    /* The floor in hand is the one below the plain stairs. One drawn by hand in a file stands for both; a run that is
     * still standard has just been found to have none. */
    if ((way.layout || way.arena) && !session->supply_is_judged &&
        (game->run.standard || floor_is_standard(game, number)) &&
        !floor_generate_as(game->rules, game->run.seed.number, number, way, &game->floor, error))
        return false;
    game_enter_floor(game, game->floor.start);
    session->milestone = true;
    return true;
}

static void forget_last_line(Session *session, bool first)
{
    static const Command NO_COMMAND = {.verb = VERB_STATE, .direction = NO_DIRECTION};
    Events *events = &session->game->events;

    events_clear(events);
    if (session->explains && !events->explanation) {
        events->explanation = allocate(sizeof *events->explanation);
        events->explanation->with_unseen = session->explains_unseen;
    }
    session->first = session->milestone = first;
    session->loaded = session->quit = session->previewed = false;
    session->command = NO_COMMAND;
    session->refusal = ACCEPTED;
    session->echo.length = 0;
}

bool session_begin(Session *session, const Seed *seed, const Document *player, Error *error)
{
    imagine_end(session);
    Game *game = session->game;
    Point *at = &game->run.player.actor.at;

    marks_free(session->marks);
    session->marks = NULL;
    game_start(game, seed, session->kit);
    if (session->revision)
        game->run.revision = session->revision;
    forget_last_line(session, true);
    if (!player)
        return arrive(session, error);
    if (!fetch_floor(session, error))
        return false;
    *at = game->floor.start;
    const Player unchanged = game->run.player;

    if (!player_overlay(game->rules, player->root, &game->run.player, error))
        return document_blame(player, error);
    if (!floor_check_placement(&game->floor, *at, "", error)) {
        strcpy(error->path, ".x");
        return document_blame(player, error);
    }
    game->run.standard &= players_are_equal(game->rules, &unchanged, &game->run.player);
    game_enter_floor(game, *at);
    return true;
}

bool session_resume(Session *session, Error *error)
{
    imagine_end(session);
    forget_last_line(session, true);
    session->loaded = true;
    session->loaded_hash = session_hash(session);
    if (session->game->run.mode == MODE_WON)
        game_go_on(session->game);
    return arrive(session, error);
}

void session_rig(Session *session)
{
    Run *run = &session_real_game(session)->run;

    session->rigged = run->rigged = true;
    run->standard = false;
}

/* A line that is no command comes back shortened, and as valid text. */
static void echo_raw(Session *session, const char *line)
{
    line += strspn(line, " \t");
    while (*line && session->echo.length < MAX_ECHO_BYTES) {
        const int32_t character = utf8_next(&line);
        utf8_add(&session->echo, character == UTF8_INVALID ? 0xfffd : character);
    }
    while (session->echo.length && strchr(" \t", session->echo.bytes[session->echo.length - 1]))
        session->echo.length--;
}

const Game *session_judged_game(Session *session)
{
    if (!session->fair || session->imagining)
        return session->game;
    if (!session->without_hidden)
        session->without_hidden = game_new(session->game->rules);
    game_copy_without_hidden(session->without_hidden, session->game);
    return session->without_hidden;
}

static Refusal show_preview(Session *session, const Command *command)
{
    if (!session->preview)
        session->preview = allocate(sizeof *session->preview);
    const Refusal refusal = game_preview(session_judged_game(session), command, session->preview);

    session->previewed = refusal != REFUSED_NO_PREVIEW;
    return refusal;
}

static Refusal use_mark(Session *session, const Command *command)
{
    if (session->fair && !session->imagining)
        return REFUSED_UNFAIR;
    if (session->one_way && !session->imagining)
        return REFUSED_SAVED_GAME;
    if (command->verb == VERB_KEEP)
        return marks_keep(&session->marks, command->number, session->game);
    return marks_restore(session->marks, command->number, session->game);
}

/* What only a hidden monster prevents is not refused, for that would tell of it for nothing: it costs the turn. */
static Refusal play_fairly(Session *session, const Command *command)
{
    const Command wait = command_of(VERB_WAIT);

    if (command->verb == VERB_SNAPSHOT)
        return REFUSED_UNFAIR;
    const Refusal refusal = game_check(session_judged_game(session), command);

    if (refusal)
        return refusal;
    return game_play(session->game, command) ? game_play(session->game, &wait) : ACCEPTED;
}

/* False if the command is for the game, and not for the session. */
static bool answer_directly(Session *session, const Command *command)
{
    if (command->preview)
        session->refusal = show_preview(session, command);
    else if (command->verb == VERB_KEEP || command->verb == VERB_RESTORE)
        session->refusal = use_mark(session, command);
    else if (command->verb == VERB_IMAGINE)
        session->refusal = imagine_begin(session, command->number);
    else if (command->verb == VERB_WAKE)
        session->refusal = imagine_end(session);
    else if (command->verb == VERB_FORCE && !session->rigged)
        session->refusal = REFUSED_NOT_RIGGED;
    else
        return false;
    return true;
}

bool session_command(Session *session, Command command, Error *error)
{
    static const Command LEAVE = {.verb = VERB_LEAVE, .direction = NO_DIRECTION};

    forget_last_line(session, false);
    if (command.verb == VERB_QUIT_OR_LEAVE)
        command.verb = game_check(session->game, &LEAVE) == ACCEPTED ? VERB_LEAVE : VERB_QUIT;
    session->command = command;
    if (answer_directly(session, &command))
        return true;
    session->quit = command.verb == VERB_QUIT;
    if (session->quit)
        imagine_end(session);
    Game *game = session->game;
    const Amount turn = game->run.turn;

    session->refusal = session->fair ? play_fairly(session, &command) : game_play(game, &command);
    session->milestone = !session->imagining && (session->quit || game->run.mode == MODE_WON ||
                                                 turn / SNAPSHOT_TURNS != game->run.turn / SNAPSHOT_TURNS);
    return arrive(session, error);
}

bool session_line(Session *session, const char *line, size_t length, Error *error)
{
    Command command = command_of(VERB_STATE);
    Refusal refusal = REFUSED_TOO_LONG;

    if (length <= MAX_COMMAND_BYTES)
        refusal =
            strlen(line) == length ? command_parse(session->game->rules, line, &command) : REFUSED_UNKNOWN_COMMAND;
    if (refusal) {
        forget_last_line(session, false);
        session->command = command;
        session->refusal = refusal;
    } else if (!session_command(session, command, error)) {
        return false;
    }
    if (refusal || command_has_unknown_id(&command))
        echo_raw(session, line);
    else
        command_format(session->game->rules, &session->command, &session->echo);
    return true;
}

Mode session_mode(const Session *session)
{
    return session->quit ? MODE_QUIT : session->game->run.mode;
}

bool session_is_over(const Session *session)
{
    return !session->imagining && session_mode(session) >= MODE_WON;
}

bool session_can_go_back(const Session *session)
{
    return session->marks && !session->quit;
}

uint64_t session_hash(Session *session)
{
    return game_hash(session->ruleset, session->game, &session->scratch);
}

void session_write_save(Session *session, Buffer *out)
{
    save_write(session->ruleset, session->game, session_hash(session), out);
    out->bytes[out->length - 1] = '\n';
}
