#pragma once

#include "env/episode.h"
#include "wire/ruleset.h"

enum { PROTOCOL_VERSION = 1 };

/* One line of JSON: the layout of a record, the actions, the targets and the vocabulary. */
void describe_task(const Task *task, const Ruleset *ruleset, int envs, Buffer *out);
