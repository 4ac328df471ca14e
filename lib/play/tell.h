/* Adding to the events of the command in hand. */
#pragma once

#include "model/game.h"

/* All zero. For the commonest events: gcc clears a struct of this size by an instruction that is slower than a copy. */
extern const Event BLANK_EVENT;

static inline bool is_harm_to_player(const Event *event)
{
    return event->type == EVENT_HURT || ((event->type == EVENT_TRAP || event->type == EVENT_SUFFER) && !event->enemy);
}

/* Marks the monsters that it names which are on the player's side at this moment. */
void event_note_allies(const Game *game, Event *event);

static inline void game_tell(Game *game, Event event)
{
    if (game->has_sides)
        event_note_allies(game, &event);
    events_add(&game->events, &event);
}

/* Tells an event about an actor, where it stands. */
static inline void game_tell_of(Game *game, const Actor *actor, Event event)
{
    event.enemy = actor->id;
    event.kind = actor->kind;
    event.at = actor->at;
    event.unseen = !in_sight(game, actor->at);
    game_tell(game, event);
}
