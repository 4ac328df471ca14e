#include "play/ai/sides.h"

#include "play/combat/traits.h"

static int faction_of(const Game *game, const Actor *monster)
{
    return game->rules->enemies[monster->kind].faction;
}

Stance stance_of(const Game *game, const Actor *monster)
{
    if (!game->has_sides || has_flag(game, monster, FLAG_FRENZIED))
        return STANCE_HOSTILE;
    if (monster->allegiance == ALLEGIANCE_ALLY || has_flag(game, monster, FLAG_CHARMED))
        return STANCE_ALLY;
    return monster->allegiance == ALLEGIANCE_HOSTILE ? STANCE_HOSTILE
                                                     : game->rules->factions[faction_of(game, monster)].stance;
}

bool is_ally(const Game *game, const Actor *monster)
{
    return stance_of(game, monster) == STANCE_ALLY;
}

static bool hates(const Game *game, const Actor *a, const Actor *b)
{
    const Refs *hated = &game->rules->factions[faction_of(game, a)].hates;

    for (int i = 0; i < hated->count; i++)
        if (hated->list[i] == faction_of(game, b))
            return true;
    return !is_player(a) && has_flag(game, a, FLAG_FRENZIED);
}

bool are_foes_by_side(const Game *game, const Actor *a, const Actor *b)
{
    if (a->id == b->id)
        return false;
    const Stance first = is_player(a) ? STANCE_ALLY : stance_of(game, a);
    const Stance second = is_player(b) ? STANCE_ALLY : stance_of(game, b);

    if (first == STANCE_ALLY || second == STANCE_ALLY)
        return first == STANCE_HOSTILE || second == STANCE_HOSTILE;
    return hates(game, a, b) || hates(game, b, a);
}

static bool are_friends(const Game *game, const Actor *a, const Actor *b)
{
    if (a->id == b->id)
        return true;
    if (is_players_side(game, a) || is_players_side(game, b))
        return is_players_side(game, a) && is_players_side(game, b);
    return !are_foes(game, a, b) && stance_of(game, a) == stance_of(game, b);
}

/* A thing takes no side: whatever would hit a foe hits it, and nothing helps it. */
bool is_on_side(const Game *game, const Actor *user, const Actor *other, Side side)
{
    if (!user || side == SIDE_ALL)
        return true;
    if (side == SIDE_OTHERS || (side == SIDE_FOES && has_flag(game, other, FLAG_INERT)))
        return user->id != other->id;
    if (side == SIDE_FRIENDS)
        return are_friends(game, user, other) && !has_flag(game, other, FLAG_INERT);
    /* The player may pick a fight with the neutral. */
    return is_player(user) ? !is_players_side(game, other) : are_foes(game, user, other);
}

bool is_threat(const Game *game, const Actor *monster)
{
    return stance_of(game, monster) == STANCE_HOSTILE && !has_flag(game, monster, FLAG_INERT);
}
