/* Words that the rules and the screen must agree on, though neither links the other. */
#pragma once

#include <stddef.h>

/* In the order of the colours of a Style. */
static const char *const COLOR_NAMES[] = {"plain", "red", "green", "yellow", "blue", "magenta", "cyan", NULL};
