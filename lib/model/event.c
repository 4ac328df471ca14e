#include "model/event.h"

#include "base/buffer.h"

const char *const MEANS_NAMES[] = {"", MEANS(AS_NAME) "own_act", NULL};
const char *const TRIGGER_MEANS_NAMES[] = {MEANS(AS_NAME) NULL};
const char *const GRADE_NAMES[] = {GRADES(AS_NAME) NULL};
const char *const STOP_NAMES[] = {STOPS(AS_NAME) NULL};

static bool has_room_for(const Events *events, const Event *event)
{
    const bool own = event->on_player || (!event->enemy && !event->hazard);

    return events->count < (own ? 2 : 1) * MAX_EVENTS || event->type == EVENT_STOP || event->type == EVENT_DEATH;
}

void events_add(Events *events, const Event *event)
{
    if (events->count >= MAX_EVENTS && !has_room_for(events, event)) {
        events->omitted += !event->unseen;
        return;
    }
    if (events->count == events->capacity) {
        events->capacity = events->capacity * 2 + 16;
        events->list = reallocate(events->list, (size_t)events->capacity * sizeof(Event));
    }
    events->list[events->count++] = *event;
}
