/* The smallest script so far, and the passes that offer smaller ones. Each pass says whether one was taken. */
#pragma once

#include "dx-test/script.h"

typedef struct {
    Ruleset *ruleset;
    Shown shown;
    const char *command;
    json_t *best;
    json_t *offered; /* by hash: no script is tried twice, which is also what ends the search */
    int trials;
} Shrinker;

/* The command's status for the script's states, or ABSENT if it does not play. `said` gets what the command printed. */
int shrinker_try(Shrinker *shrinker, const json_t *script, Buffer *said);

/* Takes the candidate, which may be NULL, and makes it the best if the command holds for it. */
bool shrinker_offer(Shrinker *shrinker, json_t *candidate);

/* False if an earlier script that was asked about gave the same states, but for the seed and the hashes. */
bool shrinker_plays_anew(Shrinker *shrinker, const json_t *script);

/* A part of a script. */
typedef struct {
    int floor;       /* a place among its floors, or ABSENT */
    const char *key; /* a dotted path from that floor, or else from the script; "" is the floor or the script itself */
} Part;

json_t *part_of(const json_t *script, Part part);

/* Takes `count` things out of a part of a candidate, from `first` on. */
typedef void Cut(const Shrinker *shrinker, json_t *candidate, Part part, size_t first, size_t count);

/* Offers the best without all of `count` things, then without each half, and so on down to each one. */
bool shrink_by_halves(Shrinker *shrinker, Part part, size_t count, Cut *cut);

/* The same for the elements of a list, or the fields of an object. */
bool shrink_members(Shrinker *shrinker, Part part);
Cut cut_members;

/* Rewrites some of a candidate's commands. `change` is given each with its place. */
typedef void CommandChange(Command *command, size_t place, const void *context);
void change_commands(const Shrinker *shrinker, json_t *candidate, CommandChange *change, const void *context);

/* Drops commands from the end, and moves the start up past others. Returns how far the start has moved. */
size_t shrink_ends(Shrinker *shrinker, bool stays_drawn);

/* Looks for a floor and a player that do as the best's save does. `whole` leads to it in `lead` commands. */
bool shrink_save_to_drawing(Shrinker *shrinker, const json_t *whole, size_t lead);

/* `map` is the save, or a floor. */
bool shrink_map(Shrinker *shrinker, Part map);
bool shrink_player(Shrinker *shrinker);
