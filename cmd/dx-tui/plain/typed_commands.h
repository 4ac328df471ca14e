/* What may be typed in plain mode. */
#pragma once

#include "text/scene.h"

/* In lower case and half width, with single spaces, and without commas, leading zeros or a comment. */
Phrase plain_tidy(const char *typed);

/* False if the tidy line is no question, such as look or status. */
bool plain_answer(const Scene *scene, Lines *lines, const char *line);

/* The engine's command for a tidy line; or nothing, with an answer in `lines`. */
Phrase plain_translate(const Scene *scene, Lines *lines, const char *line);

/* What a tidy line asks of the reference, which may be empty; or NULL if it asks nothing of it. */
const char *reference_query(const char *line);
