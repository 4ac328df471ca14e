/* The wares and the skills on offer, in words. */
#pragma once

#include "text/scene.h"

enum { OFFERS_A_PAGE = 9 };

/* A page of offers from `first`, keyed 1 to 9, each with before and after. A brief one has only its author's words. */
void tell_offers(const Scene *scene, int first, bool brief, Lines *lines);

/* All of them, each after what is typed to take it. */
void tell_all_offers(const Scene *scene, Lines *lines);

/* Whether a typed number means an offer. In a fight it means a skill. */
bool offers_take_numbers(const Scene *scene);

/* The command that takes an offer, from 0; or empty if there is no such offer. */
Phrase offer_command(const Scene *scene, int offer);

/* Skills that have no levels go by that name. */
bool offers_are_talents(const Scene *scene);
