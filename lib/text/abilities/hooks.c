#include "text/abilities/wording.h"

/* What a hook's target is called. With NO_TARGET, what it aims at the target falls on its bearer. */
enum { NO_TARGET = -1 };

/* `on_ground` is for a tile or a hazard, where that differs. */
static const struct {
    const char *trigger;
    int target;
    const char *pattern, *on_ground;
} HOOKS[] = {
    {"turn", NO_TARGET, A_("each turn: {text}"), A_("each turn that someone stands here: {text}")},
    {"wait", NO_TARGET, A_("each turn spent waiting: {text}"), NULL},
    {"step", NO_TARGET, A_("on each step: {text}"), A_("when someone enters it: {text}")},
    {"attack", PARTY_TARGET, A_("when {who} {attacks|attack}: {text}"), NULL},
    {"hit", PARTY_TARGET, A_("when {who} {hits|hit}: {text}"), NULL},
    {"miss", PARTY_TARGET, A_("when {who} {misses|miss}: {text}"), NULL},
    {"damage", PARTY_TARGET, A_("when {who} {deals|deal} damage other than by a blow: {text}"), NULL},
    {"inflict", PARTY_TARGET, A_("when {who} {puts|put} an effect on someone: {text}"), NULL},
    {"healed", NO_TARGET, A_("when {who} {is|are} healed: {text}"), NULL},
    {"friend_death", PARTY_TARGET, A_("when an ally dies in sight: {text}"), NULL},
    {"pickup", NO_TARGET, A_("when you pick up an item: {text}"), NULL},
    {"hurt", PARTY_ATTACKER, A_("when {who} {is|are} hurt: {text}"), NULL},
    {"dodge", PARTY_ATTACKER, A_("when {who} {dodges or blocks|dodge or block}: {text}"), NULL},
    {"low_hp", PARTY_ATTACKER, A_("when {who} {falls|fall} below half HP: {text}"), NULL},
    {"dying", PARTY_ATTACKER, A_("when {who} would die: {text}"), NULL},
    {"death", PARTY_ATTACKER, A_("when {who} {dies|die}: {text}"), NULL},
    {"kill", PARTY_TARGET, A_("when {who} {kills|kill}: {text}"), NULL},
    {"push", PARTY_TARGET, A_("when {who} {pushes or pulls|push or pull} someone: {text}"), NULL},
    {"pushed", PARTY_ATTACKER, A_("when {who} {is|are} pushed or pulled: {text}"), NULL},
    {"collide", PARTY_TARGET, A_("when {who} {is|are} pushed into something: {text}"),
     A_("when someone is pushed into it: {text}")},
    {"notice", PARTY_FOE, A_("when {who} {notices|notice} a foe: {text}"), NULL},
    {"cast", PARTY_TARGET, A_("when {who} {uses|use} a skill: {text}"), NULL},
    {"use", NO_TARGET, A_("when you use an item: {text}"), NULL},
    {"equip", NO_TARGET, A_("when you put it on: {text}"), NULL},
    {"unequip", NO_TARGET, A_("when you take it off: {text}"), NULL},
    {"level", NO_TARGET, A_("when you gain a level: {text}"), NULL},
    {"floor", NO_TARGET, A_("on each new floor: {text}"), NULL},
    {"start", NO_TARGET, A_("when it begins: {text}"), NULL},
    {"end", NO_TARGET, A_("if it runs out untreated: {text}"), A_("when it runs out: {text}")},
    {"shatter", PARTY_TARGET, A_("when thrown, it shatters: {text}"), NULL},
    {"leave", NO_TARGET, A_("when someone leaves it: {text}"), NULL},
    {"bump", PARTY_YOU, A_("when you walk into it: {text}"), NULL},
    {"exposed", NO_TARGET, A_("when damage or fire reaches it: {text}"), NULL},
    {"tick", NO_TARGET, A_("each turn: {text}"), NULL},
};

/* A hook of one step that asks what set it off is told as "when you hit with a shot". */
static const Wording TRIGGERS_WITH_MEANS[] = {
    {"hit", "", A_("when {who} {hits|hit} with {means}: {text}")},
    {"kill", "", A_("when {who} {kills|kill} with {means}: {text}")},
    {"damage", "", A_("when {who} {deals|deal} damage by {means}: {text}")},
    {"hurt", "", A_("when {who} {is|are} hurt by {means}: {text}")},
    {"dying", "", A_("when {who} would die of {means}: {text}")},
    {"cast", "", A_("when {who} {uses|use} {means}: {text}")},
    {"use", "", A_("when {who} {uses|use} {means}: {text}")},
    {0},
};

static bool say_with_means(Teller teller, const json_t *step)
{
    static const char *const GUARDS[] = {"by !not", "from_skill !not", "from_item !not"};
    const size_t start = teller.out->length;
    const Wording *row = TRIGGERS_WITH_MEANS;
    const json_t *condition = NULL;
    json_t *rest = NULL;

    while (row->key && strcmp(row->key, teller.trigger) != 0)
        row++;
    for (int i = 0; row->key && !rest && i < COUNT_OF(GUARDS); i++)
        rest = step_without_condition(teller, step, GUARDS[i], &condition);
    if (!rest)
        return false;
    json_t *steps = json_pack("[o]", rest);
    Teller any = teller;

    any.in_condition = true;
    say(any, "{by:means}{from_skill:skills}{from_item:items}", condition);
    json_t *part = json_pack("{so}", "means", cut_since(teller, start));

    say_steps(teller, steps);
    if (teller.out->length > start)
        say_around(teller, start, row->pattern, part);
    json_decref(part);
    json_decref(steps);
    return true;
}

/* A thing is destroyed, so "when you kill" has said that the victim is none. */
static json_t *steps_to_tell(Teller teller, const json_t *steps)
{
    json_t *told = json_array();
    json_t *step = NULL;

    JSON_EACH (step, steps) {
        const json_t *condition = NULL;
        json_t *shorter = strcmp(teller.trigger, "kill") == 0
                              ? step_without_condition(teller, step, "@inert not who=target", &condition)
                              : NULL;

        json_array_append_new(told, shorter ? shorter : json_incref(step));
    }
    return told;
}

void say_hook(Teller teller, const char *trigger, const json_t *steps)
{
    const bool on_ground = teller.self == PARTY_VISITOR;
    const size_t start = teller.out->length;
    int row = 0;

    while (row < COUNT_OF(HOOKS) && strcmp(HOOKS[row].trigger, trigger) != 0)
        row++;
    if (row == COUNT_OF(HOOKS)) {
        buffer_format(teller.out, "%s?", printable(trigger).text);
        return;
    }
    const bool targets_self = HOOKS[row].target == NO_TARGET || (on_ground && HOOKS[row].target != PARTY_YOU);

    teller.target = targets_self ? teller.self : (Party)HOOKS[row].target;
    teller.self = on_ground ? teller.target : teller.self;
    teller.subject = teller.self;
    teller.trigger = trigger;
    teller.in_hook = strcmp(trigger, "shatter") != 0;
    json_t *told = steps_to_tell(teller, steps);

    if (json_array_size(told) != 1 || !say_with_means(teller, json_array_get(told, 0))) {
        say_steps(teller, told);
        if (teller.out->length > start)
            say_around(teller, start, on_ground && HOOKS[row].on_ground ? HOOKS[row].on_ground : HOOKS[row].pattern,
                       NULL);
    }
    json_decref(told);
}
