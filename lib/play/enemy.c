#include "play/enemy.h"

#include "model/formula.h"
#include "play/combat.h"
#include "play/stride.h"

void enemy_provoke(Game *game, Actor *enemy)
{
    if (enemy->mind != MIND_CHASE)
        game_tell_of(game, enemy, (Event){.type = EVENT_NOTICE});
    enemy->mind = MIND_CHASE;
    enemy->patience = game->rules->enemies[enemy->kind].patience;
}

static void lose_interest(Game *game, Actor *enemy, Mind next)
{
    if (enemy->mind == MIND_CHASE)
        game_tell_of(game, enemy, (Event){.type = EVENT_GIVE_UP});
    enemy->mind = next;
    enemy->patience = 0;
}

static void think(Game *game, Actor *enemy)
{
    const int gap = distance(enemy->at, game->run.player.actor.at);
    const int notice = max_int(1, game->rules->enemies[enemy->kind].notice);

    if (player_is_safe(game)) {
        if (enemy->mind != MIND_IDLE || enemy->hp < enemy->max_hp || !point_equal(enemy->at, enemy->home))
            lose_interest(game, enemy, MIND_RETURN);
    } else if ((enemy->mind == MIND_CHASE || gap <= notice) && in_sight(game, enemy->at)) {
        enemy_provoke(game, enemy);
    } else if (enemy->mind == MIND_CHASE && enemy->patience-- == 0) {
        lose_interest(game, enemy, MIND_IDLE);
    }
}

static void chase(Game *game, Actor *enemy)
{
    Actor *player = &game->run.player.actor;
    const int gap = distance(enemy->at, player->at);

    if (gap == 1 || (gap <= game->rules->enemies[enemy->kind].shot_range && in_sight(game, enemy->at))) {
        const Blow blow = enemy_blow(enemy, gap == 1 ? BY_MELEE : BY_SHOT);
        strike(game, enemy, player, &blow);
    } else {
        stride_toward(game, enemy, player->at);
    }
}

static void go_home(Game *game, Actor *enemy)
{
    const int heal_percent = game->rules->chase.home_heal_percent;

    /* Without this, a player could duck into the start room for each few free shots at its back. */
    actor_heal(enemy, percent_of(enemy->max_hp, game->rules->enemies[enemy->kind].retreat_heal_percent));

    if (!point_equal(enemy->at, enemy->home))
        stride_home(game, enemy);
    if (!point_equal(enemy->at, enemy->home))
        return;
    if (heal_percent)
        actor_heal(enemy, at_least(1, percent_of(enemy->max_hp, heal_percent)));
    if (!heal_percent || enemy->hp == enemy->max_hp)
        enemy->mind = MIND_IDLE;
}

void enemy_act(Game *game, Actor *enemy)
{
    think(game, enemy);
    if (enemy->mind == MIND_CHASE)
        chase(game, enemy);
    else if (enemy->mind == MIND_RETURN)
        go_home(game, enemy);
}
