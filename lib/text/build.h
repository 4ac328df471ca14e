/* What the player has made of the run: gear, skills, and what is still to be spent. */
#pragma once

#include "text/scene.h"

typedef enum { BUILD_GEAR, BUILD_SKILLS, BUILD_SUPPLIES, BUILD_PART_COUNT } BuildPart;

const char *build_part_name(BuildPart part);

/* A line for each, with its glyph as the line's key. */
void list_build(const Scene *scene, BuildPart part, Lines *names);

/* The same as one list; or empty. */
Phrase describe_build(const Scene *scene, BuildPart part);
