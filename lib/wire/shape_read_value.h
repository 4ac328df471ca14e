#pragma once

#include "wire/shape.h"

/* Reads a field that holds no other fields. */
bool shape_read_value(const Field *field, const json_t *json, void *object, const Rules *rules, Error *error);

/* Reads one number of a field, within its limits, into `size` bytes. */
bool shape_read_number(const Field *field, const json_t *json, void *place, size_t size, Error *error);

/* The element that a key or an id stands for, in any letter case. */
bool shape_find_key(const Field *field, const Rules *rules, const char *key, int *element, Error *error);
