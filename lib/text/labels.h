/* Names for the listings of saves and records. Ids are English enough, so in English there is no legend. */
#pragma once

#include "text/legend.h"
#include "wire/ruleset.h"

/* A legend for the caller to release, or NULL, with which legend_name() gives ids. */
json_t *labels_of_rules(const Ruleset *ruleset);

/* By the id that the records keep. Only a built-in game's names are at hand. */
json_t *labels_of_game(const char *id);

/* "NAME (id)", or the id alone. */
Phrase game_label(const json_t *legend, const char *id);
