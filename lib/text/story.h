/* What a rules file has to tell: its story, its achievements and its tips. */
#pragma once

#include "text/scene.h"

void tell_story(const Scene *scene, Lines *lines);

/* The legend's entry for the part of the story that the last command brought, or NULL. */
const json_t *story_just_told(const Scene *scene);

/* `earned` is a list of ids. */
void tell_achievements(const json_t *legend, const json_t *earned, Lines *lines);
void tell_tips(const json_t *legend, Lines *lines);

/* Of a tutorial: the part of its story that was told last. NULL in any other game. */
const json_t *story_lesson(const Scene *scene);

/* In the scene's story, "[fire]" becomes "[f]" if `names` has "f" under "fire". */
void story_name_keys(Scene *scene, const json_t *names);
