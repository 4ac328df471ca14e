#include "play/view/displacements.h"

#include "play/turn.h"
#include "play/view/rehearsal.h"

static bool was_struck(const Game *copy, int id)
{
    for (const Event *event = copy->events.list; event < copy->events.list + copy->events.count; event++)
        if (event->type == EVENT_HIT && event->enemy == id && event->by == BY_MELEE)
            return true;
    return false;
}

static int add_blow(const Game *game, Direction direction, Displacement list[MAX_DISPLACEMENTS], int count)
{
    const Command command = command_toward(VERB_MOVE, direction);
    const int first = count;
    Plan plan;

    if (plan_command(game, &command, PLAN_AS_KNOWN, &plan) != ACCEPTED || !plan.cover.target_count)
        return count;
    Game *copy = rehearse_command(game, &command);

    if (!copy)
        return count;
    const Point landing = copy->run.player.actor.at;
    const bool moves_player = !point_equal(landing, game->run.player.actor.at);

    for (int i = 0; i < copy->floor.enemy_count && count < MAX_DISPLACEMENTS; i++) {
        const Actor *after = &copy->floor.enemies[i];
        const Actor *before = was_struck(copy, after->id) ? floor_find_enemy(&game->floor, after->id) : NULL;
        const bool moves_enemy = before && !point_equal(before->at, after->at);

        if (before && in_sight(game, before->at) && (moves_player || moves_enemy))
            list[count++] = (Displacement){direction, after->id, moves_player, moves_enemy, landing, after->at, 0};
    }
    if (moves_player && copy->run.mode == MODE_PLAY)
        turn_finish(copy, VERB_MOVE, plan.time);
    for (int i = first; moves_player && i < count; i++)
        list[i].damage = rehearsal_damage(copy);
    return count;
}

int list_displacements(const Game *game, Displacement list[MAX_DISPLACEMENTS])
{
    int count = 0;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        count = add_blow(game, direction, list, count);
    return count;
}
