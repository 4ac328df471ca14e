#include "play/combat/forced.h"

#include <string.h>

Forced forced_take_waiting(Game *game, Forced first, Forced last)
{
    Run *run = &game->run;

    for (int i = 0; i < run->forced_count; i++) {
        const Forced outcome = run->forced[i];

        if (outcome < first || outcome > last)
            continue;
        run->forced_count--;
        memmove(&run->forced[i], &run->forced[i + 1], (size_t)(run->forced_count - i) * sizeof run->forced[0]);
        return outcome;
    }
    return NOT_FORCED;
}
