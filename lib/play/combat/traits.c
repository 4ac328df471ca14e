#include "play/combat/traits.h"

#include "model/formula.h"
#include "play/abilities/situation.h"
#include "play/combat/bearers.h"

enum { MOST_ATTRIBUTE = 100000 };

/* A bearer's figures, being summed. */
typedef struct {
    const Game *game;
    const Actor *actor;
    const Clash *clash;
    Modifiers sum;
} Summing;

static void add_once(Modifiers *restrict sum, const Modifiers *restrict more)
{
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        sum->traits[trait] += more->traits[trait];
    for (int type = 0; type < DAMAGE_TYPE_COUNT; type++)
        sum->resist[type] += more->resist[type];
    sum->flags |= more->flags;
}

static void add_modifiers(Summing *summing, const Modifiers *more, const Bearer *bearer)
{
    Modifiers *sum = &summing->sum;
    const int defense = sum->traits[TRAIT_DEFENSE];

    for (int i = 0; i < bearer->times; i++)
        add_once(sum, more);
    if (bearer->armor && summing->clash->part && bearer->armor != summing->clash->part)
        sum->traits[TRAIT_DEFENSE] = defense;
}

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

static void add_bearer(Summing *summing, const Bearer *bearer)
{
    const Game *game = summing->game;

    add_modifiers(summing, bearer->modifiers, bearer);
    FOR_EACH_IN (place, bearer->powers->bonuses) {
        const Bonus *bonus = &game->rules->bonuses[place];
        const Situation situation = {.self = summing->actor,
                                     .target = summing->clash->other,
                                     .point = summing->actor->at,
                                     .row = bearer->row,
                                     .source = summing->clash->source,
                                     .types = summing->clash->types};
        if (hold_plainly(game, bonus->only_if, &situation))
            add_modifiers(summing, &bonus->modifiers, bearer);
    }
}

bool terrain_touches_with(const Game *game, const Actor *actor, unsigned flags, const Terrain *terrain)
{
    if (flags & bit(FLAG_FLOATS) && !terrain_is(terrain, TERRAIN_TALL))
        return false;
    return !terrain->spares.count ||
           !hold_plainly(game, terrain->spares, &(Situation){.self = actor, .point = actor->at});
}

Modifiers modifiers_against(const Game *game, const Actor *actor, const Clash *clash)
{
    Summing summing = {.game = game, .actor = actor, .clash = clash};
    Bearer bearers[MAX_BEARERS];

    if (!game->rules->content.modifiers_in_use)
        return summing.sum;
    const Terrain *terrain = ground_at(game, actor->at);

    for (int i = 0, count = list_bearers(game, actor, false, bearers); i < count; i++)
        add_bearer(&summing, &bearers[i]);
    if (terrain_touches_with(game, actor, summing.sum.flags, terrain))
        add_bearer(&summing,
                   &(Bearer){.modifiers = &terrain->ground.modifiers, .powers = &terrain->powers, .times = 1});
    summing.sum.resist[DAMAGE_PURE] = 0;
    return summing.sum;
}

/* It is asked several times in every turn, so plain rules skip the list of bearers. */
int sum_trait(const Game *game, const Actor *actor, Trait trait)
{
    const Rules *rules = game->rules;
    const Pack *pack = &game->run.player.pack;

    if (!rules->content.traits_are_plain)
        return modifiers_of(game, actor, PART_NONE).traits[trait];
    int sum = ground_at(game, actor->at)->ground.modifiers.traits[trait];

    for (int i = 0; i < actor->effect_count; i++)
        sum += rules->effects[actor->effects[i].kind].modifiers.traits[trait];
    if (!is_player(actor))
        return sum + rules->monsters.modifiers.traits[trait] + rules->enemies[actor->kind].modifiers.traits[trait];
    for (const Stack *stack = pack->stacks; stack < pack->stacks + pack->stack_count; stack++)
        sum += stack->worn ? rules->items[stack->kind].modifiers.traits[trait] : 0;
    return sum + rules->player.modifiers.traits[trait];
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
    if (!formula->base && !formula->per_floor && !formula->plus_per_floor)
        return 0;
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

int sight_radius(const Game *game)
{
    const int radius = game->rules->floors.sight;

    if (has_flag(game, &game->run.player.actor, FLAG_BLIND))
        return 1;
    return radius ? (int)between(1, 2 * MAX_SIDE, radius + trait_of(game, &game->run.player.actor, TRAIT_SIGHT)) : 0;
}
