/* Why each blow did what it did, and what each enemy chose. It is kept beside the events, and play never reads it. */
#pragma once

#include "model/actor.h"

/* An entry of a catalog; or, with no entry, a name such as "player" or "hits.graze_percent". */
typedef struct {
    Catalog catalog;
    int entry;
    const char *name;
} FigureSource;

#define PARTIES(X) X(PARTY_ATTACKER, "attacker") X(PARTY_TARGET, "target")
typedef enum { PARTIES(AS_ENUM) } Party;
extern const char *const PARTY_NAMES[];

/* One figure that had a say, and what it added to the result. */
typedef struct {
    const char *name;
    Party party;
    FigureSource source;
    Amount figure, change;
    const char *damage_type; /* of a resistance */
} Adjustment;

typedef struct {
    Adjustment *list;
    int count;
} Adjustments;

typedef enum { ROLL_DICE, ROLL_CHANCE, ROLL_NUMBER, ROLL_NAME } RollForm;

typedef struct {
    const char *name;
    RollForm form;
    int chance;
    Amount number; /* the margin of dice; for a chance, what was drawn from 0 to 99, or ABSENT if it was certain */
    const char *result;
} Roll;

/* The hit, three chances of a critical, block, part, variance, effect and wound, of which four can be forced. */
enum { MAX_ROLLS = 13 };

typedef struct {
    int event; /* its place among the events, or ABSENT */
    Amount raw;
    const char *grade; /* NULL for flat damage */
    int roll_count, dice_count, needs;
    Roll rolls[MAX_ROLLS];
    int dice[MOST_DICE];
    Adjustments to_hit, to_damage;
} Why;

/* A tactic that came before the one taken, and why it was not. */
typedef struct {
    TacticKind tactic;
    const char *because;
} PassedTactic;

typedef struct {
    int before_event; /* the place of the first event that came of it */
    int enemy, kind, move;
    Mind was, state;
    const char *choice;
    Point from, to;
    bool unseen;
    int passed_count;
    PassedTactic passed[MAX_TACTICS];
} Thought;

typedef struct Explanation {
    bool with_unseen; /* thoughts out of sight are kept too */
    Why **whys;       /* in the order of their events */
    Thought *thoughts;
    int why_count, why_capacity, thought_count, thought_capacity;
    Thought in_hand;
} Explanation;

/* It stays where it is until the events are cleared. */
Why *explanation_add_why(Explanation *explanation);
void explanation_add_thought(Explanation *explanation, const Thought *thought);
void adjustments_add(Adjustments *adjustments, Adjustment adjustment);
void explanation_free(Explanation *explanation);
