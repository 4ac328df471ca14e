#include "play/abilities/hooks.h"

#include "play/abilities/cast.h"
#include "play/combat/bearers.h"

/* A tile counts as a bearer of its own, but damage that spreads over a terrain must not set that terrain off again. */
static int bearer_of(const Game *game, Trigger trigger, const Situation *situation)
{
    if (situation->self)
        return situation->self->id;
    return trigger == ON_EXPOSED ? ABSENT : ABSENT - 1 - cell_of(game->floor.map.size, situation->point);
}

static Direction direction_in(const Situation *situation, Direction travel)
{
    if (!situation->self || !situation->target || point_equal(situation->self->at, situation->target->at))
        return travel;
    return direction_toward(situation->self->at, situation->target->at);
}

void hook_fire(Game *game, Trigger trigger, const Powers *powers, Origin source, const Situation *situation)
{
    const Slice steps = powers->hooks[trigger];
    Cover cover;

    if (!steps.count)
        return;
    Cast cast = {.situation = *situation,
                 .source = source,
                 .cover = &cover,
                 .item_place = ABSENT,
                 .is_hook = trigger != ON_SHATTER,
                 .revives = trigger == ON_DYING,
                 .after_kill = trigger == ON_KILL};
    Situation *own = &cast.situation;

    if (own->self && trigger != ON_SHATTER) {
        /* What strikes from a hook that has no other party falls on its bearer. */
        if (!own->target && trigger != ON_HURT && trigger != ON_DEATH && trigger != ON_LOW_HP && trigger != ON_DYING &&
            trigger != ON_PUSHED)
            own->target = own->self;
        own->point = (own->target && trigger != ON_DEATH ? own->target : own->self)->at;
    }
    cover_clear(&cover, own->point);
    cover.centre = own->self ? own->self->at : own->point;
    cover.direction = direction_in(own, own->travels ? own->travel : NO_DIRECTION);
    cover_tile(game, &cover, own->point);
    if (own->target)
        cover_target(game, &cover, own->target);
    cast_run(game, &cast, steps, (Link){steps.first + 1, bearer_of(game, trigger, own)});
}

static Origin source_of(const Bearer *bearer)
{
    switch (bearer->catalog) {
    case CATALOG_SKILLS:
        return (Origin){.by = BY_SKILL, .skill = bearer->entry};
    case CATALOG_ITEMS:
        return (Origin){.by = BY_ITEM, .item = bearer->entry};
    case CATALOG_AFFIXES:
        return (Origin){.by = BY_ITEM, .affix = bearer->entry};
    case CATALOG_EFFECTS:
        return (Origin){.by = BY_EFFECT, .effect = bearer->entry};
    default:
        return (Origin){.by = BY_NATURE};
    }
}

void hooks_fire_all(Game *game, Trigger trigger, const Situation *situation)
{
    Bearer bearers[MAX_BEARERS];
    Situation own = *situation;

    for (int i = 0, count = list_bearers(game, situation->self, trigger, bearers); i < count; i++) {
        own.row = bearers[i].row;
        hook_fire(game, trigger, bearers[i].powers, source_of(&bearers[i]), &own);
    }
}

void steps_take_for(Game *game, Slice steps, const Actor *bearer, const Actor *target)
{
    const Powers powers = {.hooks[ON_TURN] = steps};

    hook_fire(game, ON_TURN, &powers, (Origin){.by = BY_NATURE}, &(Situation){.self = bearer, .target = target});
}
