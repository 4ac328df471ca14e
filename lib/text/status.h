/* The counters and flags of the player or of a monster, in words. */
#pragma once

#include "text/scene.h"

typedef struct {
    const char *id;
    const json_t *entry;
    Amount value;
    Amount most; /* 0 where the rules set none */
    bool idle;   /* it stands at 0, where it starts, and time does not move it */
} Counter;

/* Those that the rules do not hide. Returns how many. */
int list_counters(const Scene *scene, const json_t *bearer, Counter counters[MAX_COUNTERS]);

/* Such as "stamina 7/10". */
Phrase describe_counter(const Counter *counter);

/* Such as "floating, wary"; or empty. */
Phrase describe_flags(const json_t *bearer);
/* The same for a line that lists the effects too: a word that only repeats one is left out. */
Phrase describe_flags_beyond_effects(const json_t *legend, const json_t *bearer);

/* The ground underfoot gives it anew on each turn, or a thing near the player does, so its turns do not run down. */
bool effect_is_renewed(const Scene *scene, const json_t *bearer, const json_t *effect);

/* Of a counter that a monster's steps raise until it brings an effect, such as "enraged if you run 3 more
 * steps". It is empty but for a hostile chaser's last few steps, or its last move that may be dodged. */
Phrase describe_countdown(const Scene *scene, const json_t *enemy);

/* What the player lacks to use a skill, such as "needs 3 stamina"; or empty. */
Phrase describe_lack(const Scene *scene, const json_t *skill);
