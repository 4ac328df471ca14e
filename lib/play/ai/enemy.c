#include "play/ai/enemy.h"

#include "model/gain.h"
#include "play/abilities/hooks.h"
#include "play/ai/behavior.h"
#include "play/ai/enemy_path.h"
#include "play/ai/enemy_search.h"
#include "play/ai/moves.h"
#include "play/ai/senses.h"
#include "play/ai/sides.h"
#include "play/combat/traits.h"
#include "play/explain/thought.h"

enum { FOLLOWING_GAP = 2 };

static void wake(Game *game, Actor *enemy)
{
    const bool was_alert = is_alert(enemy->mind);

    if (has_flag(game, enemy, FLAG_INERT))
        return;
    enemy->patience = game->rules->enemies[enemy->kind].patience;
    if (was_alert)
        return;
    if (stance_of(game, enemy) == STANCE_HOSTILE)
        game_tell_of(game, enemy, (Event){.type = EVENT_NOTICE});
    enemy->mind = MIND_CHASE;
    enemy->aim = (Point){0, 0};
    if (trigger_in_use(game, ON_NOTICE))
        hooks_fire(game, ON_NOTICE, enemy, enemy_foe(game, enemy), 0);
}

void enemy_provoke(Game *game, Actor *enemy)
{
    const int call = is_hunting(enemy->mind) ? 0 : game->rules->enemies[enemy->kind].pack_call;

    wake(game, enemy);
    if (!call)
        return;
    for (int i = 0; i < game->floor.enemy_count; i++) {
        Actor *other = &game->floor.enemies[i];
        if (other->kind == enemy->kind && other->hp > 0 && distance(other->at, enemy->at) <= call)
            wake(game, other);
    }
}

void enemy_provoke_by(Game *game, Actor *enemy, const Actor *attacker)
{
    if (attacker && is_player(attacker) && stance_of(game, enemy) == STANCE_NEUTRAL &&
        !has_flag(game, enemy, FLAG_INERT)) {
        enemy->allegiance = ALLEGIANCE_HOSTILE;
        game_tell_of(game, enemy, (Event){.type = EVENT_TURN_HOSTILE});
    }
    enemy_provoke(game, enemy);
}

void enemy_investigate(Game *game, Actor *enemy, Point at)
{
    if (!is_threat(game, enemy) && enemy->mind != MIND_SLEEP)
        return;
    enemy->mind = is_threat(game, enemy) ? MIND_SEARCH : MIND_IDLE;
    enemy->aim = is_threat(game, enemy) ? at : (Point){0, 0};
    enemy->patience = game->rules->enemies[enemy->kind].patience;
}

static void lose_interest(Game *game, Actor *enemy, Mind next)
{
    if (is_hunting(enemy->mind) && stance_of(game, enemy) == STANCE_HOSTILE)
        game_tell_of(game, enemy, (Event){.type = EVENT_GIVE_UP});
    moves_cancel(game, enemy);
    enemy->mind = next;
    enemy->patience = 0;
    enemy->panicked = false;
}

static void weigh_flight(Game *game, Actor *enemy)
{
    const bool afraid = enemy->panicked ||
                        enemy->hp < percent_of(enemy->max_hp, game->rules->enemies[enemy->kind].flees_below) ||
                        has_flag(game, enemy, FLAG_AFRAID);

    if (afraid && enemy->mind != MIND_FLEE)
        game_tell_of(game, enemy, (Event){.type = EVENT_FLEE});
    if (afraid && enemy->move && is_corrected(game, CORRECTION_FLIGHT_CANCELS_MOVE))
        moves_cancel(game, enemy);
    enemy->mind = afraid ? MIND_FLEE : MIND_CHASE;
}

static bool singles_out_player(const Game *game, const Actor *enemy, const Actor *nearest)
{
    const Actor *player = &game->run.player.actor;

    return nearest != player && distance(enemy->at, nearest->at) > 1 && has_flag(game, enemy, FLAG_SINGLES_OUT) &&
           !has_flag(game, enemy, FLAG_FRENZIED) && !player_is_safe(game) && are_foes(game, enemy, player) &&
           actor_sees(game, enemy, player);
}

/* An ally leaves a foe that it cannot get at for the nearest one in the fight that it can. */
static const Actor *foe_within_reach(const Game *game, const Actor *ally, const Actor *nearest)
{
    const Actor *best = NULL;

    if (distance(ally->at, nearest->at) <= 1 || enemy_way_is_clear(game, ally, nearest->at))
        return nearest;
    for (int i = 0; i < game->floor.enemy_count; i++) {
        const Actor *other = &game->floor.enemies[i];
        if (other != nearest && other->hp > 0 && is_alert(other->mind) && are_foes(game, ally, other) &&
            (!best || distance(ally->at, other->at) < distance(ally->at, best->at)) && actor_sees(game, ally, other) &&
            enemy_way_is_clear(game, ally, other->at))
            best = other;
    }
    return best ? best : nearest;
}

const Actor *enemy_foe(const Game *game, const Actor *enemy)
{
    const Actor *player = &game->run.player.actor;
    const Actor *seen = game->has_sides ? monster_nearest_foe(game, enemy) : NULL;

    if (seen && is_ally(game, enemy))
        return foe_within_reach(game, enemy, seen);
    if (seen && singles_out_player(game, enemy, seen))
        return player;
    return seen ? seen : are_foes(game, enemy, player) ? player : NULL;
}

static void doze(Game *game, Actor *enemy)
{
    const Actor *foe = game->rules->noise.wake_percent ? monster_nearest_foe(game, enemy) : NULL;

    if (foe && monster_notices(game, enemy, foe) && random_percent(&game->run.combat, game->rules->noise.wake_percent))
        enemy_provoke(game, enemy);
}

static void think(Game *game, Actor *enemy)
{
    const EnemyKind *kind = &game->rules->enemies[enemy->kind];
    const bool alert = is_alert(enemy->mind);
    const Actor *seen = monster_nearest_foe(game, enemy);

    if (seen && (alert || monster_notices(game, enemy, seen) || (is_ally(game, enemy) && is_alert(seen->mind)))) {
        enemy_provoke(game, enemy);
    } else if (!are_foes(game, enemy, &game->run.player.actor)) {
        if (alert && (!enemy->panicked || enemy->patience-- == 0))
            lose_interest(game, enemy, MIND_IDLE);
    } else if (player_is_safe(game)) {
        if (alert || enemy->hp < enemy->max_hp || (enemy->mind == MIND_IDLE && !point_equal(enemy->at, enemy->home)))
            lose_interest(game, enemy, MIND_RETURN);
    } else if (alert && enemy->patience-- == 0) {
        lose_interest(game, enemy, MIND_IDLE);
    }
    if (kind->patrols && enemy->mind == MIND_IDLE && !is_players_side(game, enemy))
        enemy->mind = MIND_PATROL;
    if (is_alert(enemy->mind) && (kind->flees_below || game->rules->content.flags_in_use & bit(FLAG_AFRAID)))
        weigh_flight(game, enemy);
}

/* It limps, or the chase would never end. Cornered, it fights. One that is only frightened runs at full speed. */
static int flee(Game *game, Actor *enemy, const Actor *foe)
{
    const int time = enemy_step_away(game, enemy, foe->at);
    const bool limps = enemy->hp < percent_of(enemy->max_hp, game->rules->enemies[enemy->kind].flees_below) ||
                       (!enemy->panicked && !has_flag(game, enemy, FLAG_AFRAID));

    if (time)
        return limps ? min_int(MOST_SPEED, time * game->rules->chase.flee_percent / 100) : time;
    return max_int(TURN_COST, are_foes(game, enemy, foe) ? enemy_attack(game, enemy, foe) : 0);
}

static int go_home(Game *game, Actor *enemy)
{
    const int heal_percent = game->rules->chase.home_heal_percent;

    /* Without this, a player could duck into the start room for each few free shots at its back. */
    actor_heal(enemy, percent_of(enemy->max_hp, game->rules->enemies[enemy->kind].retreat_heal_percent));
    const int time = point_equal(enemy->at, enemy->home) ? TURN_COST : enemy_step_home(game, enemy);

    if (!point_equal(enemy->at, enemy->home) || enemy->hp == 0)
        return time;
    if (heal_percent)
        actor_heal(enemy, at_least(1, percent_of(enemy->max_hp, heal_percent)));
    if (!heal_percent || enemy->hp == enemy->max_hp)
        enemy->mind = MIND_IDLE;
    return time;
}

static int search(Game *game, Actor *enemy)
{
    if (distance(enemy->at, enemy->aim) > 1 && size_contains(game->floor.map.size, enemy->aim) && enemy->patience-- > 0)
        return enemy_step_to(game, enemy, enemy->aim);
    lose_interest(game, enemy, MIND_IDLE);
    return TURN_COST;
}

/* It cannot enter the start room, so it keeps clear of the door. */
static int follow_player(Game *game, Actor *ally)
{
    const Actor *player = &game->run.player.actor;
    const bool near = distance(ally->at, player->at) <= FOLLOWING_GAP;

    if (player_is_safe(game))
        return max_int(TURN_COST, near ? enemy_step_away(game, ally, player->at) : 0);
    return near ? TURN_COST : enemy_step_toward(game, ally, player);
}

/* One that is closing in, striking or fleeing has its own reasons to move or to stay. */
static bool would_linger(const Game *game, const Actor *enemy, const Actor *foe)
{
    if (enemy->mind != MIND_CHASE)
        return enemy->mind != MIND_FLEE;
    const int gap = distance(enemy->at, foe->at);

    return !enemy->move && gap > 1 && gap <= game->rules->enemies[enemy->kind].shot_range;
}

/* As an explanation names it. A chaser's tactic, once it has one, takes the place of "nothing". */
static const char *choice_of_mind(const Game *game, const Actor *enemy)
{
    if (enemy->mind == MIND_IDLE && is_players_side(game, enemy))
        return "follow";
    return enemy->mind == MIND_IDLE || enemy->mind == MIND_CHASE ? "nothing" : MIND_NAMES[enemy->mind];
}

static int follow_mind(Game *game, Actor *enemy)
{
    const Actor *found = is_alert(enemy->mind) ? enemy_foe(game, enemy) : NULL;
    const Actor *foe = found ? found : &game->run.player.actor;
    const bool exposed = game->floor.hazard_count || ground_at(game, enemy->at)->flags;
    const int escape = exposed && would_linger(game, enemy, foe) ? enemy_step_out_of_harm(game, enemy) : 0;

    if (game->events.explanation)
        thought_choose(game, enemy, escape ? "escape" : choice_of_mind(game, enemy), 0);
    if (escape)
        return escape;
    switch (enemy->mind) {
    case MIND_CHASE:
        return found ? behavior_act(game, enemy, foe) : TURN_COST;
    case MIND_FLEE:
        return flee(game, enemy, foe);
    case MIND_RETURN:
        return go_home(game, enemy);
    case MIND_SEARCH:
        return search(game, enemy);
    case MIND_PATROL:
        return enemy_step_on_patrol(game, enemy);
    default:
        return is_players_side(game, enemy) ? follow_player(game, enemy) : TURN_COST;
    }
}

int enemy_act(Game *game, Actor *enemy)
{
    for (int i = 0; i < enemy->cooldown_count; i++)
        enemy->cooldowns[i] -= enemy->cooldowns[i] > 0;
    if (flags_among(game, enemy, bit(FLAG_INERT) | bit(FLAG_ASLEEP))) {
        if (game->events.explanation)
            thought_choose(game, enemy, has_flag(game, enemy, FLAG_INERT) ? "nothing" : "sleep", 0);
        moves_cancel(game, enemy);
        return TURN_COST;
    }
    if (enemy->mind == MIND_SLEEP) {
        doze(game, enemy);
        thought_choose(game, enemy, "sleep", 0);
        return TURN_COST;
    }
    think(game, enemy);
    return enemy->hp > 0 && game->run.mode == MODE_PLAY ? follow_mind(game, enemy) : TURN_COST;
}
