/* Using an active skill. */
#include "play/abilities/ability.h"
#include "play/abilities/hooks.h"
#include "play/ai/senses.h"
#include "play/combat/traits.h"
#include "play/verbs/missile.h"

Refusal plan_skill(const Game *game, const Command *command, Plan *plan)
{
    const Player *player = &game->run.player;
    const int held = skill_in_slot(player, command->number);

    if (held < 0)
        return REFUSED_NO_SKILL;
    const Skill *skill = &player->skills[held];

    plan->ability = ability_at(game->rules, game->rules->content.skill[skill->kind]);
    plan->row = skill->level - 1;
    plan->source = (Origin){.by = BY_SKILL, .skill = skill->kind};
    plan->mp_cost = game->rules->skills[skill->kind].mp[plan->row];
    /* A preview shows the reach even of a skill that is not ready. */
    const Refusal reach = ability_plan_command(game, command, plan);

    if (skill->cooldown > 0)
        return REFUSED_COOLDOWN;
    if (player->mp < plan->mp_cost)
        return REFUSED_LOW_MP;
    return has_flag(game, &player->actor, FLAG_SILENCED) ? REFUSED_HINDERED : reach;
}

void perform_skill(Game *game, const Command *command, Plan *plan)
{
    Player *player = &game->run.player;
    Skill *skill = &player->skills[skill_in_slot(player, command->number)];
    const Actor *target = plan->cover.target_count ? covered_actor(game, &plan->cover, 0) : NULL;
    /* A leap among other steps may not be taken, and must not give away where it would have ended. */
    const bool tells_landing = plan->moves && (plan->ability->lowered || in_sight(game, plan->cover.end));

    skill->cooldown = game->rules->skills[skill->kind].cooldown[plan->row];
    skill->fresh = true;
    game_tell(game, (Event){.type = EVENT_SKILL,
                            .skill = skill->kind,
                            .from = player->actor.at,
                            .at = tells_landing ? plan->cover.end : plan_last_seen(game, plan),
                            .amount = plan->mp_cost});
    ability_perform(game, &player->actor, plan);
    hooks_fire_from(game, ON_CAST, &player->actor, target, plan->mp_cost, plan->source);
    player_makes_noise(game, player->actor.at, game->rules->noise.cast);
}
