#include "play/tell.h"

#include "play/ai/sides.h"

const Event BLANK_EVENT = {0};

static bool names_an_ally(const Game *game, int id)
{
    const Actor *monster = id ? floor_find_enemy(&game->floor, id) : NULL;

    return monster && is_ally(game, monster);
}

void event_note_allies(const Game *game, Event *event)
{
    event->ally = names_an_ally(game, event->enemy);
    event->other_ally = names_an_ally(game, event->other);
}
