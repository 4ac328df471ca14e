#include "play/progress/reward.h"

#include "gen/loot.h"
#include "grid/flood.h"
#include "model/formula.h"
#include "model/gain.h"
#include "play/ai/moves.h"
#include "play/combat/upkeep.h"
#include "play/progress/milestones.h"
#include "play/world/hazards.h"
#include "play/world/world.h"

void reward_gain(Game *game, const Gain *gain, Amount times, Event source)
{
    Player *player = &game->run.player;
    const Amount hp = player->actor.hp;

    player_gain(game->rules, player, gain, times);
    if (gain->food)
        hunger_update(game);
    if (gain->levels)
        game_tell(game, (Event){.type = EVENT_LEVEL_UP, .amount = player->level});
    else if (gain->heal || gain->heal_percent)
        game_tell(
            game,
            (Event){.type = EVENT_HEAL, .item = source.item, .ware = source.ware, .amount = player->actor.hp - hp});
}

void reward_heal(Game *game, Amount amount, int skill)
{
    const Amount gained = actor_heal(&game->run.player.actor, amount);

    if (gained)
        game_tell(game, (Event){.type = EVENT_HEAL, .skill = skill, .amount = gained});
}

static void gain_xp(Game *game, Amount xp)
{
    Player *player = &game->run.player;
    Gain gain = {0};

    player->xp = amount_add(player->xp, xp);
    for (;; gain.levels++) {
        const Amount needed = xp_to_leave_level(game->rules, amount_add(player->level, gain.levels));
        if (player->xp < needed)
            break;
        player->xp -= needed;
    }
    if (gain.levels)
        reward_gain(game, &gain, 1, (Event){0});
}

/* The nearest that can be walked to, and of those the soonest. With none, the place itself. */
static Point nearest_plain_tile(const Floor *floor, Point place)
{
    Flood flood;
    Point nearest = place;
    int least = MAX_CELLS;

    flood_fill(&flood, floor->map.size, floor->map.tiles, "#", place);
    for (int i = 0; i < flood.count; i++) {
        const Point point = point_of(floor->map.size, flood.cells[i]);

        if (distance(point, place) < least && map_tile(&floor->map, point) == TILE_GROUND &&
            !in_start_room(floor, point)) {
            least = distance(point, place);
            nearest = point;
        }
    }
    return nearest;
}

static void open_stairs(Game *game, Point fallen)
{
    const Floor *floor = &game->floor;
    Point at = fallen;

    for (int i = 0; i < floor->enemy_count; i++)
        if (floor->enemies[i].hp > 0 && game->rules->enemies[floor->enemies[i].kind].boss)
            return;
    if (map_find(&floor->map, TILE_STAIRS, &at))
        return;
    at = nearest_plain_tile(floor, fallen);
    world_set_tile(game, at, TILE_STAIRS);
    game_tell(game, (Event){.type = EVENT_STAIRS, .at = at, .unseen = !in_sight(game, at)});
}

static Amount kill_reward(Game *game, const Formula *formula, const EnemyKind *kind, SkillMechanism bonus)
{
    const Amount plain = formula_at(formula, game->floor.number, &game->run.loot);

    return amount_scale(plain, kind->reward * (100 + passive_amount(game->rules, &game->run.player, bonus)),
                        100 * FINE);
}

static void drop_loot(Game *game, const EnemyKind *kind, Point at)
{
    const Rules *rules = game->rules;
    Random *random = &game->run.loot;

    for (const Drop *drop = kind->drops; drop < kind->drops + kind->drop_count; drop++) {
        if (!random_percent(random, drop->chance))
            continue;
        const int item = drop->item ? drop->item : loot_draw(rules, rules->loot.drop, game->floor.number, random);
        const int count = random_in(random, drop->item ? drop->count : rules->items[item].count);

        if (item)
            world_add_item(game, item, at, count + (drop->more_every ? game->floor.number / drop->more_every : 0),
                           false);
    }
}

void reward_kill(Game *game, Actor *enemy)
{
    /* The summoned are worth nothing, or a summoner would be a farm. */
    static const EnemyKind WORTHLESS = {0};
    const EnemyKind *kind = enemy->summoned ? &WORTHLESS : &game->rules->enemies[enemy->kind];
    const Amount xp = kill_reward(game, &game->rules->growth.kill_xp, kind, SKILL_XP_BONUS);
    const Amount gold = kill_reward(game, &game->rules->growth.kill_gold, kind, SKILL_GOLD_BONUS);
    Run *run = &game->run;

    game_tell_of(game, enemy, (Event){.type = EVENT_KILL, .amount = xp, .extra = gold});
    run->kills[enemy->kind] = amount_add(run->kills[enemy->kind], 1);
    run->player.gold = amount_add(run->player.gold, gold);
    gain_xp(game, xp);
    game->has_dead = true;
    moves_cancel(game, enemy);
    drop_loot(game, kind, enemy->at);
    hazards_spread(game, game->rules->enemies[enemy->kind].leaves, enemy->at, 1);
    if (game->rules->enemies[enemy->kind].boss)
        open_stairs(game, enemy->at);
    story_tell(game, (StoryBeat){.kill = enemy->kind});
}
