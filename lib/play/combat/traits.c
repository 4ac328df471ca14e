#include "play/combat/traits.h"

#include "model/formula.h"

enum { MOST_ATTRIBUTE = 100000, MAX_SOURCES = MAX_EFFECTS + MAX_PACK + 2 };

const TerrainKind *terrain_of(const Rules *rules, Tile tile)
{
    static const TerrainKind GROUND = {.time = TURN_COST};

    return tile == TILE_WATER ? &rules->terrain.water : tile == TILE_RUBBLE ? &rules->terrain.rubble : &GROUND;
}

int step_time(const Game *game, Point point)
{
    return terrain_of(game->rules, map_tile(&game->floor.map, point))->time + hazard_at(game, point)->time;
}

/* Lists all that modifies an actor. `armor` gets the part that each covers. */
static int list_sources(const Game *game, const Actor *actor, const Modifiers **sources, BodyPart *armor)
{
    const Rules *rules = game->rules;
    const Pack *pack = &game->run.player.pack;
    int count = 0;

    for (int i = 0; is_player(actor) && i < pack->stack_count; i++)
        if (pack->stacks[i].worn) {
            armor[count] = part_covered(rules->items[pack->stacks[i].kind].slot);
            sources[count++] = &rules->items[pack->stacks[i].kind].modifiers;
        }
    for (int i = 0; i < actor->effect_count; i++)
        sources[count++] = &rules->effects[actor->effects[i].kind].modifiers;
    sources[count++] = &rules->enemies[actor->kind].modifiers;
    sources[count++] = &terrain_of(rules, map_tile(&game->floor.map, actor->at))->modifiers;
    return count;
}

Modifiers modifiers_of(const Game *game, const Actor *actor, BodyPart part)
{
    if (!game->rules->modifiers_in_use)
        return (Modifiers){{0}, {0}};
    const Modifiers *sources[MAX_SOURCES];
    BodyPart armor[MAX_SOURCES] = {PART_NONE};
    const int count = list_sources(game, actor, sources, armor);
    Modifiers sum = {{0}, {0}};

    for (int i = 0; i < count; i++) {
        for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
            sum.traits[trait] +=
                trait != TRAIT_DEFENSE || !armor[i] || !part || armor[i] == part ? sources[i]->traits[trait] : 0;
        for (DamageType type = 0; type < DAMAGE_PURE; type++)
            sum.resist[type] += sources[i]->resist[type];
    }
    return sum;
}

int sum_trait(const Game *game, const Actor *actor, Trait trait)
{
    if (!is_player(actor) && !actor->effect_count && map_tile(&game->floor.map, actor->at) == TILE_GROUND)
        return game->rules->enemies[actor->kind].modifiers.traits[trait];
    const Modifiers *sources[MAX_SOURCES];
    BodyPart armor[MAX_SOURCES];
    int sum = 0;

    for (int i = list_sources(game, actor, sources, armor); i-- > 0;)
        sum += sources[i]->traits[trait];
    return sum;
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

    return radius ? (int)between(1, 2 * MAX_SIDE, radius + trait_of(game, &game->run.player.actor, TRAIT_SIGHT)) : 0;
}
