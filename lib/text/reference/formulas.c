#include "text/reference/formulas.h"

#include "text/abilities/abilities.h"
#include "text/abilities/wording.h"
#include "text/depth.h"
#include "text/scene.h"
#include "text/sheet.h"
#include "text/terms.h"

#include <string.h>

/*
 * A row with no guard starts an article. A guard is as in text/abilities/wording.h, and it and the gaps name paths of
 * the rulebook. A figure that is left out there is 0.
 */
static const struct {
    const char *guard, *pattern;
} ROWS[] = {
    {NULL, N_("blows")},
    {"!hits.dice", N_("Every blow lands.")},
    {"!growth.level_gives",
     N_("A melee blow does {combat.melee_percent}% of your attack, and a shot {combat.shot_percent}%. The weapon's damage % multiplies that.")},
    {"growth.level_gives",
     N_("A melee blow does attack x ({combat.melee_percent} + melee bonus)%, and a shot attack x ({combat.shot_percent} + ranged bonus)%.")},
    {"growth.level_gives pack", N_("The weapon's damage % multiplies that.")},
    {"damage.variance", N_("Damage varies by up to {damage.variance}% either way.")},
    {"damage.rank_percent", N_("Each rank above the target's adds {damage.rank_percent}%, for up to ten ranks.")},
    {"damage.levels_a_rank", N_("You gain a rank every {damage.levels_a_rank} levels.")},
    {"pack",
     N_("Bonuses to damage dealt are added up, and so are those to damage taken. Both multiply the blow, and so does resistance. Armour then takes off its own figure.")},
    {"", N_("The result is rounded down, and is at least 1 unless the target is proof against it.")},

    {NULL, N_("defence")},
    {"start.defense",
     N_("A monster takes damage x {combat.enemy.soak} / (its defence + {combat.enemy.guard+combat.enemy.soak}).")},
    {"start.defense combat.enemy.least_percent",
     N_("At least {combat.enemy.least_percent}% of your attack always gets through.")},
    {"start.defense",
     N_("You take damage x {combat.player.soak} / (your defence + {combat.player.guard+combat.player.soak}).")},
    {"combat.enemy.break_stacks",
     N_("Each hit breaks {combat.enemy.break_percent}% of a monster's defence, up to {combat.enemy.break_stacks} times. A turn without a hit mends it.")},

    {NULL, N_("hitting and missing")},
    {"hits.dice",
     N_("The margin of a blow is accuracy - dodge + {hits.dice} dice of 0 to {hits.sides}, less their average. Below 0 it misses.")},
    {"hits.dice hits.graze_percent",
     N_("Below {hits.normal_margin} it grazes, for {hits.graze_percent}% of the damage.")},
    {"hits.good_margin hits.good_percent", N_("From {hits.good_margin} it is a good hit, for {hits.good_percent}%.")},
    {"hits.critical_margin hits.critical_percent",
     N_("From {hits.critical_margin} it is critical, for {hits.critical_percent}%.")},
    {"hits.dice", N_("Your accuracy is {hits.accuracy} + perception, and your dodge is your dexterity, before gear.")},
    {"attributes.perception", N_("Perception is {attributes.perception}, and dexterity {attributes.dexterity}.")},
    {"hits.dice",
     N_("A monster's accuracy is {hits.enemy_accuracy}, and its dodge {hits.enemy_dodge}, before its traits.")},
    {"hits.block_percent", N_("A block stops {hits.block_percent}% of a blow.")},

    {NULL, N_("critical hits")},
    {"criticals",
     N_("Three chances are rolled: the weapon's own, {criticals.attribute_chance}% for each point of dexterity and perception, and {criticals.practice_chance}% for each level of practice. All three make a critical hit.")},
    {"criticals.two_margin criticals.one_margin",
     N_("Two suffice from a margin of {criticals.two_margin}, and one from {criticals.one_margin}.")},
    {"attributes.most_practice attributes.practice_uses",
     N_("Level N of practice with a weapon takes {attributes.practice_uses} x N x N uses, up to level {attributes.most_practice}. Each level adds {attributes.practice_accuracy} accuracy.")},

    {NULL, N_("wounds")},
    {"body.head.weight",
     N_("Blows land on the head, torso, arms and legs in the ratio {body.head.weight}:{body.torso.weight}:{body.arms.weight}:{body.legs.weight}. Armour guards only its own part.")},
    {"body.head.percent body.arms.percent body.legs.percent",
     N_("The head takes {body.head.percent}% of the damage, the arms {body.arms.percent}% and the legs {body.legs.percent}%.")},
    {"body.wound_chance",
     N_("A blow of {body.hard_percent}% of max HP wounds that part, with a chance of {body.wound_chance}%.")},

    {NULL, N_("shots and throws")},
    {"combat.shot_range", N_("A shot flies up to {combat.shot_range} tiles.")},
    {"combat.shot_cost_percent",
     N_("It costs {combat.shot_cost_percent}% of your max HP, and at least {combat.least_shot_cost}.")},
    {"shots.ammunition", N_("It needs a bow, and uses up ammunition.")},
    {"shots.spread", N_("It loses {shots.spread} accuracy for each tile.")},
    {"shots.most_aim", N_("Each turn spent on aim adds {shots.aim_accuracy} accuracy, up to {shots.most_aim} times.")},
    {"pack.throw_range", N_("A thrown item flies up to {pack.throw_range} tiles.")},
    {"shots.at_tiles", N_("Shots and throws may be aimed at any tile in reach.")},

    {NULL, N_("pushes")},
    {"collisions.damage",
     N_("Whoever is pushed into something takes {collisions.damage} blunt damage, and so does whoever they hit.")},

    {NULL, N_("time and distance")},
    {"", N_("Moves go four ways, and distance is counted in such moves.")},
    {"moves", N_("Speed 100 acts once a turn, and speed 150 three times in two turns.")},
    {"moves", N_("An announced move hits whoever is on its marked tiles when its count runs out.")},
    {"floors.stairs_clearance",
     N_("Stairs cannot be taken while an enemy in sight hunts you within {floors.stairs_clearance} tiles.")},

    {NULL, N_("sight and noise")},
    {"floors.sight", N_("You see {floors.sight} tiles.")},
    {"", N_("A monster notices you when it sees you within its own range.")},
    {"chase.light_percent", N_("{chase.light_percent}% of what a light adds to your sight is added to that range.")},
    {"noise",
     N_("A step is heard from {noise.step} tiles, a blow from {noise.blow}, a shot from {noise.shot} and a skill from {noise.cast}, less your stealth.")},
    {"noise.wake_percent", N_("A sleeper that could notice you wakes with a chance of {noise.wake_percent}% a turn.")},

    {NULL, N_("recovery and food")},
    {"!recovery", N_("HP does not come back by waiting.")},
    {"recovery",
     N_("In a turn you regain {recovery.moving}% of max HP, or {recovery.resting}% if you wait, or {recovery.safe}% if you wait in the start room.")},
    {"start.mp_regen", N_("You regain {start.mp_regen} MP a turn.")},
    {"hunger", N_("You start with {hunger.food} food, can hold {hunger.most_food}, and use 1 a turn.")},

    {NULL, N_("growth")},
    {"growth.kill_xp", N_("A kill gives {growth.kill_xp} experience, times the monster's reward.")},
    {"growth.kill_gold", N_("A kill gives {growth.kill_gold} gold, times the monster's reward.")},
    {"growth.kill_xp !growth.xp_squared",
     N_("The next level needs {growth.xp_base} + {growth.xp_per_level}L experience, doubled for every {growth.xp_doubles_every} levels.")},
    {"growth.kill_xp growth.xp_squared",
     N_("The next level needs {growth.xp_base} + {growth.xp_per_level}L + {growth.xp_squared}L x L experience, doubled for every {growth.xp_doubles_every} levels.")},
    {"growth.level_gives",
     N_("A level gives {growth.level_gives.max_hp} max HP, {growth.level_gives.max_mp} max MP, {growth.level_gives.attack} attack and {growth.level_gives.defense} defence, and heals {growth.level_gives.heal_percent}%.")},
    {"learning.offers learning.every_floor", N_("Leaving a floor offers a choice of {learning.offers} skills.")},
    {"learning.offers !learning.every_floor", N_("Leaving a boss floor offers a choice of {learning.offers} skills.")},
    {"learning.offers learning.no_repeats", N_("A skill that you pass over is left out of the next choice.")},
    {"learning.offers", N_("You can hold {learning.active} active skills and {learning.passive} passive ones.")},

    {NULL, N_("floors")},
    {"floors.boss_every !campaign", N_("A boss waits every {floors.boss_every} floors.")},
    {"floors.victory_floor !campaign", N_("The stairs of floor {floors.victory_floor} lead out.")},
    {"floors.enemies !campaign", N_("A floor has about {floors.enemies} enemies.")},
    {"floors.trap_percent", N_("Spikes cost you this percentage of max HP: {floors.trap_percent}.")},
    {"loot.affix_chance", N_("The percentage of gear that is found with an affix is {loot.affix_chance}.")},

    {NULL, N_("score")},
    {"score",
     N_("A run scores {score.floor} for each floor, {score.level} for each level and {score.kill} for each kill. A victory adds {score.victory} for each floor.")},
};

/* These two are told by the rules' own steps. */
static const char *const NATURES[][2] = {{N_("your nature"), "player"}, {N_("every monster"), "monsters"}};

const char *formulas_subject(int place)
{
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        if (!ROWS[i].guard && place-- == 0)
            return ROWS[i].pattern;
    return place < COUNT_OF(NATURES) ? NATURES[place][0] : NULL;
}

/* A gap is a path, or two of them with a plus between. */
static Phrase figure_of_gap(const json_t *rulebook, char *gap, bool *has_variable)
{
    char *plus = strchr(gap, '+');
    Phrase figure;

    if (plus)
        *plus = '\0';
    const json_t *value = json_at(rulebook, gap);

    if (json_is_object(value)) {
        figure = describe_formula(value, "", strncmp(gap, "attributes.", strlen("attributes.")) == 0 ? "L" : "F");
        *has_variable |= strpbrk(figure.text, "FL") != NULL;
        return figure;
    }
    snprintf(figure.text, sizeof figure.text, "%.15g",
             json_number_value(value) + (plus ? json_number_value(json_at(rulebook, plus + 1)) : 0));
    return figure;
}

static Phrase fill_in(const json_t *rulebook, const char *pattern, bool *has_variable)
{
    Phrase text = {""};

    *has_variable |= strstr(pattern, "}L") != NULL;
    while (*pattern) {
        const bool is_gap = *pattern == '{' && strchr(pattern, '}');
        const int length = (int)(is_gap ? strcspn(pattern, "}") : 1 + strcspn(pattern + 1, "{"));
        Phrase piece;
        snprintf(piece.text, sizeof piece.text, "%.*s", length - is_gap, pattern + is_gap);
        phrase_add(&text, is_gap ? figure_of_gap(rulebook, piece.text, has_variable).text : piece.text);
        pattern += length + is_gap;
    }
    return text;
}

void formulas_tell(const json_t *legend, const char *subject, Lines *lines)
{
    const json_t *rulebook = json_at(legend, "rulebook");
    bool is_subject = false;
    bool has_variable = false;

    for (int i = 0; rulebook && i < COUNT_OF(ROWS); i++)
        if (!ROWS[i].guard)
            is_subject = strcmp(ROWS[i].pattern, subject) == 0;
        else if (is_subject && guard_holds((Teller){.legend = legend}, ROWS[i].guard, rulebook))
            lines_add(lines, PLAIN, fill_in(rulebook, _(ROWS[i].pattern), &has_variable).text);
    for (int i = 0; i < COUNT_OF(NATURES); i++)
        if (strcmp(NATURES[i][0], subject) == 0)
            abilities_tell_all(legend, NATURES[i][1], "", lines);
    if (has_variable)
        lines_add(lines, FAINT, _("F is the floor, and L your level."));
}

bool formulas_apply(const json_t *legend, const char *subject)
{
    Lines lines = {0};

    formulas_tell(legend, subject, &lines);
    const bool applies = lines.count > 0;

    lines_free(&lines);
    return applies;
}
