/* Which keys an object of a shape may have. The errors have no path: that is the caller's. */
#pragma once

#include "wire/shape.h"

/* An object that is being read, and those round it. */
typedef struct Nesting {
    const Field *shape;
    const Alternative *alternative; /* NULL unless the shape starts with a VARIANT */
    const struct Nesting *outer;
} Nesting;

/* The alternative that an object, or a bare name, stands for in a shape that starts with a VARIANT; or NULL. */
const Alternative *shape_find_alternative(const Field *shape, const json_t *json, Error *error);

/* For a misspelt key, *meant gets the field's name. */
bool shape_check_key(const Nesting *object, const char *key, const char **meant, Error *error);

/* For a key that is none of a FIELD_KEYED's names: replaces the error, if it is a key of the lists' elements. */
void shape_explain_keyed(const Field *field, const char *key, Error *error);

/* The field of this name, inline ones included, or NULL. */
const Field *shape_find_field(const Field *shape, const char *name);
