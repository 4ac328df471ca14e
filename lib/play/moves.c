#include "play/moves.h"

#include "gen/generate.h"
#include "play/combat.h"
#include "play/effects.h"
#include "play/hazards.h"
#include "play/stride.h"
#include "play/world.h"

enum { FIRST_SUMMONED_ID = 10000, RAIN_PERCENT = 45 };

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

/* A rain always spares one tile beside the player, if there is one to step to. */
static void mark_area(Game *game, const Actor *enemy, const MoveKind *move)
{
    const Point player = game->run.player.actor.at;
    const Point centre = move->mechanism == MOVE_SLAM ? enemy->at : player;
    const int first = move->mechanism == MOVE_RAIN ? random_below(&game->run.combat, NO_DIRECTION) : 0;
    Point spared = enemy->at;

    for (int i = 0; move->mechanism == MOVE_RAIN && i < NO_DIRECTION; i++) {
        const Point next = point_step(player, (Direction)((first + i) % NO_DIRECTION), 1);
        spared = world_is_free(game, next) ? next : spared;
    }
    for (int dy = -move->radius; dy <= move->radius; dy++)
        for (int dx = abs(dy) - move->radius; dx <= move->radius - abs(dy); dx++) {
            const Point point = {centre.x + dx, centre.y + dy};
            if (!point_equal(point, spared) &&
                (move->mechanism == MOVE_SLAM || !(dx || dy) || random_percent(&game->run.combat, RAIN_PERCENT)))
                threaten(game, enemy, point);
        }
}

static void announce(Game *game, Actor *enemy, int kind)
{
    const MoveKind *move = &game->rules->moves[kind];
    const Direction direction = direction_toward(enemy->at, game->run.player.actor.at);

    enemy->move = kind;
    enemy->announced_on = game->run.turn;
    game_tell_of(game, enemy, (Event){.type = EVENT_ANNOUNCE, .move = kind});
    if (move->mechanism != MOVE_CHARGE) {
        mark_area(game, enemy, move);
        return;
    }
    enemy->heading = direction;
    for (int step = 1;
         step <= move->range && map_tile(&game->floor.map, point_step(enemy->at, direction, step)) != TILE_WALL; step++)
        threaten(game, enemy, point_step(enemy->at, direction, step));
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

static bool try_move(Game *game, Actor *enemy, int kind)
{
    const MoveKind *move = &game->rules->moves[kind];
    Actor *player = &game->run.player.actor;

    if (distance(enemy->at, player->at) > move->range)
        return false;
    if (move->mechanism == MOVE_SUMMON)
        return summon(game, enemy, kind);
    if (move->mechanism == MOVE_HEX
            ? effect_of_kind(player, move->attack.effect) >= 0
            : move->mechanism == MOVE_CHARGE && enemy->at.x != player->at.x && enemy->at.y != player->at.y)
        return false;
    if (move->mechanism != MOVE_HEX) {
        announce(game, enemy, kind);
        return true;
    }
    game_tell_of(game, enemy, (Event){.type = EVENT_UNLEASH, .move = kind});
    effect_dose(game, player, move->attack.effect);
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
