/* Turns the field tables into schemas and into the reference part of dx-rules(5). */
#pragma once

#include "wire/shape.h"

#include <stdio.h>

typedef struct {
    const char *name;
    const Field *shape;
} NamedShape;

/* Shapes that stand in several places are described once, under these names. */
extern const NamedShape SHARED_SHAPES[];
const char *shared_name(const Field *shape);

/* Copies the manual, with its generated part made anew. */
void describe_manual(FILE *in, FILE *out);
