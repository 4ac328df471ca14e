/* The parts of a state, each written as one value. */
#pragma once

#include "model/event.h"
#include "model/preview.h"
#include "model/view.h"
#include "wire/shape.h"

extern const Field PLAYER_VIEW_SHAPE[]; /* View */
extern const Field RISK_SHAPE[], SIGHTING_SHAPE[], WARE_OFFER_SHAPE[], SKILL_OFFER_SHAPE[], UNANNOUNCED_SHAPE[],
    WATCHED_SHAPE[];
extern const Field DISPLACEMENT_SHAPE[];

void view_write_player(const View *view, Buffer *out);
void view_write_enemies(const View *view, Buffer *out);
void view_write_distant_enemies(const View *view, Buffer *out);
void view_write_items(const View *view, Buffer *out);
void view_write_offers(const View *view, Buffer *out);
void preview_write(const Rules *rules, const Preview *preview, Buffer *out);

/* Leaves out what happened unseen, unless `reveal` is set. */
void events_write(const Rules *rules, const Events *events, bool reveal, Buffer *out);

/* An array of objects of one shape. */
void list_write(const Field *shape, const void *elements, int count, size_t stride, const Rules *rules, Buffer *out);
