/*
 * What a position in a fight is worth: the life that would be left after trading blows with every foe, and all else
 * that the player has. Plain blows are priced in, so running away gains nothing, and any better idea shows as a gain.
 */
#include "bot/planner/study.h"

#include "play/ai/sides.h"

enum {
    DEATH = 4 * WHOLE_LIFE,
    CHEAP_LIVES = 5, /* a death weighs so many times more where wounds mend for free */
    A_FLOOR_SKIPPED = 900,
    SLIM_RESERVE = 400, /* life below this, once the fight is paid for, counts half as much again */
    PERIL = 300,        /* and HP below this nearly twice, whatever is in the pack */
    REFUGE = 600,       /* the life that a safe room is as good as, with the fight still to be had */
    STOCK_PERCENT = 85,
    A_TURN = 3,
    A_FOE = 25,
    A_TURN_OF_WORK = 12,
    A_STEP_AWAY = 4,
    ALL_MP = 80,
    A_TURN_OF_COOLDOWN = 2,
    MOST_COOLDOWN = 12,
    AN_ALLY = 30,
    IN_A_HAZARD = 60,
    STORMED_GAP = 4,
    MOST_WEIGHED = 24,
    MOST_OF_A_STACK = 30
};

/* An awake foe: what it does in a turn, and the hundredths of a turn that it would take to kill. */
typedef struct {
    Amount harm, time;
} Opponent;

typedef struct {
    int count;
    Opponent opponents[MOST_WEIGHED]; /* in the best order to kill them in */
    Amount cost, harm, work, allies;
    int nearest;
} Field;

static Amount as_life(const Study *study, Amount hp)
{
    return at_most(DEATH, amount_scale(at_least(0, hp), WHOLE_LIFE, study->space->start.max_hp));
}

Amount life_of(const Study *study)
{
    return as_life(study, study->space->game->run.player.actor.hp);
}

static Amount uses_in(const Stack *stack)
{
    return stack->marks.empty ? 0 : at_most(MOST_OF_A_STACK, at_least(stack->count, stack->marks.charges));
}

static Amount stock_of_healing(const Study *study, const Pack *pack)
{
    Amount sum = 0;

    for (const Stack *stack = pack->stacks; stack < pack->stacks + pack->stack_count; stack++)
        sum += uses_in(stack) * gauge_item(study, stack->kind)->healing;
    return percent_of(sum, STOCK_PERCENT);
}

static Amount other_supplies(const Study *study, const Pack *pack)
{
    Amount sum = 0;

    for (const Stack *stack = pack->stacks; stack < pack->stacks + pack->stack_count; stack++)
        sum += uses_in(stack) * gauge_item(study, stack->kind)->worth;
    return sum;
}

Amount supplies_worth(const Study *study, const Pack *pack)
{
    return stock_of_healing(study, pack) + other_supplies(study, pack);
}

/* A ware at the usual price is taken to be worth a supply. */
Amount gold_worth(const Rules *rules, Amount gold)
{
    const int wares = rules_count(rules, CATALOG_WARES);
    Amount prices = 1;

    for (int ware = 1; ware <= wares; ware++)
        prices = amount_add(prices, rules->wares[ware].price);
    return at_most(DEATH, amount_scale(gold, (Amount)A_SUPPLY * wares, prices));
}

static bool is_engaged(const Study *study, const Actor *foe)
{
    const FightStart *start = &study->space->start;

    return is_alert(foe->mind) || (start->storms && distance(foe->at, start->target) <= STORMED_GAP);
}

void value_begin(const Study *study)
{
    const Game *game = study->space->game;
    const Player *player = &game->run.player;
    FightStart *start = &study->space->start;
    int nearest = MAX_CELLS;

    *start = (FightStart){.turn = game->run.turn, .max_hp = player->actor.max_hp, .gold = player->gold, .storms = true};
    start->supplies = other_supplies(study, &player->pack);
    for (const Actor *foe = game->floor.enemies; foe < game->floor.enemies + game->floor.enemy_count; foe++) {
        if (!is_threat(game, foe))
            continue;
        start->storms &= !is_alert(foe->mind);
        start->is_last |= game->rules->enemies[foe->kind].boss && game->floor.number == winning_floor(game->rules);
        if (in_sight(game, foe->at) && distance(foe->at, player->actor.at) < nearest) {
            nearest = distance(foe->at, player->actor.at);
            start->target = foe->at;
        }
    }
}

bool fight_is_over(const Study *study)
{
    const Game *game = study->space->game;

    if (game->run.mode != MODE_PLAY || player_is_safe(game))
        return true;
    for (int i = 0; i < game->floor.enemy_count; i++)
        if (is_engaged(study, &game->floor.enemies[i]) && is_threat(game, &game->floor.enemies[i]))
            return false;
    return true;
}

/* What an actor's effects will do over the next few turns: the HP lost, and the edge times the turns that it lasts. */
static EffectGauge effects_ahead(const Study *study, const Actor *actor, int turns)
{
    EffectGauge sum = {0};

    for (const Effect *effect = actor->effects; effect < actor->effects + actor->effect_count; effect++) {
        const EffectGauge *gauge = gauge_effect(study, effect->kind);

        sum.tick = amount_add(sum.tick, amount_times(gauge->tick, between(0, turns, effect->turns)));
        sum.edge += gauge->edge * between(0, 3, effect->turns);
    }
    return sum;
}

static void add_opponent(Field *field, Opponent opponent)
{
    int place = field->count++;

    for (; place > 0 &&
           field->opponents[place - 1].harm * opponent.time < opponent.harm * field->opponents[place - 1].time;
         place--)
        field->opponents[place] = field->opponents[place - 1];
    field->opponents[place] = opponent;
}

static void weigh_foe(const Study *study, const Actor *foe, Field *field)
{
    const MonsterGauge *gauge = gauge_monster(study, foe);
    const EffectGauge ahead = effects_ahead(study, foe, 3);
    const int gap = distance(foe->at, study->space->game->run.player.actor.at);
    const Amount hp = at_least(0, foe->hp - percent_of(ahead.tick, 80));
    const Amount exact = amount_scale(hp, gauge->time, at_least(1, at_least(hp, foe->max_hp)));
    /* The last blow takes a whole turn, however little is left. */
    const Amount time = (exact + divide_up(exact, TURN_COST) * TURN_COST) / 2;

    field->work += A_FOE + time * A_TURN_OF_WORK / TURN_COST;
    if (!is_engaged(study, foe) || field->count == MOST_WEIGHED) {
        field->cost += gauge->harm * time / TURN_COST;
        return;
    }
    add_opponent(field, (Opponent){gauge->harm, time});
    field->harm += gauge->harm;
    field->nearest = min_int(field->nearest, gap);
    field->cost += gauge->harm * at_least(-time, ahead.edge) * 6 / 1000;
    if (gauge->keeps_off)
        field->cost += gauge->harm * min_int(gap - 1, 8) / 2;
}

static Field survey(const Study *study)
{
    const Game *game = study->space->game;
    Field field = {.nearest = MAX_CELLS};
    Amount clock = 0;

    for (const Actor *other = game->floor.enemies; other < game->floor.enemies + game->floor.enemy_count; other++)
        if (is_threat(game, other))
            weigh_foe(study, other, &field);
        else if (is_players_side(game, other))
            field.allies += AN_ALLY + at_most(WHOLE_LIFE, as_life(study, other->hp)) / 4;
    for (int i = 0; i < field.count; i++) {
        clock += field.opponents[i].time;
        field.cost += field.opponents[i].harm * clock / TURN_COST;
    }
    return field;
}

const Actor *marker_of(const Game *game, Point point)
{
    for (int i = 0; i < game->floor.threat_count; i++)
        if (point_equal(game->floor.threats[i].at, point))
            return floor_find_enemy(&game->floor, game->floor.threats[i].enemy);
    return NULL;
}

static bool has_way_off(const Game *game)
{
    const unsigned barred = bit(TERRAIN_BLOCKS_STEP) | bit(TERRAIN_PERILOUS);

    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++) {
        const Point next = point_step(game->run.player.actor.at, direction, 1);

        if (!(ground_at(game, next)->flags & barred) && !actor_at(game, next) && !marker_of(game, next))
            return true;
    }
    return false;
}

/* A mark costs the turn that it takes to step off it, or else the blow. */
static Amount footing_cost(const Study *study, const Field *field)
{
    const Game *game = study->space->game;
    const Point at = game->run.player.actor.at;
    const Actor *marker = marker_of(game, at);
    const Amount hazard = hazard_is_harmful(hazard_at(game, at)) ? IN_A_HAZARD : 0;

    if (!marker)
        return hazard;
    return hazard + (has_way_off(game) ? field->harm / 2 : A_SUPPLY + 2 * gauge_monster(study, marker)->harm);
}

static Amount readiness(const Player *player)
{
    Amount sum = amount_scale(player->mp, ALL_MP, at_least(1, player->max_mp));

    for (int i = 0; i < player->skill_count; i++)
        sum -= (Amount)A_TURN_OF_COOLDOWN * min_int(MOST_COOLDOWN, player->skills[i].cooldown);
    return sum;
}

/* What is picked up in a fight would have been had after it, so only losses count. */
static Amount belongings(const Study *study)
{
    const Game *game = study->space->game;
    const FightStart *start = &study->space->start;
    const Amount spent = at_least(0, start->supplies - other_supplies(study, &game->run.player.pack));
    const Amount robbed = start->gold - game->run.player.gold;

    return -(spent + (robbed > 0 ? gold_worth(game->rules, robbed) : 0)) / (start->is_last ? 4 : 1);
}

Amount value_of(const Study *study)
{
    const Game *game = study->space->game;
    const Player *player = &game->run.player;
    const bool here = game->run.mode == MODE_PLAY || game->run.mode == MODE_DEAD;
    const Field field = here ? survey(study) : (Field){0};
    const EffectGauge ahead = effects_ahead(study, &player->actor, 6);
    const bool mends = here && player_is_safe(game) && wounds_mend(study->view);
    const Amount life = at_least(mends ? REFUGE : -DEATH, life_of(study) - as_life(study, ahead.tick));
    const Amount eased = between(-field.cost / 2, field.cost / 2, field.harm * ahead.edge / 200);
    const Amount reserve = life + stock_of_healing(study, &player->pack) - field.cost + eased;
    const Amount time = at_most(WHOLE_LIFE, game->run.turn - study->space->start.turn) * A_TURN;
    const Amount value = reserve + at_most(SLIM_RESERVE, reserve) / 2 + at_most(PERIL, life) * 3 / 4 - field.work +
                         field.allies + readiness(player) + belongings(study);

    /* A death that is put off leaves time for luck. */
    if (game->run.mode == MODE_DEAD)
        return at_most(0, value) - (Amount)DEATH * (wounds_mend(study->view) ? CHEAP_LIVES : 1) + 10 * time;
    if (game->run.mode == MODE_WON)
        return value + DEATH;
    if (!here)
        return value - A_FLOOR_SKIPPED;
    return value - time - footing_cost(study, &field) - (field.count ? (Amount)A_STEP_AWAY * field.nearest : 0);
}
