/* Brief marks over the map. The state under them is already the new one, so a key never has to wait. */
#pragma once

#include "text/scene.h"

enum { MAX_SPRITES = 512, MAX_POPUPS = 32 };

typedef struct {
    Point at;
    char glyph; /* or 0, to keep what is there */
    Style style;
    int first, last; /* frames */
} Sprite;

/* All the damage that one tile took. It shows beside whoever is there. */
typedef struct {
    Point at;
    Amount damage;
    int first, last;
} Popup;

typedef struct {
    int frame, frames;
    int count;
    Sprite sprites[MAX_SPRITES];
    int popup_count;
    Popup popups[MAX_POPUPS];
} Animation;

void animation_start(Animation *animation, const Scene *before, const Scene *scene);

static inline bool animation_is_running(const Animation *animation)
{
    return animation->frame < animation->frames;
}

static inline void animation_stop(Animation *animation)
{
    animation->frames = 0;
}
