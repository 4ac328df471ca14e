/* Events and refusals, as sentences. */
#pragma once

#include "text/scene.h"

/* One sentence for each act, with like acts merged. Events that need no words, or are not known, add nothing. */
void narrate_events(const Scene *scene, const json_t *events, Lines *lines);
void narrate_event(const json_t *legend, const json_t *event, Lines *lines);

/* Empty if the last command was accepted. */
Phrase narrate_refusal(const Scene *scene);

/* The refusal and the events of a state. */
void narrate(const Scene *scene, Lines *lines);
