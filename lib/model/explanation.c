#include "model/explanation.h"

#include "base/buffer.h"
#include "model/event.h"

#include <stdlib.h>

const char *const PARTY_NAMES[] = {PARTIES(AS_NAME) NULL};

Why *explanation_add_why(Explanation *explanation)
{
    Why *why = allocate(sizeof *why);

    if (explanation->why_count == explanation->why_capacity) {
        explanation->why_capacity = explanation->why_capacity * 2 + 16;
        explanation->whys = reallocate(explanation->whys, (size_t)explanation->why_capacity * sizeof(Why *));
    }
    why->event = ABSENT;
    explanation->whys[explanation->why_count++] = why;
    return why;
}

void explanation_add_thought(Explanation *explanation, const Thought *thought)
{
    if (explanation->thought_count == explanation->thought_capacity) {
        explanation->thought_capacity = explanation->thought_capacity * 2 + 16;
        explanation->thoughts =
            reallocate(explanation->thoughts, (size_t)explanation->thought_capacity * sizeof(Thought));
    }
    explanation->thoughts[explanation->thought_count++] = *thought;
}

void adjustments_add(Adjustments *adjustments, Adjustment adjustment)
{
    adjustments->list = reallocate(adjustments->list, ((size_t)adjustments->count + 1) * sizeof adjustment);
    adjustments->list[adjustments->count++] = adjustment;
}

void explanation_clear(Explanation *explanation)
{
    for (int i = 0; i < explanation->why_count; i++) {
        free(explanation->whys[i]->to_hit.list);
        free(explanation->whys[i]->to_damage.list);
        free(explanation->whys[i]);
    }
    explanation->why_count = explanation->thought_count = 0;
}

void explanation_free(Explanation *explanation)
{
    if (!explanation)
        return;
    explanation_clear(explanation);
    free(explanation->whys);
    free(explanation->thoughts);
    free(explanation);
}
