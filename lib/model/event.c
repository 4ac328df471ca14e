#include "model/event.h"

#include "base/buffer.h"

const char *const MEANS_NAMES[] = {MEANS(AS_NAME) NULL};

void events_add(Events *events, const Event *event)
{
    if (events->count == events->capacity) {
        events->capacity = events->capacity * 2 + 16;
        events->list = reallocate(events->list, (size_t)events->capacity * sizeof(Event));
    }
    events->list[events->count++] = *event;
}
