#include "play/explain/thought.h"

void thought_begin(Game *game, const Actor *enemy)
{
    game->events.explanation->in_hand = (Thought){.before_event = game->events.count,
                                                  .enemy = enemy->id,
                                                  .kind = enemy->kind,
                                                  .was = enemy->mind,
                                                  .state = enemy->mind,
                                                  .choice = "nothing",
                                                  .from = enemy->at};
}

void thought_end(Game *game, const Actor *enemy)
{
    Explanation *explanation = game->events.explanation;
    Thought *thought = &explanation->in_hand;

    thought->to = enemy->at;
    thought->unseen = !in_sight(game, thought->to);
    if (thought->unseen && !explanation->with_unseen)
        return;
    if (explanation->thought_count < MAX_EVENTS)
        explanation_add_thought(explanation, thought);
    else
        game->events.omitted++;
}
