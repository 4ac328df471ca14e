/* The search of a fight: every line gets the same dice, and the better ones get more of them. */
#include "bot/planner/study.h"

#include "play/play.h"

enum {
    HORIZON = 12,
    HORIZON_AN_EFFORT = 2,
    MOST_HORIZON = 60,
    WORRYING_LOSS = 250,    /* at effort 1; it takes less to make more effort look */
    DIRE_LOSS = WHOLE_LIFE, /* it calls for openings of two commands */
    MARGIN = 30,            /* by which a rival must beat habit, for the best of many is partly lucky */
    STEPS_A_FLOOR = 25000,  /* for each effort, so that no floor is studied for ever */
    CALM_TURNS = 2
};

static Amount try_line(const Study *study, const Line *line, uint64_t dice, int samples)
{
    const int horizon = min_int(MOST_HORIZON, HORIZON + HORIZON_AN_EFFORT * study->bot->effort);
    Amount total = 0;

    for (int sample = 0; sample < samples; sample++) {
        study_guess(study, dice + (uint64_t)sample);
        total += play_out(study, line, horizon);
    }
    return total;
}

/* By insertion, which keeps the order of equals on every platform. */
static void sort_lines(Workshop *shop)
{
    for (int i = 1; i < shop->line_count; i++) {
        const Line line = shop->lines[i];
        int place = i;

        for (; place > 0 && shop->lines[place - 1].total < line.total; place--)
            shop->lines[place] = shop->lines[place - 1];
        shop->lines[place] = line;
    }
}

static void add_second_commands(const Study *study, uint64_t dice)
{
    Workshop *shop = study->shop;

    for (int i = 0, count = shop->line_count; i < count; i++) {
        const Line stem = shop->lines[i];

        if (stem.quarry || (stem.opening[0].verb != VERB_MOVE && stem.opening[0].verb != VERB_WAIT))
            continue;
        study_guess(study, dice);
        if (game_play(shop->game, &stem.opening[0]) == ACCEPTED && shop->game->run.mode == MODE_PLAY)
            add_lines(study, &stem);
    }
}

static void try_lines_from(const Study *study, int first, uint64_t dice, int samples)
{
    Workshop *shop = study->shop;

    for (int i = first; i < shop->line_count; i++)
        shop->lines[i].total += try_line(study, &shop->lines[i], dice, samples);
    sort_lines(shop);
}

/* NULL if there is nothing to try. */
static const Line *best_rival(const Study *study)
{
    Workshop *shop = study->shop;
    const uint64_t dice = draw_dice(study);
    const int samples = (study->bot->effort + 1) / 2;

    shop->line_count = 0;
    study_guess(study, dice);
    add_pursuits(study);
    add_lines(study, &(Line){0});
    try_lines_from(study, 0, dice, samples);
    const int single = shop->line_count;

    if (!single)
        return NULL;
    if (shop->lines[0].total < (Amount)-DIRE_LOSS * samples) {
        add_second_commands(study, dice);
        try_lines_from(study, single, dice, samples);
    }
    for (int round = 1; (shop->line_count = (shop->line_count + 2) / 3) > 1; round++)
        try_lines_from(study, 0, draw_dice(study), (round + 1) * samples);
    return &shop->lines[0];
}

/* Whether habit's own line, played out, costs enough life to look for a better one. */
static bool is_worrying(const Study *study, const Line *line)
{
    const Actor *before = &study->view->player.actor;
    const Game *game = study->shop->game;
    const Amount value = try_line(study, line, draw_dice(study), 1);
    const Amount loss = amount_scale(at_least(0, before->hp - game->run.player.actor.hp), WHOLE_LIFE, before->hp);

    return at_least(loss, -value) * (study->bot->effort + 1) >= (Amount)WORRYING_LOSS * 4;
}

Command search_fight(const Study *study, Command by_habit)
{
    PlannerMemory *memory = study->memory;
    const View *view = study->view;
    const Line own = {.length = 1, .opening = {by_habit}};
    const int samples = 4 * study->bot->effort;

    if (memory->floor_steps > STEPS_A_FLOOR * study->bot->effort ||
        (view->turn < memory->calm_until && view->enemy_count <= memory->calm_foes))
        return by_habit;
    if (!is_worrying(study, &own)) {
        memory->calm_until = view->turn + CALM_TURNS;
        memory->calm_foes = view->enemy_count;
        return by_habit;
    }
    const Line *rival = best_rival(study);
    const uint64_t dice = draw_dice(study);

    if (rival &&
        try_line(study, rival, dice, samples) > try_line(study, &own, dice, samples) + (Amount)MARGIN * samples)
        return rival->opening[0];
    return by_habit;
}
