#include "model/view.h"

const char *const FIGURE_NAMES[] = {FIGURES(AS_NAME) NULL};
