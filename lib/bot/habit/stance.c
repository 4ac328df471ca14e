/* Where the habit policy stands. */
#include "bot/habit/habits.h"

enum {
    HARM_COST = 8,
    HARM_BUDGET = 40,
    MAX_HOLDS = 20,
    MAX_RETREATS = 10,
    MAX_LOST_STEPS = 8,
    STAND_TURNS = 10,
    DANGER_FOR_CORRIDOR = 30,
    OUTPACED_HOLD_STEPS = 3,
    HOLD_STEPS = 8,
    PRESSED_OPEN_STEPS = 3,
    OPEN_STEPS = 15,
    OUTPACED_RUN_STEPS = 6
};

static int foes_beside(const View *view, Point point)
{
    int count = 0;

    FOR_EACH_FOE (enemy, view)
        count += distance(enemy->at, point) <= 1 && !enemy->move;
    return count;
}

static int open_sides(const View *view, Point point)
{
    int count = 0;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        count += !terrain_is(terrain_at(view->rules, view->map, point_step(point, direction, 1)), TERRAIN_BLOCKS_STEP);
    return count;
}

static bool is_slow(const View *view, Point point)
{
    return terrain_at(view->rules, view->map, point)->ground.time > TURN_COST;
}

static bool propose_first_step(Choice *choice, PathQuery query)
{
    Path *path = &choice->bot->scratch->path;

    query.size = choice->view->map->size;
    query.from = choice->view->player.actor.at;
    query.context = choice->view;
    return path_find(path, &query) && path->length > 0 &&
           propose(choice, command_toward(VERB_MOVE, (Direction)path->steps[0]));
}

static int cost_through_harm(const void *view, Point point)
{
    return !is_footing(view, point) || enemy_at(view, point) ? STEP_CLOSED : is_harmful(view, point) ? HARM_COST : 1;
}

static bool is_out_of_harm(const void *view, Point point)
{
    return !is_harmful(view, point);
}

static bool is_marked(const View *view, Point point)
{
    for (int i = 0; i < view->threat_count; i++)
        if (point_equal(view->threats[i].at, point))
            return true;
    return false;
}

bool step_off_harm(Choice *choice)
{
    const View *view = choice->view;
    const Point at = view->player.actor.at;
    const Sighting *quarry = nearest_enemy(view);
    const Verb verb = weapon_reach(view) > 1 ? VERB_STEP : VERB_MOVE;
    int best = 0;

    if (!is_harmful(view, at))
        return false;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(at, direction, 1);
        const int score = 30 - 4 * foes_beside(view, next) - 3 * is_slow(view, next) -
                          5 * rect_contains(view->start_room, next) + open_sides(view, next) / 2 +
                          2 * (quarry && distance(next, quarry->at) < distance(at, quarry->at));

        if (is_clear(view, next) && score > best && propose(choice, command_toward(verb, direction)))
            best = score;
    }
    /* From the middle of a cloud the way out is longer, and worth it only with nobody at hand to strike. */
    return best > 0 ||
           (!foes_beside(view, at) && !is_marked(view, at) &&
            propose_first_step(
                choice, (PathQuery){.is_goal = is_out_of_harm, .cost = cost_through_harm, .budget = HARM_BUDGET}));
}

static int cost_away_from_foes(const void *view, Point point)
{
    if (!is_clear(view, point) || foes_beside(view, point))
        return STEP_CLOSED;
    return is_slow(view, point) ? 4 : 1;
}

static int cost_to_corridor(const void *context, Point point)
{
    const View *view = context;

    return rect_contains(view->start_room, point) ? STEP_CLOSED : cost_away_from_foes(view, point);
}

/* Only one of the hunters could come at it without a long way round. */
static bool is_narrow(const void *context, Point point)
{
    const View *view = context;
    int ways_in = 0;

    if (open_sides(view, point) > 2 || is_slow(view, point))
        return false;
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point side = point_step(point, direction, 1);
        const Point corner = point_step(side, direction_across(direction), 1);
        const Point other_corner = point_step(side, direction_across(direction), -1);

        ways_in +=
            is_footing(view, side) &&
            ((is_footing(view, corner) && is_footing(view, point_step(point, direction_across(direction), 1))) ||
             (is_footing(view, other_corner) && is_footing(view, point_step(point, direction_across(direction), -1))));
    }
    return ways_in == 0;
}

bool hold_a_corridor(Choice *choice)
{
    const Odds *odds = &choice->odds;

    if (odds->awake < 2 || odds->adjacent || choice->memory->holds >= MAX_HOLDS ||
        amount_scale(odds->loss, 100, choice->view->player.actor.hp) < DANGER_FOR_CORRIDOR ||
        !propose_first_step(choice, (PathQuery){.is_goal = is_narrow,
                                                .cost = cost_to_corridor,
                                                .budget = odds->outpaced ? OUTPACED_HOLD_STEPS : HOLD_STEPS}))
        return false;
    choice->memory->holds++;
    return true;
}

static bool is_roomy(const void *view, Point point)
{
    return open_sides(view, point) == NO_DIRECTION && !is_slow(view, point);
}

static bool announces_moves(const Rules *rules, int kind)
{
    const EnemyKind *enemy = &rules->enemies[kind];

    for (int i = 0; i < enemy->moves.count; i++)
        if (ability_at(rules, rules->content.move[enemy->moves.list[i]])->windup)
            return true;
    FOR_EACH_IN (place, enemy->behavior)
        if (rules->tactics[place].move && ability_at(rules, rules->content.move[rules->tactics[place].move])->windup)
            return true;
    return false;
}

bool take_open_ground(Choice *choice)
{
    const View *view = choice->view;
    const Sighting *target = choice->odds.target;

    if (choice->odds.awake != 1 || !is_hunting(target->mind) || !announces_moves(view->rules, target->kind) ||
        open_sides(view, view->player.actor.at) > 2 || choice->memory->holds >= MAX_HOLDS ||
        !propose_first_step(choice, (PathQuery){.is_goal = is_roomy,
                                                .cost = cost_to_corridor,
                                                .budget = choice->odds.adjacent ? PRESSED_OPEN_STEPS : OPEN_STEPS}))
        return false;
    choice->memory->holds++;
    return true;
}

static bool is_in_start_room(const void *view, Point point)
{
    return rect_contains(((const View *)view)->start_room, point);
}

bool run_for_safety(Choice *choice)
{
    FloorMemory *floor = &choice->bot->memory;
    HabitMemory *memory = choice->memory;
    const PathQuery query = {.is_goal = is_in_start_room,
                             .cost = cost_away_from_foes,
                             .budget = choice->odds.outpaced ? OUTPACED_RUN_STEPS : 0};

    if (!choice->view->start_room.w || choice->view->turn < memory->stands_until ||
        (!floor->retreating && floor->retreats >= MAX_RETREATS) || !propose_first_step(choice, query))
        return false;
    const int way = choice->bot->scratch->path.cost;

    memory->lost_steps = floor->retreating && way >= memory->way_home ? memory->lost_steps + 1 : 0;
    if (!memory->lost_steps)
        memory->way_home = way;
    floor->retreats += !floor->retreating;
    /* A foe that heads it off at every step must be fought after all. */
    floor->retreating = memory->lost_steps < MAX_LOST_STEPS;
    if (!floor->retreating)
        memory->stands_until = choice->view->turn + STAND_TURNS;
    return floor->retreating;
}
