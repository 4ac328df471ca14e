/* What monsters can do, hear and side with. */
#pragma once

#include "model/attack.h"

#define MOVE_MECHANISMS(X) \
    X(MOVE_HEX, "hex") \
    X(MOVE_SUMMON, "summon") X(MOVE_SLAM, "slam") X(MOVE_CHARGE, "charge") X(MOVE_RAIN, "rain") X(MOVE_STEPS, "steps")
typedef enum { MOVE_MECHANISMS(AS_ENUM) } MoveMechanism;
extern const char *const MOVE_MECHANISM_NAMES[];

typedef struct {
    MoveMechanism mechanism;
    int range, radius, cover_percent, cooldown;
    int summons, count, most;
    Attack attack;
    Script script;
} MoveKind;

#define STANCES(X) X(STANCE_HOSTILE, "hostile") X(STANCE_NEUTRAL, "neutral") X(STANCE_ALLY, "ally")
typedef enum { STANCES(AS_ENUM) } Stance;
extern const char *const STANCE_NAMES[];

typedef struct {
    Stance stance;
    Refs hates;
} Faction;

typedef struct {
    int step, blow, shot, cast, wake_percent;
} NoiseRules;
