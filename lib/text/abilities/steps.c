#include "model/steps.h"
#include "text/abilities/wording.h"

/* A new kind of step needs one row here. The last row of each kind has no guard. */
static const Wording STEP_WORDS[] = {
    {"damage", "damage% !type @you", A_("costs you HP equal to {damage:sum}")},
    {"damage", "damage%", A_("deals [{type:types} ]damage[ to {whom_else}] equal to {damage:sum}")},
    {"damage", "", A_("deals {damage} [{type:types} ]damage[ to {whom_else}]")},
    {"strike", "weapon strike=100", A_("strikes[ {whom_else}] with a normal blow")},
    {"strike", "weapon", A_("strikes[ {whom_else}] with {strike}% of a normal blow")},
    {"strike", "@by_you !blow.parts !least_percent",
     A_("strikes[ {whom_else}] with {strike}% of your attack[ ({blow:blow})]")},
    {"strike", "@by_you @only_typed !least_percent",
     A_("strikes[ {whom_else}] with {strike}% of your attack, as {blow.parts:types} damage")},
    {"strike", "",
     A_("strikes[ {whom_else}] with {strike}% of {users} attack[ ({blow:blow})][, for at least {least_percent}% of {whose} max HP]")},
    {"trap", "", A_("deals this floor's trap damage[ to {whom_else}]")},
    {"kill", "@self @monster", A_("dies")},
    {"kill", "@self", A_("kills {whom}")},
    {"kill", "", A_("kills {whom} outright")},
    {"heal", "heal%", A_("heals {whom} by {heal:sum}")},
    {"heal", "", A_("heals {whom} by {heal} HP")},
    {"give", "@only_heals", A_("gives {whom} {give.heal} HP")},
    {"give", "", A_("gives {whom} {give:gain}")},
    {"raise", "raise=attack add<0", A_("takes {add:size} attack from {whom} for good")},
    {"raise", "raise=defense add<0", A_("takes {add:size} defence from {whom} for good")},
    {"raise", "add<0", A_("takes {add:size} max HP from {whom} for good")},
    {"raise", "raise=attack", A_("gives {whom} {add:signed} attack for good")},
    {"raise", "raise=defense", A_("gives {whom} {add:signed} defence for good")},
    {"raise", "", A_("gives {whom} {add:signed} max HP for good")},
    {"corrode", "", A_("sets {whose} defence to {corrode}% of what it was")},
    {"effect", "@card @stacks amount !amount=1 !turns=1000000",
     A_("{effect:given} x{amount}[ for {turns:turns}][: {effect:gist}]")},
    {"effect", "@card !amount !turns=1000000", A_("{effect:given}[ for {turns:turns}][: {effect:gist}]")},
    {"effect", "@card @stacks !turns=1000000", A_("{effect:given}[ for {turns:turns}][: {effect:gist}]")},
    {"effect", "@shield amount% !turns=1000000", A_("gives {whom} a shield equal to {amount:sum}[ for {turns:turns}]")},
    {"effect", "@shield amount turns=1000000", A_("gives {whom} a shield of {amount}")},
    {"effect", "@shield amount", A_("gives {whom} a shield of {amount}[ for {turns:turns}]")},
    {"effect", "@stacks amount !amount=1 effect~ !turns=1000000",
     A_("leaves {whom} {effect:given:state} x{amount}[ for {turns:turns}][ ({effect:gist})]")},
    {"effect", "@stacks amount=1 effect~ !turns=1000000",
     A_("leaves {whom} {effect:given:state}[ for {turns:turns}][ ({effect:gist})]")},
    {"effect", "turns=1000000", A_("puts lasting {effect:given}[ (strength {amount:sum})] on {whom}")},
    {"effect", "effect~",
     A_("leaves {whom} {effect:given:state}[ (strength {amount:sum})][ for {turns:turns}][ ({effect:gist})]")},
    {"effect", "", A_("puts {effect:given}[ ({effect:gist})][ (strength {amount:sum})] on {whom}[ for {turns:turns}]")},
    {"cure", "turns", A_("takes {turns:turns} off {whose} {cure:effects}")},
    {"cure", "@self @this_effect", A_("this effect ends")},
    {"cure", "cure~", A_("leaves {whom} no longer {cure:effects:state}")},
    {"cure", "", A_("rids {whom} of {cure:effects}")},
    {"prolong", "turns", A_("adds {turns:turns} to {whose} {prolong:effects}")},
    {"prolong", "", A_("adds a turn to {whose} {prolong:effects}")},
    {"count", "reset !add", A_("clears {whose} {count:counters}")},
    {"count", "reset", A_("sets {whose} {count:counters} to {add}")},
    {"count", "add<0", A_("lowers {whose} {count:counters} by {add:size}")},
    {"count", "", A_("raises {whose} {count:counters}[ by {add}]")},
    {"push", "direction=north", A_("pushes {whom} {push:distance} north")},
    {"push", "direction=south", A_("pushes {whom} {push:distance} south")},
    {"push", "direction=west", A_("pushes {whom} {push:distance} west")},
    {"push", "direction=east", A_("pushes {whom} {push:distance} east")},
    {"push", "@self", A_("throws {whom} back {push:distance}")},
    {"push", "", A_("pushes [{whom_else} ]{push:distance}")},
    {"pull", "@self", A_("draws {whom} up to {pull:distance} forward")},
    {"pull", "", A_("pulls [{whom_else} ]up to {pull:distance} closer")},
    {"swap", "", A_("swaps places with {whom}")},
    {"leap", "@self @monster", A_("leaps there")},
    {"leap", "", A_("carries {whom} there")},
    {"advance", "", A_("advances while the way is free")},
    {"teleport", "to", A_("teleports {whom} to the nearest free {to:tiles}")},
    {"teleport", "@self @monster", A_("teleports far away")},
    {"teleport", "", A_("teleports {whom} far away")},
    {"descend", "", A_("drops {whom} to the next floor")},
    {"face", "", A_("turns to face that way")},
    {"delay", "delay=100 @self @monster", A_("loses a turn")},
    {"delay", "delay=100", A_("sets {whom} back a turn")},
    {"delay", "", A_("sets {whom} back {delay}% of a turn")},
    {"interrupt", "", A_("cancels {whose} announced move")},
    {"become", "become=awake @self @monster", A_("wakes")},
    {"become", "become=awake", A_("wakes {whom}")},
    {"become", "become=idle", A_("makes {whom} lose interest")},
    {"become", "become=asleep", A_("puts {whom} to sleep")},
    {"become", "become=fleeing @self", A_("flees")},
    {"become", "become=fleeing", A_("puts {whom} to flight")},
    {"become", "become=ally @self @monster", A_("joins you")},
    {"become", "become=ally", A_("makes {whom} your ally")},
    {"become", "", A_("turns {whom} against you")},
    {"transform", "@self @monster", A_("turns into {transform:enemies:a}")},
    {"transform", "", A_("turns {whom} into {transform:enemies:a}")},
    {"summon", "hostile count !count=1",
     A_("summons {count} {summon:enemies:plural} against you[ for {turns:turns}][ (at most {most:limit})]")},
    {"summon", "hostile", A_("summons {summon:enemies:a} against you[ for {turns:turns}][ (at most {most:limit})]")},
    {"summon", "count !count=1",
     A_("summons {count} {summon:enemies:plural}[ for {turns:turns}][ (at most {most:limit})]")},
    {"summon", "", A_("summons {summon:enemies:a}[ for {turns:turns}][ (at most {most:limit})]")},
    {"split", "@self", A_("splits in two")},
    {"split", "", A_("splits {whom} in two")},
    {"vanish", "@self", A_("vanishes")},
    {"vanish", "", A_("makes {whom} vanish")},
    {"steal", "steal=item", A_("steals an item from your pack")},
    {"steal", "amount", A_("steals {amount} gold")},
    {"steal", "", A_("steals all your gold")},
    {"give_item", "count !count=1", A_("gives you {count} {give_item:items:plural}")},
    {"give_item", "", A_("gives you {give_item:items:a}")},
    {"give_loot", "", A_("gives you one item from {give_loot:pools}")},
    {"take_item", "count !count=1", A_("takes {count} {take_item:items:plural} from your pack")},
    {"take_item", "", A_("takes {take_item:items:a} from your pack")},
    {"drop", "count !count=1", A_("drops {count} {drop:items:plural}")},
    {"drop", "", A_("drops {drop:items:a}")},
    {"clear", "", A_("removes the items that lie there")},
    {"enchant", "enchant<0 item", A_("takes {enchant:size} enchantment off your {item:items}")},
    {"enchant", "enchant<0 slot", A_("takes {enchant:size} enchantment off your {slot:worn}")},
    {"enchant", "enchant<0", A_("takes {enchant:size} enchantment off an item of your choice")},
    {"enchant", "item", A_("gives your {item:items} +{enchant} enchantment")},
    {"enchant", "slot", A_("gives your {slot:worn} +{enchant} enchantment")},
    {"enchant", "", A_("gives an item of your choice +{enchant} enchantment")},
    {"recharge", "item", A_("recharges your {item:items} by {recharge}")},
    {"recharge", "slot", A_("recharges your {slot:worn} by {recharge}")},
    {"recharge", "recharge=1", A_("adds a charge to an item of your choice")},
    {"recharge", "", A_("adds {recharge} charges to an item of your choice")},
    {"affix", "item", A_("gives your {item:items} the affix {affix:affixes}")},
    {"affix", "slot", A_("gives your {slot:worn} the affix {affix:affixes}")},
    {"affix", "", A_("gives an item of your choice the affix {affix:affixes}")},
    {"identify", "", A_("identifies all in your pack")},
    {"map", "", A_("maps the floor")},
    {"learn", "", A_("teaches you {learn:skills}")},
    {"refresh", "skill @readies", A_("readies {skill:skills}")},
    {"refresh", "@readies", A_("readies all your skills")},
    {"refresh", "skill", A_("takes {refresh:turns} off the cooldown of {skill:skills}")},
    {"refresh", "", A_("takes {refresh:turns} off your cooldowns")},
    {"tile", "from", A_("turns {from:tiles} into {tile:tiles}[ for {turns:turns}]")},
    {"tile", "", A_("turns the tile into {tile:tiles}[ for {turns:turns}]")},
    {"hazard", "radius", A_("spreads {hazard:hazards} within {radius:distance}")},
    {"hazard", "", A_("leaves {hazard:hazards}")},
    {"noise", "", A_("wakes and draws monsters within {noise:distance}")},
    {"tell", "", ""},
    {"win", "", A_("wins the game")},
    {"cast", "", A_("casts {cast:borrowed}")},
    {"do", "", "{do:inner}"},
    {"area", "@free_action", A_("takes no time")},
    {"area", "@many_steps @plain_steps @on_tiles", A_("[covers {:area}, {do:inner}]")},
    {"area", "@many_steps @plain_steps", A_("[hits {:area}, {do:inner}]")},
    {"area", "@many_steps", A_("[reaches {:area} ({do:steps})]")},
    {"area", "@on_tiles", A_("[covers {:area} and {do:inner}]")},
    {"area", "affects=friends", A_("[reaches {:area} and {do:inner}]")},
    {"area", "", A_("[hits {:area} and {do:inner}]")},
    {"each_tile", "", A_("[on each tile, {each_tile:inner}]")},
    {"pay", "!do", A_("[{who} {pays|pay} {pay:costs}]")},
    {"pay", "", A_("[for {pay:costs}, ]{do:inner}")},
    {"roll", "!do", A_("[unless {roll:sum} beats {against:sum}, {else:inner}]")},
    {"roll", "roll.roll", A_("if a roll of {roll:sum} beats {against:sum}, {do:inner}")},
    {"roll", "", A_("if {roll:sum} is more than {against:sum}, {do:inner}")},
    {0},
};

static const struct {
    const char *key, *pattern;
} GAINS[] = {
    {"heal", A_("{heal} HP")},
    {"heal_percent", A_("{heal_percent}% of full HP")},
    {"mp", A_("+{mp} MP")},
    {"max_hp", A_("+{max_hp} max HP")},
    {"max_mp", A_("+{max_mp} max MP")},
    {"attack", A_("+{attack} attack")},
    {"defense", A_("+{defense} defence")},
    {"melee_bonus", A_("+{melee_bonus}% melee bonus")},
    {"ranged_bonus", A_("+{ranged_bonus}% ranged bonus")},
    {"gold", A_("+{gold} gold")},
    {"levels", A_("+{levels} to the level")},
    {"food", A_("{food} food")},
};

/* One from a later release is taken to act on its targets, as damage does. */
static StepKind kind_named(const char *name)
{
    static const char *const NAMES[] = {STEPS(AS_NAME)};

    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(NAMES[i], name) == 0)
            return (StepKind)i;
    return STEP_DAMAGE;
}

bool steps_only_touch_tiles(const json_t *steps)
{
    const json_t *step = NULL;

    JSON_EACH (step, steps)
        if (!(step_traits(kind_named(kind_of(step))) & TO_TILES) || json_at(step, "each_tile"))
            return false;
    return json_array_size(steps) > 0;
}

bool steps_are_plain(const json_t *steps)
{
    const json_t *step = NULL;

    JSON_EACH (step, steps)
        if (json_at(step, "if") || json_at(step, "else") || json_at(step, "do"))
            return false;
    return true;
}

/* How deep the steps within steps go. It adds up the steps that have a condition. */
static int measure(const json_t *steps, int *conditional)
{
    static const char *const LISTS[] = {"do", "else", "each_tile"};
    const json_t *step = NULL;
    int depth = 0;

    JSON_EACH (step, steps) {
        /* A bare "do" has no words of its own. */
        const int level = !json_at(step, "do") || json_object_size(step) > 1;

        *conditional += json_at(step, "if") != NULL;
        for (int i = 0; i < COUNT_OF(LISTS); i++)
            if (json_at(step, LISTS[i]))
                depth = max_int(depth, level + measure(json_at(step, LISTS[i]), conditional));
    }
    return depth;
}

bool steps_are_intricate(const json_t *steps)
{
    int conditional = 0;

    return measure(steps, &conditional) >= 2 || conditional >= 3;
}

void say_gain(Teller teller, const json_t *value)
{
    json_t *parts = json_array();

    for (int i = 0; i < COUNT_OF(GAINS); i++)
        if (json_at(value, GAINS[i].key))
            add_saying(teller, GAINS[i].pattern, value, parts);
    say_list(teller, parts, say_text, JOIN_AND);
    json_decref(parts);
}

void say_blow(Teller teller, const json_t *value)
{
    json_t *parts = json_array();

    add_saying(teller, A_("[{parts:types} damage]"), value, parts);
    add_saying(teller, A_("[x{percent}%]"), value, parts);
    add_saying(teller, A_("[inflicts {effect:given}][ {effect_chance}% of the time]"), value, parts);
    add_saying(teller, A_("[leaves {leaves:hazards}]"), value, parts);
    say_list(teller, parts, say_text, JOIN_COMMAS);
    json_decref(parts);
}

static Party subject_of_step(Teller teller, const json_t *step)
{
    const StepKind kind = kind_named(kind_of(step));
    const StepSetting setting = {teller.self == PARTY_YOU, teller.in_hook,
                                 teller.in_hook && strcmp(teller.trigger, "kill") == 0};

    if (json_at(step, "who"))
        return party_named(teller, json_text(step, "who"), teller.target);
    if (step_traits(kind) & TO_TILES)
        return teller.target == PARTY_VISITOR ? PARTY_VISITOR : PARTY_TILE;
    return step_default_who(kind, setting) == WHO_SELF ? teller.self : teller.target;
}

static void say_deed(Teller teller, const json_t *step)
{
    if (strcmp(kind_of(step), "area") == 0) {
        teller.target = PARTY_TARGET;
        teller.in_hook = false;
    } else if (teller.subject != teller.self && teller.subject != PARTY_TILE) {
        teller.target = teller.subject;
    }
    if (counter_is_hidden(teller, step, "count") || guard_holds(teller, "chance=0", step))
        return;
    const json_t *effect = rulebook_entry(teller, "effects", json_text(step, "effect"));
    json_t *whole = json_copy((json_t *)step);

    /* With no sentences of its own, the effect must say here how long a dose lasts. */
    if (teller.with_gists && !json_at(step, "turns") && guard_holds(teller, "turns !turns=1 !turns=1000000", effect))
        json_object_set(whole, "turns", json_at(effect, "turns"));
    say_row(teller, STEP_WORDS, kind_of(step), whole);
    json_decref(whole);
}

json_t *step_without_condition(Teller teller, const json_t *step, const char *guard, const json_t **condition)
{
    const json_t *candidate = NULL;

    JSON_EACH (candidate, json_at(step, "if")) {
        if (json_at(step, "else") || !guard_holds(teller, guard, candidate))
            continue;
        json_t *copy = json_copy((json_t *)step);
        json_t *rest = json_copy(json_at(step, "if"));

        json_array_remove(rest, candidate_index);
        json_object_set_new(copy, "if", rest);
        if (!json_array_size(rest))
            json_object_del(copy, "if");
        *condition = candidate;
        return copy;
    }
    return NULL;
}

static void gather_figures(Teller teller, const json_t *step)
{
    const size_t start = teller.out->length;

    if (json_at(step, "do") || json_at(step, "each_tile")) {
        if (guard_holds(teller, "@free_action", step))
            return;
        teller.target = json_at(step, "area") ? PARTY_TARGET : teller.target;
        teller.in_hook &= !json_at(step, "area");
        say(teller, "{do:steps}{each_tile:steps}", step);
    } else {
        say_deed(teller, step);
        if (teller.out->length > start && guard_holds(teller, "chance !chance=100", step))
            say_around(teller, start, A_("{text} ({chance}% chance)"), step);
        move_to_figures(teller, start);
    }
    say(teller, "{else:steps}", step);
}

/* A flask does one thing to its drinker, and another to a monster. */
static bool say_by_victim(Teller teller, const json_t *step)
{
    const json_t *conditions = json_at(step, "if");
    const size_t start = teller.out->length;
    Teller drinker = teller;

    if (teller.subject != PARTY_TARGET || json_array_size(conditions) != 1 ||
        !guard_holds(teller, "else !chance", step) ||
        !guard_holds(teller, "player !not !who", json_array_get(conditions, 0)))
        return false;
    drinker.subject = PARTY_YOU;
    teller.figures = NULL;
    say_deed(drinker, step);
    say_around(teller, start, A_("on yourself, {text}[; on a monster, {else:inner}]"), step);
    return true;
}

static void say_whole_step(Teller teller, const json_t *step)
{
    const size_t start = teller.out->length;
    const bool else_is_told = guard_holds(teller, "roll !do", step);
    const bool nests = json_at(step, "do") || json_at(step, "each_tile");

    say_deed(teller, step);
    if (teller.out->length == start && else_is_told)
        return;
    if (teller.out->length == start) {
        say(teller, json_at(step, "if") ? A_("[unless {if:all}, {else:inner}]") : "{else:inner}", step);
        return;
    }
    if (guard_holds(teller, "chance !chance=100", step))
        say_around(teller, start, nests ? A_("{chance}% of the time, {text}") : A_("{text} ({chance}% chance)"), step);
    if (json_at(step, "if"))
        say_around(teller, start, nests ? A_("if {if:all}, {text}") : A_("{text} if {if:all}"), step);
    if (!else_is_told)
        say(teller, A_("[, or else {else:inner}]"), step);
}

static void say_step(Teller teller, const json_t *step)
{
    const size_t start = teller.out->length;
    const json_t *condition = NULL;

    teller.subject = subject_of_step(teller, step);
    if (teller.figures && say_by_victim(teller, step)) {
        move_to_figures(teller, start);
        return;
    }
    if (teller.figures) {
        gather_figures(teller, step);
        return;
    }
    json_t *sparing_bosses = teller.subject != PARTY_TARGET || json_at(step, "area")
                                 ? NULL
                                 : step_without_condition(teller, step, "boss not !who", &condition);

    if (sparing_bosses) {
        say_whole_step(teller, sparing_bosses);
        say_around(teller, start, A_("[{text}, but never a boss]"), NULL);
    } else if (!say_by_victim(teller, step)) {
        say_whole_step(teller, step);
    }
    json_decref(sparing_bosses);
}

void say_steps(Teller teller, const json_t *value)
{
    say_list(teller, value, say_step, JOIN_CLAUSES);
}

/* Brackets show how far a condition reaches, where there could be a doubt. */
void say_inner_steps(Teller teller, const json_t *value)
{
    const size_t start = teller.out->length;
    const bool plain = steps_are_plain(value);

    if (say_list(teller, value, say_step, plain ? JOIN_ACTS : JOIN_CLAUSES) > 1 && !plain)
        say_around(teller, start, A_("[({text})]"), NULL);
}
