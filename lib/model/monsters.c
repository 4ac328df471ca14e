#include "model/monsters.h"

const char *const MOVE_MECHANISM_NAMES[] = {MOVE_MECHANISMS(AS_NAME) NULL};
const char *const STANCE_NAMES[] = {STANCES(AS_NAME) NULL};
