#include "model/command.h"

#include "model/forced.h"

#define AS_ARGUMENTS(symbol, name, arguments) arguments,
#define AS_MESSAGE(symbol, code, message) message,

const char *const FORCED_NAMES[] = {FORCED_OUTCOMES(AS_NAME) NULL};
const char *const VERB_NAMES[] = {VERBS(AS_NAME) NULL};
const char *const VERB_ARGUMENTS[] = {VERBS(AS_ARGUMENTS)};
const char *const REFUSAL_CODES[] = {REFUSALS(AS_NAME) NULL};
const char *const REFUSAL_MESSAGES[] = {REFUSALS(AS_MESSAGE) NULL};
