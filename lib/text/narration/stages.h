/*
 * Events become sentences in five stages: the noise is dropped, what belongs to one act is folded into one event,
 * like events are grouped, a group gets its words, and a row of a table tells it.
 * Each stage returns a new value, for the caller to release.
 */
#pragma once

#include "text/scene.h"

/* How many events a stage looks back over, which keeps it linear. */
enum { LOOK_BACK = 32 };

/* Copies of those that are worth telling. */
json_t *events_without_noise(const Scene *scene, const json_t *events);

/*
 * It changes the events that it keeps, which gain:
 *   grade, blocked, resisted, weakness  of a blow
 *   slams       the blow is a collision, with `other` or with an obstacle
 *   dealt       what the collision did to `other`
 *   extras      the blows that the player's gear added to it
 *   killed      it killed, for `xp` and `gold`
 *   inflicts    the effects that the blow left, or that started together
 *   settled     its victim has taken a step since
 *   cost        of the shot that the blow was
 *   landed      a shot or a move hit somebody
 *   healed, identified, shatters, idle  what came of an item; `idle` if nothing did
 *   into_you    the collision was with the player
 *   obstacle    the tile that it was with
 *   attack, max_hp  what a summoned monster was given as it came
 *   recoils     a push is the monster's own retreat after its blow
 *   called      the player's skill summoned it
 *   explodes, boss  of a death, which then keeps a sentence of its own
 *   smashed     the kind of thing that a monster's own move ran it into
 *   clings      a monster's healing is what kept a blow from killing it
 *   pulled      a push is a pull
 *   swaps       a push is an exchange of places with `other`
 */
json_t *events_folded(const Scene *scene, json_t *events);

/* A list of lists, each told as one sentence. */
json_t *events_grouped(json_t *events);

/* Adds nothing for an event that needs no words, or one that is not known. */
void tell_details(const json_t *legend, const json_t *event, Lines *lines);

static inline bool event_is(const json_t *event, const char *type)
{
    return json_text_is(event, "type", type);
}

/* Damage to somebody. */
static inline bool event_is_harm(const json_t *event)
{
    return event_is(event, "hit") || event_is(event, "hurt") || event_is(event, "suffer") || event_is(event, "trap");
}

/* The monster that it befell, or 0 for the player. */
static inline Amount event_victim(const json_t *event)
{
    return json_is_true(json_at(event, "on_player")) ? 0 : json_amount(event, "enemy");
}

/* Both have the same there, or neither has anything. */
static inline bool events_agree(const json_t *one, const json_t *another, const char *key)
{
    return json_object_get(one, key) == json_object_get(another, key) ||
           json_equal(json_object_get(one, key), json_object_get(another, key));
}

static inline void event_set_words(json_t *event, const char *key, const char *words)
{
    json_object_set_new(event, key, json_string_nocheck(words));
}

static inline void event_set_number(json_t *event, const char *key, Amount number)
{
    json_object_set_new(event, key, json_integer(number));
}

static inline void event_set_flag(json_t *event, const char *key, bool value)
{
    json_object_set_new(event, key, json_boolean(value));
}
