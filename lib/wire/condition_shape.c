#include "model/event.h"
#include "wire/vocabulary_shape.h"

#define SHAPE Condition
#define AT_LEAST(text) NUMBER("at_least", at_least, 1, LARGE, .default_value = 1, .help = (text))
#define AS_ALTERNATIVE(symbol, name, help, fields) {name, help, FIELDS_OF(fields)},

static const Alternative CONDITION_ALTERNATIVES[] = {CONDITIONS(AS_ALTERNATIVE){0}};

const Field CONDITION_SHAPE[] = {
    VARIANT("condition", kind, CONDITION_ALTERNATIVES, .help = "What must hold."),
    CHOICE("who", who, WHO_NAMES, .help = "Whom it is about: by default a step's subject, and elsewhere self."),
    BOOL("not", negated, .help = "It must not hold."),
    END_OF_SHAPE,
};
#undef SHAPE
