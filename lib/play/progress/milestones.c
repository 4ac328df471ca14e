#include "play/progress/milestones.h"

#include "play/tell.h"

void story_tell_part(Game *game, int beat)
{
    int told = 0;

    if (game->run.told[beat])
        return;
    for (int other = 1; other <= rules_count(game->rules, CATALOG_STORY); other++)
        told = max_int(told, game->run.told[other]);
    game->run.told[beat] = min_int(MAX_ENTRIES, told + 1);
    game_tell(game, (Event){.type = EVENT_STORY, .entry = beat});
}

void story_tell(Game *game, StoryBeat moment)
{
    for (int beat = 1; beat <= rules_count(game->rules, CATALOG_STORY); beat++) {
        const StoryBeat *entry = &game->rules->story[beat];
        if (!entry->by_step && entry->floor == moment.floor && entry->kill == moment.kill &&
            entry->victory == moment.victory)
            story_tell_part(game, beat);
    }
}

bool achievement_is_reached(const Game *game, int achievement)
{
    const Achievement *entry = &game->rules->achievements[achievement];
    const Amount kills = entry->of ? game->run.kills[entry->of] : game->run.kill_count;

    return kills >= entry->kills && (!entry->kit || entry->kit == game->run.kit) &&
           game->floor.number >= entry->floor && (!entry->victory || game->run.victories > 0);
}

Amount game_score_in_parts(const Game *game, Amount parts[SCORE_PART_COUNT])
{
    const ScoreRules *worth = &game->rules->score;
    Amount score = 0;

    parts[SCORE_FLOOR] = amount_times(game->floor.number, worth->floor);
    parts[SCORE_LEVEL] = amount_times(game->run.player.level, worth->level);
    parts[SCORE_KILL] = amount_times(game->run.kill_count, worth->kill);
    parts[SCORE_VICTORY] = game->run.mode == MODE_WON ? amount_times(game->floor.number, worth->victory) : 0;
    for (int part = 0; part < SCORE_PART_COUNT; part++)
        score = amount_add(score, parts[part]);
    return score;
}

Amount game_score(const Game *game)
{
    Amount parts[SCORE_PART_COUNT];

    return game_score_in_parts(game, parts);
}
