#include "play/ai/moves.h"

#include "gen/generate.h"
#include "play/ai/enemy_path.h"
#include "play/combat/combat.h"
#include "play/combat/effects.h"
#include "play/world/hazards.h"
#include "play/world/world.h"

enum { FIRST_SUMMONED_ID = 10000 };

void moves_cancel(Game *game, Actor *enemy)
{
    Floor *floor = &game->floor;
    int kept = 0;

    for (int i = 0; i < floor->threat_count; i++)
        if (floor->threats[i].enemy != enemy->id)
            floor->threats[kept++] = floor->threats[i];
    floor->threat_count = kept;
    enemy->move = 0;
    enemy->announced_on = 0;
}

static void threaten(Game *game, const Actor *enemy, Point at)
{
    Floor *floor = &game->floor;

    if (map_tile(&floor->map, at) != TILE_WALL && !in_start_room(floor, at) && !point_equal(at, enemy->at) &&
        floor->threat_count < MAX_THREATS)
        floor->threats[floor->threat_count++] = (Threat){enemy->id, at};
}

/* A rain always hits the player's tile, and spares one beside it, if there is one to step to. */
static void mark_rain(Game *game, const Actor *enemy, const MoveKind *move)
{
    const Point player = game->run.player.actor.at;
    const int first = random_below(&game->run.combat, NO_DIRECTION);
    Point spared = enemy->at;

    for (int i = 0; i < NO_DIRECTION; i++) {
        const Point next = point_step(player, (Direction)((first + i) % NO_DIRECTION), 1);

        spared = world_is_free(game, next) ? next : spared;
    }
    FOR_EACH_WITHIN (point, player, move->radius)
        if (!point_equal(point, spared) &&
            (point_equal(point, player) || random_percent(&game->run.combat, move->cover_percent)))
            threaten(game, enemy, point);
}

static void mark_slam(Game *game, const Actor *enemy, const MoveKind *move)
{
    FOR_EACH_WITHIN (point, enemy->at, move->radius)
        threaten(game, enemy, point);
}

static void mark_charge(Game *game, Actor *enemy, const MoveKind *move)
{
    enemy->heading = direction_toward(enemy->at, game->run.player.actor.at);
    for (int step = 1; step <= move->range; step++) {
        const Point point = point_step(enemy->at, enemy->heading, step);

        if (map_tile(&game->floor.map, point) == TILE_WALL)
            return;
        threaten(game, enemy, point);
    }
}

static void announce(Game *game, Actor *enemy, int kind)
{
    const MoveKind *move = &game->rules->moves[kind];

    enemy->move = kind;
    enemy->announced_on = game->run.turn;
    game_tell_of(game, enemy, (Event){.type = EVENT_ANNOUNCE, .move = kind});
    if (move->mechanism == MOVE_CHARGE)
        mark_charge(game, enemy, move);
    else if (move->mechanism == MOVE_RAIN)
        mark_rain(game, enemy, move);
    else
        mark_slam(game, enemy, move);
}

static void unleash(Game *game, Actor *enemy)
{
    const MoveKind *move = &game->rules->moves[enemy->move];
    Actor *player = &game->run.player.actor;
    Blow blow = enemy_blow(game, enemy, BY_MOVE, &move->attack);
    bool caught = false;

    blow.move = enemy->move;
    blow.sure = true;
    game_tell_of(game, enemy, (Event){.type = EVENT_UNLEASH, .move = enemy->move});
    for (int i = 0; i < game->floor.threat_count; i++) {
        const Threat threat = game->floor.threats[i];
        if (threat.enemy != enemy->id)
            continue;
        caught |= point_equal(threat.at, player->at);
        if (move->mechanism == MOVE_CHARGE && distance(threat.at, enemy->at) == 1 && enemy_can_enter(game, threat.at))
            world_move_enemy(game, enemy, threat.at);
        hazards_spread(game, move->attack.leaves, threat.at, 0);
    }
    moves_cancel(game, enemy);
    if (caught)
        strike(game, enemy, player, &blow);
}

/* Each enemy summons `most` in its life, and the summoned none at all, so it always ends. */
static bool summon(Game *game, Actor *enemy, int kind)
{
    const MoveKind *move = &game->rules->moves[kind];
    Floor *floor = &game->floor;
    int count = 0;

    for (Direction direction = NORTH; direction < NO_DIRECTION && count < move->count; direction++) {
        const Point at = point_step(enemy->at, direction, 1);
        if (!enemy_can_enter(game, at) || enemy->summoned || enemy->summons >= move->most ||
            floor->enemy_count == MAX_ENEMIES)
            continue;
        Actor helper = enemy_roll(game->rules, move->summons, floor->number, &game->run.combat);

        helper.id = max_int(FIRST_SUMMONED_ID + ++floor->summons, floor->enemies[floor->enemy_count - 1].id + 1);
        helper.at = helper.home = at;
        helper.mind = MIND_CHASE;
        helper.patience = game->rules->enemies[move->summons].patience;
        helper.summoned = true;
        if (count++ == 0)
            game_tell_of(game, enemy, (Event){.type = EVENT_UNLEASH, .move = kind});
        world_add_enemy(game, &helper);
        enemy->summons++;
    }
    return count > 0;
}

static bool hex(Game *game, const Actor *enemy, int kind)
{
    const int effect = game->rules->moves[kind].attack.effect;

    if (effect_of_kind(&game->run.player.actor, effect) >= 0)
        return false;
    game_tell_of(game, enemy, (Event){.type = EVENT_UNLEASH, .move = kind});
    effect_dose(game, &game->run.player.actor, effect);
    return true;
}

static bool try_move(Game *game, Actor *enemy, int kind)
{
    const MoveKind *move = &game->rules->moves[kind];
    const Point player = game->run.player.actor.at;
    const bool lined_up = enemy->at.x == player.x || enemy->at.y == player.y;

    if (distance(enemy->at, player) > move->range || (move->mechanism == MOVE_CHARGE && !lined_up))
        return false;
    if (move->mechanism == MOVE_SUMMON)
        return summon(game, enemy, kind);
    if (move->mechanism == MOVE_HEX)
        return hex(game, enemy, kind);
    announce(game, enemy, kind);
    return true;
}

bool moves_take_turn(Game *game, Actor *enemy)
{
    const Refs *moves = &game->rules->enemies[enemy->kind].moves;

    if (enemy->move) {
        if (enemy->announced_on < game->run.turn)
            unleash(game, enemy);
        return true;
    }
    if (enemy->recharge > 0) {
        enemy->recharge--;
        return false;
    }
    const int first = random_below(&game->run.combat, moves->count);

    for (int i = 0; i < moves->count && in_sight(game, enemy->at); i++) {
        const int kind = moves->list[(first + i) % moves->count];
        if (try_move(game, enemy, kind)) {
            enemy->recharge = game->rules->moves[kind].cooldown;
            return true;
        }
    }
    return false;
}
