#include "play/combat/bearers.h"

typedef struct {
    Trigger trigger;
    Bearer *bearers;
    int count;
} Listing;

INLINED void list_if_hooked(void *context, Bearer bearer)
{
    Listing *listing = context;

    if (bearer.powers->hooks[listing->trigger].count)
        listing->bearers[listing->count++] = bearer;
}

int list_bearers(const Game *game, const Actor *actor, Trigger trigger, Bearer *bearers)
{
    Listing listing = {trigger, bearers, 0};

    visit_bearers(game, actor, game->rules->content.trigger_givers[trigger], list_if_hooked, &listing);
    return listing.count;
}
