/* Strict readers of single JSON values. Their errors say what was expected and what was found. */
#pragma once

#include "base/amount.h"
#include "base/error.h"
#include "base/seed.h"
#include "grid/point.h"

#include <jansson.h>

/* Editors attach a schema to a file by this key, at its top level. */
#define SCHEMA_KEY "$schema"

bool value_expect(const json_t *json, json_type type, Error *error);

/* Takes 3.0 for 3. With a `scale`, gives the decimal times that scale; the limits are scaled already. */
bool value_number(const json_t *json, Amount least, Amount most, Amount scale, Amount *number, Error *error);

/* One of `names`, by its place among them. */
bool value_choice(const json_t *json, const char *const *names, int *choice, Error *error);

/* Sixteen hexadecimal digits. */
bool value_hash(const json_t *json, uint64_t *hash, Error *error);
bool value_seed(const json_t *json, Seed *seed, Error *error);

/* Refuses any key but `comment`, `$schema` and those in `keys`. */
bool value_only_keys(const json_t *object, const char *const *keys, Error *error);

/* Lenient readers for documents that our own programs print. `path` is keys joined by dots. Missing is NULL, 0 or "".
 */
json_t *json_at(const json_t *json, const char *path);
Amount json_amount(const json_t *json, const char *path);
int json_int(const json_t *json, const char *path);
Point json_point(const json_t *json);
Rect json_rect(const json_t *json);
const char *json_text(const json_t *json, const char *path);
bool json_text_is(const json_t *json, const char *path, const char *text);

/* Whether a list of text holds this. */
bool json_lists(const json_t *list, const char *text);

#define JSON_EACH(element, array) \
    for (size_t element##_index = 0; ((element) = json_array_get(array, element##_index)); element##_index++)
