#include "play/view/intent.h"

#include "model/formula.h"
#include "play/ai/behavior.h"
#include "play/ai/enemy.h"
#include "play/ai/moves.h"
#include "play/combat/traits.h"
#include "play/view/rehearsal.h"

/* Each rehearsal copies the floor, so a horde that announces at once gets only so many. */
enum { MOST_REHEARSED_MOVES = 16 };

static Intent announced_intent(const Game *game, const Actor *enemy, bool rehearsed)
{
    Intent intent = {.known = true,
                     .announced = true,
                     .tactic = TACTIC_CAST,
                     .move = enemy->move,
                     .turns = max_int(1, moves_turns_left(game, enemy))};

    if (!rehearsed)
        return intent;
    const Game *copy = rehearse_move(game, enemy);

    intent.damage = rehearsal_damage(copy);
    intent.moves_player = !point_equal(copy->run.player.actor.at, game->run.player.actor.at);
    if (intent.moves_player)
        intent.landing = copy->run.player.actor.at;
    /* The second look is at the copy, in which no hidden body gives itself away. */
    intent.covered = game->rules->content.open_ended && moves_stops_short_of(game, enemy, game->run.player.actor.at) &&
                     moves_stops_short_of(rehearsal_stage(game), enemy, game->run.player.actor.at);
    return intent;
}

static Intent chosen_intent(const Game *game, const Actor *enemy)
{
    const bool acts = enemy && enemy->mind == MIND_CHASE && !has_effect(game->rules, enemy, EFFECT_STUN) &&
                      !has_flag(game, enemy, FLAG_ASLEEP) && !has_flag(game, enemy, FLAG_INERT);
    const Actor *foe = acts ? enemy_foe(game, enemy) : NULL;
    const Tactic *tactic = foe && !(is_player(foe) && player_is_safe(game)) ? behavior_intent(game, enemy, foe) : NULL;

    return tactic ? (Intent){.known = true, .tactic = tactic->kind, .move = tactic->move, .foe = foe->id} : (Intent){0};
}

void intents_add(const Game *game, View *view)
{
    /* A behaviour of the rules' own may turn on what the player cannot see, so it is judged on a copy without that. */
    const bool may_tell = game->has_sides || game->rules->content.open_ended || game->rules->tactic_count;
    const Game *known = may_tell && view->enemy_count && game->run.mode == MODE_PLAY ? rehearsal_stage(game) : game;
    int rehearsed = 0;

    for (Sighting *sighting = view->enemies; sighting < view->enemies + view->enemy_count; sighting++)
        if (!sighting->move && in_sight(game, sighting->at) && game->run.mode == MODE_PLAY)
            sighting->intent = chosen_intent(known, floor_find_enemy(&known->floor, sighting->id));
    for (Sighting *sighting = view->enemies; sighting < view->enemies + view->enemy_count; sighting++)
        if (sighting->move)
            sighting->intent = announced_intent(game, floor_find_enemy(&game->floor, sighting->id),
                                                game->run.mode == MODE_PLAY && in_sight(game, sighting->at) &&
                                                    rehearsed++ < MOST_REHEARSED_MOVES);
}
