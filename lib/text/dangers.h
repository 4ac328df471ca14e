/* Hazards, marked tiles and the ways on, told without a picture. */
#pragma once

#include "text/scene.h"

/* What staying would cost, and the ways off a marked tile. */
void tell_peril(const Scene *scene, Lines *lines);

/* Every marked tile, and the hazards that are near or that `earlier` did not show. */
void tell_dangers(const Scene *scene, const Scene *earlier, Lines *lines);

/* How far the player could walk each way, and any danger that ends the walk. */
void tell_exits(const Scene *scene, Lines *lines);
