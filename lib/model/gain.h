/* What items, wares and levels give. */
#pragma once

#include "model/actor.h"

/* Returns the HP really gained. */
Amount actor_heal(Actor *actor, Amount amount);
void player_gain(const Rules *rules, Player *player, const Gain *gain, Amount times);
bool gain_is_nothing(const Gain *gain);
bool gain_only_heals(const Gain *gain);
/* True if it could only fill what is already full. */
bool gain_would_be_wasted(const Rules *rules, const Player *player, const Gain *gain);
bool gain_is_for_good(const Gain *gain);
bool item_is_usable(const ItemKind *kind);

static inline bool item_can_be_improved(const ItemKind *kind)
{
    return kind->slot || kind->charges.most || kind->passive;
}
