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

/* A finger remembers a key, so it waits for its old kind for as long as there are others to give out. */
static char key_for(const PackKeys *keys, const char *kind)
{
    const char *const wanted[] = {kind, "", NULL};

    for (int i = 0; i < COUNT_OF(wanted); i++)
        for (size_t key = 0; ROW_KEYS[key]; key++)
            if (!is_taken(keys, ROW_KEYS[key]) && (!wanted[i] || strcmp(keys->last_kind[key], wanted[i]) == 0))
                return ROW_KEYS[key];
    return '\0';
}

void pack_keys_follow(PackKeys *keys, const Scene *before, const Scene *now)
{
    const json_t *pack = json_at(now->state, "player.pack");
    const json_t *old_pack = json_at(before->state, "player.pack");
    const size_t count = (size_t)at_most(MAX_PACK, (Amount)json_array_size(pack));
    PackKeys next = *keys;

    memset(next.of_place, 0, sizeof next.of_place);

    for (Match match = 0; match < MATCH_COUNT; match++)
        for (size_t place = 0; place < count; place++)
            for (size_t old = 0; keys->of_place[old] && !next.of_place[place]; old++)
                if (!is_taken(&next, keys->of_place[old]) &&
                    matches(now, json_array_get(pack, place), json_array_get(old_pack, old), match))
                    next.of_place[place] = keys->of_place[old];
    for (size_t place = 0; place < count; place++) {
        const char *kind = json_text(json_array_get(pack, place), "kind");
        if (!next.of_place[place])
            next.of_place[place] = key_for(&next, kind);
        snprintf(next.last_kind[strcspn(ROW_KEYS, (char[]){next.of_place[place], '\0'})], ID_SIZE, "%s", kind);
    }
    *keys = next;
}
