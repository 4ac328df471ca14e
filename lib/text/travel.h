/* From what the player wants, such as the shop or a fight, to the command that goes there. */
#pragma once

#include "text/scene.h"

/* Either may be missing. */
typedef struct {
    Phrase command;
    const char *note; /* for the player */
} Order;

/* To the nearest stairs, shop or library. It is empty if the player is there. */
Order order_to_tile(const Scene *scene, char tile);

/* To a known staircase, by its place in list_staircases(). */
Order order_to_staircase(const Scene *scene, int place);

/* A step or a blow if the point is adjacent, and travel if not. */
Order order_to_point(const Scene *scene, Point point);

/* With an enemy in sight it is always a command that will be accepted, and never a step into danger. */
Order order_to_fight(const Scene *scene);

/* After an explore that found nothing more: to a lock whose key the player holds, but not through it. Or empty. */
Order order_to_lock(const Scene *scene);
