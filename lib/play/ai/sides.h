/* Who is against whom. */
#pragma once

#include "play/combat/traits.h"

/* All that decides whom an actor fights, for whoever compares one actor with many. */
typedef struct {
    Stance stance;
    int faction;
    bool frenzied;
} Loyalty;

static inline Loyalty loyalty_of(const Game *game, const Actor *actor)
{
    const Rules *rules = game->rules;
    const int faction = rules->enemies[actor->kind].faction;

    if (is_player(actor))
        return (Loyalty){STANCE_ALLY, faction, false};
    const unsigned flags = flags_among(game, actor, bit(FLAG_FRENZIED) | bit(FLAG_CHARMED));

    if (!game->has_sides || flags & bit(FLAG_FRENZIED))
        return (Loyalty){STANCE_HOSTILE, faction, flags & bit(FLAG_FRENZIED)};
    if (actor->allegiance == ALLEGIANCE_ALLY || flags & bit(FLAG_CHARMED))
        return (Loyalty){STANCE_ALLY, faction, false};
    return (Loyalty){actor->allegiance == ALLEGIANCE_HOSTILE ? STANCE_HOSTILE : rules->factions[faction].stance,
                     faction, false};
}

static inline bool loyalty_hates(const Rules *rules, Loyalty a, Loyalty b)
{
    const Refs *hated = &rules->factions[a.faction].hates;

    for (int i = 0; i < hated->count; i++)
        if (hated->list[i] == b.faction)
            return true;
    return a.frenzied;
}

static inline bool loyalties_clash(const Rules *rules, Loyalty a, Loyalty b)
{
    if (a.stance == STANCE_ALLY || b.stance == STANCE_ALLY)
        return a.stance == STANCE_HOSTILE || b.stance == STANCE_HOSTILE;
    return loyalty_hates(rules, a, b) || loyalty_hates(rules, b, a);
}

bool are_foes_by_side(const Game *game, const Actor *a, const Actor *b);
bool is_ally(const Game *game, const Actor *monster);

static inline bool are_foes(const Game *game, const Actor *a, const Actor *b)
{
    return game->has_sides ? are_foes_by_side(game, a, b) : is_player(a) != is_player(b);
}

static inline bool is_players_side(const Game *game, const Actor *actor)
{
    return is_player(actor) || (game->has_sides && is_ally(game, actor));
}

/* Whether `other` counts as this side of the user's. For the ground, which is NULL, all do. */
bool is_on_side(const Game *game, const Actor *user, const Actor *other, Side side);
/* A monster that the player has reason to stop for. */
bool is_threat(const Game *game, const Actor *monster);
/* On the whole floor, seen or not. */
int count_threats(const Game *game);
/* False if no monster need look for a foe among the others, as on most floors. */
bool monsters_may_clash(const Game *game);
/* Toward the player. */
Stance stance_of(const Game *game, const Actor *monster);
