/* What the next turn would cost a player who stays put. Every figure shown for that comes from here. */
#pragma once

#include "text/scene.h"

typedef struct {
    Amount by_move; /* the one that it has announced or is about to use, with the collisions that follow */
    Amount by_rest; /* its blows, and whatever it does after that move */
    int blows;      /* how many make up the rest */
} Harm;

Harm incoming_from(const Scene *scene, const json_t *enemy);
Amount incoming_damage(const Scene *scene);
/* Such as "If you stay: about 8 damage (boar's charge 5, rat 3)"; or empty. In brief it has only the sum. */
Phrase describe_incoming(const Scene *scene, bool brief);

/* With any shield counted. */
bool harm_is_deadly(const Scene *scene, Amount damage);

/* What the rest of the turn would bring after the previewed act, beside the harm of staying; or empty. */
Phrase describe_harm_after(const Scene *scene);
