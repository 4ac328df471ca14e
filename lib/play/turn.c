#include "play/turn.h"

#include "model/formula.h"
#include "play/effects.h"
#include "play/enemy.h"
#include "play/world.h"

static void count_down(Game *game)
{
    Player *player = &game->run.player;

    effects_count_down(game, &player->actor);
    for (int i = 0; i < player->skill_count; i++) {
        Skill *skill = &player->skills[i];
        skill->cooldown -= skill->cooldown > 0 && !skill->fresh;
        skill->fresh = false;
    }
    for (int i = 0; i < game->floor.enemy_count; i++) {
        Actor *enemy = &game->floor.enemies[i];
        if (!enemy->struck)
            enemy->armor_break = 0;
        enemy->struck = false;
    }
}

Amount mp_each_turn(const Game *game)
{
    return game->rules->start.mp_regen + passive_amount(game->rules, &game->run.player, SKILL_MANA_REGEN);
}

void turn_finish(Game *game, int time)
{
    Run *run = &game->run;

    (void)time;
    run->turn = amount_add(run->turn, 1);
    world_remove_dead(game);
    count_down(game);
    if (!has_effect(game->rules, &run->player.actor, EFFECT_FREEZE))
        for (int i = 0; i < game->floor.enemy_count && run->mode == MODE_PLAY; i++)
            enemy_act(game, &game->floor.enemies[i]);
    if (run->mode == MODE_PLAY)
        run->player.mp = at_most(run->player.max_mp, run->player.mp + mp_each_turn(game));
}
