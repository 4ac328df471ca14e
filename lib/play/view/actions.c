#include "play/view/actions.h"

#include "play/ai/sides.h"
#include "play/plan.h"
#include "play/view/risk.h"
#include "play/world/world.h"

/* So that a crowd cannot push the other commands off the list. */
enum { MOST_AIMED = MAX_ACTIONS / 2 };

static void plan_and_list(const Game *game, Command command, Plan *plan, Actions *actions)
{
    if (plan_command(game, &command, PLAN_TRUE, plan) == ACCEPTED && actions->count < MAX_ACTIONS) {
        const Risk risk = risk_of(game, &command, plan);
        const bool deadly = risk.deadly && (risk.by == BY_TRAP || is_corrected(game, CORRECTION_ALL_DEADLY_ACTS));

        actions->list[actions->count++] = (Action){command, risk, deadly};
    }
}

/* Returns the range within which the command may be aimed at a tile. */
static int try_action(const Game *game, Command command, Actions *actions)
{
    Plan plan;

    plan_and_list(game, command, &plan, actions);
    return plan.range;
}

/* A step is listed only where a weapon's reach makes a blow of the move. */
static void try_moves(const Game *game, Actions *actions)
{
    Plan plan;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        plan_and_list(game, command_toward(VERB_MOVE, direction), &plan, actions);
        if (plan.ability)
            try_action(game, command_toward(VERB_STEP, direction), actions);
    }
}

static int try_each_way(const Game *game, Verb verb, int number, Actions *actions)
{
    int range = 0;

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        range = try_action(game, command_with(verb, number, direction), actions);
    return range;
}

static void try_each_enemy(const Game *game, Verb verb, int number, int range, Side affects, Actions *actions)
{
    Command command = {.verb = verb, .number = number, .direction = NO_DIRECTION, .has_at = true};

    if (!range)
        return;
    for (int i = 0; i < game->floor.enemy_count && actions->aimed < MOST_AIMED; i++) {
        const int before = actions->count;

        command.at = game->floor.enemies[i].at;
        if (is_on_side(game, &game->run.player.actor, &game->floor.enemies[i], affects) && in_sight(game, command.at) &&
            distance(command.at, game->run.player.actor.at) <= range)
            try_action(game, command, actions);
        actions->aimed += actions->count - before;
    }
}

static void try_each_number(const Game *game, Verb verb, int last, Actions *actions)
{
    for (int number = 1; number <= last; number++)
        try_action(game, command_with(verb, number, NO_DIRECTION), actions);
}

static void try_ability(const Game *game, Verb verb, int number, const Ability *ability, Actions *actions)
{
    Command command = command_with(verb, number, NO_DIRECTION);
    const int range = try_action(game, command, actions);

    if (!ability)
        return;
    if (ability->aim == AIM_DIRECTION || (ability->aim == AIM_TILE && !ability->needs_target))
        try_each_way(game, verb, number, actions);
    try_each_enemy(game, verb, number, range, ability->affects, actions);
    if (ability->aim != AIM_ITEM)
        return;
    for (command.on = 1; command.on <= game->run.player.pack.stack_count && actions->aimed < MOST_AIMED; command.on++) {
        try_action(game, command, actions);
        actions->aimed++;
    }
}

void game_actions(const Game *game, Actions *actions)
{
    const Rules *rules = game->rules;
    const Player *player = &game->run.player;

    actions->count = actions->aimed = 0;
    try_moves(game, actions);
    try_action(game, command_of(VERB_WAIT), actions);
    try_action(game, command_of(VERB_FIRE), actions);
    try_each_enemy(game, VERB_FIRE, 0, try_each_way(game, VERB_FIRE, 0, actions), SIDE_FOES, actions);
    for (const Skill *skill = player->skills; skill < player->skills + player->skill_count; skill++)
        try_ability(game, VERB_SKILL, skill->slot, ability_at(rules, rules->content.skill[skill->kind]), actions);
    for (int number = 1; number <= player->pack.stack_count; number++) {
        try_ability(game, VERB_USE, number,
                    ability_at(rules, rules->content.item_use[player->pack.stacks[number - 1].kind]), actions);
        try_action(game, command_with(VERB_EQUIP, number, NO_DIRECTION), actions);
        try_action(game, command_with(VERB_DROP, number, NO_DIRECTION), actions);
        try_each_enemy(game, VERB_THROW, number, try_each_way(game, VERB_THROW, number, actions), SIDE_FOES, actions);
    }
    try_each_number(game, VERB_CRAFT, rules_count(game->rules, CATALOG_RECIPES), actions);
    if (player_place(game) != PLACE_NONE)
        try_each_number(game, VERB_BUY, rules_count(game->rules, CATALOG_WARES), actions);
    try_each_number(game, VERB_CHOOSE, game->run.choice_count, actions);
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        if (verb != VERB_WAIT && verb_is_played(verb) && !*VERB_ARGUMENTS[verb])
            try_action(game, command_of(verb), actions);
}
