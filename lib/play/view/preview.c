/* What a command would do, worked out by the code that would do it. */
#include "play/abilities/ability.h"
#include "play/turn.h"
#include "play/verbs/missile.h"
#include "play/view/forecast.h"
#include "play/view/rehearsal.h"

static void add_target(const Game *game, const Blow *blow, const Actor *enemy, Preview *preview)
{
    if (is_player(enemy) || !in_sight(game, enemy->at) || preview->target_count == MAX_ENEMIES)
        return;
    const Amount damage = blow ? typical_damage(game, blow, enemy) : 0;

    preview->targets[preview->target_count++] =
        (PreviewTarget){.id = enemy->id,
                        .damage = damage,
                        .kills = damage >= enemy->hp,
                        .chance = blow ? hit_chance(game, blow, &game->run.player.actor, enemy) : 100};
}

static void list_targets(const Game *game, const Plan *plan, Preview *preview)
{
    Blow blast;

    for (int i = 0; i < plan->cover.target_count; i++)
        add_target(game, plan->harmless ? NULL : &plan->blow, covered_actor(game, &plan->cover, i), preview);
    for (int i = 0; i < game->floor.enemy_count; i++)
        if (plan_blast_hits(game, plan, &game->floor.enemies[i], &blast))
            add_target(game, &blast, &game->floor.enemies[i], preview);
}

/* The plan's own targets, and then whoever else the rehearsal has hurt, killed or moved. */
static void revise_targets(const Game *game, const Game *copy, Preview *preview)
{
    int16_t places[MAX_ENEMIES]; /* in the preview, by place on the floor */
    Amount damage[MAX_ENEMIES];

    for (int i = 0; i < game->floor.enemy_count; i++) {
        places[i] = ABSENT;
        damage[i] = 0;
    }
    for (int i = 0; i < preview->target_count; i++)
        places[floor_find_enemy(&game->floor, preview->targets[i].id) - game->floor.enemies] = (int16_t)i;
    for (const Event *event = copy->events.list; event < copy->events.list + copy->events.count; event++) {
        const Actor *enemy =
            event->type == EVENT_HIT || event->type == EVENT_TRAP ? floor_find_enemy(&game->floor, event->enemy) : NULL;
        if (enemy)
            damage[enemy - game->floor.enemies] = amount_add(damage[enemy - game->floor.enemies], event->amount);
    }
    for (int i = 0; i < game->floor.enemy_count; i++) {
        const Actor *before = &game->floor.enemies[i];
        const Actor *after = in_sight(game, before->at) ? floor_find_enemy(&copy->floor, before->id) : NULL;
        if (!after || (places[i] == ABSENT && !damage[i] && after->hp > 0 && point_equal(after->at, before->at)))
            continue;
        const bool moved = !point_equal(after->at, before->at);
        const int chance = places[i] == ABSENT ? 100 : preview->targets[places[i]].chance;

        preview->targets[places[i] == ABSENT ? preview->target_count++ : places[i]] =
            (PreviewTarget){before->id, damage[i], after->hp == 0, chance, moved, moved ? after->at : (Point){0, 0}};
    }
}

static void add_outcome(const Game *game, const Command *command, int time, Preview *preview)
{
    Game *copy = rehearse_command(game, command);

    if (!copy)
        return;
    preview->rehearsed = true;
    preview->certain = rehearsal_is_certain(game, copy);
    events_clear(&preview->outcome);
    for (const Event *event = copy->events.list; event < copy->events.list + copy->events.count; event++) {
        events_add(&preview->outcome, event);
        preview->hp_cost += event->purse == COST_HP + 1 ? event->amount : 0;
        preview->mp_cost += event->purse == COST_MP + 1 ? event->amount : 0;
    }
    preview->catches_player |= rehearsal_damage(copy) > 0 && !is_move_or_step(command->verb);
    if (!preview->lands_unseen) {
        preview->landing = copy->run.player.actor.at;
        preview->lands = !point_equal(preview->landing, game->run.player.actor.at);
    }
    if (!preview->one_at_random || preview->certain)
        revise_targets(game, copy, preview);
    events_clear(&copy->events);
    if (time && copy->run.mode == MODE_PLAY)
        turn_finish(copy, command->verb, time);
    preview->damage_after = rehearsal_damage(copy);
}

static bool plan_can_aim_at(const Game *game, const Plan *plan, Point at)
{
    if (plan->ability)
        return ability_can_aim_at(game, &game->run.player.actor, plan->ability, plan->row, at);
    return can_shoot_at(game, plan->range, at);
}

static void list_reach(const Game *game, const Plan *plan, Preview *preview)
{
    preview->aimable = true;
    FOR_EACH_WITHIN (point, game->run.player.actor.at, plan->range)
        if (plan_can_aim_at(game, plan, point))
            preview->reach[preview->reach_count++] = point;
}

static bool has_preview(const Game *game, Verb verb)
{
    return is_move_or_step(verb) || verb == VERB_FIRE || verb == VERB_SKILL || verb == VERB_THROW ||
           (verb == VERB_USE && game->rules->content.open_ended);
}

Refusal game_preview(const Game *game, const Command *command, Preview *preview)
{
    Plan plan;

    memset(preview, 0, offsetof(Preview, targets));
    if (!has_preview(game, command->verb))
        return REFUSED_NO_PREVIEW;
    const Refusal refusal = plan_command(game, command, PLAN_PREVIEW, &plan);

    if (plan.range && !is_move_or_step(command->verb) && !command->has_at && command->direction == NO_DIRECTION)
        list_reach(game, &plan, preview);
    preview->stunned = !refusal && plan_is_lost_to_stun(game, &plan);
    if (preview->stunned && is_corrected(game, CORRECTION_STUNNED_PREVIEW))
        return ACCEPTED;
    if (plan.shows_tiles)
        for (int i = 0; i < plan.cover.tile_count; i++)
            preview->tiles[preview->tile_count++] = covered_point(game, &plan.cover, i);
    preview->hp_cost = plan.hp_cost;
    preview->mp_cost = plan.mp_cost;
    preview->hazard = plan.hazard;
    preview->catches_player = plan.catches_player;
    preview->lands = plan.moves;
    preview->lands_unseen = plan.cover.lands_unseen;
    preview->landing = plan.cover.end;
    preview->one_at_random = plan.one_at_random;
    if (!player_is_safe(game))
        list_targets(game, &plan, preview);
    if (!refusal && game->rules->content.open_ended)
        add_outcome(game, command, plan.time, preview);
    return refusal;
}
