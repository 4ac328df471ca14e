#include "play/progress/learn.h"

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

    if (held >= 0)
        return ++player->skills[held].level;
    const int slot = skill_is_active(&rules->skills[kind]) ? count_skills(rules, player, true) + 1 : 0;
    player->skills[player->skill_count++] = (Skill){.kind = kind, .level = 1, .slot = slot};
    return 1;
}
