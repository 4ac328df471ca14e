/* A turn of a fight. A search proposes lines; then they and habit's own are played out on fresh dice, and compared. */
#include "bot/planner/study.h"

#include "play/ai/sides.h"
#include "play/play.h"

enum {
    WORRYING_LOSS = 250, /* where life is cheap, at effort 3; it takes less to make more effort look */
    CALM_TURNS = 2,
    MARGIN = 10,           /* by which a rival must beat habit where dice are rolled */
    WORK_A_FLOOR = 400000, /* for each effort, so that no floor is studied for ever */
    LURKING_GAP = 4,
    LURKING_TURNS = 2,
    PATIENCE = 8, /* after so many idle turns, habit's line gains on the rest, and so no stand-off lasts */
    AN_IDLE_TURN = 25,
    FORGETFUL_TURNS = 15,
    REMATCHES_AN_EFFORT = 4,
    MOST_PURSUITS = 4,
    LEAST_FORESIGHT = 3 /* the commands that must be left of a plan, for it to be followed without a new search */
};

bool is_in_a_fight(const Study *study)
{
    const Recollection *recollection = &study->memory->recollection;
    const View *view = study->view;

    for (const Trace *trace = recollection->traces; trace < recollection->traces + recollection->trace_count; trace++)
        if (is_foe(&trace->sighting) && is_hunting(trace->sighting.mind) &&
            gap_to(view, &trace->sighting) <= LURKING_GAP && view->turn - trace->seen_on <= LURKING_TURNS)
            return !is_safe(view);
    return nearest_enemy(view) && !is_safe(view);
}

static Beam usual_beam(int effort)
{
    return (Beam){.width = 2 * effort + 1, .depth = 3 + (effort >= 2) + (effort >= 4) + (effort >= 8) + effort / 16};
}

static bool blows_are_rolled(const Rules *rules)
{
    return rules->hits.dice || rules->damage.variance;
}

static int horizon_of(const Study *study)
{
    return usual_beam(study->bot->effort).depth * (wounds_mend(study->view) ? 4 : 2);
}

static void begin_fight(const Study *study, uint64_t dice)
{
    study_guess(study, dice);
    value_begin(study);
    position_keep(&study->space->root, study->space->game);
}

/* Whether habit's own line, played out, costs enough to look for a better one. */
static bool is_worrying(const Study *study, const Line *own)
{
    const Pack *pack = &study->space->game->run.player.pack;
    const int horizon = horizon_of(study);
    const Amount life = life_of(study);
    const Amount supplies = supplies_worth(study, pack);
    const Amount before = value_of(study);
    const Amount gain = play_out(study, own, horizon, horizon) - before;
    const Amount loss = life - life_of(study) + supplies - supplies_worth(study, pack);

    if (!wounds_mend(study->view))
        return loss > 0 || !fight_is_over(study);
    return at_least(loss * WHOLE_LIFE / at_least(1, life), -gain) * (study->bot->effort + 1) >=
           (Amount)WORRYING_LOSS * 4;
}

static void add_pursuits(const Study *study)
{
    Workspace *space = study->space;
    const Point at = study->view->player.actor.at;
    int count = 0;

    position_restore(space->game, &space->root);
    FOR_EACH_FOE (foe, study->view) {
        const Command command =
            distance(at, foe->at) == 1 ? command_toward(VERB_MOVE, direction_toward(at, foe->at)) : travel_to(foe->at);

        if (count++ < MOST_PURSUITS && space->line_count < MAX_LINES && game_check(space->game, &command) == ACCEPTED)
            space->lines[space->line_count++] = (Line){.length = 1, .opening = {command}, .quarry = foe->id};
    }
}

/* Supplies and a wider search are kept for when the best line without them loses much of the life that is left. */
static void add_rivals(const Study *study)
{
    Workspace *space = study->space;
    const Line *best = &space->lines[space->line_count];
    const int most = min_int(MAX_LINES / 3, 1 + study->bot->effort);
    Beam beam = usual_beam(study->bot->effort);
    const Amount life = amount_scale(study->view->player.actor.hp, WHOLE_LIFE, study->view->player.actor.max_hp);

    add_best_lines(study, beam, most);
    const Amount loss = best < space->lines + space->line_count ? best->loss : life;

    if (loss * 4 >= life || (loss > 0 && life - loss < WHOLE_LIFE / 3) || space->start.is_last) {
        beam.spending = loss >= life ? SPEND_UNKNOWNS : SPEND_SUPPLIES;
        beam.width *= 2;
        add_best_lines(study, beam, most);
    }
    if (loss > 0 || study->memory->floor.idle > 2)
        add_pursuits(study);
}

/* True if chance had a say in any. */
static bool try_lines(const Study *study, uint64_t dice)
{
    Workspace *space = study->space;
    const int near = wounds_mend(study->view) ? horizon_of(study) : usual_beam(study->bot->effort).depth;
    bool by_chance = false;

    begin_fight(study, dice);
    for (Line *line = space->lines; line < space->lines + space->line_count; line++) {
        position_restore(space->game, &space->root);
        space->game->guessed = false;
        line->total += play_out(study, line, near, horizon_of(study));
        by_chance |= space->game->guessed || space->game->run.combat.state != space->run.combat.state;
    }
    return by_chance;
}

/* Habit's line is the first, and stays. Of equals the earlier is kept. */
static void keep_best_rivals(Workspace *space, int count)
{
    for (int i = 2; i < space->line_count; i++) {
        const Line line = space->lines[i];
        int place = i;

        for (; place > 1 && space->lines[place - 1].total < line.total; place--)
            space->lines[place] = space->lines[place - 1];
        space->lines[place] = line;
    }
    space->line_count = min_int(space->line_count, 1 + count);
}

/* The best of many is partly lucky, so it meets habit's line again on other dice, and must lead by more than chance. */
static bool wins_rematch(const Study *study, Amount margin)
{
    Line *lines = study->space->lines;
    Lead lead = {0};

    for (int sample = 0; sample < REMATCHES_AN_EFFORT * study->bot->effort; sample++) {
        lines[0].total = lines[1].total = 0;
        try_lines(study, draw_dice(study));
        lead_add(&lead, lines[1].total - lines[0].total - margin);
    }
    return lead_is_clear(&lead);
}

static const Line *judge_lines(const Study *study)
{
    Workspace *space = study->space;
    const int effort = study->bot->effort;
    const bool dicey = blows_are_rolled(study->view->rules);
    const Amount margin =
        (dicey ? MARGIN : 0) + (Amount)AN_IDLE_TURN * max_int(0, study->memory->floor.idle - PATIENCE);
    int samples = 1;

    for (Line *line = space->lines; line < space->lines + space->line_count; line++) {
        line->total = 0;
        /* The rest of it was fitted to dice that will not come again. */
        line->length = dicey ? min_int(1, line->length) : line->length;
    }
    for (const bool by_chance = try_lines(study, draw_dice(study)); by_chance && samples < effort * (dicey ? 2 : 1);
         samples++) {
        if (samples % effort == 0)
            keep_best_rivals(space, space->line_count / 2);
        try_lines(study, draw_dice(study));
    }
    keep_best_rivals(space, 1);
    if (space->line_count < 2 || space->lines[1].total <= space->lines[0].total + margin * samples)
        return space->lines;
    return &space->lines[!dicey || wins_rematch(study, margin)];
}

static void note_progress(const Study *study)
{
    FloorPlans *floor = &study->memory->floor;
    const Events *events = study->bot->events;

    floor->idle = study->view->turn - floor->fought_on > FORGETFUL_TURNS ? 0 : floor->idle + 1;
    if (study->view->turn - floor->fought_on > 1)
        floor->plan.length = 0;
    floor->fought_on = study->view->turn;
    for (const Event *event = events->list; event < events->list + events->count; event++)
        if (!event->unseen && (event->type == EVENT_HIT || event->type == EVENT_KILL))
            floor->idle = 0;
}

/* A plan that loses nothing, and has so far come true, needs no new search until its end draws near. */
static bool follow_plan(const Study *study, Command *command)
{
    FloorPlans *floor = &study->memory->floor;
    const Line *plan = &floor->plan;
    const int step = ++floor->plan_step;

    if (plan->length - step < LEAST_FORESIGHT || plan->loss > 0 || study->bot->without == WITHOUT_TERRAIN ||
        plan->foreseen[step] != places_key(study->space->game))
        return false;
    *command = plan->opening[step];
    return game_check(study->space->game, command) == ACCEPTED;
}

Command search_fight(const Study *study, Command by_habit)
{
    FloorPlans *floor = &study->memory->floor;
    Workspace *space = study->space;
    const View *view = study->view;
    const Line own = {.length = 1, .opening = {by_habit}};
    Command planned;

    note_progress(study);
    if (floor->work > (Amount)WORK_A_FLOOR * study->bot->effort ||
        (view->turn < floor->calm_until && view->enemy_count <= floor->calm_foes))
        return by_habit;
    begin_fight(study, draw_dice(study));
    if (follow_plan(study, &planned))
        return planned;
    floor->plan.length = 0;
    if (!is_worrying(study, &own)) {
        floor->calm_until = view->turn + (wounds_mend(view) ? CALM_TURNS : 0);
        floor->calm_foes = view->enemy_count;
        return by_habit;
    }
    space->lines[0] = own;
    space->line_count = 1;
    add_rivals(study);
    floor->plan = *judge_lines(study);
    floor->plan_step = 0;
    return floor->plan.opening[0];
}
