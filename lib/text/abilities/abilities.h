/* What an entry of the rules does, in sentences made from a state's legend.rulebook. */
#pragma once

#include "text/lines.h"

/* In place of a level: figures that differ by level read "2/3/4". */
enum { AT_EVERY_LEVEL = 0 };

/*
 * Adds a line for each thing that the entry does, then one for each move that it uses, and, for what is the player's,
 * one for each effect that it gives. `catalog` is moves, skills, items, affixes, effects, enemies, tiles, hazards,
 * wares or counters; or else player or monsters, which take no id. `level` is a skill's, 1 more than an item's
 * enchantment, or an effect's stacks. It adds nothing for an entry that has a description, and no more than the
 * ready-made fields that one can quote. A description also stands alone for a hook that would read as code.
 */
void abilities_tell(const json_t *legend, const char *catalog, const char *id, int level, Style style, Lines *lines);

/* The same as one paragraph for a cell of a table, with only the figures of the effects. It may be empty. */
Phrase abilities_summary(const json_t *legend, const char *catalog, const char *id, int level);

/*
 * The summary, for a card that has shown the description. Of a skill, an item, an affix or a ware that has one, it
 * gives in brackets only the figures that the description lacks, and then the costs and other plain facts.
 * Of a monster or a tile that has one, it leaves out the order of its tactics, and what a touch does.
 * What the player cannot take to another floor has its figures worked out for `floor`, unless that is 0.
 */
Phrase abilities_after_description(const json_t *legend, const char *catalog, const char *id, int level, int floor);

/* As abilities_tell(), at every level, with every effect, and whatever the description has told already. */
void abilities_tell_all(const json_t *legend, const char *catalog, const char *id, Lines *lines);
