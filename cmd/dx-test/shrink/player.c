/* Taking away what the player has. Commands name items and skills by their places, which move up as others go. */
#include "shrinker.h"

typedef struct {
    int first, count; /* the places that have gone, from 1 */
} Gap;

static int close_gap(int place, const Gap *gap)
{
    return place >= gap->first + gap->count ? place - gap->count : place;
}

static void renumber_items(Command *command, size_t place, const void *gap)
{
    const Verb verb = command->verb;

    (void)place;
    if (verb == VERB_USE || verb == VERB_DROP || verb == VERB_EQUIP || verb == VERB_THROW)
        command->number = close_gap(command->number, gap);
    command->on = close_gap(command->on, gap);
}

static void cut_items(const Shrinker *shrinker, json_t *candidate, Part part, size_t first, size_t count)
{
    cut_members(shrinker, candidate, part, first, count);
    change_commands(shrinker, candidate, renumber_items, &(Gap){(int)first + 1, (int)count});
}

static void renumber_skills(Command *command, size_t place, const void *gap)
{
    (void)place;
    if (command->verb == VERB_SKILL)
        command->number = close_gap(command->number, gap);
}

/* Active skills hold their slots in the order listed, and passive ones hold none. */
static void cut_skills(const Shrinker *shrinker, json_t *candidate, Part part, size_t first, size_t count)
{
    Gap gap = {1, 0};
    json_t *skill = NULL;

    JSON_EACH (skill, part_of(candidate, part)) {
        json_t *slot = json_at(skill, "slot");

        if (slot && skill_index < first)
            gap.first++;
        else if (slot && skill_index < first + count)
            gap.count++;
        else if (slot)
            json_integer_set(slot, json_integer_value(slot) - gap.count);
    }
    cut_members(shrinker, candidate, part, first, count);
    change_commands(shrinker, candidate, renumber_skills, &gap);
}

bool shrink_player(Shrinker *shrinker)
{
    const bool saved = json_at(shrinker->best, "save");
    const Part pack = {ABSENT, saved ? "save.player.pack" : "player.pack"};
    const Part skills = {ABSENT, saved ? "save.player.skills" : "player.skills"};
    bool shrunk = shrink_by_halves(shrinker, pack, json_array_size(part_of(shrinker->best, pack)), cut_items);

    shrunk |= shrink_by_halves(shrinker, skills, json_array_size(part_of(shrinker->best, skills)), cut_skills);
    shrunk |= shrink_members(shrinker, (Part){ABSENT, saved ? "save.player.effects" : "player.effects"});
    shrunk |= shrink_members(shrinker, (Part){ABSENT, saved ? "save.player" : "player"});
    return shrunk;
}
