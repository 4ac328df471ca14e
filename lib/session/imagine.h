/* A guess takes the place of a session's game and marks, and gives them back untouched. */
#pragma once

#include "session/session.h"

/* Always from the real game, even inside another guess. */
/* Remembers session->view, which a state is about to show, for the sake of later guesses. */
void imagine_note_state(Session *session, bool revealed);

Refusal imagine_begin(Session *session, int number);
Refusal imagine_end(Session *session);

/* Takes a guess that is between floors to one drawn from its own dice. */
bool imagine_next_floor(Session *session, Error *error);
