#include "play/forecast.h"

#include "model/formula.h"
#include "play/plan.h"
#include "play/world.h"

#include <stddef.h>
#include <string.h>

/* Blows on consecutive turns, each breaking more armour than the last. */
static Amount blows_to_kill(const Game *game, const Blow *blow, Actor target)
{
    Amount blows = 0;

    for (; target.armor_break < game->rules->combat.enemy.break_stacks && target.hp > 0; target.armor_break++, blows++)
        target.hp -= blow_damage(game, blow, &target);
    return target.hp > 0 ? blows + divide_up(target.hp, blow_damage(game, blow, &target)) : blows;
}

Forecast forecast_fight(const Game *game, const Actor *enemy)
{
    const Blow melee = melee_blow(game);
    const Blow shot = shot_blow(game);
    const Blow answer = enemy_blow(enemy, BY_MELEE);
    Actor player = game->run.player.actor;

    /* An effect on its last turn is gone before the enemies act. */
    for (int i = 0; i < player.effect_count; i++)
        if (player.effects[i].turns == 1)
            player.effects[i].kind = 0;
    const Amount hurts = blow_damage(game, &answer, &player);

    return (Forecast){.melee = blow_damage(game, &melee, enemy),
                      .blows = blows_to_kill(game, &melee, *enemy),
                      .shot = blow_damage(game, &shot, enemy),
                      .shots = blows_to_kill(game, &shot, *enemy),
                      .hurts = hurts,
                      .blows_to_die =
                          divide_up(amount_add(player.hp, effect_amount(game->rules, &player, EFFECT_ABSORB)), hurts)};
}

Refusal game_preview(const Game *game, const Command *command, Preview *preview)
{
    Plan plan;

    memset(preview, 0, offsetof(Preview, targets));
    if (command->verb != VERB_MOVE && command->verb != VERB_FIRE && command->verb != VERB_SKILL)
        return REFUSED_NO_PREVIEW;
    const Refusal refusal = plan_command(game, command, preview, &plan);

    preview->hp_cost = plan.hp_cost;
    preview->mp_cost = plan.mp_cost;
    preview->lands = plan.moves;
    preview->landing = plan.end;
    preview->one_at_random = plan.one_at_random;
    for (int i = 0; i < plan.target_count && refusal != REFUSED_SAFE_ROOM; i++) {
        const Actor *enemy = &game->floor.enemies[plan.targets[i]];
        const Amount damage = blow_damage(game, &plan.blow, enemy);
        if (in_sight(game, enemy->at))
            preview->targets[preview->target_count++] = (PreviewTarget){enemy->id, damage, damage >= enemy->hp};
    }
    return refusal;
}

static void try_action(const Game *game, Command command, Actions *actions)
{
    const Player *player = &game->run.player;
    Plan plan;

    if (plan_command(game, &command, NULL, &plan) != ACCEPTED)
        return;
    const bool deadly = plan.moves && map_tile(&game->known, plan.end) == TILE_TRAP &&
                        trap_damage(game->rules, player, game->floor.number) >= player->actor.hp;
    actions->list[actions->count++] = (Action){command, deadly};
}

static void try_each_way(const Game *game, Verb verb, int number, Actions *actions)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        try_action(game, command_with(verb, number, direction), actions);
}

static void try_each_number(const Game *game, Verb verb, int last, Actions *actions)
{
    for (int number = 1; number <= last; number++)
        try_action(game, command_with(verb, number, NO_DIRECTION), actions);
}

void game_actions(const Game *game, Actions *actions)
{
    static const Verb BARE[] = {VERB_DESCEND, VERB_STAY, VERB_LEAVE, VERB_EXPLORE, VERB_REST};
    const Player *player = &game->run.player;

    actions->count = 0;
    try_each_way(game, VERB_MOVE, 0, actions);
    try_action(game, command_of(VERB_WAIT), actions);
    try_action(game, command_of(VERB_FIRE), actions);
    try_each_way(game, VERB_FIRE, 0, actions);
    for (int i = 0; i < player->skill_count; i++) {
        try_action(game, command_with(VERB_SKILL, player->skills[i].slot, NO_DIRECTION), actions);
        if (skill_takes_direction(&game->rules->skills[player->skills[i].kind]))
            try_each_way(game, VERB_SKILL, player->skills[i].slot, actions);
    }
    if (player_place(game) != PLACE_NONE)
        try_each_number(game, VERB_BUY, rules_count(game->rules, CATALOG_WARES), actions);
    try_each_number(game, VERB_CHOOSE, game->run.choice_count, actions);
    for (int i = 0; i < COUNT_OF(BARE); i++)
        try_action(game, command_of(BARE[i]), actions);
}
