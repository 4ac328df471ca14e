/* Playing one golden folder. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    Buffer output;   /* to compare with `expected`: any errors, and then the states as filtered or drawn */
    Buffer warnings; /* the engine's, which a mod gains and loses without any change in play, and those of warnings.h */
    bool broken;     /* the engine, the filter or the screen failed, so the output is not one to bless */
} Played;

/* False if it could not be played at all. Free it whatever the result. */
bool golden_play(const char *folder, Played *played, Error *error);
void played_free(Played *played);

/* The lines of `expected`, less any warnings. */
bool golden_read_expected(const char *folder, Buffer *expected, Error *error);
