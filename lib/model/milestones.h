/* What a run is told, and is credited with, as it gets further. */
#pragma once

#include "model/figures.h"

typedef struct {
    int floor, kill;
    bool victory;
    bool by_step;
} StoryBeat;

typedef struct {
    Amount kills;
    int of, floor, kit;
    bool victory;
} Achievement;
