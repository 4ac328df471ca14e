#include "model/steps.h"

#include <stddef.h>

#define AS_TRAITS(symbol, name, function, traits, ...) traits,

const char *const WHO_NAMES[] = {WHOS(AS_NAME) NULL};
const char *const SIDE_NAMES[] = {SIDES(AS_NAME) NULL};
const char *const FLAG_NAMES[] = {FLAGS(AS_NAME) NULL};
const char *const FLAG_HELPS[] = {FLAGS(AS_HELP) NULL};
const char *const TRIGGER_NAMES[] = {TRIGGERS(AS_NAME) NULL};
const char *const TRIGGER_HELPS[] = {TRIGGERS(AS_HELP) NULL};
const char *const BASIS_NAMES[] = {BASES(AS_NAME) NULL};
const char *const BASIS_HELPS[] = {BASES(AS_HELP) NULL};
const char *const PICK_NAMES[] = {PICKS(AS_NAME) NULL};
const char *const TACTIC_NAMES[] = {TACTICS(AS_NAME) NULL};
const char *const MOOD_NAMES[] = {MOODS(AS_NAME) NULL};
const char *const SPOIL_NAMES[] = {SPOILS(AS_NAME) NULL};
const char *const STAT_NAMES[] = {STATS(AS_NAME) NULL};
const char *const PUSH_DIRECTION_NAMES[] = {"away", DIRECTIONS(AS_NAME) NULL};

unsigned step_traits(StepKind kind)
{
    static const unsigned STEP_TRAITS[] = {STEPS(AS_TRAITS)};

    return STEP_TRAITS[kind];
}

Who step_default_who(StepKind kind, StepSetting setting)
{
    const unsigned traits = step_traits(kind);

    if (traits & TO_A_MONSTER && setting.by_player)
        return WHO_TARGET;
    if (setting.after_kill && kind == STEP_EFFECT)
        return WHO_SELF;
    return traits & (TO_SELF | ONCE) || (traits & HELPFUL && setting.in_hook) ? WHO_SELF : WHO_TARGET;
}
