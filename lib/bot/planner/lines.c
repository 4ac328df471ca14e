/* The lines that are worth a playout. */
#include "bot/planner/study.h"

#include "play/ai/sides.h"
#include "play/plan.h"
#include "play/play.h"

enum { MOST_PURSUITS = 6, GROUND_NEAR_A_FOE = 2 };

bool pursue(const Game *game, int id, Command *command)
{
    const Actor *foe = id ? floor_find_enemy(&game->floor, id) : NULL;
    const Point at = game->run.player.actor.at;

    if (!foe || !in_sight(game, foe->at) || !is_threat(game, foe))
        return false;
    *command =
        distance(at, foe->at) == 1 ? command_toward(VERB_MOVE, direction_toward(at, foe->at)) : travel_to(foe->at);
    return true;
}

static void add_line(Workshop *shop, const Line *stem, Command command)
{
    if (shop->line_count == MAX_LINES)
        return;
    Line *line = &shop->lines[shop->line_count++];

    *line = *stem;
    line->opening[line->length++] = command;
    line->total = 0;
}

void add_pursuits(const Study *study)
{
    Workshop *shop = study->shop;
    const Game *game = shop->game;
    Command command;

    for (int i = 0; i < min_int(MOST_PURSUITS, game->floor.enemy_count); i++)
        if (pursue(game, game->floor.enemies[i].id, &command) && game_check(game, &command) == ACCEPTED)
            add_line(shop, &(Line){.quarry = game->floor.enemies[i].id}, command);
}

static bool is_item_worth_trying(const Study *study, const Command *command)
{
    const Game *game = study->shop->game;
    const Stack *stack = &game->run.player.pack.stacks[command->number - 1];
    const ItemKind *kind = &game->rules->items[stack->kind];
    const Handicap without = study->bot->without;

    if (stack->worn || (without == WITHOUT_UNKNOWN && (kind->look_of || kind->unknown_as)))
        return false;
    if (command->verb == VERB_EQUIP)
        return without != WITHOUT_GEAR && kind->slot <= GEAR_AMMO;
    if (command->verb == VERB_THROW)
        return !kind->look_of && (kind->hurts_thrown || kind->attack.leaves || kind->powers.hooks[ON_SHATTER].count ||
                                  (kind->fragile && kind->effect));
    return !command->on && !kind->gives.food;
}

static bool is_worth_trying(const Study *study, const Command *command)
{
    const Point at = study->shop->game->run.player.actor.at;

    switch (command->verb) {
    case VERB_MOVE: {
        const Point to = point_step(at, command->direction, 1);

        /* One that cannot foresee what the ground does still knows to keep off it. */
        return study->bot->without != WITHOUT_TERRAIN || is_clear(study->view, to) || enemy_at(study->view, to);
    }
    case VERB_WAIT:
    case VERB_FIRE:
    case VERB_AIM:
        return true;
    case VERB_SKILL:
        return study->bot->without != WITHOUT_SKILLS;
    case VERB_USE:
    case VERB_THROW:
    case VERB_EQUIP:
        return is_item_worth_trying(study, command);
    default:
        return false;
    }
}

/* A tile of some interest: one beside a foe, or one near a foe that is no bare ground. */
static bool is_worth_aiming_at(const Game *game, Point point)
{
    const int near = map_tile(&game->floor.map, point) == TILE_GROUND ? 1 : GROUND_NEAR_A_FOE;

    if (!in_sight(game, point) || actor_at(game, point) || map_tile(&game->floor.map, point) == TILE_WALL)
        return false;
    for (int i = 0; i < game->floor.enemy_count; i++)
        if (distance(game->floor.enemies[i].at, point) <= near)
            return true;
    return false;
}

static void add_aims_at_the_ground(const Study *study, const Line *stem, Verb verb, int number)
{
    const Game *game = study->shop->game;
    Command command = command_with(verb, number, NO_DIRECTION);
    Plan plan;

    if (!is_worth_trying(study, &command))
        return;
    plan_command(game, &command, PLAN_TRUE, &plan);
    command.has_at = true;
    FOR_EACH_WITHIN (point, game->run.player.actor.at, plan.range) {
        command.at = point;
        if (is_worth_aiming_at(game, point) && game_check(game, &command) == ACCEPTED)
            add_line(study->shop, stem, command);
    }
}

void add_lines(const Study *study, const Line *stem)
{
    Workshop *shop = study->shop;
    const Player *player = &shop->game->run.player;

    game_actions(shop->game, &shop->actions);
    for (int i = 0; i < shop->actions.count; i++)
        if (is_worth_trying(study, &shop->actions.list[i].command))
            add_line(shop, stem, shop->actions.list[i].command);
    if (!shop->game->rules->content.takes_aim || stem->length)
        return;
    for (int i = 0; i < player->skill_count; i++)
        if (player->skills[i].slot)
            add_aims_at_the_ground(study, stem, VERB_SKILL, player->skills[i].slot);
    for (int number = 1; number <= player->pack.stack_count; number++) {
        add_aims_at_the_ground(study, stem, VERB_USE, number);
        add_aims_at_the_ground(study, stem, VERB_THROW, number);
    }
}
