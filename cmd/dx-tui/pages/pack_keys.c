#include "dx-tui/pages/pack_keys.h"

/* Stacks have no ids, so each looks for its old self, by the surest sign first. */
typedef enum { MATCH_EXACTLY, MATCH_KIND, MATCH_IDENTIFIED, MATCH_COUNT } Match;

static bool matches(const Scene *now, const json_t *stack, const json_t *old, Match match)
{
    const json_t *event = NULL;

    if (match != MATCH_IDENTIFIED)
        return match == MATCH_EXACTLY ? json_equal(stack, old) : json_text_is(stack, "kind", json_text(old, "kind"));
    JSON_EACH (event, json_at(now->state, "events"))
        if (json_text_is(event, "type", "identify") && json_text_is(event, "look", json_text(old, "kind")) &&
            json_text_is(event, "item", json_text(stack, "kind")))
            return true;
    return false;
}

static bool is_taken(const PackKeys *keys, char key)
{
    return memchr(keys->of_place, key, MAX_PACK) != NULL;
}

void pack_keys_follow(PackKeys *keys, const Scene *before, const Scene *now)
{
    const json_t *pack = json_at(now->state, "player.pack");
    const json_t *old_pack = json_at(before->state, "player.pack");
    const size_t count = (size_t)at_most(MAX_PACK, (Amount)json_array_size(pack));
    PackKeys next = {""};

    for (Match match = 0; match < MATCH_COUNT; match++)
        for (size_t place = 0; place < count; place++)
            for (size_t old = 0; keys->of_place[old] && !next.of_place[place]; old++)
                if (!is_taken(&next, keys->of_place[old]) &&
                    matches(now, json_array_get(pack, place), json_array_get(old_pack, old), match))
                    next.of_place[place] = keys->of_place[old];
    for (size_t place = 0; place < count; place++)
        for (const char *key = ROW_KEYS; !next.of_place[place]; key++)
            if (!is_taken(&next, *key))
                next.of_place[place] = *key;
    *keys = next;
}
