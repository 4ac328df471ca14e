/* How alike the winners of each kit are. They are kept in a JSON object, as a list for each kit. */
#pragma once

#include <jansson.h>

void winners_add(json_t *winners, const json_t *run);
json_t *winners_rows(json_t *winners);
