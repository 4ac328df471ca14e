/* Aiming, by direction or at a tile. Each change of aim asks the engine for a preview. */
#pragma once

#include "dx-tui/ui.h"

/* Does an act such as "fire" or "use 2"; or first asks for the tile or the item that it takes. */
void ui_act(Ui *ui, const char *act);

/* The scene holds the preview of `command`. */
void ui_take_preview(Ui *ui, const char *command);
void ui_press_in_aim(Ui *ui, int key, KeyAction action);

/* A first click picks a tile, and a second on it does the act. */
void ui_click_in_aim(Ui *ui, Point point);
