#include "play/ai/moves.h"

#include "play/abilities/ability.h"
#include "play/abilities/hooks.h"
#include "play/ai/senses.h"
#include "play/combat/traits.h"
#include "play/world/movement.h"

static void remove_marks(Floor *floor, const Actor *enemy)
{
    int kept = 0;

    for (int i = 0; i < floor->threat_count; i++)
        if (floor->threats[i].enemy != enemy->id)
            floor->threats[kept++] = floor->threats[i];
    floor->threat_count = kept;
}

void moves_cancel(Game *game, Actor *enemy)
{
    remove_marks(&game->floor, enemy);
    enemy->move = 0;
    enemy->announced_on = 0;
    enemy->aim = (Point){0, 0};
}

static void begin_plan(const Game *game, const Actor *enemy, int move, Plan *plan)
{
    plan_clear(plan, enemy->at);
    plan->ability = moves_ability(game->rules, move);
    plan->source = (Origin){.by = BY_MOVE, .move = move};
    plan->cover.marking = plan->ability->windup > 0;
    plan->cover.lists_all = true;
}

/* One that helps is for the most hurt friend in reach, if any is hurt or it does more than heal. */
static const Actor *choose_target(const Game *game, const Actor *enemy, const Actor *foe, const Ability *ability)
{
    const int range = ability_range(game, enemy, ability, 0);

    if (ability->affects == SIDE_FRIENDS && range) {
        const Actor *friend = best_target(game, enemy, range, SIDE_FRIENDS);
        return friend && (!ability->only_heals || friend->hp < friend->max_hp) ? friend : NULL;
    }
    if (!range && ability->only_heals && enemy->hp == enemy->max_hp)
        return NULL;
    return !range || (distance(enemy->at, foe->at) <= range && actor_sees(game, enemy, foe)) ? foe : NULL;
}

static bool plan_move_on(const Game *game, const Actor *enemy, const Actor *foe, int move, Plan *plan)
{
    const Ability *ability = moves_ability(game->rules, move);
    const Actor *target = has_flag(game, enemy, FLAG_SILENCED) ? NULL : choose_target(game, enemy, foe, ability);

    if (!target || (ability->area.straight && enemy->at.x != target->at.x && enemy->at.y != target->at.y))
        return false;
    begin_plan(game, enemy, move, plan);
    if (ability_plan(game, enemy, (Aim){NO_DIRECTION, true, target->at}, plan) != ACCEPTED)
        return false;
    if (ability->aim == AIM_NOTHING)
        plan->cover.direction = direction_toward(enemy->at, target->at);
    const bool must_cover = ability->aim == AIM_DIRECTION && ability->reaches_out && !ability->lowered;

    plan->aim = target->at;
    return !must_cover || cover_has_tile(game, &plan->cover, target->at);
}

static void mark_tiles(Game *game, const Actor *enemy, Plan *plan)
{
    const Reach reach = ability_reach(plan->ability, enemy, enemy->at, 0);
    Floor *floor = &game->floor;

    cover_roll(game, &reach, &plan->cover);
    for (int i = 0; i < covered_count(game, &plan->cover) && floor->threat_count < MAX_THREATS; i++) {
        const Point at = covered_point(game, &plan->cover, i);
        if (map_tile(&floor->map, at) != TILE_WALL && !in_start_room(floor, at) && !point_equal(at, enemy->at))
            floor->threats[floor->threat_count++] = (Threat){enemy->id, at};
    }
}

static void announce(Game *game, Actor *enemy, int move, Plan *plan)
{
    enemy->move = move;
    enemy->announced_on = game->run.turn;
    if (plan->ability->aim == AIM_DIRECTION)
        enemy->heading = plan->cover.direction;
    if (!plan->ability->lowered)
        enemy->aim = plan->aim;
    game_tell_of(game, enemy, (Event){.type = EVENT_ANNOUNCE, .move = move});
    ability_pay(game, enemy, plan);
    mark_tiles(game, enemy, plan);
}

int moves_try(Game *game, Actor *enemy, const Actor *foe, int move)
{
    Plan plan;

    if (!plan_move_on(game, enemy, foe, move, &plan))
        return 0;
    actor_face(game, enemy, plan.cover.direction);
    if (plan.ability->windup) {
        announce(game, enemy, move, &plan);
    } else {
        game_tell_of(game, enemy, (Event){.type = EVENT_UNLEASH, .move = move});
        ability_perform(game, enemy, &plan);
        hooks_fire_from(game, ON_CAST, enemy, foe, 0, plan.source);
    }
    return plan.time;
}

bool moves_could_use(const Game *game, const Actor *enemy, const Actor *foe, int move)
{
    Plan plan;

    return plan_move_on(game, enemy, foe, move, &plan);
}

int moves_try_special(Game *game, Actor *enemy, const Actor *foe)
{
    const Refs *moves = &game->rules->enemies[enemy->kind].moves;

    if (enemy->recharge > 0) {
        enemy->recharge--;
        return 0;
    }
    const int first = moves->count > 1 ? random_below(&game->run.combat, moves->count) : 0;

    for (int i = 0; i < moves->count; i++) {
        const int move = moves->list[(first + i) % moves->count];
        const int time = moves_try(game, enemy, foe, move);
        if (time) {
            enemy->recharge = game->rules->moves[move].cooldown;
            return time;
        }
    }
    return 0;
}

bool moves_could_use_special(const Game *game, const Actor *enemy, const Actor *foe)
{
    const Refs *moves = &game->rules->enemies[enemy->kind].moves;

    if (enemy->recharge)
        return false;
    for (int i = 0; i < moves->count; i++)
        if (moves_could_use(game, enemy, foe, moves->list[i]))
            return true;
    return false;
}

int moves_turns_left(const Game *game, const Actor *enemy)
{
    const int windup = max_int(1, moves_ability(game->rules, enemy->move)->windup);

    return (int)between(0, windup, enemy->announced_on + windup - game->run.turn);
}

/* It lands on the marked tiles and on no others, but a bolt ends at the first actor that stands on them. */
static void cover_marks(const Game *game, const Actor *enemy, Plan *plan)
{
    const Area *area = &plan->ability->area;
    Cover *cover = &plan->cover;

    cover->direction = plan->ability->aim == AIM_DIRECTION ? enemy->heading : direction_toward(enemy->at, enemy->aim);
    for (const Threat *threat = game->floor.threats; threat < game->floor.threats + game->floor.threat_count;
         threat++) {
        if (threat->enemy != enemy->id)
            continue;
        cover_tile(game, cover, threat->at);
        if (plan->ability->aim == AIM_DIRECTION)
            cover->end = threat->at;
        if (area->kind == AREA_BOLT && !area->radius && actor_at(game, threat->at))
            break;
    }
    if (!plan->ability->lowered && (plan->ability->aim == AIM_TILE || area->radius))
        cover->end = enemy->aim;
    if (!plan->ability->lowered && (area->radius || (plan->ability->aim == AIM_TILE && area->kind != AREA_NONE)))
        cover->centre = enemy->aim;
    if (area->kind == AREA_NONE && plan->ability->aim == AIM_NOTHING)
        cover_tile(game, cover, enemy->at);
}

bool moves_stops_short_of(const Game *game, const Actor *enemy, Point at)
{
    bool marked = false;
    Plan plan;

    for (int i = 0; i < game->floor.threat_count; i++)
        marked |= game->floor.threats[i].enemy == enemy->id && point_equal(game->floor.threats[i].at, at);
    if (!marked)
        return false;
    begin_plan(game, enemy, enemy->move, &plan);
    cover_marks(game, enemy, &plan);
    return !cover_has_tile(game, &plan.cover, at);
}

void moves_unleash(Game *game, Actor *enemy)
{
    const int move = enemy->move;
    Plan plan;

    begin_plan(game, enemy, move, &plan);
    const Reach reach = ability_reach(plan.ability, enemy, enemy->at, 0);

    plan.cover.marking = false;
    cover_marks(game, enemy, &plan);
    cover_find_targets(game, &reach, &plan.cover);
    if (reach.area->kind != AREA_RAIN)
        cover_roll(game, &reach, &plan.cover);
    ability_plan_blow(game, enemy, &plan);
    game_tell_of(game, enemy, (Event){.type = EVENT_UNLEASH, .move = move});
    moves_cancel(game, enemy);
    ability_take_steps(game, enemy, &plan);
    hooks_fire_from(game, ON_CAST, enemy, NULL, 0, plan.source);
}

void moves_follow_caster(Game *game, Actor *enemy, Point from)
{
    const Point aim = {enemy->aim.x + enemy->at.x - from.x, enemy->aim.y + enemy->at.y - from.y};
    Plan plan;

    begin_plan(game, enemy, enemy->move, &plan);
    if (plan.ability->aim == AIM_TILE)
        return;
    const Reach reach = ability_reach(plan.ability, enemy, enemy->at, 0);
    const bool by_tile =
        !plan.ability->lowered && plan.ability->aim == AIM_DIRECTION && size_contains(game->floor.map.size, aim);

    remove_marks(&game->floor, enemy);
    cover_area(game, &reach, (Aim){enemy->heading, by_tile, aim}, &plan.cover);
    if (by_tile)
        enemy->aim = aim;
    mark_tiles(game, enemy, &plan);
}
