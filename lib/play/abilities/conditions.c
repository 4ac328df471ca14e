#include "model/pack.h"
#include "play/abilities/ability.h"
#include "play/abilities/situation.h"
#include "play/ai/senses.h"
#include "play/ai/sides.h"
#include "play/combat/traits.h"

static bool is_same(const Actor *a, const Actor *b)
{
    return a && b && a->id == b->id;
}

/* Of self and the target, the one that the subject is not. */
static const Actor *other_party(const Situation *situation, const Actor *subject)
{
    return is_same(subject, situation->self) ? situation->target : situation->self;
}

static bool counts_as_near(const Game *game, const Actor *actor, const Actor *other, Side side)
{
    return other && !is_same(other, actor) && !has_flag(game, other, FLAG_INERT) &&
           is_on_side(game, actor, other, side) && actor_sees(game, actor, other);
}

static bool has_others_near(const Game *game, const Actor *actor, const Condition *condition)
{
    const Actor *player = &game->run.player.actor;
    const int radius = condition->number;
    int missing = condition->at_least;

    /* Whichever is the shorter list: the actors, or the tiles. */
    if (game->floor.enemy_count > 4 * radius * (radius + 1)) {
        FOR_EACH_WITHIN (point, actor->at, radius)
            missing -= counts_as_near(game, actor, actor_at(game, point), condition->side);
        return missing <= 0;
    }
    missing -= distance(actor->at, player->at) <= radius && counts_as_near(game, actor, player, condition->side);
    for (const Actor *other = game->floor.enemies, *end = other + game->floor.enemy_count; other < end && missing > 0;
         other++)
        missing -= distance(actor->at, other->at) <= radius && counts_as_near(game, actor, other, condition->side) &&
                   other == actor_at(game, other->at);
    return missing <= 0;
}

static bool is_alone(const Game *game, const Actor *actor)
{
    for (int i = 0; i < game->floor.enemy_count; i++) {
        const Actor *other = &game->floor.enemies[i];
        if (other->hp > 0 && !is_same(other, actor) && is_threat(game, other))
            return false;
    }
    return !game->threats_left_out;
}

static bool has_stacks(const Actor *actor, int effect, int stacks)
{
    const int held = effect_of_kind(actor, effect);

    return held >= 0 && at_least(1, actor->effects[held].amount) >= stacks;
}

static bool wears(const Pack *pack, int kind)
{
    for (int i = 0; i < pack->stack_count; i++)
        if (pack->stacks[i].kind == kind && pack->stacks[i].worn)
            return true;
    return false;
}

static bool is_unaware(const Game *game, const Situation *situation, const Actor *actor)
{
    return (situation->surprised && is_same(actor, situation->target)) || actor_is_unaware(game, actor);
}

/* Asked of self with no `who`, it holds if it befell anyone. */
static bool has_outcome(const Condition *condition, const Situation *situation, const Actor *actor, Outcome outcome)
{
    if (situation->outcomes & bit((int)outcome) ||
        (situation->in_chain && actor->outcomes & outcome_bit(situation->link, outcome)))
        return true;
    return !condition->who && is_same(actor, situation->self) && situation->any_outcomes & bit((int)outcome);
}

static bool holds_of_actor(const Game *game, const Condition *condition, const Situation *situation, const Actor *actor)
{
    const EnemyKind *kind = &game->rules->enemies[actor->kind];
    const Actor *other = other_party(situation, actor);

    /* clang-format off */
    switch (condition->kind) {
    case IF_HP_BELOW:   return actor->hp * 100 < actor->max_hp * condition->number;
    case IF_HAS:        return has_stacks(actor, condition->entry, condition->at_least);
    case IF_IS:         return (flags_among(game, actor, condition->mask) | (actor->mind == MIND_SLEEP ? bit(FLAG_ASLEEP) : 0)) & condition->mask;
    case IF_KIND:       return actor->kind == condition->entry;
    case IF_FACTION:    return kind->faction == condition->entry;
    case IF_PLAYER:     return is_player(actor);
    case IF_FOE:        return are_foes(game, situation->self ? situation->self : &game->run.player.actor, actor);
    case IF_BOSS:       return kind->boss;
    case IF_SUMMONED:   return actor->summoned;
    case IF_UNAWARE:    return is_unaware(game, situation, actor);
    case IF_FLEEING:    return actor->mind == MIND_FLEE;
    case IF_ANNOUNCING: return actor->move;
    case IF_COUNTER:    return actor->counters[condition->entry] >= condition->at_least;
    case IF_HOLDS_LOOT: return actor->stolen_gold || actor->stolen_count;
    case IF_SEES:       return other && actor_sees(game, actor, other);
    case IF_FACES:      return other && actor_faces(game, actor, other->at);
    case IF_NEAR:       return has_others_near(game, actor, condition);
    case IF_HIT:        return has_outcome(condition, situation, actor, OUTCOME_HIT);
    case IF_KILLED:     return actor->hp == 0 || has_outcome(condition, situation, actor, OUTCOME_KILLED);
    case IF_MOVED:      return has_outcome(condition, situation, actor, OUTCOME_MOVED);
    case IF_COLLIDED:   return has_outcome(condition, situation, actor, OUTCOME_COLLIDED);
    default:            return false;
    }
    /* clang-format on */
}

static bool holds(const Game *game, const Condition *condition, const Situation *situation, Subject subject);

static bool any_holds(const Game *game, Slice conditions, const Situation *situation, Subject subject)
{
    FOR_EACH_IN (place, conditions)
        if (holds(game, condition_at(game->rules, place), situation, subject))
            return true;
    return false;
}

static bool holds_unnegated(const Game *game, const Condition *condition, const Situation *situation, Subject subject)
{
    const Player *player = &game->run.player;
    const Point from = subject_of(situation->self, situation->point).at;
    const Subject target = subject_of(situation->target, situation->point);

    /* clang-format off */
    switch (condition->kind) {
    case IF_LEVEL:    return player->level >= condition->number;
    case IF_GOLD:     return player->gold >= condition->number;
    case IF_MP:       return player->mp >= condition->number;
    case IF_KIT:      return game->run.kit == condition->entry;
    case IF_CARRIES:  return pack_count(&player->pack, condition->entry) >= condition->at_least;
    case IF_WEARS:    return wears(&player->pack, condition->entry);
    case IF_KNOWS:    return skill_of_kind(player, condition->entry) >= 0;
    case IF_ON:       return (char)map_tile(&game->floor.map, subject.at) == game->rules->tiles[condition->entry].glyph;
    case IF_IN:       return hazard_at(game, subject.at) == &game->rules->hazards[condition->entry];
    case IF_SAFE:     return in_start_room(&game->floor, subject.at);
    case IF_EMPTY:    return !actor_at(game, subject.at);
    case IF_WITHIN:   return target.actor && distance(from, target.at) <= condition->number;
    case IF_LINED_UP: return target.actor && (from.x == target.at.x || from.y == target.at.y);
    case IF_ALONE:    return is_alone(game, subject.actor);
    case IF_BY:       return condition->mask & means_bit(situation->source.by);
    case IF_TYPE:     return condition->mask & situation->types;
    case IF_CRITICAL: return situation->critical;
    case IF_AMOUNT:   return situation->amount >= condition->number;
    case IF_DEPTH:    return game->floor.number >= condition->number;
    case IF_EVERY:    return game->run.turn % condition->number == 0;
    case IF_FROM_SKILL:  return situation->source.skill == condition->entry;
    case IF_FROM_MOVE:   return situation->source.move == condition->entry;
    case IF_FROM_ITEM:   return situation->source.item == condition->entry;
    case IF_FROM_EFFECT: return situation->source.effect == condition->entry;
    case IF_ANY:      return any_holds(game, condition->any, situation, subject);
    default:          return subject.actor && holds_of_actor(game, condition, situation, subject.actor);
    }
    /* clang-format on */
}

static bool holds(const Game *game, const Condition *condition, const Situation *situation, Subject subject)
{
    return holds_unnegated(game, condition, situation, situation_subject(game, situation, condition->who, subject)) !=
           condition->negated;
}

bool conditions_hold(const Game *game, Slice conditions, const Situation *situation, Subject subject)
{
    FOR_EACH_IN (place, conditions)
        if (!holds(game, condition_at(game->rules, place), situation, subject))
            return false;
    return true;
}
