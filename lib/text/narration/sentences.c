/* The sentence for each event. */
#include "model/rules.h"
#include "text/chinese.h"
#include "text/grammar.h"
#include "text/narration/stages.h"

/*
 * The first row that fits is told, and one with no pattern is silent. Its gaps are fields of the event, or those that
 * event_details.h lists. `when` lists, with spaces between, "key=text" or a key that is there and not 0.
 */
static const struct {
    const char *type, *when;
    Style style;
    const char *pattern;
} SENTENCES[] = {
    {"floor", "", BOLD, N_("You enter floor {floor}.")},
    {"shot", "landed cost", PLAIN, N_("You shoot, at a cost of {cost} HP.")},
    {"shot", "landed", PLAIN, N_("You shoot.")},
    {"shot", "cost", PLAIN, N_("Your shot hits nobody, and costs you {cost} HP.")},
    {"shot", "", PLAIN, N_("Your shot hits nobody.")},
    {"skill", "", CYAN, N_("You use {skill}.")},
    {"hit", "damage=0 other", PLAIN, N_("{foe} does {who} no harm{notes}.")},
    {"hit", "damage=0 by=melee", YELLOW, N_("Your blow does {who} no harm{notes}.")},
    {"hit", "damage=0 source", YELLOW, N_("{who} [takes|take] no damage from the {source}{notes}.")},
    {"hit", "damage=0", YELLOW, N_("{who} [takes|take] no damage{notes}.")},
    {"hit", "slams foe evenly", PLAIN, N_("{who} slams into {foe} for {damage} each{notes}.")},
    {"hit", "slams foe dealt fate", PLAIN, N_("{who} slams into {foe} for {dealt}, takes {damage}{notes}{fate}.")},
    {"hit", "slams foe dealt", PLAIN, N_("{who} slams into {foe} for {dealt} and takes {damage}{notes}.")},
    {"hit", "slams foe", PLAIN, N_("{who} slams into {foe} for {figures}{notes}{fate}.")},
    {"hit", "slams into_you", PLAIN, N_("{who} slams into you and takes {figures}{notes}{fate}.")},
    {"hit", "slams obstacle", PLAIN, N_("{who} slams into the {obstacle} for {figures}{notes}{fate}.")},
    {"hit", "slams", PLAIN, N_("{who} slams into an obstacle for {figures}{notes}{fate}.")},
    {"hit", "by=collision", PLAIN, N_("{who} [takes|take] {figures} from the collision{notes}{fate}.")},
    {"hit", "smashed", YELLOW | BOLD, N_("{who} smashes into the {smashed}, takes {figures}{notes}{fate}!")},
    {"hit", "blast", PLAIN, N_("{who} [takes|take] {figures} from the blast{notes}{fate}.")},
    {"hit", "wreck", PLAIN, N_("{who} [takes|take] {figures} as {foe} comes down{notes}{fate}.")},
    {"hit", "by_moving", PLAIN, N_("{who} [takes|take] {figures} from moving while {source}{notes}{fate}.")},
    {"hit", "effect", PLAIN, N_("{who} [takes|take] {figures} from {source}{notes}{fate}.")},
    {"hit", "impersonal source", PLAIN, N_("{who} [takes|take] {figures} from the {source}{notes}{fate}.")},
    {"hit", "on_itself source", PLAIN, N_("{who} takes {figures} from its own {source}{notes}{fate}.")},
    {"hit", "on_itself", PLAIN, N_("{who} hurts itself for {figures}{notes}{fate}.")},
    {"hit", "other source", PLAIN, N_("{foe}'s {source} {hits} for {figures}{notes}{leaving}.")},
    {"hit", "other by=shot", PLAIN, N_("{foe}'s shot {hits} for {figures}{notes}{leaving}.")},
    {"hit", "other", PLAIN, N_("{foe} {hits} for {figures}{notes}{leaving}.")},
    {"hit", "move", PLAIN, N_("{who} [is|are] hit by the {source} for {figures}{notes}{fate}.")},
    {"hit", "indirect source", PLAIN, N_("{who} [takes|take] {figures} from the {source}{notes}{fate}.")},
    {"hit", "indirect ally", PLAIN, N_("An unseen foe {hits} for {figures}{notes}{leaving}.")},
    {"hit", "indirect", PLAIN, N_("{who} [takes|take] {figures} from something unseen{notes}{fate}.")},
    {"hit", "by=nature", PLAIN, N_("{who} [takes|take] {figures} from your innate power{notes}{fate}.")},
    {"hit", "by=item affix", PLAIN, N_("Your {affix} gear {hits} for {figures}{notes}{leaving}.")},
    {"hit", "by=shot", PLAIN, N_("The shot {hits} for {figures}{notes}{leaving}.")},
    {"hit", "source", PLAIN, N_("Your {source} {hits} for {figures}{notes}{leaving}.")},
    {"hit", "by=throw", PLAIN, N_("Your throw {hits} for {figures}{notes}{leaving}.")},
    {"hit", "", PLAIN, N_("You {hit} for {figures}{notes}{leaving}.")},
    {"corrode", "", PLAIN, N_("{whose} defence falls to {defense}.")},
    {"kill", "boss", MAGENTA | BOLD, N_("{who} [dies|die] at last{notes}!")},
    {"kill", "explodes", YELLOW | BOLD, N_("{who} [explodes|explode]{notes}!")},
    {"kill", "thing", PLAIN, N_("{who} [is|are] destroyed{notes}.")},
    {"kill", "ally", YELLOW, N_("{who} [dies|die]{notes}.")},
    {"kill", "", GREEN, N_("{who} [dies|die]{notes}.")},
    {"hurt", "damage=0 impersonal", CYAN, N_("You take no damage{notes}.")},
    {"hurt", "damage=0", CYAN, N_("{who} [does|do] you no harm{notes}.")},
    {"hurt", "slams foe evenly", RED, N_("You slam into {foe} for {damage} each{notes}.")},
    {"hurt", "slams foe dealt", RED, N_("You slam into {foe} for {dealt} and take {damage}{notes}.")},
    {"hurt", "slams foe", RED, N_("You slam into {foe} for {figures}{notes}.")},
    {"hurt", "slams obstacle", RED, N_("You slam into the {obstacle} for {figures}{notes}.")},
    {"hurt", "slams", RED, N_("You slam into an obstacle for {figures}{notes}.")},
    {"hurt", "by=collision", RED, N_("You take {figures} from the collision{notes}.")},
    {"hurt", "blast", RED, N_("You take {figures} from the blast{notes}.")},
    {"hurt", "wreck", RED, N_("You take {figures} as {who} comes down{notes}.")},
    {"hurt", "thorns", RED, N_("You take {figures} from striking {who}{notes}{leaving}.")},
    {"hurt", "by_moving", RED, N_("You take {figures} from moving while {source}{notes}.")},
    {"hurt", "effect", RED, N_("You take {figures} from {source}{notes}.")},
    {"hurt", "impersonal source", RED, N_("You take {figures} from the {source}{notes}.")},
    {"hurt", "impersonal by=nature", RED, N_("You take {figures} from something unseen{notes}.")},
    {"hurt", "impersonal by=melee", RED, N_("You take {figures} from something unseen{notes}.")},
    {"hurt", "impersonal by=shot", RED, N_("You take {figures} from something unseen{notes}.")},
    {"hurt", "impersonal", RED, N_("You lose {figures} HP{notes}.")},
    {"hurt", "move", RED | BOLD, N_("{whose} {move} {hits} for {figures}{notes}{leaving}.")},
    {"hurt", "by=nature", RED, N_("{who} [hurts|hurt] you for {figures}{notes}{leaving}.")},
    {"hurt", "by=shot grade", RED, N_("{whose} shot {hits} for {figures}{notes}{leaving}.")},
    {"hurt", "by=shot", RED, N_("{who} [shoots|shoot] {whom} for {figures}{notes}{leaving}.")},
    {"hurt", "", RED, N_("{who} {hits} for {figures}{notes}{leaving}.")},
    {"trap", "damage=0 enemy", PLAIN, N_("{who} [takes|take] no damage{notes}.")},
    {"trap", "damage=0", CYAN, N_("The trap does you no harm.")},
    {"trap", "enemy own_trap", PLAIN, N_("{who} [takes|take] {figures} from the {source}{notes}{fate}.")},
    {"trap", "own_trap", RED, N_("You take {figures} from the {source}{notes}.")},
    {"trap", "enemy", PLAIN, N_("A trap catches {who} for {figures}{leaving}.")},
    {"trap", "", RED, N_("Spikes pierce you for {figures}.")},
    {"suffer", "on_player burns", RED, N_("You burn for {figures}{notes}.")},
    {"suffer", "burns enemy", PLAIN, N_("{who} [burns|burn] for {figures}{notes}{fate}.")},
    {"suffer", "on_player", RED, N_("You take {figures} from {source}{notes}.")},
    {"suffer", "", PLAIN, N_("{who} [takes|take] {figures} from {source}{notes}{fate}.")},
    {"dodge", "on_player move", PLAIN, N_("You dodge {whose} {move}.")},
    {"dodge", "on_player", PLAIN, N_("You dodge {who}{notes}.")},
    {"dodge", "other", PLAIN, N_("{who} [dodges|dodge] {foe}.")},
    {"dodge", "by=shot", PLAIN, N_("{who} [dodges|dodge] your shot{notes}.")},
    {"dodge", "", PLAIN, N_("{who} [dodges|dodge] your blow{notes}.")},
    {"grade", "", PLAIN, NULL},
    {"block", "on_player", CYAN, N_("You block.")},
    {"block", "", PLAIN, N_("{who} blocks.")},
    {"resist", "thing", PLAIN, NULL},
    {"resist", "on_player", CYAN, N_("You resist {amount}.")},
    {"resist", "", YELLOW, N_("{who} resists {amount}.")},
    {"weakness", "thing", PLAIN, NULL},
    {"weakness", "", YELLOW, N_("The damage includes +{amount} from a weakness.")},
    {"heal", "clings", YELLOW, N_("{who} goes down, but clings on with {amount} HP.")},
    {"heal", "enemy ally", GREEN, N_("{who} regains {amount} HP.")},
    {"heal", "enemy", YELLOW, N_("{who} regains {amount} HP.")},
    {"heal", "skill", GREEN, N_("Your {skill} restores {amount} HP.")},
    {"heal", "item", GREEN, N_("Your {item} restores {amount} HP.")},
    {"heal", "", GREEN, N_("You regain {amount} HP.")},
    {"pickup", "", YELLOW, N_("You pick up {things}.")},
    {"buy", "price=0", YELLOW, N_("You take {things}{gains}.")},
    {"buy", "", YELLOW, N_("You buy {things} for {price} gold{gains}.")},
    {"level_up", "", GREEN | BOLD, N_("You reach level {level}!")},
    {"learn", "level=1", GREEN | BOLD, N_("You learn {skill}.")},
    {"learn", "", GREEN | BOLD, N_("Your {skill} reaches level {level}.")},
    {"effect_start", "enemy states", PLAIN, N_("{who} [is|are] {states}.")},
    {"effect_start", "enemy mechanism=absorb", PLAIN, N_("{who} [gains|gain] a shield of {amount}.")},
    {"effect_start", "enemy", PLAIN, N_("The {effect} takes hold of {who}{notes}.")},
    {"effect_start", "mechanism=freeze", CYAN | BOLD, N_("Every enemy is frozen{lasts}.")},
    {"effect_start", "mechanism=absorb", CYAN, N_("You gain a shield of {amount}{lasts}.")},
    {"effect_start", "mechanism=melee_power", CYAN, N_("You gain {amount} attack in melee{lasts}.")},
    {"effect_start", "mechanism=defense", CYAN, N_("You gain {amount} defence{lasts}.")},
    {"effect_start", "wound", RED | BOLD, N_("You suffer {wound}{notes}!")},
    {"effect_start", "states turns=1000000", YELLOW | BOLD, N_("You are {states}.")},
    {"effect_start", "states harmful", YELLOW, N_("You are {states}{lasts}.")},
    {"effect_start", "states", CYAN, N_("You are {states}{lasts}.")},
    {"effect_start", "turns=1000000", YELLOW | BOLD, N_("The {effect} takes hold of you{lasts}{notes}.")},
    {"effect_start", "", CYAN, N_("The {effect} takes hold of you{lasts}{notes}.")},
    {"effect_end", "enemy state", FAINT, N_("{who} [is|are] no longer {state}.")},
    {"effect_end", "enemy mechanism=absorb", FAINT, N_("{who} [is|are] no longer shielded.")},
    {"effect_end", "enemy", FAINT, N_("{who} [is|are] free of the {effect}.")},
    {"effect_end", "mechanism=freeze", YELLOW | BOLD, N_("The enemies can move again.")},
    {"effect_end", "mechanism=absorb", PLAIN, N_("You are no longer shielded.")},
    {"effect_end", "ailment", GREEN, N_("You recover from the {effect}.")},
    {"effect_end", "state", PLAIN, N_("You are no longer {state}.")},
    {"effect_end", "", PLAIN, N_("The {effect} wears off.")},
    {"notice", "ally", PLAIN, NULL},
    {"notice", "", YELLOW, N_("{who} [notices|notice] you.")},
    {"give_up", "", PLAIN, N_("{who} [loses|lose] interest.")},
    {"stairs", "", CYAN | BOLD, N_("Stairs appear.")},
    {"stay", "", PLAIN, N_("You stay on this floor.")},
    {"stop", "by=enemy", YELLOW, N_("You stop: an enemy is in sight.")},
    {"stop", "by=damage", YELLOW, N_("You stop: you are being hurt.")},
    {"stop", "by=hazard", YELLOW, N_("You stop: something harmful lingers ahead.")},
    {"stop", "by=trap", YELLOW, N_("You stop: what is left to explore lies behind a trap.")},
    {"stop", "by=limit", PLAIN, N_("You pause after {turns} turns.")},
    {"stunned", "", RED, N_("You are stunned, and lose your turn.")},
    {"practice", "", GREEN, N_("Your practice with the {item} reaches {level}.")},
    {"aim", "", PLAIN, N_("You steady your aim ({level}).")},
    {"flee", "", PLAIN, N_("{who} [flees|flee].")},
    {"shove", "", PLAIN, N_("{who} [is|are] shoved aside.")},
    {"announce", "", RED | BOLD, N_("{who} [readies its|ready their] {move}!")},
    {"unleash", "misses", PLAIN, N_("{who} [misses with its|miss with their] {move}.")},
    {"unleash", "", YELLOW, N_("{who} [uses its|use their] {move}.")},
    {"find", "", CYAN, N_("You find {things}.")},
    {"pack_full", "", YELLOW, N_("Your pack has no room for {things}.")},
    {"drop", "", PLAIN, N_("You drop {things}.")},
    {"equip", "", PLAIN, N_("You equip the {gear}.")},
    {"unequip", "", PLAIN, N_("You take off the {gear}.")},
    {"use", "identified", GREEN | BOLD, N_("You {manner}: it is {things}{gains}.")},
    {"use", "", PLAIN, N_("You {manner}{gains}.")},
    {"throw", "shatters", PLAIN, N_("You throw {things}, and it shatters.")},
    {"throw", "", PLAIN, N_("You throw {things}.")},
    {"shatter", "", PLAIN, N_("The {item} shatters.")},
    {"identify", "", GREEN | BOLD, N_("The {look} is {things}.")},
    {"craft", "things", GREEN, N_("You craft {things}{gains}.")},
    {"craft", "", GREEN, N_("You follow the recipe for {recipe}{gains}.")},
    {"hazard", "", YELLOW, N_("{hazard} [spreads|spread].")},
    {"douse", "", CYAN, N_("The {hazard} goes out where it meets water.")},
    {"burn", "", YELLOW, N_("The {item} burns up, and the fire flares.")},
    {"story", "", MAGENTA | BOLD, N_("New in your story: {story}.")},
    {"victory", "", GREEN | BOLD, N_("You leave floor {floor} in victory!")},
    {"push", "swaps on_player", YELLOW, N_("You change places with {foe}.")},
    {"push", "swaps", PLAIN, N_("{who} changes places with {foe}.")},
    {"push", "nowhere thing", PLAIN, NULL},
    {"push", "nowhere enemy", PLAIN, N_("{who} is moved out of sight.")},
    {"push", "recoils", PLAIN, N_("{who} darts back {way}.")},
    {"push", "pulled on_player", YELLOW, N_("You are pulled {way}.")},
    {"push", "pulled", PLAIN, N_("{who} is pulled {way}{notes}{fate}.")},
    {"push", "on_player", YELLOW, N_("You are moved {way}.")},
    {"push", "", PLAIN, N_("{who} is moved {way}{notes}{fate}.")},
    {"collide", "on_player other", RED, N_("You slam into {foe}.")},
    {"collide", "on_player", RED, N_("You slam into an obstacle.")},
    {"collide", "other", PLAIN, N_("{who} slams into {foe}.")},
    {"collide", "", PLAIN, N_("{who} slams into an obstacle.")},
    {"tile", "opens", CYAN, N_("The {was} [opens|open].")},
    {"tile", "closes", CYAN, N_("The {tile} closes.")},
    {"tile", "freezes", CYAN, N_("The {was} [freezes|freeze].")},
    {"tile", "melts", CYAN, N_("The {was} [melts|melt].")},
    {"tile", "was bare", CYAN, N_("The {was} [is|are] gone.")},
    {"tile", "bare", CYAN, N_("The way is cleared.")},
    {"tile", "was_bare fixture", CYAN, N_("{fixture} [appears|appear].")},
    {"tile", "was_bare tile", CYAN, N_("{tile} [covers|cover] the ground.")},
    {"tile", "was fixture", CYAN, N_("The {was} [becomes|become] {fixture}.")},
    {"tile", "was tile", CYAN, N_("The {was} [turns|turn] to {tile}.")},
    {"tile", "was", CYAN, N_("The {was} [is|are] gone.")},
    {"tile", "", CYAN, N_("The terrain changes.")},
    {"bump", "enemy", PLAIN, N_("You touch {who}.")},
    {"bump", "door item", PLAIN, N_("You open the {tile} with {things}.")},
    {"bump", "door", PLAIN, N_("You open the {tile}.")},
    {"bump", "item", PLAIN, N_("You try the {tile}, and part with {things}.")},
    {"bump", "", PLAIN, N_("You try the {tile}.")},
    {"fall", "on_player", RED | BOLD, N_("You fall to the floor below!")},
    {"fall", "", PLAIN, N_("{who} falls, and is gone{notes}.")},
    {"summon", "thing ally", CYAN, N_("{newcomers} [appears|appear].")},
    {"summon", "foe", YELLOW, N_("{foe} brings forth {newcomers}.")},
    {"summon", "called", CYAN, N_("You summon {newcomers}{notes}.")},
    {"summon", "ally", GREEN, N_("{newcomers} [comes|come] to your side{notes}.")},
    {"summon", "", YELLOW, N_("{newcomers} [appears|appear].")},
    {"split", "", YELLOW, N_("{who} splits in two.")},
    {"vanish", "enemy ally", PLAIN, N_("{who} [is|are] spent, and [leaves|leave] the fight.")},
    {"vanish", "enemy", PLAIN, N_("{who} [vanishes|vanish].")},
    {"vanish", "item", PLAIN, N_("{things} [vanishes|vanish].")},
    {"vanish", "", CYAN, N_("You vanish, and appear elsewhere.")},
    {"transform", "boss", MAGENTA | BOLD, N_("The {other_kind} rises for a second phase, as the {kind}!")},
    {"transform", "", YELLOW | BOLD, N_("The {other_kind} turns into {newcomers}.")},
    {"join", "", GREEN, N_("{who} [joins|join] your side.")},
    {"turn_hostile", "", RED, N_("{who} [turns|turn] on you.")},
    {"sleep", "", PLAIN, N_("{who} [falls|fall] asleep.")},
    {"interrupt", "", GREEN, N_("{whose} {move} is interrupted.")},
    {"steal", "item", RED | BOLD, N_("{who} steals {things}!")},
    {"steal", "", RED | BOLD, N_("{who} steals {gold} gold!")},
    {"recover", "", YELLOW, N_("You get {gold} gold back.")},
    {"receive", "", YELLOW, N_("You gain {things}.")},
    {"pay", "figure=hp", YELLOW, N_("You pay {cost} HP.")},
    {"pay", "figure=mp", PLAIN, N_("You pay {cost} MP.")},
    {"pay", "", PLAIN, N_("You pay {cost} gold.")},
    {"lose", "", PLAIN, N_("You part with {things}.")},
    {"improve", "", GREEN, N_("You now have the {marked_item}.")},
    {"count", "enemy", FAINT, N_("{whose} {counter} is now {value}.")},
    {"count", "", FAINT, N_("Your {counter} is now {value}.")},
    {"raise", "enemy", YELLOW, N_("{whose} {figure} is now {value}.")},
    {"raise", "rises", GREEN | BOLD, N_("Your {figure} rises to {value}!")},
    {"raise", "", CYAN, N_("Your {figure} is now {value}.")},
    {"refresh", "cooldown=1", CYAN, N_("{skills} will be ready in a turn.")},
    {"refresh", "cooldown", CYAN, N_("{skills} will be ready in {cooldown} turns.")},
    {"refresh", "", CYAN, N_("{skills} [is|are] ready again.")},
    {"forget", "", PLAIN, N_("You no longer have {skill}.")},
    {"cut_short", "", FAINT, N_("Nothing more comes of it.")},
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

/* What befalls the player, a death, a boss's shield, and what an enemy is about to do are never minor. */
static bool is_minor(const json_t *event)
{
    static const char *const TYPES[] = {"skill",   "notice", "give_up",  "flee",   "tile",    "hazard",     "douse",
                                        "refresh", "raise",  "weakness", "resist", "unleash", "effect_end", NULL};
    static const char *const TYPES_OF_MONSTERS[] = {"effect_start", "push",   "collide", "heal",
                                                    "suffer",       "vanish", NULL};
    const char *type = json_text(event, "type");

    if (json_at(event, "killed") || (event_is(event, "raise") && !event_victim(event)) ||
        holds("boss mechanism=absorb", event))
        return false;
    /* The ticks of an effect or of the ground. */
    if (event_is(event, "hit") && (json_at(event, "effect") || json_at(event, "hazard")))
        return true;
    if (!event_victim(event) && event_is(event, "effect_start"))
        return !json_is_true(json_at(event, "harmful"));
    return names_find(TYPES, type) >= 0 || (event_victim(event) && names_find(TYPES_OF_MONSTERS, type) >= 0);
}

static Style style_of(const json_t *event, Style usual)
{
    const Style style = !json_at(event, "killed") || json_is_true(json_at(event, "thing")) ? usual
                        : json_at(event, "ally")                                           ? YELLOW
                                                                                           : GREEN;

    return style | (json_text_is(event, "grade", "critical") ? BOLD : 0) | (is_minor(event) ? MINOR : 0);
}

void tell_details(const json_t *legend, const json_t *event, Lines *lines)
{
    const int i = row_for(event);

    if (i < 0 || !SENTENCES[i].pattern)
        return;
    Phrase sentence =
        phrase(legend, pattern_agreed(_(SENTENCES[i].pattern), json_is_true(json_at(event, "plural"))).text, event);

    capitalize(&sentence);
    chinese_order_adverbs(&sentence);
    lines_add(lines, style_of(event, SENTENCES[i].style), sentence.text);
    if (*json_text(event, "outcome"))
        lines_add(lines, CYAN, json_text(event, "outcome"));
}
