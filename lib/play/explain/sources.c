#include "play/explain/sources.h"

#include "base/buffer.h"
#include "play/world/identify.h"

typedef struct {
    const Game *game;
    const Actor *actor;
    Contributions contributions;
} Gathering;

static void add_contribution(void *context, Catalog catalog, int entry, const Modifiers *modifiers)
{
    Gathering *gathering = context;
    Contributions *contributions = &gathering->contributions;
    const FigureSource source = {catalog, catalog == CATALOG_ITEMS ? item_apparent_kind(gathering->game, entry) : entry,
                                 is_player(gathering->actor) ? "player" : "monsters"};

    contributions->list = reallocate(contributions->list, ((size_t)contributions->count + 1) * sizeof(Contribution));
    contributions->list[contributions->count++] = (Contribution){source, *modifiers};
}

Contributions contributions_to(const Game *game, const Actor *actor, const Clash *clash)
{
    Gathering gathering = {game, actor, {0}};

    if (actor)
        modifiers_by_bearer(game, actor, clash, add_contribution, &gathering);
    return gathering.contributions;
}

FigureSource source_of_actor(const Actor *actor)
{
    return (FigureSource){CATALOG_ENEMIES, actor->kind, "player"};
}

FigureSource source_of_origin(Origin origin, const Actor *actor)
{
    const FigureSource named[] = {
        {CATALOG_AFFIXES, origin.affix, NULL},  {CATALOG_SKILLS, origin.skill, NULL},
        {CATALOG_MOVES, origin.move, NULL},     {CATALOG_ITEMS, origin.item, NULL},
        {CATALOG_EFFECTS, origin.effect, NULL}, {CATALOG_HAZARDS, origin.hazard, NULL},
        {CATALOG_TILES, origin.tile, NULL},
    };

    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].entry)
            return named[i];
    return actor ? source_of_actor(actor) : source_named(MEANS_NAMES[origin.by]);
}

FigureSource source_of_attack(const Blow *blow)
{
    if (blow->makeup.item)
        return (FigureSource){CATALOG_ITEMS, blow->makeup.item, NULL};
    return blow->makeup.of_step ? source_of_origin(blow->source, blow->attacker) : source_of_actor(blow->attacker);
}
