#include "play/ai/sides.h"

#include "play/combat/traits.h"

Stance stance_of(const Game *game, const Actor *monster)
{
    return game->has_sides ? loyalty_of(game, monster).stance : STANCE_HOSTILE;
}

bool is_ally(const Game *game, const Actor *monster)
{
    return stance_of(game, monster) == STANCE_ALLY;
}

bool are_foes_by_side(const Game *game, const Actor *a, const Actor *b)
{
    return a->id != b->id && loyalties_clash(game->rules, loyalty_of(game, a), loyalty_of(game, b));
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
    return !has_flag(game, monster, FLAG_INERT) &&
           (!game->has_sides || loyalty_of(game, monster).stance == STANCE_HOSTILE);
}

int count_threats(const Game *game)
{
    const bool all_are = !game->has_sides && !game->rules->content.flag_givers[FLAG_INERT];
    int count = game->floor.enemy_count + game->threats_left_out;

    if (all_are)
        return count;
    for (int i = 0; i < game->floor.enemy_count; i++)
        count -= !is_threat(game, &game->floor.enemies[i]);
    return count;
}

static Strife find_strife(const Game *game)
{
    const Content *content = &game->rules->content;
    const Actor *end = game->floor.enemies + game->floor.enemy_count;
    bool present[MAX_ENTRIES + 1] = {false};

    /* These could change a side with a mere step or wound. */
    if ((content->flag_givers[FLAG_FRENZIED] | content->flag_givers[FLAG_CHARMED]) & (GIVER_GROUND | GIVER_BONUS))
        return STRIFE_POSSIBLE;
    for (const Actor *monster = game->floor.enemies; monster < end; monster++) {
        const Loyalty loyalty = loyalty_of(game, monster);
        if (loyalty.stance == STANCE_ALLY || loyalty.frenzied)
            return STRIFE_POSSIBLE;
        present[loyalty.faction] = true;
    }
    for (int faction = 1; faction <= rules_count(game->rules, CATALOG_FACTIONS); faction++)
        for (int i = 0; present[faction] && i < game->rules->factions[faction].hates.count; i++)
            if (present[game->rules->factions[faction].hates.list[i]])
                return STRIFE_POSSIBLE;
    return STRIFE_NONE;
}

bool monsters_may_clash(const Game *game)
{
    if (game->chain.depth)
        return true;
    if (game->stage->strife == STRIFE_UNKNOWN)
        game->stage->strife = find_strife(game);
    return game->stage->strife == STRIFE_POSSIBLE;
}
