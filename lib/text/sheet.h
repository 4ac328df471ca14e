/* The character, in words. */
#pragma once

#include "text/scene.h"

/* Every figure, skill, effect and kill. */
void sheet_character(const Scene *scene, Lines *lines);
void sheet_skills(const Scene *scene, Lines *lines);

/* How the run ended; its kills, score and seed; and both. */
void sheet_outcome(const Scene *scene, Lines *lines);
void sheet_run(const Scene *scene, Lines *lines);
void sheet_ending(const Scene *scene, Lines *lines);

/* An id from a state's `cause`. */
Phrase sheet_cause(const json_t *legend, const char *cause);

/* A field of the player's, by its JSON name. */
const char *sheet_figure_name(const char *figure);
/* The text of such a field, and then what gear and effects add to it, as in "Atk 3 (+1)". */
Phrase with_bonus(const Scene *scene, const char *figure, const char *text);

Phrase sheet_effect(const Scene *scene, const json_t *effect);
/* A skill, or the offer of one: its name and level, and what it does at some level. */
Phrase skill_title(const Scene *scene, const json_t *skill);
Phrase skill_at_level(const Scene *scene, const char *id, int level);

/* Such as "grunt x3, archer x1". */
Phrase sheet_counts(const json_t *legend, const char *catalog, const json_t *counts);

/* The command that packs the run, if it is one that has a pack. */
void sheet_sharing(const Scene *scene, Lines *lines);
