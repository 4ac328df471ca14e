/* What kind of thing an effect is, by its figures, and how to speak of it. */
#pragma once

#include "text/scene.h"

/* In turns: of such as being wet, which the surroundings keep giving. */
enum { LONGEST_PASSING_EFFECT = 4 };

/* It stops its bearer from acting freely, or from being hurt, so its end is news even on a monster. */
bool effect_decides_turns(const json_t *legend, const char *id);
bool effect_does_damage(const json_t *legend, const char *id);
bool effect_is_harmful(const json_t *legend, const char *id);

/* It only keeps a stun or the like from coming back at once. */
bool effect_is_respite(const json_t *legend, const char *id);

/* A broken limb. */
bool effect_is_wound(const json_t *legend, const char *id);

/* What its bearer is, such as "poisoned"; or empty if that cannot be said. */
Phrase effect_state(const json_t *legend, const char *id, bool on_monster);

/* Such as "stunned and exposed (+50% damage taken)". With `as_news`, Chinese says that it has just begun. */
Phrase effect_states(const json_t *legend, const json_t *ids, bool on_monster, bool as_news);

/* Such as " (+2 attack)", or empty. */
Phrase effect_figures(const json_t *legend, const char *id);

/* As what does damage: "poison", where the effect is named "poisoned". */
Phrase effect_as_cause(const json_t *legend, const char *id);

/* Whether a part of the rules has a field of this name, at any depth. */
bool figures_mention(const json_t *figures, const char *key);

/* " (notes)", or empty. */
Phrase in_brackets(const char *notes);
