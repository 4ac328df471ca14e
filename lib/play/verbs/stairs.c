/* Leaving a floor, and the skill choice on the way. */
#include "play/plan.h"
#include "play/progress/learn.h"
#include "play/progress/milestones.h"
#include "play/world/world.h"

Refusal plan_stay(const Game *game, const Command *command, Plan *plan)
{
    (void)command;
    (void)plan;
    return player_place(game) == PLACE_STAIRS ? ACCEPTED : REFUSED_NO_STAIRS;
}

void perform_stay(Game *game, const Command *command, const Plan *plan)
{
    (void)command;
    (void)plan;
    game_tell(game, (Event){.type = EVENT_STAY});
}

Refusal plan_descend(const Game *game, const Command *command, Plan *plan)
{
    const Refusal refusal = plan_stay(game, command, plan);

    return !refusal && game->floor.number == MAX_FLOOR ? REFUSED_LAST_FLOOR : refusal;
}

Refusal plan_leave(const Game *game, const Command *command, Plan *plan)
{
    const Refusal refusal = plan_stay(game, command, plan);

    const int only = game->rules->floors.victory_floor;

    return !refusal && (only ? game->floor.number != only : !is_boss_floor(game->rules, game->floor.number))
               ? REFUSED_NO_VICTORY
               : refusal;
}

static void draw_choices(Game *game)
{
    const Rules *rules = game->rules;
    Run *run = &game->run;
    int pool[MAX_ENTRIES];
    int count = 0;

    for (int kind = 1; kind <= rules_count(rules, CATALOG_SKILLS); kind++)
        if (can_learn(rules, &run->player, kind))
            pool[count++] = kind;
    while (count > 0 && run->choice_count < rules->learning.offers) {
        const int drawn = random_below(&run->offers, count);
        run->choices[run->choice_count++] = pool[drawn];
        pool[drawn] = pool[--count];
    }
}

static void depart(Game *game)
{
    Run *run = &game->run;

    run->mode = run->leaving ? MODE_WON : MODE_BETWEEN_FLOORS;
    if (run->leaving) {
        run->victories = amount_add(run->victories, 1);
        game_tell(game, (Event){.type = EVENT_VICTORY, .amount = game->floor.number});
        story_tell(game, (StoryBeat){.victory = true});
    }
    run->leaving = false;
    run->choice_count = 0;
}

void perform_stairs(Game *game, const Command *command, const Plan *plan)
{
    (void)plan;
    game->run.leaving = command->verb == VERB_LEAVE;
    if (is_boss_floor(game->rules, game->floor.number))
        draw_choices(game);
    if (game->run.choice_count)
        game->run.mode = MODE_CHOOSE;
    else
        depart(game);
}

Refusal plan_choose(const Game *game, const Command *command, Plan *plan)
{
    (void)plan;
    return command->number >= 1 && command->number <= game->run.choice_count ? ACCEPTED : REFUSED_NO_CHOICE;
}

void perform_choose(Game *game, const Command *command, const Plan *plan)
{
    const int kind = game->run.choices[command->number - 1];

    (void)plan;
    game_tell(game, (Event){.type = EVENT_LEARN, .skill = kind, .amount = learn(game->rules, &game->run.player, kind)});
    depart(game);
}
