/* An ability as a whole: where it lands, and on what terms. */
#include "text/abilities/wording.h"

static const Wording AREA_WORDS[] = {
    {"line", "line=1", A_("the next tile")},
    {"line", "straight", A_("a straight line of {line}")},
    {"line", "", A_("a line of {line}")},
    {"bolt", "radius bolt=1", A_("the next tile and all within {radius:distance} of it")},
    {"bolt", "radius", A_("all within {radius:distance} of where a bolt of range {bolt} stops")},
    {"bolt", "bolt=1", A_("the next tile")},
    {"bolt", "straight", A_("the first in a straight line of {bolt}")},
    {"bolt", "", A_("the first in a line of {bolt}")},
    {"cone", "", A_("a cone {cone:distance} deep")},
    {"arc", "", A_("the tile ahead and {arc} on each side")},
    {"burst", "foes pick=nearest", A_("the nearest foe within {burst:distance}")},
    {"burst", "foes pick=weakest", A_("the weakest foe within {burst:distance}")},
    {"burst", "foes", A_("foes within {burst:distance}")},
    {"burst", "through_walls", A_("all within {burst:distance} (through walls)")},
    {"burst", "", A_("all within {burst:distance}")},
    {"blast", "blast=0", A_("one tile")},
    {"blast", "through_walls", A_("a blast of radius {blast} (through walls)")},
    {"blast", "", A_("a blast of radius {blast}")},
    {"cross", "", A_("a cross with arms of {cross}")},
    {"rain", "", A_("scattered tiles in a radius of {rain}")},
    {"connected", "", A_("all the same terrain joined within {connected:distance}")},
    {"run", "", A_("up to {run:distance} of free ground ahead")},
    {"jump", "", A_("the farthest free tile within {jump} ahead, through walls")},
    {"floor", "", A_("the whole floor")},
    {0},
};

static const Wording PICK_WORDS[] = {
    {"random", "", A_("one at random")},
    {"nearest", "", A_("only the nearest")},
    {"weakest", "", A_("only the weakest")},
    {0},
};

static const Wording SIDE_WORDS[] = {
    {"friends", "", A_("allies only")},
    {"others", "", A_("friend or foe")},
    {"all", "", A_("sparing nobody")},
    {0},
};

/* What an ability says before its steps. */
static const Wording REACHES[] = {
    {"", "area @on_tiles", A_("covers {:area}[, up to {range:distance} away]")},
    {"", "area affects=friends", A_("reaches {:area}[, up to {range:distance} away]")},
    {"", "leap.run", A_("runs up to {leap.run:distance} straight ahead")},
    {"", "leap.jump", A_("jumps up to {leap.jump:distance} straight ahead, through walls")},
    {"", "@path", A_("aims at {:area}")},
    {"", "area", A_("hits {:area}[, up to {range:distance} away]")},
    {"", "range affects=friends", A_("reaches an ally within {range:distance}")},
    {"", "range=1", A_("reaches the next tile")},
    {"", "range", A_("reaches up to {range:distance}")},
    {"", "", ""},
    {0},
};

static const Wording MOVE_MECHANISMS[] = {
    {"hex", "blow.effect~", A_("leaves a foe[ within {range:distance}] {blow.effect:given:state}")},
    {"hex", "", A_("puts {blow.effect:given} on a foe[ within {range:distance}]")},
    {"summon", "count !count=1", A_("summons {count} {summons:enemies:plural}")},
    {"summon", "", A_("summons {summons:enemies:a}")},
    {"slam", "", A_("strikes all around[ within {radius:distance}], a turn after marking it[ ({blow:blow})]")},
    {"charge", "", A_("charges down a line[ of {range}], a turn after marking it[ ({blow:blow})]")},
    {"rain", "", A_("strikes scattered tiles[ in a radius of {radius}], a turn after marking them[ ({blow:blow})]")},
    {0},
};

static const Wording COST_WORDS[] = {
    {"hp", "", A_("{hp} HP")},
    {"mp", "", A_("{mp} MP")},
    {"gold", "", A_("{gold} gold")},
    {"counter", "amount", A_("{amount} {counter:counters}")},
    {"counter", "", A_("1 {counter:counters}")},
    {"item", "amount !amount=1", A_("{amount} {item:items:plural}")},
    {"item", "", A_("one {item:items}")},
    {0},
};

static void say_pick(Teller teller, const json_t *value)
{
    if (value)
        say_row(teller, PICK_WORDS, json_text(value, ""), NULL);
}

static void say_side(Teller teller, const json_t *value)
{
    if (value)
        say_row(teller, SIDE_WORDS, json_text(value, ""), NULL);
}

static const json_t *area_of(const json_t *ability)
{
    return json_array_get(json_at(ability, "area"), 0);
}

/* `value` is the ability or the step that has the area. */
void say_area(Teller teller, const json_t *value)
{
    json_t *area = json_copy((json_t *)area_of(value));
    const bool names_foes = guard_holds(teller, "@by_you !affects !@on_tiles", value) &&
                            guard_holds(teller, "burst !through_walls !pick=random", area);

    if (names_foes)
        json_object_set_new(area, "foes", json_true());
    json_t *notes = json_pack("[oo]", said(teller, say_pick, names_foes ? NULL : json_at(area, "pick")),
                              said(teller, say_side, json_at(value, "affects")));

    say_row(teller, AREA_WORDS, kind_of(area), area);
    const size_t start = teller.out->length;

    say_list(teller, notes, say_text, JOIN_COMMAS);
    say_around(teller, start, A_("[ ({text})]"), NULL);
    json_decref(notes);
    json_decref(area);
}

/* A run or a jump that starts with a plain leap is told as one act. */
static void fold_leap(json_t *ability)
{
    const json_t *area = area_of(ability);
    const json_t *first = json_array_get(json_at(ability, "do"), 0);

    if (!json_at(first, "leap") || json_object_size(first) > 1 || (!json_at(area, "run") && !json_at(area, "jump")))
        return;
    json_t *rest = json_copy(json_at(ability, "do"));

    json_array_remove(rest, 0);
    json_object_set_new(ability, "do", rest);
    json_object_set(ability, "leap", (json_t *)area);
}

/* A copy that has what it takes from the move that it is like, and a range only if that says more than its area. */
static json_t *resolve(Teller teller, const json_t *ability)
{
    static const char *const TAKEN[] = {"area", "range", "do", "affects"};
    static const char *const AIMED_AT_A_TILE[] = {"", "blast", "cross", "rain", "connected", NULL};
    const json_t *move = rulebook_entry(teller, "moves", json_text(ability, "like"));
    json_t *whole = json_object();

    for (int i = 0; i < COUNT_OF(TAKEN); i++)
        json_object_set(whole, TAKEN[i], json_at(move, TAKEN[i]));
    json_object_update(whole, (json_t *)ability);
    if (names_find(AIMED_AT_A_TILE, kind_of(area_of(whole))) < 0)
        json_object_del(whole, "range");
    fold_leap(whole);
    if (teller.self == PARTY_YOU)
        json_object_del(whole, "windup");
    return whole;
}

void say_ability(Teller teller, const json_t *value)
{
    json_t *ability = resolve(teller, value);
    const size_t start = teller.out->length;

    teller.in_hook = false;
    teller.target = json_at(ability, "area") || json_at(ability, "range") ? PARTY_TARGET : teller.self;
    if (json_at(ability, "like") && !json_at(ability, "do")) {
        say(teller, A_("works as {like:borrowed}"), ability);
    } else {
        say_row(teller, REACHES, "", ability);
        if (teller.figures)
            move_to_figures(teller, start);
        if (teller.out->length == start)
            say(teller, A_("{do:steps}[, after {windup:turns} of warning]"), ability);
        else
            say_around(teller, start, A_("{text}[, {windup:turns} after marking it][: {do:steps}]"), ability);
    }
    json_decref(ability);
}

void say_melee(Teller teller, const json_t *value)
{
    json_t *ability = resolve(teller, value);

    teller.target = PARTY_TARGET;
    if (json_at(ability, "area"))
        say_ability(teller, value);
    else if (teller.figures)
        say(teller, "{do:steps}", ability);
    else if (json_at(ability, "range") && !figure_is(teller, json_at(ability, "range"), 1))
        say(teller, A_("reaches {range:distance} in a straight line[: {do:steps}]"), ability);
    else
        say(teller, json_at(ability, "do") ? "{do:steps}" : A_("strikes as usual"), ability);
    json_decref(ability);
}

void say_move(Teller teller, const json_t *value)
{
    if (guard_holds(teller, "mechanism !mechanism=steps", value))
        say_row(teller, MOVE_MECHANISMS, json_text(value, "mechanism"), value);
    else
        say_ability(teller, value);
}

static void say_cost(Teller teller, const json_t *cost)
{
    const bool paid_by_all = json_at(cost, "hp") || json_at(cost, "counter");
    const json_t *amount = json_at(cost, json_at(cost, "amount") ? "amount" : kind_of(cost));

    if (counter_is_hidden(teller, cost, "counter") || (json_is_array(amount) && figure_is(teller, amount, 0)))
        return;
    if (paid_by_all || teller.subject != PARTY_MONSTER)
        say_row(teller, COST_WORDS, kind_of(cost), cost);
}

void say_costs(Teller teller, const json_t *value)
{
    say_list(teller, value, say_cost, JOIN_AND);
}

/* Its cost, conditions, time and cooldown. */
void say_terms(Teller teller, const json_t *value)
{
    const size_t start = teller.out->length;
    json_t *costs = json_at(value, "mp") ? json_pack("[{sO}]", "mp", json_at(value, "mp")) : json_array();
    json_t *terms = json_array();

    teller.target = PARTY_TARGET;
    json_array_extend(costs, json_at(value, "cost"));
    say_costs(teller, costs);
    say_around(teller, start, A_("[costs {text}]"), NULL);
    json_array_append_new(terms, cut_since(teller, start));
    add_saying(teller, A_("[takes {time}% of a turn]"), value, terms);
    if (!guard_holds(teller, "cooldown=0", value))
        add_saying(teller, A_("[ready again after {cooldown:turns}]"), value, terms);
    add_saying(teller, A_("[only if {if:all}]"), value, terms);
    say_list(teller, terms, say_text, JOIN_CLAUSES);
    json_decref(costs);
    json_decref(terms);
}
