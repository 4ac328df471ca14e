/* Corrections to how a game plays. A run keeps its revision for life, so that its journal always replays. */
#pragma once

#include "base/names.h"

enum { FIRST_REVISION = 1, LATEST_REVISION = 2 };

/* Each with the name that dx-protocol(7) lists it under, and the revision that it came with. */
#define CORRECTIONS(X) \
    X(CORRECTION_BLAST_WALLS, "blast_walls", 2) \
    X(CORRECTION_HARM_WAKES, "harm_wakes", 2) \
    X(CORRECTION_HAZARDS_DETER, "hazards_deter", 2) \
    X(CORRECTION_FROZEN_SUFFER, "frozen_suffer", 2) \
    X(CORRECTION_FLIGHT_CANCELS_MOVE, "flight_cancels_move", 2) \
    X(CORRECTION_STUNNED_PREVIEW, "stunned_preview", 2) \
    X(CORRECTION_ALL_DEADLY_ACTS, "all_deadly_acts", 2) \
    X(CORRECTION_ITEMS_REMEMBERED, "items_remembered", 2) \
    X(CORRECTION_UNSEEN_FLASK, "unseen_flask", 2) \
    X(CORRECTION_SUPPLIES_WAIT, "supplies_wait", 2) \
    X(CORRECTION_USELESS_WARES, "useless_wares", 2) \
    X(CORRECTION_SHOP_KNOWN, "shop_known", 2) \
    X(CORRECTION_SAFE_STEPS, "safe_steps", 2) \
    X(CORRECTION_TRAVEL_TO_ENEMY, "travel_to_enemy", 2) \
    X(CORRECTION_EXPLORE_MAPPED, "explore_mapped", 2) \
    X(CORRECTION_TRAP_IN_WAY, "trap_in_way", 2) \
    X(CORRECTION_KNOWN_TICKS, "known_ticks", 2) \
    X(CORRECTION_FRESH_SIGHT, "fresh_sight", 2) \
    X(CORRECTION_ROOM_TO_DROP, "room_to_drop", 2)
typedef enum { CORRECTIONS(AS_ENUM) } Correction;

static inline int correction_revision(Correction correction)
{
#define AS_REVISION(symbol, name, revision) revision,
    static const int REVISIONS[] = {CORRECTIONS(AS_REVISION)};

    return REVISIONS[correction];
}
