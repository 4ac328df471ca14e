#include "play/view/actions.h"

#include <stddef.h>

#include "model/formula.h"
#include "play/plan.h"
#include "play/view/risk.h"
#include "play/world/world.h"

static void try_action(const Game *game, Command command, Actions *actions)
{
    Plan plan;

    if (plan_command(game, &command, NULL, &plan) != ACCEPTED)
        return;
    const Risk risk = risk_of(game, &command, &plan);
    const bool deadly = risk.deadly && (risk.by == BY_TRAP || is_corrected(game, CORRECTION_ALL_DEADLY_ACTS));
    actions->list[actions->count++] = (Action){command, risk, deadly};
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
    for (int number = 1; number <= player->pack.stack_count; number++) {
        try_action(game, command_with(VERB_USE, number, NO_DIRECTION), actions);
        try_action(game, command_with(VERB_EQUIP, number, NO_DIRECTION), actions);
        try_action(game, command_with(VERB_DROP, number, NO_DIRECTION), actions);
        try_each_way(game, VERB_THROW, number, actions);
    }
    try_each_number(game, VERB_CRAFT, rules_count(game->rules, CATALOG_RECIPES), actions);
    if (player_place(game) != PLACE_NONE)
        try_each_number(game, VERB_BUY, rules_count(game->rules, CATALOG_WARES), actions);
    try_each_number(game, VERB_CHOOSE, game->run.choice_count, actions);
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        if (verb != VERB_WAIT && verb_is_played(verb) && !*VERB_ARGUMENTS[verb])
            try_action(game, command_of(verb), actions);
}
