#include "play/ai/enemy.h"

#include "model/gain.h"
#include "play/ai/enemy_path.h"
#include "play/ai/moves.h"
#include "play/combat/combat.h"

static void wake(Game *game, Actor *enemy)
{
    if (!is_alert(enemy->mind)) {
        game_tell_of(game, enemy, (Event){.type = EVENT_NOTICE});
        enemy->mind = MIND_CHASE;
    }
    enemy->patience = game->rules->enemies[enemy->kind].patience;
}

void enemy_provoke(Game *game, Actor *enemy)
{
    const int call = is_hunting(enemy->mind) ? 0 : game->rules->enemies[enemy->kind].pack_call;

    wake(game, enemy);
    for (int i = 0; call && i < game->floor.enemy_count; i++) {
        Actor *other = &game->floor.enemies[i];
        if (other->kind == enemy->kind && other->hp > 0 && distance(other->at, enemy->at) <= call)
            wake(game, other);
    }
}

static void lose_interest(Game *game, Actor *enemy, Mind next)
{
    if (is_hunting(enemy->mind))
        game_tell_of(game, enemy, (Event){.type = EVENT_GIVE_UP});
    moves_cancel(game, enemy);
    enemy->mind = next;
    enemy->patience = 0;
}

static bool is_within_notice(const Game *game, const Actor *enemy)
{
    const EnemyKind *kind = &game->rules->enemies[enemy->kind];
    const int light = kind->ignores_light ? 0 : max_int(0, game->sight_radius - game->rules->floors.sight);

    return distance(enemy->at, game->run.player.actor.at) <=
           max_int(1, kind->notice) + light * game->rules->chase.light_percent / 100;
}

static void weigh_flight(Game *game, Actor *enemy)
{
    const bool afraid = enemy->hp < percent_of(enemy->max_hp, game->rules->enemies[enemy->kind].flees_below);

    if (afraid && enemy->mind != MIND_FLEE)
        game_tell_of(game, enemy, (Event){.type = EVENT_FLEE});
    if (afraid && enemy->move && is_corrected(game, CORRECTION_FLIGHT_CANCELS_MOVE))
        moves_cancel(game, enemy);
    enemy->mind = afraid ? MIND_FLEE : MIND_CHASE;
}

static void think(Game *game, Actor *enemy)
{
    const EnemyKind *kind = &game->rules->enemies[enemy->kind];
    const bool alert = is_alert(enemy->mind);

    if (player_is_safe(game)) {
        if (alert || enemy->hp < enemy->max_hp || (enemy->mind == MIND_IDLE && !point_equal(enemy->at, enemy->home)))
            lose_interest(game, enemy, MIND_RETURN);
    } else if (in_sight(game, enemy->at) && (alert || is_within_notice(game, enemy))) {
        enemy_provoke(game, enemy);
    } else if (alert && enemy->patience-- == 0) {
        lose_interest(game, enemy, MIND_IDLE);
    }
    if (kind->patrols && enemy->mind == MIND_IDLE)
        enemy->mind = MIND_PATROL;
    if (kind->flees_below && is_alert(enemy->mind))
        weigh_flight(game, enemy);
}

static int attack(Game *game, Actor *enemy)
{
    const EnemyKind *kind = &game->rules->enemies[enemy->kind];
    Actor *player = &game->run.player.actor;
    const int gap = distance(enemy->at, player->at);

    if (gap > 1 && (gap > kind->shot_range || !in_sight(game, enemy->at)))
        return 0;
    const Blow blow = enemy_blow(game, enemy, gap == 1 ? BY_MELEE : BY_SHOT, &kind->attack_with);

    strike(game, enemy, player, &blow);
    return kind->attack_with.time;
}

static int chase(Game *game, Actor *enemy)
{
    const int time = moves_take_turn(game, enemy) ? TURN_COST : attack(game, enemy);

    return time ? time : enemy_step_to_player(game, enemy);
}

/* It limps, or the chase would never end. Cornered, it fights. */
static int flee(Game *game, Actor *enemy)
{
    const int time = enemy_step_away(game, enemy);

    return time ? min_int(MOST_SPEED, time * game->rules->chase.flee_percent / 100)
                : max_int(TURN_COST, attack(game, enemy));
}

static int go_home(Game *game, Actor *enemy)
{
    const int heal_percent = game->rules->chase.home_heal_percent;

    /* Without this, a player could duck into the start room for each few free shots at its back. */
    actor_heal(enemy, percent_of(enemy->max_hp, game->rules->enemies[enemy->kind].retreat_heal_percent));
    const int time = point_equal(enemy->at, enemy->home) ? TURN_COST : enemy_step_home(game, enemy);

    if (!point_equal(enemy->at, enemy->home))
        return time;
    if (heal_percent)
        actor_heal(enemy, at_least(1, percent_of(enemy->max_hp, heal_percent)));
    if (!heal_percent || enemy->hp == enemy->max_hp)
        enemy->mind = MIND_IDLE;
    return time;
}

/* One that is closing in, striking or fleeing has its own reasons to move or to stay. */
static bool would_linger(const Game *game, const Actor *enemy)
{
    const int gap = distance(enemy->at, game->run.player.actor.at);

    if (enemy->mind != MIND_CHASE)
        return enemy->mind != MIND_FLEE;
    return !enemy->move && gap > 1 && gap <= game->rules->enemies[enemy->kind].shot_range;
}

int enemy_act(Game *game, Actor *enemy)
{
    think(game, enemy);
    const int escape = game->floor.hazard_count && would_linger(game, enemy) ? enemy_step_out_of_harm(game, enemy) : 0;

    if (escape)
        return escape;
    switch (enemy->mind) {
    case MIND_CHASE:
        return chase(game, enemy);
    case MIND_FLEE:
        return flee(game, enemy);
    case MIND_RETURN:
        return go_home(game, enemy);
    case MIND_PATROL:
        return enemy_step_on_patrol(game, enemy);
    default:
        return TURN_COST;
    }
}
