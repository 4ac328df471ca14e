#include "play/abilities/situation.h"

Subject situation_subject(const Game *game, const Situation *situation, Who who, Subject subject)
{
    switch (who) {
    case WHO_SELF:
        return subject_of(situation->self ? situation->self : situation->target, situation->point);
    case WHO_TARGET:
        return subject_of(situation->target, situation->point);
    case WHO_PLAYER:
        return subject_of(&game->run.player.actor, situation->point);
    default:
        return subject;
    }
}

static Amount figure_of(const Game *game, const Actor *actor, Basis basis)
{
    switch (basis) {
    case BASIS_HP:
        return actor->hp;
    case BASIS_MAX_HP:
        return actor->max_hp;
    case BASIS_LOST_HP:
        return actor->max_hp - actor->hp;
    case BASIS_ATTACK:
        return actor->attack;
    case BASIS_DEFENSE:
        return actor->defense;
    case BASIS_LEVEL:
        return is_player(actor) ? game->run.player.level : game->rules->enemies[actor->kind].rank;
    default:
        return 0;
    }
}

static Amount basis_of(const Game *game, const Quantity *quantity, const Situation *situation, Subject subject)
{
    const bool of_hp = quantity->of == BASIS_HP || quantity->of == BASIS_MAX_HP || quantity->of == BASIS_LOST_HP;
    const Actor *actor =
        situation_subject(game, situation, quantity->whose || of_hp ? quantity->whose : WHO_SELF, subject).actor;

    if (quantity->counter)
        return actor ? actor->counters[quantity->counter] : 0;
    if (quantity->of == BASIS_AMOUNT)
        return situation->amount;
    if (quantity->of == BASIS_GOLD)
        return game->run.player.gold;
    if (quantity->of == BASIS_DISTANCE)
        return situation->self ? distance(situation->self->at, subject_of(situation->target, situation->point).at) : 0;
    return actor ? figure_of(game, actor, quantity->of) : 0;
}

Amount quantity_of(const Game *game, const Quantity *quantity, const Situation *situation, Subject subject,
                   Random *random)
{
    const int percent = quantity->percent[situation->row];
    const Amount share = percent_of(basis_of(game, quantity, situation, subject), abs(percent));
    const Amount roll = random ? random_below(random, quantity->roll + 1) : 0;
    const Amount plain =
        quantity->base[situation->row] + roll + (Amount)quantity->per_floor * game->floor.number / FINE;

    return between(-AMOUNT_MAX, AMOUNT_MAX, plain + (percent < 0 ? -share : share));
}
