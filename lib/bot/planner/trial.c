/* Trial fights: the player as a choice would leave them, in a bare room with what the next floor may hold. */
#include "bot/planner/study.h"

#include "gen/generate.h"
#include "model/formula.h"
#include "play/play.h"
#include "play/progress/learn.h"

enum { TRIAL_FOES = 3, TRIALS_AN_EFFORT = 10, TRIAL_HORIZON = 40, MARGIN = 40 };

static void add_foes(Game *game, Random *random)
{
    const Rules *rules = game->rules;
    Floor *floor = &game->floor;
    int weights[MAX_ENTRIES + 1] = {0};

    for (int kind = 1; kind <= rules_count(rules, CATALOG_ENEMIES); kind++)
        weights[kind] = rules->enemies[kind].boss ? 0 : spawn_weight(&rules->enemies[kind].spawn, floor->number);
    for (int i = 0; i < TRIAL_FOES; i++) {
        const int kind = random_weighted(random, weights, rules_count(rules, CATALOG_ENEMIES) + 1);
        if (kind < 1)
            return;
        Actor *foe = &floor->enemies[floor->enemy_count++];

        *foe = enemy_roll(rules, kind, floor->number, random);
        foe->at = (Point){6 + i, 2 + i};
        foe->mind = MIND_CHASE;
    }
}

static void stage_trial(const Study *study, int skill, uint64_t dice)
{
    Game *game = study->shop->game;
    Player *player = &game->run.player;
    Random random = random_stream(dice, "trial", 0);

    study_guess(study, dice);
    if (can_learn(game->rules, player, skill))
        learn(game->rules, player, skill);
    player->actor.hp = player->actor.max_hp;
    player->mp = player->max_mp;
    game->run.choice_count = 0;
    floor_clear(&game->floor, (Size){11, 7});
    map_fill(&game->floor.map, (Rect){1, 1, 9, 5}, TILE_GROUND);
    game->floor.number = min_int(MAX_FLOOR, game->floor.number + 1);
    add_foes(game, &random);
    game_enter_floor(game, (Point){2, 3});
}

Command choose_by_trial(const Study *study, Command by_habit)
{
    const uint64_t dice = draw_dice(study);
    const int trials = TRIALS_AN_EFFORT * study->bot->effort;
    Command best = by_habit;
    Amount best_total = -AMOUNT_MAX;

    for (int i = 0; i < study->view->offer_count; i++) {
        /* Habit's choice has a start, for it knows of gains that no one fight shows. */
        Amount total = i + 1 == by_habit.number ? (Amount)MARGIN * trials : 0;

        for (int trial = 0; trial < trials; trial++) {
            stage_trial(study, study->view->offers[i].skill, dice + (uint64_t)trial);
            total += play_out(study, &(Line){0}, TRIAL_HORIZON);
        }
        if (total > best_total) {
            best_total = total;
            best.number = i + 1;
        }
    }
    return best;
}
