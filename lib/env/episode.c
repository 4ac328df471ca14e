#include "env/episode.h"

#include "base/buffer.h"
#include "env/aiming.h"
#include "gen/generate.h"
#include "play/play.h"

#include <inttypes.h>

/* A game that outgrows its room is played again from its history, with so many times more. */
enum { FIRST_ENEMY_ROOM = 64, GROWTH = 4 };

Workspace workspace_open(const Rules *rules)
{
    return (Workspace){game_new(rules), allocate(sizeof(View))};
}

void workspace_close(Workspace *workspace)
{
    game_free(workspace->whole);
    free(workspace->view);
}

static void free_game(Game *game)
{
    if (!game)
        return;
    game->path = NULL;
    game->crowd = NULL;
    game_free(game);
}

static bool make_game(Episode *episode, const Task *task, int enemy_room, Error *error)
{
    free_game(episode->game);
    episode->game = game_new_small(task->space.rules, min_int(MAX_ENEMIES, enemy_room));
    return episode->game || fail_check(error, "there is no memory for so many games");
}

bool episode_open(Episode *episode, const Task *task, Error *error)
{
    return make_game(episode, task, FIRST_ENEMY_ROOM, error);
}

void episode_close(Episode *episode)
{
    free_game(episode->game);
    free(episode->history.accepted);
}

static void lend(const Workspace *workspace, Game *game)
{
    game->path = workspace->whole->path;
    game->crowd = workspace->whole->crowd;
    crowd_forget(game->crowd);
}

static bool arrive(Game *game, const Workspace *workspace, Error *error)
{
    if (game->run.mode != MODE_BETWEEN_FLOORS || game->stage->outgrown)
        return true;
    Floor *floor = &workspace->whole->floor;
    const int number = game->floor.number + 1;
    const Destination way = number > 1 ? ground_at(game, game->run.player.actor.at)->leads_to : (Destination){0};

    if (!floor_generate_as(game->rules, game->run.seed.number, number, way, floor, error))
        return error_append(error, " (seed %" PRIu64 ")", game->run.seed.number);
    if (floor->enemy_count > game->enemy_room) {
        game->stage->outgrown = true;
        return true;
    }
    floor_copy(&game->floor, floor);
    game_enter_floor(game, floor->start);
    return true;
}

static bool play(Episode *episode, const Task *task, Decision decision, const Workspace *workspace, Error *error)
{
    const Command command = action_command(&task->space, episode->game, decision.action, decision.target);

    episode->refusal = game_play(episode->game, &command);
    return arrive(episode->game, workspace, error);
}

static bool play_history(Episode *episode, const Task *task, const Workspace *workspace, Error *error)
{
    const History *history = &episode->history;
    const Seed seed = seed_from_number(history->seed);
    Game *game = episode->game;

    lend(workspace, game);
    game_start(game, &seed, task->kit);
    if (task->revision)
        game->run.revision = task->revision;
    bool ok = arrive(game, workspace, error);

    for (int i = 0; ok && i < history->count && !game->stage->outgrown; i++)
        ok = play(episode, task, history->accepted[i], workspace, error);
    return ok;
}

static bool grow(Episode *episode, const Task *task, const Workspace *workspace, Error *error)
{
    while (episode->game->stage->outgrown)
        if (!make_game(episode, task, episode->game->enemy_room * GROWTH, error) ||
            !play_history(episode, task, workspace, error))
            return false;
    return true;
}

void episode_pass(Episode *episode)
{
    episode->refusal = ACCEPTED;
    episode->reward = 0;
    memset(episode->reward_parts, 0, sizeof episode->reward_parts);
}

bool episode_begin(Episode *episode, const Task *task, uint64_t seed, Workspace *workspace, Error *error)
{
    episode->history.seed = seed;
    episode->history.count = episode->steps = 0;
    if (!play_history(episode, task, workspace, error) || !grow(episode, task, workspace, error))
        return false;
    episode->score = game_score_in_parts(episode->game, episode->parts);
    episode_pass(episode);
    return true;
}

static void remember(History *history, Decision decision)
{
    if (history->count == history->capacity) {
        history->capacity = history->capacity / 2 * 3 + 256;
        history->accepted = reallocate(history->accepted, (size_t)history->capacity * sizeof(Decision));
    }
    history->accepted[history->count++] = decision;
}

static void note_reward(Episode *episode)
{
    Amount parts[SCORE_PART_COUNT];
    const Amount score = game_score_in_parts(episode->game, parts);

    episode->reward = score - episode->score;
    episode->score = score;
    for (int part = 0; part < SCORE_PART_COUNT; part++) {
        episode->reward_parts[part] = parts[part] - episode->parts[part];
        episode->parts[part] = parts[part];
    }
}

bool episode_step(Episode *episode, const Task *task, int action, int target, Workspace *workspace, Error *error)
{
    const Decision decision = {(int16_t)action, (int16_t)target};

    lend(workspace, episode->game);
    for (;;) {
        if (!play(episode, task, decision, workspace, error))
            return false;
        if (!episode->game->stage->outgrown)
            break;
        if (!grow(episode, task, workspace, error))
            return false;
    }
    if (episode->refusal == ACCEPTED)
        remember(&episode->history, decision);
    episode->steps++;
    note_reward(episode);
    return true;
}

static bool has_ended(const Episode *episode)
{
    return episode->game->run.mode == MODE_WON || episode->game->run.mode == MODE_DEAD;
}

bool episode_is_over(const Episode *episode, const Task *task)
{
    return has_ended(episode) || episode->steps >= task->max_steps;
}

void episode_write_result(const Episode *episode, const Task *task, void *record)
{
    const Space *space = &task->space;

    *(uint64_t *)field_in(space, record, FIELD_SEED) = episode->history.seed;
    *(int64_t *)field_in(space, record, FIELD_SCORE) = episode->score;
    *(int64_t *)field_in(space, record, FIELD_REWARD) = episode->reward;
    memcpy(field_in(space, record, FIELD_REWARD_PARTS), episode->reward_parts, sizeof episode->reward_parts);
    *(int32_t *)field_in(space, record, FIELD_STEPS) = episode->steps;
    *(bool *)field_in(space, record, FIELD_TERMINATED) = has_ended(episode);
    *(bool *)field_in(space, record, FIELD_TRUNCATED) = !has_ended(episode) && episode->steps >= task->max_steps;
    *(bool *)field_in(space, record, FIELD_WON) = episode->game->run.mode == MODE_WON;
    *(uint8_t *)field_in(space, record, FIELD_REFUSAL) = (uint8_t)episode->refusal;
}
