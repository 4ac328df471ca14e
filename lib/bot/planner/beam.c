/* A search some commands deep, which keeps only the best few positions at each depth. */
#include "bot/planner/study.h"

enum { FIRST_GROUND_AIMS = 12, LATER_GROUND_AIMS = 3, WAY_SHARE = 8 };

typedef struct {
    const Study *study;
    Layer *next;
    int width, share; /* how many it keeps, and how many of those may begin alike */
    bool is_last;
} Growth;

static bool begin_alike(const Line *a, const Line *b)
{
    const Command *first = a->opening;
    const Command *second = b->opening;

    return first->verb == second->verb && first->number == second->number && first->direction == second->direction &&
           point_equal(first->at, second->at);
}

/* The place that a line would take: that of its twin, a free one, or that of the worst that it competes with. */
static Node *place_for(const Growth *growth, const Line *line, uint64_t key)
{
    Layer *layer = growth->next;
    Node *worst = NULL;
    Node *worst_alike = NULL;
    int alike = 0;

    for (Node *node = layer->nodes; node < layer->nodes + layer->count; node++) {
        if (node->key == key)
            return node;
        if (!worst || node->line.total <= worst->line.total)
            worst = node;
        if (!begin_alike(&node->line, line))
            continue;
        alike++;
        if (!worst_alike || node->line.total <= worst_alike->line.total)
            worst_alike = node;
    }
    if (alike >= growth->share)
        return worst_alike;
    if (layer->count == growth->width)
        return worst;
    layer->nodes[layer->count].line.total = -AMOUNT_MAX;
    return &layer->nodes[layer->count++];
}

/* Offers the position in space->game. A gain counts for a little more the sooner it comes, or it could always wait. */
static void offer(const Growth *growth, const Line *line, Amount way)
{
    const Study *study = growth->study;
    const Amount value = value_of(study);
    const uint64_t key = mix(places_key(study->space->game), value);
    const Amount total = value + (way + value) / WAY_SHARE;
    Node *node = place_for(growth, line, key);

    if (total <= node->line.total)
        return;
    node->line = *line;
    node->line.total = total;
    node->line.loss = -life_of(study);
    node->way = way + value;
    node->key = key;
    node->is_over = fight_is_over(study);
    if (!growth->is_last)
        position_keep(&node->position, study->space->game);
}

/* One that cannot foresee what the ground does still knows to keep off it. */
static bool is_blind_step(const Study *study, const Command *command)
{
    const View *view = study->view;

    if (study->bot->without != WITHOUT_TERRAIN || command->verb != VERB_MOVE)
        return false;
    const Point to = point_step(view->player.actor.at, command->direction, 1);

    return !is_clear(view, to) && !enemy_at(view, to);
}

static void expand(const Growth *growth, const Node *node, const Position *position, Spending spending)
{
    const Study *study = growth->study;
    Game *game = study->space->game;
    Line line = node->line;
    Candidates candidates;
    bool untouched = true;

    position_restore(game, position);
    if (node->is_over) {
        offer(growth, &line, node->way);
        return;
    }
    const int step = line.length++;

    line.foreseen[step] = places_key(game);
    list_candidates(study, spending, step ? LATER_GROUND_AIMS : FIRST_GROUND_AIMS, &candidates);
    for (int i = 0; i < candidates.count; i++) {
        if (!step && is_blind_step(study, &candidates.list[i]))
            continue;
        if (!untouched)
            position_restore(game, position);
        line.opening[step] = candidates.list[i];
        untouched = study_play(study, &candidates.list[i]) != ACCEPTED;
        if (!untouched)
            offer(growth, &line, node->way);
    }
}

static void take_best_lines(Workspace *space, Layer *layer, int most, Amount life)
{
    for (; most > 0 && space->line_count < MAX_LINES; most--) {
        const Line *best = NULL;

        for (const Node *node = layer->nodes; node < layer->nodes + layer->count; node++)
            if (node->line.total > (best ? best->total : -AMOUNT_MAX))
                best = &node->line;
        if (!best)
            return;
        Line *line = &space->lines[space->line_count++];

        *line = *best;
        line->loss += life;
        for (Node *node = layer->nodes; node < layer->nodes + layer->count; node++)
            if (begin_alike(&node->line, line))
                node->line.total = -AMOUNT_MAX;
    }
}

void add_best_lines(const Study *study, Beam beam, int most)
{
    Workspace *space = study->space;
    const int width = min_int(MAX_WIDTH, beam.width);
    const int depth = min_int(MAX_DEPTH, beam.depth);
    Growth growth = {.study = study, .width = width, .share = max_int(1, (width + 1) / 2)};

    position_restore(space->game, &space->root);
    const Amount life = life_of(study);

    for (int step = 0; step < depth; step++) {
        const Layer *layer = growth.next;

        growth.next = &space->layers[step % 2];
        growth.next->count = 0;
        growth.is_last = step == depth - 1;
        if (!layer)
            expand(&growth, &(Node){0}, &space->root, beam.spending);
        /* Supplies are tried only in the first two commands, for a later one can wait for a later search. */
        for (int i = 0; layer && i < layer->count; i++)
            expand(&growth, &layer->nodes[i], &layer->nodes[i].position,
                   step < 2 ? (Spending)min_int((int)beam.spending, SPEND_SUPPLIES) : SPEND_NOTHING);
    }
    if (growth.next)
        take_best_lines(space, growth.next, most, life);
}
