#include "play/turn.h"

#include "model/formula.h"
#include "play/abilities/cast.h"
#include "play/abilities/hooks.h"
#include "play/ai/enemy.h"
#include "play/ai/sides.h"
#include "play/combat/counters.h"
#include "play/combat/death.h"
#include "play/combat/effects.h"
#include "play/combat/traits.h"
#include "play/combat/upkeep.h"
#include "play/explain/thought.h"
#include "play/progress/learn.h"
#include "play/world/hazards.h"
#include "play/world/terrain.h"
#include "play/world/world.h"

static void count_down(Game *game, bool resting)
{
    Player *player = &game->run.player;

    effects_count_down(game, &player->actor, resting, PACE_BOTH);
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

static bool may_have_turn_hook(const Game *game, const Actor *actor)
{
    return is_player(actor) || actor->effect_count || game->rules->content.innate[actor->kind].has_turn_hook;
}

static void start_turn(Game *game, Actor *actor, Pace pace)
{
    if (actor->effect_count || hazard_at(game, actor->at)->effect || ground_at(game, actor->at)->ground.effect)
        effects_tick(game, actor, pace);
    if (!trigger_in_use(game, ON_TURN) || actor->hp == 0)
        return;
    if (ground_at(game, actor->at)->powers.hooks[ON_TURN].count ||
        hazard_at(game, actor->at)->powers.hooks[ON_TURN].count)
        terrain_fire(game, ON_TURN, actor, actor->at);
    if (actor->hp > 0 && may_have_turn_hook(game, actor))
        hooks_fire(game, ON_TURN, actor, NULL, 0);
}

static void end_enemy_turn(Game *game, Actor *enemy, Pace pace)
{
    if (enemy->effect_count)
        effects_count_down(game, enemy, !is_hunting(enemy->mind), pace);
    if (enemy->hp > 0 && enemy->hp < enemy->max_hp)
        recover_hp(game, enemy, !is_hunting(enemy->mind));
    if (enemy->lifetime && --enemy->lifetime == 0 && enemy->hp > 0) {
        game_tell_of(game, enemy, (Event){.type = EVENT_VANISH});
        monster_remove(game, enemy);
    }
}

/* Returns the time that it took, which is never 0. */
static int enemy_turn(Game *game, Actor *enemy, Pace pace)
{
    chain_begin(game, ABSENT);
    start_turn(game, enemy, pace);
    if (enemy->hp == 0 || game->run.mode != MODE_PLAY)
        return TURN_COST;
    const bool hindered = enemy->displaced || (enemy->effect_count && has_effect(game->rules, enemy, EFFECT_STUN));

    chain_begin(game, enemy->id);
    if (game->events.explanation)
        thought_begin(game, enemy);
    if (hindered)
        thought_choose(game, enemy, enemy->displaced ? "displaced" : "stunned", 0);
    const int time = hindered ? TURN_COST : enemy_act(game, enemy);

    if (game->events.explanation)
        thought_end(game, enemy);
    chain_begin(game, ABSENT);
    if (enemy->hp > 0)
        end_enemy_turn(game, enemy, pace);
    return time;
}

/* True if a monster can see no foe but the player, and the player only by being seen. */
static bool only_the_seen_can_see(const Game *game)
{
    return !(game->has_sides && monsters_may_clash(game)) && !has_flag(game, &game->run.player.actor, FLAG_BLIND);
}

static inline bool is_undisturbed(const Game *game, const Actor *enemy, int cell)
{
    return enemy->hp == enemy->max_hp && !enemy->effect_count && !enemy->lifetime && !enemy->cooldown_count &&
           !enemy->move && point_equal(enemy->aim, (Point){0, 0}) &&
           terrain_of(game->rules, (Tile)game->floor.map.tiles[cell])->is_quiet &&
           !(game->floor.hazard_count && game->hazard_kinds[cell]);
}

/*
 * Most of a floor's monsters, on most turns. It must hold only where enemy_turn() would change nothing.
 * `quiet` is set once only_the_seen_can_see() has held, and lasts until some monster acts.
 */
static bool has_nothing_to_do(const Game *game, const Actor *enemy, bool *quiet)
{
    const Innate *innate = &game->rules->content.innate[enemy->kind];
    const int cell = cell_of(game->floor.map.size, enemy->at);

    if (innate->never_acts)
        return is_undisturbed(game, enemy, cell);
    if (!innate->waits_unseen || game->sight.marks[cell] == IN_SIGHT)
        return false;
    const bool stays = enemy->mind == MIND_SLEEP ||
                       (enemy->mind == MIND_IDLE && (point_equal(enemy->at, enemy->home) || !player_is_safe(game)));

    if (!stays || !is_undisturbed(game, enemy, cell))
        return false;
    *quiet = *quiet || only_the_seen_can_see(game);
    return *quiet;
}

/* It is too slow to act on this tick, but some effects do not wait for it. */
static void sit_out_tick(Game *game, Actor *enemy)
{
    chain_begin(game, ABSENT);
    effects_tick(game, enemy, PACE_TICKS);
    if (enemy->hp > 0)
        effects_count_down(game, enemy, !is_hunting(enemy->mind), PACE_TICKS);
}

/* Those summoned during a tick wait for the next. */
static void tick_enemies(Game *game)
{
    bool quiet = false;

    for (int i = 0; i < game->floor.enemy_count; i++)
        game->floor.enemies[i].stepped = game->floor.enemies[i].displaced = false;
    for (int i = 0, count = game->floor.enemy_count; i < count; i++) {
        Actor *enemy = &game->floor.enemies[i];
        Pace pace = PACE_BOTH;

        enemy->energy += speed_of(game, enemy);
        if (enemy->energy <= 0 && enemy->effect_count && enemy->hp > 0 && game->run.mode == MODE_PLAY) {
            sit_out_tick(game, enemy);
            quiet = false;
        }
        while (enemy->energy > 0 && enemy->hp > 0 && game->run.mode == MODE_PLAY) {
            if (!game->events.explanation && has_nothing_to_do(game, enemy, &quiet)) {
                enemy->energy -= TURN_COST;
                continue;
            }
            const int time = enemy_turn(game, enemy, pace);

            pace = PACE_ACTIONS;
            enemy->energy -= time;
            quiet = false;
        }
        /* A step has won the run in the middle of a tick, and the save must hold no turn that is owed. */
        if (game->run.mode == MODE_WON)
            enemy->energy = min_int(0, enemy->energy);
    }
}

/* The frozen lose their turns, but not the burns that come with them. */
static void tick_frozen_enemies(Game *game)
{
    if (!is_corrected(game, CORRECTION_FROZEN_SUFFER))
        return;
    for (int i = 0; i < game->floor.enemy_count; i++) {
        Actor *enemy = &game->floor.enemies[i];
        if (enemy->hp == 0 || (!hazard_at(game, enemy->at)->effect && !effects_hurt(game, enemy)))
            continue;
        chain_begin(game, ABSENT);
        effects_tick(game, enemy, PACE_BOTH);
        if (enemy->hp > 0)
            effects_count_down(game, enemy, false, PACE_BOTH);
    }
}

static void start_player_turn(Game *game, bool resting)
{
    Player *player = &game->run.player;

    chain_begin(game, ABSENT);
    player->mp = at_most(player->max_mp, player->mp + mp_each_turn(game));
    player->food -= player->food > 0;
    if (game->rules->hunger.stage_count)
        hunger_update(game);
    if (rules_count(game->rules, CATALOG_COUNTERS))
        counters_pass_turn(game, resting);
    if (game->floor.hazard_count)
        hazards_pass_turn(game);
    if (game->floor.timer_count || trigger_in_use(game, ON_TICK))
        terrain_pass_turn(game);
    if (game->run.mode != MODE_PLAY)
        return;
    chain_begin(game, ABSENT);
    recover_hp(game, &player->actor, resting);
    start_turn(game, &player->actor, PACE_BOTH);
}

void turn_tidy(Game *game)
{
    world_remove_dead(game);
    terrain_forget_exposure(game);
    if (game->rules->content.skills_are_given && game->run.mode == MODE_PLAY)
        learn_what_is_given(game);
    if (game->rules->content.trait_givers[TRAIT_MAX_HP])
        max_hp_update(game);
}

void turn_end_action(Game *game, Verb verb)
{
    Run *run = &game->run;

    run->turn = amount_add(run->turn, 1);
    chain_begin(game, ABSENT);
    crowd_forget(game->crowd);
    if (verb != VERB_AIM && verb != VERB_WAIT)
        run->player.aim = 0;
    world_remove_dead(game);
    count_down(game, verb == VERB_WAIT);
}

void turn_finish(Game *game, Verb verb, int time)
{
    const Run *run = &game->run;
    Actor *player = &game->run.player.actor;

    turn_end_action(game, verb);
    const bool frozen = has_effect(game->rules, player, EFFECT_FREEZE);

    for (player->energy -= time; player->energy < 0; player->energy += speed_of(game, player))
        if (run->mode == MODE_PLAY)
            (frozen ? tick_frozen_enemies : tick_enemies)(game);
    if (run->mode == MODE_PLAY)
        start_player_turn(game, verb == VERB_WAIT);
    turn_tidy(game);
    world_fit_sight(game);
}
