/* What a sentence needs of an event, beyond its own fields. */
#pragma once

#include "text/legend.h"

/*
 * A copy for the caller to release, with these where they apply:
 *   source       the name of the skill, move, item, affix, tile or hazard that it came from
 *   impersonal   no monster dealt this harm
 *   on_itself    a monster did it to itself
 *   way          how far a push went, in words
 *   door         its tile opens
 *   opens, closes, bare  a change of tile is a door's, or leaves plain ground
 *   own_trap     its trap is one of the rules' own, and not the spikes
 *   marked_item  the item's name, with its marks
 */
json_t *event_with_details(const json_t *legend, const json_t *event);

/* By their ids. */
bool tile_opens_to(const json_t *legend, const char *shut, const char *open);
