/* Games kept in memory, for a search to return to. */
#pragma once

#include "base/buffer.h"
#include "model/command.h"
#include "model/game.h"

enum { MAX_MARKS = 1000 };

typedef struct {
    Buffer game;
    int floors_entered;
} Mark;

/* A supplied floor can be read only once, so those entered since the first mark are kept too. */
typedef struct {
    Mark list[MAX_MARKS];
    int floors_entered, floors_kept;
    Buffer *floors;
} Marks;

/* Makes *marks at the first use. */
Refusal marks_keep(Marks **marks, int number, Game *game);
Refusal marks_restore(Marks *marks, int number, Game *game);

/* Gives the next floor if it has been entered before. If not, note it once it is fetched. */
bool marks_recall_floor(Marks *marks, Floor *floor);
void marks_note_floor(Marks *marks, Floor *floor);
void marks_free(Marks *marks);
