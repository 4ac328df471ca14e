/* The character, and the choices put to the player, in words. */
#pragma once

#include "text/scene.h"

/* Every figure, skill, effect and kill. */
void sheet_character(const Scene *scene, Lines *lines);

/* Up to nine offers from `first`, keyed 1 to 9, each with before and after. */
void sheet_offers(const Scene *scene, int first, Lines *lines);

/* How the run ended; and the same with its score and seed. */
void sheet_outcome(const Scene *scene, Lines *lines);
void sheet_ending(const Scene *scene, Lines *lines);

/* An id from a state's `cause`. */
Phrase sheet_cause(const json_t *legend, const char *cause);

/* A field of the player's, by its JSON name. */
const char *sheet_figure_name(const char *figure);
Phrase sheet_effect(const Scene *scene, const json_t *effect);
void sheet_tips(Lines *lines);

/* Such as "grunt x3, archer x1". */
Phrase sheet_counts(const json_t *legend, const char *catalog, const json_t *counts);

/* The command that takes an offer, from 0; or empty if there is no such offer. */
Phrase offer_command(const Scene *scene, int offer);
