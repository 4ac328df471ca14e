/* The line that sums a run up. */
#include "base/hash.h"

#include "play/progress/milestones.h"
#include "sim.h"
#include "json/writer.h"

typedef struct {
    int floor; /* the deepest so far */
    Buffer levels, gold;
    int learned_on[MAX_ENTRIES + 1];
} Diary;

static const char *note(void *context, const Game *game)
{
    Diary *diary = context;

    for (int i = 0; game->floor.number != diary->floor && i < game->run.player.skill_count; i++)
        if (!diary->learned_on[game->run.player.skills[i].kind])
            diary->learned_on[game->run.player.skills[i].kind] = max_int(1, diary->floor);
    for (; diary->floor < game->floor.number; diary->floor++) {
        put_number(&diary->levels, game->run.player.level);
        put_number(&diary->gold, game->run.player.gold);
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

static void put_skills(const Game *game, const Diary *diary, Buffer *out)
{
    put_key(out, "skills");
    put_open(out, '[');
    for (int i = 0; i < game->run.player.skill_count; i++) {
        const Skill *skill = &game->run.player.skills[i];

        put_open(out, '{');
        put_text_field(out, "id", rules_id(game->rules, CATALOG_SKILLS, skill->kind));
        put_number_field(out, "level", skill->level);
        put_number_field(out, "floor", diary->learned_on[skill->kind] ? diary->learned_on[skill->kind] : diary->floor);
        put_close(out, '}');
    }
    put_close(out, ']');
}

static void put_run(Table *table, const Ending *ending, Diary *diary, Buffer *out)
{
    const Setup *setup = table->setup;
    const Game *game = table->session->game;
    const bool troubled = strcmp(ending->outcome, "error") == 0;

    put_header(out, "run");
    put_text_field(out, "seed", game->run.seed.text);
    put_text_field(out, "outcome", ending->outcome);
    put_number_field(out, "floor", game->floor.number);
    put_number_field(out, "level", game->run.player.level);
    put_number_field(out, "turns", ending->turns);
    put_text_field(out, "hash", hash_text(session_hash(table->session)).text);
    put_text_field(out, "cause", troubled ? ending->trouble.text : game->run.cause);
    put_key(out, "boss_floor");
    put_bool(out, is_boss_floor(game->rules, game->floor.number));
    put_number_field(out, "score", game_score(game));
    put_text_field(out, "rules", setup->ruleset->id);
    put_text_field(out, "rules_hash", hash_text(setup->ruleset->fingerprint).text);
    put_number_field(out, "revision", game->run.revision);
    put_key(out, "standard");
    put_bool(out, game->run.standard);
    put_text_field(out, "policy", setup->bot ? "bot" : POLICY_NAMES[setup->policy]);
    put_skills(game, diary, out);
    put_list(out, "level_by_floor", &diary->levels);
    put_list(out, "gold_by_floor", &diary->gold);
    put_end(out);
}

bool write_run(Table *table, uint64_t seed, Buffer *out, Error *error)
{
    Diary diary = {0};
    Ending ending;
    const bool played = play_run(table, seed, note, &diary, &ending, error);

    if (played)
        put_run(table, &ending, &diary, out);
    buffer_free(&diary.levels);
    buffer_free(&diary.gold);
    return played;
}
