/* What gear, effects, natures and the ground add to an actor. */
#pragma once

#include "model/figures.h"
#include "model/vocabulary.h"

enum { NORMAL_SPEED = 100, TURN_COST = 100, LEAST_SPEED = 10, MOST_SPEED = 1000 };

#define DAMAGE_TYPES(X) \
    X(DAMAGE_BLUNT, "blunt") \
    X(DAMAGE_CUT, "cut") \
    X(DAMAGE_PIERCE, "pierce") \
    X(DAMAGE_FIRE, "fire") \
    X(DAMAGE_COLD, "cold") \
    X(DAMAGE_POISON, "poison") \
    X(DAMAGE_PURE, "pure") \
    X(DAMAGE_LIGHTNING, "lightning")
typedef enum { DAMAGE_TYPES(AS_ENUM) DAMAGE_TYPE_COUNT } DamageType;
extern const char *const DAMAGE_TYPE_NAMES[];
typedef int ByType[DAMAGE_TYPE_COUNT];

#define TRAITS(X) \
    X(TRAIT_SPEED, "speed", "Added to 100: the energy gained in a turn.") \
    X(TRAIT_ACCURACY, "accuracy", "Added to the roll to hit.") \
    X(TRAIT_DODGE, "dodge", "Taken off the other's roll to hit.") \
    X(TRAIT_BLOCK, "block", "The percent chance to block a blow.") \
    X(TRAIT_POWER, "power", "Percent more attack.") \
    X(TRAIT_DEFENSE, "defense", "Added to defence.") \
    X(TRAIT_SIGHT, "sight", "Tiles added to the player's sight, or to a monster's own.") \
    X(TRAIT_RECOVERY, "recovery", "Percent faster recovery of HP.") \
    X(TRAIT_ATTACK, "attack", "Added to attack.") \
    X(TRAIT_DAMAGE, "damage", "Percent more damage dealt, by blows and by steps.") \
    X(TRAIT_VULNERABILITY, "vulnerability", "Percent more damage taken from those. At -100 none is.") \
    X(TRAIT_ARMOR, "armor", "Taken off each such damage, which stays at least 1.") \
    X(TRAIT_STEALTH, "stealth", "Tiles taken off each monster's notice, and off the player's noises.") \
    X(TRAIT_PUSH, "push", "Tiles added to each push and pull.") \
    X(TRAIT_RANGE, "range", "Tiles added to shots, throws, and abilities aimed at a tile.") \
    X(TRAIT_MAX_HP, "max_hp", "Added to the player's max HP.")
typedef enum { TRAITS(AS_ENUM) TRAIT_COUNT } Trait;
extern const char *const TRAIT_NAMES[], *const TRAIT_HELPS[];

/* What a kind of enemy, a worn item, an effect or the ground underfoot adds to an actor. */
typedef struct {
    int traits[TRAIT_COUNT];
    ByType resist;
    unsigned flags;
} Modifiers;

/* What every player, or every monster, has. */
typedef struct {
    Modifiers modifiers;
    Powers powers;
} Nature;
