/* The blows that go one way in duels. */
#pragma once

#include "base/buffer.h"
#include "model/event.h"

#include <jansson.h>

typedef struct {
    Amount landed, missed, critical, least, most;
    json_t *by_damage; /* counts, under the digits of each damage */
} Blows;

/* Passes over an event that is no part of a blow. */
void blows_note(Blows *blows, const Event *event);

json_t *blows_summary(const Blows *blows);
void blows_format(const char *way, const json_t *summary, Buffer *out);
