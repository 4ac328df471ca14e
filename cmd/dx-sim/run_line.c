/* The line that sums a run up. */
#include "base/hash.h"

#include "model/pack.h"
#include "play/progress/milestones.h"
#include "play/world/identify.h"
#include "sim.h"
#include "json/writer.h"

typedef struct {
    int floor; /* the deepest so far */
    Buffer levels, gold;
    int learned_on[MAX_ENTRIES + 1];
    int offered[MAX_ENTRIES + 1], taken[MAX_ENTRIES + 1]; /* of each skill, at choices that were made */
    int choice_count, choices[MAX_CHOICES];               /* now on offer */
    int prize;                                            /* a skill that came with the victory, or 0 */
    uint8_t most_lost[MAX_FLOOR + 1];                     /* on each floor, in percent of max HP */
} RunProgress;

static void note_choice(RunProgress *progress, const Game *game)
{
    for (int i = 0; progress->choice_count && i < game->events.count; i++) {
        if (game->events.list[i].type != EVENT_LEARN)
            continue;
        progress->taken[game->events.list[i].skill]++;
        if (game->run.mode == MODE_WON && game->events.list[i].amount == 1)
            progress->prize = game->events.list[i].skill;
        while (progress->choice_count > 0)
            progress->offered[progress->choices[--progress->choice_count]]++;
    }
    progress->choice_count = game->run.choice_count;
    memcpy(progress->choices, game->run.choices, sizeof progress->choices);
}

/* The loss is rounded down, so that only the dead have 0% left. */
static void note_hp(RunProgress *progress, const Game *game)
{
    const Actor *player = &game->run.player.actor;
    uint8_t *most = &progress->most_lost[game->floor.number];

    *most = (uint8_t)at_least(*most, amount_scale(at_least(0, player->max_hp - player->hp), 100, player->max_hp));
}

static const char *note_progress(void *context, const Game *game)
{
    RunProgress *progress = context;

    note_choice(progress, game);
    note_hp(progress, game);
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
        if (skill->kind == progress->prize) {
            put_key(out, "at_victory");
            put_bool(out, true);
        }
        put_close(out, '}');
    }
    put_close(out, ']');
}

static void put_skill_offers(const Rules *rules, const RunProgress *progress, Buffer *out)
{
    put_key(out, "skill_offers");
    put_open(out, '[');
    for (int kind = 1; kind <= rules_count(rules, CATALOG_SKILLS); kind++) {
        if (!progress->offered[kind])
            continue;
        put_open(out, '{');
        put_text_field(out, "id", rules_id(rules, CATALOG_SKILLS, kind));
        put_number_field(out, "offered", progress->offered[kind]);
        put_number_field(out, "taken", progress->taken[kind]);
        put_close(out, '}');
    }
    put_close(out, ']');
}

/* Worn; or working from the pack, as a relic or a wand does, without being used up. */
static bool is_gear(const Game *game, int kind)
{
    const Pack *pack = &game->run.player.pack;
    const ItemKind *item = &game->rules->items[kind];

    for (const Stack *stack = pack->stacks; stack < pack->stacks + pack->stack_count; stack++)
        if (stack->kind == kind && (stack->worn || item->passive || item->reusable || item->charges.most))
            return true;
    return false;
}

static void put_belongings(const Game *game, Buffer *out)
{
    const Rules *rules = game->rules;

    put_text_field(out, "kit", game->run.kit ? rules_id(rules, CATALOG_KITS, game->run.kit) : NULL);
    put_key(out, "gear");
    put_open(out, '[');
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        if (is_gear(game, kind))
            put_text(out, rules_id(rules, CATALOG_ITEMS, kind));
    put_close(out, ']');
    put_key(out, "pack");
    put_open(out, '{');
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        if (pack_count(&game->run.player.pack, kind))
            put_number_field(out, rules_id(rules, CATALOG_ITEMS, item_true_kind(game, kind)),
                             pack_count(&game->run.player.pack, kind));
    put_close(out, '}');
}

static void put_lowest_hp(const RunProgress *progress, Buffer *out)
{
    put_key(out, "lowest_hp_by_floor");
    put_open(out, '[');
    for (int number = 1; number <= progress->floor; number++)
        put_number(out, 100 - progress->most_lost[number]);
    put_close(out, ']');
}

static void put_conditions(const Setup *setup, const Game *game, Buffer *out)
{
    if (!setup->bot && setup->policy == POLICY_PLANNER)
        put_number_field(out, "effort", setup->effort);
    if (!setup->bot && setup->without != WITHOUT_NOTHING)
        put_text_field(out, "without", HANDICAP_NAMES[setup->without]);
    put_key(out, "fair");
    put_bool(out, setup->salt != NULL);
    if (!setup->salt)
        return;
    put_text_field(out, "salt", setup->salt->text);
    put_text_field(out, "game_seed", game->run.seed.text);
}

static void put_run(Worker *worker, uint64_t seed, const RunEnd *end, RunProgress *progress, Buffer *out)
{
    const Setup *setup = worker->setup;
    const Game *game = worker->session->game;
    const bool bot_failed = strcmp(end->outcome, "error") == 0;

    put_header(out, "run");
    put_text_field(out, "seed", seed_from_number(seed).text);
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
    put_lowest_hp(progress, out);
    put_number_field(out, "commands", end->commands);
    put_number_field(out, "fight_commands", end->fight_commands);
    put_number_field(out, "plain_commands", end->plain_commands);
    put_belongings(game, out);
    put_skill_offers(game->rules, progress, out);
    put_conditions(setup, game, out);
    put_end(out);
}

bool write_run(Worker *worker, uint64_t seed, Buffer *out, Error *error)
{
    RunProgress progress = {0};
    RunEnd end;
    const bool played = play_run(worker, seed, note_progress, &progress, &end, error);

    if (played)
        put_run(worker, seed, &end, &progress, out);
    buffer_free(&progress.levels);
    buffer_free(&progress.gold);
    return played;
}
