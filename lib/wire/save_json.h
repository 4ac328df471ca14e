/* A game as one document, and as one number. */
#pragma once

#include "model/game.h"
#include "wire/ruleset.h"

/* `scratch` is working memory. */
uint64_t game_hash(const Ruleset *ruleset, const Game *game, Buffer *scratch);

/* Writes a value, as the functions of writer.h do. */
void save_write(const Ruleset *ruleset, const Game *game, uint64_t hash, Buffer *out);
void save_write_without_rules(const Ruleset *ruleset, const Game *game, uint64_t hash, Buffer *out);

/* On success the caller owns both results. The error has a path, but no place. */
bool save_read(const json_t *json, Ruleset **ruleset, Game **game, Error *error);

/* The same under rules that are already open, so the save need not hold any. NULL on an error. */
Game *save_read_under(const json_t *json, const Ruleset *ruleset, Error *error);
