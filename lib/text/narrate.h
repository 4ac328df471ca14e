/* Events and refusals, as sentences. */
#pragma once

#include "text/scene.h"

/* Adds nothing for an event that needs no words, or one that is not known. */
void narrate_event(const json_t *legend, const json_t *event, Lines *lines);

/* Empty if the last command was accepted. */
Phrase narrate_refusal(const Scene *scene);

/* The refusal and the events of a state. */
void narrate(const Scene *scene, Lines *lines);
