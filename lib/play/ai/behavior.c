#include "play/ai/behavior.h"

#include "play/abilities/ability.h"
#include "play/abilities/hooks.h"
#include "play/ai/enemy_path.h"
#include "play/ai/moves.h"
#include "play/ai/senses.h"
#include "play/ai/sides.h"
#include "play/combat/combat.h"
#include "play/combat/traits.h"
#include "play/explain/thought.h"
#include "play/world/movement.h"

typedef struct {
    const Tactic *list;
    int count;
} Tactics;

static Tactics tactics_of(const Rules *rules, const Actor *enemy)
{
    static const Tactic PLAIN[] = {{.kind = TACTIC_SPECIAL, .chance = 100},
                                   {.kind = TACTIC_ATTACK, .chance = 100},
                                   {.kind = TACTIC_APPROACH, .chance = 100}};
    const Slice own = rules->enemies[enemy->kind].behavior;

    return own.count ? (Tactics){&rules->tactics[own.first], own.count} : (Tactics){PLAIN, COUNT_OF(PLAIN)};
}

static bool plan_melee(const Game *game, const Actor *enemy, const Actor *foe, Plan *plan)
{
    const Ability *melee = ability_at(game->rules, game->rules->content.enemy_melee[enemy->kind]);

    if (!melee || distance(enemy->at, foe->at) > melee->range[0])
        return false;
    plan_clear(plan, enemy->at);
    plan->ability = melee;
    plan->source.by = BY_MELEE;
    return ability_plan(game, enemy, (Aim){NO_DIRECTION, true, foe->at}, plan) == ACCEPTED &&
           cover_has_target(game, &plan->cover, foe);
}

static bool is_in_plain_reach(const Game *game, const Actor *enemy, const Actor *foe)
{
    const int gap = distance(enemy->at, foe->at);

    if (gap <= 1)
        return !game->rules->content.enemy_melee[enemy->kind];
    if (gap > game->rules->enemies[enemy->kind].shot_range || !actor_sees(game, enemy, foe))
        return false;
    return !game->rules->content.screens_in_use || line_is_clear(game, enemy->at, foe->at, TERRAIN_BLOCKS_SHOT);
}

static bool enemy_can_attack(const Game *game, const Actor *enemy, const Actor *foe)
{
    Plan plan;

    return !has_flag(game, enemy, FLAG_DISARMED) &&
           (plan_melee(game, enemy, foe, &plan) || is_in_plain_reach(game, enemy, foe));
}

int enemy_attack(Game *game, Actor *enemy, const Actor *foe)
{
    const EnemyKind *kind = &game->rules->enemies[enemy->kind];
    Plan plan;

    if (has_flag(game, enemy, FLAG_DISARMED))
        return 0;
    const bool has_shape = plan_melee(game, enemy, foe, &plan);

    if (!has_shape && !is_in_plain_reach(game, enemy, foe))
        return 0;
    actor_face(game, enemy, direction_toward(enemy->at, foe->at));
    if (has_shape) {
        ability_perform(game, enemy, &plan);
    } else {
        const Blow blow =
            blow_of(game, enemy, distance(enemy->at, foe->at) == 1 ? BY_MELEE : BY_SHOT, &kind->attack_with);
        strike(game, enemy, actor_of(game, foe), &blow);
    }
    return kind->attack_with.time;
}

static const Actor *friend_to_follow(const Game *game, const Actor *enemy, int gap)
{
    const Actor *nearest = NULL;

    for (int i = -1; i < game->floor.enemy_count; i++) {
        const Actor *other = i < 0 ? &game->run.player.actor : &game->floor.enemies[i];
        if (other != enemy && other->hp > 0 &&
            (!nearest || distance(enemy->at, other->at) < distance(enemy->at, nearest->at)) &&
            is_on_side(game, enemy, other, SIDE_FRIENDS) && actor_sees(game, enemy, other))
            nearest = other;
    }
    return nearest && distance(enemy->at, nearest->at) > gap ? nearest : NULL;
}

static bool is_ready(const Actor *enemy, int place)
{
    return place >= enemy->cooldown_count || enemy->cooldowns[place] == 0;
}

static int cast(Game *game, Actor *enemy, const Actor *foe, const Tactic *tactic, int place)
{
    const int kind = enemy->kind;
    const int time = is_ready(enemy, place) ? moves_try(game, enemy, foe, tactic->move) : 0;

    if (!time || enemy->kind != kind)
        return time;
    for (; enemy->cooldown_count <= place; enemy->cooldown_count++)
        enemy->cooldowns[enemy->cooldown_count] = 0;
    /* The count starts with its next action, and the wait for an announced move is no part of it. */
    enemy->cooldowns[place] = game->rules->moves[tactic->move].cooldown + 1 +
                              (enemy->move ? moves_ability(game->rules, enemy->move)->windup : 0);
    return time;
}

/* Or whoever waited round a corner would always meet its flank. */
static int approach(Game *game, Actor *enemy, const Actor *foe)
{
    const int time = enemy_step_toward(game, enemy, foe);

    if (game->rules->content.facing_in_use && enemy->hp > 0 && !point_equal(enemy->at, foe->at) &&
        actor_sees(game, enemy, foe))
        actor_face(game, enemy, direction_toward(enemy->at, foe->at));
    return time;
}

/* 0 if it cannot be done now. */
static int take_tactic(Game *game, Actor *enemy, const Actor *foe, const Tactic *tactic, int place)
{
    const Actor *leader = tactic->kind == TACTIC_FOLLOW ? friend_to_follow(game, enemy, tactic->number) : NULL;

    /* clang-format off */
    switch (tactic->kind) {
    case TACTIC_ATTACK:    return enemy_attack(game, enemy, foe);
    case TACTIC_APPROACH:  return approach(game, enemy, foe);
    case TACTIC_KEEP_AWAY: return distance(enemy->at, foe->at) < tactic->number ? enemy_step_away(game, enemy, foe->at) : 0;
    case TACTIC_LINE_UP:   return enemy_step_into_line(game, enemy, foe->at);
    case TACTIC_FOLLOW:    return leader ? enemy_step_toward(game, enemy, leader) : 0;
    case TACTIC_CAST:      return cast(game, enemy, foe, tactic, place);
    case TACTIC_SPECIAL:   return moves_try_special(game, enemy, foe);
    case TACTIC_DO:        steps_take_for(game, tactic->steps, enemy, foe); return TURN_COST;
    case TACTIC_WANDER:    return enemy_step_on_patrol(game, enemy);
    case TACTIC_GO_HOME:   return point_equal(enemy->at, enemy->home) ? 0 : enemy_step_home(game, enemy);
    default:               return TURN_COST;
    }
    /* clang-format on */
}

static bool applies(const Game *game, const Actor *enemy, const Actor *foe, const Tactic *tactic)
{
    return !tactic->only_if.count ||
           conditions_hold(game, tactic->only_if, &(Situation){.self = enemy, .target = foe, .point = foe->at},
                           subject_of(enemy, enemy->at));
}

int behavior_act(Game *game, Actor *enemy, const Actor *foe)
{
    const Tactics tactics = tactics_of(game->rules, enemy);

    if (enemy->move && has_flag(game, enemy, FLAG_SILENCED))
        moves_cancel(game, enemy);
    if (enemy->move) {
        const bool due = moves_turns_left(game, enemy) == 0;

        thought_choose(game, enemy, due ? "unleash" : "wind_up", enemy->move);
        if (due)
            moves_unleash(game, enemy);
        return TURN_COST;
    }
    for (int place = 0; place < tactics.count; place++) {
        const Tactic *tactic = &tactics.list[place];
        const bool holds = applies(game, enemy, foe, tactic);
        const bool tries = holds && (tactic->chance == 100 || random_percent(&game->run.combat, tactic->chance));

        thought_choose(game, enemy, TACTIC_NAMES[tactic->kind], tactic->kind == TACTIC_CAST ? tactic->move : 0);
        const int time = tries ? take_tactic(game, enemy, foe, tactic, place) : 0;

        if (time)
            return time;
        thought_pass_over(game, tactic->kind, tries ? "unable" : holds ? "chance" : "condition");
    }
    thought_choose(game, enemy, "nothing", 0);
    return TURN_COST;
}

static bool could_take(const Game *game, const Actor *enemy, const Actor *foe, const Tactic *tactic, int place)
{
    Point next;

    /* clang-format off */
    switch (tactic->kind) {
    case TACTIC_ATTACK:    return enemy_can_attack(game, enemy, foe);
    case TACTIC_KEEP_AWAY: return distance(enemy->at, foe->at) < tactic->number && enemy_way_away(game, enemy, foe->at, &next);
    case TACTIC_LINE_UP:   return enemy_way_into_line(game, enemy, foe->at, &next);
    case TACTIC_FOLLOW:    return friend_to_follow(game, enemy, tactic->number);
    case TACTIC_CAST:      return (is_ready(enemy, place) || enemy->cooldowns[place] == 1) && moves_could_use(game, enemy, foe, tactic->move);
    case TACTIC_SPECIAL:   return moves_could_use_special(game, enemy, foe);
    case TACTIC_GO_HOME:   return !point_equal(enemy->at, enemy->home);
    default:               return true;
    }
    /* clang-format on */
}

const Tactic *behavior_intent(const Game *game, const Actor *enemy, const Actor *foe)
{
    const Tactics tactics = tactics_of(game->rules, enemy);

    for (int place = 0; place < tactics.count; place++) {
        const Tactic *tactic = &tactics.list[place];
        if (tactic->chance == 100 && applies(game, enemy, foe, tactic) && could_take(game, enemy, foe, tactic, place))
            return tactic;
    }
    return NULL;
}
