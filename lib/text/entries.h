/* An entry of the rules: its author's description, and what its steps say of themselves. */
#pragma once

#include "text/abilities/abilities.h"
#include "text/legend.h"
#include "text/scene.h"

/* Both, as one paragraph. It may be empty. */
Phrase entry_in_full(const Scene *scene, const char *catalog, const char *id, int level);

/* For a long list: the description alone, if there is one. */
Phrase entry_in_brief(const json_t *legend, const char *catalog, const char *id, int level);

/* "NAME: the paragraph", in the entry's colour. */
void entry_tell(const Scene *scene, const char *catalog, const char *id, int level, const char *name, Lines *lines);

/* A row for each of the rules' tips. */
void entries_tell_tips(const json_t *legend, Lines *lines);

/* Two sentences, either of which may be empty. */
Phrase join_sentences(const char *first, const char *second);

/* The level that a stack's enchantment gives its abilities. */
int stack_level(const json_t *stack);
