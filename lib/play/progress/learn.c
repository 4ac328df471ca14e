#include "play/progress/learn.h"

#include "play/tell.h"

static int count_skills(const Rules *rules, const Player *player, bool active)
{
    int count = 0;

    for (int i = 0; i < player->skill_count; i++)
        count += skill_is_active(&rules->skills[player->skills[i].kind]) == active;
    return count;
}

bool can_learn(const Rules *rules, const Player *player, int kind)
{
    const bool active = skill_is_active(&rules->skills[kind]);
    const int held = skill_of_kind(player, kind);

    if (held >= 0)
        return player->skills[held].level < rules->learning.levels;
    for (int i = 0; i < player->skill_count; i++)
        if (rules->skills[kind].excludes == player->skills[i].kind ||
            rules->skills[player->skills[i].kind].excludes == kind)
            return false;
    return count_skills(rules, player, active) < (active ? rules->learning.active : rules->learning.passive);
}

int learn(const Rules *rules, Player *player, int kind)
{
    const int held = skill_of_kind(player, kind);

    if (held >= 0) {
        player->skills[held].granted = false;
        return ++player->skills[held].level;
    }
    const int slot = skill_is_active(&rules->skills[kind]) ? count_skills(rules, player, true) + 1 : 0;
    player->skills[player->skill_count++] = (Skill){.kind = kind, .level = 1, .slot = slot};
    return 1;
}

void learn_and_tell(Game *game, int kind)
{
    game_tell(game, (Event){.type = EVENT_LEARN, .skill = kind, .amount = learn(game->rules, &game->run.player, kind)});
}

static bool is_granted(const Rules *rules, const Pack *pack, int skill)
{
    for (const Stack *stack = pack->stacks; stack < pack->stacks + pack->stack_count; stack++)
        if (rules->items[stack->kind].skill == skill && (stack->worn || rules->items[stack->kind].passive))
            return true;
    return false;
}

static void forget_what_is_not_granted(Game *game)
{
    Player *player = &game->run.player;
    int kept = 0;
    int slot = 0;

    for (int i = 0; i < player->skill_count; i++) {
        Skill skill = player->skills[i];
        if (skill.granted && !is_granted(game->rules, &player->pack, skill.kind)) {
            game_tell(game, (Event){.type = EVENT_FORGET, .skill = skill.kind});
            continue;
        }
        skill.slot = skill.slot ? ++slot : 0;
        player->skills[kept++] = skill;
    }
    player->skill_count = kept;
}

void learn_what_is_given(Game *game)
{
    const Rules *rules = game->rules;
    Player *player = &game->run.player;

    forget_what_is_not_granted(game);
    for (int kind = 1; kind <= rules_count(rules, CATALOG_SKILLS); kind++) {
        const bool earned = rules->skills[kind].at_level && player->level >= rules->skills[kind].at_level;
        if (skill_of_kind(player, kind) >= 0 || (!earned && !is_granted(rules, &player->pack, kind)) ||
            !can_learn(rules, player, kind))
            continue;
        learn_and_tell(game, kind);
        Skill *skill = &player->skills[player->skill_count - 1];

        /* It starts cold, or taking the item off and on again would skip the cooldown. */
        skill->granted = !earned;
        skill->cooldown = skill->granted && game->run.turn ? rules->skills[kind].cooldown[0] : 0;
    }
}
