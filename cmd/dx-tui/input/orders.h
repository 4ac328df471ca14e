/* The commands that keys stand for, and the one door through which they leave. */
#pragma once

#include "dx-tui/ui.h"
#include "text/travel.h"

/* Goes back to the map with the command; or, for one that is known to do grave harm, to a question. */
void ui_send(Ui *ui, const char *command);
void ui_obey(Ui *ui, Order order);
void ui_preview(Ui *ui, const char *command);

Phrase command_in_direction(const char *verb, Direction direction);

/* The command of the fire key or of a skill key; empty for any other. */
Phrase command_of_attack(KeyAction action);
