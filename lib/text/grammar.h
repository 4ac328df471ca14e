/* Articles, plurals, lists and agreement. Each leaves a name as it is in a language that has no use for it. */
#pragma once

#include "text/phrase.h"

/* "a rat", "an axe", "the twin knives" or "3 rats". */
Phrase noun_counted(const char *name, Amount count);
Phrase noun_plural(const char *name);
bool noun_is_plural(const char *name);

/* What the bearer of an effect of this name is, such as "poisoned" for "poison"; or empty if there is no such word. */
Phrase state_word(const char *name);

/* Adds the part at `place`, of `count`, to a list such as "a, b and c". */
void list_join(Phrase *list, const char *part, size_t place, size_t count);

/* Settles each "[one|many]" of a pattern. */
Phrase pattern_agreed(const char *pattern, bool plural);
void capitalize(Phrase *sentence);
