/* The acts that the player is asked about first. */
#pragma once

#include "text/scene.h"

/* The warning for a command in its long form; or empty, if it needs no question. */
Phrase risk_warning(const Scene *scene, const char *command);

/* Whether the command is known to kill the player. */
bool risk_is_deadly(const Scene *scene, const char *command);
