#include "text/abilities/wording.h"

/* Each kind but "any" has a row for its denial, and one with no guard. */
static const Wording CONDITION_WORDS[] = {
    {"hp_below", "not hp_below=100", A_("{who} {is|are} at full HP")},
    {"hp_below", "hp_below=100", A_("{who} {is|are} hurt")},
    {"hp_below", "not", A_("{who} {has|have} at least {hp_below}% HP")},
    {"hp_below", "", A_("{who} {is|are} below {hp_below}% HP")},
    {"has", "not at_least", A_("{who} {has|have} under {at_least} stacks of {has:effects}")},
    {"has", "not has~", A_("{who} {is|are} not {has:effects:state}")},
    {"has", "has~ !at_least", A_("{who} {is|are} {has:effects:state}")},
    {"has", "not", A_("{who} {is|are} free of {has:effects}")},
    {"has", "", A_("{who} {has|have} [at least {at_least} stacks of ]{has:effects}")},
    {"is", "not", A_("{who} {is|are} not {is:flags}")},
    {"is", "", A_("{who} {is|are} {is:flags}")},
    {"kind", "not", A_("{who} {is|are} not {kind:enemies:a}")},
    {"kind", "", A_("{who} {is|are} {kind:enemies:a}")},
    {"faction", "not", A_("{who} {is|are} not of the faction {faction:factions}")},
    {"faction", "", A_("{who} {is|are} of the faction {faction:factions}")},
    {"player", "not @tile", A_("you are not there")},
    {"player", "@tile", A_("you are there")},
    {"player", "not", A_("{who} {is|are} a monster")},
    {"player", "@ground", A_("it is you")},
    {"player", "", A_("{who} {is|are} you")},
    {"foe", "not", A_("{who} {is|are} not a foe")},
    {"foe", "", A_("{who} {is|are} a foe")},
    {"boss", "not", A_("{who} {is|are} not a boss")},
    {"boss", "", A_("{who} {is|are} a boss")},
    {"summoned", "not", A_("{who} {was|were} not summoned or split off")},
    {"summoned", "", A_("{who} {was|were} summoned or split off")},
    {"unaware", "not", A_("{who} {is|are} alert")},
    {"unaware", "", A_("{who} {is|are} unaware")},
    {"fleeing", "not", A_("{who} {is|are} not fleeing")},
    {"fleeing", "", A_("{who} {is|are} fleeing")},
    {"announcing", "not", A_("{who} {is|are} not preparing a move")},
    {"announcing", "", A_("{who} {is|are} preparing a move")},
    {"counter", "not at_least", A_("{whose} {counter:counters} is below {at_least}")},
    {"counter", "not", A_("{who} {has|have} no {counter:counters}")},
    {"counter", "at_least", A_("{whose} {counter:counters} is at least {at_least}")},
    {"counter", "", A_("{who} {has|have} any {counter:counters}")},
    {"level", "not", A_("you are below level {level}")},
    {"level", "", A_("you have reached level {level}")},
    {"gold", "not", A_("you have under {gold} gold")},
    {"gold", "", A_("you have at least {gold} gold")},
    {"mp", "not", A_("you have under {mp} MP")},
    {"mp", "", A_("you have at least {mp} MP")},
    {"kit", "not", A_("your kit is not {kit:kits}")},
    {"kit", "", A_("your kit is {kit:kits}")},
    {"safe", "not", A_("{who} {is|are} outside the start room")},
    {"safe", "", A_("{who} {is|are} in the start room")},
    {"carries", "not at_least", A_("you carry under {at_least} {carries:items:plural}")},
    {"carries", "not", A_("you do not carry {carries:items:a}")},
    {"carries", "at_least", A_("you carry at least {at_least} {carries:items:plural}")},
    {"carries", "", A_("you carry {carries:items:a}")},
    {"wears", "not", A_("you do not have {wears:items} equipped")},
    {"wears", "", A_("you have {wears:items} equipped")},
    {"knows", "not", A_("you do not know {knows:skills}")},
    {"knows", "", A_("you know {knows:skills}")},
    {"holds_loot", "not", A_("{who} {holds|hold} nothing stolen")},
    {"holds_loot", "", A_("{who} {holds|hold} something stolen")},
    {"on", "not @tile", A_("the tile is not {on:tiles}")},
    {"on", "@tile", A_("the tile is {on:tiles}")},
    {"on", "not", A_("{who} {is|are} not on {on:tiles}")},
    {"on", "", A_("{who} {is|are} on {on:tiles}")},
    {"in", "not @tile", A_("the tile has no {in:hazards}")},
    {"in", "@tile", A_("the tile has {in:hazards}")},
    {"in", "not", A_("{who} {is|are} not in {in:hazards}")},
    {"in", "", A_("{who} {is|are} in {in:hazards}")},
    {"empty", "not", A_("someone stands there")},
    {"empty", "", A_("nobody stands there")},
    {"within", "not", A_("the distance is over {within:distance}")},
    {"within", "", A_("the distance is at most {within:distance}")},
    {"lined_up", "not", A_("the two are not in line")},
    {"lined_up", "", A_("the two are in line")},
    {"sees", "not", A_("{who} cannot see {other}")},
    {"sees", "", A_("{who} can see {other}")},
    {"faces", "not", A_("{who} {is|are} not facing {other}")},
    {"faces", "", A_("{who} {is|are} facing {other}")},
    {"near", "not at_least side=friends", A_("{who} {sees|see} under {at_least} allies within {near:distance}")},
    {"near", "not side=friends", A_("{who} {sees|see} no ally within {near:distance}")},
    {"near", "at_least side=friends", A_("{who} {sees|see} at least {at_least} allies within {near:distance}")},
    {"near", "side=friends", A_("{who} {sees|see} an ally within {near:distance}")},
    {"near", "not at_least side", A_("{who} {sees|see} under {at_least} others within {near:distance}")},
    {"near", "not side", A_("{who} {sees|see} nobody within {near:distance}")},
    {"near", "at_least side", A_("{who} {sees|see} at least {at_least} others within {near:distance}")},
    {"near", "side", A_("{who} {sees|see} anyone within {near:distance}")},
    {"near", "not at_least", A_("{who} {sees|see} under {at_least} foes within {near:distance}")},
    {"near", "not", A_("{who} {sees|see} no foe within {near:distance}")},
    {"near", "at_least @by_you !@self", A_("at least {at_least} of your side are within {near:distance} of {whom}")},
    {"near", "at_least !@self", A_("at least {at_least} who fight {whom} are within {near:distance}")},
    {"near", "at_least", A_("{who} {sees|see} at least {at_least} foes within {near:distance}")},
    {"near", "", A_("{who} {sees|see} a foe within {near:distance}")},
    {"alone", "not", A_("other monsters are left on the floor")},
    {"alone", "", A_("no other monster is left on the floor")},
    {"hit", "not !who @own_act", A_("nobody is hit")},
    {"hit", "!who @own_act", A_("anyone is hit")},
    {"hit", "not", A_("{who} {is|are} not hit")},
    {"hit", "", A_("{who} {is|are} hit")},
    {"killed", "not !who @own_act", A_("nobody dies")},
    {"killed", "!who @own_act", A_("anyone dies")},
    {"killed", "not", A_("{who} {survives|survive}")},
    {"killed", "", A_("{who} {dies|die}")},
    {"moved", "not !who @own_act", A_("nobody is moved")},
    {"moved", "!who @own_act", A_("anyone is moved")},
    {"moved", "not", A_("{who} {is|are} not moved")},
    {"moved", "", A_("{who} {is|are} moved")},
    {"collided", "not !who @own_act", A_("nobody collides")},
    {"collided", "!who @own_act", A_("anyone collides")},
    {"collided", "not", A_("{who} {hits|hit} nothing")},
    {"collided", "", A_("{who} {collides|collide}")},
    {"by", "not", A_("it does not come from {by:means}")},
    {"by", "", A_("it comes from {by:means}")},
    {"from_skill", "not", A_("it does not come from {from_skill:skills}")},
    {"from_skill", "", A_("it comes from {from_skill:skills}")},
    {"from_move", "not", A_("it does not come from {from_move:borrowed}")},
    {"from_move", "", A_("it comes from {from_move:borrowed}")},
    {"from_item", "not", A_("it does not come from {from_item:items}")},
    {"from_item", "", A_("it comes from {from_item:items}")},
    {"from_effect", "not", A_("it does not come from {from_effect:effects}")},
    {"from_effect", "", A_("it comes from {from_effect:effects}")},
    {"type", "not", A_("the damage is not {type:either_type}")},
    {"type", "", A_("the damage is {type:either_type}")},
    {"critical", "not", A_("the blow is not critical")},
    {"critical", "", A_("the blow is critical")},
    {"amount", "not @amount_is_damage", A_("the damage is below {amount}")},
    {"amount", "@amount_is_damage", A_("the damage is at least {amount}")},
    {"amount", "not", A_("the amount is below {amount}")},
    {"amount", "", A_("the amount is at least {amount}")},
    {"depth", "not", A_("you are above floor {depth}")},
    {"depth", "", A_("you are on floor {depth} or deeper")},
    {"every", "not", A_("the turn is no multiple of {every}")},
    {"every", "", A_("the turn is a multiple of {every}")},
    {"any", "", A_("either {any:any}")},
    {0},
};

/* The ways in which harm comes about. */
static const Wording MEANS_WORDS[] = {
    {"melee", "", A_("a melee blow")},     {"shot", "", A_("a shot")},
    {"skill", "", A_("a skill")},          {"trap", "", A_("a trap")},
    {"throw", "", A_("a throw")},          {"move", "", A_("a monster's move")},
    {"effect", "", A_("an effect")},       {"hazard", "", A_("a hazard")},
    {"item", "", A_("an item")},           {"terrain", "", A_("the terrain")},
    {"collision", "", A_("a collision")},  {"own_act", "", A_("one's own act")},
    {"nature", "", A_("an innate power")}, {0},
};

static void say_one_means(Teller teller, const json_t *value)
{
    say_row(teller, MEANS_WORDS, json_text(value, ""), NULL);
}

void say_means(Teller teller, const json_t *value)
{
    say_list(teller, value, say_one_means, JOIN_OR);
}

/* A choice among like conditions as one, such as "on": [ice, oil]; or NULL. */
static json_t *merge_alternatives(const json_t *condition)
{
    const json_t *first = json_array_get(json_at(condition, "any"), 0);
    const json_t *option = NULL;
    const char *kind = kind_of(first);

    JSON_EACH (option, json_at(condition, "any"))
        if (!json_is_string(json_object_get(option, kind)) || json_object_size(option) > 1U + !!json_at(first, "who") ||
            strcmp(json_text(option, "who"), json_text(first, "who")) != 0)
            return NULL;
    if (!first || strcmp(kind, "counter") == 0)
        return NULL;
    json_t *merged = json_pack("{s:[], s:O*, s:O*}", kind, "not", json_at(condition, "not"), "who",
                               json_at(json_at(first, "who") ? first : condition, "who"));

    JSON_EACH (option, json_at(condition, "any"))
        json_array_append(json_object_get(merged, kind), json_object_get(option, kind));
    return merged;
}

/* "Not (a or b)" is told as "not a, and not b". */
static void say_each_denied(Teller teller, const json_t *options)
{
    json_t *denials = json_deep_copy(options);
    json_t *option = NULL;

    JSON_EACH (option, denials)
        if (json_is_true(json_at(option, "not")))
            json_object_del(option, "not");
        else
            json_object_set_new(option, "not", json_true());
    say_conditions(teller, denials);
    json_decref(denials);
}

static void say_condition(Teller teller, const json_t *condition)
{
    json_t *merged = merge_alternatives(condition);

    if (merged)
        condition = merged;
    teller.subject = party_named(teller, json_text(condition, "who"), teller.subject);
    teller.in_condition = true;
    if (counter_is_hidden(teller, condition, "counter"))
        say(teller, A_("the time is right"), NULL);
    else if (json_at(condition, "any") && json_is_true(json_at(condition, "not")))
        say_each_denied(teller, json_at(condition, "any"));
    else
        say_row(teller, CONDITION_WORDS, kind_of(condition), condition);
    json_decref(merged);
}

void say_conditions(Teller teller, const json_t *value)
{
    say_list(teller, value, say_condition, JOIN_CONDITIONS);
}

void say_any_condition(Teller teller, const json_t *value)
{
    say_list(teller, value, say_condition, JOIN_OR);
}
