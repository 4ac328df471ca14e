/* Whom a shot or an ability would take in, judged from the map. */
#include "bot/habit/habits.h"
#include "grid/line.h"

static bool stops_shot(const View *view, Point point)
{
    return terrain_is(terrain_at(view->rules, view->map, point), TERRAIN_BLOCKS_SHOT) || enemy_at(view, point);
}

static bool is_open_between(const View *view, Point from, Point to)
{
    for (int step = 1; step < line_length(from, to); step++) {
        const Crossing crossing = line_crossing(from, to, step);
        if (stops_shot(view, crossing.first) && stops_shot(view, crossing.second))
            return false;
    }
    return true;
}

bool is_in_line(const View *view, Point from, Point to, int range)
{
    return (from.x == to.x || from.y == to.y) && distance(from, to) <= range && is_open_between(view, from, to);
}

bool can_aim_at_tile(const View *view, Point at, int range)
{
    return distance(view->player.actor.at, at) <= range && is_open_between(view, view->player.actor.at, at);
}

/* 0 if it would hit the player or an ally too. */
static int foes_within(const View *view, const Ability *ability, Point centre, int radius)
{
    const bool spares_friends = ability->affects == SIDE_FOES;
    int foes = 0;

    if (ability->affects == SIDE_ALL && ability->aim != AIM_NOTHING &&
        distance(centre, view->player.actor.at) <= radius)
        return 0;
    for (const Sighting *other = view->enemies; other < view->enemies + view->enemy_count; other++) {
        if (distance(other->at, centre) > radius)
            continue;
        if (other->stance == STANCE_ALLY && !spares_friends)
            return 0;
        foes += is_foe(other);
    }
    return ability->area.pick == PICK_ALL ? foes : min_int(1, foes);
}

static int foes_ahead(const View *view, Direction facing, int depth, int first_spread, const Sighting *target)
{
    const Point from = view->player.actor.at;
    const Point ahead = point_step((Point){0, 0}, facing, 1);
    int foes = 0;

    FOR_EACH_FOE (enemy, view) {
        const int forward = (enemy->at.x - from.x) * ahead.x + (enemy->at.y - from.y) * ahead.y;
        const bool covered = forward >= 1 && forward <= depth && gap_to(view, enemy) - forward < forward + first_spread;

        if (enemy == target && !covered)
            return 0;
        foes += covered;
    }
    return foes;
}

static int aim_one_way(const View *view, const Ability *ability, int row, const Sighting *target, Command *command)
{
    const Point at = view->player.actor.at;
    const Area *area = &ability->area;
    const int size = area->size[row];

    command->direction = direction_toward(at, target->at);
    if (area->kind == AREA_CONE)
        return foes_ahead(view, command->direction, size, 0, target);
    if (area->kind == AREA_ARC)
        return foes_ahead(view, command->direction, 1, size, target);
    if (area->kind == AREA_RUN || area->kind == AREA_JUMP)
        return is_in_line(view, at, target->at, size + 1);
    if (is_in_line(view, at, target->at, size))
        return foes_within(view, ability, target->at, area->radius);
    if (area->straight || ability->lowered || !can_aim_at_tile(view, target->at, size))
        return 0;
    *command = (Command){
        .verb = command->verb, .number = command->number, .direction = NO_DIRECTION, .has_at = true, .at = target->at};
    return foes_within(view, ability, target->at, area->radius);
}

int aim_ability(const View *view, const Ability *ability, int row, const Sighting *target, Command *command)
{
    const AreaKind area = ability->area.kind;
    const int size = area == AREA_FLOOR ? 2 * MAX_SIDE : area == AREA_NONE ? 0 : ability->area.size[row];

    if (ability->aim == AIM_DIRECTION)
        return aim_one_way(view, ability, row, target, command);
    if (ability->aim != AIM_TILE)
        return gap_to(view, target) <= size ? foes_within(view, ability, view->player.actor.at, size) : 0;
    command->has_at = true;
    command->at = target->at;
    return can_aim_at_tile(view, target->at, ability->range[row]) ? foes_within(view, ability, target->at, size) : 0;
}
