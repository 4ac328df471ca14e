/* Every command made here is one that dx-engine would read under the same rules, for a journal holds it as text. */
#include "env/aiming.h"

#include "model/formula.h"
#include "model/pack.h"
#include "play/abilities/ability.h"
#include "play/ai/sides.h"
#include "play/play.h"
#include "play/verbs/carry.h"
#include "play/verbs/missile.h"

/* What a command can be aimed by. */
typedef struct {
    AimKind kind;
    bool takes_tile;
    const Ability *ability; /* NULL for a shot or a throw */
    int row;
} Aiming;

static Aiming aiming_of(const Game *game, const Command *command)
{
    const Rules *rules = game->rules;
    const Player *player = &game->run.player;

    if (command->verb == VERB_FIRE || command->verb == VERB_THROW)
        return (Aiming){.kind = AIM_DIRECTION, .takes_tile = rules->shots.at_tiles};
    const int held = command->verb == VERB_SKILL ? skill_in_slot(player, command->number) : -1;
    const Stack *stack =
        command->verb == VERB_USE && rules->content.takes_aim ? carry_stack(game, command->number) : NULL;
    const Ability *ability = ability_at(rules, held >= 0 ? rules->content.skill[player->skills[held].kind]
                                               : stack   ? rules->content.item_use[stack->kind]
                                                         : 0);

    if (!ability)
        return (Aiming){.kind = AIM_NOTHING};
    return (Aiming){ability->aim, !ability->lowered || rules->shots.at_tiles, ability,
                    stack ? stack->marks.enchant : player->skills[held].level - 1};
}

/* In sight, and the lowest id on a tie; or NULL. */
static const Actor *nearest_enemy(const Game *game)
{
    const Point from = game->run.player.actor.at;
    const Actor *nearest = NULL;

    for (const Actor *enemy = game->floor.enemies, *end = enemy + game->floor.enemy_count; enemy < end; enemy++)
        if (place_in_sight(game, enemy->at) && is_threat(game, enemy) &&
            (!nearest || distance(from, enemy->at) < distance(from, nearest->at)))
            nearest = enemy;
    return nearest;
}

static bool reaches(const Game *game, const Command *command, const Aiming *aiming, Point at)
{
    const Actor *player = &game->run.player.actor;
    const int range = command->verb == VERB_FIRE ? game->rules->combat.shot_range : game->rules->pack.throw_range;

    if (aiming->ability)
        return ability_can_aim_at(game, player, aiming->ability, aiming->row, at);
    return can_shoot_at(game, min_int(MAX_REACH, range + trait_of(game, player, TRAIT_RANGE)), at);
}

static void aim_at_tile(Command *command, Point at)
{
    command->has_at = true;
    command->at = at;
}

/* The weapon in hand, or else the first thing in the pack that it works on. */
static void choose_item(const Game *game, Command *command)
{
    const Pack *pack = &game->run.player.pack;

    command->on = pack_find_worn(game->rules, pack, GEAR_WEAPON) + 1;
    for (int place = 1; place <= pack->stack_count && game_check(game, command) == REFUSED_WRONG_ITEM; place++)
        command->on = place;
}

static void aim_at_nearest_enemy(const Game *game, Command *command, const Aiming *aiming)
{
    const Player *player = &game->run.player;
    const Actor *enemy = nearest_enemy(game);

    if (!enemy)
        return;
    if (aiming->takes_tile && reaches(game, command, aiming, enemy->at))
        aim_at_tile(command, enemy->at);
    else if (command->verb != VERB_FIRE ||
             distance(player->actor.at, enemy->at) > passive_amount(game->rules, player, SKILL_AUTO_LOCK))
        command->direction = direction_toward(player->actor.at, enemy->at);
}

static void aim_at_cell(const Space *space, const Game *game, Command *command, const Aiming *aiming, int cell)
{
    const Point from = game->run.player.actor.at;
    const Point corner = window_corner(space, from);
    const Point at = {corner.x + cell % space->window, corner.y + cell / space->window};

    if (aiming->takes_tile && size_contains(game->floor.map.size, at))
        aim_at_tile(command, at);
    else if (!point_equal(at, from))
        command->direction = direction_toward(from, at);
}

Command action_command(const Space *space, const Game *game, int action, int target)
{
    Command command = space->commands[action];

    if (!action_is_aimed(&command))
        return command;
    const Aiming aiming = aiming_of(game, &command);
    const bool names_item = target >= first_pack_target(space);

    if (aiming.kind == AIM_NOTHING)
        return command;
    if (aiming.kind == AIM_ITEM && names_item)
        command.on = target - first_pack_target(space) + 1;
    else if (aiming.kind == AIM_ITEM)
        choose_item(game, &command);
    else if (target >= first_direction_target(space) && !names_item)
        command.direction = (Direction)(target - first_direction_target(space));
    else if (target != NO_TARGET && !names_item)
        aim_at_cell(space, game, &command, &aiming, target);
    /* What is aimed at a tile finds its own target when it is given none. */
    else if (aiming.kind == AIM_DIRECTION)
        aim_at_nearest_enemy(game, &command, &aiming);
    if (command.verb == VERB_THROW && !command.has_at && command.direction == NO_DIRECTION)
        command.direction = game->run.player.facing;
    return command;
}
