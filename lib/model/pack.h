/* The player's pack. What is worn stays in it, marked. */
#pragma once

#include "model/command.h"
#include "model/rules.h"

/* Places in the pack, or -1. */
int pack_find(const Pack *pack, int kind);
/* The place of the one that another of this kind would enchant, or -1. */
int pack_find_fusing(const Rules *rules, const Pack *pack, int kind);
int pack_find_worn(const Rules *rules, const Pack *pack, GearSlot slot);

/* The kind worn in a slot, or 0. With no weapon it is the bare hands. */
int pack_worn_kind(const Rules *rules, const Pack *pack, GearSlot slot);

Amount pack_count(const Pack *pack, int kind);

/* Plain ones, with all their charges. */
Stack stack_of(const Rules *rules, int kind, Amount count);
/* Gives an item from a file the charges that its kind calls for. */
void marks_settle(const ItemKind *kind, ItemMarks *marks);

/* How many of the stack would go in. */
Amount pack_room_for(const Rules *rules, const Pack *pack, Stack stack);
/* For one at least. */
bool pack_has_room(const Rules *rules, const Pack *pack, Stack stack);

/* There must be room. Returns the place of the stack. */
int pack_add(Pack *pack, Stack stack);
void pack_take(Pack *pack, int place, Amount count);
/* Returns how many there were to take. */
Amount pack_take_kind(Pack *pack, int kind, Amount count);

/* Takes a recipe's needs out. False, leaving the pack part taken, if some are lacking. */
bool pack_take_needs(const Rules *rules, Pack *pack, const Recipe *recipe);

/* Whether the pack holds what a recipe needs, and would then have room for what it makes. */
Refusal pack_check_recipe(const Rules *rules, const Pack *pack, const Recipe *recipe);

/* True if the rules ask for a bow and ammunition, and either is not equipped. */
bool pack_lacks_ammunition(const Rules *rules, const Pack *pack);
