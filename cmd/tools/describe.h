/* Turns the field tables into schemas and into the reference part of dx-rules(5). */
#pragma once

#include "wire/shape.h"

#include <stdio.h>

/* Shapes that stand in several places are described once, under a name. This is NULL for any other. */
const char *shared_name(const Field *shape);

void describe_schema(const Field *shape, const char *title);

/* One line of mdoc for each step: its value, its subjects, and whether it is personal. */
void describe_step_table(FILE *out);

/* Copies the manual, with its generated part made anew. */
void describe_manual(FILE *in, FILE *out);
