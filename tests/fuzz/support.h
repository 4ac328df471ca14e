#pragma once

#include "session/state.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* One of the built-in rules, picked by the input's size. */
Ruleset *built_in_rules(size_t size);
Source source_of_input(const uint8_t *data, size_t size);

/* Plays each line and writes each state. Whatever is reached must then save and load. */
void play_lines(Session *session, Source *lines);

/* The same with a fixed script that tries a little of everything. */
void play_a_little(Session *session);
