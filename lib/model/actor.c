#include "model/actor.h"

const char *const MIND_NAMES[] = {MINDS(AS_NAME) NULL};
const char *const ALLEGIANCE_NAMES[] = {ALLEGIANCES(AS_NAME) NULL};

int skill_in_slot(const Player *player, int slot)
{
    for (int i = 0; slot > 0 && i < player->skill_count; i++)
        if (player->skills[i].slot == slot)
            return i;
    return -1;
}

int skill_of_kind(const Player *player, int kind)
{
    for (int i = 0; i < player->skill_count; i++)
        if (player->skills[i].kind == kind)
            return i;
    return -1;
}

int effect_of_kind(const Actor *actor, int kind)
{
    for (int i = 0; i < actor->effect_count; i++)
        if (actor->effects[i].kind == kind)
            return i;
    return -1;
}
