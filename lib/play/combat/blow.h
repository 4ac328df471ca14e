/* A blow, and what it would do. Nothing here rolls a die or changes the game. */
#pragma once

#include "model/game.h"
#include "play/combat/traits.h"

/* What went into a blow's percent and accuracy. Only its explanation reads this. */
typedef struct {
    Means wielded; /* melee or shot, if it is struck with the player's gear */
    int item, ammo;
    bool of_step; /* its Attack is a step's own */
    int step_percent, attackers_accuracy, practice_accuracy, aim_accuracy;
    Amount bonus;
} Makeup;

typedef struct {
    Origin source;
    const Actor *attacker;
    int weapon; /* the item that the player gains practice with */
    Amount power, percent;
    int least_share; /* percent of the target's max HP that lands whatever its defence */
    bool sure;       /* it cannot be dodged, graded or blocked */
    bool only_flat;
    Amount flat; /* in a forecast: what an ability's damage steps add */
    int accuracy, rank;
    Attack attack;
    Makeup makeup;
} Blow;

/* All zero, for the same reason as BLANK_EVENT. */
extern const Blow BLANK_BLOW;

/* How the dice fell. */
typedef struct {
    Grade grade;
    BodyPart part;
    bool blocked;
    bool typical; /* in a rehearsal, which must not tell how they will fall */
    int variance; /* percent */
} Luck;

Blow melee_blow(const Game *game);
Blow shot_blow(const Game *game);
/* Of a strike step. */
Blow step_blow(const Game *game, const Actor *user, const Step *step, int row, Origin source);
/* One that none of the player's gear has a part in: a monster's, or a throw. */
Blow blow_of(const Game *game, const Actor *attacker, Means by, const Attack *attack);

/* Accuracy, less the spread of a shot and the target's dodge. The dice are added to this. */
int blow_margin(const Game *game, const Blow *blow, const Actor *attacker, const Actor *target);

/* In percent. It is 0 or 100 only when the outcome is certain. */
int hit_chance(const Game *game, const Blow *blow, const Actor *attacker, const Actor *target);

/* In percent. */
void critical_chances(const Game *game, const Blow *blow, const Actor *attacker, CriticalChances chances);

/* `resisted`, unless NULL, gets what resistance took off: less than 0 for a weakness. */
Amount blow_damage(const Game *game, const Blow *blow, const Actor *target, Luck luck, Amount *resisted);

/* The damage of a normal hit, averaged over the parts of the body. */
Amount typical_damage(const Game *game, const Blow *blow, const Actor *target);

/* The least and the most damage of a hit. */
void damage_range(const Game *game, const Blow *blow, const Actor *target, Amount *least, Amount *most);

/* What is left of flat damage of one type, after the modifiers of both parties. `attacker` may be NULL. */
Amount flat_damage(const Game *game, const Actor *attacker, const Actor *target, Origin source, Amount amount,
                   DamageType type, Amount *resisted);
/* What the bonuses of one party to a blow add to a trait. */
int trait_added_in(const Game *game, const Blow *blow, const Actor *actor, const Actor *other, Trait trait);
/* A bit for each type that it has. */
unsigned attack_types(const Attack *attack);
unsigned step_damage_types(const Step *step);
/* The percent of one type of damage that gets past a resistance. */
int share_unresisted(int resistance, const Attack *attack);

/* The parts of the formulas, which an explanation puts together a figure at a time. */

/* All of a blow's damage that luck has no part in, once the body part is known. */
typedef struct {
    Amount fine, share, least;
    int rank_percent, typed_percent, armor;
} BlowTerms;

Amount blow_damage_on(const Rules *rules, const Blow *blow, const BlowTerms *terms, Luck luck, Amount *resisted);
Amount flat_damage_on(const Rules *rules, Amount amount, Amount share, const Modifiers *targets_own, DamageType type,
                      Amount *resisted);
Clash blow_clash(const Game *game, const Blow *blow, const Actor *other, BodyPart part);
Amount power_from(Amount attack, int more_percent);
Amount power_of(const Game *game, const Actor *attacker);
int blow_spread(const Game *game, const Blow *blow, const Actor *attacker, const Actor *target);
int blow_rank_percent(const Game *game, const Blow *blow, const Actor *target);
Amount blow_least(const Blow *blow, const Actor *target);
int grade_percent(const HitRules *hits, Grade grade);
/* The percent of any damage that the two parties' own modifiers let through. */
Amount damage_share(int more_dealt, const Modifiers *targets_own);
/* Averaged over the typed parts of the attack. One with no parts is pure. */
int typed_share(const Modifiers *modifiers, const Attack *attack);

static inline bool blow_is_rolled(const Rules *rules, const Blow *blow)
{
    return rules->hits.dice > 0 && !blow->sure;
}
