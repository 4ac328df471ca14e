#include "play/guess/recollection.h"

#include "grid/sight.h"

#include <string.h>

/* After so long, one that was on the move could be anywhere. */
enum { TURNS_REMEMBERED = 8, FARTHEST_SLIP = 2 };

const Trace *recollection_find(const Recollection *recollection, int id)
{
    for (int i = 0; i < recollection->trace_count; i++)
        if (recollection->traces[i].sighting.id == id)
            return &recollection->traces[i];
    return NULL;
}

static Trace *trace_of(Recollection *recollection, int id)
{
    const Trace *trace = recollection_find(recollection, id);

    return trace ? &recollection->traces[trace - recollection->traces] : NULL;
}

static void forget(Recollection *recollection, Trace *trace)
{
    *trace = recollection->traces[--recollection->trace_count];
}

/* With no room left, it takes the place of the one that was seen longest ago. */
static Trace *new_trace(Recollection *recollection)
{
    Trace *trace = recollection->traces;

    if (recollection->trace_count < MAX_TRACES) {
        trace += recollection->trace_count++;
    } else {
        for (int i = 1; i < MAX_TRACES; i++)
            if (recollection->traces[i].seen_on < trace->seen_on)
                trace = &recollection->traces[i];
    }
    memset(trace, 0, sizeof *trace);
    return trace;
}

static void note_sightings(Recollection *recollection, const View *view)
{
    for (int i = 0; i < min_int(MAX_TRACES, view->enemy_count); i++) {
        Trace *trace = trace_of(recollection, view->enemies[i].id);

        if (!trace)
            trace = new_trace(recollection);
        trace->sighting = view->enemies[i];
        trace->seen_on = view->turn;
    }
}

static void note_move(const View *view, Trace *trace, int move)
{
    const Rules *rules = view->rules;
    const Slice behavior = rules->enemies[trace->sighting.kind].behavior;
    const Amount actions = rules->moves[move].cooldown + ability_at(rules, rules->content.move[move])->windup;
    const Amount ready_on = view->turn + actions * NORMAL_SPEED / max_int(1, trace->sighting.speed);

    FOR_EACH_IN (place, behavior)
        if (rules->tactics[place].kind == TACTIC_CAST && rules->tactics[place].move == move) {
            trace->ready_on[place - behavior.first] = ready_on;
            return;
        }
    trace->special_ready_on = ready_on;
}

static void note_event(Recollection *recollection, const View *view, const Event *event)
{
    Trace *trace = trace_of(recollection, event->enemy);
    const Ability *move = ability_at(view->rules, view->rules->content.move[event->move]);
    const EventType type = event->type;

    if (!trace || (event->unseen && (type != EVENT_KILL || event->unfelt)))
        return;
    if (type == EVENT_KILL || type == EVENT_VANISH || type == EVENT_FALL)
        forget(recollection, trace);
    else if (type == EVENT_ENEMY_MOVE || type == EVENT_HURT || type == EVENT_ANNOUNCE || type == EVENT_UNLEASH)
        trace->acted_on = view->turn;
    if (move && type == (move->windup ? EVENT_ANNOUNCE : EVENT_UNLEASH))
        note_move(view, trace, event->move);
}

static void note_identities(Recollection *recollection, const View *view, const Events *events)
{
    for (int i = 0; i < view->player.pack.stack_count; i++)
        recollection->identified[view->player.pack.stacks[i].kind] = true;
    for (int i = 0; i < view->item_count; i++)
        recollection->identified[view->items[i].kind] = true;
    for (int i = 0; i < events->count; i++)
        if (events->list[i].type == EVENT_IDENTIFY)
            recollection->identified[events->list[i].item] = true;
}

static bool could_hide(const View *view, Point at)
{
    const unsigned barred = bit(TERRAIN_BLOCKS_STEP) | bit(TERRAIN_PERILOUS);

    return size_contains(view->map->size, at) && view->visible[cell_of(view->map->size, at)] != IN_SIGHT &&
           map_tile(view->map, at) != TILE_UNSEEN && !(terrain_at(view->rules, view->map, at)->flags & barred);
}

/* One that is not in sight is where it was, or has just slipped round a corner. False if it is lost. */
static bool follow(const View *view, Trace *trace)
{
    Sighting *sighting = &trace->sighting;
    const Point last = sighting->at;
    const bool keeps_still = sighting->mind == MIND_IDLE || sighting->mind == MIND_SLEEP;

    if (keeps_still && sighting->stance != STANCE_ALLY)
        return could_hide(view, last);
    for (int slip = 0; slip <= FARTHEST_SLIP && view->turn - trace->seen_on <= TURNS_REMEMBERED; slip++)
        FOR_EACH_WITHIN (point, last, slip)
            if (could_hide(view, point)) {
                sighting->at = point;
                return true;
            }
    return false;
}

static bool is_shown(const View *view, int id)
{
    for (int i = 0; i < min_int(MAX_TRACES, view->enemy_count); i++)
        if (view->enemies[i].id == id)
            return true;
    return false;
}

void recollect(Recollection *recollection, const View *view, const Events *events)
{
    if (view->turn < recollection->turn)
        memset(recollection, 0, sizeof *recollection);
    if (view->floor != recollection->floor)
        recollection->trace_count = 0;
    recollection->floor = view->floor;
    recollection->turn = view->turn;
    note_identities(recollection, view, events);
    note_sightings(recollection, view);
    for (int i = 0; i < events->count; i++)
        note_event(recollection, view, &events->list[i]);
    for (int i = recollection->trace_count; i-- > 0;) {
        Trace *trace = &recollection->traces[i];

        if (!is_shown(view, trace->sighting.id) && !(view->visible && follow(view, trace)))
            forget(recollection, trace);
    }
}
