#include "model/gain.h"

#include <string.h>

#include "model/formula.h"

Amount actor_heal(Actor *actor, Amount amount)
{
    const Amount gained = at_most(actor->max_hp - actor->hp, amount);

    actor->hp += gained;
    return gained;
}

static void raise_figure(Amount *figure, Amount by, Amount times)
{
    if (by)
        *figure = amount_add(*figure, amount_times(by, times));
}

void player_gain(const Rules *rules, Player *player, const Gain *gain, Amount times)
{
    Actor *actor = &player->actor;
    const Amount gold_percent = 100 + passive_amount(rules, player, SKILL_GOLD_BONUS);

    raise_figure(&actor->max_hp, gain->max_hp, times);
    raise_figure(&actor->attack, gain->attack, times);
    raise_figure(&actor->defense, gain->defense, times);
    raise_figure(&player->max_mp, gain->max_mp, times);
    raise_figure(&player->melee_bonus, gain->melee_bonus, times);
    raise_figure(&player->ranged_bonus, gain->ranged_bonus, times);
    raise_figure(&player->gold, percent_of(amount_times(gain->gold, times), gold_percent), 1);
    raise_figure(&player->level, gain->levels, times);
    actor_heal(actor, amount_times(amount_add(percent_of(actor->max_hp, gain->heal_percent), gain->heal), times));
    player->mp = at_most(player->max_mp, amount_add(player->mp, amount_times(gain->mp, times)));
    player->food = (int)at_most(max_int(player->food, rules->hunger.most_food),
                                amount_add(player->food, amount_times(gain->food, times)));
    if (gain->levels)
        player_gain(rules, player, &rules->growth.level_gives, amount_times(gain->levels, times));
}

bool gain_only_heals(const Gain *gain)
{
    const Gain healing = {.heal = gain->heal, .heal_percent = gain->heal_percent};

    return (gain->heal || gain->heal_percent) && memcmp(gain, &healing, sizeof healing) == 0;
}

bool gain_is_for_good(const Gain *gain)
{
    return gain->attack || gain->defense || gain->max_hp || gain->max_mp || gain->melee_bonus || gain->ranged_bonus ||
           gain->levels;
}

bool gain_would_be_wasted(const Rules *rules, const Player *player, const Gain *gain)
{
    if (gain->gold || gain_is_for_good(gain))
        return false;
    return !((gain->heal || gain->heal_percent) && player->actor.hp < player->actor.max_hp) &&
           !(gain->mp && player->mp < player->max_mp) && !(gain->food && player->food < rules->hunger.most_food);
}

bool gain_is_nothing(const Gain *gain)
{
    static const Gain NOTHING = {0};

    return memcmp(gain, &NOTHING, sizeof NOTHING) == 0;
}

bool item_is_usable(const ItemKind *kind)
{
    if (script_is_given(&kind->use.script))
        return true;
    return !kind->slot && (kind->look_of || kind->effect || kind->cures.count || kind->magic || kind->attack.leaves ||
                           !gain_is_nothing(&kind->gives));
}
