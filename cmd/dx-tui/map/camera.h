/* Which part of the map is on the screen. */
#pragma once

#include "dx-tui/ui.h"

/* The camera is set for `steady_height`, so that a panel opening below does not shake the map. */
Point place_camera(const Ui *ui, Size shown, int steady_height, bool centred);
