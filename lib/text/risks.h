/* The acts that the player is asked about first. */
#pragma once

#include "text/scene.h"

/* The warning for a command in its long form; or empty, if it needs no question. */
Phrase risk_warning(const Scene *scene, const char *command);

/* Where the warning is of a choice and not of harm, this tells what is being chosen, and is true. */
bool risk_explain(const Scene *scene, const char *command, Lines *lines);

/* What an announced move would do to the player after the command; or empty. */
Phrase risk_of_marks(const Scene *scene, const char *command);

/* What thorns, a riposte or a blast would do to the player for a blow at this neighbour; or empty. */
Phrase risk_of_striking(const Scene *scene, const json_t *enemy);
/* Enough to be worth a question. */
bool harm_is_grave(const Scene *scene, Amount damage);
/* Whether the command is known to kill the player. */
bool risk_is_deadly(const Scene *scene, const char *command);

/* Whether it is aimed at a tile that `risks` does not cover. The two above then judge it only in its preview's state.
 */
bool risk_needs_preview(const Scene *scene, const char *command);
