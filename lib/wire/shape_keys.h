/* Which keys an object of a shape may have. The errors have no path: that is the caller's. */
#pragma once

#include "wire/shape.h"

/* The alternative that an object, or a bare name, stands for in a shape that starts with a VARIANT; or NULL. */
const Alternative *shape_find_alternative(const Field *shape, const json_t *json, Error *error);

/* `alternative` is NULL unless the shape starts with a VARIANT. For a misspelt key, *meant gets the field's name. */
bool shape_check_key(const Field *shape, const Alternative *alternative, const char *key, const char **meant,
                     Error *error);

/* The field of this name, inline ones included, or NULL. */
const Field *shape_find_field(const Field *shape, const char *name);
