#include "text/narrate.h"

#include "model/rules.h"
#include "text/narration/event_details.h"

/*
 * The first row that fits is told, and one with no pattern is silent.
 * `when` lists, with spaces between, "key=text" or a key that is there and not 0.
 */
static const struct {
    const char *type, *when;
    Style style;
    const char *pattern;
} SENTENCES[] = {
    {"floor", "", BOLD, N_("You enter floor {floor}.")},
    {"shot", "cost", PLAIN, N_("You shoot, at a cost of {cost} HP.")},
    {"shot", "", PLAIN, N_("You shoot.")},
    {"skill", "", CYAN, N_("You use {skill}.")},
    {"hit", "by=collision", PLAIN, N_("The {kind} takes {damage} from the collision.")},
    {"hit", "effect", PLAIN, N_("The {kind} loses {damage} HP to {effect}.")},
    {"hit", "tile", PLAIN, N_("The {kind} takes {damage} from the {source}.")},
    {"hit", "hazard", PLAIN, N_("The {kind} takes {damage} from the {source}.")},
    {"hit", "on_itself", PLAIN, N_("The {kind} loses {damage} HP.")},
    {"hit", "other source", PLAIN, N_("The {other_kind}'s {source} hits the {kind} for {damage}.")},
    {"hit", "other by=shot", PLAIN, N_("The {other_kind} shoots the {kind} for {damage}.")},
    {"hit", "other", PLAIN, N_("The {other_kind} hits the {kind} for {damage}.")},
    {"hit", "move", PLAIN, N_("The {kind} takes {damage} from the {source}.")},
    {"hit", "indirect source", PLAIN, N_("The {kind} takes {damage} from the {source}.")},
    {"hit", "by=item source", PLAIN, N_("Your {source} hits the {kind} for {damage}.")},
    {"hit", "indirect", PLAIN, N_("The {kind} loses {damage} HP.")},
    {"hit", "by=nature", PLAIN, N_("The {kind} loses {damage} HP.")},
    {"hit", "part by=melee", PLAIN, N_("You hit the {kind}'s {part} for {damage}.")},
    {"hit", "part by=shot", PLAIN, N_("The shot hits the {kind}'s {part} for {damage}.")},
    {"hit", "by=shot", PLAIN, N_("The shot hits the {kind} for {damage}.")},
    {"hit", "by=skill", PLAIN, N_("Your {skill} hits the {kind} for {damage}.")},
    {"hit", "", PLAIN, N_("You hit the {kind} for {damage}.")},
    {"corrode", "", PLAIN, N_("The {kind}'s defence falls to {defense}.")},
    {"kill", "xp=0 gold=0", GREEN, N_("The {kind} dies.")},
    {"kill", "", GREEN, N_("The {kind} dies: +{xp} XP, +{gold} gold.")},
    {"hurt", "absorbed impersonal", YELLOW, N_("You are hurt for {damage}, and the shield takes {absorbed}.")},
    {"hurt", "by=collision", RED, N_("You take {damage} from the collision.")},
    {"hurt", "effect", RED, N_("You lose {damage} HP to {effect}.")},
    {"hurt", "impersonal source", RED, N_("You take {damage} from the {source}.")},
    {"hurt", "impersonal", RED, N_("You lose {damage} HP.")},
    {"hurt", "absorbed", YELLOW, N_("The {kind} hits you for {damage}, and the shield takes {absorbed}.")},
    {"hurt", "move", RED | BOLD, N_("The {kind}'s {move} hits you for {damage}.")},
    {"hurt", "by=nature", RED, N_("The {kind} hurts you for {damage}.")},
    {"hurt", "part", RED, N_("The {kind} hits your {part} for {damage}.")},
    {"hurt", "by=shot", RED, N_("The {kind} shoots you for {damage}.")},
    {"hurt", "", RED, N_("The {kind} hits you for {damage}.")},
    {"trap", "enemy own_trap", PLAIN, N_("The {kind} takes {damage} from the {source}.")},
    {"trap", "own_trap", RED, N_("You take {damage} from the {source}.")},
    {"trap", "enemy", PLAIN, N_("A trap catches the {kind} for {damage}.")},
    {"trap", "", RED, N_("Spikes pierce you for {damage}.")},
    {"heal", "enemy", YELLOW, N_("The {kind} regains {amount} HP.")},
    {"heal", "skill", GREEN, N_("Your {skill} restores {amount} HP.")},
    {"heal", "", GREEN, N_("You regain {amount} HP.")},
    {"pickup", "amount", YELLOW, N_("You pick up {amount} gold.")},
    {"pickup", "", YELLOW, N_("You take: {item} x{count}.")},
    {"buy", "", YELLOW, N_("You buy {ware} for {price} gold.")},
    {"level_up", "", GREEN | BOLD, N_("You reach level {level}!")},
    {"learn", "", GREEN | BOLD, N_("You now have {skill} at level {level}.")},
    {"effect_start", "enemy", PLAIN, N_("Effect on the {kind}: {effect}.")},
    {"effect_start", "turns=1000000", YELLOW | BOLD, N_("You now suffer from {effect}.")},
    {"effect_end", "enemy", FAINT, N_("The {kind}'s {effect} ends.")},
    {"effect_start", "amount", CYAN, N_("Effect on you: {effect} {amount}, for {turns} turns.")},
    {"effect_start", "turns=1", CYAN, N_("Effect on you: {effect}.")},
    {"effect_start", "", CYAN, N_("Effect on you: {effect}, for {turns} turns.")},
    {"effect_end", "", PLAIN, N_("It wears off: {effect}.")},
    {"notice", "", YELLOW, N_("The {kind} notices you.")},
    {"give_up", "", PLAIN, N_("The {kind} loses interest.")},
    {"stairs", "", CYAN | BOLD, N_("Stairs appear.")},
    {"stay", "", PLAIN, N_("You stay on this floor.")},
    {"stop", "by=enemy", YELLOW, N_("You stop: an enemy is in sight.")},
    {"stop", "by=damage", YELLOW, N_("You stop: you are being hurt.")},
    {"stop", "by=hazard", YELLOW, N_("You stop: something harmful lingers ahead.")},
    {"stop", "by=trap", YELLOW, N_("You stop: what is left to explore lies behind a trap.")},
    {"stop", "by=limit", PLAIN, N_("You pause after {turns} turns.")},
    {"dodge", "on_player", PLAIN, N_("You dodge the {kind}.")},
    {"dodge", "other", PLAIN, N_("The {kind} dodges the {other_kind}.")},
    {"dodge", "", PLAIN, N_("The {kind} dodges.")},
    {"grade", "on_player by=critical", RED | BOLD, N_("The {kind} lands a critical!")},
    {"grade", "on_player by=good", YELLOW, N_("The {kind} strikes well.")},
    {"grade", "on_player", FAINT, N_("The {kind} only grazes you.")},
    {"grade", "other by=critical", PLAIN, N_("The {other_kind} lands a critical!")},
    {"grade", "other", PLAIN, NULL},
    {"grade", "indirect", PLAIN, NULL},
    {"grade", "by=critical", YELLOW | BOLD, N_("You land a critical!")},
    {"grade", "by=good", PLAIN, N_("You strike well.")},
    {"grade", "", FAINT, N_("You only graze it.")},
    {"block", "on_player", CYAN, N_("You block.")},
    {"block", "", PLAIN, N_("The {kind} blocks.")},
    {"resist", "on_player", CYAN, N_("You resisted {amount}.")},
    {"resist", "", YELLOW, N_("It resisted {amount}.")},
    {"weakness", "", YELLOW, N_("A weakness added {amount}.")},
    {"suffer", "on_player", RED, N_("You lose {damage} HP to {effect}.")},
    {"suffer", "", PLAIN, N_("The {kind} loses {damage} HP to {effect}.")},
    {"stunned", "", RED, N_("You are stunned, and lose your turn.")},
    {"practice", "", GREEN, N_("Your practice with the {item} reaches {level}.")},
    {"aim", "", PLAIN, N_("You steady your aim ({level}).")},
    {"flee", "", PLAIN, N_("The {kind} flees.")},
    {"shove", "", PLAIN, N_("The {kind} is shoved aside.")},
    {"announce", "", RED | BOLD, N_("The {kind} readies its {move}! Get off the marked tiles.")},
    {"unleash", "", YELLOW, N_("The {kind} unleashes its {move}.")},
    {"find", "", CYAN, N_("Here lies: {item}.")},
    {"pack_full", "", YELLOW, N_("Your pack has no room for: {item}.")},
    {"drop", "", PLAIN, N_("You drop: {item} x{count}.")},
    {"equip", "", PLAIN, N_("You equip: {item}.")},
    {"unequip", "", PLAIN, N_("You take off: {item}.")},
    {"use", "", PLAIN, N_("You use: {item}.")},
    {"throw", "", PLAIN, N_("You throw: {item}.")},
    {"shatter", "", PLAIN, N_("It shatters.")},
    {"identify", "", GREEN | BOLD, N_("The {look} is: {item}.")},
    {"craft", "", GREEN, N_("You craft: {recipe}.")},
    {"hazard", "", YELLOW, N_("The {hazard} spreads.")},
    {"douse", "", CYAN, N_("Water puts out the {hazard}.")},
    {"burn", "", YELLOW, N_("The {item} burns up, and the fire flares.")},
    {"story", "", MAGENTA | BOLD, "{story}"},
    {"victory", "", GREEN | BOLD, N_("You leave floor {floor} in victory!")},
    {"push", "on_player", YELLOW, N_("You are moved {way}.")},
    {"push", "", PLAIN, N_("The {kind} is moved {way}.")},
    {"collide", "on_player other", RED, N_("You slam into the {other_kind}.")},
    {"collide", "on_player", RED, N_("You slam into an obstacle.")},
    {"collide", "other", PLAIN, N_("The {kind} slams into the {other_kind}.")},
    {"collide", "", PLAIN, N_("The {kind} slams into an obstacle.")},
    {"tile", "opens", CYAN, N_("The {was} opens.")},
    {"tile", "closes", CYAN, N_("The {tile} closes.")},
    {"tile", "was bare", CYAN, N_("The {was} is gone.")},
    {"tile", "was tile", CYAN, N_("The {was} turns to {tile}.")},
    {"tile", "was", CYAN, N_("The {was} is gone.")},
    {"tile", "bare", CYAN, N_("The way is cleared.")},
    {"tile", "tile", CYAN, N_("The terrain turns to {tile}.")},
    {"tile", "", CYAN, N_("The terrain changes.")},
    {"bump", "enemy", PLAIN, N_("You touch the {kind}.")},
    {"bump", "door", PLAIN, N_("You open the {tile}.")},
    {"bump", "", PLAIN, N_("You try the {tile}.")},
    {"fall", "on_player", RED | BOLD, N_("You fall to the floor below!")},
    {"fall", "", PLAIN, N_("The {kind} falls, and is gone.")},
    {"summon", "", YELLOW, N_("The {kind} appears.")},
    {"split", "", YELLOW, N_("The {kind} splits in two.")},
    {"vanish", "enemy", PLAIN, N_("The {kind} vanishes.")},
    {"vanish", "item", PLAIN, N_("The {item} vanishes.")},
    {"vanish", "", CYAN, N_("You vanish, and appear elsewhere.")},
    {"transform", "", YELLOW | BOLD, N_("The {other_kind} turns into: {kind}.")},
    {"join", "", GREEN, N_("The {kind} joins your side.")},
    {"turn_hostile", "", RED, N_("The {kind} turns on you.")},
    {"sleep", "", PLAIN, N_("The {kind} falls asleep.")},
    {"interrupt", "", GREEN, N_("The {kind}'s {move} is interrupted.")},
    {"steal", "item", RED | BOLD, N_("The {kind} steals: {item} x{count}!")},
    {"steal", "", RED | BOLD, N_("The {kind} steals {gold} gold!")},
    {"recover", "", YELLOW, N_("You get {gold} gold back.")},
    {"receive", "", YELLOW, N_("You receive: {item} x{count}.")},
    {"pay", "figure=hp", YELLOW, N_("You pay {cost} HP.")},
    {"pay", "figure=mp", PLAIN, N_("You pay {cost} MP.")},
    {"pay", "", PLAIN, N_("You pay {cost} gold.")},
    {"lose", "", PLAIN, N_("You part with: {item} x{count}.")},
    {"improve", "", GREEN, N_("Improved: {marked_item}.")},
    {"count", "enemy", FAINT, N_("The {kind}'s {counter} is now {value}.")},
    {"count", "", FAINT, N_("Your {counter} is now {value}.")},
    {"raise", "enemy", YELLOW, N_("The {kind}'s {figure} is now {value}.")},
    {"raise", "", CYAN, N_("Your {figure} is now {value}.")},
    {"refresh", "cooldown", CYAN, N_("Your {skill} will be ready in {cooldown}.")},
    {"refresh", "", CYAN, N_("Your {skill} is ready again.")},
    {"forget", "", PLAIN, N_("You no longer have {skill}.")},
    {"cut_short", "", FAINT, N_("The chain reaction dies out.")},
    {"death", "tile by=terrain", RED | BOLD, N_("The {tile} kills you.")},
    {"death", "", RED | BOLD, N_("You die.")},
};

_Static_assert(LASTING == 1000000, "a row of SENTENCES spells this figure out");

static bool clause_holds(const char *clause, size_t length, const json_t *event)
{
    const size_t key = strcspn(clause, "= ");
    const json_t *value = json_object_getn(event, clause, key);

    if (key == length)
        return json_is_string(value) || json_is_true(value) || json_number_value(value) != 0;
    const Phrase text = json_is_number(value) ? numeral(json_amount(value, "")) : printable(json_text(value, ""));

    return strlen(text.text) == length - key - 1 && strncmp(text.text, clause + key + 1, length - key - 1) == 0;
}

static bool holds(const char *when, const json_t *event)
{
    while (*when) {
        const size_t length = strcspn(when, " ");

        if (!clause_holds(when, length, event))
            return false;
        when += length + strspn(when + length, " ");
    }
    return true;
}

static int row_for(const json_t *event)
{
    for (int i = 0; i < COUNT_OF(SENTENCES); i++)
        if (json_text_is(event, "type", SENTENCES[i].type) && holds(SENTENCES[i].when, event))
            return i;
    return -1;
}

/* A fire or a lever changes many tiles at once. */
static bool is_told_already(const json_t *event, const char *sentence, const Lines *lines)
{
    return json_text_is(event, "type", "tile") && lines->count &&
           strcmp(lines->list[lines->count - 1].text, sentence) == 0;
}

void narrate_event(const json_t *legend, const json_t *bare_event, Lines *lines)
{
    json_t *event = event_with_details(legend, bare_event);
    const int i = row_for(event);

    if (i >= 0 && SENTENCES[i].pattern) {
        const Phrase sentence = phrase(legend, _(SENTENCES[i].pattern), event);

        if (!is_told_already(event, sentence.text, lines))
            lines_add(lines, SENTENCES[i].style, sentence.text);
    }
    json_decref(event);
}

/* "You open the door" has said it all. */
static bool follows_from_bump(const json_t *legend, const json_t *event, const json_t *before)
{
    return json_text_is(before, "type", "bump") && point_equal(json_point(before), json_point(event)) &&
           tile_opens_to(legend, json_text(before, "tile"), json_text(event, "tile"));
}

void narrate(const Scene *scene, Lines *lines)
{
    const bool rested = json_text_is(scene->state, "command", "rest");
    const json_t *event = NULL;
    const json_t *before = NULL;

    if (json_is_object(json_at(scene->state, "error")))
        lines_add(lines, YELLOW, narrate_refusal(scene).text);
    if (json_at(scene->state, "loaded"))
        lines_add(lines, BOLD, _("Welcome back."));
    if (json_amount(scene->state, "events_omitted"))
        lines_add(
            lines, FAINT,
            scene_phrase(scene, _("Too much happened to tell it all: {events_omitted} events are left out.")).text);
    JSON_EACH (event, json_at(scene->state, "events")) {
        const bool stop = json_text_is(event, "type", "stop");
        if (stop && rested)
            lines_add(lines, PLAIN, phrase(NULL, _("You rest. Turns passed: {turns}."), event).text);
        /* With an enemy in sight, travel goes a step at a time, and saying so each time would be noise. */
        const bool noise = stop && json_amount(event, "turns") <= 1 && json_text_is(event, "by", "enemy");
        if (!noise && !follows_from_bump(scene->legend, event, before))
            narrate_event(scene->legend, event, lines);
        before = event;
    }
}
