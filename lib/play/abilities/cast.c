#include "play/abilities/cast.h"

#include "play/abilities/ability.h"
#include "play/abilities/cost.h"
#include "play/combat/forced.h"
#include "play/world/terrain.h"

#define AS_FUNCTION(symbol, name, function, ...) function,

static StepFunction *const FUNCTIONS[] = {STEPS(AS_FUNCTION)};

static void clear_outcomes(Game *game, const Actor *actor, int link)
{
    if (actor)
        actor_of(game, actor)->outcomes &= outcome_bit(link, 0) - 1;
}

/* Nothing passes between the player in the start room and a monster outside it. */
static bool is_out_of_bounds(const Game *game, const Actor *user, const Actor *subject)
{
    return user && is_player(user) != is_player(subject) && player_is_safe(game);
}

/* If it has, that is told, once for an action. */
static bool has_met_limit(Game *game, const Cast *cast, int count, int limit)
{
    if (count < limit)
        return false;
    const Point at = subject_of(cast->situation.self, cast->situation.point).at;
    const bool seen = in_sight(game, at);
    bool *told = seen ? &game->chain.cut_seen : &game->chain.cut_unseen;

    if (!*told && game->run.mode == MODE_PLAY)
        game_tell(game, (Event){.type = EVENT_CUT_SHORT, .amount = limit, .at = at, .unseen = !seen});
    *told = true;
    return true;
}

/* Takes steps with the cast narrowed to one subject. */
static void cast_on(Game *game, Cast *cast, Slice steps, Subject subject)
{
    Cover cover;
    Cast narrow = *cast;

    if (!steps.count)
        return;
    cover_clear(&cover, cast->cover->centre);
    cover.direction = cast->cover->direction;
    cover.end = cast->cover->end;
    cover_tile(game, &cover, subject.at);
    if (subject.actor)
        cover_target(game, &cover, subject.actor);
    narrow.cover = &cover;
    narrow.situation.target = subject.actor;
    cast_steps(game, &narrow, steps);
    cast->situation.amount = narrow.situation.amount;
    cast->situation.any_outcomes = narrow.situation.any_outcomes;
}

/* Steps that follow from one taken on the user, or on whoever set off a tile's hook, keep the cast's own tiles. */
static void cast_inner(Game *game, Cast *cast, Slice steps, Subject subject)
{
    const Actor *user = cast->situation.self || !cast->is_hook ? cast->situation.self : cast->situation.target;

    if (subject.actor && subject.actor == user)
        cast_steps(game, cast, steps);
    else
        cast_on(game, cast, steps, subject);
}

static bool roll_chance(Game *game, const Step *step, int row)
{
    if (step->kind == STEP_EFFECT)
        return roll_unless_forced(game, NULL, "effect", step->chance[row], FORCED_EFFECT);
    return random_percent(&game->run.combat, step->chance[row]);
}

static void try_step(Game *game, Cast *cast, const Step *step, Subject subject)
{
    if (game->run.mode != MODE_PLAY || has_met_limit(game, cast, game->chain.steps_taken, MAX_CHAIN_STEPS))
        return;
    if (conditions_hold(game, step->only_if, &cast->situation, subject) && roll_chance(game, step, cast->situation.row))
        FUNCTIONS[step->kind](game, cast, step, subject);
    else if (step->otherwise.count)
        cast_inner(game, cast, step->otherwise, subject);
}

static void try_on_actor(Game *game, Cast *cast, const Step *step, const Actor *actor)
{
    const bool revived = cast->revives && actor == cast->situation.self && step_traits(step->kind) & PERSONAL;

    if (!actor || (actor->hp == 0 && !revived && !(step_traits(step->kind) & TO_THE_DEAD)) ||
        is_out_of_bounds(game, cast->situation.self, actor))
        return;
    game->chain.steps_taken++;
    const bool was_alive = actor->hp > 0;

    try_step(game, cast, step, (Subject){actor, actor->at});
    if (was_alive && actor->hp == 0)
        cast_note(game, cast, actor, OUTCOME_KILLED);
}

static void try_on_target(Game *game, Cast *cast, const Step *step, int index)
{
    cast->situation.target = covered_actor(game, cast->cover, index);
    try_on_actor(game, cast, step, cast->situation.target);
}

static int compare_places(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* How far it lies along the way that the step moves it, from 0 to twice the side of the largest map. */
static int gap_in_file(const Cover *cover, const Step *step, Point at)
{
    if (step_direction(step) == NO_DIRECTION)
        return distance(cover->centre, at);
    const Point way = point_step((Point){0, 0}, step_direction(step), 1);

    return MAX_SIDE + way.x * at.x + way.y * at.y;
}

/* A push takes the farthest first and a pull the nearest, so that a file of monsters moves as one. */
static void try_in_file(Game *game, Cast *cast, const Step *step)
{
    enum { PLACES = 2 * MAX_ENEMIES };
    const Cover *cover = cast->cover;
    int order[MAX_ENEMIES + 1];

    for (int i = 0; i < cover->target_count; i++) {
        const int gap = gap_in_file(cover, step, covered_actor(game, cover, i)->at);
        order[i] = (step->kind == STEP_PUSH ? 2 * MAX_SIDE - gap : gap) * PLACES + i;
    }
    qsort(order, (size_t)cover->target_count, sizeof order[0], compare_places);
    for (int i = 0; i < cover->target_count; i++)
        try_on_target(game, cast, step, order[i] % PLACES);
}

static void try_on_targets(Game *game, Cast *cast, const Step *step)
{
    const Actor *first = cast->situation.target;

    if (step->kind == STEP_PUSH || step->kind == STEP_PULL)
        try_in_file(game, cast, step);
    else
        for (int i = 0; i < cast->cover->target_count; i++)
            try_on_target(game, cast, step, i);
    cast->situation.target = first;
}

static void try_on_tiles(Game *game, Cast *cast, const Step *step)
{
    enum { TILES_A_STEP = 16 };
    const int count = covered_count(game, cast->cover);

    game->chain.steps_taken += 1 + count / TILES_A_STEP;
    for (int i = 0; i < count; i++) {
        const Point point = covered_point(game, cast->cover, i);
        try_step(game, cast, step, (Subject){actor_at(game, point), point});
    }
}

static void expose_ground(Game *game, const Cover *cover, unsigned types)
{
    const int count = cover->picks ? cover->target_count : covered_count(game, cover);

    for (int i = 0; i < count; i++)
        terrain_expose(game, cover->picks ? covered_actor(game, cover, i)->at : covered_point(game, cover, i), types);
}

static Who who_of(const Cast *cast, const Step *step)
{
    const Actor *self = cast->situation.self;
    const StepSetting setting = {self && is_player(self), self && cast->is_hook, cast->after_kill};

    return step->who ? step->who : step_default_who(step->kind, setting);
}

static void take_step(Game *game, Cast *cast, const Step *step)
{
    const unsigned traits = step_traits(step->kind);
    const Who who = who_of(cast, step);
    const Subject named = situation_subject(game, &cast->situation, who, (Subject){0});

    if (traits & TO_TILES && !step->who) {
        try_on_tiles(game, cast, step);
    } else if (who == WHO_TARGET && (cast->cover->target_count || step->kind != STEP_SUMMON)) {
        if (game->rules->content.terrain_reacts && step_damage_types(step) &&
            conditions_hold(game, step->only_if, &cast->situation, named))
            expose_ground(game, cast->cover, step_damage_types(step));
        try_on_targets(game, cast, step);
    } else if (traits & (ONCE | TO_TILES) || (!named.actor && step->kind == STEP_SUMMON)) {
        game->chain.steps_taken++;
        try_step(game, cast, step, named);
    } else {
        try_on_actor(game, cast, step, named.actor);
    }
}

void cast_steps(Game *game, Cast *cast, Slice steps)
{
    FOR_EACH_IN (place, steps) {
        const Step *step = step_at(game->rules, place);
        if (!game->chain.arriving || step_traits(step->kind) & PERSONAL)
            take_step(game, cast, step);
    }
}

static bool is_running(const Chain *chain, Link link)
{
    if (!link.first_step)
        return false;
    for (int i = 0; i < chain->depth; i++)
        if (chain->links[i].first_step == link.first_step && chain->links[i].bearer == link.bearer)
            return true;
    return false;
}

void cast_run(Game *game, Cast *cast, Slice steps, Link link)
{
    Chain *chain = &game->chain;

    if (is_running(chain, link) || has_met_limit(game, cast, chain->depth, MAX_CHAIN_DEPTH))
        return;
    cast->situation.link = chain->depth;
    cast->situation.in_chain = true;
    clear_outcomes(game, cast->situation.self, chain->depth);
    clear_outcomes(game, &game->run.player.actor, chain->depth);
    for (int i = 0; i < cast->cover->target_count; i++)
        clear_outcomes(game, covered_actor(game, cast->cover, i), chain->depth);
    chain->links[chain->depth++] = link;
    cast_steps(game, cast, steps);
    if (--chain->depth == 0)
        terrain_forget_exposure(game);
}

void step_do(Game *game, Cast *cast, const Step *step, Subject subject)
{
    cast_inner(game, cast, step->steps, subject);
}

void step_each_tile(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const bool is_target = subject.actor && cover_has_target(game, cast->cover, subject.actor);

    cast_on(game, cast, step->steps, (Subject){is_target ? subject.actor : NULL, subject.at});
}

void step_pay(Game *game, Cast *cast, const Step *step, Subject subject)
{
    Price price = {0};
    const bool can_pay = costs_check(game, subject.actor, step->cost, cast->situation.row, &price) == ACCEPTED;

    if (can_pay)
        costs_pay(game, subject.actor, step->cost, cast->situation.row, price);
    if (can_pay && is_player(subject.actor))
        costs_tell(game, step->cost, cast->situation.row);
    cast_inner(game, cast, can_pay ? step->steps : step->otherwise, subject);
}

void step_roll(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Amount score = cast_amount(game, cast, &step->amount, subject);

    cast_inner(game, cast, score > cast_amount(game, cast, &step->against, subject) ? step->steps : step->otherwise,
               subject);
}

/* It is a link of the chain, but shares what has befallen each actor with the steps round it. */
static void cast_in_area(Game *game, Cast *outer, Cast *inner, Slice steps)
{
    Chain *chain = &game->chain;

    if (has_met_limit(game, outer, chain->depth, MAX_CHAIN_DEPTH))
        return;
    for (int i = 0; i < inner->cover->target_count; i++) {
        const Actor *target = covered_actor(game, inner->cover, i);
        if (target != outer->situation.self && !cover_has_target(game, outer->cover, target))
            clear_outcomes(game, target, outer->situation.link);
    }
    chain->links[chain->depth++] = (Link){0};
    cast_steps(game, inner, steps);
    chain->depth--;
    outer->situation.any_outcomes = inner->situation.any_outcomes;
}

/* Without an area it only groups steps, which is how a lowered list takes in an entry's own. */
void step_area(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Actor *user = cast->situation.self;
    const Point aim = step->who ? subject.at : cast->situation.point;
    Cast inner = *cast;
    Cover cover;

    if (!step->area.count) {
        cast_steps(game, cast, step->steps);
        return;
    }
    const Area *area = &game->rules->areas[step->area.first];
    const Point from = user && !(step->who && area->kind == AREA_BURST) ? user->at : aim;
    const Reach reach = {area, area->size[cast->situation.row], user, (Side)step->choice, from, false, false};

    cover_clear(&cover, from);
    cover.lists_all = true;
    cover_area(
        game, &reach,
        (Aim){cast->cover->direction == NO_DIRECTION ? facing_of(game, user) : cast->cover->direction, true, aim},
        &cover);
    cover_roll(game, &reach, &cover);
    inner.cover = &cover;
    inner.situation.point = cover.end;
    inner.situation.target = cover.target_count ? covered_actor(game, &cover, 0) : NULL;
    inner.is_hook = inner.after_kill = false;
    cast_in_area(game, cast, &inner, step->steps);
}

void step_cast(Game *game, Cast *cast, const Step *step, Subject subject)
{
    const Point aim = step->who ? subject.at : cast->situation.point;
    Origin source = cast->source;

    source.move = step->entry;
    if (cast->situation.self && !is_player(cast->situation.self))
        game_tell_of(game, cast->situation.self, (Event){.type = EVENT_UNLEASH, .move = step->entry});
    ability_unleash(game, cast->situation.self, ability_at(game->rules, game->rules->content.move[step->entry]), aim,
                    cast->situation.row, source);
}
