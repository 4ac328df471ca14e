#include "play/combat/death.h"

#include "gen/loot.h"
#include "model/pack.h"
#include "play/abilities/hooks.h"
#include "play/ai/moves.h"
#include "play/ai/senses.h"
#include "play/ai/sides.h"
#include "play/combat/forced.h"
#include "play/progress/milestones.h"
#include "play/progress/reward.h"
#include "play/verbs/stairs.h"
#include "play/world/hazards.h"
#include "play/world/world.h"

static const char *name_of_cause(const Rules *rules, const Event *death)
{
    if (death->kind)
        return rules_id(rules, CATALOG_ENEMIES, death->kind);
    if (death->effect)
        return rules_id(rules, CATALOG_EFFECTS, death->effect);
    if (death->tile)
        return rules_id(rules, CATALOG_TILES, death->tile);
    return death->hazard ? rules_id(rules, CATALOG_HAZARDS, death->hazard) : MEANS_NAMES[death->by];
}

static void player_die(Game *game, const Cause *cause)
{
    const Origin *source = &cause->source;
    Event death = {.type = EVENT_DEATH,
                   .by = source->by,
                   .enemy = cause->attacker ? cause->attacker->id : 0,
                   .kind = cause->attacker ? cause->attacker->kind : 0,
                   .effect = source->effect,
                   .tile = source->tile,
                   .hazard = source->hazard};

    if (!death.kind) {
        death.item = source->item;
        death.skill = source->skill;
        death.move = source->move;
    }
    game->run.mode = MODE_DEAD;
    game->run.cause = name_of_cause(game->rules, &death);
    game_tell(game, death);
}

static void drop_loot(Game *game, const Actor *monster)
{
    const Rules *rules = game->rules;
    const EnemyKind *kind = &rules->enemies[monster->kind];
    const int number = game->floor.number;
    Random *random = &game->run.loot;

    if (monster->stolen_count)
        world_add_item(game, monster->stolen[0], monster->at, false);
    if (game->rehearsal && kind->drop_count && !monster->summoned)
        world_leave_out_loot(game, monster->at);
    if (!kind->drop_count || monster->summoned || game->rehearsal)
        return;
    const Forced forced = forced_take(game, FORCED_DROP, FORCED_NO_DROP);

    for (const Drop *drop = kind->drops; drop < kind->drops + kind->drop_count; drop++) {
        const bool rolled = random_percent(random, drop->chance);
        const bool drops = forced == NOT_FORCED ? rolled : forced == FORCED_DROP && drop->chance > 0;

        if (!drops)
            continue;
        const int item = drop->item   ? drop->item
                         : drop->pool ? loot_draw_from(rules, game->run.seed.number, drop->pool, NULL, random)
                                      : loot_draw(rules, game->run.seed.number, rules->loot.drop, number, random);
        const int count = random_in(random, drop->item ? drop->count : rules->items[item].count);
        if (item)
            world_add_item(
                game,
                loot_roll(rules, item, count + (drop->more_every ? number / drop->more_every : 0), number, random),
                monster->at, false);
    }
}

static void mark_gone(Game *game, Actor *monster)
{
    monster->hp = 0;
    monster->gone = game->has_dead = true;
    moves_cancel(game, monster);
}

static const Actor *pusher_of(const Game *game, const Actor *monster)
{
    return monster->pushed_by == ABSENT ? &game->run.player.actor : &game->floor.enemies[monster->pushed_by - 1];
}

static void fire_friend_death_hooks(Game *game, const Actor *dead)
{
    for (int i = -1, count = game->floor.enemy_count; i < count; i++) {
        const Actor *other = i < 0 ? &game->run.player.actor : &game->floor.enemies[i];
        if (other->hp > 0 && is_on_side(game, other, dead, SIDE_FRIENDS) && actor_sees(game, other, dead))
            hooks_fire(game, ON_FRIEND_DEATH, other, dead, 0);
    }
}

/* What a thing or a dying monster does in the player's own action, as a barrel that the player has burst, is the
 * player's doing.
 */
static const Actor *killer_of(const Game *game, const Actor *monster, const Cause *cause)
{
    const Actor *player = &game->run.player.actor;
    const Actor *killer = cause->attacker || !monster->pushed_by ? cause->attacker : pusher_of(game, monster);
    const bool is_tool = killer && killer != monster && (killer->hp == 0 || has_flag(game, killer, FLAG_INERT));

    return is_tool && game->chain.acting == player->id ? player : killer;
}

/* A death is the player's doing unless a monster of another side dealt it. */
static void monster_die(Game *game, Actor *monster, const Cause *cause)
{
    const EnemyKind *kind = &game->rules->enemies[monster->kind];
    const Actor *killer = killer_of(game, monster, cause);
    const Situation death = {
        .self = monster, .target = killer, .source = cause->source, .types = cause->types, .critical = cause->critical};

    if (is_players_side(game, monster) || (killer && killer != monster && !is_players_side(game, killer)) ||
        (killer == monster && game->chain.acting == monster->id))
        game_tell_of(game, monster, (Event){.type = EVENT_KILL, .unfelt = true});
    else
        reward_kill(game, monster);
    if (!killer && !is_players_side(game, monster))
        killer = &game->run.player.actor;
    game->run.player.gold = amount_add(game->run.player.gold, monster->stolen_gold);
    if (monster->stolen_gold)
        game_tell(game, (Event){.type = EVENT_RECOVER, .amount = monster->stolen_gold});
    mark_gone(game, monster);
    drop_loot(game, monster);
    hazards_spread(game, kind->leaves, monster->at, 1);
    hooks_fire_in(game, ON_DEATH, &death);
    if (killer && killer->hp > 0)
        hooks_fire_in(game, ON_KILL,
                      &(Situation){.self = killer,
                                   .target = monster,
                                   .source = death.source,
                                   .types = death.types,
                                   .critical = death.critical});
    if (trigger_in_use(game, ON_FRIEND_DEATH))
        fire_friend_death_hooks(game, monster);
    if (kind->boss)
        stairs_open_if_no_boss(game, monster->at);
    story_tell(game, (StoryBeat){.kill = monster->kind});
}

void actor_die(Game *game, Actor *actor, const Cause *cause)
{
    if (!is_player(actor) && !actor->gone)
        monster_die(game, actor, cause);
    else if (is_player(actor))
        player_die(game, cause);
}

void monster_remove(Game *game, Actor *monster)
{
    mark_gone(game, monster);
    if (game->rules->enemies[monster->kind].boss)
        stairs_open_if_no_boss(game, monster->at);
}

void monster_fall(Game *game, Actor *monster, Origin source)
{
    if (!monster->pushed_by) {
        monster_remove(game, monster);
        return;
    }
    const Actor *pusher = pusher_of(game, monster);

    if (is_players_side(game, pusher) && !is_players_side(game, monster))
        reward_kill(game, monster);
    monster_remove(game, monster);
    if (pusher->hp > 0)
        hooks_fire_in(game, ON_KILL, &(Situation){.self = pusher, .target = monster, .source = source});
    story_tell(game, (StoryBeat){.kill = monster->kind});
}
