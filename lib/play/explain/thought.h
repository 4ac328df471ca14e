/* Noting what an enemy chose to do with its action. Where nothing is being explained, these do nothing. */
#pragma once

#include "model/explanation.h"
#include "model/game.h"

static inline void thought_choose(Game *game, const Actor *enemy, const char *choice, int move)
{
    Explanation *explanation = game->events.explanation;

    if (!explanation)
        return;
    explanation->in_hand.state = enemy->mind;
    explanation->in_hand.choice = choice;
    explanation->in_hand.move = move;
}

static inline void thought_pass_over(Game *game, TacticKind tactic, const char *because)
{
    Explanation *explanation = game->events.explanation;

    if (explanation)
        explanation->in_hand.passed[explanation->in_hand.passed_count++] = (PassedTactic){tactic, because};
}

/* These two are only for a game that is being explained. */
void thought_begin(Game *game, const Actor *enemy);
void thought_end(Game *game, const Actor *enemy);
