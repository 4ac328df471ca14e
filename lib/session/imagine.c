#include "session/imagine.h"

#include "gen/generate.h"
#include "play/guess/guess.h"
#include "play/play.h"
#include "play/view/observe.h"

static void swap_games(Session *session)
{
    Game *game = session->game;

    session->game = session->other_game;
    session->other_game = game;
    session->imagining = !session->imagining;
    events_clear(&session->game->events);
}

/* What every state tells and no view holds, for it has no bearing on play. */
static void copy_history(Run *guess, const Run *real)
{
    guess->seq = real->seq;
    guess->kit = real->kit;
    guess->rigged = real->rigged;
    guess->kill_count = real->kill_count;
    guess->victories = real->victories;
    guess->leaving = real->leaving;
    memcpy(guess->kills, real->kills, sizeof real->kills);
    memcpy(guess->told, real->told, sizeof real->told);
}

void imagine_note_state(Session *session, bool revealed)
{
    if (session->imagining)
        return;
    if (revealed)
        game_view(session->game, VIEW_DETAILED | VIEW_SHEET, session->view);
    recollect(&session->recollection, session->view, &session->game->events);
    if (revealed)
        game_view(session->game, VIEW_DETAILED | VIEW_SHEET | VIEW_REVEALED, session->view);
}

Refusal imagine_begin(Session *session, int number)
{
    const Game *real = session_real_game(session);

    if (real->run.mode >= MODE_WON)
        return REFUSED_GAME_OVER;
    imagine_end(session);
    if (!session->other_game)
        session->other_game = game_new(real->rules);
    game_view(real, VIEW_DETAILED | VIEW_SHEET, session->view);
    imagine_note_state(session, false);
    /* The states of an earlier sitting are gone, but not what the player learnt from them. */
    for (int kind = 1; kind <= rules_count(real->rules, CATALOG_ITEMS); kind++)
        session->recollection.identified[kind] = real->run.identified[kind];
    guess_build(session->other_game, session->view, &session->recollection, (uint64_t)number);
    copy_history(&session->other_game->run, &real->run);
    swap_games(session);
    session->real_marks = session->marks;
    session->marks = NULL;
    return ACCEPTED;
}

Refusal imagine_end(Session *session)
{
    if (!session->imagining)
        return REFUSED_NOT_IMAGINING;
    swap_games(session);
    marks_free(session->marks);
    session->marks = session->real_marks;
    session->real_marks = NULL;
    return ACCEPTED;
}

bool imagine_next_floor(Session *session, Error *error)
{
    Game *game = session->game;
    const Destination way = ground_at(game, game->run.player.actor.at)->leads_to;

    if (!floor_generate_as(game->rules, game->run.seed.number, game->floor.number + 1, way, &game->floor, error))
        return false;
    game_enter_floor(game, game->floor.start);
    return true;
}
