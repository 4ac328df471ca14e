#include "play/combat/traits.h"

#include "model/formula.h"
#include "play/abilities/situation.h"
#include "play/combat/bearers.h"

enum { MOST_ATTRIBUTE = 100000 };

static const Clash NO_CLASH = {0};

/* Whose figures are being summed. */
typedef struct {
    const Game *game;
    const Actor *actor;
    const Clash *clash;
} Holder;

/* What such conditions ask about is judged without bonuses, or two could wait on each other for ever. */
static bool hold_plainly(const Game *game, Slice conditions, const Situation *situation)
{
    if (game->stage->weighing)
        return false;
    game->stage->weighing = true;
    const bool hold = conditions_hold(game, conditions, situation, subject_of(situation->self, situation->point));

    game->stage->weighing = false;
    return hold;
}

static bool bonus_holds(const Holder *holder, const Bonus *bonus, int row)
{
    const Situation situation = {.self = holder->actor,
                                 .target = holder->clash->other,
                                 .point = holder->actor->at,
                                 .row = row,
                                 .source = holder->clash->source,
                                 .types = holder->clash->types};

    return hold_plainly(holder->game, bonus->only_if, &situation);
}

static bool adds_defense(const Clash *clash, BodyPart armor)
{
    return !armor || !clash->part || armor == clash->part;
}

static Bearer bearer_of_ground(const Terrain *terrain)
{
    return (Bearer){.modifiers = &terrain->ground.modifiers, .powers = &terrain->powers, .times = 1};
}

bool terrain_touches_with(const Game *game, const Actor *actor, unsigned flags, const Terrain *terrain)
{
    if (flags & bit(FLAG_FLOATS) && !terrain_is(terrain, TERRAIN_TALL))
        return false;
    return !terrain->spares.count ||
           !hold_plainly(game, terrain->spares, &(Situation){.self = actor, .point = actor->at});
}

/* The flags that the ground gives have no say in whether it touches that ground. */
static bool touches_own_ground(const Game *game, const Actor *actor, const Terrain *terrain)
{
    const unsigned givers = game->rules->content.flag_givers[FLAG_FLOATS] & ~(unsigned)GIVER_GROUND;

    return terrain_touches_with(game, actor, givers ? sum_flags(game, actor, bit(FLAG_FLOATS), givers) : 0, terrain);
}

typedef struct {
    Holder holder;
    Modifiers sum;
} WholeSum;

static void add_modifiers(Modifiers *restrict sum, const Modifiers *restrict more, int times, bool with_defense)
{
    for (int i = 0; i < times; i++) {
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            sum->traits[trait] += more->traits[trait];
        for (int type = 0; type < DAMAGE_TYPE_COUNT; type++)
            sum->resist[type] += more->resist[type];
    }
    if (!with_defense)
        sum->traits[TRAIT_DEFENSE] -= times * more->traits[TRAIT_DEFENSE];
    sum->flags |= more->flags;
}

INLINED void add_whole(void *context, Bearer bearer)
{
    WholeSum *whole = context;
    const bool with_defense = adds_defense(whole->holder.clash, bearer.armor);

    add_modifiers(&whole->sum, bearer.modifiers, bearer.times, with_defense);
    FOR_EACH_IN (place, bearer.powers->bonuses) {
        const Bonus *bonus = &whole->holder.game->rules->bonuses[place];
        if (bonus_holds(&whole->holder, bonus, bearer.row))
            add_modifiers(&whole->sum, &bonus->modifiers, 1, with_defense);
    }
}

Modifiers modifiers_against(const Game *game, const Actor *actor, const Clash *clash)
{
    const unsigned givers = game->rules->content.modifier_givers;
    const Terrain *terrain = ground_at(game, actor->at);
    WholeSum whole = {.holder = {game, actor, clash}};

    if (givers)
        visit_bearers(game, actor, givers, add_whole, &whole);
    if (givers & GIVER_GROUND && terrain_touches_with(game, actor, whole.sum.flags, terrain))
        add_whole(&whole, bearer_of_ground(terrain));
    whole.sum.resist[DAMAGE_PURE] = 0;
    return whole.sum;
}

typedef struct {
    Holder holder;
    unsigned flags;
    ModifiersVisitor *visit;
    void *context;
} Itemizer;

static void itemize(void *context, Bearer bearer)
{
    Itemizer *itemizer = context;
    WholeSum own = {.holder = itemizer->holder};

    add_whole(&own, bearer);
    itemizer->flags |= own.sum.flags;
    itemizer->visit(itemizer->context, bearer.catalog, bearer.entry, &own.sum);
}

void modifiers_by_bearer(const Game *game, const Actor *actor, const Clash *clash, ModifiersVisitor *visit,
                         void *context)
{
    const unsigned givers = game->rules->content.modifier_givers;
    const Terrain *terrain = ground_at(game, actor->at);
    Itemizer itemizer = {{game, actor, clash}, 0, visit, context};
    Bearer ground = bearer_of_ground(terrain);

    ground.catalog = CATALOG_TILES;
    ground.entry = terrain->entry;
    visit_bearers(game, actor, givers, itemize, &itemizer);
    if (givers & GIVER_GROUND && terrain_touches_with(game, actor, itemizer.flags, terrain))
        itemize(&itemizer, ground);
}

typedef struct {
    Holder holder;
    unsigned wanted, found;
    bool by_bonuses;
} FlagSum;

static void add_flags_of_bonuses(FlagSum *flags, Slice bonuses, int row)
{
    FOR_EACH_IN (place, bonuses) {
        const Bonus *bonus = &flags->holder.game->rules->bonuses[place];
        if (bonus->modifiers.flags & flags->wanted & ~flags->found && bonus_holds(&flags->holder, bonus, row))
            flags->found |= bonus->modifiers.flags;
    }
}

INLINED void add_flags(void *context, Bearer bearer)
{
    FlagSum *flags = context;

    flags->found |= bearer.modifiers->flags;
    if (flags->by_bonuses && bearer.powers->bonuses.count)
        add_flags_of_bonuses(flags, bearer.powers->bonuses, bearer.row);
}

unsigned sum_flags(const Game *game, const Actor *actor, unsigned wanted, unsigned givers)
{
    FlagSum flags = {{game, actor, &NO_CLASH}, wanted, 0, game->rules->content.bonus_flags & wanted};

    visit_bearers(game, actor, givers, add_flags, &flags);
    if (givers & GIVER_GROUND) {
        const Terrain *terrain = ground_at(game, actor->at);
        const bool may_give = terrain->ground.modifiers.flags & wanted || terrain->powers.bonuses.count;
        if (may_give && touches_own_ground(game, actor, terrain))
            add_flags(&flags, bearer_of_ground(terrain));
    }
    return flags.found & wanted;
}

typedef struct {
    const Holder *holder; /* NULL where no bonus gives the trait */
    Trait trait;
    int sum;
} TraitSum;

static int trait_of_bonuses(const Holder *holder, Trait trait, Slice bonuses, int row)
{
    int sum = 0;

    FOR_EACH_IN (place, bonuses) {
        const Bonus *bonus = &holder->game->rules->bonuses[place];
        if (bonus->modifiers.traits[trait] && bonus_holds(holder, bonus, row))
            sum += bonus->modifiers.traits[trait];
    }
    return sum;
}

INLINED void add_trait(void *context, Bearer bearer)
{
    TraitSum *one = context;

    if (one->holder && one->trait == TRAIT_DEFENSE && !adds_defense(one->holder->clash, bearer.armor))
        return;
    one->sum += bearer.times * bearer.modifiers->traits[one->trait];
    if (one->holder && bearer.powers->bonuses.count)
        one->sum += trait_of_bonuses(one->holder, one->trait, bearer.powers->bonuses, bearer.row);
}

INLINED int walk_for_trait(const Game *game, const Actor *actor, unsigned givers, TraitSum one)
{
    visit_bearers(game, actor, givers, add_trait, &one);
    if (givers & GIVER_GROUND) {
        const Terrain *terrain = ground_at(game, actor->at);
        const bool may_give =
            terrain->ground.modifiers.traits[one.trait] || (one.holder && terrain->powers.bonuses.count);
        if (may_give && touches_own_ground(game, actor, terrain))
            add_trait(&one, bearer_of_ground(terrain));
    }
    return one.sum;
}

int sum_trait_against(const Game *game, const Actor *actor, const Clash *clash, Trait trait)
{
    return walk_for_trait(game, actor, game->rules->content.trait_givers[trait],
                          (TraitSum){&(Holder){game, actor, clash}, trait, 0});
}

int sum_trait(const Game *game, const Actor *actor, Trait trait, unsigned givers)
{
    if (givers & GIVER_BONUS)
        return sum_trait_against(game, actor, &NO_CLASH, trait);
    return walk_for_trait(game, actor, givers, (TraitSum){NULL, trait, 0});
}

int step_time(const Game *game, const Actor *actor, Point point)
{
    const Terrain *terrain = ground_at(game, point);
    const bool slowed = terrain->ground.time != TURN_COST && terrain_touches(game, actor, terrain);

    return (slowed ? terrain->ground.time : TURN_COST) + hazard_at(game, point)->time;
}

int rank_of(const Game *game, const Actor *actor)
{
    const int levels = game->rules->damage.levels_a_rank;

    if (!is_player(actor))
        return game->rules->enemies[actor->kind].rank;
    return levels ? (int)at_most(MOST_ATTRIBUTE, game->run.player.level / levels) : 0;
}

static int bounded(const Formula *formula, Amount depth)
{
    return (int)at_most(MOST_ATTRIBUTE, formula_at(formula, (int)at_most(MAX_FLOOR, depth), NULL));
}

int attribute(const Game *game, const Formula *formula)
{
    return bounded(formula, game->run.player.level);
}

int practice_with(const Game *game, int weapon)
{
    const AttributeRules *rules = &game->rules->attributes;
    int level = 0;

    while (level < rules->most_practice &&
           (Amount)(level + 1) * (level + 1) * rules->practice_uses <= game->run.player.uses[weapon])
        level++;
    return level;
}

int accuracy_of(const Game *game, const Actor *actor)
{
    const Rules *rules = game->rules;
    const int own = is_player(actor) ? rules->hits.accuracy + attribute(game, &rules->attributes.perception)
                                     : bounded(&rules->hits.enemy_accuracy, game->floor.number);

    return own + trait_of(game, actor, TRAIT_ACCURACY);
}

int dodge_of(const Game *game, const Actor *actor)
{
    const Rules *rules = game->rules;
    const int own = is_player(actor) ? attribute(game, &rules->attributes.dexterity)
                                     : bounded(&rules->hits.enemy_dodge, game->floor.number);

    return own + trait_of(game, actor, TRAIT_DODGE);
}

static int radius_by_traits(const Game *game)
{
    const int radius = game->rules->floors.sight;

    if (has_flag(game, &game->run.player.actor, FLAG_BLIND))
        return 1;
    return radius ? (int)between(1, 2 * MAX_SIDE, radius + trait_of(game, &game->run.player.actor, TRAIT_SIGHT)) : 0;
}

int sight_radius(const Game *game)
{
    const bool was_measuring = game->stage->measuring_sight;

    game->stage->measuring_sight = true;
    const int radius = radius_by_traits(game);

    game->stage->measuring_sight = was_measuring;
    return radius;
}
