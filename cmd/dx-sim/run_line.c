/* The line that sums a run up. */
#include "base/hash.h"

#include "play/progress/milestones.h"
#include "sim.h"
#include "json/writer.h"

typedef struct {
    int floor; /* the deepest so far */
    Buffer levels, gold;
    int learned_on[MAX_ENTRIES + 1];
} RunProgress;

static const char *note_progress(void *context, const Game *game)
{
    RunProgress *progress = context;

    for (int i = 0; game->floor.number != progress->floor && i < game->run.player.skill_count; i++)
        if (!progress->learned_on[game->run.player.skills[i].kind])
            progress->learned_on[game->run.player.skills[i].kind] = max_int(1, progress->floor);
    for (; progress->floor < game->floor.number; progress->floor++) {
        put_number(&progress->levels, game->run.player.level);
        put_number(&progress->gold, game->run.player.gold);
    }
    return NULL;
}

static void put_list(Buffer *out, const char *key, Buffer *elements)
{
    put_key(out, key);
    put_open(out, '[');
    buffer_add_text(out, buffer_text(elements));
    put_close(out, ']');
}

static void put_skills(const Game *game, const RunProgress *progress, Buffer *out)
{
    put_key(out, "skills");
    put_open(out, '[');
    for (int i = 0; i < game->run.player.skill_count; i++) {
        const Skill *skill = &game->run.player.skills[i];

        put_open(out, '{');
        put_text_field(out, "id", rules_id(game->rules, CATALOG_SKILLS, skill->kind));
        put_number_field(out, "level", skill->level);
        put_number_field(out, "floor",
                         progress->learned_on[skill->kind] ? progress->learned_on[skill->kind] : progress->floor);
        put_close(out, '}');
    }
    put_close(out, ']');
}

static void put_run(Worker *worker, const RunEnd *end, RunProgress *progress, Buffer *out)
{
    const Setup *setup = worker->setup;
    const Game *game = worker->session->game;
    const bool bot_failed = strcmp(end->outcome, "error") == 0;

    put_header(out, "run");
    put_text_field(out, "seed", game->run.seed.text);
    put_text_field(out, "outcome", end->outcome);
    put_number_field(out, "floor", game->floor.number);
    put_number_field(out, "level", game->run.player.level);
    put_number_field(out, "turns", end->turns);
    put_text_field(out, "hash", hash_text(session_hash(worker->session)).text);
    put_text_field(out, "cause", bot_failed ? end->bot_error.text : game->run.cause);
    put_key(out, "boss_floor");
    put_bool(out, is_boss_floor(game->rules, game->floor.number));
    put_number_field(out, "score", game_score(game));
    put_text_field(out, "rules", setup->ruleset->id);
    put_text_field(out, "rules_hash", hash_text(setup->ruleset->fingerprint).text);
    put_number_field(out, "revision", game->run.revision);
    put_key(out, "standard");
    put_bool(out, game->run.standard);
    put_text_field(out, "policy", setup->bot ? "bot" : POLICY_NAMES[setup->policy]);
    put_skills(game, progress, out);
    put_list(out, "level_by_floor", &progress->levels);
    put_list(out, "gold_by_floor", &progress->gold);
    put_end(out);
}

bool write_run(Worker *worker, uint64_t seed, Buffer *out, Error *error)
{
    RunProgress progress = {0};
    RunEnd end;
    const bool played = play_run(worker, seed, note_progress, &progress, &end, error);

    if (played)
        put_run(worker, &end, &progress, out);
    buffer_free(&progress.levels);
    buffer_free(&progress.gold);
    return played;
}
