/* Groups like events, so that three rats bite in one sentence. */
#include "text/narration/stages.h"

#define SOURCE "by skill move item affix effect tile hazard"

/* Events of a type are alike if they agree in these fields. */
static const char *const LIKENESS[][2] = {
    {"hit", SOURCE " ally indirect other slams"},
    {"hurt", SOURCE " kind ally slams"},
    {"suffer", "effect ally on_player"},
    {"trap", "tile ally kind"},
    {"dodge", "by move ally on_player other"},
    {"kill", "ally explodes boss"},
    {"heal", "skill item enemy"},
    {"notice", "ally"},
    {"give_up", "ally"},
    {"flee", "ally"},
    {"sleep", "ally"},
    {"shove", "ally"},
    {"join", ""},
    {"turn_hostile", ""},
    {"summon", "ally other attack max_hp"},
    {"announce", "ally kind move"},
    {"unleash", "ally kind move landed"},
    {"effect_start", "ally effect inflicts"},
    {"effect_end", "ally effect"},
    {"vanish", "ally"},
    {"pickup", ""},
    {"receive", ""},
    {"find", ""},
    {"pack_full", ""},
    {"refresh", "cooldown"},
    {"level_up", ""},
    {"bump", "tile item enemy"},
    {"tile", "tile was"},
    {"hazard", "hazard"},
    {"douse", "hazard"},
    {"burn", "item"},
    {"count", "enemy counter"},
    {"raise", "enemy figure"},
};

static const char *likeness_of(const json_t *event)
{
    for (int i = 0; i < COUNT_OF(LIKENESS); i++)
        if (event_is(event, LIKENESS[i][0]))
            return LIKENESS[i][1];
    return NULL;
}

static bool agree_in(const json_t *prior, const json_t *event, const char *keys)
{
    while (*keys) {
        const int length = (int)strcspn(keys, " ");
        char key[16];

        snprintf(key, sizeof key, "%.*s", length, keys);
        if (!events_agree(prior, event, key))
            return false;
        keys += length + (keys[length] == ' ');
    }
    return true;
}

/* The sentence says that the blows left the same on all who lived. */
static bool inflicts_the_same(const json_t *group, const json_t *event)
{
    const json_t *member = NULL;

    if (json_at(event, "killed"))
        return true;
    JSON_EACH (member, group)
        if (!json_at(member, "killed"))
            return events_agree(member, event, "inflicts");
    return true;
}

static bool is_like(const json_t *group, const json_t *event, const char *keys)
{
    const json_t *prior = json_array_get(group, 0);
    const bool is_own_move = event_is(event, "hurt") && json_at(event, "move");

    return events_agree(prior, event, "type") && !json_at(prior, "enemy") == !json_at(event, "enemy") &&
           !json_at(prior, "item") == !json_at(event, "item") && agree_in(prior, event, keys) &&
           (!is_own_move || events_agree(prior, event, "enemy")) && !json_at(event, "slams") &&
           !json_at(event, "extras") && !json_at(prior, "extras") && inflicts_the_same(group, event);
}

/* An event must not be told before something that happened to its monster, or that its monster did. */
static bool must_follow(const json_t *group, const json_t *event)
{
    const Amount id = json_amount(event, "enemy");
    const json_t *member = NULL;

    JSON_EACH (member, group)
        if (event_is(member, "floor") ||
            (id && (json_amount(member, "enemy") == id || json_amount(member, "other") == id)) ||
            (!id && json_at(event, "effect") && !event_is(event, "suffer") && events_agree(member, event, "effect")))
            return true;
    return false;
}

/* After the last of its kind, so that a list of figures follows the order of the names. */
static void add_member(json_t *group, json_t *event)
{
    size_t place = json_array_size(group);

    while (place > 0 && !(events_agree(json_array_get(group, place - 1), event, "kind") &&
                          events_agree(json_array_get(group, place - 1), event, "item")))
        place--;
    json_array_insert(group, place ? place : json_array_size(group), event);
}

static bool join_group(json_t *groups, json_t *event)
{
    const char *keys = likeness_of(event);

    for (size_t back = 1; keys && back <= LOOK_BACK && back <= json_array_size(groups); back++) {
        json_t *group = json_array_get(groups, json_array_size(groups) - back);

        if (is_like(group, event, keys)) {
            add_member(group, event);
            return true;
        }
        if (must_follow(group, event))
            break;
    }
    return false;
}

json_t *events_grouped(json_t *events)
{
    json_t *groups = json_array();
    json_t *event = NULL;

    JSON_EACH (event, events)
        if (!join_group(groups, event))
            json_array_append_new(groups, json_pack("[O]", event));
    return groups;
}
