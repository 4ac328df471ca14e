#include "wire/player_json.h"

#include "play/progress/learn.h"
#include "wire/game_shape.h"
#include "wire/rules_check.h"
#include "json/document.h"

#include <inttypes.h>

bool actor_check(const Actor *actor, Error *error)
{
    if (actor->hp > actor->max_hp)
        return fail_at(error, ".hp", "%" PRId64 " is above max_hp, %" PRId64, actor->hp, actor->max_hp);
    for (int i = 0; i < actor->effect_count; i++)
        for (int j = 0; j < i; j++)
            if (actor->effects[i].kind == actor->effects[j].kind) {
                fail(error, "this effect is listed twice");
                return blame(error, ".effects[%d]", i);
            }
    return true;
}

/* Learns the skill again, after those listed before it, so that the rules of the skill choice judge it. */
static bool check_skill(const Rules *rules, Player *pupil, Skill *skill, Error *error)
{
    if (skill_of_kind(pupil, skill->kind) >= 0)
        return fail_at(error, ".id", "this skill is listed twice");
    if (!can_learn(rules, pupil, skill->kind))
        return fail_at(error, ".id", "an earlier skill excludes it, or it is past the %d active and %d passive allowed",
                       rules->learning.active, rules->learning.passive);
    if (skill->level > rules->learning.levels)
        return fail_at(error, ".level", "%d is out of range: it must be from 1 to %d", skill->level,
                       rules->learning.levels);
    learn(rules, pupil, skill->kind);
    const int slot = pupil->skills[pupil->skill_count - 1].slot;
    if (skill->slot && skill->slot != slot)
        return fail_at(error, ".slot", "active skills take the slots in the order listed, and passive ones take none");
    skill->slot = slot;
    return true;
}

bool player_check(const Rules *rules, Player *player, Error *error)
{
    Player pupil = {0};

    if (player->mp > player->max_mp)
        return fail_at(error, ".mp", "%" PRId64 " is above max_mp, %" PRId64, player->mp, player->max_mp);
    for (int i = 0; i < player->skill_count; i++)
        if (!check_skill(rules, &pupil, &player->skills[i], error))
            return blame(error, ".skills[%d]", i);
    return pack_check(rules, &player->pack, error) && actor_check(&player->actor, error);
}

bool player_overlay(const Rules *rules, const json_t *json, Player *player, Error *error)
{
    if (!document_check_kind(json, "player", false, error) ||
        !shape_read(PLAYER_FILE_SHAPE, json, player, rules, READ_OVERLAY, error))
        return false;
    if (!json_object_get(json, "hp"))
        player->actor.hp = at_most(player->actor.max_hp, player->actor.hp);
    if (!json_object_get(json, "mp"))
        player->mp = at_most(player->max_mp, player->mp);
    return player_check(rules, player, error);
}
