/* What a rules file has to tell: its story, its achievements and its tips. */
#pragma once

#include "text/scene.h"

void tell_story(const Scene *scene, Lines *lines);

/* The legend's entry for the part of the story that the last command brought, or NULL. */
const json_t *story_just_told(const Scene *scene);

/* `earned` is a list of ids. */
void tell_achievements(const json_t *legend, const json_t *earned, Lines *lines);
void tell_tips(const json_t *legend, Lines *lines);
